// The 0-1 search applies when every move costs 0 or one other amount. A free
// move puts its cell at the front of a deque and any other at the back, so the
// deque holds at most two costs, in order. A cell enters at most twice, and the
// time is linear in the cells reached and the moves tried.

package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/problem"
)

var deque = Engine{
	Name:     "deque",
	Textbook: &Method{i18n.T("0-1 breadth-first search", "0-1 너비 우선 탐색"), Deque},
	Why: i18n.T(
		"A move is free or has one fixed cost, so a deque stays in order of cost if free moves go to its "+
			"front and the others to its back.",
		"이동 비용이 0 아니면 한 가지 값뿐이므로, 비용이 0인 이동은 덱의 앞에, 나머지는 뒤에 넣으면 덱이 항상 비용 순서를 유지합니다."),
	takes:   searchTakes,
	prepare: prepareDeque,
}

func prepareDeque(q *problem.Query) (runner, *i18n.Text) {
	var paid problem.Cost // the price of the moves that are not free
	for _, m := range q.Moves {
		price, ok := priceUnlessFree(m)
		if !ok {
			return nil, reason("it needs costs of 0 or one other amount, and the cost of %s is computed",
				"비용이 0 아니면 한 가지 값이어야 하는데, %s의 비용은 계산으로 정해집니다", describeMove(q, m))
		}
		if price != 0 && paid != 0 && price != paid {
			return nil, reason("it needs costs of 0 or one other amount, and %s has a third",
				"비용이 0 아니면 한 가지 값이어야 하는데, %s의 비용은 또 다른 값입니다", describeMove(q, m))
		}
		paid = max(paid, price)
	}
	return func(trace *Trace) Result { return runDeque(newSearch(q, trace, startsDense(q))) }, nil
}

// priceUnlessFree returns what a move costs whenever it does not cost 0, if that is one amount.
func priceUnlessFree(m *problem.Move) (price problem.Cost, ok bool) {
	if m.Fixed {
		return m.Price, true
	}
	return 1, m.Generator == nil && m.Cost.Bounds.Inside(arith.Range{Lo: 0, Hi: 1})
}

func runDeque(s *search) Result {
	waiting := ring{meter: s.q.Meter}
	for start := range s.starts {
		waiting.pushBack(start)
	}
	for waiting.size > 0 {
		at := waiting.popFront()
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
			if next.Cost == at.Cost {
				waiting.pushFront(next)
			} else {
				waiting.pushBack(next)
			}
		}
		if s.trace.recording() {
			s.snapshot(waiting.all)
		}
	}
	return s.result()
}
