package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// This file searches for hard inputs. It climbs among recipes, not among values, on
// cases of a modest size; the best recipe is then made at the full size.

// A measure is how hard a solved case is.
type measure func(answer.Solution) int64

var measures = []measure{
	func(s answer.Solution) int64 { // the answer, which a small infinity or a narrow integer cannot hold
		most := max(int64(s.Result.Cost), s.Result.Reached)
		for _, values := range []*array.Array{s.Result.Costs, s.Result.Sizes} {
			if values != nil {
				most = max(most, values.Values.Hi)
			}
		}
		return most
	},
	func(s answer.Solution) int64 { return s.Result.Route.Length() }, // for depth limits and recursion
	func(s answer.Solution) int64 { return s.Result.Work },
}

const (
	climbSize  = 200
	climbSteps = 40        // for each measure
	climbWork  = 5_000_000 // for the plain extremes, and again for each measure
)

// A climb holds the recipe that measures most so far, for each measure.
type climb struct {
	*Generator
	best   []recipe
	most   []int64
	solved int64 // the work of solving
}

// hardest returns the recipes that measure most, each once.
func (g *Generator) hardest() (recipes []recipe) {
	c := &climb{Generator: g, best: make([]recipe, len(measures)), most: slices.Repeat([]int64{-1}, len(measures))}
	// The first tries are the plain extremes, from which single changes reach most of the rest.
	allowed := c.spent() + climbWork
	for n := 0; n < 4*len(fills) && c.spent() < allowed; n++ {
		r := g.largest((n/4+1)%len(fills), n%4 > 1, n%2 == 1)
		r.pattern = n / 2 % 6
		c.try(r)
		c.try(g.withLast(r, allLeast))
	}
	if c.most[0] < 0 {
		return nil
	}
	rng := rand.New(rand.NewPCG(g.seed, climbStream))
	for i := range measures {
		allowed = c.spent() + climbWork
		c.sweep(i, allowed)
		for step := 0; step < climbSteps && c.spent() < allowed && g.ctx.Err() == nil; step++ {
			c.try(g.mutateRecipe(c.best[i], rng))
		}
	}
	for _, r := range c.best {
		if !slices.ContainsFunc(recipes, r.equal) {
			recipes = append(recipes, r)
		}
	}
	return recipes
}

// sweep changes one slot at a time of a measure's best recipe: each integer to its least and its
// greatest, and then each array to each fill.
func (c *climb) sweep(measure int, allowed int64) {
	try := func(slot int, change func(*setting)) {
		r := c.best[measure]
		r.settings = slices.Clone(r.settings)
		change(&r.settings[slot])
		if c.spent() < allowed {
			c.try(r)
		}
	}
	for slot, step := range c.puzzle.Steps {
		if step.Kind == syntax.ReadValue && !c.sizes[slot] {
			try(slot, func(s *setting) { s.inward = 0 })
			try(slot, func(s *setting) { s.inward = -1 })
		}
	}
	for slot, step := range c.puzzle.Steps {
		for fill := 0; step.Indexes != nil && fill < len(fills); fill++ {
			try(slot, func(s *setting) { s.fill = fill })
		}
	}
}

func (c *climb) spent() int64 { return c.work + c.solved }

// try measures a recipe at the modest size. A tie goes to the newer, so that a climb crosses level ground.
func (c *climb) try(r recipe) {
	modest := r
	modest.longest = climbSize
	made := c.makeCase(modest)
	if made == nil {
		return
	}
	solver := solve.New(c.ctx, c.puzzle, solve.Options{Budget: limit.Budget{Work: climbWork}, Route: true})
	solution, err := solver.Solve(made.scope)
	c.solved += workForABuild + solver.Meter().Work()
	if err != nil {
		return
	}
	for i, hardness := range measures {
		if measured := hardness(solution); measured >= c.most[i] {
			c.best[i] = r
			c.most[i] = measured
		}
	}
}

// withLast returns a recipe whose arrays end with another fill's value.
func (g *Generator) withLast(r recipe, fill int) recipe {
	r.settings = slices.Clone(r.settings)
	for slot := range r.settings {
		r.settings[slot].last = fill
	}
	return r
}

func (g *Generator) mutateRecipe(r recipe, rng *rand.Rand) recipe {
	r.settings = slices.Clone(r.settings)
	for changes := 1 + rng.IntN(2); changes > 0 && len(r.settings) > 0; {
		slot := rng.IntN(len(r.settings))
		step, changed := g.puzzle.Steps[slot], &r.settings[slot]
		changes--
		switch {
		case !step.IsRead():
			r.pattern, r.placement = rng.IntN(len(patterns)+1), placement(rng.IntN(int(placements)))
		case step.Indexes != nil && rng.IntN(3) == 0:
			changed.last, r.marks = rng.IntN(4), rng.IntN(len(markCounts))
		case step.Indexes != nil && rng.IntN(3) == 0:
			r.pattern = rng.IntN(len(patterns) + 1)
		case step.Indexes != nil:
			changed.fill = rng.IntN(len(fills))
		case g.sizes[slot] || rng.IntN(2) == 0:
			changed.inward = pick[int64](rng, 0, 1, -1, -2)
		default:
			changed.inward ^= 1 << rng.IntN(1+rng.IntN(62))
		}
	}
	return r
}
