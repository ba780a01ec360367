package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// maxLowered is the most nodes in one lowered expression. Taking points apart
// repeats their parts, so nesting could otherwise double it at every level.
const maxLowered = 200_000

// An operand is a lowered integer or point.
type operand struct {
	parts []*expr.Expr // one for each coordinate
	cell  *expr.Expr   // its number, if it is sure to be a cell
}

func scalar(e *expr.Expr) operand { return operand{parts: []*expr.Expr{e}} }

// repeated returns a value of a type that has e for every coordinate.
func repeated(e *expr.Expr, t syntax.Type) operand {
	return operand{parts: slices.Repeat([]*expr.Expr{e}, t.Width())}
}

// constant returns the value of an operand that is one literal integer.
func (o operand) constant() (int64, bool) {
	return o.parts[0].Val, len(o.parts) == 1 && o.parts[0].Op == expr.Num
}

func literals(values []int64) (o operand) {
	for _, v := range values {
		o.parts = append(o.parts, expr.Literal(v))
	}
	return o
}

// Lower returns an integer expression of x, y, the loops' variables and the states.
func (ev *Evaluator) Lower(e *syntax.Expr) *expr.Expr {
	if e == nil {
		return nil
	}
	return ev.lower(e).parts[0]
}

// lower returns an integer or a point. Each part is placed at e, for errors to point to.
func (ev *Evaluator) lower(e *syntax.Expr) operand {
	o := ev.lowerNode(e)
	if len(e.Args) == 0 || o.cell != nil {
		return o
	}
	o.parts = slices.Clone(o.parts)
	for i, part := range o.parts {
		if part.Size() > maxLowered {
			ev.fail(e.Pos, i18n.T("the expression is too long, with its points taken apart", "점을 좌표로 풀어 쓰면 식이 너무 깁니다"),
				i18n.T("nest fewer points and lists", "점과 리스트를 덜 겹쳐 쓰세요"))
		}
		o.parts[i] = ev.computeIfClosed(part)
		if part.A != nil && o.parts[i].Op != expr.Num {
			o.parts[i] = part.At(e.Pos)
		}
	}
	return o
}

// computeIfClosed computes an expression that has no variable and that the
// constructors left alone, as they leave 9e18*4/8, if its value fits.
func (ev *Evaluator) computeIfClosed(e *expr.Expr) *expr.Expr {
	if e.A == nil || e.Slots() != 0 {
		return e
	}
	if v, outcome := expr.Exact(e, ev.Env()); outcome == expr.OK {
		return expr.Literal(v)
	}
	return e
}

func (ev *Evaluator) lowerNode(e *syntax.Expr) operand {
	switch e.Kind {
	case syntax.Number, syntax.String:
		return scalar(expr.Literal(e.Val))
	case syntax.Input:
		if value := ev.Values[e.Val]; value.Point != nil {
			return literals(value.Point)
		}
		return scalar(expr.Literal(ev.Values[e.Val].Int))
	case syntax.Here:
		return ev.cell(expr.Source)
	case syntax.There:
		return ev.cell(expr.Target)
	case syntax.Local:
		if value, isBound := ev.locals[e.Val]; isBound {
			return value
		}
		return repeated(undefined(), e.Type) // as in a part of a promise that a generator evaluates out of its loop
	case syntax.StateVar:
		return scalar(ev.states[e.Val])
	case syntax.Operation:
		return ev.operation(e)
	case syntax.Point:
		var point operand
		for _, arg := range e.Args {
			point.parts = append(point.parts, ev.Lower(arg))
		}
		return point
	case syntax.Coordinate:
		parts := ev.lower(e.Args[0]).parts
		return scalar(ev.strictIn(parts[e.Val], parts))
	case syntax.Element:
		return ev.element(e)
	case syntax.If:
		return ev.choice(e)
	case syntax.Find:
		return ev.find(e)
	}
	return scalar(ev.lowerInteger(e))
}

// lowerInteger lowers the words of the answer, and the functions of lists.
func (ev *Evaluator) lowerInteger(e *syntax.Expr) *expr.Expr {
	switch e.Kind {
	case syntax.Case:
		return expr.Literal(ev.Case)
	case syntax.Cost, syntax.Reached, syntax.Regions:
		return expr.Literal(ev.Answer.integer(e.Kind))
	case syntax.OfSearch:
		return ev.integerOfSearch(e)
	case syntax.Connected, syntax.Acyclic:
		return ev.ofLinks(e)
	case syntax.Ways:
		return expr.BigLiteral(ev.Answer.Ways)
	case syntax.In:
		return ev.member(e.Args[1], ev.lower(e.Args[0]))
	case syntax.Count:
		return ev.count(e.Args[0], ev.lower(e.Args[1]))
	case syntax.Extreme:
		return ev.extreme(e)
	case syntax.Sum:
		return ev.sum(e.Args[0])
	case syntax.Len:
		return ev.length(e.Args[0])
	}
	return ev.distinct(e.Args)
}

var undefinedPart = i18n.T("a part of it is undefined", "정의되지 않는 부분이 있습니다")

// strictIn returns value, but undefined wherever one of parts is. So (1, 1/0).r is undefined.
func (ev *Evaluator) strictIn(value *expr.Expr, parts []*expr.Expr) *expr.Expr {
	for _, part := range parts {
		if part != value && expr.Bound(part, ev.vars()).Partial {
			alwaysTrue := expr.Binary(expr.Or, part, expr.Literal(1))
			value = expr.Guarded(value, alwaysTrue, &undefinedPart)
		}
	}
	return value
}

func (ev *Evaluator) operation(e *syntax.Expr) (result operand) {
	a := ev.lower(e.Args[0])
	if len(e.Args) == 1 {
		for _, part := range a.parts {
			result.parts = append(result.parts, expr.Unary(e.Op, part))
		}
		return result
	}
	if e.Op == expr.And || e.Op == expr.Or {
		return scalar(ev.shortCircuit(e, a))
	}
	b := ev.lower(e.Args[1])
	switch {
	case e.Op == expr.Eq:
		return scalar(ev.equal(a, b))
	case e.Op == expr.Ne && len(a.parts) > 1:
		return scalar(expr.Unary(expr.Not, ev.equal(a, b)))
	}
	// An integer that multiplies a point goes with each coordinate.
	for i := range max(len(a.parts), len(b.parts)) {
		result.parts = append(result.parts, expr.Binary(e.Op, a.parts[i%len(a.parts)], b.parts[i%len(b.parts)]))
	}
	return result
}

// shortCircuit lowers `and` or `or`, given its first operand. If that decides, no search in the second is run.
func (ev *Evaluator) shortCircuit(e *syntax.Expr, first operand) *expr.Expr {
	v, isConstant := first.constant()
	if decides := isConstant && (v != 0) == (e.Op == expr.Or); decides && ev.usesSearch(e.Args[1]) {
		return expr.Literal(arith.Truth(v != 0))
	}
	return expr.Binary(e.Op, first.parts[0], ev.lowerIfNeeded(e.Args[1]).parts[0])
}

// equal compares a cell with a point by their numbers, which an index can look up.
func (ev *Evaluator) equal(a, b operand) *expr.Expr {
	if len(a.parts) == 1 {
		return expr.Binary(expr.Eq, a.parts[0], b.parts[0])
	}
	if a.cell == nil {
		a, b = b, a
	}
	switch {
	case b.cell != nil:
		return expr.Binary(expr.Eq, a.cell, b.cell)
	case a.cell != nil:
		return expr.Binary(expr.Eq, a.cell, numberIfInside(b.parts, ev.cells))
	}
	var tests []*expr.Expr
	for i := range a.parts {
		tests = append(tests, expr.Binary(expr.Eq, a.parts[i], b.parts[i]))
	}
	return allOf(tests)
}

// choice lowers if(c, a, b).
func (ev *Evaluator) choice(e *syntax.Expr) (result operand) {
	cond := ev.Lower(e.Args[0])
	switch {
	case cond.Op == expr.Num && cond.Val != 0:
		return ev.lower(e.Args[1])
	case cond.Op == expr.Num:
		return ev.lower(e.Args[2])
	}
	a, b := ev.lowerIfNeeded(e.Args[1]), ev.lowerIfNeeded(e.Args[2])
	for i := range min(len(a.parts), len(b.parts)) {
		result.parts = append(result.parts, expr.Choose(cond, a.parts[i], b.parts[i]))
	}
	return result
}
