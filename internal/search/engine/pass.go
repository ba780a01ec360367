// The batched pass applies where the one-pass table does (see dp.go), if the moves can
// be evaluated in batches. It computes the moves of a block of cells together, or those
// of one cell over a whole range, and then takes the cells in order. It takes time
// linear in the cells passed and the moves tried.

package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/lanes"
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

	// costs are stored less passInfinity, so that fresh memory reads as unreached. The last is a
	// place for moves that do not exist to land in.
	costs    []int64
	parents  []int32 // if the route is wanted; 1 + the offset of the cell before
	farthest int64   // no cell past this offset has a cost

	block      []blockEdge // a row of expr.Lanes for each short move of the current block
	rows       int
	to, prices []int64 // scratch
}

type blockEdge struct{ to, price int64 }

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
	s.farthest = starts.Hi
	if s.step < 0 {
		at, last = starts.Hi, 0
		s.farthest = starts.Lo
	}
	if !s.Exhaustive() && s.Goal.Single {
		last = s.Goal.Cell - s.Cells.Lo
	}
	for s.ahead(at, s.farthest) >= 0 && s.ahead(at, last) >= 0 {
		n := min(s.ahead(at, last)+1, expr.Lanes)
		s.takeBlock(at, int(n))
		at += n * s.step
	}
	return s.result()
}

// ahead returns how many steps of the pass lead from one offset to another.
func (s *passSearch) ahead(from, to int64) int64 { return (to - from) * s.step }

// reach notes that the cell at an offset has a cost.
func (s *passSearch) reach(offset int64) { s.farthest = max(s.farthest*s.step, offset*s.step) * s.step }

// takeBlock takes n cells in turn.
func (s *passSearch) takeBlock(first int64, n int) {
	s.rows = 0
	long := s.expander.Across(expr.Column{First: s.Cells.Lo + first, Step: s.step}, n, s.addRow)
	relaxRange := s.relaxRange
	for lane := range n {
		at := first + int64(lane)*s.step
		cost := s.costs[at]
		if cost == 0 || problem.Cost(cost+passInfinity) > s.Limit {
			continue
		}
		s.relaxLane(lane, at, cost)
		for _, m := range long {
			s.expander.Along(m, s.Cells.Lo+at, relaxRange)
		}
	}
}

// addRow stores one move of every cell of the block.
func (s *passSearch) addRow(b *batch.Batch) {
	s.rows++
	if len(s.block) < s.rows*expr.Lanes {
		s.block = limit.Grow(s.Meter, s.block, expr.Lanes)[:s.rows*expr.Lanes]
	}
	flags := b.Mask.Flags()
	row := s.block[(s.rows-1)*expr.Lanes:][:len(flags)]
	prices := b.Price.Slice(&s.prices, len(flags))

	nowhere := s.Cells.Size()
	first := s.Cells.Lo
	step := s.step
	farthest := s.farthest * step
	for i, to := range b.To.Slice(&s.to, len(flags)) {
		row[i] = blockEdge{to: nowhere}
		if flags[i] != 0 {
			row[i] = blockEdge{to - first, prices[i]}
			farthest = max(farthest, (to-first)*step)
		}
	}
	s.farthest = farthest * step
}

// relaxLane takes the stored moves of one cell of the block.
func (s *passSearch) relaxLane(lane int, at, cost int64) {
	costs := s.costs
	end := s.rows * expr.Lanes
	for i := lane; i < end; i += expr.Lanes {
		edge := s.block[i]
		if s.parents != nil && cost+edge.price < costs[edge.to] {
			s.parents[edge.to] = int32(at + 1)
		}
		costs[edge.to] = min(costs[edge.to], cost+edge.price)
	}
}

// relaxRange takes a batch of one cell's moves.
func (s *passSearch) relaxRange(b *batch.Batch) {
	n := b.Mask.N
	at := b.From.First - s.Cells.Lo
	cost := s.costs[at]
	prices := b.Price.Slice(&s.prices, n)
	if isRun := b.Mask.IsFull() && b.To.Values == nil && b.To.Step == 1; isRun && s.parents == nil {
		first := b.To.First - s.Cells.Lo
		lanes.Lower(s.costs[first:][:n], cost, prices)
		s.reach(first)
		s.reach(first + int64(n) - 1)
		return
	}
	flags := b.Mask.Flags()
	for i, to := range b.To.Slice(&s.to, n) {
		to -= s.Cells.Lo
		if flags[i] == 0 || cost+prices[i] >= s.costs[to] {
			continue
		}
		s.costs[to] = cost + prices[i]
		s.reach(to)
		if s.parents != nil {
			s.parents[to] = int32(at + 1)
		}
	}
}

func (s *passSearch) costAt(offset int64) problem.Cost {
	cost := problem.Cost(s.costs[offset] + passInfinity)
	if cost == passInfinity || cost > s.Limit {
		return problem.Unreached
	}
	return cost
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
