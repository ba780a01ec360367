// Package generic is Dijkstra's algorithm and A* on states of any comparable type.
//
// No cost is negative, so the cheapest state that waits can get no cheaper. With an estimate that is
// never too high, the first goal to be settled is still a cheapest one. For e moves tried it takes
// O(e log e) time, or O(e) if their costs are equal; an estimate that is not consistent can take more.
//
// Each move hashes its state once, into a table of numbers; all else is indexed
// by number. A state that is no cheaper than the last one queued goes to a plain
// queue, and only the others to a heap, so equal costs never touch the heap.
package generic

import (
	"context"
	"fmt"
	"math"
	"unsafe"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Space is hopline.Space, which says what the fields mean.
type Space[S comparable] struct {
	Starts   []S
	Goal     func(S) bool
	Moves    func(from S, move func(to S, cost int64))
	Estimate func(S) int64
}

// NoLimit is the limit of cost that every route is within.
const NoLimit = problem.Over

const noParent = math.MaxUint32

// A Searcher runs one search after another in the same memory, and answers questions about the last.
type Searcher[S comparable] struct {
	space   Space[S]
	within  problem.Cost
	meter   limit.Meter
	records records[S]
	waiting frontier
	route   []S
	moveFn  func(S, int64) // move, bound once

	from uint32       // the state whose moves are being tried
	cost problem.Cost // its cost
}

// NewSearcher returns a Searcher that has settled nothing.
func NewSearcher[S comparable]() *Searcher[S] {
	s := &Searcher[S]{}
	s.moveFn = s.move
	s.dropMemory()
	return s
}

func (s *Searcher[S]) dropMemory() {
	s.records = newRecords[S](&s.meter)
	s.waiting = frontier{meter: &s.meter}
	s.route = nil
}

// Search runs until it settles a goal, or has reached all that it can by routes that cost no more than within. It
// returns nil and -1 unless it settled a goal. The route holds until the next search.
func (s *Searcher[S]) Search(
	ctx context.Context, space Space[S], within problem.Cost, budget limit.Budget,
) (route []S, cost int64, err error) {
	defer limit.Recover(&err)
	s.reset(ctx, budget)
	s.space = space
	s.within = within
	if space.Goal == nil {
		s.space.Estimate = nil
	}
	for _, start := range space.Starts {
		s.move(start, 0)
	}
	for !s.waiting.empty() {
		next := s.waiting.pop()
		r := s.records.at(next.state)
		if r.settled {
			continue
		}
		r.settled = true
		isGoal := space.Goal != nil && space.Goal(r.state)
		if r.cost == problem.Over && (isGoal || space.Goal == nil) {
			return nil, -1, problem.ErrCostOverflow
		}
		if isGoal {
			length := s.routeLength(next.state)
			s.route = limit.Grow(&s.meter, s.route[:0], length)[:length]
			return s.fillRoute(s.route, next.state), int64(r.cost), nil
		}
		s.from = next.state
		s.cost = r.cost
		space.Moves(r.state, s.moveFn)
	}
	return nil, -1, nil
}

// reset starts a new meter. What the last search left counts on it, unless that alone is more than it allows.
func (s *Searcher[S]) reset(ctx context.Context, budget limit.Budget) {
	kept := s.meter.Held()
	s.meter = *limit.NewMeter(ctx, budget)
	if s.meter.Fits(kept, 1) {
		s.meter.Hold(kept, 1)
	} else {
		s.dropMemory()
	}
	s.records.reset()
	s.waiting.reset()
	s.from = noParent
	s.cost = 0
	s.meter.Tick(1)
}

// move tries one move. The user's Moves calls it and takes no error from it, so it stops as the meter does.
func (s *Searcher[S]) move(to S, price int64) {
	s.meter.Tick(1)
	if price < 0 {
		limit.Abort(fmt.Errorf("hopline: the move from %v to %v has the negative cost %d",
			s.records.at(s.from).state, to, price))
	}
	cost := s.cost.Plus(problem.Cost(price))
	if cost > s.within {
		return
	}
	number, r := s.records.find(to, true)
	if cost >= r.cost {
		return
	}
	r.cost = cost
	r.parent = s.from
	r.settled = false // an estimate that is not consistent can improve a settled state, which is then taken again
	next := item{key: cost, state: number}
	if s.space.Estimate != nil {
		next = newItem(number, cost, max(s.space.Estimate(to), 0))
	}
	if next.key <= s.within {
		s.waiting.push(next)
	}
}

// Work returns the ticks of the last search, however it ended.
func (s *Searcher[S]) Work() int64 { return s.meter.Work() }

// isKnown reports whether a state is settled, at a cost that can be told.
func (r *record[S]) isKnown() bool { return r.settled && r.cost < problem.Over }

// Settled yields the states that the last search settled, with their costs, in the order that it met them.
func (s *Searcher[S]) Settled(yield func(S, int64) bool) {
	for number := uint32(0); number < s.records.count; number++ {
		if r := s.records.at(number); r.isKnown() && !yield(r.state, int64(r.cost)) {
			return
		}
	}
}

// Costs returns Settled as a map, within the last search's budget.
func (s *Searcher[S]) Costs() (_ map[S]int64, err error) {
	defer limit.Recover(&err)
	bytesPerState := 2 * int64(unsafe.Sizeof(record[S]{})) // in the map, with its spare room
	s.meter.Hold(int64(s.records.count), bytesPerState)
	defer s.meter.Release(int64(s.records.count) * bytesPerState) // the map is the caller's
	costs := make(map[S]int64, s.records.count)
	for state, cost := range s.Settled {
		s.meter.Tick(1)
		costs[state] = cost
	}
	return costs, nil
}

// RouteTo returns a new slice with the route to a state that the last search settled, and its cost; or nil and -1.
func (s *Searcher[S]) RouteTo(state S) (route []S, cost int64) {
	if s.records.count == 0 {
		return nil, -1
	}
	number, r := s.records.find(state, false)
	if r == nil || !r.isKnown() {
		return nil, -1
	}
	return s.fillRoute(make([]S, s.routeLength(number)), number), int64(r.cost)
}

// routeLength counts the states on the route to one.
func (s *Searcher[S]) routeLength(number uint32) (length int) {
	for ; number != noParent; number = s.records.at(number).parent {
		length++
	}
	return length
}

// fillRoute takes a slice of routeLength.
func (s *Searcher[S]) fillRoute(route []S, number uint32) []S {
	for i := len(route) - 1; i >= 0; i-- {
		r := s.records.at(number)
		route[i] = r.state
		number = r.parent
	}
	return route
}
