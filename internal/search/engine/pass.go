// The batched pass applies where the one-pass table does (see dp.go), if the moves can
// be evaluated in batches. It computes the moves of a block of cells together, or those
// of one cell over a whole range, and then takes the cells in order. It takes time
// linear in the cells passed and the moves tried.
//
// pass_block.go has the moves of a block, and pass_loops.go the long ranges.

package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/problem"
)

var pass = Engine{
	Name: "pass",
	Why: i18n.T(
		"Every move goes the same way, so one pass along the line is enough, and it can compute many moves at a time.",
		"모든 이동이 한 방향이므로 칸을 한 번만 훑으면 되고, 여러 이동을 한꺼번에 계산할 수 있습니다."),
	takes:   wantsRoute | wantsEveryCell | wantsRegions | anyEnds | hasCostLimit | hasGrid,
	prepare: preparePass,
	pays:    func(q *problem.Query) bool { return q.Cells.Size() >= manyNodes && fewNodes(q) && q.Shared == nil },
	explain: explainPass,
}

func explainPass(q *problem.Query, refused features) *i18n.Text {
	switch {
	case refused.hasAny(wantsWays):
		return refusal(wantsWays)
	case refused.hasAny(wantsOnlyRegions) || passExpander(q) == nil:
		return needsBatches()
	}
	return tableTooLarge(q)
}

func preparePass(q *problem.Query) (runner, *i18n.Text) {
	expander := passExpander(q)
	if expander == nil {
		return nil, needsBatches()
	}
	if whyNot := tableTooLarge(q); whyNot != nil {
		return nil, whyNot
	}
	step, whyNot := direction(q)
	if whyNot != nil {
		return nil, whyNot
	}
	return func(*Trace) Result {
		s := &passSearch{Query: q, expander: expander, step: step}
		return s.run()
	}, nil
}

// passInfinity is above every cost of a pass, and low enough that no sum with it wraps.
const passInfinity = 1 << 62

// passExpander returns nil if some move is a join, cannot be evaluated in batches, or is too dear.
func passExpander(q *problem.Query) *batch.Expander {
	tooDear := func(m *problem.Move) bool {
		return problem.Cost(m.Cost.Bounds.Hi).Times(uint64(q.Cells.Size())) >= passInfinity
	}
	if q.HasJoin() || slices.ContainsFunc(q.Moves, tooDear) {
		return nil
	}
	return batch.NewExpander(q)
}

// A passSearch knows cells by their offsets from the first. An offset times step grows as the pass goes on.
type passSearch struct {
	*problem.Query
	expander *batch.Expander
	step     int64 // 1 or -1

	// costs are stored less passInfinity, so that fresh memory reads as unreached, and a move from
	// an unreached cell lowers nothing. The last is a place for moves that do not exist to land in.
	costs   []int64
	parents []int32 // if the route is wanted; 1 + the offset of the cell before

	block      passBlock
	loops      map[*problem.Move]passLoop // made on first use
	long       []passLoop                 // those whose ranges are long in this block
	to, prices []int64                    // scratch
}

func (s *passSearch) run() Result {
	size := s.Cells.Size()
	s.costs = limit.Make[int64](s.Meter, size+1)
	if s.Wants.Route {
		s.parents = limit.Make[int32](s.Meter, size+1)
	}
	starts := arith.Range{Lo: size, Hi: -1}
	for start := range s.Starts {
		s.costs[start-s.Cells.Lo] = -passInfinity
		starts = starts.Including(start - s.Cells.Lo)
	}
	if starts.Empty() {
		return s.result()
	}

	at, last := starts.Lo, size-1
	farthest := starts.Hi // no cell past this offset has a cost
	if s.step < 0 {
		at, last = starts.Hi, 0
		farthest = starts.Lo
	}
	if !s.Exhaustive() && s.Goal.Single {
		last = s.Goal.Cell - s.Cells.Lo
	}
	longest := s.longestMove()
	for s.ahead(at, farthest) >= 0 && s.ahead(at, last) >= 0 {
		n := min(s.ahead(at, last)+1, expr.Lanes)
		end := at + (n-1)*s.step
		s.block.cells = arith.Point(at).Including(end)
		s.Meter.Tick(int(n)/cellsPerTick + 1)
		if s.reachesAny(at, n) {
			s.takeBlock(at, int(n))
			farthest += max(s.ahead(farthest, end)+longest, 0) * s.step
		}
		at = end + s.step
	}
	return s.result()
}

// ahead returns how many steps of the pass lead from one offset to another.
func (s *passSearch) ahead(from, to int64) int64 { return (to - from) * s.step }

// isAffordable reports whether a stored cost is that of a cell that is reached within the limit.
func (s *passSearch) isAffordable(stored int64) bool {
	return stored != 0 && problem.Cost(stored+passInfinity) <= s.Limit
}

// reachesAny reports whether any of n cells in turn is reached within the limit.
func (s *passSearch) reachesAny(at, n int64) bool {
	for range n {
		if s.isAffordable(s.costs[at]) {
			return true
		}
		at += s.step
	}
	return false
}

// longestMove bounds how many steps of the pass one move takes.
func (s *passSearch) longestMove() (longest int64) {
	size := s.Cells.Size()
	for _, m := range s.Moves {
		shifts := expr.Bound(m.Shift(nil), m.Vars)
		if !shifts.Inside(arith.Range{Lo: -size, Hi: size}) {
			return size
		}
		longest = max(longest, shifts.Lo*s.step, shifts.Hi*s.step)
	}
	return longest
}

// takeBlock takes n cells in turn.
func (s *passSearch) takeBlock(first int64, n int) {
	s.block.reset()
	s.long = s.long[:0]
	for _, m := range s.expander.Across(expr.Column{First: s.Cells.Lo + first, Step: s.step}, n, s.store) {
		loop := s.loopOf(m)
		loop.begin()
		s.long = append(s.long, loop)
	}
	if len(s.long) == 0 && s.parents == nil {
		s.block.relaxRows(s.costs, first, s.step, n)
	} else {
		s.takeCells(first, n)
	}
	s.block.relaxLeaps(s.costs, first, s.step, n)
	for _, loop := range s.long {
		loop.end()
	}
}

// takeCells takes the rows and the long ranges of a block, a cell at a time.
func (s *passSearch) takeCells(first int64, n int) {
	for lane := range n {
		at := first + int64(lane)*s.step
		cost := s.costs[at]
		if !s.isAffordable(cost) {
			continue
		}
		for i := lane; i < len(s.block.to); i += rowSize {
			s.relax(at, s.block.to[i], cost+s.block.prices[i])
		}
		for _, loop := range s.long {
			loop.take(at)
		}
	}
}

// relax offers a stored cost to a cell, by a move from another.
func (s *passSearch) relax(from, to, cost int64) {
	if s.parents != nil && cost < s.costs[to] {
		s.parents[to] = int32(from + 1)
	}
	s.costs[to] = min(s.costs[to], cost)
}

func (s *passSearch) costAt(offset int64) problem.Cost {
	if !s.isAffordable(s.costs[offset]) {
		return problem.Unreached
	}
	return problem.Cost(s.costs[offset] + passInfinity)
}

func (s *passSearch) result() Result {
	goal := s.cheapestGoal()
	result := Result{Cost: goal.Cost}
	if s.Wants.Route && result.Found() {
		result.Route = s.routeTo(goal.Node)
	}
	if s.NeedsCosts() || s.Wants.Reached {
		costs := s.costs[:s.Cells.Size()]
		for i := range costs {
			costs[i] = int64(s.costAt(int64(i)))
		}
		result.setCosts(s.Query, costs)
	}
	return result
}

func (s *passSearch) cheapestGoal() problem.Arrival {
	best := problem.Arrival{Cost: problem.Unreached}
	if s.Goal == nil {
		return best
	}
	s.EachCell(s.Goal, func(cell int64) bool {
		if cost := s.costAt(cell - s.Cells.Lo); cost < best.Cost {
			best = problem.Arrival{Cost: cost, Node: cell}
		}
		return true
	})
	return best
}

func (s *passSearch) routeTo(cell int64) Route {
	var offsets []int32
	for at := int32(cell - s.Cells.Lo); at >= 0; at = s.parents[at] - 1 {
		offsets = limit.Append(s.Meter, offsets, at)
	}
	slices.Reverse(offsets)
	return routeThrough(s.Query, offsets)
}
