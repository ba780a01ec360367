package bind

import (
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
	if literals == nil {
		return nil, err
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
