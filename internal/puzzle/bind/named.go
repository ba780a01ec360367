package bind

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
)

// named is a Source whose values all came at once, by name.
type named struct {
	values map[string]*input.Literal
	meter  *limit.Meter
}

func (n named) literal(f input.Field) (*input.Literal, error) {
	if l := n.values[f.Name]; l != nil {
		return l, nil
	}
	return nil, input.Error(fault.Place{}, i18n.T("%s is missing", "%s이(가) 없습니다", f.Name))
}

// asError keeps a nil *fault.Error from becoming an error that is not nil.
func asError(err *fault.Error) error {
	if err == nil {
		return nil
	}
	return err
}

func (n named) Value(f input.Field) (int64, error) {
	l, err := n.literal(f)
	if err != nil {
		return 0, err
	}
	v, refusal := l.Value(f)
	return v, asError(refusal)
}

func (n named) Array(f input.Field, shape arith.Box) (*array.Array, error) {
	l, err := n.literal(f)
	if err != nil {
		return nil, err
	}
	values, refusal := l.Array(f, shape)
	return values, asError(refusal)
}

func (n named) Rows(rows *input.Rows) error {
	var literals []*input.Literal
	for _, f := range rows.Fields {
		l, err := n.literal(f)
		if err != nil {
			return err
		}
		literals = append(literals, l)
	}
	return asError(rows.Fill(n.meter, literals))
}

func (n named) ListShape(missing string, f input.Field, indexes int, _ bool) ([]int64, error) {
	list := n.values[f.Name]
	switch {
	case n.values[missing] != nil || list == nil:
		return nil, nil
	case list.Shape(indexes) != nil:
		return list.Shape(indexes), nil
	case f.Axes > 0 && len(list.Lengths) == 2: // a column of points
		return list.Lengths[:1], nil
	}
	msg := i18n.T("%s must be a list that is nested %d deep", "%s은(는) %d겹으로 된 리스트여야 합니다", f.Name, indexes)
	return nil, input.Error(fault.Place{}, msg)
}

func (named) Until([]int64) (ended, missing bool, err error) { return false, false, nil }
