// Package roles tells what part an input plays in a puzzle, from how the moves use
// it: which rows are edges, and which values of a map are floor and which are wall.
// Tests, hints and pictures go by these, and no answer does.
package roles

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Edges are rows with two columns that name cells of a line.
type Edges struct {
	Rows     *syntax.Rows
	From, To int // the slots of those columns, in the order of the input
	Weight   int // the slot of the first other column, or -1
}

// EdgesOf returns the puzzle's first list of edges, or nil.
func EdgesOf(p *syntax.Puzzle) *Edges {
	if p.IsGrid() {
		return nil
	}
	for slot, step := range p.Steps {
		if step.Rows == nil || slot != step.Rows.First {
			continue
		}
		var ends, others []int
		for column := slot; column < slot+step.Rows.Columns; column++ {
			if len(ends) < 2 && NamesCells(p, column) {
				ends = append(ends, column)
			} else {
				others = append(others, column)
			}
		}
		if len(ends) < 2 {
			continue
		}
		edges := &Edges{Rows: step.Rows, From: ends[0], To: ends[1], Weight: -1}
		if len(others) > 0 {
			edges.Weight = others[0]
		}
		return edges
	}
	return nil
}

// NamesCells reports whether the bounds of what a step reads are just the cells.
func NamesCells(p *syntax.Puzzle, slot int) bool {
	return slices.EqualFunc(p.Steps[slot].Bounds, p.Cells, func(r syntax.Range, axis syntax.Axis) bool {
		return r.Lo.Equal(axis.Lo) && r.Hi.Equal(axis.Hi)
	})
}
