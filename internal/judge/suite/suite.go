// Package suite picks a compact set of tests for a puzzle. The same puzzle and
// seed give the same suite. It is what `hop tests` writes, and what every run of
// the judge starts with.
package suite

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// How many tests of each kind a suite has at most.
const (
	smallest = 12 // the very smallest inputs
	novel    = 12 // later small ones, each with a new kind of route
	atBounds = 8
	atRandom = 12
)

const (
	// poolSize is how many small inputs are searched for one that shows a mistake.
	poolSize = 4000
	// widePool is how many inputs of all sizes are searched as well.
	widePool = 100
	// effort is the work that filling a pool may take, and searching it for one mistake.
	effort = 4_000_000
)

// A Kind is a kind of test. The files of a suite are named after them.
type Kind string

// The kinds.
const (
	Example Kind = "example"
	Tiny    Kind = "tiny"
	Mistake Kind = "mistake"
	Bounds  Kind = "bounds"
	Random  Kind = "random"
	Large   Kind = "large"
)

// A Test is one named input and its answer.
type Test struct {
	*generate.Test
	Kind Kind
	Name string
}

// A Suite makes its tests a part at a time, so that a program that fails early does
// not wait for the large ones. It belongs to one goroutine.
type Suite struct {
	Puzzle   *syntax.Puzzle
	Inputs   *generate.Generator
	Mistakes []mistake.Mistake

	ctx    context.Context
	parts  []func() // still to be made
	tests  []Test
	counts map[Kind]int
	pool   []*generate.Test
	open   []mistake.Mistake // those that no test catches yet
	err    error             // of an example
	skip   error             // why the last input without an answer had none
}

// New returns a suite that has made nothing yet.
func New(ctx context.Context, puzzle *syntax.Puzzle, seed uint64) *Suite {
	s := &Suite{
		Puzzle: puzzle, Inputs: generate.New(ctx, puzzle, seed), Mistakes: mistake.Of(puzzle), ctx: ctx,
		counts: map[Kind]int{},
	}
	s.open = slices.Clone(s.Mistakes)
	s.parts = []func(){
		s.takeExamples,
		func() { s.take(Tiny, s.Inputs.Tiny, smallest) },
		s.takeNovel,
		func() { s.takeMistakes(s.pool) },
		func() { s.take(Bounds, s.Inputs.Bounds, atBounds) },
		func() { s.take(Random, s.Inputs.Random, atRandom) },
		s.takeRareMistakes,
		func() { s.take(Large, s.Inputs.Large, math.MaxInt) },
	}
	return s
}

// Parts yields the tests in order, as many at a time as are ready.
func (s *Suite) Parts(yield func([]Test) bool) {
	for given := 0; s.err == nil && s.ctx.Err() == nil; {
		ready := s.tests[given:]
		switch {
		case len(ready) > 0:
			given = len(s.tests)
			if !yield(ready) {
				return
			}
		case len(s.parts) == 0:
			return
		default:
			s.parts[0]()
			s.parts = s.parts[1:]
		}
	}
}

// All returns every test.
func (s *Suite) All() ([]Test, error) {
	for range s.Parts {
	}
	return s.tests, s.Err()
}

// Err returns why the tests so far are no suite, or nil.
func (s *Suite) Err() error {
	if len(s.tests) == 0 && len(s.parts) == 0 {
		return cmp.Or(s.ctx.Err(), s.err, s.skip, s.Inputs.Obstacle())
	}
	return cmp.Or(s.ctx.Err(), s.err)
}

// Caught returns how many mistakes some test catches. The others changed no answer
// on any input that was tried.
func (s *Suite) Caught() int { return len(s.Mistakes) - len(s.open) }

// solved yields the inputs that have an answer, with it.
func (s *Suite) solved(inputs iter.Seq[*generate.Input]) iter.Seq[*generate.Test] {
	return func(yield func(*generate.Test) bool) {
		const patience = 1000
		failures := 0
		for in := range inputs {
			test, err := s.Inputs.Solve(in)
			switch {
			case limit.Reached(err):
				s.skip, failures = err, failures+patience/5
			case err != nil:
				s.skip, failures = err, failures+1
			case !yield(test):
				return
			}
			if failures >= patience {
				return
			}
		}
	}
}

func (s *Suite) takeExamples() {
	var examples []*generate.Input
	examples, s.err = s.Inputs.Examples()
	s.take(Example, slices.Values(examples), len(examples))
}

func (s *Suite) take(kind Kind, inputs iter.Seq[*generate.Input], most int) {
	for test := range s.solved(inputs) {
		s.add(kind, test)
		if s.counts[kind] >= most {
			return
		}
	}
}

func (s *Suite) add(kind Kind, test *generate.Test) {
	if !slices.ContainsFunc(s.tests, func(t Test) bool { return t.Input.Text == test.Input.Text }) {
		s.counts[kind]++
		s.tests = append(s.tests, Test{test, kind, fmt.Sprintf("%s-%02d", kind, s.counts[kind])})
	}
}

// gather returns up to most tests, or as many as are quick, in order of size.
func (s *Suite) gather(inputs iter.Seq[*generate.Input], most int) (tests []*generate.Test) {
	var work int64
	for test := range s.solved(inputs) {
		tests = append(tests, test)
		work += test.Work() + 10*int64(len(test.Input.Text))
		if len(tests) == most || work > 2*effort {
			break
		}
	}
	slices.SortStableFunc(tests, func(a, b *generate.Test) int { return a.Input.Size.Compare(b.Input.Size) })
	return tests
}

// takeNovel adds small inputs with an outcome, or a sequence of moves, that is new.
func (s *Suite) takeNovel() {
	s.pool = s.gather(s.Inputs.Mixed(poolSize), poolSize)
	seen := map[string]bool{}
	for _, test := range s.pool {
		outcome, route := fmt.Sprint(len(test.Cases) > 1), fmt.Sprint(len(strings.Fields(test.Input.Text)))
		for _, c := range test.Cases[:min(len(test.Cases), 1)] {
			outcome += fmt.Sprint(c.Failed())
			for _, run := range c.Result.Route.Runs {
				route += fmt.Sprint(" ", run.Rule, min(run.Count, 2))
			}
		}
		if !seen[outcome] || !seen[outcome+route] && test.Input.Tiny() && s.counts[Tiny] < smallest+novel {
			s.add(Tiny, test)
		}
		seen[outcome], seen[outcome+route] = true, true
	}
}

// takeRareMistakes searches larger inputs, for mistakes that need large values to show.
func (s *Suite) takeRareMistakes() {
	for _, inputs := range []iter.Seq[*generate.Input]{s.Inputs.Random, s.Inputs.Bounds} {
		if len(s.open) > 0 {
			s.takeMistakes(s.gather(inputs, widePool))
		}
	}
}

// takeMistakes makes sure of a test for each mistake that shows on some input of a pool.
func (s *Suite) takeMistakes(pool []*generate.Test) {
	var chosen []*generate.Test
	for _, t := range s.tests {
		chosen = append(chosen, t.Test)
	}
	witnesses := make([]*generate.Test, len(s.open))
	parallel.Each(len(s.open), func(i int) {
		witnesses[i] = s.witness(s.open[i], chosen)
		if witnesses[i] == nil {
			witnesses[i] = s.witness(s.open[i], pool)
		}
	})
	var open []mistake.Mistake
	for i, test := range witnesses {
		if test == nil {
			open = append(open, s.open[i])
		} else {
			s.add(Mistake, test)
		}
	}
	s.open = open
}

// witness returns a test on which a mistake shows: the first of the smaller half,
// taken in turn with the larger half, where the rarer ones are.
func (s *Suite) witness(m mistake.Mistake, tests []*generate.Test) *generate.Test {
	work := int64(0)
	for i := 0; i < len(tests) && work < effort; i++ {
		test := tests[i/2+i%2*((len(tests)+1)/2)]
		p := m.Predict(s.ctx, test.Cases)
		work += p.Work
		if p.Differs {
			return test
		}
	}
	return nil
}
