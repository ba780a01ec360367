package engine

import (
	"iter"
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/search/problem"
)

// This file is how a search fills in its Trace.

// tracedWays returns a copy of the ways to the current node, if a Trace wants them.
func (s *search) tracedWays() *big.Int {
	if !s.q.Wants.Ways || s.trace.Settled > maxSteps {
		return nil
	}
	return s.atWays.clone()
}

// record notes a move that is about to be relaxed.
func (s *search) record(rule int, y int64, price problem.Cost) {
	try := Try{Rule: rule, To: y, Price: price, Cost: s.at.Cost.Plus(price), Was: s.cost(y), Ways: s.tracedWays()}
	if try.Ways != nil && try.Cost == try.Was {
		try.Ways.Add(try.Ways, s.ways[s.slot(y)].value(new(big.Int)))
	}
	s.trace.try(try, s.q.Limit)
}

// snapshot ends the current step with the frontier, which comes in order.
func (s *search) snapshot(frontier iter.Seq[problem.Arrival]) {
	step := s.trace.current()
	for a := range frontier {
		s.q.Meter.Tick(1)
		step.wait(QueueEntry{a, s.cost(a.Node)})
	}
	step.Expanded = true
}

// recordSkip notes a stale entry that is taken and thrown away.
func (s *search) recordSkip(a problem.Arrival) {
	if step := s.trace.current(); len(step.Skipped) < maxFrontier {
		step.Skipped = append(step.Skipped, QueueEntry{a, s.cost(a.Node)})
	}
}

// snapshotSorted takes for the frontier a heap, which it leaves as it is.
func (s *search) snapshotSorted(waiting heap) {
	sorted := slices.Clone(waiting)
	s.snapshot(func(yield func(problem.Arrival) bool) {
		for len(sorted) > 0 {
			if !yield(sorted.pop()) {
				return
			}
		}
	})
}

// snapshotAhead takes for the frontier the cells with a cost after x, up to end.
func (s *search) snapshotAhead(x, end, step int64) {
	s.snapshot(func(yield func(problem.Arrival) bool) {
		for x != end {
			x += step
			s.q.Meter.Tick(1)
			if cost := s.cost(x); cost != problem.Unreached && !yield(problem.Arrival{Cost: cost, Node: x}) {
				return
			}
		}
	})
}
