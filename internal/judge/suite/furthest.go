package suite

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/judge/mistake"

	"github.com/hopline/hopline/internal/inputs/generate"
)

// This file climbs to the input whose answer needs the furthest cell of a line. A program
// that cuts its line off anywhere before that cell fails on it.

const (
	furthestWork  = 8_000_000
	furthestSeeds = 60 // from each sequence
	furthestSteps = 400
	longestSeed   = 2000 // bytes
)

// A furthestClimb is the records so far, each of which needs more cells than the one before.
type furthestClimb struct {
	*coverage
	records []*generate.Input
	cell    int64 // that the last record needs
	work    int64
}

func (c *coverage) takeFurthest() {
	climb := &furthestClimb{coverage: c}
	for _, seeds := range []iter.Seq[*generate.Input]{c.inputs.Highest, c.inputs.Random} {
		climb.tryFirst(seeds)
	}
	if climb.records == nil { // no route has any reason to pass its ends
		return
	}
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	for step := 0; step < furthestSteps && climb.work < furthestWork && c.ctx.Err() == nil; step++ {
		if near := c.inputs.Mutate(climb.best(), rng); near != nil {
			climb.try(near)
		}
	}
	c.takeOne(Mistake, climb.best())
	c.searchAmong(slices.Values(climb.records), amongWide)
}

func (c *furthestClimb) best() *generate.Input { return c.records[len(c.records)-1] }

// tryFirst tries the start of a sequence, with at most a third of the work.
func (c *furthestClimb) tryFirst(seeds iter.Seq[*generate.Input]) {
	allowed := c.work + furthestWork/3
	tried := 0
	for in := range seeds {
		if len(in.Text) <= longestSeed {
			c.try(in)
		}
		tried++
		if tried == furthestSeeds || c.work >= allowed {
			return
		}
	}
}

func (c *furthestClimb) try(in *generate.Input) {
	truth := mistake.Solve(c.ctx, c.Puzzle, in.Text)
	cell, work := truth.Furthest(c.ctx, c.cell)
	c.work += work + truth.Work()
	if cell > c.cell {
		c.cell = cell
		c.records = append(c.records, in)
	}
}
