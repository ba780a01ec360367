package bind

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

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
		isList := l.Puzzle.Steps[slot].Type.IsList
		args = append(args, input.Argument{Field: describe(l.Puzzle, slot, 0), IsList: isList})
	}
	literals, err := reader.Arguments(args)
	if err != nil {
		return nil, err
	}
	if literals == nil {
		return l.inFunctionOrder(reader)
	}
	values := map[string]*input.Literal{}
	for i, arg := range function.Args {
		columns, err := l.bySlot(arg, literals[i])
		if err != nil {
			return nil, err
		}
		for j, slot := range arg.Slots {
			values[l.Puzzle.Steps[slot].Name] = columns[j]
		}
	}
	return l.One(named{values, l.Meter}, 1)
}

// bySlot returns a literal for each slot of an argument. A list of rows is split into its columns.
func (l *Loader) bySlot(arg syntax.Argument, literal *input.Literal) ([]*input.Literal, error) {
	if !arg.IsRows {
		return []*input.Literal{literal}, nil
	}
	var widths []int
	for _, slot := range arg.Slots {
		widths = append(widths, l.Puzzle.Steps[slot].Type.Width())
	}
	columns, refusal := literal.Split(l.Meter, l.Puzzle.Steps[arg.Slots[0]].Name, widths)
	return columns, asError(refusal)
}

// inFunctionOrder loads plain integers in the order of the function's arguments, as its site shows them,
// if that accepts them and the order of the read lines does not. Otherwise it returns nil, having read nothing.
func (l *Loader) inFunctionOrder(reader *input.Reader) (*lower.Scope, error) {
	readOrder := l.Puzzle.ReadNames()
	var functionOrder []string
	for _, arg := range l.Puzzle.Function.Args {
		step := l.Puzzle.Steps[arg.Slots[0]]
		if step.Type != (syntax.Type{}) {
			return nil, nil
		}
		functionOrder = append(functionOrder, step.Name)
	}
	if l.Strict || len(functionOrder) != len(readOrder) || slices.Equal(functionOrder, readOrder) {
		return nil, nil
	}
	values, err := reader.Upcoming(len(readOrder))
	if values == nil {
		return nil, err
	}
	// loadAs works on a copy of the loader, so that an order which is refused leaves no note.
	loadAs := func(order []string) (*lower.Scope, *Loader) {
		byName := map[string]any{}
		for i, name := range order {
			byName[name] = values[i]
		}
		trial := *l
		scope, _ := trial.Named(byName) // the read order's error is the one to report, and it comes again
		return scope, &trial
	}
	if scope, _ := loadAs(readOrder); scope != nil {
		return nil, nil
	}
	scope, trial := loadAs(functionOrder)
	if scope == nil {
		return nil, nil
	}
	reader.Skip(len(values))
	*l = *trial
	l.Notes = append(l.Notes, i18n.T("the values do not fit the input's order (%s), and were taken in the function's (%s)",
		"값이 입력 순서(%s)에는 맞지 않아 함수의 인자 순서(%s)로 읽었습니다",
		strings.Join(readOrder, ", "), strings.Join(functionOrder, ", ")))
	return scope, nil
}
