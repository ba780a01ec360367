package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file indexes a filter. In [... for k in SET if u[k] == v], the rows of SET are grouped by the
// key u[k] once, and each v then goes through its own group alone.
//
// Unless it is that equation alone, the filter is still evaluated for each row of the group. So the index is right if the filter is
// defined and false for every other row, and it is used only where that is certain.

// shortestIndexed is how many rows are quicker to index than to try.
const shortestIndexed = 8

// An equation is a part of a filter that holds just if one of some keys equals a value.
type equation struct {
	before []*syntax.Expr // the parts of the filter that are evaluated first
	keys   []*syntax.Expr // these depend on nothing but the loop's variable
	value  *syntax.Expr   // and this on anything but that
}

// equationIn returns the first equation in the filter of a comprehension, or nil.
func equationIn(e *syntax.Expr) *equation {
	parts := e.Filter().Conjuncts()
	for i, part := range parts {
		if eq := (&equation{before: parts[:i]}); eq.add(part, e.Val) {
			return eq
		}
	}
	return nil
}

// add takes KEY == VALUE, VALUE in [KEY, ...], or several of those with `or` between them.
func (eq *equation) add(cond *syntax.Expr, loop int64) bool {
	switch {
	case cond.Is(expr.Or):
		return eq.add(cond.Args[0], loop) && eq.add(cond.Args[1], loop)
	case cond.Is(expr.Eq):
		return eq.addKeys(cond.Args[:1], cond.Args[1], loop) || eq.addKeys(cond.Args[1:], cond.Args[0], loop)
	case cond.Kind == syntax.In && cond.Args[1].Kind == syntax.List:
		return eq.addKeys(cond.Args[1].Args, cond.Args[0], loop)
	}
	return false
}

func (eq *equation) addKeys(keys []*syntax.Expr, value *syntax.Expr, loop int64) bool {
	isValue := varies(value, nil) && !value.Mentions(syntax.Local, loop) && (eq.value == nil || eq.value.Equal(value))
	isNoKey := func(key *syntax.Expr) bool { return varies(key, []int64{loop}) }
	if !isValue || len(keys) == 0 || slices.ContainsFunc(keys, isNoKey) {
		return false
	}
	eq.keys = append(eq.keys, keys...)
	eq.value = value
	return true
}

// A rowIndex is the positions of a set, grouped by their keys. It never changes once it is made.
type rowIndex struct {
	groups *numbering
	starts []int32      // where each group begins in order, and then where the last ends
	order  *array.Array // each group in turn, and then all the positions
}

// narrowed returns the set of a comprehension without the rows that an index rules out. It reports
// whether every row that is left passes the filter.
func (ev *Evaluator) narrowed(e *syntax.Expr, set view) (_ view, allPass bool) {
	rows := arith.Range{Lo: set.lo.Val, Hi: set.hi.Val}
	isFixed := set.lo.Op == expr.Num && set.hi.Op == expr.Num && !varies(e.Args[0], nil)
	if !isFixed || ev.inMoveLoop || rows.Size() < shortestIndexed || rows.Size() > MaxList {
		return set, false
	}
	eq := equationIn(e)
	if eq == nil || !ev.isDefinedBefore(e, set, eq) {
		return set, false
	}
	index, known := ev.indexes[e]
	if !known {
		index = ev.newIndex(e, set, eq)
		if ev.indexes == nil {
			ev.indexes = map[*syntax.Expr]*rowIndex{}
		}
		ev.indexes[e] = index
	}
	if index == nil {
		return set, false
	}
	value := ev.compile(ev.lowerIfNeeded(eq.value))
	isUncertain := func(f expr.Func) bool { return f.Bounds.Partial || f.Bounds.Wide }
	allPass = len(e.Filter().Conjuncts()) == 1 && !slices.ContainsFunc(value.parts, isUncertain)
	return view{
		lo: ev.routine(value.reads, func(env *expr.Env) (int64, expr.Outcome) { return index.group(env, value).Lo, expr.OK }),
		hi: ev.routine(value.reads, func(env *expr.Env) (int64, expr.Outcome) { return index.group(env, value).Hi, expr.OK }),
		at: func(k *expr.Expr) (operand, *expr.Expr) {
			return set.at(expr.Element(expr.Indexed{Array: index.order}, k))
		},
	}, allPass
}

// group returns the part of order that has the rows for a value. For one that cannot be
// looked up that is all the rows, and the filter then says what comes of it.
func (index *rowIndex) group(env *expr.Env, value compiled) arith.Range {
	var key tuple
	if value.eval(env, key[:]) != expr.OK {
		return arith.Range{Lo: int64(index.starts[index.groups.count]), Hi: int64(index.order.Len()) - 1}
	}
	n, known := index.groups.find(key)
	if !known {
		return arith.Range{Lo: 0, Hi: -1}
	}
	return arith.Range{Lo: int64(index.starts[n]), Hi: int64(index.starts[n+1]) - 1}
}

// isDefinedBefore reports whether the parts before an equation that use other variables always have
// a value. Those that use none are tried as the index is made.
func (ev *Evaluator) isDefinedBefore(e *syntax.Expr, set view, eq *equation) bool {
	element, _ := set.at(ev.newVariable(e, set))
	defer func() { ev.nextSlot-- }()
	ev.bind(e.Val, element)
	return !slices.ContainsFunc(eq.before, func(part *syntax.Expr) bool {
		if !varies(part, []int64{e.Val}) {
			return false
		}
		bounds := expr.Bound(ev.lowerIfNeeded(part).parts[0], ev.vars())
		return bounds.Partial || bounds.Wide
	})
}

// newIndex returns nil if a key, or a part of the filter before it, is undefined for some row.
func (ev *Evaluator) newIndex(e *syntax.Expr, set view, eq *equation) *rowIndex {
	m := ev.Meter
	var keys []*snapshot // for each key, its values for the rows
	var rows *array.Array
	for _, key := range eq.keys {
		values, positions := ev.keyValues(e, set, eq, key)
		if values == nil {
			return nil
		}
		keys = append(keys, &snapshot{list: values})
		rows = positions // the same for every key
	}
	index := &rowIndex{groups: newNumbering(m, keys...)}

	// eachEntry yields each row with each of its groups, once though two of its keys be equal.
	eachEntry := func(yield func(row int, group int64)) {
		for row := range rows.Len() {
			m.Tick(len(keys))
			for i, values := range keys {
				key := values.nth(row)
				if !slices.ContainsFunc(keys[:i], func(earlier *snapshot) bool { return earlier.nth(row) == key }) {
					group, _ := index.groups.add(key)
					yield(row, group)
				}
			}
		}
	}
	// This is a counting sort, which keeps the rows of a group in order.
	next := limit.Make[int32](m, int64(len(keys)*rows.Len())+1)
	defer limit.Free(m, next)
	eachEntry(func(_ int, group int64) { next[group+1]++ })
	for group := range index.groups.count {
		next[group+1] += next[group]
	}
	index.starts = limit.Make[int32](m, index.groups.count+1)
	copy(index.starts, next)

	entries := int64(index.starts[index.groups.count])
	all := arith.Range{Lo: set.lo.Val, Hi: set.hi.Val}
	order := limit.Make[int64](m, entries+all.Size())
	defer limit.Free(m, order)
	eachEntry(func(row int, group int64) {
		order[next[group]] = rows.Nth(row)
		next[group]++
	})
	for i := range all.Size() {
		order[entries+i] = all.Lo + i
	}
	index.order = array.Of(m, 0, order)
	return index
}

// keyValues returns a key's value for each row that the filter can come to it with, and the
// positions of those rows. It returns nil if that cannot be evaluated for some row.
func (ev *Evaluator) keyValues(e *syntax.Expr, set view, eq *equation, key *syntax.Expr) (*List, *array.Array) {
	keyed := set
	keyed.at = func(k *expr.Expr) (operand, *expr.Expr) {
		element, _ := set.at(k)
		ev.bind(e.Val, element)
		keep := expr.Literal(1)
		for _, part := range eq.before {
			if !varies(part, []int64{e.Val}) {
				keep = expr.Binary(expr.And, keep, ev.lowerIfNeeded(part).parts[0])
			}
		}
		return ev.lowerIfNeeded(key), keep
	}
	w := ev.walk(e, keyed)
	env := ev.Env()
	values := newList(key.Type.Width())
	if w.fill(env, values) != expr.OK {
		return nil, nil
	}
	numbered := keyed
	numbered.at = func(k *expr.Expr) (operand, *expr.Expr) {
		_, keep := keyed.at(k)
		return scalar(k), keep
	}
	positions := newList(1)
	ev.walk(e, numbered).fill(env, positions)
	return values, positions.Columns[0]
}
