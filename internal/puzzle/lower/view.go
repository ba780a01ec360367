package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A view is any list as a loop, so that it need not be stored: for each position
// in lo..hi, at gives an element and whether the list keeps it (nil if it does).
type view struct {
	lo, hi *expr.Expr
	at     func(position *expr.Expr) (element operand, keep *expr.Expr)
	layout

	through *whole // the list whose positions these are, if it is taken whole
}

// positions returns a view that keeps every element.
func positions(r arith.Range, shape arith.Box, at func(*expr.Expr) operand) view {
	return view{
		lo:     expr.Literal(r.Lo),
		hi:     expr.Literal(r.Hi),
		at:     func(k *expr.Expr) (operand, *expr.Expr) { return at(k), nil },
		layout: layout{shape: shape},
	}
}

// view returns a list. One that does not vary is computed now.
func (ev *Evaluator) view(e *syntax.Expr) view {
	if e.Kind == syntax.Span || e.Kind == syntax.AllCells || varies(e, nil) {
		return ev.unstoredView(e)
	}
	result := ev.compute(e)
	list := result.list
	if list == nil {
		list = newList(e.Type.Width())
	}
	v := positions(list.Columns[0].Indexes(), nil, func(k *expr.Expr) operand { return list.at("", k) })
	v.layout = list.layout()
	if result.list == nil {
		v.hi = result.undefined // so that any loop over it is undefined
	}
	return v
}

// unstoredView returns a list that is not stored, as its expression describes it.
func (ev *Evaluator) unstoredView(e *syntax.Expr) view {
	switch e.Kind {
	case syntax.Span:
		v := positions(arith.None, nil, scalar)
		v.lo = ev.Lower(e.Args[0])
		v.hi = ev.Lower(e.Args[1])
		return v
	case syntax.AllCells:
		return positions(Numbers(ev.Cells()), ev.cells, ev.cell)
	case syntax.Sorted, syntax.Unique, syntax.Nested, syntax.OfSearch:
		return ev.viewOfWhole(e)
	case syntax.List:
		elements := ev.elements(e)
		at := func(k *expr.Expr) operand { return pick(elements, 0, k, e.Type.Width()) }
		return positions(arith.Range{Hi: int64(len(elements)) - 1}, nil, at)
	}
	v := ev.filtered(e) // a comprehension
	bindVariable := v.at
	v.at = func(k *expr.Expr) (operand, *expr.Expr) {
		_, keep := bindVariable(k)
		return ev.lowerIfNeeded(e.Args[1]), keep
	}
	return v
}

// filtered returns the loop of a comprehension. Its at binds the variable.
func (ev *Evaluator) filtered(e *syntax.Expr) view {
	filter := e.Filter()
	v := ev.view(e.Args[0])
	if filter != nil {
		var allPass bool
		v, allPass = ev.narrowed(e, v)
		v.layout = layout{}
		if allPass {
			filter = nil
		}
	}
	inner := v.at
	v.at = func(k *expr.Expr) (operand, *expr.Expr) {
		element, keep := inner(k)
		element = ev.hoist(element)
		ev.bind(e.Val, element)
		own := expr.Literal(1) // this loop's condition, besides that of the list it runs through
		if filter != nil {
			own = ev.lowerIfNeeded(filter).parts[0]
		}
		if varies(e.Args[0], nil) {
			own = ev.strictIn(own, element.parts)
		}
		switch {
		case own.Op == expr.Num && own.Val != 0:
			return element, keep
		case keep == nil:
			return element, own
		}
		return element, expr.Binary(expr.And, keep, own)
	}
	return v
}

func (ev *Evaluator) elements(list *syntax.Expr) (elements []operand) {
	for _, arg := range list.Args {
		elements = append(elements, ev.lower(arg))
	}
	return elements
}

// pick returns elements[k - first], by halves.
func pick(elements []operand, first int, k *expr.Expr, width int) (picked operand) {
	switch len(elements) {
	case 0:
		return literals(make([]int64, width))
	case 1:
		return elements[0]
	}
	half := len(elements) / 2
	low := pick(elements[:half], first, k, width)
	high := pick(elements[half:], first+half, k, width)
	isLow := expr.Binary(expr.Lt, k, expr.Literal(int64(first+half)))
	for i := range width {
		picked.parts = append(picked.parts, expr.Choose(isLow, low.parts[i], high.parts[i]))
	}
	return picked
}

// mapped returns a view with each element replaced by an integer.
func (v view) mapped(by func(operand) *expr.Expr) view {
	inner := v.at
	v.at = func(k *expr.Expr) (operand, *expr.Expr) {
		element, keep := inner(k)
		return scalar(by(element)), keep
	}
	return v
}
