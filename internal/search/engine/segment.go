// The segment search applies when a `for` move covers a run of cells, and its cost is a
// part for the source plus a part for the destination, of any sign: `cost 100*k - a[y]`,
// or on each side of x, `cost abs(x - y)`. With a negative part, the first offer to cover
// a cell need not be its best, so the skipping search does not apply.
//
// It is Dijkstra's algorithm, where a settled cell makes one offer to a segment tree over
// the destinations, and the tree knows which offer and destination are cheapest together.
// Each cell offers once and is delivered to once: O(n log n) time.

package engine

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var segment = Engine{
	Name: "segment",
	Why: i18n.T(
		"A move covers a run of cells at a price for leaving plus a price for landing, so a segment tree "+
			"can hold all the offers and name the cheapest.",
		"한 번의 이동이 연속한 칸들을 덮고 비용이 출발 칸의 몫과 도착 칸의 몫으로 나뉘므로, 세그먼트 트리에 모든 제안을 담아 가장 싼 것을 찾을 수 있습니다."),
	prepare: prepareSegment,
	pays: func(p *problem.Query) bool {
		const long = 64 // shorter ranges are quicker in batches
		return slices.ContainsFunc(p.Moves, func(m *problem.Move) bool {
			return m.Loop != nil && m.Loop.Join == nil && longestSpan(p, m) >= long && newRangeMove(p, m) == nil
		})
	},
}

// A segmentMove is one piece of a move.
type segmentMove struct {
	*problem.Move
	shifts                   arith.Range
	sourceConds, targetConds []expr.Func
	source, target           expr.Func
	offers                   *kernel.Offers
}

func prepareSegment(p *problem.Query) (runner, *i18n.Text) {
	if p.Wants.Ways {
		return nil, cannotCountWays()
	}
	var pieces []*segmentMove
	var others []*problem.Move
	modest := arith.Range{Hi: kernel.MaxOffer / 4 / p.Cells.Size()}
	modest.Lo = -modest.Hi
	fits := p.IsLine() && p.Cells.Size() < 1<<29
	for _, m := range p.Moves {
		own := segmentMoves(m, modest)
		pieces = append(pieces, own...)
		if own == nil {
			others, fits = append(others, m), fits && m.Generator == nil && m.Cost.Bounds.Inside(modest)
		}
	}
	const bytesPerCell = 128
	if pieces == nil || !fits || !p.Meter.Fits(p.Cells.Size(), bytesPerCell*int64(len(pieces))) {
		return nil, reason(
			"it needs a `for` move over a run of cells, whose cost is a part for the source plus a part for "+
				"the destination",
			"연속한 칸들로 가는 `for` 이동이 있고, 그 비용이 출발 칸의 몫과 도착 칸의 몫의 합이어야 합니다",
		)
	}
	return func(*Trace) Result { return runSegment(newSearch(p, nil, true), pieces, others) }, nil
}

// segmentMoves returns nil for a move of another shape, or with a part of its cost outside a range.
func segmentMoves(m *problem.Move, modest arith.Range) (moves []*segmentMove) {
	if m.Loop == nil || !m.Plain || !m.Loop.Linear || m.Loop.Base.Bounds.Wide {
		return nil
	}
	if step := m.Loop.Step.Expr; step.Op != expr.Num || arith.Abs(step.Val) != 1 {
		return nil
	}
	whole := segmentMove{Move: m}
	for _, cond := range m.Essential {
		switch {
		case cond.Expr.OnlyUses(expr.UsesX):
			whole.sourceConds = append(whole.sourceConds, cond)
		case cond.Expr.OnlyUses(expr.UsesY):
			whole.targetConds = append(whole.targetConds, cond)
		default:
			return nil
		}
	}
	for _, piece := range m.Pieces() {
		one := whole
		one.shifts, one.source, one.target = piece.Shifts, m.Compile(piece.Source), m.Compile(piece.Target)
		if !one.source.Bounds.Inside(modest) || !one.target.Bounds.Inside(modest) {
			return nil
		}
		moves = append(moves, &one)
	}
	return moves
}

func runSegment(s *search, pieces []*segmentMove, others []*problem.Move) Result {
	p := s.p
	for _, piece := range pieces {
		piece.offers = kernel.NewOffers(p.Meter, int(p.Cells.Size()), func(i int) (int64, bool) {
			y := p.Cells.Lo + int64(i)
			price, ok := p.Eval(&piece.target, 0, 0, y)
			return price, ok && p.Holds(piece.targetConds, 0, 0, y)
		})
	}
	var waiting heap
	for start := range s.starts {
		waiting.push(p.Meter, start)
	}
	for {
		s.improved = s.improved[:0]
		first := slices.MinFunc(
			pieces,
			func(a, b *segmentMove) int { return cmp.Compare(a.offers.Least(), b.offers.Least()) },
		)
		switch least := first.offers.Least(); {
		case least < kernel.MaxOffer && (len(waiting) == 0 || problem.Cost(least) < waiting[0].Cost):
			source, target := first.offers.Pop()
			x := p.Cells.Lo + int64(source)
			s.at = Arrival{Cost: s.cost(x), Node: x}
			s.relax(first.Rule, p.Cells.Lo+int64(target), problem.Cost(least)-s.at.Cost)
		case len(waiting) == 0:
			return s.result()
		case s.stale(waiting[0]):
			waiting.pop()
		case !s.settle(waiting.pop()):
			return s.result()
		default:
			s.expand(others)
			for _, piece := range pieces {
				piece.offer(s)
			}
		}
		for _, next := range s.improved {
			waiting.push(p.Meter, next)
		}
	}
}

// offer takes the piece from the cell just settled.
func (m *segmentMove) offer(s *search) {
	p, x := s.p, s.at.Node
	span := p.Span(m.Move, x)
	price, ok := p.Eval(&m.source, x, 0, 0)
	if span.Ks.Empty() || !ok || !p.Holds(m.sourceConds, x, 0, 0) {
		return
	}
	landings, at := span.Landings(), x-p.Cells.Lo
	shifts := arith.Range{Lo: landings.Lo - x, Hi: landings.Hi - x}.Meet(m.shifts)
	if shifts.Empty() {
		return
	}
	leastTarget := m.offers.Offer(int32(at), int(at+shifts.Lo), int(at+shifts.Hi), int64(s.at.Cost)+price)
	if price+leastTarget < 0 {
		p.Edges(m.Move, s.at, s.relaxFn) // which reports the negative cost
	}
}
