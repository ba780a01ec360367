package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file takes conditions and costs apart into what depends on the source of a
// move and what on its destination, which is what the engines for long ranges need.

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

// withoutK returns e with k written in terms of x and y, if the move is a progression
// with a step of 1 or -1; or else e itself.
func withoutK(e, dest *expr.Expr) *expr.Expr {
	base, step, ok := expr.SplitK(dest)
	if !ok || !isUnit(step) {
		return e
	}
	k := expr.Binary(expr.Mul, expr.Binary(expr.Sub, expr.Target, base), step)
	return e.Replace(expr.Loop, k)
}

// separateResidue writes `(y - x + c) % m == r` as `y % m == (r + x - c) % m`, which
// an index can look up. It returns any other condition as it is.
func separateResidue(cond, dest *expr.Expr) *expr.Expr {
	difference, op := Comparison(cond)
	sum := expr.Linear(difference)
	if len(sum.Terms) != 1 || arith.Abs(sum.Terms[0].Times) != 1 || sum.Terms[0].Atom.Op != expr.Mod {
		return cond
	}
	dividend, modulus := sum.Terms[0].Atom.A, sum.Terms[0].Atom.B
	residue := -sum.Const * sum.Terms[0].Times
	if modulus.Op != expr.Num || residue < 0 || residue >= modulus.Val {
		return cond
	}
	if op == expr.Ne && modulus.Val == 2 { // only the other residue is left
		op = expr.Eq
		residue = 1 - residue
	}
	source, target, ok := Separate(withoutK(dividend, dest), expr.UsesY)
	if op != expr.Eq || !ok || source.Terms == nil || target.Terms == nil {
		return cond
	}
	wanted := expr.Binary(expr.Mod, expr.Binary(expr.Sub, expr.Literal(residue), source.Expr()), modulus)
	return expr.Binary(expr.Eq, expr.Binary(expr.Mod, target.Expr(), modulus), wanted)
}

// A Piece is the uses of a move that go by a distance in Shifts. Each costs Source,
// which depends on x, plus Target, which depends on y. Either may be negative.
type Piece struct {
	Shifts         arith.Range
	Source, Target *expr.Expr
}

// Pieces returns a Plain move with a loop as one piece, or as one on each side of the
// bend in a cost such as abs(x - y). It returns nil if the cost does not come apart.
func (m *Move) Pieces() (pieces []Piece) {
	cost := withoutK(m.Cost.Expr, m.Dest.Expr)
	var sides []side
	cost.Rewrite(func(n *expr.Expr) *expr.Expr {
		if n.Op == expr.Abs && sides == nil {
			sides = sidesOf(cost, n)
		}
		return nil
	})
	if sides == nil {
		sides = []side{{arith.All, cost}}
	}
	for _, s := range sides {
		source, target, ok := Separate(s.cost, expr.UsesY)
		if !ok {
			return nil
		}
		pieces = append(pieces, Piece{Shifts: s.shifts, Source: source.Expr(), Target: target.Expr()})
	}
	return pieces
}

// A side is what a cost comes to for some values of y - x.
type side struct {
	shifts arith.Range
	cost   *expr.Expr
}

// sidesOf returns a cost on each side of the bend of an abs in it, or nil unless what is in that is linear in y - x.
func sidesOf(cost, abs *expr.Expr) []side {
	inner := abs.A
	ofShift := inner.Replace(expr.Target, expr.Binary(expr.Add, expr.Source, expr.Loop)) // k stands for y - x
	line, ok := expr.Linear(ofShift).Line(expr.K)
	if !ok || line.Mul == 0 || inner.Uses(expr.UsesK) {
		return nil
	}
	with := func(value *expr.Expr) *expr.Expr {
		return cost.Rewrite(func(n *expr.Expr) *expr.Expr {
			if n.Equal(abs) {
				return value
			}
			return nil
		})
	}
	return []side{
		{line.AtLeast(0, arith.All), with(inner)},
		{line.AtMost(-1, arith.All), with(expr.Unary(expr.Neg, inner))},
	}
}
