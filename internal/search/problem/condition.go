package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// nameDestination writes y where e spells the destination out, so that
// `open[x+k]` is seen to depend on the destination alone.
func nameDestination(e, dest *expr.Expr) *expr.Expr {
	sum := expr.Linear(dest)
	return e.Rewrite(func(part *expr.Expr) *expr.Expr {
		if !part.Uses(expr.UsesK) {
			return part
		}
		offset, same := expr.Linear(part).Offset(sum)
		if !same {
			return nil
		}
		y := expr.Sum{Const: offset, Terms: []expr.Term{{Times: 1, Atom: expr.Target}}}.Expr()
		return y.At(part.Pos)
	})
}

// Conjuncts splits conditions into parts that must all be defined and hold.
func Conjuncts(conds ...*expr.Expr) (parts []*expr.Expr) {
	for _, c := range conds {
		switch {
		case c.Op == expr.And, c.Op == expr.Min && isTruthValue(c):
			parts = append(parts, Conjuncts(c.A, c.B)...)
		case c.Op == expr.Not && c.A.Op == expr.Or:
			parts = append(parts, Conjuncts(expr.Unary(expr.Not, c.A.A), expr.Unary(expr.Not, c.A.B))...)
		case (c.Op == expr.Le || c.Op == expr.Lt) && c.A.Op == expr.Abs:
			inner := c.A.A
			parts = append(parts, expr.Binary(c.Op, inner, c.B), expr.Binary(c.Op, expr.Unary(expr.Neg, inner), c.B))
		default:
			parts = append(parts, c)
		}
	}
	return parts
}

// isTruthValue reports whether e is always 0 or 1, by its form.
func isTruthValue(e *expr.Expr) bool {
	if e.Op == expr.Min || e.Op == expr.Max {
		return isTruthValue(e.A) && isTruthValue(e.B)
	}
	return e.Op.IsComparison() || e.Op == expr.And || e.Op == expr.Or || e.Op == expr.Not
}

// Comparison writes any condition as `difference op 0`.
func Comparison(cond *expr.Expr) (difference *expr.Expr, op expr.Op) {
	switch {
	case cond.Op.IsComparison():
		return expr.Binary(expr.Sub, cond.A, cond.B), cond.Op
	case cond.Op == expr.Not:
		difference, op = Comparison(cond.A)
		return difference, opposites[op]
	}
	return cond, expr.Ne
}

var opposites = [...]expr.Op{
	expr.Eq: expr.Ne, expr.Lt: expr.Ge, expr.Le: expr.Gt,
	expr.Ne: expr.Eq, expr.Ge: expr.Lt, expr.Gt: expr.Le,
}

// narrow makes a condition such as `k <= a[x]` or `y > x` part of the range of a loop, and
// reports whether it could. One on a single end of the move is left as it is.
func (m *Move) narrow(loop *lower.Loop, cond *expr.Expr) bool {
	difference, op := Comparison(cond)
	onOneEnd := !cond.Uses(expr.UsesK|expr.UsesY) || cond.OnlyUses(expr.UsesY)
	if op == expr.Eq || op == expr.Ne || onOneEnd {
		return false
	}
	base, step, ok := expr.SplitK(difference.Replace(expr.Target, m.lowered.Dest))
	if !ok || !isUnit(step) {
		return false
	}
	// base + step*k changes sign at k = -step*base.
	edge := expr.Binary(expr.Mul, base, expr.Literal(-step.Val))
	isUpper := (op == expr.Lt || op == expr.Le) == (step.Val > 0)
	if isStrict := op == expr.Lt || op == expr.Gt; isStrict {
		inward := int64(1)
		if isUpper {
			inward = -1
		}
		edge = expr.Binary(expr.Add, edge, expr.Literal(inward))
	}
	edge = expr.Simplify(edge)
	if expr.Bound(edge, m.Vars).Wide {
		return false
	}
	if isUpper {
		loop.Hi = expr.Binary(expr.Min, loop.Hi, edge)
	} else {
		loop.Lo = expr.Binary(expr.Max, loop.Lo, edge)
	}
	return true
}

// onlyForbidsStaying recognises `y != x`, and `k != 0` where that means the same.
func (m *Move) onlyForbidsStaying(cond *expr.Expr) bool {
	difference, op := Comparison(cond)
	if op != expr.Ne {
		return false
	}
	if line, ok := expr.Linear(difference).Line(expr.K); ok && line.Mul != 0 && line.Add == 0 {
		return m.Loop != nil && m.Loop.Linear && m.Loop.Base.Expr.Op == expr.X
	}
	// The difference is a multiple of y - x if it has y, and vanishes when y is x.
	line, ok := expr.Linear(difference.Replace(expr.Target, expr.Source)).Line(expr.X)
	return ok && line == arith.Line{} && expr.Simplify(difference).Uses(expr.UsesY)
}
