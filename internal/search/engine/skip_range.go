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
	match                  *match     // nil unless the slots are grouped by value

	offers  heap            // each a source, at its cost plus sourceCost
	ways    map[int64]count // to each cell with an offer waiting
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
func newRangeMove(q *problem.Query, m *problem.Move) *rangeMove {
	if m.Loop == nil || !m.Plain {
		return nil
	}
	byCell := m.Dest.Expr.Uses(expr.UsesX)
	if byCell && !m.Loop.Linear {
		return nil
	}
	r := &rangeMove{move: m, byCell: byCell, ways: map[int64]count{}}
	if !r.splitConds(q) || !r.splitCost(q) {
		return nil
	}
	return r
}

// newClaims returns an empty set for the move's slots. It is an array if they are one list, and not too long.
func (r *rangeMove) newClaims(q *problem.Query) claims {
	const cheapSlots = 8 * cheapNodes // a slot takes one bit
	slots := arith.All
	switch {
	case r.match != nil:
		slots = arith.Range{Hi: r.match.domain.Size() - 1}
	case !r.byCell:
		slots = r.move.Vars.K
	case r.move.HasUnitStep():
		slots = q.Cells
	}
	if slots.Size() > max(cheapSlots, q.LongestList) {
		return claims{hashed: map[claimWord]uint64{}}
	}
	return denseClaims(q.Meter, slots)
}

// slotVars returns the variables that a slot decides.
func (r *rangeMove) slotVars() expr.Slots {
	if r.byCell {
		return expr.UsesY
	}
	return expr.UsesY | expr.UsesK
}

// splitConds reports whether every condition is on the source, on the slot, or is the one match between them.
func (r *rangeMove) splitConds(q *problem.Query) bool {
	for _, cond := range r.move.Essential {
		switch {
		case cond.Expr.OnlyUses(expr.UsesX):
			r.sourceConds = append(r.sourceConds, cond)
		case cond.Expr.OnlyUses(r.slotVars()):
			r.slotConds = append(r.slotConds, cond)
		case r.match != nil:
			return false
		default:
			r.match = r.newMatch(q, cond.Expr)
			if r.match == nil {
				return false
			}
		}
	}
	return true
}

// splitCost reports whether the cost is the source's, the slot's, or a sum of two such parts that are never negative.
func (r *rangeMove) splitCost(q *problem.Query) bool {
	m := r.move
	if m.Cost.Expr.OnlyUses(expr.UsesX) {
		r.sourceCost = m.Cost
		return true
	}
	if m.Cost.Expr.OnlyUses(r.slotVars()) {
		r.sourceCost = m.Compile(expr.Literal(0))
		r.slotCost = &m.Cost
		return true
	}
	source, slot, ok := problem.Separate(m.Cost.Expr, r.slotVars())
	if !ok || q.Wants.Ways || !q.CostIsValid(source.Expr(), m.Vars) || !q.CostIsValid(slot.Expr(), m.Vars) {
		return false
	}
	r.sourceCost = m.Compile(source.Expr())
	r.slotCost = new(m.Compile(slot.Expr()))
	return true
}

// slotsFrom returns the slots of a cell whose span is not empty.
func (r *rangeMove) slotsFrom(q *problem.Query, x int64) slotRange {
	return r.slotsIn(q, x, q.Span(r.move, x))
}

// slotsIn is slotsFrom for a span that is known.
func (r *rangeMove) slotsIn(q *problem.Query, x int64, span problem.Span) slotRange {
	reached := slotRange{slots: span.Ks}
	if r.byCell {
		reached.slots = span.Landings()
		reached.step = max(span.Line.Mul, -span.Line.Mul)
	}
	if reached.step > 1 {
		reached.residue = arith.Mod(reached.slots.Lo, reached.step)
	}
	switch {
	case r.match != nil:
		return r.matchingSlots(q, x, reached)
	case reached.step > 1:
		reached.slots.Lo, _ = arith.Div(reached.slots.Lo, reached.step)
		reached.slots.Hi, _ = arith.Div(reached.slots.Hi, reached.step)
	}
	return reached
}

// landing returns the k and y that a slot stands for, and whether y is a cell.
func (r *rangeMove) landing(q *problem.Query, list slotList, slot int64) (k, y int64, ok bool) {
	v := slot
	switch {
	case r.match != nil:
		v = r.match.members[slot]
	case r.byCell:
		v = list.step*slot + list.residue
	}
	return r.variables(q, v)
}

// variables takes a y or a k, whichever the slots stand for. It returns both, and whether y is a cell.
func (r *rangeMove) variables(q *problem.Query, v int64) (k, y int64, ok bool) {
	if r.byCell {
		return 0, v, true
	}
	y, ok = q.Eval(&r.move.Dest, 0, v, 0)
	return v, y, ok && q.Cells.Has(y)
}
