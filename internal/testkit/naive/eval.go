package naive

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A value is an integer (a tuple of one), a point, a text or a list. nil is undefined.
type value struct {
	tuple []*big.Int
	text  string // of a text or a character, as it prints
	list  []*value
	shape [][]*big.Int // of an array or a list over one: each index's values
}

func integer(v *big.Int) *value {
	if v == nil {
		return nil
	}
	return &value{tuple: []*big.Int{v}}
}

func small[T int | int64](v T) *value { return integer(big.NewInt(int64(v))) }

func (v *value) key() string { return fmt.Sprint(v.tuple) }
func (v *value) holds() bool { return v != nil && v.tuple[0].Sign() != 0 }

// A variable is x, y, a loop's, a state or a word of the answer.
type variable struct {
	kind syntax.Kind
	id   int64
}

type vars map[variable]*value

func (v vars) with(kind syntax.Kind, id int64, to *value) vars {
	more := vars{}
	maps.Copy(more, v)
	more[variable{kind, id}] = to
	return more
}

func (in *interpreter) eval(e *syntax.Expr, v vars) *value {
	switch e.Kind {
	case syntax.Number:
		return small(e.Val)
	case syntax.String:
		return &value{tuple: small(e.Val).tuple, text: e.Text}
	case syntax.Input:
		return in.inputs[e.Val]
	case syntax.Case:
		return small(1)
	case syntax.AllCells:
		return in.cells()
	case syntax.Comprehension:
		return in.comprehension(e, v)
	case syntax.If:
		return in.choose(
			e.Args[0],
			v,
			func() *value { return in.eval(e.Args[1], v) },
			func() *value { return in.eval(e.Args[2], v) },
		)
	}
	second := func() *value { return in.choose(e.Args[1], v, yes, no) }
	switch {
	case e.Is(expr.And):
		return in.choose(e.Args[0], v, second, no)
	case e.Is(expr.Or):
		return in.choose(e.Args[0], v, yes, second)
	case e.Args == nil && e.Kind != syntax.List:
		return v[variable{e.Kind, e.Val}]
	}
	args := []*value{}
	for _, arg := range e.Args {
		args = append(args, in.eval(arg, v))
	}
	if slices.Contains(args, nil) {
		return nil
	}
	return apply(e, args)
}

func yes() *value { return small(1) }
func no() *value  { return small(0) }

func (in *interpreter) choose(cond *syntax.Expr, v vars, then, otherwise func() *value) *value {
	switch c := in.eval(cond, v); {
	case c == nil:
		return nil
	case c.holds():
		return then()
	}
	return otherwise()
}

func (in *interpreter) comprehension(e *syntax.Expr, v vars) *value {
	set := in.eval(e.Args[0], v)
	if set == nil {
		return nil
	}
	result := &value{list: []*value{}}
	if len(e.Args) == 2 {
		result.shape = set.shape
	}
	for _, element := range set.list {
		inner, keep := v.with(syntax.Local, e.Val, element), yes()
		if len(e.Args) > 2 {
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
		return element(args[0], joined(args[1:]))
	case syntax.In:
		return integer(truth(count(args[1].list, args[0]) > 0))
	case syntax.Count:
		return small(count(args[0].list, args[1]))
	case syntax.Len:
		return small(len(args[0].list))
	case syntax.Sorted:
		return &value{list: slices.SortedFunc(slices.Values(args[0].list), compare)}
	case syntax.Find:
		if i := slices.IndexFunc(args[0].list, args[1].equals); i >= 0 {
			return points(args[0].shape)[i]
		}
		return nil
	}
	return aggregate(e, args)
}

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

func compare(a, b *value) int         { return slices.CompareFunc(a.tuple, b.tuple, (*big.Int).Cmp) }
func (v *value) equals(w *value) bool { return compare(v, w) == 0 }

func count(list []*value, v *value) (n int) {
	for _, element := range list {
		if element.equals(v) {
			n++
		}
	}
	return n
}

func joined(parts []*value) *value {
	point := &value{}
	for _, part := range parts {
		point.tuple = append(point.tuple, part.tuple...)
	}
	return point
}

func element(array, index *value) *value {
	position := 0
	for axis, indexes := range array.shape {
		at := slices.IndexFunc(indexes, func(i *big.Int) bool { return i.Cmp(index.tuple[axis]) == 0 })
		if at < 0 {
			return nil
		}
		position = position*len(indexes) + at
	}
	return array.list[position]
}

func span(lo, hi *value) (all []*big.Int) {
	for v := lo.tuple[0]; v.Cmp(hi.tuple[0]) <= 0; v = new(big.Int).Add(v, big.NewInt(1)) {
		all = append(all, v)
	}
	return all
}

// points returns every point with its coordinates in some ranges, the last fastest.
func points(axes [][]*big.Int) (all []*value) {
	if len(axes) == 0 {
		return []*value{{}}
	}
	for _, head := range points(axes[:len(axes)-1]) {
		for _, v := range axes[len(axes)-1] {
			all = append(all, joined([]*value{head, integer(v)}))
		}
	}
	return all
}

func operate(op expr.Op, a, b []*big.Int, arity int) *value {
	if len(a) > 1 && (op == expr.Eq || op == expr.Ne) {
		return integer(truth((slices.CompareFunc(a, b, (*big.Int).Cmp) == 0) == (op == expr.Eq)))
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
