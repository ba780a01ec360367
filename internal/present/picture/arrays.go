package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A cellArray is an array of the case that has a value for each cell.
type cellArray struct {
	slot int
	step *syntax.Step // that makes it
	at   func(cell int64) int64
}

func (a cellArray) text(cell int64) string { return FormatValue(a.step, a.at(cell)) }

// FormatValue writes one of a step's values as the input does.
func FormatValue(step *syntax.Step, v int64) string {
	if step.Type.Base == syntax.Character {
		return term.Safe(string(rune(v)))
	}
	return itoa(v)
}

// Nth returns the coordinates of one element of a list. An integer has one.
func Nth(list *lower.List, i int) (coordinates []int64) {
	for _, column := range list.Columns {
		coordinates = append(coordinates, column.Nth(i))
	}
	return coordinates
}

// cellArrays returns the first few arrays that are about the cells.
func cellArrays(c answer.Case) (arrays []cellArray) {
	const most = 3
	for slot := range c.Scope.Values {
		if at := byCell(c, slot); at != nil && len(arrays) < most {
			arrays = append(arrays, cellArray{slot, &c.Scope.Puzzle.Steps[slot], at})
		}
	}
	return arrays
}

// byCell returns the value at each cell of the array in a slot, or nil if it is not about the cells.
func byCell(c answer.Case, slot int) func(cell int64) int64 {
	p := c.Problem
	list := c.Scope.Values[slot].List
	if list == nil || len(list.Columns) != 1 || len(list.Shape) != len(p.Axes) {
		return nil
	}
	values := list.Columns[0]
	// A column of rows, such as the weights of edges, may cover the cells by chance.
	isColumn := c.Scope.Puzzle.Steps[slot].Rows != nil
	isIndexed := isIndexedByCell(c.Scope.Puzzle, slot)
	switch {
	case list.Shape.Covers(p.Axes) && (isIndexed || !isColumn):
		return func(cell int64) int64 { return values.Nth(int(list.Shape.Number(p.Point(cell)))) }
	case len(p.Axes) == 1 && list.Shape.Size() == p.Cells.Size() && isIndexed:
		// As a[x-1] does, when cells count from 1 and the array from 0.
		return func(cell int64) int64 { return values.Nth(int(cell - p.Cells.Lo)) }
	}
	return nil
}

func allMoves(puzzle *syntax.Puzzle) (moves []syntax.Move) {
	for _, search := range puzzle.Searches() {
		moves = append(moves, search.Moves...)
	}
	return moves
}

// Draws reports whether a view shows the list in a slot, as values on its cells or as its edges.
func Draws(names Names, slot int) bool {
	puzzle := names.Case.Scope.Puzzle
	if !names.IsGraph {
		return slices.ContainsFunc(cellArrays(names.Case), func(a cellArray) bool { return a.slot == slot })
	}
	isRead := func(m syntax.Move) bool { return slices.Contains(puzzle.ReadsIn(m.Dest, m.If, m.Cost), slot) }
	return puzzle.Steps[slot].Type.Base != syntax.Character && slices.ContainsFunc(Rules(names.Case).Moves, isRead)
}

// isIndexedByCell reports whether some move looks an array up by x or y.
func isIndexedByCell(puzzle *syntax.Puzzle, slot int) bool {
	for _, m := range allMoves(puzzle) {
		for _, e := range m.Exprs() {
			for n := range e.Walk {
				isElement := n.Kind == syntax.Element && n.Args[0].Mentions(syntax.Input, int64(slot))
				if isElement && n.Args[1].Uses(syntax.Here, syntax.There) {
					return true
				}
			}
		}
	}
	return false
}
