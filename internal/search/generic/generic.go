// Package generic is Dijkstra's algorithm and A* on states of any comparable type.
//
// Each move hashes its state once, into a table of numbers; all else is indexed
// by number. A state that is no cheaper than the last one queued goes to a plain
// queue, and only the others to a heap, so equal costs never touch the heap.
package generic

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Space is the public type of that name.
type Space[S comparable] struct {
	Starts   []S
	Goal     func(S) bool
	Moves    func(from S, move func(to S, cost int64))
	Estimate func(S) int64
}

// A Result has a route if a goal was reached, and costs if there is no goal.
type Result[S comparable] struct {
	Cost  int64
	Route []S
	Costs map[S]int64
}

const noParent = math.MaxUint32

type search[S comparable] struct {
	Space[S]
	meter   *limit.Meter
	records records[S]
	waiting frontier

	from uint32       // the state whose moves are being tried
	cost problem.Cost // its cost
}

// Search runs until it settles a goal, or has reached all that it can.
func Search[S comparable](space Space[S], meter *limit.Meter) (result Result[S], err error) {
	defer limit.Recover(&err)
	if space.Goal == nil {
		space.Estimate = nil
	}
	s := &search[S]{Space: space, meter: meter, records: newRecords[S](meter), from: noParent}
	s.waiting.meter = meter
	meter.Tick(1)
	move := s.move
	for _, start := range s.Starts {
		move(start, 0)
	}
	for !s.waiting.empty() {
		next := s.waiting.pop()
		r := s.records.at(next.state)
		if r.settled {
			continue
		}
		r.settled = true
		if s.Goal != nil && s.Goal(r.state) {
			return s.routeTo(next.state), nil
		}
		s.from, s.cost = next.state, r.cost
		s.Moves(r.state, move)
	}
	if s.Goal != nil {
		return Result[S]{Cost: -1}, nil
	}
	return Result[S]{Cost: -1, Costs: s.allCosts()}, nil
}

func (s *search[S]) move(to S, price int64) {
	s.meter.Tick(1)
	if price < 0 {
		limit.Abort(fmt.Errorf("hopline: the move from %v to %v has the negative cost %d",
			s.records.at(s.from).state, to, price))
	}
	cost := s.cost.Plus(problem.Cost(price))
	number, r := s.records.find(to)
	if cost >= r.cost {
		return
	}
	// An estimate that is not consistent can improve a settled state, which is then taken again.
	r.cost, r.parent, r.settled = cost, s.from, false
	if s.Estimate != nil {
		cost = cost.Plus(problem.Cost(max(s.Estimate(to), 0)))
	}
	s.waiting.push(entry{cost, number})
}

func (s *search[S]) routeTo(goal uint32) (result Result[S]) {
	result.Cost = exact(s.records.at(goal).cost)
	for number := goal; number != noParent; number = s.records.at(number).parent {
		result.Route = limit.Append(s.meter, result.Route, s.records.at(number).state)
	}
	slices.Reverse(result.Route)
	return result
}

func (s *search[S]) allCosts() map[S]int64 {
	s.meter.Hold(int64(s.records.count), 2*int64(unsafe.Sizeof(record[S]{})))
	costs := make(map[S]int64, s.records.count)
	for number := range s.records.count {
		s.meter.Tick(1)
		r := s.records.at(number)
		costs[r.state] = exact(r.cost)
	}
	return costs
}

func exact(cost problem.Cost) int64 {
	if cost == problem.Over {
		limit.Abort(problem.ErrCostOverflow)
	}
	return int64(cost)
}
