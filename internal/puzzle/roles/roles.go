// Package roles tells what part an input plays in a puzzle: which rows are edges, which array is a
// matrix of them, and which values of a map are floor and which are wall. It goes by how the moves
// of any search use the input, and in a puzzle with no rules by the shape of the reads.
// Tests, hints and pictures go by these, and no answer does.
package roles

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// NamesCells reports whether the bounds of what a step reads are just the cells. In a puzzle
// that has no cells, the nodes of its list of edges stand for them.
func NamesCells(p *syntax.Puzzle, slot int) bool {
	bounds := p.Steps[slot].Bounds
	return len(bounds) > 0 && slices.EqualFunc(bounds, Nodes(p), sameRange)
}

// Nodes returns the range of each axis of the cells, or else that of the nodes, or nil.
func Nodes(p *syntax.Puzzle) (ranges []syntax.Range) {
	for _, axis := range p.Cells {
		ranges = append(ranges, axis.Range)
	}
	if ranges != nil {
		return ranges
	}
	if edges := guessEdges(p); edges != nil {
		return p.Steps[edges.From].Bounds
	}
	return nil
}

// IsMatrix reports whether an array has a value for each pair of the cells of a line.
func IsMatrix(p *syntax.Puzzle, slot int) bool {
	if len(p.Cells) != 1 || p.Steps[slot].Kind != syntax.ReadArray {
		return false
	}
	return slices.EqualFunc(p.Steps[slot].Indexes, []syntax.Range{p.Cells[0].Range, p.Cells[0].Range}, sameRange)
}

// IsPointers reports whether each value of an array is one of its own indexes.
func IsPointers(p *syntax.Puzzle, slot int) bool {
	step := p.Steps[slot]
	isAlone := step.Rows == nil || step.Rows.Columns == 1
	return len(step.Indexes) == 1 && isAlone && slices.EqualFunc(step.Indexes, step.Bounds, sameRange)
}

func sameRange(a, b syntax.Range) bool { return a.Lo.Equal(b.Lo) && a.Hi.Equal(b.Hi) }

// movesOf returns the moves of all the searches.
func movesOf(p *syntax.Puzzle) (moves []syntax.Move) {
	for _, search := range p.Searches() {
		moves = append(moves, search.Moves...)
	}
	return moves
}
