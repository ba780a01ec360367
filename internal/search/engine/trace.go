package engine

import (
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Trace keeps a bounded amount however long the search, and counts the rest.
const (
	maxSteps    = 600
	maxTries    = 64   // a step, of those that change nothing
	maxChanges  = 1000 // a step
	maxFrontier = 24   // a step
	maxStarts   = 1000
	maxLevels   = 1000
	maxSample   = 12 // nodes a level
)

// A Trace is the record of a search by a Textbook engine.
type Trace struct {
	Starts     []int64 // the first few
	StartCount int64
	Steps      []Step // the first few
	Settled    int64  // the number of steps
	Extent     arith.Range
	Levels     map[problem.Cost]*Level // of the first few costs met
}

// A Step is one node taken, and what came of it.
type Step struct {
	Arrival
	Ways     *big.Int // to the node, if they are counted
	Goal     bool
	Opens    bool  // it is the first of a region
	Expanded bool  // false if the search stopped here
	Tries    []Try // all that change a cost, and the first few others
	Outcomes [Tied + 1]int64
	Frontier []Arrival // afterwards, the first few in the order they would be taken
	Waiting  int64     // the length of the whole frontier
}

// A Try is one move from a step's node.
type Try struct {
	Rule      int
	To        int64
	Price     problem.Cost
	Cost, Was problem.Cost // by this move, and as known before it
	Ways      *big.Int     // to the destination afterwards, if this move changed them
	Outcome   Outcome
}

// An Outcome is what a Try did for its destination.
type Outcome uint8

// The outcomes.
const (
	New Outcome = iota
	Improved
	Known
	TooDear // beyond `within`
	Tied    // as cheap as the best known, so that it adds to the ways
)

// A Level is the settled nodes of one cost.
type Level struct {
	Count  int64
	Extent arith.Range
	Sample []int64 // the first few
}

// recording reports whether the current step is kept. It is false on a nil Trace.
func (t *Trace) recording() bool { return t != nil && t.Settled <= maxSteps }

func (t *Trace) current() *Step { return &t.Steps[len(t.Steps)-1] }

func (t *Trace) start(node int64) {
	t.StartCount++
	if len(t.Starts) < maxStarts {
		t.Starts = append(t.Starts, node)
	}
}

func (t *Trace) settle(e Arrival, isGoal bool, ways *big.Int) {
	t.Settled++
	if t.Settled == 1 {
		t.Extent, t.Levels = arith.Point(e.Node), map[problem.Cost]*Level{}
	}
	t.Extent = t.Extent.Including(e.Node)
	if t.recording() {
		t.Steps = append(t.Steps, Step{Arrival: e, Goal: isGoal, Ways: ways})
	}
	level := t.Levels[e.Cost]
	if level == nil {
		if len(t.Levels) == maxLevels {
			return
		}
		level = &Level{Extent: arith.Point(e.Node)}
		t.Levels[e.Cost] = level
	}
	level.Count++
	level.Extent = level.Extent.Including(e.Node)
	if len(level.Sample) < maxSample {
		level.Sample = append(level.Sample, e.Node)
	}
}

func (t *Trace) try(try Try, within problem.Cost) {
	if !t.recording() {
		return
	}
	switch {
	case try.Cost == try.Was && try.Ways != nil:
		try.Outcome = Tied
	case try.Cost >= try.Was:
		try.Outcome = Known
	case try.Cost > within:
		try.Outcome = TooDear
	case try.Was != problem.Unreached:
		try.Outcome = Improved
	}
	step, most := t.current(), int64(maxChanges)
	if try.Outcome == Known || try.Outcome == TooDear {
		try.Ways, most = nil, maxTries
	}
	step.Outcomes[try.Outcome]++
	if step.Outcomes[try.Outcome] <= most {
		step.Tries = append(step.Tries, try)
	}
}

// waysSoFar returns a copy of the ways to the current node, if a Trace wants them.
func (s *search) waysSoFar() *big.Int {
	if !s.p.Wants.Ways || s.trace.Settled > maxSteps {
		return nil
	}
	return new(big.Int).Set(s.weight.value(new(big.Int)))
}

// record notes a move that is about to be relaxed.
func (s *search) record(rule int, y int64, price problem.Cost) {
	try := Try{Rule: rule, To: y, Price: price, Cost: s.at.Cost.Plus(price), Was: s.cost(y), Ways: s.waysSoFar()}
	if try.Ways != nil && try.Cost == try.Was {
		try.Ways.Add(try.Ways, s.ways[s.slot(y)].value(new(big.Int)))
	}
	s.trace.try(try, s.p.Limit)
}

// snapshot ends the current step with the frontier, which comes in order.
func (s *search) snapshot(frontier func(yield func(Arrival) bool)) {
	step := s.trace.current()
	for e := range frontier {
		s.p.Meter.Tick(1)
		if s.stale(e) {
			continue
		}
		step.Waiting++
		if len(step.Frontier) < maxFrontier {
			step.Frontier = append(step.Frontier, e)
		}
	}
	step.Expanded = true
}

func (s *search) snapshotSorted(waiting heap) {
	sorted := slices.Clone(waiting)
	s.snapshot(func(yield func(Arrival) bool) {
		for len(sorted) > 0 && yield(sorted.pop()) {
		}
	})
}

// snapshotAhead takes for the frontier the cells with a cost after x, up to end.
func (s *search) snapshotAhead(x, end, step int64) {
	s.snapshot(func(yield func(Arrival) bool) {
		for x != end {
			x += step
			s.p.Meter.Tick(1)
			if cost := s.cost(x); cost != problem.Unreached && !yield(Arrival{Cost: cost, Node: x}) {
				return
			}
		}
	})
}
