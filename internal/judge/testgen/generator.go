package testgen

import (
	"context"

	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

const (
	// maxValues is the most values in an input, whatever the puzzle allows: about
	// the most that a judge's test has.
	maxValues = 2_000_000
	// maxWork is the most work for one right answer, some seconds. It is counted
	// in moves and not in time, so that the same inputs are left out everywhere.
	maxWork = 200_000_000
)

// A Generator makes the inputs of one puzzle. Apart from Solve, it belongs to
// one goroutine.
type Generator struct {
	ctx    context.Context
	puzzle *syntax.Puzzle
	seed   uint64
	slots  map[string]int
	sizes  map[int]bool // the integers that set an array's length
	tiny   enumerator
}

// New returns a Generator whose sequences end when ctx does.
func New(ctx context.Context, puzzle *syntax.Puzzle, seed uint64) *Generator {
	g := &Generator{ctx: ctx, puzzle: puzzle, seed: seed, slots: map[string]int{bind.CountName: countSlot}, sizes: map[int]bool{}}
	for slot, step := range puzzle.Steps {
		g.slots[step.Name] = slot
		for _, size := range g.readsIn(step.Indexes.Lo, step.Indexes.Hi) {
			g.sizes[size] = true
		}
	}
	g.tiny.waiting = nodes{{}}
	return g
}

// readsIn returns the slots of the input values that expressions depend on.
func (g *Generator) readsIn(exprs ...*syntax.Expr) (reads []int) {
	seen := map[int]bool{}
	for ; len(exprs) > 0; exprs = exprs[1:] {
		for e := range exprs[0].Walk {
			slot := int(e.Val)
			if e.Op != syntax.Input && e.Op != syntax.Index || seen[slot] {
				continue
			}
			if seen[slot] = true; g.puzzle.Steps[slot].IsRead() {
				reads = append(reads, slot)
			} else {
				exprs = append(exprs, g.puzzle.Steps[slot].Expr)
			}
		}
	}
	return reads
}
