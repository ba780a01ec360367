package engine

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Trace keeps a bounded amount however long the search, and counts the rest.
const (
	maxSteps    = 600
	maxTries    = 64   // for each step, of each outcome that changes nothing
	maxChanges  = 1000 // for each step, of each other outcome
	maxFrontier = 24   // for each step
	maxStarts   = 1000
	maxLevels   = 1000
	maxSample   = 12 // nodes for each level
)

// A Trace is the record of a search by a Textbook engine.
//
// For a signed sum, its costs and prices hold the bits of an int64, clamped if they do not fit. A Try then
// had no cost before it only if its Outcome is New, since Unreached reads as -1.
type Trace struct {
	Starts     []int64 // the first few
	StartCount int64
	Steps      []Step                  // the first few
	Settled    int64                   // the number of steps
	Extent     arith.Range             // of the settled nodes
	Levels     map[problem.Cost]*Level // of the first few costs met
}

// A Step is one node taken, and what came of it.
type Step struct {
	problem.Arrival
	Ways     *big.Int // to the node, if they are counted
	Goal     bool
	Round    int64           // of Bellman and Ford's method, from 1; 0 for the others
	Opens    bool            // it is the first of a region
	Expanded bool            // false if the search stopped here
	Tries    []Try           // the first few of each outcome
	Outcomes [Tied + 1]int64 // how many tries had each
	Frontier []QueueEntry    // afterwards, the first few in the order they would be taken
	Waiting  int64           // the length of the whole frontier
	Skipped  []QueueEntry    // the first few stale entries that were taken next
}

// A QueueEntry is a node that waits, with the cost that it was pushed at.
type QueueEntry struct {
	problem.Arrival
	Best problem.Cost // that is known for the node now
}

// IsStale reports whether the node has been reached by a better route since it was pushed.
func (e QueueEntry) IsStale() bool { return e.Cost != e.Best }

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
	New      Outcome = iota // it had no cost
	Improved                // it had a worse one
	Known                   // it had one at least as good
	TooDear                 // beyond `within`
	Tied                    // as cheap as the best known, so that it adds to the ways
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

// settle starts the step of a node whose cost is final.
func (t *Trace) settle(a problem.Arrival, isGoal bool, ways *big.Int) {
	t.step(a, isGoal, ways)
	t.addToLevel(a)
}

func (t *Trace) step(a problem.Arrival, isGoal bool, ways *big.Int) {
	t.Settled++
	if t.Settled == 1 {
		t.Extent = arith.Point(a.Node)
		t.Levels = map[problem.Cost]*Level{}
	}
	t.Extent = t.Extent.Including(a.Node)
	if t.recording() {
		t.Steps = append(t.Steps, Step{Arrival: a, Goal: isGoal, Ways: ways})
	}
}

func (t *Trace) addToLevel(a problem.Arrival) {
	level := t.Levels[a.Cost]
	if level == nil {
		if len(t.Levels) == maxLevels {
			return
		}
		level = &Level{Extent: arith.Point(a.Node)}
		t.Levels[a.Cost] = level
	}
	level.Count++
	level.Extent = level.Extent.Including(a.Node)
	if len(level.Sample) < maxSample {
		level.Sample = append(level.Sample, a.Node)
	}
}

// try adds a try to the current step, with its outcome.
func (t *Trace) try(try Try, within problem.Cost) {
	if t.recording() {
		try.Outcome = try.outcome(within)
		t.add(try)
	}
}

// add adds to the current step a try whose outcome is set.
func (t *Trace) add(try Try) {
	most := int64(maxChanges)
	if try.Outcome == Known || try.Outcome == TooDear {
		try.Ways = nil
		most = maxTries
	}
	step := t.current()
	step.Outcomes[try.Outcome]++
	if step.Outcomes[try.Outcome] <= most {
		step.Tries = append(step.Tries, try)
	}
}

func (try *Try) outcome(within problem.Cost) Outcome {
	switch {
	case try.Cost == try.Was && try.Ways != nil:
		return Tied
	case try.Cost >= try.Was:
		return Known
	case try.Cost > within:
		return TooDear
	case try.Was != problem.Unreached:
		return Improved
	}
	return New
}

// wait adds the next node of the frontier that the step leaves.
func (s *Step) wait(entry QueueEntry) {
	s.Waiting++
	if len(s.Frontier) < maxFrontier {
		s.Frontier = append(s.Frontier, entry)
	}
}

// convertCosts replaces each cost in the trace, but no price.
func (t *Trace) convertCosts(convert func(problem.Cost) problem.Cost) {
	for i := range t.Steps {
		step := &t.Steps[i]
		step.Cost = convert(step.Cost)
		for j, try := range step.Tries {
			step.Tries[j].Cost = convert(try.Cost)
			step.Tries[j].Was = convert(try.Was)
		}
		for _, entries := range [][]QueueEntry{step.Frontier, step.Skipped} {
			for j, entry := range entries {
				entries[j].Cost = convert(entry.Cost)
				entries[j].Best = convert(entry.Best)
			}
		}
	}
	levels := map[problem.Cost]*Level{}
	for cost, level := range t.Levels {
		levels[convert(cost)] = level
	}
	t.Levels = levels
}
