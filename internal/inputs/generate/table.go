package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lays out the arrays of two indexes that are no maps: a graph's matrix, and rows of words.

// layMatrices gives each matrix of edges the recipe's shape.
func (g *Generator) layMatrices(d draft, r recipe, rng *rand.Rand) {
	if r.pattern == 0 {
		return
	}
	for _, matrix := range d.where(func(f *fieldValues) bool { return roles.IsMatrix(g.puzzle, f.slot) }) {
		n := int(matrix.shape[0].Size())
		if n == 0 {
			continue
		}
		absent, weights := g.matrixValues(matrix)
		m := pick(rng, n, n+n/4, 2*n, n*n/3+1)
		laid := &graph{rng: rng, n: node(n), m: m, weights: weights}
		shapes[(r.pattern-1)%len(shapes)](laid)
		laid.reorder(r.order, false)

		for i := range matrix.values {
			matrix.values[i] = absent
		}
		isSymmetric := g.isSymmetric(matrix.slot)
		scale := drawScale(rng, weights)
		for _, e := range laid.edges {
			if !e.hasWeight {
				e.weight = draw(rng, weights, scale)
			}
			matrix.values[int(e.from)*n+int(e.to)] = e.weight
			if isSymmetric {
				matrix.values[int(e.to)*n+int(e.from)] = e.weight
			}
		}
	}
}

// matrixValues returns the value for no edge, and those for an edge. Where every value is
// a price, the dearest stands for none.
func (g *Generator) matrixValues(matrix *fieldValues) (absent int64, weights arith.Range) {
	bounds := matrix.bounds
	if bounds.Size() == 1 {
		return bounds.Lo, bounds
	}
	for _, search := range g.puzzle.Searches() {
		for _, m := range search.Moves {
			if m.If == nil && m.Cost.Mentions(syntax.Input, int64(matrix.slot)) {
				return bounds.Hi, bounds
			}
		}
	}
	return bounds.Lo, arith.Range{Lo: bounds.Lo + 1, Hi: bounds.Hi}
}

// isSymmetric reports whether the promise on a matrix's elements uses the one across the diagonal.
func (g *Generator) isSymmetric(slot int) bool {
	promise := g.puzzle.Steps[slot].Elements
	if promise == nil {
		return false
	}
	for e := range promise.If.Walk {
		if isElementOf(e, slot) && e.Args[1].Mentions(syntax.Local, promise.Loops[1].ID) {
			return true
		}
	}
	return false
}

// isWords reports whether the rows of an array are words, and not rows of cells.
func (g *Generator) isWords(f *fieldValues) bool {
	isText := f.charset != nil && len(f.shape) == 2 && len(f.values) > 0
	return isText && len(g.puzzle.Cells) == 1 && !roles.IsMatrix(g.puzzle, f.slot)
}

// layWords makes each word differ from an earlier one in one letter, which random words never do.
// Single words of the same length are taken into the chain, the first at its start.
func (g *Generator) layWords(d draft, r recipe, rng *rand.Rand) {
	if r.pattern == 0 {
		return
	}
	for _, table := range d.where(g.isWords) {
		_, width := table.layer()
		singles := d.where(func(f *fieldValues) bool {
			return len(f.shape) == 1 && len(f.values) == width && slices.Equal(f.charset, table.charset)
		})
		words := relatedWords(rng, len(table.values)/width+1, width, table.bounds, r.pattern)
		for row, word := range words[1:] {
			copy(table.values[row*width:], word)
		}
		for i, single := range singles {
			if i == 0 {
				copy(single.values, words[0])
			} else {
				copy(single.values, words[len(words)-1-rng.IntN(2)*rng.IntN(len(words)-1)])
			}
		}
		if r.order == shuffled {
			shuffleRows(rng, table.values, width)
		}
	}
}

// relatedWords returns words that are distinct as far as may be: a chain, a tree, or the
// nearest neighbours of the first.
func relatedWords(rng *rand.Rand, count, width int, letters arith.Range, pattern int) [][]int64 {
	const tries = 20
	words := [][]int64{make([]int64, width)}
	for i := range words[0] {
		words[0][i] = draw(rng, letters, fullScale)
	}
	seen := map[string]bool{fmt.Sprint(words[0]): true}
	for len(words) < count {
		var word []int64
		for try := 0; try < tries && (word == nil || seen[fmt.Sprint(word)]); try++ {
			at := rng.IntN(width)
			switch pattern % 3 {
			case 0:
				word = slices.Clone(words[0])
				word[at] = arith.Mod(word[at]+pick[int64](rng, 1, -1), letters.Size())
			case 1:
				word = slices.Clone(words[len(words)-1])
				word[at] = draw(rng, letters, fullScale)
			}
			if word == nil || pattern%3 == 2 || try >= tries*3/4 {
				word = slices.Clone(pick(rng, words...))
				word[at] = draw(rng, letters, fullScale)
			}
		}
		seen[fmt.Sprint(word)] = true
		words = append(words, word)
	}
	return words
}

func shuffleRows(rng *rand.Rand, values []int64, width int) {
	rng.Shuffle(len(values)/width, func(a, b int) {
		for i := range width {
			values[a*width+i], values[b*width+i] = values[b*width+i], values[a*width+i]
		}
	})
}
