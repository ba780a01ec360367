package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// nameDestination writes y where e spells the destination out, so that
// `open[x+k]` is seen to depend on the destination alone.
func nameDestination(e, dest *syntax.Expr) *syntax.Expr {
	sum := expr.Linear(dest)
	return e.Rewrite(func(part *syntax.Expr) *syntax.Expr {
		if !part.Uses(syntax.K) {
			return part
		}
		offset, same := expr.Linear(part).Offset(sum)
		if !same {
			return nil
		}
		y := expr.Sum{Const: offset, Terms: []expr.Term{{Times: 1, Atom: &syntax.Expr{Op: syntax.Y}}}}.Expr()
		y.Pos = part.Pos
		return y
	})
}

// Conjuncts splits a condition into parts that must all be defined and hold.
func Conjuncts(cond *syntax.Expr) []*syntax.Expr {
	switch {
	case cond == nil:
		return nil
	case cond.Op == syntax.And:
		return append(Conjuncts(cond.A), Conjuncts(cond.B)...)
	case cond.Op == syntax.Not && cond.A.Op == syntax.Or:
		return append(Conjuncts(cond.With(cond.A.A, nil)), Conjuncts(cond.With(cond.A.B, nil))...)
	case (cond.Op == syntax.Le || cond.Op == syntax.Lt) && cond.A.Op == syntax.Abs:
		negated := &syntax.Expr{Op: syntax.Neg, Pos: cond.Pos, A: cond.A.A}
		return []*syntax.Expr{cond.With(cond.A.A, cond.B), cond.With(negated, cond.B)}
	}
	return []*syntax.Expr{cond}
}

// Comparison writes any condition as `difference op 0`.
func Comparison(cond *syntax.Expr) (difference *syntax.Expr, op syntax.Op) {
	switch {
	case cond.Op.IsComparison():
		return syntax.Binary(syntax.Sub, cond.A, cond.B), cond.Op
	case cond.Op == syntax.Not:
		difference, op = Comparison(cond.A)
		return difference, opposites[op]
	}
	return cond, syntax.Ne
}

var opposites = [...]syntax.Op{
	syntax.Eq: syntax.Ne, syntax.Lt: syntax.Ge, syntax.Le: syntax.Gt,
	syntax.Ne: syntax.Eq, syntax.Ge: syntax.Lt, syntax.Gt: syntax.Le,
}

// narrow makes a condition such as `k <= a[x]` or `y > x` part of the range, and
// reports whether it could. One on a single end of the move is left as it is.
func (p *Problem) narrow(m *Move, ks *syntax.Range, cond *syntax.Expr) bool {
	difference, op := Comparison(cond)
	if op == syntax.Eq || op == syntax.Ne || OnlyUses(cond, syntax.X) || OnlyUses(cond, syntax.Y) {
		return false
	}
	base, step, ok := expr.SplitK(difference.Replace(syntax.Y, m.Dest.Expr))
	if !ok || step.Op != syntax.Num || arith.Abs(step.Val) != 1 {
		return false
	}
	// base + step*k changes sign at k = -step*base.
	edge := syntax.Binary(syntax.Mul, base, syntax.Literal(-step.Val))
	end, tighter, inward := &ks.Lo, syntax.Max, int64(1)
	if (op == syntax.Lt || op == syntax.Le) == (step.Val > 0) {
		end, tighter, inward = &ks.Hi, syntax.Min, -1
	}
	if op == syntax.Lt || op == syntax.Gt {
		edge = syntax.Binary(syntax.Add, edge, syntax.Literal(inward))
	}
	if edge = expr.Simplify(edge); p.Bound(edge, m.Vars).Wide {
		return false
	}
	*end = p.Fold(syntax.Binary(tighter, *end, edge))
	return true
}

// onlyForbidsStaying recognises `y != x`, and `k != 0` where that means the same.
func (m *Move) onlyForbidsStaying(cond *syntax.Expr) bool {
	difference, op := Comparison(cond)
	if op != syntax.Ne {
		return false
	}
	if line, ok := expr.Linear(difference).Line(syntax.K); ok && line.Mul != 0 && line.Add == 0 {
		return m.Loop.Linear && m.Loop.Base.Expr.Op == syntax.X
	}
	line, ok := expr.Linear(difference.Replace(syntax.Y, &syntax.Expr{Op: syntax.X})).Line(syntax.X)
	return ok && line == arith.Line{} && expr.Simplify(difference).Uses(syntax.Y)
}
