// The bottleneck search applies when a route costs what its worst move does. One more move can
// never make such a route better, so the best node that waits can get no better: that is all that
// Dijkstra's algorithm relies on. It takes O(e log e) time for e moves tried.
//
// It works on kernel.Keys, which turn a greatest minimum into a least maximum.

package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var bottleneck = Engine{
	Name:     "bottleneck",
	Textbook: &Method{i18n.T("Dijkstra's algorithm for a bottleneck", "병목 값을 구하는 다익스트라 알고리즘"), PriorityQueue},
	Why: i18n.T(
		"A route is only as good as its worst move, so going on never improves it, and a priority queue can "+
			"settle the best cell that is still waiting.",
		"경로의 값은 가장 나쁜 이동 하나로 정해져서 더 간다고 좋아지지 않으므로, 대기 중인 칸 가운데 가장 좋은 칸부터 우선순위 큐로 확정할 수 있습니다."),
	takes:   objectiveTakes | hasBottleneck,
	needs:   hasBottleneck,
	prepare: prepareBottleneck,
}

// objectiveTakes is all that a puzzle may have beside an objective.
const objectiveTakes = wantsRoute | wantsEveryCell | wantsRegions | wantsOnlyRegions |
	hasManyStarts | hasManyGoals | hasNoGoal | hasGrid | hasStates | hasInnerLoops | hasVaryingLists | hasNoMoves

// bottleneckKeys returns the keys of a query whose prices are all below top. They change nothing of a least sum.
func bottleneckKeys(q *problem.Query, top uint64) kernel.Keys {
	if q.Objective == problem.GreatestMin {
		return kernel.Keys{Top: top}
	}
	return kernel.Keys{}
}

// costsOfKeys turns the keys of routes into their costs, in place.
func costsOfKeys(keys kernel.Keys, values []int64) []int64 {
	if keys.Top == 0 {
		return values
	}
	for i, key := range values {
		values[i] = int64(keys.Cost(uint64(key)))
	}
	return values
}

// A bottleneckSearch is a search whose table holds keys.
type bottleneckSearch struct {
	*search
	keys    kernel.Keys
	waiting heap
}

func prepareBottleneck(q *problem.Query) (runner, *i18n.Text) {
	return func(trace *Trace) Result {
		s := &bottleneckSearch{search: newSearch(q, trace, startsDense(q)), keys: bottleneckKeys(q, math.MaxInt64)}
		if trace != nil {
			defer trace.convertCosts(s.costOf) // even if a limit stops the search
		}
		s.run()
		return s.result()
	}, nil
}

func (s *bottleneckSearch) costOf(key problem.Cost) problem.Cost {
	return problem.Cost(s.keys.Cost(uint64(key)))
}

func (s *bottleneckSearch) run() {
	for start := range s.starts {
		s.waiting.push(s.q.Meter, start)
	}
	relax := s.relax // bound once
	for len(s.waiting) > 0 {
		at := s.waiting.pop()
		if s.stale(at) {
			if s.trace.recording() {
				s.recordSkip(at)
			}
			continue
		}
		if !s.settle(at) {
			return
		}
		for _, m := range s.q.Moves {
			s.q.Edges(m, at, relax)
		}
		if s.trace.recording() {
			s.snapshotSorted(s.waiting)
		}
	}
}

func (s *bottleneckSearch) relax(rule int, y int64, price problem.Cost) {
	key := max(s.at.Cost, problem.Cost(s.keys.Key(uint64(price))))
	i := s.slot(y)
	known := s.costAt(i)
	if s.trace != nil {
		s.trace.try(Try{Rule: rule, To: y, Price: price, Cost: key, Was: known}, problem.Over)
	}
	if key >= known {
		return
	}
	s.setCost(i, key)
	if s.from != nil {
		s.from[i] = s.at.Node
		s.rule[i] = int32(rule + 1)
	}
	s.waiting.push(s.q.Meter, problem.Arrival{Cost: key, Node: y})
}

func (s *bottleneckSearch) result() Result {
	q := s.q
	result := Result{Cost: s.costOf(s.best.Cost)}
	if q.Wants.Route && result.Found() {
		result.Route = routeThrough(q, s.offsetsTo(s.best.Node))
	}
	if q.Wants.Reached {
		result.Reached = s.reachedCells()
	}
	if q.Wants.Costs {
		result.Costs = arrayOf(costsOfKeys(s.keys, s.cellCosts().I64))
	}
	return result
}

// offsetsTo returns the nodes of the route to a node. Their keys do not tell the prices between them.
func (s *bottleneckSearch) offsetsTo(node int64) []int64 {
	offsets := []int64{node - s.first}
	for i := s.slot(node); s.rule[i] != 0; i = s.slot(s.from[i]) {
		offsets = limit.Append(s.q.Meter, offsets, s.from[i]-s.first)
	}
	slices.Reverse(offsets)
	return offsets
}
