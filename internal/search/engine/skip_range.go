package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A fan is a `for` move whose destinations from any cell are consecutive slots
// of a list that does not depend on the cell. The slots are
//
//   - the values of k, if the destination has no x;
//   - the cells of one residue class, if the move is a progression;
//   - either of those grouped by value, under a condition like a[k] == a[x].
type fan struct {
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

// A list names one list of slots. Slot i of a progression is step*i + residue.
type list struct{ step, residue int64 }

// A stretch is the slots that one cell can move to.
type stretch struct {
	list
	slots arith.Range
}

// newFan returns m as a fan, or nil.
func newFan(p *problem.Problem, m *problem.Move) *fan {
	if m.Loop == nil {
		return nil
	}
	f := &fan{move: m, byCell: m.Dest.Expr.Uses(syntax.X), weights: map[int64]count{}, covered: claims{}}
	slotVars := []syntax.Op{syntax.Y, syntax.K}
	if f.byCell {
		if slotVars = slotVars[:1]; !m.Loop.Linear {
			return nil
		}
	}
	for _, c := range m.Limits {
		switch {
		case problem.OnlyUses(c.Expr, syntax.X):
			f.sourceConds = append(f.sourceConds, c)
		case problem.OnlyUses(c.Expr, slotVars...):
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

func (f *fan) splitCost(p *problem.Problem, slotVars []syntax.Op) bool {
	m := f.move
	switch {
	case problem.OnlyUses(m.Cost.Expr, syntax.X):
		f.sourceCost = m.Cost
	case problem.OnlyUses(m.Cost.Expr, slotVars...):
		f.sourceCost, f.slotCost = p.Compile(syntax.Literal(0)), &m.Cost
	default:
		source, slot, ok := problem.Separate(m.Cost.Expr, slotVars...)
		if !ok || p.Wants.Ways || !p.CostIsValid(source.Expr(), m.Vars) || !p.CostIsValid(slot.Expr(), m.Vars) {
			return false
		}
		f.sourceCost, f.slotCost = p.Compile(source.Expr()), new(p.Compile(slot.Expr()))
	}
	return true
}

// stretch returns the slots of a cell whose span is not empty.
func (f *fan) stretch(p *problem.Problem, x int64) stretch {
	span := p.Span(f.move, x)
	st := stretch{slots: span.Ks}
	if f.byCell {
		st.slots, st.step = span.Landings(), max(span.Line.Mul, -span.Line.Mul)
		st.residue = arith.Mod(st.slots.Lo, st.step)
	}
	switch {
	case f.match != nil:
		return f.match.stretch(p, f, x, st)
	case f.byCell:
		st.slots.Lo, _ = arith.Div(st.slots.Lo, st.step)
		st.slots.Hi, _ = arith.Div(st.slots.Hi, st.step)
	}
	return st
}

// landing returns what a slot stands for, and whether that is a cell.
func (f *fan) landing(p *problem.Problem, in list, slot int64) (k, y int64, ok bool) {
	switch {
	case f.match != nil:
		slot = f.match.members[slot]
	case f.byCell:
		slot = in.step*slot + in.residue
	}
	return f.member(p, slot)
}

// member takes a y or a k, whichever the fan's slots stand for.
func (f *fan) member(p *problem.Problem, v int64) (k, y int64, ok bool) {
	if f.byCell {
		return 0, v, true
	}
	y, ok = p.Eval(&f.move.Dest, 0, v, 0)
	return v, y, ok && p.Cells.Has(y)
}
