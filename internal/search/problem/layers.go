package problem

import (
	"math"
	"math/bits"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// Layers is a problem with states, taken apart into the moves between its cells and what they do to a state.
//
// The parts of a move that depend on a state see an edge only through their largest subexpressions that
// do not: its traits, such as `y == p` in `bitor(seen, y == p)`. A move with a value for each trait is a
// kind of edge, and all edges of one kind treat a state alike.
type Layers struct {
	// Cells has no states, and only its moves mean anything. The price of an edge has the number of its
	// kind in the low KindBits bits, and above them what the edge costs in every state.
	Cells    *Problem
	KindBits int

	whole   *Problem
	effects []effect
}

// An effect is the part of a move that depends on a state.
type effect struct {
	Move      // its Conds, Sets and Cost, with a variable for each trait
	traits    []*expr.Expr
	values    arith.Box // of the traits
	firstKind int64
}

// mostEffects bounds the kinds times the states, for a table of them that is quick to fill.
const mostEffects = 1 << 16

// Layers returns nil if a state decides where some move lands, or the kinds are too many, or a price with
// its kind passes 32 bits. No part of any move may be opaque or pass 64 bits, and none has a deadline or an inner loop.
func (p *Problem) Layers() *Layers {
	cells := *p
	cells.Space = Space{Axes: p.Axes, Cells: p.Cells, Nodes: p.Cells, perCell: 1}
	cells.Moves = nil
	l := &Layers{Cells: &cells, whole: p}
	kinds := int64(0)
	for _, m := range p.Moves {
		e, ok := p.effectOf(m)
		if !ok || landsByState(m) || e.values.Size() > mostEffects {
			return nil
		}
		e.firstKind = kinds
		kinds += e.values.Size()
		l.effects = append(l.effects, e)
	}
	l.KindBits = bits.Len64(uint64(max(kinds-1, 0)))
	if p.perCell > mostEffects>>l.KindBits {
		return nil
	}
	for i, m := range p.Moves {
		between := l.betweenCells(m, &l.effects[i])
		if !between.Cost.Bounds.Inside(arith.Range{Hi: math.MaxUint32}) {
			return nil
		}
		cells.Moves = append(cells.Moves, between)
	}
	return l
}

func usesState(e *expr.Expr) bool { return !e.OnlyUses(expr.UsesX | expr.UsesK | expr.UsesY) }

// landsByState reports whether a state has a say in a move's destination, its range or its join.
func landsByState(m *Move) bool {
	if m.Loop == nil {
		return usesState(m.Dest.Expr)
	}
	keyUsesState := func(key JoinKey) bool { return usesState(key.Row.Expr) || usesState(key.Cell.Expr) }
	return usesState(m.Dest.Expr) || usesState(m.Loop.Lo.Expr) || usesState(m.Loop.Hi.Expr) ||
		m.IsJoin() && slices.ContainsFunc(m.Loop.Join.Keys, keyUsesState)
}

// traitSlot returns the slot of the variable that stands for the ith trait.
func (p *Problem) traitSlot(i int) int { return expr.FirstVar + len(p.States) + i }

// effectOf fails if a trait may be undefined, since whether that matters can depend on the state.
func (p *Problem) effectOf(m *Move) (e effect, ok bool) {
	ok = m.Cost.Bounds.Hi <= math.MaxUint32
	variableFor := func(part *expr.Expr) *expr.Expr {
		switch {
		case usesState(part):
			return nil
		case part.Op == expr.Num:
			return part
		}
		i := slices.IndexFunc(e.traits, part.Equal)
		if i < 0 {
			i = len(e.traits)
			bounds := expr.Bound(part, m.Vars)
			if bounds.Partial || bounds.Wide || p.traitSlot(i) >= expr.MaxSlots {
				ok = false
				return part
			}
			e.traits = append(e.traits, part)
			e.values = append(e.values, bounds.Range)
		}
		return expr.Variable(p.traitSlot(i), e.values[i])
	}
	onTraits := func(f expr.Func) expr.Func { return m.Compile(f.Expr.Rewrite(variableFor)) }

	for _, cond := range m.Conds {
		if usesState(cond.Expr) {
			e.Conds = append(e.Conds, onTraits(cond))
		}
	}
	for _, set := range m.Sets {
		set.Value = onTraits(set.Value)
		e.Sets = append(e.Sets, set)
	}
	e.Cost = m.Compile(expr.Literal(0))
	if usesState(m.Cost.Expr) {
		e.Cost = onTraits(m.Cost)
	}
	return e, ok
}

// betweenCells returns a move without its effect, and with its kind in its price.
func (l *Layers) betweenCells(m *Move, e *effect) *Move {
	withoutStates := func(conds []expr.Func) []expr.Func {
		return slices.DeleteFunc(slices.Clone(conds), func(cond expr.Func) bool { return usesState(cond.Expr) })
	}
	plusTimes := func(sum, part *expr.Expr, times int64) *expr.Expr {
		return expr.Binary(expr.Add, sum, expr.Binary(expr.Mul, part, expr.Literal(times)))
	}
	price := expr.Literal(e.firstKind)
	for i, trait := range e.traits {
		price = plusTimes(price, expr.Binary(expr.Sub, trait, expr.Literal(e.values[i].Lo)), e.values.Stride(i))
	}
	if !usesState(m.Cost.Expr) {
		price = plusTimes(price, m.Cost.Expr, 1<<l.KindBits)
	}

	between := &Move{Rule: m.Rule, Dest: m.Dest, Loop: m.Loop, Conds: withoutStates(m.Conds), Cost: m.Compile(price), Vars: m.Vars}
	if m.IsJoin() {
		loop, join := *m.Loop, *m.Loop.Join
		join.Rest = withoutStates(join.Rest)
		loop.Join = &join
		between.Loop = &loop
	}
	return between
}

// Effects visits each state and kind of edge that go together, with the state after it and what it adds to the price.
func (l *Layers) Effects(meter *limit.Meter, visit func(state, kind, next int64, price Cost)) {
	q := l.whole.Ask(Wants{}, meter)
	for state := range q.perCell {
		q.Enter(state) // the first cell's node in that state
		for i := range l.effects {
			e := &l.effects[i]
			for number := range e.values.Size() {
				meter.Tick(1)
				e.values.Fill(q.env.V[q.traitSlot(0):], number)
				if !q.allHold(e.Conds) {
					continue
				}
				next, inRange := q.NextState(&e.Move)
				if price, outcome := q.eval(&e.Cost); inRange && outcome == expr.OK {
					visit(state, e.firstKind+number, next, Cost(price))
				}
			}
		}
	}
}
