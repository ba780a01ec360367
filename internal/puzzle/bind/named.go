package bind

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
)

// Named loads one case from Go values: int, int64, []int or []int64, by name.
func (l *Loader) Named(values map[string]any) (*expr.Scope, error) {
	names := Names(l.Puzzle)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(names, name) {
			return nil, refuse("the puzzle reads no value called %s; it reads %s", term.Quote(name), strings.Join(names, ", "))
		}
	}
	return l.One(&named{values: values, names: names, meter: l.Meter})
}

type named struct {
	values map[string]any
	names  []string
	meter  *limit.Meter
}

func refuse(format string, args ...any) error { return &input.Error{Msg: fmt.Sprintf(format, args...)} }

func (n *named) wrongType(name, want string) error {
	if v, given := n.values[name]; given {
		return refuse("%s must be %s, not %T", name, want, v)
	}
	return refuse("%s is missing", name)
}

func (n *named) Int(f input.Field) (int64, error) {
	var v int64
	switch given := n.values[f.Name].(type) {
	case int:
		v = int64(given)
	case int64:
		v = given
	default:
		return 0, n.wrongType(f.Name, "an int or int64")
	}
	if why := f.Check(f.Name, v); why != "" {
		return 0, refuse("%s", why)
	}
	return v, nil
}

func (n *named) Array(f input.Field, indexes arith.Range) (*array.Array, error) {
	var a *array.Array
	switch given := n.values[f.Name].(type) {
	case []int:
		a = array.Of(n.meter, indexes.Lo, given)
	case []int64:
		a = array.Of(n.meter, indexes.Lo, given)
	default:
		return nil, n.wrongType(f.Name, "a []int or []int64")
	}
	if int64(a.Len()) != indexes.Size() {
		return nil, refuse("%s needs %s and has %s", f.Name, term.Count(indexes.Size(), "value"), term.Grouped(a.Len()))
	}
	for _, extreme := range []int64{a.Values.Lo, a.Values.Hi} {
		if a.Len() == 0 || f.Bounds.Has(extreme) {
			continue
		}
		index := a.First
		for a.At(index) != extreme {
			index++
		}
		if why := f.CheckAt(index, extreme); why != "" {
			return nil, refuse("%s", why)
		}
	}
	return a, nil
}

func (n *named) ListLength(name string) (int64, bool, error) {
	if _, given := n.values[n.names[slices.Index(n.names, name)-1]]; given {
		return 0, false, nil
	}
	switch list := n.values[name].(type) {
	case []int:
		return int64(len(list)), true, nil
	case []int64:
		return int64(len(list)), true, nil
	}
	return 0, false, nil
}
