// The skipping search applies when some `for` move is a fan (see fan.go): its
// destinations from any cell are a stretch of one list of slots, and its
// condition and cost split into a part for the source and a part for the slot.
//
// It is Dijkstra's algorithm, where a settled cell makes one offer for its whole
// stretch, priced with the source's part of the cost. Offers are taken cheapest
// first, so the first to cover a slot is the best, and later ones skip it. Each
// cell makes one offer and each slot is tried once: O(n log n) time for n cells
// and slots. A step that varies by cell has up to n√n slots.

package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

const (
	// shortStretch is how many destinations are quicker to try than to offer.
	shortStretch = 3
	// shortRange is how many a move must be able to have for offers to beat a
	// plain queue.
	shortRange = 16
)

var skip = Engine{
	Name: "skip",
	Why: i18n.Text{
		En: "A move covers a whole stretch of destinations, so the cheapest cell to cover a destination settles it, and all later cells skip it.",
		Ko: "한 번의 이동이 도착 칸의 구간 전체를 덮으므로, 가장 싸게 덮는 칸이 각 도착 칸을 맡고 그 뒤의 칸들은 건너뛸 수 있습니다.",
	},
	prepare: prepareSkip,
	pays: func(p *problem.Problem) bool {
		return slices.ContainsFunc(p.Moves, func(m *problem.Move) bool {
			if m.Loop == nil {
				return false
			}
			length := expr.Simplify(syntax.Binary(syntax.Sub, m.Loop.Hi.Expr, m.Loop.Lo.Expr))
			return p.Bound(length, m.Vars).Hi >= shortRange
		})
	},
}

func prepareSkip(p *problem.Problem) (runner, string) {
	var fans []*fan
	var others []*problem.Move
	for _, m := range p.Moves {
		if f := newFan(p, m); f != nil {
			fans = append(fans, f)
		} else {
			others = append(others, m)
		}
	}
	if fans == nil {
		return nil, "it needs a `for` move that is a progression or whose destination has no `x`, with a condition and cost that take the source and the destination separately"
	}
	return func(*Trace) Result { return runSkip(newSearch(p, nil, fewCells(p)), fans, others) }, ""
}

func runSkip(s *search, fans []*fan, others []*problem.Move) Result {
	var waiting heap
	for start := range s.starts {
		waiting.push(s.p.Meter, start)
	}
	for f := due(fans, waiting); f != nil || len(waiting) > 0; f = due(fans, waiting) {
		s.improved = s.improved[:0]
		if f != nil {
			f.deliver(s)
		} else if at := waiting.pop(); !s.stale(at) {
			if !s.settle(at) {
				break
			}
			s.expand(others)
			for _, f := range fans {
				f.offer(s)
			}
		}
		for _, next := range s.improved {
			waiting.push(s.p.Meter, next)
		}
	}
	return s.result()
}

// due returns the fan whose cheapest offer comes before every waiting cell, if
// any. At equal cost, an offer that has paid in full comes before the cells,
// whose ways it adds to, and one that has not comes after them, so that all the
// offers of that cost are in.
func due(fans []*fan, waiting heap) (first *fan) {
	next := Entry{Cost: problem.Unreached}
	if len(waiting) > 0 {
		next.Cost = waiting[0].Cost
	}
	for _, f := range fans {
		if len(f.offers) == 0 {
			continue
		}
		turn := Entry{f.offers[0].Cost, -1}
		if f.slotCost != nil {
			turn.Cell = 1
		}
		if turn.before(next) {
			next, first = turn, f
		}
	}
	return first
}

// offer takes the fan's move from the cell just settled.
func (f *fan) offer(s *search) {
	p, x := s.p, s.at.Cell
	span := p.Span(f.move, x)
	if span.Ks.Empty() || !p.Holds(f.sourceConds, x, 0, 0) {
		return
	}
	// A bad cost is an error only if the move exists, which Edges finds out.
	price, ok := p.Eval(&f.sourceCost, x, 0, 0)
	if !ok || price < 0 || price == 0 && p.Wants.Ways && f.slotCost == nil ||
		span.Ks.Size() <= shortStretch || f.byCell && span.Line.Mul == 0 {
		p.Edges(f.move, x, s.relaxFn)
		return
	}
	f.offers.push(p.Meter, Entry{s.at.Cost.Plus(problem.Cost(price)), x})
	if p.Wants.Ways {
		p.Meter.Hold(1, hashedSize)
		f.weights[x] = s.weight.share()
	}
}

// deliver takes the cheapest offer.
func (f *fan) deliver(s *search) {
	if s.p.Wants.Ways {
		f.deliverWays(s)
		return
	}
	s.at = f.offers.pop()
	if s.at.Cost <= s.p.Limit {
		f.cover(s, f.stretch(s.p, s.at.Cell))
	}
}

// cover relaxes the slots of a stretch that no earlier offer covered.
func (f *fan) cover(s *search, st stretch) {
	p, x := s.p, s.at.Cell
	f.covered.claim(p.Meter, st, func(slot int64) {
		k, y, ok := f.landing(p, st.list, slot)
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
