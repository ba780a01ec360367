// Dijkstra's algorithm applies to every problem. No cost is negative, so the
// cheapest cell that is not yet settled can get no cheaper. It takes
// O(e log e) time for e moves tried.

package engine

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/problem"
)

var dijkstra = Engine{
	Name:     "dijkstra",
	Textbook: &Method{i18n.T("Dijkstra's algorithm", "다익스트라 알고리즘"), PriorityQueue},
	Why: i18n.T(
		"No cost is negative, so the cheapest cell still waiting can get no cheaper, and a priority queue can "+
			"settle cells one by one.",
		"비용이 음수인 이동이 없어 대기 중인 칸 가운데 가장 싼 칸은 더 싸질 수 없으므로, 우선순위 큐로 한 칸씩 확정할 수 있습니다."),
	takes:   searchTakes,
	prepare: prepareDijkstra,
}

func prepareDijkstra(q *problem.Query) (runner, *i18n.Text) {
	return func(trace *Trace) Result { return runDijkstra(newSearch(q, trace, startsDense(q))) }, nil
}

func runDijkstra(s *search) Result {
	var waiting heap
	for start := range s.starts {
		waiting.push(s.q.Meter, start)
	}
	for len(waiting) > 0 {
		at := waiting.pop()
		if s.stale(at) {
			if s.trace.recording() {
				s.recordSkip(at)
			}
			continue
		}
		if !s.settle(at) {
			break
		}
		for _, next := range s.expand(s.q.Moves) {
			waiting.push(s.q.Meter, next)
		}
		if s.trace.recording() {
			s.snapshotSorted(waiting)
		}
	}
	return s.result()
}
