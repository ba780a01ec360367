package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Trace keeps a bounded amount however long the search, and counts the rest.
const (
	maxSteps    = 400
	maxTries    = 64 // a step
	maxFrontier = 24 // a step
	maxLevels   = 1000
	maxSample   = 12 // cells a level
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

// A Step is one cell taken, and what came of it.
type Step struct {
	Entry
	Goal     bool
	Expanded bool  // false if the search stopped here
	Tries    []Try // the first few
	Outcomes [4]int64
	Frontier []Entry // afterwards, the first few in the order they would be taken
	Waiting  int64   // the length of the whole frontier
}

// A Try is one move from a step's cell.
type Try struct {
	Rule      int
	To        int64
	Price     problem.Cost
	Cost, Was problem.Cost // by this move, and as known before it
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
)

// A Level is the settled cells of one cost.
type Level struct {
	Count  int64
	Extent arith.Range
	Sample []int64 // the first few
}

// recording reports whether the current step is kept. It is false on a nil Trace.
func (t *Trace) recording() bool { return t != nil && t.Settled <= maxSteps }

func (t *Trace) current() *Step { return &t.Steps[len(t.Steps)-1] }

func (t *Trace) start(cell int64) {
	if t.StartCount++; len(t.Starts) < maxFrontier {
		t.Starts = append(t.Starts, cell)
	}
}

func (t *Trace) settle(e Entry, isGoal bool) {
	if t.Settled++; t.Settled == 1 {
		t.Extent, t.Levels = arith.Point(e.Cell), map[problem.Cost]*Level{}
	}
	t.Extent = t.Extent.Including(e.Cell)
	if t.recording() {
		t.Steps = append(t.Steps, Step{Entry: e, Goal: isGoal})
	}
	level := t.Levels[e.Cost]
	if level == nil {
		if len(t.Levels) == maxLevels {
			return
		}
		level = &Level{Extent: arith.Point(e.Cell)}
		t.Levels[e.Cost] = level
	}
	level.Count++
	if level.Extent = level.Extent.Including(e.Cell); len(level.Sample) < maxSample {
		level.Sample = append(level.Sample, e.Cell)
	}
}

func (t *Trace) try(try Try, within problem.Cost) {
	if !t.recording() {
		return
	}
	switch {
	case try.Cost >= try.Was:
		try.Outcome = Known
	case try.Cost > within:
		try.Outcome = TooDear
	case try.Was != problem.Unreached:
		try.Outcome = Improved
	}
	step := t.current()
	if step.Outcomes[try.Outcome]++; len(step.Tries) < maxTries {
		step.Tries = append(step.Tries, try)
	}
}

// snapshot ends the current step with the frontier, which comes in order.
func (s *search) snapshot(frontier func(yield func(Entry) bool)) {
	step := s.trace.current()
	for e := range frontier {
		if s.p.Meter.Tick(1); s.stale(e) {
			continue
		}
		if step.Waiting++; len(step.Frontier) < maxFrontier {
			step.Frontier = append(step.Frontier, e)
		}
	}
	step.Expanded = true
}

func (s *search) snapshotSorted(waiting heap) {
	sorted := slices.Clone(waiting)
	s.snapshot(func(yield func(Entry) bool) {
		for len(sorted) > 0 && yield(sorted.pop()) {
		}
	})
}

// snapshotAhead takes for the frontier the cells with a cost after x, up to end.
func (s *search) snapshotAhead(x, end, step int64) {
	s.snapshot(func(yield func(Entry) bool) {
		for x != end {
			x += step
			s.p.Meter.Tick(1)
			if cost := s.cost(x); cost != problem.Unreached && !yield(Entry{cost, x}) {
				return
			}
		}
	})
}
