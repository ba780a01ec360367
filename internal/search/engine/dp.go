// The one-pass table applies when no move goes left, or none goes right. Every
// move into a cell then comes from a cell that the pass has already left, so a
// cell's cost is final on arrival, whatever the costs are. It takes time linear
// in the cells passed and the moves tried.

package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

var dp = Engine{
	Name:     "dp",
	Textbook: &Method{i18n.T("dynamic programming", "동적 계획법"), Table},
	Why: i18n.T(
		"Every move goes the same way, so in one pass along the line each cell's cost is final by the time "+
			"the pass gets there.",
		"모든 이동이 한 방향이므로, 칸을 순서대로 한 번 훑으면 각 칸의 차례가 왔을 때 그 칸의 비용은 이미 확정되어 있습니다."),
	takes:   wantsRoute | wantsWays | wantsEveryCell | wantsRegions | wantsOnlyRegions | anyEnds | hasCostLimit | hasGrid,
	prepare: prepareDP,
	pays:    fewNodes,
	explain: func(q *problem.Query, _ features) *i18n.Text { return tableTooLarge(q) },
}

func prepareDP(q *problem.Query) (runner, *i18n.Text) {
	if whyNot := tableTooLarge(q); whyNot != nil {
		return nil, whyNot
	}
	step, whyNot := direction(q)
	if whyNot != nil {
		return nil, whyNot
	}
	return func(trace *Trace) Result { return runDP(newSearch(q, trace, !isOneOfMany(q)), step) }, nil
}

// tableTooLarge returns why there can be no table with a place for every cell, or nil.
func tableTooLarge(q *problem.Query) *i18n.Text {
	const maxTable = 1 << 30 // more cells than memory holds, and few enough to check the direction of each
	if q.Cells.Size() <= maxTable {
		return nil
	}
	return reason("its table has a place for every cell, and there are more than %s",
		"표에 칸마다 자리가 필요한데, 칸이 %s개를 넘습니다", term.Grouped(maxTable))
}

// direction returns 1 if no move goes left, and -1 if none goes right. It may look at every cell.
func direction(q *problem.Query) (step int64, whyNot *i18n.Text) {
	var leftward, rightward *problem.Move
	for _, m := range q.Moves {
		left, right := q.Directions(m)
		switch {
		case left && right:
			return 0, reason("it needs moves that all go one way, and %s may go either way",
				"모든 이동이 한 방향이어야 하는데, %s은(는) 양쪽으로 갈 수 있습니다", describeMove(q, m))
		case left:
			leftward = m
		case right:
			rightward = m
		}
		if leftward != nil && rightward != nil {
			return 0, reason("it needs moves that all go one way, and %s goes left while %s goes right",
				"모든 이동이 한 방향이어야 하는데, %s은(는) 왼쪽으로, %s은(는) 오른쪽으로 갑니다",
				describeMove(q, leftward), describeMove(q, rightward))
		}
	}
	if leftward != nil {
		return -1, nil
	}
	return 1, nil
}

func runDP(s *search, step int64) Result {
	// The first goal on the line need not be the cheapest.
	s.exhaustive = s.exhaustive || !s.q.Goal.Single

	filled := arith.Range{Lo: s.q.Cells.Hi, Hi: s.q.Cells.Lo} // grows to hold every cell with a cost
	for start := range s.starts {
		filled = filled.Including(start.Node)
	}
	// The pass goes from one end of filled to the other, which recedes as it goes.
	x, end := filled.Lo, &filled.Hi
	if step < 0 {
		x, end = filled.Hi, &filled.Lo
	}
	for !filled.Empty() {
		s.q.Meter.Tick(1)
		at := problem.Arrival{Cost: s.cost(x), Node: x}
		if at.Cost != problem.Unreached {
			if !s.settle(at) {
				break
			}
			for _, next := range s.expand(s.q.Moves) {
				filled = filled.Including(next.Node)
			}
			if s.trace.recording() {
				s.snapshotAhead(x, *end, step)
			}
		}
		if x == *end {
			break
		}
		x += step
	}
	return s.result()
}
