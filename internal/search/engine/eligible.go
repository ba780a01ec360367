package engine

import (
	"fmt"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// the names a move in a reason.
func the(p *problem.Problem, m *problem.Move) string {
	if m.Generator != nil {
		return "a move given as a function"
	}
	return "the move " + term.Quote(p.Label(m.Rule))
}

// samePrice returns the one cost that all moves have, or why there is none.
func samePrice(p *problem.Problem) (price problem.Cost, whyNot string) {
	first := p.Moves[0]
	for _, m := range p.Moves {
		if !m.Fixed {
			return 0, "it needs equal costs, and the cost of " + the(p, m) + " is computed"
		}
		if m.Price != first.Price {
			return 0, fmt.Sprintf("it needs equal costs, and %s costs %d while %s costs %d", the(p, first), first.Price, the(p, m), m.Price)
		}
	}
	return first.Price, ""
}

// oneRoute returns why p asks for more than a route between two cells, or "".
func oneRoute(p *problem.Problem) (whyNot string) {
	switch {
	case p.Wants.Exhaustive():
		return "it does not visit every cell, which `reached` and `costs` need"
	case !p.Start.Single || p.Goal == nil || !p.Goal.Single:
		return "it needs one start and one goal"
	}
	return ""
}

// fewCells reports whether memory in proportion to the cells is well spent.
func fewCells(p *problem.Problem) bool {
	size := p.Cells.Size()
	return size <= p.LongestArray()+1 || size <= denseCells && p.Meter.Fits(size, slotSize)
}
