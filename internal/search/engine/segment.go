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
	takes: wantsRoute | wantsEveryCell | wantsRegions | wantsOnlyRegions | anyEnds | hasCostLimit |
		hasDeadlines | hasInnerLoops | hasVaryingLists,
	prepare: prepareSegment,
	pays:    segmentPays,
	explain: func(_ *problem.Query, refused features) *i18n.Text {
		return cmp.Or(refusal(refused&wantsWays), needsSegmentMove())
	},
	takesWhole: func(_ *problem.Query, m *problem.Move) bool { return segmentPieces(m, arith.All) != nil },
}

// segmentPays reports whether some long range is beyond the skipping search, which is quicker.
func segmentPays(q *problem.Query) bool {
	const long = 64 // shorter ranges are quicker in batches
	return slices.ContainsFunc(q.Moves, func(m *problem.Move) bool {
		return m.Loop != nil && !m.IsJoin() && longestSpan(q, m) >= long && newRangeMove(q, m) == nil
	})
}

func needsSegmentMove() *i18n.Text {
	return reason(
		"it needs a `for` move over a run of cells, whose cost is a part for the source plus a part for "+
			"the destination",
		"연속한 칸들로 가는 `for` 이동이 있고, 그 비용이 출발 칸의 몫과 도착 칸의 몫의 합이어야 합니다")
}

// A segmentPiece is a problem.Piece of a move, compiled, with the tree of its offers.
type segmentPiece struct {
	move                     *problem.Move
	shifts                   arith.Range
	sourceConds, targetConds []expr.Func
	sourceCost, targetCost   expr.Func
	offers                   *kernel.Offers
}

func prepareSegment(q *problem.Query) (runner, *i18n.Text) {
	const (
		mostCells    = 1<<29 - 1
		bytesPerCell = 128 // of one tree
	)
	// With every price and every part of one in this range, no route's cost comes near kernel.MaxOffer.
	dearest := kernel.MaxOffer / 4 / q.Cells.Size()
	allowed := arith.Range{Lo: -dearest, Hi: dearest}

	var pieces []*segmentPiece
	var others []*problem.Move
	for _, m := range q.Moves {
		switch own := segmentPieces(m, allowed); {
		case own != nil:
			pieces = append(pieces, own...)
		case m.Cost.Bounds.Inside(allowed):
			others = append(others, m)
		default:
			return nil, needsSegmentMove()
		}
	}
	cells := q.Cells.Size()
	if pieces == nil || cells > mostCells || !q.Meter.Fits(cells, bytesPerCell*int64(len(pieces))) {
		return nil, needsSegmentMove()
	}
	return func(*Trace) Result { return runSegment(newSearch(q, nil, true), pieces, others) }, nil
}

// segmentPieces returns nil for a move of another shape, or with a part of its cost that is not allowed.
func segmentPieces(m *problem.Move, allowed arith.Range) (pieces []*segmentPiece) {
	if !m.Plain || !m.HasUnitStep() || m.Loop.Base.Bounds.Wide {
		return nil
	}
	var sourceConds, targetConds []expr.Func
	for _, cond := range m.Essential {
		switch {
		case cond.Expr.OnlyUses(expr.UsesX):
			sourceConds = append(sourceConds, cond)
		case cond.Expr.OnlyUses(expr.UsesY):
			targetConds = append(targetConds, cond)
		default:
			return nil
		}
	}
	for _, part := range m.Pieces() {
		piece := &segmentPiece{
			move:        m,
			shifts:      part.Shifts,
			sourceConds: sourceConds,
			targetConds: targetConds,
			sourceCost:  m.Compile(part.Source),
			targetCost:  m.Compile(part.Target),
		}
		if !piece.sourceCost.Bounds.Inside(allowed) || !piece.targetCost.Bounds.Inside(allowed) {
			return nil
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

func runSegment(s *search, pieces []*segmentPiece, others []*problem.Move) Result {
	q := s.q
	for _, piece := range pieces {
		piece.buildTree(q)
	}
	var waiting heap
	for start := range s.starts {
		waiting.push(q.Meter, start)
	}
	byLeastOffer := func(a, b *segmentPiece) int { return cmp.Compare(a.offers.Least(), b.offers.Least()) }
	for {
		s.improved = s.improved[:0]
		first := slices.MinFunc(pieces, byLeastOffer)
		least := first.offers.Least()
		offerIsDue := least < kernel.MaxOffer && (len(waiting) == 0 || problem.Cost(least) < waiting[0].Cost)
		switch {
		case offerIsDue:
			first.deliver(s)
		case len(waiting) == 0:
			return s.result()
		case s.stale(waiting[0]):
			waiting.pop()
		default:
			if !s.settle(waiting.pop()) {
				return s.result()
			}
			s.expand(others)
			for _, piece := range pieces {
				piece.offer(s)
			}
		}
		for _, next := range s.improved {
			waiting.push(q.Meter, next)
		}
	}
}

// buildTree gives each cell that the piece may land on its part of the cost.
func (p *segmentPiece) buildTree(q *problem.Query) {
	p.offers = kernel.NewOffers(q.Meter, int(q.Cells.Size()), func(offset int) (int64, bool) {
		return p.land(q, q.Cells.Lo+int64(offset))
	})
}

// leave returns how far the piece may go from x, which may be nowhere, and the source's part of its price.
func (p *segmentPiece) leave(q *problem.Query, x int64) (shifts arith.Range, price int64) {
	landings := q.Landings(p.move, x)
	price, ok := q.Eval(&p.sourceCost, x, 0, 0)
	if landings.Empty() || !ok || p.sourceConds != nil && !q.Holds(p.sourceConds, x, 0, 0) {
		return arith.None, 0
	}
	return arith.Range{Lo: landings.Lo - x, Hi: landings.Hi - x}.Meet(p.shifts), price
}

// land returns the destination's part of the price, if the piece may land on y.
func (p *segmentPiece) land(q *problem.Query, y int64) (price int64, ok bool) {
	price, ok = q.Eval(&p.targetCost, 0, 0, y)
	return price, ok && (p.targetConds == nil || q.Holds(p.targetConds, 0, 0, y))
}

// offer takes the piece from the cell just settled.
func (p *segmentPiece) offer(s *search) {
	q := s.q
	x := s.at.Node
	shifts, price := p.leave(q, x)
	if shifts.Empty() {
		return
	}
	at := x - q.Cells.Lo
	leastTarget := p.offers.Offer(int32(at), int(at+shifts.Lo), int(at+shifts.Hi), int64(s.at.Cost)+price)
	if price+leastTarget < 0 {
		q.Edges(p.move, s.at, s.relaxFn) // which reports the negative cost
	}
}

// deliver makes the move of the offer and destination that are cheapest together.
func (p *segmentPiece) deliver(s *search) {
	cost := problem.Cost(p.offers.Least())
	source, target := p.offers.Pop()
	x := s.q.Cells.Lo + int64(source)
	s.at = problem.Arrival{Cost: s.cost(x), Node: x}
	s.relax(p.move.Rule, s.q.Cells.Lo+int64(target), cost-s.at.Cost)
}
