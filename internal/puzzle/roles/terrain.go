package roles

import (
	"cmp"
	"context"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// maxValues is the most values that are told apart one by one.
const maxValues = 64

// A Terrain sorts the values of an array by what they mean to a route. It is zero
// if there are too many to try, or they are not known before the input is.
type Terrain struct {
	Values  []int64 // all that the array may hold
	Floor   int64   // the cheapest to enter
	Walls   []int64 // those that cannot be entered as Floor is, the most solid first
	Special []int64 // starts, goals, and values that a promise counts
}

// TerrainOf returns the terrain of the array in a slot. It tries each value in the moves'
// conditions. A puzzle tends to give its ordinary move first, so a value that only a later
// move can enter, such as one that breaks a wall, is more solid. With no rules, the walls are a guess.
func TerrainOf(p *syntax.Puzzle, slot int) (t Terrain) {
	t.Values = valuesOf(p.Steps[slot])
	if t.Values == nil {
		return t
	}
	access := map[int64]access{}
	search := searchOver(p, slot)
	for _, v := range t.Values {
		c := probe{puzzle: p, search: search, slot: slot, v: v}
		access[v] = c.access()
		if c.isSpecial() {
			t.Special = append(t.Special, v)
		}
	}
	isSpecial := func(v int64) bool { return slices.Contains(t.Special, v) }
	t.Floor = slices.MinFunc(t.Values, func(a, b int64) int {
		return cmp.Or(
			cmp.Compare(access[a].move, access[b].move),
			cmp.Compare(arith.Truth(isSpecial(a)), arith.Truth(isSpecial(b))),
			cmp.Compare(access[a].price, access[b].price),
		)
	})
	for _, v := range t.Values {
		if access[v].move > access[t.Floor].move && !isSpecial(v) {
			t.Walls = append(t.Walls, v)
		}
	}
	if len(search.Moves) == 0 && !p.HasRules() {
		isText := p.Steps[slot].Type.Charset != ""
		if isText && slices.Contains(t.Values, '.') {
			t.Floor = '.'
		}
		t.Walls = t.guessWall(isText)
	}
	slices.SortStableFunc(t.Walls, func(a, b int64) int { return cmp.Compare(access[b].move, access[a].move) })
	return t
}

// searchOver returns the search that walks a map: the main one, unless only another's moves test the map.
func searchOver(p *syntax.Puzzle, slot int) *syntax.Search {
	testsMap := func(m syntax.Move) bool { return m.If.Mentions(syntax.Input, int64(slot)) }
	for _, search := range append([]*syntax.Search{&p.Search}, p.Searches()...) {
		if slices.ContainsFunc(search.Moves, testsMap) {
			return search
		}
	}
	return &p.Search
}

// guessWall returns the character that is usually a wall, or else the first ordinary value after the floor.
func (t Terrain) guessWall(isText bool) []int64 {
	var ordinary []int64
	for _, v := range t.Values {
		if v != t.Floor && !slices.Contains(t.Special, v) {
			ordinary = append(ordinary, v)
		}
	}
	for _, usual := range "#X*" {
		if isText && slices.Contains(ordinary, int64(usual)) {
			return []int64{int64(usual)}
		}
	}
	const mostKinds = 3 // more values than these are amounts
	if len(ordinary) == 0 || len(t.Values) > mostKinds && !isText {
		return nil
	}
	return ordinary[:1]
}

// valuesOf returns the values that a step may read, or nil if they are too many or not yet known.
func valuesOf(step syntax.Step) (values []int64) {
	for _, c := range step.Type.Charset {
		values = append(values, int64(c))
	}
	if step.Bounds == nil {
		return values
	}
	lo, loKnown := step.Bounds[0].Lo.Constant()
	hi, hiKnown := step.Bounds[0].Hi.Constant()
	if all := (arith.Range{Lo: lo, Hi: hi}); loKnown && hiKnown && all.Size() <= maxValues {
		return slices.Collect(all.Each)
	}
	return nil
}

// A probe is a cell of which only one thing is known: its value in one array.
type probe struct {
	puzzle *syntax.Puzzle
	search *syntax.Search
	slot   int
	v      int64
}

// An access is how a cell is entered.
type access struct {
	move  int   // the index of the first move that may, or the number of moves if none
	price int64 // of that move, or 0 if it is not known
}

func (c probe) access() access {
	for i, m := range c.search.Moves {
		if c.allows(m.If, syntax.There) {
			price, _ := c.value(m.Cost, syntax.There)
			return access{move: i, price: price}
		}
	}
	return access{move: len(c.search.Moves)}
}

// value evaluates e with the states as they start, if it needs nothing but the
// value at one end of a move: syntax.Here or syntax.There.
func (c probe) value(e *syntax.Expr, end syntax.Kind) (v int64, known bool) {
	e = e.Rewrite(func(n *syntax.Expr) *syntax.Expr {
		switch {
		case n.Kind == syntax.Element && len(n.Args) == 2 && c.isArray(n.Args[0]) && n.Args[1].Kind == end:
			return syntax.Literal(c.v)
		case n.Kind == syntax.StateVar && int(n.Val) < len(c.search.States):
			return c.search.States[n.Val].Start
		}
		return nil
	})
	if e.Uses(syntax.Input, syntax.Here, syntax.There, syntax.Local, syntax.StateVar, syntax.AllCells) {
		return 0, false
	}
	const ampleWork = 10_000 // for a condition on one value
	meter := limit.NewMeter(context.Background(), limit.Budget{Work: ampleWork})
	ev := lower.New(&lower.Scope{Puzzle: c.puzzle}, meter)
	known = limit.Try(func() { v = ev.Int(e) }) == nil
	return v, known
}

func (c probe) isArray(e *syntax.Expr) bool { return e.Kind == syntax.Input && int(e.Val) == c.slot }

// allows reports whether no part of a condition is known to fail.
func (c probe) allows(cond *syntax.Expr, end syntax.Kind) bool {
	return !slices.ContainsFunc(cond.Conjuncts(), func(part *syntax.Expr) bool {
		v, known := c.value(part, end)
		return known && v == 0
	})
}

// isSpecial reports whether the value marks a start or a goal, or a promise counts it.
func (c probe) isSpecial() bool {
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
// A count that is only bounded from below makes no value rare.
func (c probe) isCountedIn(promise *syntax.Expr) bool {
	if promise.Is(expr.Ge) || promise.Is(expr.Gt) {
		return false
	}
	isRange := promise.Kind == syntax.In && promise.Args[1].Kind == syntax.Span
	if !promise.Op.IsComparison() && !isRange || promise.Args[0].Kind != syntax.Count {
		return false
	}
	count := promise.Args[0]
	v, isConstant := count.Args[1].Constant()
	_, isFixed := promise.Args[1].Constant()
	return c.isArray(count.Args[0]) && isConstant && (isFixed || isRange) && v == c.v
}
