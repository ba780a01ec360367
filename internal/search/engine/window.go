// The sliding window applies to a sum, signed or not, when all moves go one way. It is the one-pass table (see dp.go): a
// cell's sum is final on arrival, and the only cycles are moves from a cell to itself.
//
// A range whose price is a part for the source plus a part for the destination (see segment.go) is not
// gone through. Each cell makes one offer for its whole range, and each takes the best offer that covers
// it. That takes O(n) time if the ranges end in the order in which they begin, and otherwise O(n log n).
// Other moves are tried one by one. A lone range of one width needs no bookkeeping (window_fixed.go).

package engine

import (
	"bytes"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

var window = Engine{
	Name: "window",
	Why: i18n.T(
		"Every move goes the same way, so one pass is enough, and a sliding window knows the best cell to come from.",
		"모든 이동이 한 방향이므로 칸을 한 번만 훑으면 되고, 어느 칸에서 오는 것이 가장 좋은지는 슬라이딩 윈도로 바로 알 수 있습니다."),
	takes: wantsRoute | wantsEveryCell | wantsRegions | wantsOnlyRegions |
		hasManyStarts | hasManyGoals | hasNoGoal | hasGrid | hasSignedSum,
	prepare:    prepareWindow,
	pays:       windowPays,
	takesWhole: func(q *problem.Query, m *problem.Move) bool { return windowPieces(q, m, arith.All) != nil },
}

// windowPays asks more of a sum that is not signed, since other engines take that, and stop at the goal.
func windowPays(q *problem.Query) bool {
	if q.Objective.IsSigned() {
		return fewNodes(q)
	}
	size := q.Cells.Size()
	isLikeReading := size >= manyNodes && size <= q.LongestList+1 && q.Shared == nil // in the time that it takes
	return isLikeReading && !onlyRegions(q) && skipPays(q) && q.Meter.Fits(size, slotSize) && newFixedWindow(q) != nil
}

// A windowSearch knows a cell by its turn in the pass, from 0. It finds least sums; for the greatest it negates prices.
type windowSearch struct {
	*problem.Query
	step   int64 // 1 or -1, from one cell of the pass to the next
	sign   int64 // of prices
	ranges []windowRange
	others []*problem.Move

	sums    []int64 // by turn; noSum if the cell is not reached
	parents []int32 // if the route is wanted: 1 + the turn of the cell before
	turn    int32   // of the cell whose moves are being tried
	cycle   *Route
}

// A windowRange is a piece of a move, and the offers that cells have made by it.
type windowRange struct {
	*segmentPiece
	offers *slidingWindow
}

const noSum = math.MaxInt64

func prepareWindow(q *problem.Query) (runner, *i18n.Text) {
	if whyNot := tableTooLarge(q); whyNot != nil {
		return nil, whyNot
	}
	// With every price and every part of one in this range, no sum passes 62 bits.
	dearest := 1 << 61 / q.Cells.Size()
	allowed := arith.Range{Lo: -dearest, Hi: dearest}

	s := &windowSearch{Query: q, sign: 1}
	if q.Objective.Maximizes() {
		s.sign = -1
	}
	for _, m := range q.Moves {
		if !q.Objective.IsSigned() && !q.CostIsValid(m.Cost.Expr, m.Vars) {
			return nil, reason("it needs costs that are sure not to be negative", "비용이 음수가 될 수 없어야 합니다")
		}
		pieces := windowPieces(q, m, allowed)
		for _, piece := range pieces {
			s.ranges = append(s.ranges, windowRange{segmentPiece: piece})
		}
		if pieces != nil {
			continue
		}
		if !m.Cost.Bounds.Inside(allowed) {
			return nil, reason("it needs costs whose sums are sure to fit in 62 bits", "비용의 합이 62비트를 넘지 않아야 합니다")
		}
		s.others = append(s.others, m)
	}
	step, whyNot := direction(q)
	if whyNot != nil {
		return nil, whyNot
	}
	s.step = step
	return func(*Trace) Result { return s.run() }, nil
}

// windowPieces returns nil for a move that must be tried one use at a time.
func windowPieces(q *problem.Query, m *problem.Move, allowed arith.Range) []*segmentPiece {
	if !q.IsLine() {
		return nil
	}
	return segmentPieces(m, allowed)
}

func (s *windowSearch) cellAt(turn int32) int64 {
	if s.step < 0 {
		return s.Cells.Hi - int64(turn)
	}
	return s.Cells.Lo + int64(turn)
}

func (s *windowSearch) turnOf(cell int64) int32 { return int32((cell - s.cellAt(0)) * s.step) }

func (s *windowSearch) run() Result {
	size := s.Cells.Size()
	s.Meter.Tick(int(size / cellsPerTick))
	s.sums = limit.Make[int64](s.Meter, size)
	for turn := range s.sums {
		s.sums[turn] = noSum
	}
	if s.Wants.Route {
		s.parents = limit.Make[int32](s.Meter, size)
	}
	for start := range s.Starts {
		s.sums[s.turnOf(start)] = 0
	}
	if fixed := newFixedWindow(s.Query); fixed != nil && fixed.step == s.step && s.others == nil {
		fixed.slide(s)
	} else {
		s.takeCells()
	}
	if s.cycle != nil {
		return Result{Cost: problem.Unreached, Cycle: s.cycle}
	}
	return s.result()
}

// takeCells goes on past the goal, since a move from a later cell to itself may leave no best.
func (s *windowSearch) takeCells() {
	size := s.Cells.Size()
	for i := range s.ranges {
		s.ranges[i].offers = newSlidingWindow(s.Meter, size)
	}
	relax := s.relax // bound once
	for s.turn = 0; int64(s.turn) < size && s.cycle == nil; s.turn++ {
		s.Meter.Tick(1)
		at := problem.Arrival{Node: s.cellAt(s.turn)}
		s.takeOffers(at.Node)
		if s.sums[s.turn] == noSum {
			continue
		}
		s.makeOffers(at, relax)
		for _, m := range s.others {
			s.Edges(m, at, relax)
		}
	}
}

// takeOffers gives the current cell, which is y, the best offer of each range.
func (s *windowSearch) takeOffers(y int64) {
	for _, r := range s.ranges {
		from, sum, covered := r.offers.best(s.turn)
		if !covered {
			continue
		}
		if price, ok := r.land(s.Query, y); ok {
			s.improve(s.turn, sum+s.sign*price, from)
		}
	}
}

// makeOffers takes each range from the current cell. A move to that cell itself is tried at once.
func (s *windowSearch) makeOffers(at problem.Arrival, relax problem.Visit) {
	for _, r := range s.ranges {
		shifts, price := r.leave(s.Query, at.Node)
		if shifts.Has(0) {
			s.EdgesInto(r.move, at, arith.Point(at.Node), relax)
		}
		if s.step < 0 && !shifts.Empty() {
			shifts = arith.Range{Lo: -shifts.Hi, Hi: -shifts.Lo}
		}
		if shifts.Lo = max(shifts.Lo, 1); !shifts.Empty() {
			r.offers.add(s.turn, s.turn+int32(shifts.Lo), s.turn+int32(shifts.Hi), s.sums[s.turn]+s.sign*price)
		}
	}
}

// relax tries one move from the current cell.
func (s *windowSearch) relax(rule int, y int64, price problem.Cost) {
	change := s.sign * int64(price)
	switch to := s.turnOf(y); {
	case to != s.turn:
		s.improve(to, s.sums[s.turn]+change, s.turn)
	case change < 0:
		s.cycle = &Route{Start: y, Runs: []Run{{Rule: rule, From: y, Count: 1, Price: price}}}
	}
}

func (s *windowSearch) improve(turn int32, sum int64, from int32) {
	if sum >= s.sums[turn] {
		return
	}
	s.sums[turn] = sum
	if s.parents != nil {
		s.parents[turn] = from + 1
	}
}

func (s *windowSearch) result() Result {
	result := unreachable
	if goal, found := s.bestGoal(); found {
		result.setSum(s.sign * s.sums[goal])
		if s.Wants.Route {
			result.Route = s.routeTo(goal)
		}
	}
	if !s.Wants.Costs && !s.Wants.Reached {
		return result
	}
	sums := unreachedCosts(s.Query)
	reached := limit.Make[uint8](s.Meter, s.Cells.Size())
	for turn, sum := range s.sums {
		if sum != noSum {
			offset := s.cellAt(int32(turn)) - s.Cells.Lo
			sums[offset] = s.sign * sum
			reached[offset] = 1
		}
	}
	if s.Wants.Reached {
		result.Reached = int64(bytes.Count(reached, []byte{1}))
	}
	result.setSums(sums, reached)
	return result
}

func (s *windowSearch) bestGoal() (best int32, found bool) {
	if s.Goal == nil {
		return 0, false
	}
	least := int64(noSum)
	s.EachCell(s.Goal, func(cell int64) bool {
		if turn := s.turnOf(cell); s.sums[turn] < least {
			best = turn
			least = s.sums[turn]
		}
		return true
	})
	return best, least != noSum
}

func (s *windowSearch) routeTo(goal int32) Route {
	var offsets []int64
	for turn := goal; turn >= 0; turn = s.parents[turn] - 1 {
		offsets = limit.Append(s.Meter, offsets, s.cellAt(turn)-s.Cells.Lo)
	}
	slices.Reverse(offsets)
	return routeThrough(s.Query, offsets)
}
