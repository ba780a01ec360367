package bind

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Named loads one case from Go values: integers, strings, and slices of those.
func (l *Loader) Named(values map[string]any) (*lower.Scope, error) {
	literals := map[string]*input.Literal{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		slot := slices.IndexFunc(l.Puzzle.Steps, func(s syntax.Step) bool { return s.IsRead() && s.Name == name })
		if slot < 0 {
			return nil, fault.New(fault.Input, "the puzzle reads no value called %s; it reads %s",
				"퍼즐은 %s(이)라는 값을 읽지 않습니다. 읽는 값은 %s입니다", term.Quote(name), strings.Join(l.Puzzle.ReadNames(), ", "))
		}
		c := converter{Literal: input.NewLiteral(), meter: l.Meter, step: &l.Puzzle.Steps[slot], whole: values[name]}
		if why := c.add(reflect.ValueOf(values[name]), 0, 1); why != nil {
			return nil, input.Error(fault.Place{}, *why)
		}
		literals[name] = c.Literal
	}
	return l.One(named{literals, l.Meter}, 1)
}

// A converter makes a literal of one Go value.
type converter struct {
	*input.Literal
	meter *limit.Meter
	step  *syntax.Step
	whole any // the value as it was given, for messages
}

// add takes one element, which is the given row of a list inside depth others.
func (c converter) add(v reflect.Value, depth int, row int64) *i18n.Text {
	const maxDepth = 5 // more indexes than any array has
	c.meter.Tick(1)
	before := c.Values.Len()
	switch {
	case v.CanInt():
		c.Values.Add(c.meter, v.Int())
		return nil
	case v.CanUint() && v.Uint() <= math.MaxInt64:
		c.Values.Add(c.meter, int64(v.Uint()))
		return nil
	case v.Kind() == reflect.String && c.step.Type.Base == syntax.Character:
		appendAll(c, []rune(v.String()))
		return c.EndList(c.step.Name, depth, row, int64(c.Values.Len()-before))
	case v.Kind() != reflect.Slice && v.Kind() != reflect.Array || depth == maxDepth:
		return c.unsupported()
	}
	switch slice := v.Interface().(type) { // the common ones need no reflection on each element
	case []int:
		appendAll(c, slice)
	case []int64:
		appendAll(c, slice)
	default:
		for i := range v.Len() {
			if why := c.add(v.Index(i), depth+1, int64(i+1)); why != nil {
				return why
			}
		}
	}
	return c.EndList(c.step.Name, depth, row, int64(v.Len()))
}

func appendAll[T array.Element](c converter, values []T) {
	array.Append(c.meter, c.Values, values, array.Extent(values), len(values))
}

func (c converter) unsupported() *i18n.Text {
	want := i18n.T("an integer", "정수")
	switch t := c.step.Type; {
	case t.Base == syntax.Character:
		want = i18n.T("a string, or a slice of strings", "문자열이나 문자열의 슬라이스")
	case t.IsList || t.Axes > 0:
		want = i18n.T("a slice of integers, or of such slices", "정수의 슬라이스나 그것의 슬라이스")
	}
	return new(i18n.T("%s must be %s, not %T", "%s은(는) %s여야 하는데 %T입니다", c.step.Name, want, c.whole))
}
