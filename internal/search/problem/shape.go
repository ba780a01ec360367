package problem

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// Shift returns how far a move goes for one value of k, as an expression of x.
// With a nil k it is an expression of k too.
func Shift(m *Move, k *expr.Expr) *expr.Expr {
	dest := m.Dest.Expr
	if k != nil {
		dest = dest.Replace(expr.Loop, k)
	}
	return expr.Simplify(expr.Binary(expr.Sub, dest, expr.Source))
}

// Directions reports whether a move may go left and whether it may go right.
// False is certain; true may be caution. It can take time linear in the cells.
func (q *Query) Directions(m *Move) (left, right bool) {
	note := func(x, y int64) { left, right = left || y < x, right || y > x }
	switch {
	case !m.Plain:
		return true, true
	case m.Affine != nil && m.Affine.Mul == 1: // even if the cells leave it no room
		return m.Affine.Add < 0, m.Affine.Add > 0
	case m.Affine != nil:
		for _, x := range ends(m.Affine.Domain) {
			note(x, m.Affine.At(x))
		}
		return left, right
	case m.Division != nil:
		for _, y := range ends(m.Division.Domain) {
			note(m.Division.At(y), y)
		}
		return left, right
	}
	shifts := shiftBounds(m)
	if m.Loop != nil || shifts.Lo >= 0 || shifts.Hi <= 0 {
		return shifts.Lo < 0, shifts.Hi > 0
	}
	for x := range q.Cells.Each {
		q.Meter.Tick(1)
		q.set(x, 0, 0)
		y, outcome := m.Dest.Eval(&q.env)
		if outcome == expr.OK && q.Cells.Has(y) {
			note(x, y)
		}
		if left && right || outcome == expr.TooLarge {
			return true, true
		}
	}
	return left, right
}

func ends(r arith.Range) []int64 {
	if r.Empty() {
		return nil
	}
	return []int64{r.Lo, r.Hi}
}

// shiftBounds bounds y - x.
func shiftBounds(m *Move) arith.Range {
	shifts := expr.Bound(Shift(m, nil), m.Vars).Range
	if m.Loop == nil || !m.Loop.Linear {
		return shifts
	}
	// A progression is extreme at its ends, where more may cancel: x+1..n.
	least := expr.Bound(Shift(m, m.Loop.Lo.Expr), m.Vars)
	greatest := expr.Bound(Shift(m, m.Loop.Hi.Expr), m.Vars)
	switch step := expr.Bound(m.Loop.Step.Expr, m.Vars); {
	case step.Inside(arith.Range{Lo: 0, Hi: math.MaxInt64}):
		return shifts.Meet(arith.Range{Lo: least.Lo, Hi: greatest.Hi})
	case step.Inside(arith.Range{Lo: math.MinInt64, Hi: 0}):
		return shifts.Meet(arith.Range{Lo: greatest.Lo, Hi: least.Hi})
	}
	return shifts
}

// Column returns the values of e on some cells, with no copy, if e is a[x+c]
// and is defined on all of them.
func Column(e *expr.Expr, cells arith.Range) (*array.Array, bool) {
	if e.Op != expr.Index {
		return nil, false
	}
	values := e.Array()
	line, ok := expr.Linear(e.A).Line(expr.X)
	if !ok || line.Mul != 1 || line.Into(values.Indexes(), cells) != cells {
		return nil, false
	}
	return values.Slice(arith.Range{Lo: line.At(cells.Lo), Hi: line.At(cells.Hi)}), true
}

// Separate writes e as source + target, where target has only the given variables
// and source has none of k and y. The constant goes with the source.
func Separate(e *expr.Expr, targetVars expr.Slots) (source, target expr.Sum, ok bool) {
	sum := expr.Linear(e)
	source.Const = sum.Const
	for _, t := range sum.Terms {
		switch {
		case !t.Atom.Uses(expr.UsesK | expr.UsesY):
			source.Terms = append(source.Terms, t)
		case t.Atom.OnlyUses(targetVars):
			target.Terms = append(target.Terms, t)
		default:
			return source, target, false
		}
	}
	return source, target, true
}
