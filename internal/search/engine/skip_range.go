package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// A rangeMove is a `for` move whose destinations from any cell are consecutive slots
// of a list that does not depend on the cell. The slots are
//
//   - the values of k, if the destination has no x;
//   - the cells of one residue class, if the move is a progression;
//   - either of those grouped by value, under a condition like a[k] == a[x].
type rangeMove struct {
	move   *problem.Move
	byCell bool // a slot stands for a y, and not a k

	sourceConds, slotConds []expr.Func
	sourceCost             expr.Func
	slotCost               *expr.Func // nil if the source pays all
	match                  *match

	offers  heap
	weights map[int64]count // the ways to each cell with an offer waiting
	covered claims
}

// A slotList names one list of slots. Slot i of a progression is step*i + residue.
type slotList struct{ step, residue int64 }

// A slotRange is the slots that one cell can move to.
type slotRange struct {
	slotList
	slots arith.Range
}

// newRangeMove returns m as a rangeMove, or nil.
func newRangeMove(p *problem.Query, m *problem.Move) *rangeMove {
	if m.Loop == nil || !m.Plain {
		return nil
	}
	f := &rangeMove{move: m, byCell: m.Dest.Expr.Uses(expr.UsesX), weights: map[int64]count{}, covered: claims{}}
	slotVars := expr.UsesY | expr.UsesK
	if f.byCell {
		slotVars = expr.UsesY
	}
	if f.byCell && !m.Loop.Linear {
		return nil
	}
	for _, c := range m.Essential {
		switch {
		case c.Expr.OnlyUses(expr.UsesX):
			f.sourceConds = append(f.sourceConds, c)
		case c.Expr.OnlyUses(slotVars):
			f.slotConds = append(f.slotConds, c)
		case f.match != nil || !f.setMatch(p, c.Expr, slotVars):
			return nil
		}
	}
	if !f.splitCost(p, slotVars) {
		return nil
	}
	return f
}

func (f *rangeMove) splitCost(p *problem.Query, slotVars expr.Slots) bool {
	m := f.move
	switch {
	case m.Cost.Expr.OnlyUses(expr.UsesX):
		f.sourceCost = m.Cost
	case m.Cost.Expr.OnlyUses(slotVars):
		f.sourceCost, f.slotCost = m.Compile(expr.Literal(0)), &m.Cost
	default:
		source, slot, ok := problem.Separate(m.Cost.Expr, slotVars)
		if !ok || p.Wants.Ways || !p.CostIsValid(source.Expr(), m.Vars) || !p.CostIsValid(slot.Expr(), m.Vars) {
			return false
		}
		f.sourceCost, f.slotCost = m.Compile(source.Expr()), new(m.Compile(slot.Expr()))
	}
	return true
}

// slotRange returns the slots of a cell whose span is not empty.
func (f *rangeMove) slotRange(p *problem.Query, x int64) slotRange {
	span := p.Span(f.move, x)
	st := slotRange{slots: span.Ks}
	if f.byCell {
		st.slots, st.step = span.Landings(), max(span.Line.Mul, -span.Line.Mul)
		st.residue = arith.Mod(st.slots.Lo, st.step)
	}
	switch {
	case f.match != nil:
		return f.match.slotRange(p, f, x, st)
	case f.byCell:
		st.slots.Lo, _ = arith.Div(st.slots.Lo, st.step)
		st.slots.Hi, _ = arith.Div(st.slots.Hi, st.step)
	}
	return st
}

// landing returns what a slot stands for, and whether that is a cell.
func (f *rangeMove) landing(p *problem.Query, in slotList, slot int64) (k, y int64, ok bool) {
	switch {
	case f.match != nil:
		slot = f.match.members[slot]
	case f.byCell:
		slot = in.step*slot + in.residue
	}
	return f.member(p, slot)
}

// member takes a y or a k, whichever the rangeMove's slots stand for.
func (f *rangeMove) member(p *problem.Query, v int64) (k, y int64, ok bool) {
	if f.byCell {
		return 0, v, true
	}
	y, ok = p.Eval(&f.move.Dest, 0, v, 0)
	return v, y, ok && p.Cells.Has(y)
}
