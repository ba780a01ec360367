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

package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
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
	prepare: prepareSkip,
	pays: func(p *problem.Query) bool {
		return slices.ContainsFunc(p.Moves, func(m *problem.Move) bool {
			if m.Loop == nil || m.Loop.Join != nil && m.Loop.Join.ByCell {
				return false
			}
			length := expr.Simplify(expr.Binary(expr.Sub, m.Loop.Hi.Expr, m.Loop.Lo.Expr))
			return expr.Bound(length, m.Vars).Hi >= shortRange
		})
	},
}

func prepareSkip(p *problem.Query) (runner, *i18n.Text) {
	var ranged []*rangeMove
	var others []*problem.Move
	for _, m := range p.Moves {
		if f := newRangeMove(p, m); f != nil {
			ranged = append(ranged, f)
		} else {
			others = append(others, m)
		}
	}
	if ranged == nil {
		return nil, reason("it needs a `for` move that is a progression or whose destination has no `x`, "+
			"with a condition and cost that take the source and the destination separately",
			"등차수열이거나 도착 칸에 `x`가 없는 `for` 이동이 필요하고, 그 조건과 비용이 출발 칸과 도착 칸으로 나뉘어야 합니다")
	}
	return func(*Trace) Result { return runSkip(newSearch(p, nil, fewNodes(p)), ranged, others) }, nil
}

func runSkip(s *search, ranged []*rangeMove, others []*problem.Move) Result {
	var waiting heap
	for start := range s.starts {
		waiting.push(s.p.Meter, start)
	}
	for f := due(ranged, waiting); f != nil || len(waiting) > 0; f = due(ranged, waiting) {
		s.improved = s.improved[:0]
		if f != nil {
			f.deliver(s)
		} else if at := waiting.pop(); !s.stale(at) {
			if !s.settle(at) {
				break
			}
			s.expand(others)
			for _, f := range ranged {
				f.offer(s)
			}
		}
		for _, next := range s.improved {
			waiting.push(s.p.Meter, next)
		}
	}
	return s.result()
}

// due returns the rangeMove whose cheapest offer comes before every waiting cell, if
// any. At equal cost, an offer that has paid in full comes before the cells,
// whose ways it adds to, and one that has not comes after them, so that all the
// offers of that cost are in.
func due(ranged []*rangeMove, waiting heap) (first *rangeMove) {
	next := Arrival{Cost: problem.Unreached}
	if len(waiting) > 0 {
		next.Cost = waiting[0].Cost
	}
	for _, f := range ranged {
		if len(f.offers) == 0 {
			continue
		}
		turn := Arrival{Cost: f.offers[0].Cost, Node: -1}
		if f.slotCost != nil {
			turn.Node = 1
		}
		if before(turn, next) {
			next, first = turn, f
		}
	}
	return first
}

// offer takes the rangeMove's move from the cell just settled.
func (f *rangeMove) offer(s *search) {
	p, x := s.p, s.at.Node
	span := p.Span(f.move, x)
	if span.Ks.Empty() || !p.Holds(f.sourceConds, x, 0, 0) {
		return
	}
	// A bad cost is an error only if the move exists, which Edges finds out.
	price, ok := p.Eval(&f.sourceCost, x, 0, 0)
	if !ok || price < 0 || price == 0 && p.Wants.Ways && f.slotCost == nil ||
		span.Ks.Size() <= fewSlots || f.byCell && span.Line.Mul == 0 {
		p.Edges(f.move, s.at, s.relaxFn)
		return
	}
	f.offers.push(p.Meter, Arrival{Cost: s.at.Cost.Plus(problem.Cost(price)), Node: x})
	if p.Wants.Ways {
		p.Meter.Hold(1, hashedSize)
		f.weights[x] = s.weight.share()
	}
}

// deliver takes the cheapest offer.
func (f *rangeMove) deliver(s *search) {
	if s.p.Wants.Ways {
		f.deliverWays(s)
		return
	}
	s.at = f.offers.pop()
	if s.at.Cost <= s.p.Limit {
		f.cover(s, f.slotRange(s.p, s.at.Node))
	}
}

// cover relaxes the slots of a slotRange that no earlier offer covered.
func (f *rangeMove) cover(s *search, st slotRange) {
	p, x := s.p, s.at.Node
	f.covered.claim(p.Meter, st, func(slot int64) {
		k, y, ok := f.landing(p, st.slotList, slot)
		if !ok || !p.Holds(f.slotConds, x, k, y) {
			return
		}
		var price problem.Cost
		if f.slotCost != nil {
			price, ok = p.CostOf(f.move, f.slotCost, x, k, y)
		}
		if ok {
			s.relax(f.move.Rule, y, price)
		}
	})
}
