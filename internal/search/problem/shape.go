package problem

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Shift returns how far a move goes for one value of k, as an expression of x.
// With a nil k it is an expression of k too.
func (p *Problem) Shift(m *Move, k *syntax.Expr) *syntax.Expr {
	dest := m.Dest.Expr
	if k != nil {
		dest = p.Fold(dest.Replace(syntax.K, k))
	}
	return expr.Simplify(syntax.Binary(syntax.Sub, dest, &syntax.Expr{Op: syntax.X}))
}

// Directions reports whether a move may go left and whether it may go right.
// False is certain; true may be caution. It can take time linear in the cells.
func (p *Problem) Directions(m *Move) (left, right bool) {
	note := func(x, y int64) { left, right = left || y < x, right || y > x }
	switch {
	case m.Generator != nil:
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
	shifts := p.shifts(m)
	if m.Loop != nil || shifts.Lo >= 0 || shifts.Hi <= 0 {
		return shifts.Lo < 0, shifts.Hi > 0
	}
	for x := range p.Cells.Each {
		p.Meter.Tick(1)
		p.env.X = x
		y, outcome := m.Dest.Eval(&p.env)
		if outcome == expr.OK && p.Cells.Has(y) {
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

// shifts bounds y - x.
func (p *Problem) shifts(m *Move) arith.Range {
	shifts := p.Bound(p.Shift(m, nil), m.Vars).Range
	if m.Loop == nil || !m.Loop.Linear {
		return shifts
	}
	// A progression is extreme at its ends, where more may cancel: x+1..n.
	least, greatest := p.Bound(p.Shift(m, m.Loop.Lo.Expr), m.Vars), p.Bound(p.Shift(m, m.Loop.Hi.Expr), m.Vars)
	switch step := p.Bound(m.Loop.Step.Expr, m.Vars); {
	case step.Inside(arith.Range{Lo: 0, Hi: math.MaxInt64}):
		return shifts.Meet(arith.Range{Lo: least.Lo, Hi: greatest.Hi})
	case step.Inside(arith.Range{Lo: math.MinInt64, Hi: 0}):
		return shifts.Meet(arith.Range{Lo: greatest.Lo, Hi: least.Hi})
	}
	return shifts
}

// Column returns the values of e on some cells, with no copy, if e is a[x+c]
// and is defined on all of them.
func (p *Problem) Column(e *syntax.Expr, cells arith.Range) (*array.Array, bool) {
	if e.Op != syntax.Index {
		return nil, false
	}
	values := p.Values[e.Val].Array
	line, ok := expr.Linear(e.A).Line(syntax.X)
	if !ok || line.Mul != 1 || line.Into(values.Indexes(), cells) != cells {
		return nil, false
	}
	return values.Slice(arith.Range{Lo: line.At(cells.Lo), Hi: line.At(cells.Hi)}), true
}

// Separate writes e as source + target, where source has only x for a variable
// and target has only the given ones. The constant goes with the source.
func Separate(e *syntax.Expr, targetVars ...syntax.Op) (source, target expr.Sum, ok bool) {
	sum := expr.Linear(e)
	source.Const = sum.Const
	for _, t := range sum.Terms {
		switch {
		case OnlyUses(t.Atom, syntax.X):
			source.Terms = append(source.Terms, t)
		case OnlyUses(t.Atom, targetVars...):
			target.Terms = append(target.Terms, t)
		default:
			return source, target, false
		}
	}
	return source, target, true
}

// OnlyUses reports whether e has no variable but the given ones.
func OnlyUses(e *syntax.Expr, vars ...syntax.Op) bool {
	for _, v := range []syntax.Op{syntax.X, syntax.K, syntax.Y} {
		if e.Uses(v) && !slices.Contains(vars, v) {
			return false
		}
	}
	return true
}
