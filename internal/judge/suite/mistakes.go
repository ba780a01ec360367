package suite

import (
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/oracle"
)

// This file searches pools of inputs for a witness of each mistake: one on which it shows.

const (
	// poolSize is how many small inputs are searched.
	poolSize = 4000
	// widePool is how many inputs of all sizes are searched as well.
	widePool = 100
	// effort is the work of searching a pool for one mistake. Filling it may take twice that.
	effort = 4_000_000
	// workForAByte is the work of making and reading one byte of input.
	workForAByte = 10
)

// A candidate is an input that may become a test.
type candidate struct {
	*generate.Input
	answer oracle.Answer
	truth  func() mistake.Truth // found when it is first needed
}

func (m *maker) newCandidate(in *generate.Input, answer oracle.Answer) *candidate {
	return &candidate{in, answer, m.truthOf(in.Text)}
}

func (m *maker) truthOf(input string) func() mistake.Truth {
	return sync.OnceValue(func() mistake.Truth { return mistake.Solve(m.ctx, m.Puzzle, input) })
}

// gather returns up to most candidates, or as many as are quick, in order of size.
func (m *maker) gather(inputs iter.Seq[*generate.Input], most int) (pool []*candidate) {
	var work int64
	for c := range m.answered(inputs) {
		pool = append(pool, c)
		work += c.answer.Work + workForAByte*int64(len(c.Text))
		if len(pool) == most || work > 2*effort {
			break
		}
	}
	slices.SortStableFunc(pool, func(a, b *candidate) int { return a.Size.Compare(b.Size) })
	return pool
}

// A coverage is the mistakes that no test catches yet.
type coverage struct {
	*maker
	all, open []mistake.Mistake
	searched  int // the tests that are known to catch none of those
}

func (m *maker) newCoverage() *coverage {
	all := mistake.Of(m.Puzzle)
	return &coverage{maker: m, all: all, open: all}
}

func (c *coverage) caught() int { return len(c.all) - len(c.open) }

// takeRare searches larger inputs, for mistakes that need large values to show.
func (c *coverage) takeRare() {
	mayEndTooSoon := mistake.MayEndTooSoon(c.Puzzle)
	var wide []*candidate
	for _, inputs := range []iter.Seq[*generate.Input]{c.inputs.Random, c.inputs.Bounds} {
		if len(c.open) > 0 || mayEndTooSoon {
			pool := c.gather(inputs, widePool)
			c.takeFrom(pool)
			wide = append(wide, pool...)
		}
	}
	if mayEndTooSoon {
		c.takeFurthest(wide)
	}
}

// takeFrom makes sure of a test for each open mistake that shows on some input of a pool.
func (c *coverage) takeFrom(pool []*candidate) {
	var tests []*candidate
	for _, test := range c.tests[c.searched:] {
		tests = append(tests, &candidate{truth: c.truthOf(test.Input)})
	}
	c.searched = len(c.tests)

	isCaught := make([]bool, len(c.open))
	witnesses := make([]*candidate, len(c.open))
	parallel.Each(len(c.open), func(i int) {
		isCaught[i] = c.witness(c.open[i], tests) != nil
		if !isCaught[i] {
			witnesses[i] = c.witness(c.open[i], pool)
		}
	})
	var open []mistake.Mistake
	for i, witness := range witnesses {
		switch {
		case witness != nil:
			c.add(Mistake, witness)
		case !isCaught[i]:
			open = append(open, c.open[i])
		}
	}
	c.open = open
}

// witness returns a candidate on which a mistake shows. It takes the smaller half of a pool in
// turn with the larger half, where the rarer ones are.
func (m *maker) witness(suspect mistake.Mistake, pool []*candidate) *candidate {
	half := (len(pool) + 1) / 2
	work := int64(0)
	for i := 0; i < len(pool) && work < effort; i++ {
		c := pool[i/2+i%2*half]
		p := suspect.Predict(m.ctx, c.truth())
		work += p.Work
		if p.Differs {
			return c
		}
	}
	return nil
}

// takeFurthest climbs to the input whose answer needs the furthest cell. A program that cuts
// its line off anywhere before that cell fails on it.
func (c *coverage) takeFurthest(seeds []*candidate) {
	const climbEffort, mostSteps, longestInput = 4 * effort, 1500, 2000
	var records []*candidate // each needs more cells than the one before
	var furthest, work int64
	try := func(next *candidate) {
		cell, spent := next.truth().Furthest(c.ctx, furthest)
		work += spent + next.answer.Work
		if cell > furthest {
			furthest = cell
			records = append(records, next)
		}
	}
	for _, seed := range slices.Backward(seeds) {
		if len(seed.Text) <= longestInput && work < climbEffort/2 {
			try(seed)
		}
	}
	if records == nil { // no route has any reason to pass its ends
		return
	}
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	for step := 0; step < mostSteps && work < climbEffort && c.ctx.Err() == nil; step++ {
		if near := c.inputs.Mutate(records[len(records)-1].Input, rng); near != nil {
			for next := range c.answered(slices.Values([]*generate.Input{near})) {
				try(next)
			}
		}
	}
	c.add(Mistake, records[len(records)-1])
	c.takeFrom(records)
}
