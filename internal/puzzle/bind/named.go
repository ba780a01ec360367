package bind

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// named is a Source whose values all came at once, by name.
type named struct {
	values map[string]*input.Literal
	meter  *limit.Meter
}

func missing(f input.Field) error {
	return input.Error(fault.Place{}, i18n.T("%s is missing", "%s이(가) 없습니다", f.Name))
}

// asError keeps a nil *fault.Error from becoming an error that is not nil.
func asError(err *fault.Error) error {
	if err == nil {
		return nil
	}
	return err
}

func (n named) Value(f input.Field) (int64, error) {
	if n.values[f.Name] == nil {
		return 0, missing(f)
	}
	v, err := n.values[f.Name].Value(f)
	return v, asError(err)
}

func (n named) Array(f input.Field, shape arith.Box) (*array.Array, error) {
	if n.values[f.Name] == nil {
		return nil, missing(f)
	}
	values, err := n.values[f.Name].Array(f, shape)
	return values, asError(err)
}

func (n named) Rows(rows *input.Rows) error {
	var literals []*input.Literal
	for _, f := range rows.Fields {
		if n.values[f.Name] == nil {
			return missing(f)
		}
		literals = append(literals, n.values[f.Name])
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
	case f.Axes > 0 && len(list.Lengths) == 2:
		return list.Lengths[:1], nil
	}
	return nil, input.Error(
		fault.Place{},
		i18n.T("%s must be a list that is nested %d deep", "%s은(는) %d겹으로 된 리스트여야 합니다",
			f.Name, indexes),
	)
}

func (named) Until([]int64) (ended, missing bool, err error) { return false, false, nil }

// Call loads a case that is written as the arguments of the puzzle's function. It
// returns nil, having read nothing, if the input is not.
func (l *Loader) Call(reader *input.Reader) (*lower.Scope, error) {
	function := l.Puzzle.Function
	if function == nil || l.Puzzle.Cases != nil {
		return nil, nil
	}
	var args []input.Argument
	for _, arg := range function.Args {
		slot := arg.Slots[0]
		args = append(
			args,
			input.Argument{Field: describe(l.Puzzle, slot, 0), IsList: l.Puzzle.Steps[slot].Type.IsList},
		)
	}
	literals, err := reader.Arguments(args)
	if literals == nil {
		return nil, err
	}
	values := map[string]*input.Literal{}
	for i, arg := range function.Args {
		columns := literals[i : i+1]
		if arg.IsRows {
			var widths []int
			for _, slot := range arg.Slots {
				widths = append(widths, l.Puzzle.Steps[slot].Type.Width())
			}
			var refusal *fault.Error
			columns, refusal = literals[i].Split(l.Meter, args[i].Name, widths)
			if refusal != nil {
				return nil, refusal
			}
		}
		for j, slot := range arg.Slots {
			values[l.Puzzle.Steps[slot].Name] = columns[j]
		}
	}
	return l.One(named{values, l.Meter}, 1)
}
