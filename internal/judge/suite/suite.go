// Package suite picks a compact set of tests for a puzzle. The same puzzle and
// seed give the same suite.
package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// How many tests of each kind a suite has at most.
const (
	smallest = 12 // the very smallest inputs
	novel    = 12 // later tiny ones, each with a new kind of route
	atBounds = 6
	atRandom = 6
)

// A depth is how hard to look for an input that shows a mistake.
type depth struct {
	pool   int   // inputs
	effort int64 // work for each variant
}

// widePool is how many inputs of all sizes are searched as well, for a mistake
// that needs large values to show.
const widePool = 300

var (
	thorough = depth{6000, 20_000_000}
	quick    = depth{600, 400_000}
)

// A Test is one named input and its answer.
type Test struct{ Name, Input, Output string }

// A Suite is a puzzle's tests.
type Suite struct {
	Tests          []Test
	Variants, Told int // how many mistakes were derived, and how many some test catches
}

type builder struct {
	Suite
	depth
	ctx     context.Context
	inputs  *testgen.Generator
	chosen  []*testgen.Test
	counts  map[string]int
	lastErr error
}

// Build picks the tests.
func Build(ctx context.Context, puzzle *syntax.Puzzle, seed uint64) (Suite, error) {
	b := &builder{depth: thorough, ctx: ctx, inputs: testgen.New(ctx, puzzle, seed), counts: map[string]int{}}
	examples, err := b.inputs.Examples()
	if err != nil {
		return Suite{}, err
	}
	b.take("example", slices.Values(examples), len(examples))
	pool := b.takeTiny()
	small := len(b.chosen)
	b.take("bounds", b.inputs.Bounds, atBounds)
	b.take("random", b.inputs.Random, atRandom)
	b.take("large", b.inputs.Large, math.MaxInt)
	b.takeMistakes(puzzle, pool, b.chosen[:small], pool, b.chosen[small:], b.gather(b.inputs.Random, widePool), b.gather(b.inputs.Bounds, widePool))
	if len(b.Tests) == 0 {
		return Suite{}, cmp.Or(ctx.Err(), b.lastErr, errors.New("no input was found that meets the puzzle's bounds and requires"))
	}
	return b.Suite, ctx.Err()
}

// Telling returns the few small inputs that say most about a program, in order
// of size: a suite's tiny tests and those for likely mistakes, found quickly.
func Telling(ctx context.Context, puzzle *syntax.Puzzle, inputs *testgen.Generator) (telling []*testgen.Input) {
	b := &builder{depth: quick, ctx: ctx, inputs: inputs, counts: map[string]int{}}
	pool := b.takeTiny()
	b.takeMistakes(puzzle, pool, b.chosen, pool)
	for _, test := range b.chosen {
		telling = append(telling, test.Input)
	}
	slices.SortStableFunc(telling, func(a, b *testgen.Input) int { return a.Size.Compare(b.Size) })
	return telling
}

// solved yields the inputs that have an answer, with it.
func (b *builder) solved(inputs iter.Seq[*testgen.Input]) iter.Seq[*testgen.Test] {
	return func(yield func(*testgen.Test) bool) {
		const maxFailures = 1000
		failures := 0
		for in := range inputs {
			test, err := b.inputs.Solve(in)
			if err != nil {
				if b.lastErr, failures = err, failures+1; limit.Reached(err) {
					failures += maxFailures / 5
				}
			} else if !yield(test) {
				return
			}
			if failures >= maxFailures {
				return
			}
		}
	}
}

func (b *builder) take(kind string, inputs iter.Seq[*testgen.Input], most int) {
	for test := range b.solved(inputs) {
		if b.add(kind, test); b.counts[kind] >= most {
			return
		}
	}
}

func (b *builder) add(kind string, test *testgen.Test) {
	if !slices.ContainsFunc(b.Tests, func(t Test) bool { return t.Input == test.Input.Text }) {
		b.counts[kind]++
		b.chosen = append(b.chosen, test)
		b.Tests = append(b.Tests, Test{fmt.Sprintf("%s-%02d", kind, b.counts[kind]), test.Input.Text, test.Expected})
	}
}

// gather returns up to most tests, or as many as are quick, in order of size.
func (b *builder) gather(inputs iter.Seq[*testgen.Input], most int) (tests []*testgen.Test) {
	var work int64
	for test := range b.solved(inputs) {
		tests, work = append(tests, test), work+test.Work()+10*int64(len(test.Input.Text))
		if len(tests) == most || work > 3*b.effort {
			break
		}
	}
	slices.SortStableFunc(tests, func(a, b *testgen.Test) int { return a.Input.Size.Compare(b.Input.Size) })
	return tests
}

// takeTiny adds the smallest inputs, and later ones whose route uses a new
// sequence of moves. It returns the pool that they came from, in order of size.
func (b *builder) takeTiny() (pool []*testgen.Test) {
	b.take("tiny", b.inputs.Tiny, smallest)
	pool = b.gather(b.inputs.Mixed(b.pool), b.pool)
	seen := map[string]bool{}
	for _, test := range pool {
		kind := fmt.Sprint(len(strings.Fields(test.Input.Text)))
		for _, s := range test.Cases {
			kind += fmt.Sprint(s.Result.Found())
			for _, run := range s.Result.Route.Runs {
				kind += fmt.Sprint(" ", run.Rule, min(run.Count, 2))
			}
		}
		if !seen[kind] && test.Input.Tiny() && b.counts["tiny"] < smallest+novel {
			b.add("tiny", test)
		}
		seen[kind] = true
	}
	return pool
}

// takeMistakes makes sure of a test for each variant, from the first of the
// groups that has one, and for each mistaken method, from the pool.
func (b *builder) takeMistakes(puzzle *syntax.Puzzle, pool []*testgen.Test, groups ...[]*testgen.Test) {
	for _, v := range mistake.Of(puzzle) {
		if b.Variants++; b.tellApart(v, groups) {
			b.Told++
		}
	}
	for _, test := range methodWitnesses(puzzle, pool) {
		b.add("mistake", test)
	}
}

// tellApart makes sure of a test on which v is wrong, taking the first that the
// groups hold, and reports whether there is one.
func (b *builder) tellApart(v mistake.Variant, groups [][]*testgen.Test) bool {
	for _, group := range groups {
		for i, effort := 0, int64(0); i < len(group) && effort < b.effort; i++ {
			p := v.Predict(b.ctx, group[i].Cases)
			if effort += p.Work; p.Known && p.Differs {
				b.add("mistake", group[i])
				return true
			}
		}
	}
	return false
}
