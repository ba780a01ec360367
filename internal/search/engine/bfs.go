// Breadth-first search applies when every move has the same cost. Cells then
// leave a plain queue in order of cost, so the first cost that a cell gets is
// final. It takes time linear in the cells reached and the moves tried.

package engine

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/problem"
)

var bfs = Engine{
	Name:     "bfs",
	Textbook: &Method{i18n.T("breadth-first search", "너비 우선 탐색"), Queue},
	Why: i18n.T(
		"Every move costs the same, so a queue hands out cells in order of cost, and the first way found to a "+
			"cell is a cheapest one.",
		"모든 이동의 비용이 같으므로 큐에서 비용이 작은 칸부터 나오고, 어떤 칸에 처음 도착한 경로가 곧 최소 비용 경로입니다."),
	takes:   searchTakes,
	prepare: prepareBFS,
}

func prepareBFS(q *problem.Query) (runner, *i18n.Text) {
	if whyNot := unequalPrices(q); whyNot != nil {
		return nil, whyNot
	}
	return func(trace *Trace) Result { return runBFS(newSearch(q, trace, startsDense(q))) }, nil
}

func runBFS(s *search) Result {
	queue := ring{meter: s.q.Meter}
	for start := range s.starts {
		queue.pushBack(start)
	}
	for queue.size > 0 && s.settle(queue.popFront()) {
		for _, next := range s.expand(s.q.Moves) {
			queue.pushBack(next)
		}
		if s.trace.recording() {
			s.snapshot(queue.all)
		}
	}
	return s.result()
}
