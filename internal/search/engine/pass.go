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
	"github.com/hopline/hopline/internal/search/problem"
)

var pass = Engine{
	Name: "pass",
	Why: i18n.T(
		"Every move goes the same way, so one pass along the line is enough, and it can compute many moves at a time.",
		"모든 이동이 한 방향이므로 칸을 한 번만 훑으면 되고, 여러 이동을 한꺼번에 계산할 수 있습니다."),
	prepare: preparePass,
	pays: func(p *problem.Query) bool {
		return p.Cells.Size() >= manyNodes && fewNodes(p) && p.Shared == nil
	},
}

func preparePass(p *problem.Query) (runner, *i18n.Text) {
	if p.Wants.Ways {
		return nil, cannotCountWays()
	}
	expander := p.NewExpander()
	dear := func(m *problem.Move) bool {
		isJoin := m.Loop != nil && m.Loop.Join != nil
		return isJoin || problem.Cost(m.Cost.Bounds.Hi).Times(uint64(p.Cells.Size())) >= farAway
	}
	if expander == nil || onlyRegions(p) || slices.ContainsFunc(p.Moves, dear) {
		return nil, notInBatches()
	}
	step, whyNot := direction(p)
	if whyNot != nil {
		return nil, whyNot
	}
	return func(*Trace) Result { return (&passSearch{Query: p, step: step}).run(expander) }, nil
}

// farAway is above every cost of a pass.
const farAway = 1 << 62

type passSearch struct {
	*problem.Query
	step int64

	// costs are stored less farAway, so that fresh memory reads as unreached. The last is a
	// place for moves that do not exist to land in.
	costs    []int64
	parents  []int32 // if the route is wanted; 1 + the offset of the cell before
	farthest int64   // no cell past this offset has a cost

	block      []blockMove // for each lane of a block, its moves together
	width      int         // the moves of a lane so far
	to, prices []int64     // scratch
}

type blockMove struct{ to, price int64 }

func (s *passSearch) run(expander *problem.Expander) Result {
	size := s.Cells.Size()
	s.costs = limit.Make[int64](s.Meter, size+1)
	if s.Wants.Route {
		s.parents = limit.Make[int32](s.Meter, size+1)
	}
	filled := arith.Range{Lo: size, Hi: -1}
	for start := range s.Starts {
		s.costs[start-s.Cells.Lo] = -farAway
		filled = filled.Including(start - s.Cells.Lo)
	}
	at, last := filled.Lo, size-1
	s.farthest = filled.Hi
	if s.step < 0 {
		at, last, s.farthest = filled.Hi, 0, filled.Lo
	}
	if !s.Exhaustive() && s.Goal.Single {
		last = s.Goal.Cell - s.Cells.Lo
	}
	for !filled.Empty() && (s.farthest-at)*s.step >= 0 && (last-at)*s.step >= 0 {
		n := min((last-at)*s.step+1, expr.Lanes)
		s.takeBlock(expander, at, int(n))
		at += n * s.step
	}
	return s.result()
}

func (s *passSearch) takeBlock(expander *problem.Expander, first int64, n int) {
	s.width = 0
	long := expander.Across(expr.Column{First: s.Cells.Lo + first, Step: s.step}, n, nil, s.keep)
	relaxRange := s.relaxRange
	for lane := range n {
		at := first + int64(lane)*s.step
		cost := s.costs[at]
		if cost == 0 || problem.Cost(cost+farAway) > s.Limit {
			continue
		}
		s.relaxLane(lane, at, cost)
		for _, m := range long {
			expander.Along(m, s.Cells.Lo+at, relaxRange)
		}
	}
}

func (s *passSearch) relaxLane(lane int, at, cost int64) {
	costs, end := s.costs, s.width*expr.Lanes
	for i := lane; i < end; i += expr.Lanes {
		move := s.block[i]
		if s.parents != nil && cost+move.price < costs[move.to] {
			s.parents[move.to] = int32(at + 1)
		}
		costs[move.to] = min(costs[move.to], cost+move.price)
	}
}

// keep stores one move of every lane.
func (s *passSearch) keep(b *problem.Batch) {
	s.width++
	if len(s.block) < s.width*expr.Lanes {
		s.block = limit.Grow(s.Meter, s.block, expr.Lanes)[:s.width*expr.Lanes]
	}
	flags, nowhere := b.Mask.Flags(), s.Cells.Size()
	moves := s.block[(s.width-1)*expr.Lanes:][:len(flags)]
	prices := b.Price.Slice(&s.prices, len(flags))
	first, step, farthest := s.Cells.Lo, s.step, s.farthest*s.step
	for i, to := range b.To.Slice(&s.to, len(flags)) {
		moves[i] = blockMove{to: nowhere}
		if flags[i] != 0 {
			moves[i] = blockMove{to - first, prices[i]}
			farthest = max(farthest, (to-first)*step)
		}
	}
	s.farthest = farthest * step
}

// relaxRange takes the moves of one cell.
func (s *passSearch) relaxRange(b *problem.Batch) {
	at, n := b.From.First-s.Cells.Lo, b.Mask.N
	cost, prices := s.costs[at], b.Price.Slice(&s.prices, n)
	if b.Mask.IsFull() && b.To.Values == nil && b.To.Step == 1 && s.parents == nil {
		first := b.To.First - s.Cells.Lo
		lanes.Lower(s.costs[first:][:n], cost, prices)
		s.farthest = max(s.farthest*s.step, first*s.step, (first+int64(n)-1)*s.step) * s.step
		return
	}
	flags := b.Mask.Flags()
	for i, to := range b.To.Slice(&s.to, n) {
		to -= s.Cells.Lo
		if flags[i] == 0 || cost+prices[i] >= s.costs[to] {
			continue
		}
		s.costs[to] = cost + prices[i]
		s.farthest = max(s.farthest*s.step, to*s.step) * s.step
		if s.parents != nil {
			s.parents[to] = int32(at + 1)
		}
	}
}

func (s *passSearch) costAt(offset int64) problem.Cost {
	cost := problem.Cost(s.costs[offset] + farAway)
	if cost == farAway || cost > s.Limit {
		return problem.Unreached
	}
	return cost
}

func (s *passSearch) result() Result {
	result, end := unreachable, int64(0)
	if s.Goal != nil {
		s.EachCell(s.Goal, func(cell int64) bool {
			if cost := s.costAt(cell - s.Cells.Lo); cost < result.Cost {
				result.Cost, end = cost, cell-s.Cells.Lo
			}
			return true
		})
	}
	if s.Wants.Route && result.Found() {
		var nodes []int32
		for at := int32(end); at >= 0; at = s.parents[at] - 1 {
			nodes = limit.Append(s.Meter, nodes, at)
		}
		slices.Reverse(nodes)
		result.Route = routeThrough(s.Query, nodes)
	}
	if s.NeedsCosts() || s.Wants.Reached {
		costs := s.costs[:s.Cells.Size()]
		for i := range costs {
			costs[i] = int64(s.costAt(int64(i)))
		}
		result.setCosts(s.Query, costArray(costs))
	}
	return result
}
