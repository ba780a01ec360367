package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file takes conditions and costs apart into what depends on the source of a
// move and what on its destination, which is what the engines for long ranges need.

// withoutK returns e with k written in terms of x and y, if the move is a progression
// with a step of 1 or -1; or else e itself.
func withoutK(e, dest *expr.Expr) *expr.Expr {
	base, step, ok := expr.SplitK(dest)
	if !ok || step.Op != expr.Num || arith.Abs(step.Val) != 1 {
		return e
	}
	return e.Replace(expr.Loop, expr.Binary(expr.Mul, expr.Binary(expr.Sub, expr.Target, base), step))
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
	if op == expr.Ne && modulus.Val == 2 {
		op, residue = expr.Eq, 1-residue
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
	sides := []Piece{{Shifts: arith.All, Source: cost}}
	cost.Rewrite(func(n *expr.Expr) *expr.Expr {
		if n.Op == expr.Abs && len(sides) == 1 {
			sides = unbent(cost, n, sides)
		}
		return nil
	})
	for _, side := range sides {
		source, target, ok := Separate(side.Source, expr.UsesY)
		if !ok {
			return nil
		}
		pieces = append(pieces, Piece{side.Shifts, source.Expr(), target.Expr()})
	}
	return pieces
}

// unbent returns the cost on each side of an abs, if what is in it is linear in y - x.
func unbent(cost, abs *expr.Expr, otherwise []Piece) []Piece {
	inShift := abs.A.Replace(expr.Target, expr.Binary(expr.Add, expr.Source, expr.Loop))
	line, ok := expr.Linear(inShift).Line(expr.K)
	if !ok || line.Mul == 0 || abs.A.Uses(expr.UsesK) {
		return otherwise
	}
	with := func(value *expr.Expr) *expr.Expr {
		return cost.Rewrite(func(n *expr.Expr) *expr.Expr {
			if n.Equal(abs) {
				return value
			}
			return nil
		})
	}
	return []Piece{
		{Shifts: line.AtLeast(0, arith.All), Source: with(abs.A)},
		{Shifts: line.AtMost(-1, arith.All), Source: with(expr.Unary(expr.Neg, abs.A))},
	}
}
