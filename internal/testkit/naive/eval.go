package naive

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A variable is x, y, a loop's, a state or a word of the answer.
type variable struct {
	kind syntax.Kind
	id   int64
}

type vars map[variable]*value

// with returns a copy of v in which one variable is set.
func (v vars) with(kind syntax.Kind, id int64, to *value) vars {
	more := vars{}
	maps.Copy(more, v)
	more[variable{kind, id}] = to
	return more
}

// eval returns the value of e, or nil if it is undefined.
func (in *interpreter) eval(e *syntax.Expr, v vars) *value {
	switch e.Kind {
	case syntax.Number:
		return small(e.Val)
	case syntax.String:
		return &value{tuple: small(e.Val).tuple, text: e.Text}
	case syntax.Input:
		if in.puzzle.Steps[e.Val].Search != nil {
			return in.ofSearch(e.Val, syntax.Costs, nil)
		}
		return in.inputs[e.Val]
	case syntax.Local:
		return cmp.Or(in.parameters[e.Val], v[variable{e.Kind, e.Val}])
	case syntax.Nested:
		return in.nested(e, v)
	case syntax.Case:
		return small(1)
	case syntax.AllCells:
		return in.cells()
	case syntax.Comprehension:
		return in.comprehension(e, v)
	case syntax.If:
		return in.choose(e, v)
	}
	switch {
	case e.Is(expr.And), e.Is(expr.Or):
		return in.shortCircuit(e, v)
	case e.Args == nil && e.Kind != syntax.List:
		return v[variable{e.Kind, e.Val}]
	}
	operands := e.Args
	if e.Kind == syntax.OfSearch {
		operands = operands[1:]
	}
	args := []*value{}
	for _, arg := range operands {
		args = append(args, in.eval(arg, v))
	}
	if slices.Contains(args, nil) {
		return nil
	}
	switch e.Kind {
	case syntax.OfSearch:
		return in.ofSearch(e.Args[0].Val, e.Word(), args)
	case syntax.Connected, syntax.Acyclic:
		return in.ofLinks(e.Kind, args[0].list, args[1].list)
	case syntax.Span:
		in.met.HugeRange = in.met.HugeRange || !args[0].tuple[0].IsInt64() || !args[1].tuple[0].IsInt64()
	}
	result := apply(e, args)
	if result != nil && slices.ContainsFunc(result.tuple, func(v *big.Int) bool { return !v.IsInt64() }) {
		in.met.HugeValue = true
	}
	return result
}

// defined is eval, for a value that the puzzle cannot do without.
func (in *interpreter) defined(e *syntax.Expr, v vars) (*value, error) {
	result := in.eval(e, v)
	if result == nil {
		return nil, errUndefined
	}
	return result, nil
}

// ranges returns the values in each of some ranges.
func (in *interpreter) ranges(all []syntax.Range) (shape [][]*big.Int, err error) {
	for _, r := range all {
		lo, hi := in.eval(r.Lo, nil), in.eval(r.Hi, nil)
		if lo == nil || hi == nil {
			return nil, errUndefined
		}
		shape = append(shape, span(lo, hi))
	}
	return shape, nil
}

// cells returns the list of all cells, which is undefined if one of their bounds is.
func (in *interpreter) cells() *value {
	var axes []syntax.Range
	for _, axis := range in.puzzle.Cells {
		axes = append(axes, axis.Range)
	}
	shape, err := in.ranges(axes)
	if err != nil {
		return nil
	}
	return &value{list: points(shape), shape: shape}
}

// choose evaluates if(condition, then, otherwise). The branch that is not taken may be undefined.
func (in *interpreter) choose(e *syntax.Expr, v vars) *value {
	switch condition := in.eval(e.Args[0], v); {
	case condition == nil:
		return nil
	case condition.holds():
		return in.eval(e.Args[1], v)
	}
	return in.eval(e.Args[2], v)
}

// shortCircuit evaluates `and` or `or`. The second operand counts only if the first does not decide.
func (in *interpreter) shortCircuit(e *syntax.Expr, v vars) *value {
	last := in.eval(e.Args[0], v)
	if last != nil && last.holds() == e.Is(expr.And) {
		last = in.eval(e.Args[1], v)
	}
	if last == nil {
		return nil
	}
	return integer(truth(last.holds()))
}

// comprehension evaluates [element for a local in a set if a filter], whose Args are the set,
// the element and perhaps the filter.
func (in *interpreter) comprehension(e *syntax.Expr, v vars) *value {
	set := in.eval(e.Args[0], v)
	if set == nil {
		return nil
	}
	result := &value{list: []*value{}}
	hasFilter := len(e.Args) > 2
	if !hasFilter {
		result.shape = set.shape
		result.rows = set.rows
	}
	for _, element := range set.list {
		inner := v.with(syntax.Local, e.Val, element)
		keep := small(1)
		if hasFilter {
			keep = in.eval(e.Args[2], inner)
		}
		if keep.holds() {
			result.list = append(result.list, in.eval(e.Args[1], inner))
		}
		if keep == nil || slices.Contains(result.list, nil) {
			return nil
		}
	}
	return result
}

// nested evaluates a list with two loops, whose Args are the outer set and the list for each of its elements.
func (in *interpreter) nested(e *syntax.Expr, v vars) *value {
	set := in.eval(e.Args[0], v)
	if set == nil {
		return nil
	}
	result := &value{list: []*value{}, rows: []int{}}
	for _, element := range set.list {
		row := in.eval(e.Args[1], v.with(syntax.Local, e.Val, element))
		if row == nil {
			return nil
		}
		result.list = append(result.list, row.list...)
		result.rows = append(result.rows, len(row.list))
	}
	return result
}

// indexed returns a list as the array that its indexes make it: one that is no array starts at 1.
func indexed(list *value, t syntax.Type) *value {
	if t.Indexes > 0 {
		return list
	}
	return &value{list: list.list, shape: [][]*big.Int{span(small(1), small(len(list.list)))}}
}

// apply evaluates a node whose arguments are all defined.
func apply(e *syntax.Expr, args []*value) *value {
	switch e.Kind {
	case syntax.Operation:
		return operate(e.Op, args[0].tuple, args[len(args)-1].tuple, len(args))
	case syntax.Point:
		return joined(args)
	case syntax.Coordinate:
		return integer(args[0].tuple[e.Val])
	case syntax.List:
		return &value{list: args}
	case syntax.Span:
		return &value{list: points([][]*big.Int{span(args[0], args[1])})}
	case syntax.Element:
		return element(indexed(args[0], e.Args[0].Type), joined(args[1:]))
	case syntax.In:
		return integer(truth(count(args[1].list, args[0]) > 0))
	case syntax.Count:
		return small(count(args[0].list, args[1]))
	case syntax.Len:
		return small(len(args[0].list))
	case syntax.Sorted:
		return &value{list: slices.SortedFunc(slices.Values(args[0].list), compare)}
	case syntax.Unique:
		result := &value{}
		for _, element := range args[0].list {
			if count(result.list, element) == 0 {
				result.list = append(result.list, element)
			}
		}
		return result
	case syntax.Find:
		if i := slices.IndexFunc(args[0].list, args[1].equals); i >= 0 {
			return points(indexed(args[0], e.Args[0].Type).shape)[i]
		}
		return nil
	}
	return aggregate(e, args)
}

// aggregate evaluates distinct, sum, min or max, over all its arguments and the elements of those that are lists.
func aggregate(e *syntax.Expr, args []*value) *value {
	var all []*value
	for i, arg := range args {
		if e.Args[i].Type.IsList {
			all = append(all, arg.list...)
		} else {
			all = append(all, arg)
		}
	}
	switch {
	case e.Kind == syntax.Distinct:
		return integer(truth(!slices.ContainsFunc(all, func(v *value) bool { return count(all, v) > 1 })))
	case e.Kind == syntax.Sum:
		total := new(big.Int)
		for _, v := range all {
			total.Add(total, v.tuple[0])
		}
		return integer(total)
	case len(all) == 0:
		return nil
	case e.Op == expr.Min:
		return integer(slices.MinFunc(all, compare).tuple[0])
	}
	return integer(slices.MaxFunc(all, compare).tuple[0])
}

// operate applies op to each coordinate. An integer goes with every coordinate of a point.
func operate(op expr.Op, a, b []*big.Int, arity int) *value {
	if len(a) > 1 && (op == expr.Eq || op == expr.Ne) {
		areEqual := slices.CompareFunc(a, b, (*big.Int).Cmp) == 0
		return integer(truth(areEqual == (op == expr.Eq)))
	}
	result := &value{}
	for i := range max(len(a), len(b)) {
		var v *big.Int
		if arity == 1 {
			v = unary(op, a[i])
		} else {
			v = binary(op, a[min(i, len(a)-1)], b[min(i, len(b)-1)])
		}
		if v == nil {
			return nil
		}
		result.tuple = append(result.tuple, v)
	}
	return result
}
