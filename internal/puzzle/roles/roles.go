// Package roles tells what part an input plays in a puzzle, from how the moves use
// it: which rows are edges, and which values of a map are floor and which are wall.
// Tests, hints and pictures go by these, and no answer does.
package roles

import (
	"cmp"
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Edges are rows with two columns that name cells of a line.
type Edges struct {
	Rows     *syntax.Rows
	From, To int // the slots of those columns, in the order of the input
	Weight   int // the slot of the first other column, or -1
}

// EdgesOf returns the puzzle's first list of edges, or nil.
func EdgesOf(p *syntax.Puzzle) *Edges {
	for slot, step := range p.Steps {
		if step.Rows == nil || slot != step.Rows.First {
			continue
		}
		var ends, others []int
		for column := slot; column < slot+step.Rows.Columns; column++ {
			if len(ends) < 2 && NamesCells(p, column) {
				ends = append(ends, column)
			} else {
				others = append(others, column)
			}
		}
		if len(ends) == 2 && !p.IsGrid() {
			return &Edges{step.Rows, ends[0], ends[1], append(others, -1)[0]}
		}
	}
	return nil
}

// NamesCells reports whether the bounds of what a step reads are just the cells.
func NamesCells(p *syntax.Puzzle, slot int) bool {
	return slices.EqualFunc(p.Steps[slot].Bounds, p.Cells, func(r syntax.Range, axis syntax.Axis) bool {
		return r.Lo.Equal(axis.Lo) && r.Hi.Equal(axis.Hi)
	})
}

// maxKinds is the most values that are told apart one by one.
const maxKinds = 64

// A Terrain sorts the values of an array by what they mean to a route. It is zero
// if there are too many to try, or they are not known before the input is.
type Terrain struct {
	Values  []int64
	Floor   int64   // the cheapest to enter
	Walls   []int64 // those that cannot be entered as Floor is, the most solid first
	Special []int64 // starts, goals, and values that a promise counts
}

// TerrainOf returns the terrain of the array in a slot.
func TerrainOf(p *syntax.Puzzle, slot int) (t Terrain) {
	t.Values = valuesOf(p.Steps[slot])
	if t.Values == nil {
		return t
	}
	type rank struct {
		move  int // the first that enters it
		price int64
	}
	ranks := map[int64]rank{}
	for _, v := range t.Values {
		c := cellWith{p, slot, v}
		first := slices.IndexFunc(p.Moves, func(m syntax.Move) bool { return c.allows(m.If, syntax.There) })
		ranks[v] = rank{len(p.Moves), 0}
		if first >= 0 {
			price, _ := c.value(p.Moves[first].Cost, syntax.There)
			ranks[v] = rank{first, price}
		}
		if c.isSpecial() {
			t.Special = append(t.Special, v)
		}
	}
	special := func(v int64) int64 { return arith.Truth(slices.Contains(t.Special, v)) }
	t.Floor = slices.MinFunc(t.Values, func(a, b int64) int {
		return cmp.Or(
			ranks[a].move-ranks[b].move,
			cmp.Compare(special(a), special(b)),
			cmp.Compare(ranks[a].price, ranks[b].price),
		)
	})
	for _, v := range t.Values {
		if ranks[v].move > ranks[t.Floor].move && special(v) == 0 {
			t.Walls = append(t.Walls, v)
		}
	}
	slices.SortStableFunc(t.Walls, func(a, b int64) int { return ranks[b].move - ranks[a].move })
	return t
}

func valuesOf(step syntax.Step) (values []int64) {
	for _, c := range step.Type.Charset {
		values = append(values, int64(c))
	}
	if step.Bounds == nil {
		return values
	}
	lo, loKnown := step.Bounds[0].Lo.Constant()
	hi, hiKnown := step.Bounds[0].Hi.Constant()
	if all := (arith.Range{Lo: lo, Hi: hi}); loKnown && hiKnown && all.Size() <= maxKinds {
		return slices.Collect(all.Each)
	}
	return nil
}

// A cellWith is a cell of which only one thing is known: its value in one array.
type cellWith struct {
	puzzle *syntax.Puzzle
	slot   int
	v      int64
}

// value evaluates e with the states as they start, if it needs nothing but the
// value at x or at y.
func (c cellWith) value(e *syntax.Expr, end syntax.Kind) (v int64, known bool) {
	e = e.Rewrite(func(n *syntax.Expr) *syntax.Expr {
		switch {
		case n.Kind == syntax.Element && len(n.Args) == 2 && c.isArray(n.Args[0]) && n.Args[1].Kind == end:
			return syntax.Literal(c.v)
		case n.Kind == syntax.StateVar && int(n.Val) < len(c.puzzle.States):
			return c.puzzle.States[n.Val].Start
		}
		return nil
	})
	if e.Uses(syntax.Input, syntax.Here, syntax.There, syntax.Local, syntax.StateVar, syntax.AllCells) {
		return 0, false
	}
	ev := lower.New(&lower.Scope{Puzzle: c.puzzle}, limit.NewMeter(context.Background(), limit.Budget{Work: 10_000}))
	known = limit.Try(func() { v = ev.Int(e) }) == nil
	return v, known
}

func (c cellWith) isArray(e *syntax.Expr) bool { return e.Kind == syntax.Input && int(e.Val) == c.slot }

// allows reports whether no part of a condition is known to fail.
func (c cellWith) allows(cond *syntax.Expr, end syntax.Kind) bool {
	return !slices.ContainsFunc(cond.Conjuncts(), func(part *syntax.Expr) bool {
		v, known := c.value(part, end)
		return known && v == 0
	})
}

func (c cellWith) isSpecial() bool {
	var conds []*syntax.Expr
	for _, search := range c.puzzle.Searches() {
		conds = append(conds, search.From.Expr)
	}
	if to := c.puzzle.To; to != nil && to.Which != syntax.All {
		conds = append(conds, to.Expr.Conjuncts()...)
	}
	for _, cond := range conds {
		if v, known := c.value(cond, syntax.Here); known && v != 0 && cond.Mentions(syntax.Input, int64(c.slot)) {
			return true
		}
	}
	return slices.ContainsFunc(c.puzzle.Steps, func(step syntax.Step) bool {
		return step.Kind == syntax.Require && slices.ContainsFunc(step.Expr.Conjuncts(), c.isCountedIn)
	})
}

// isCountedIn reports whether a promise compares the count of the value with a constant.
func (c cellWith) isCountedIn(promise *syntax.Expr) bool {
	if !promise.Op.IsComparison() || promise.Args[0].Kind != syntax.Count {
		return false
	}
	count := promise.Args[0]
	v, isConstant := count.Args[1].Constant()
	_, isFixed := promise.Args[1].Constant()
	return c.isArray(count.Args[0]) && isConstant && isFixed && v == c.v
}
