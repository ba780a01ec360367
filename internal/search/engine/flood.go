// The flood fill applies when a puzzle asks only for its regions. It takes the
// starts in order, and from each that is new marks all that can be reached. Costs
// play no part, and each cell is taken once: time linear in the cells reached and
// the moves tried.

package engine

import (
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/problem"
)

var flood = Engine{
	Name:     "flood",
	Textbook: &Method{i18n.T("flood fill", "플러드 필"), Queue},
	Why: i18n.T(
		"A search from one start marks its whole region, so each start that is still unmarked opens a new one.",
		"한 칸에서 시작한 탐색이 그 영역 전체에 표시를 남기므로, 아직 표시가 없는 출발 칸마다 새 영역이 하나씩 생깁니다."),
	takes: wantsRegions | wantsOnlyRegions | hasManyStarts | hasNoGoal | hasCostLimit |
		hasGrid | richMoves | hasGoMoves,
	prepare: prepareFlood,
	explain: func(*problem.Query, features) *i18n.Text { return needsOnlyRegions() },
}

func needsOnlyRegions() *i18n.Text {
	return reason("it finds `regions` and `sizes` alone", "`regions`와 `sizes`만 구할 수 있습니다")
}

func prepareFlood(q *problem.Query) (runner, *i18n.Text) {
	if !onlyRegions(q) {
		return nil, needsOnlyRegions()
	}
	return func(trace *Trace) Result {
		_, sizes := fillRegions(q, trace)
		return Result{Cost: problem.Unreached, Sizes: sizes}
	}, nil
}

// Regions returns the number of each cell's region, from 1, and -1 for a cell in none.
// Like the methods of its query, it stops by limit.Abort.
func Regions(q *problem.Query) func(cell int64) int64 {
	marks, _ := fillRegions(q, nil)
	return func(cell int64) int64 { return int64(marks.cost(cell)) }
}

// fillRegions uses a table of costs for its marks. A cell's mark is the number of
// its region, which is what a Trace then shows as its cost.
func fillRegions(q *problem.Query, trace *Trace) (marks *table, sizes *array.Array) {
	const noRule = -1 // leads to a start
	s := &search{table: newTable(q.Ask(problem.Wants{}, q.Meter), fewNodes(q)), trace: trace}
	queue := ring{meter: q.Meter}
	mark := func(rule int, cell int64, _ problem.Cost) {
		slot := s.slot(cell)
		was := s.costAt(slot)
		if trace != nil && rule != noRule {
			trace.try(Try{Rule: rule, To: cell, Cost: s.at.Cost, Was: was}, problem.Over)
		}
		if was == problem.Unreached {
			s.setCost(slot, s.at.Cost)
			queue.pushBack(problem.Arrival{Cost: s.at.Cost, Node: cell})
		}
	}

	sizes = array.New(0)
	for start := range q.Starts {
		s.at.Cost = problem.Cost(sizes.Len() + 1)
		mark(noRule, start, 0)
		size := int64(0)
		for ; queue.size > 0; size++ {
			s.at = queue.popFront()
			if trace != nil {
				trace.settle(s.at, false, nil)
			}
			for _, m := range q.Moves {
				q.Edges(m, s.at, mark)
			}
			if trace.recording() {
				trace.current().Opens = size == 0
				s.snapshot(queue.all)
			}
		}
		if size > 0 {
			sizes.Add(q.Meter, size)
		}
	}
	return &s.table, sizes
}
