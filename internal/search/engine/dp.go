// The one-pass table applies when no move goes left, or none goes right. Every
// move into a cell then comes from a cell that the pass has already left, so a
// cell's cost is final on arrival, whatever the costs are. It takes time linear
// in the cells passed and the moves tried.

package engine

import (
	"fmt"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// maxTable is more cells than memory holds, and few enough to check each.
const maxTable = 1 << 30

var dp = Engine{
	Name:     "dp",
	Textbook: true,
	Why: i18n.Text{
		En: "Every move goes the same way, so in one pass along the line each cell's cost is final by the time the pass gets there.",
		Ko: "모든 이동이 한 방향이므로, 칸을 순서대로 한 번 훑으면 각 칸의 차례가 왔을 때 그 칸의 비용은 이미 확정되어 있습니다.",
	},
	prepare: prepareDP,
	pays:    fewCells,
}

func prepareDP(p *problem.Problem) (runner, string) {
	if p.Cells.Size() > maxTable {
		return nil, fmt.Sprintf("its table has a place for every cell, and there are more than %s", term.Grouped(maxTable))
	}
	var leftward, rightward *problem.Move
	for _, m := range p.Moves {
		left, right := p.Directions(m)
		switch {
		case left && right:
			return nil, "it needs moves that all go one way, and " + the(p, m) + " may go either way"
		case left:
			leftward = m
		case right:
			rightward = m
		}
		if leftward != nil && rightward != nil {
			return nil, "it needs moves that all go one way, and " + the(p, leftward) + " goes left while " + the(p, rightward) + " goes right"
		}
	}
	step := int64(1)
	if leftward != nil {
		step = -1
	}
	return func(trace *Trace) Result { return runDP(newSearch(p, trace, true), step) }, ""
}

func runDP(s *search, step int64) Result {
	// The first goal on the line need not be the cheapest.
	s.exhaustive = s.exhaustive || !s.p.Goal.Single
	filled := arith.Range{Lo: s.p.Cells.Hi, Hi: s.p.Cells.Lo} // grows to hold every cell with a cost

	for start := range s.starts {
		filled = filled.Including(start.Cell)
	}
	x, end := filled.Lo, &filled.Hi
	if step < 0 {
		x, end = filled.Hi, &filled.Lo
	}
	for more := !filled.Empty(); more; more, x = x != *end, x+step {
		s.p.Meter.Tick(1)
		at := Entry{s.cost(x), x}
		if at.Cost == problem.Unreached {
			continue
		}
		if !s.settle(at) {
			break
		}
		for _, next := range s.expand(s.p.Moves) {
			filled = filled.Including(next.Cell)
		}
		if s.trace.recording() {
			s.snapshotAhead(x, *end, step)
		}
	}
	return s.result()
}
