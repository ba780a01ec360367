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
	"fmt"
	"math"
	"slices"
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

// A Result has a route if a goal was reached, and costs if there is no goal.
type Result[S comparable] struct {
	Cost  int64 // -1 unless a goal was reached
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
func Search[S comparable](space Space[S], meter *limit.Meter) (_ Result[S], err error) {
	defer limit.Recover(&err)
	if space.Goal == nil {
		space.Estimate = nil
	}
	s := &search[S]{Space: space, meter: meter, records: newRecords[S](meter), from: noParent}
	s.waiting.meter = meter
	meter.Tick(1)
	move := s.move // bound once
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
			return s.routeTo(next.state)
		}
		s.from = next.state
		s.cost = r.cost
		s.Moves(r.state, move)
	}
	if s.Goal != nil {
		return Result[S]{Cost: -1}, nil
	}
	return s.allCosts()
}

// move tries one move. The user's Moves calls it and takes no error from it, so it stops as the meter does.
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
	r.cost = cost
	r.parent = s.from
	r.settled = false // an estimate that is not consistent can improve a settled state, which is then taken again
	if s.Estimate != nil {
		cost = cost.Plus(problem.Cost(max(s.Estimate(to), 0)))
	}
	s.waiting.push(item{key: cost, state: number})
}

func (s *search[S]) routeTo(goal uint32) (Result[S], error) {
	cost := s.records.at(goal).cost
	if cost == problem.Over {
		return Result[S]{}, problem.ErrCostOverflow
	}
	var route []S
	for number := goal; number != noParent; number = s.records.at(number).parent {
		route = limit.Append(s.meter, route, s.records.at(number).state)
	}
	slices.Reverse(route)
	return Result[S]{Cost: int64(cost), Route: route}, nil
}

func (s *search[S]) allCosts() (Result[S], error) {
	bytesPerState := 2 * int64(unsafe.Sizeof(record[S]{})) // in the map, with its spare room
	s.meter.Hold(int64(s.records.count), bytesPerState)
	costs := make(map[S]int64, s.records.count)
	for number := range s.records.count {
		s.meter.Tick(1)
		r := s.records.at(number)
		if r.cost == problem.Over {
			return Result[S]{}, problem.ErrCostOverflow
		}
		costs[r.state] = int64(r.cost)
	}
	return Result[S]{Cost: -1, Costs: costs}, nil
}
