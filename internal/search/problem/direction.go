package problem

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// Directions reports whether a move may go left and whether it may go right.
// False is certain; true may be caution. It can take time linear in the cells.
func (q *Query) Directions(m *Move) (left, right bool) {
	switch {
	case !m.Plain:
		return true, true
	case m.Affine != nil && m.Affine.Mul == 1: // even if the cells leave it no room
		return m.Affine.Add < 0, m.Affine.Add > 0
	case m.Affine != nil:
		return m.Affine.directions()
	case m.Division != nil: // its map goes the other way
		right, left = m.Division.directions()
		return left, right
	}
	shifts := m.shiftBounds()
	left, right = shifts.Lo < 0, shifts.Hi > 0
	if left && right && m.Loop == nil {
		return q.directionsByTrial(m)
	}
	return left, right
}

// directions looks at the two ends of the domain, where the shift of a line is extreme.
func (m *Map) directions() (left, right bool) {
	if m.Domain.Empty() {
		return false, false
	}
	lo, hi := m.Domain.Lo, m.Domain.Hi
	return m.At(lo) < lo || m.At(hi) < hi, m.At(lo) > lo || m.At(hi) > hi
}

// directionsByTrial evaluates the destination of a move with no loop from every cell.
func (q *Query) directionsByTrial(m *Move) (left, right bool) {
	for x := range q.Cells.Each {
		q.Meter.Tick(1)
		q.set(x, 0, 0)
		y, outcome := m.Dest.Eval(&q.env)
		if outcome == expr.OK && q.Cells.Has(y) {
			left = left || y < x
			right = right || y > x
		}
		if left && right || outcome == expr.TooLarge {
			return true, true
		}
	}
	return left, right
}

// shiftBounds bounds y - x.
func (m *Move) shiftBounds() arith.Range {
	shifts := expr.Bound(m.Shift(nil), m.Vars).Range
	if m.Loop == nil || !m.Loop.Linear {
		return shifts
	}
	// A progression is extreme at its ends, where more may cancel: x+1..n.
	first := expr.Bound(m.Shift(m.Loop.Lo.Expr), m.Vars)
	last := expr.Bound(m.Shift(m.Loop.Hi.Expr), m.Vars)
	switch step := expr.Bound(m.Loop.Step.Expr, m.Vars); {
	case step.Inside(arith.Range{Lo: 0, Hi: math.MaxInt64}):
		return shifts.Meet(arith.Range{Lo: first.Lo, Hi: last.Hi})
	case step.Inside(arith.Range{Lo: math.MinInt64, Hi: 0}):
		return shifts.Meet(arith.Range{Lo: last.Lo, Hi: first.Hi})
	}
	return shifts
}
