package engine

import (
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// searchTakes is the features that a search handles, in whatever order of cost its nodes are settled.
const searchTakes = wantsRoute | wantsWays | wantsEveryCell | wantsRegions | wantsOnlyRegions |
	anyEnds | hasCostLimit | hasGrid | richMoves | hasGoMoves

// A search is what the node-by-node engines share. They differ only in the order in which they
// settle nodes: each queues the starts, and then calls settle and expand in turn.
type search struct {
	table
	trace      *Trace
	exhaustive bool // go on past the goal

	at       problem.Arrival   // the node whose moves are being tried
	atWays   count             // the ways to it
	improved []problem.Arrival // by those moves
	relaxFn  problem.Visit     // relax, bound once

	best     problem.Arrival // the cheapest goal so far
	bestWays count           // the ways to goals at that cost
}

func newSearch(q *problem.Query, trace *Trace, dense bool) *search {
	s := &search{table: newTable(q, dense), trace: trace, exhaustive: q.Exhaustive()}
	s.best.Cost = problem.Unreached
	s.relaxFn = s.relax
	return s
}

// starts yields each start once, having given it the cost 0.
func (s *search) starts(yield func(problem.Arrival) bool) {
	for node := range s.q.Starts {
		i := s.slot(node)
		if s.costAt(i) == 0 {
			continue
		}
		s.setCost(i, 0)
		if s.q.Wants.Ways {
			s.ways[i] = count{small: 1}
		}
		if s.trace != nil {
			s.trace.start(node)
		}
		if !yield(problem.Arrival{Node: node}) {
			return
		}
	}
}

// stale reports whether a cheaper arrival at the same node has replaced a.
func (s *search) stale(a problem.Arrival) bool { return a.Cost != s.cost(a.Node) }

// settle takes a node whose cost is final, and reports whether the search goes on.
func (s *search) settle(a problem.Arrival) bool {
	q := s.q
	if a.Cost > s.best.Cost && !s.exhaustive {
		return false
	}
	s.at = a
	s.improved = s.improved[:0]
	q.Meter.Tick(len(q.Moves))
	if q.Wants.Ways { // the table lets go of the count, so that only the frontier's take memory
		i := s.slot(a.Node)
		s.atWays.set(q.Meter, s.ways[i])
		s.ways[i] = count{}
	}
	isGoal := q.Goal != nil && a.Node == q.Goal.Cell // the usual case, without a call
	if q.Goal != nil && !q.Goal.Single {
		isGoal = q.IsGoal(a.Node)
	}
	if s.trace != nil {
		s.trace.settle(a, isGoal, s.tracedWays())
	}
	if !isGoal || a.Cost > s.best.Cost {
		return true
	}
	if a.Cost < s.best.Cost {
		s.best = a
		s.bestWays.set(q.Meter, count{})
	}
	s.bestWays.add(q.Meter, s.atWays)
	otherGoalsCount := q.Wants.Ways && !q.Goal.Single
	return s.exhaustive || otherGoalsCount
}

// expand tries moves from the node just settled, and returns the nodes that
// have become cheaper since it was.
func (s *search) expand(moves []*problem.Move) []problem.Arrival {
	x := s.at.Node
	// relax does nothing for a move that improves no cost, unless ways are counted
	// or steps recorded. In a dense table, one look then saves the call.
	canSkip := s.slots == nil && s.ways == nil && s.trace == nil
	for _, m := range moves {
		if m.Affine == nil {
			s.q.Edges(m, s.at, s.relaxFn)
			continue
		}
		y := m.Affine.At(x)
		if m.Affine.Domain.Has(x) && (!canSkip || s.at.Cost.Plus(m.Price) < s.costAt(int(y-s.first))) {
			s.relax(m.Rule, y, m.Price)
		}
	}
	return s.improved
}

// relax tries one move. A node may be improved after it was first seen; marking
// it done at that moment would be right only for equal costs.
func (s *search) relax(rule int, y int64, price problem.Cost) {
	cost := s.at.Cost.Plus(price)
	if s.trace != nil {
		s.record(rule, y, price)
	}
	if cost > s.q.Limit {
		return
	}
	i := s.slot(y)
	if known := s.costAt(i); cost >= known {
		if cost == known && s.ways != nil {
			s.ways[i].add(s.q.Meter, s.atWays)
		}
		return
	}
	s.setCost(i, cost)
	if s.from != nil {
		s.from[i] = s.at.Node
		s.rule[i] = int32(rule + 1)
	}
	if s.ways != nil {
		s.ways[i].set(s.q.Meter, s.atWays.share())
	}
	if len(s.improved) == cap(s.improved) {
		s.improved = limit.Grow(s.q.Meter, s.improved, 1)
	}
	s.improved = append(s.improved, problem.Arrival{Cost: cost, Node: y})
}

func (s *search) result() Result {
	q := s.q
	result := Result{Cost: s.best.Cost}
	if q.Wants.Route && result.Found() {
		result.Route = s.routeTo(s.best.Node)
	}
	if q.Wants.Ways {
		result.Ways = s.bestWays.clone()
	}
	if q.Wants.Reached {
		result.Reached = s.reachedCells()
	}
	if q.NeedsCosts() {
		result.Costs = s.cellCosts()
	}
	return result
}
