package lower

import (
	"fmt"
	"slices"
	"strings"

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
		return ev.locals[e.Val]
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
		return scalar(ev.needing(parts[e.Val], parts))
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
	case syntax.Cost:
		return expr.Literal(ev.Answer.Cost)
	case syntax.Reached:
		return expr.Literal(ev.Answer.Reached)
	case syntax.Regions:
		return expr.Literal(int64(ev.Answer.Sizes.Len()))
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

// needing returns value, but undefined wherever one of parts is.
func (ev *Evaluator) needing(value *expr.Expr, parts []*expr.Expr) *expr.Expr {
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
		number := expr.Choose(inside(b.parts, ev.cells), Pack(b.parts, ev.cells), expr.Literal(-1))
		return expr.Binary(expr.Eq, a.cell, number)
	}
	var tests []*expr.Expr
	for i := range a.parts {
		tests = append(tests, expr.Binary(expr.Eq, a.parts[i], b.parts[i]))
	}
	return foldAll(expr.Min, tests)
}

func (ev *Evaluator) choice(e *syntax.Expr) (result operand) {
	cond := ev.Lower(e.Args[0])
	switch {
	case cond.Op == expr.Num && cond.Val != 0:
		return ev.lower(e.Args[1])
	case cond.Op == expr.Num:
		return ev.lower(e.Args[2])
	}
	a, b := ev.lower(e.Args[1]), ev.lower(e.Args[2])
	for i := range min(len(a.parts), len(b.parts)) {
		result.parts = append(result.parts, expr.Choose(cond, a.parts[i], b.parts[i]))
	}
	return result
}

func (ev *Evaluator) element(e *syntax.Expr) operand {
	list, name := ev.List(e.Args[0]), ev.nameOf(e.Args[0])
	index := ev.lower(e.Args[1])
	for _, arg := range e.Args[2:] {
		index = operand{parts: append(slices.Clip(index.parts), ev.Lower(arg))}
	}
	if kind := e.Args[1].Kind; len(e.Args) == 2 && (kind == syntax.Here || kind == syntax.There) {
		ev.checkCoverage(e, name, list.Shape)
	}
	position := index.parts[0]
	if len(list.Shape) > 1 {
		position = ev.cellNumber(index)
		if position == nil || !slices.Equal(list.Shape, ev.cells) {
			why := i18n.T("the index is outside %s[%s]", "인덱스가 %s[%s]의 범위 밖입니다", name, shapeText(list.Shape))
			position = expr.Guarded(Pack(index.parts, list.Shape), inside(index.parts, list.Shape), &why)
		}
	}
	return list.at(name, position)
}

func (ev *Evaluator) nameOf(array *syntax.Expr) string {
	if array.Kind == syntax.Input {
		return ev.Puzzle.Steps[array.Val].Name
	}
	return "costs"
}

// checkCoverage refuses a[x] and a[y] unless a has a value for every cell.
func (ev *Evaluator) checkCoverage(e *syntax.Expr, name string, shape arith.Box) {
	if !shape.Covers(ev.Cells()) {
		ev.fail(e.Pos, i18n.T("%s[%s] does not cover the cells %s", "%s[%s]이(가) 칸의 범위(%s)를 다 덮지 못합니다",
			name, shapeText(shape), shapeText(ev.cells)),
			i18n.T("give the array and `cells` the same range, or shift the index, as in `a[x-1]`",
				"배열과 `cells`의 범위를 같게 하거나, `a[x-1]`처럼 인덱스를 옮기세요"))
	}
}

// A shapeText prints as 1..3, 1..4.
type shapeText arith.Box

func (s shapeText) String() string {
	var ranges []string
	for _, r := range s {
		ranges = append(ranges, fmt.Sprint(r))
	}
	return strings.Join(ranges, ", ")
}
