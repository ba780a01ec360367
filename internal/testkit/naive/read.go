package naive

import (
	"math/big"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// read gives a value to each of the puzzle's steps in turn.
func (in *interpreter) read() (err error) {
	for i, step := range in.puzzle.Steps {
		slot := int64(i)
		switch step.Kind {
		case syntax.ReadValue:
			in.inputs[slot] = in.next(step.Type)
		case syntax.Let:
			in.inputs[slot], err = in.defined(step.Expr, nil)
		case syntax.ReadArray:
			err = in.readRows(i, 1)
		case syntax.ReadColumn:
			if i == step.Rows.First {
				err = in.readRows(i, step.Rows.Columns)
			}
		}
		if err != nil {
			return err
		}
		in.broken = in.broken || !in.keeps(step)
	}
	return nil
}

// readRows reads the arrays in some consecutive slots, whose values alternate in the input.
func (in *interpreter) readRows(first, columns int) error {
	shape, err := in.ranges(in.puzzle.Steps[first].Indexes)
	if err != nil {
		return err
	}
	for slot := first; slot < first+columns; slot++ {
		in.inputs[int64(slot)] = &value{shape: shape}
	}
	for range points(shape) {
		for slot := first; slot < first+columns; slot++ {
			column := in.inputs[int64(slot)]
			column.list = append(column.list, in.next(in.puzzle.Steps[slot].Type))
		}
	}
	return nil
}

// next reads one character, integer or point.
func (in *interpreter) next(t syntax.Type) *value {
	if t.Base == syntax.Character {
		c, size := utf8.DecodeRuneInString(in.words[0])
		in.words[0] = in.words[0][size:]
		if in.words[0] == "" {
			in.words = in.words[1:]
		}
		return small(int64(c))
	}
	v := &value{}
	for _, word := range in.words[:t.Width()] {
		number, _ := new(big.Int).SetString(word, 10)
		v.tuple = append(v.tuple, number)
	}
	in.words = in.words[t.Width():]
	return v
}
