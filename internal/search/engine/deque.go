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
	prepare: prepareDeque,
}

func prepareDeque(p *problem.Query) (runner, *i18n.Text) {
	var paid problem.Cost
	for _, m := range p.Moves {
		price := m.Price
		if !m.Fixed {
			if m.Generator != nil || !m.Cost.Bounds.Inside(arith.Range{Lo: 0, Hi: 1}) {
				return nil, reason("it needs costs of 0 or one other amount, and the cost of %s is computed",
					"비용이 0 아니면 한 가지 값이어야 하는데, %s의 비용은 계산으로 정해집니다", describeMove(p, m))
			}
			price = 1
		}
		if price != 0 && paid != 0 && price != paid {
			return nil, reason("it needs costs of 0 or one other amount, and %s has a third",
				"비용이 0 아니면 한 가지 값이어야 하는데, %s의 비용은 또 다른 값입니다", describeMove(p, m))
		}
		paid = max(paid, price)
	}
	return func(trace *Trace) Result { return runDeque(newSearch(p, trace, startsDense(p))) }, nil
}

func runDeque(s *search) Result {
	cells := ring{meter: s.p.Meter}
	for start := range s.starts {
		cells.pushBack(start)
	}
	for cells.size > 0 {
		at := cells.popFront()
		if s.stale(at) {
			continue
		}
		if !s.settle(at) {
			break
		}
		for _, next := range s.expand(s.p.Moves) {
			if next.Cost == at.Cost {
				cells.pushFront(next)
			} else {
				cells.pushBack(next)
			}
		}
		if s.trace.recording() {
			s.snapshot(cells.all)
		}
	}
	return s.result()
}
