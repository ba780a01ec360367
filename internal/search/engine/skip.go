// The skipping search applies when some `for` move is a range move (see
// skip_range.go): its destinations from any cell are consecutive slots of one
// list, and its condition and cost split into a part for the source and a part
// for the slot.
//
// It is Dijkstra's algorithm, where a settled cell makes one offer for its whole
// range of slots, priced with the source's part of the cost. Offers are taken
// cheapest first, so the first to cover a slot is the best, and later ones skip
// it. Each cell makes one offer and each slot is tried once: O(n log n) time for
// n cells and slots. A step that varies by cell has up to n√n slots.
//
// If all moves cost the same, offers fall due in the order in which they are made. Each is then
// taken at once, and the cells wait in a plain queue.

package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

const (
	// fewSlots is how many destinations are quicker to try than to offer.
	fewSlots = 3
	// shortRange is how many a move must be able to have for offers to beat a
	// plain queue.
	shortRange = 16
)

var skip = Engine{
	Name: "skip",
	Why: i18n.T(
		"A move covers a whole range of destinations, so the cheapest cell to cover a destination settles "+
			"it, and all later cells skip it.",
		"한 번의 이동이 도착 칸의 구간 전체를 덮으므로, 가장 싸게 덮는 칸이 각 도착 칸을 맡고 그 뒤의 칸들은 건너뛸 수 있습니다."),
	takes: wantsRoute | wantsWays | wantsEveryCell | wantsRegions | wantsOnlyRegions | anyEnds | hasCostLimit |
		hasGrid | hasDeadlines | hasInnerLoops | hasVaryingLists,
	prepare:    prepareSkip,
	pays:       skipPays,
	explain:    func(*problem.Query, features) *i18n.Text { return needsRangeMove() },
	takesWhole: func(q *problem.Query, m *problem.Move) bool { return newRangeMove(q, m) != nil },
}

func skipPays(q *problem.Query) bool {
	isLong := func(m *problem.Move) bool { return scansRange(m) && widestLoop(m) >= shortRange }
	return slices.ContainsFunc(q.Moves, isLong)
}

func needsRangeMove() *i18n.Text {
	return reason(
		"it needs a `for` move that is a progression or whose destination has no `x`, "+
			"with a condition and cost that take the source and the destination separately",
		"등차수열이거나 도착 칸에 `x`가 없는 `for` 이동이 필요하고, 그 조건과 비용이 출발 칸과 도착 칸으로 나뉘어야 합니다")
}

func prepareSkip(q *problem.Query) (runner, *i18n.Text) {
	var ranged []*rangeMove
	var others []*problem.Move
	for _, m := range q.Moves {
		if r := newRangeMove(q, m); r != nil {
			ranged = append(ranged, r)
		} else {
			others = append(others, m)
		}
	}
	if ranged == nil {
		return nil, needsRangeMove()
	}
	return func(*Trace) Result {
		for _, r := range ranged {
			r.covered = r.newClaims(q)
		}
		s := newSearch(q, nil, fewNodes(q))
		if unequalPrices(q) == nil && !q.Wants.Ways {
			return runSkipInOrder(s, ranged, others)
		}
		return runSkip(s, ranged, others)
	}, nil
}

// runSkipInOrder is runSkip for equal prices. A cell is then improved only once, so the improved cells are the queue.
func runSkipInOrder(s *search, ranged []*rangeMove, others []*problem.Move) Result {
	const recycleAfter = 256 // places, so that a thin search stays in the cache
	q := s.q
	var queue []problem.Arrival
	if startsDense(q) && !q.IsLaterCase() { // fresh memory is free until it is touched, and growing is not
		queue = limit.Make[problem.Arrival](q.Meter, min(q.Nodes.Size(), cheapNodes))[:0]
	}
	for start := range s.starts {
		queue = limit.Append(q.Meter, queue, start)
	}
	endsAtGoal := !s.exhaustive && q.Goal.Single
	for head := 0; head < len(queue) && s.settle(queue[head]); {
		if head++; head > recycleAfter && head > len(queue)/2 {
			queue = queue[:copy(queue, queue[head:])]
			head = 0
		}
		s.improved = queue
		s.expand(others)
		for _, r := range ranged {
			r.takeAtOnce(s)
		}
		queue = s.improved
		if endsAtGoal && s.cost(q.Goal.Cell) != problem.Unreached { // a first cost is final
			s.settle(problem.Arrival{Cost: s.cost(q.Goal.Cell), Node: q.Goal.Cell})
			break
		}
	}
	return s.result()
}

// takeAtOnce takes a move with a fixed price from the cell just settled.
func (r *rangeMove) takeAtOnce(s *search) {
	q := s.q
	from := s.at
	var offered slotRange
	if r.move.Loop.Window != nil && r.byCell && r.match == nil {
		offered = slotRange{slotList{step: 1}, q.WindowFrom(r.move, from.Node)}
	} else {
		span := q.Span(r.move, from.Node)
		if span.Ks.Empty() {
			return
		}
		if r.byCell && span.Line.Mul == 0 { // it has one destination, and so no list of slots
			q.Edges(r.move, from, s.relaxFn)
			return
		}
		offered = r.slotsIn(q, from.Node, span)
	}
	if r.sourceConds == nil || q.Holds(r.sourceConds, from.Node, 0, 0) {
		s.at.Cost = from.Cost.Plus(r.move.Price)
		r.cover(s, offered)
		s.at = from
	}
}

func runSkip(s *search, ranged []*rangeMove, others []*problem.Move) Result {
	var waiting heap
	for start := range s.starts {
		waiting.push(s.q.Meter, start)
	}
	for {
		s.improved = s.improved[:0]
		switch due := dueOffer(ranged, waiting); {
		case due != nil:
			due.deliver(s)
		case len(waiting) == 0:
			return s.result()
		case s.stale(waiting[0]):
			waiting.pop()
		default:
			if !s.settle(waiting.pop()) {
				return s.result()
			}
			s.expand(others)
			for _, r := range ranged {
				r.offer(s)
			}
		}
		for _, next := range s.improved {
			waiting.push(s.q.Meter, next)
		}
	}
}

// dueOffer returns the move whose cheapest offer comes before every waiting cell, or nil.
func dueOffer(ranged []*rangeMove, waiting heap) (due *rangeMove) {
	// The order at equal cost.
	const (
		paidOffer   = iota // it adds to the ways of the cells of that cost
		waitingCell        // it may make more offers of that cost
		unpaidOffer        // its slots have yet to add their part, so it can wait until all such offers are in
	)
	cost := problem.Unreached
	if len(waiting) > 0 {
		cost = waiting[0].Cost
	}
	rank := waitingCell
	for _, r := range ranged {
		if len(r.offers) == 0 {
			continue
		}
		ownRank := paidOffer
		if r.slotCost != nil {
			ownRank = unpaidOffer
		}
		if own := r.offers[0].Cost; own < cost || own == cost && ownRank < rank {
			due = r
			cost = own
			rank = ownRank
		}
	}
	return due
}

// offer takes the move from the cell just settled.
func (r *rangeMove) offer(s *search) {
	q := s.q
	x := s.at.Node
	span := q.Span(r.move, x)
	if span.Ks.Empty() || !q.Holds(r.sourceConds, x, 0, 0) {
		return
	}
	price, ok := q.Eval(&r.sourceCost, x, 0, 0)
	// A bad cost is an error only if the move exists, which Edges finds out.
	mayBeBad := !ok || price < 0 || price == 0 && q.Wants.Ways && r.slotCost == nil
	hasFewSlots := span.Ks.Size() <= fewSlots || r.byCell && span.Line.Mul == 0
	if mayBeBad || hasFewSlots {
		q.Edges(r.move, s.at, s.relaxFn)
		return
	}
	r.offers.push(q.Meter, problem.Arrival{Cost: s.at.Cost.Plus(problem.Cost(price)), Node: x})
	if q.Wants.Ways {
		q.Meter.Hold(1, hashedSize)
		r.ways[x] = s.atWays.share()
	}
}

// deliver takes the cheapest offer.
func (r *rangeMove) deliver(s *search) {
	if s.q.Wants.Ways {
		r.deliverWays(s)
		return
	}
	s.at = r.offers.pop()
	if s.at.Cost <= s.q.Limit {
		r.cover(s, r.slotsFrom(s.q, s.at.Node))
	}
}

// cover relaxes the slots of a range that no earlier offer covered.
func (r *rangeMove) cover(s *search, offered slotRange) {
	q := s.q
	x := s.at.Node
	r.covered.claim(q.Meter, offered, func(slot int64) {
		k, y, ok := r.landing(q, offered.slotList, slot)
		if !ok || !q.Holds(r.slotConds, x, k, y) {
			return
		}
		var price problem.Cost
		if r.slotCost != nil {
			price, ok = q.CostOf(r.move, r.slotCost, x, k, y)
		}
		if ok {
			s.relax(r.move.Rule, y, price)
		}
	})
}
