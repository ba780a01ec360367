package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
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
	climbSize   = 200
	climbTries  = 400
	climbEffort = 12_000_000
)

// climb returns the recipe that measures most.
func (g *Generator) climb(hardness measure) (best recipe, found bool) {
	rng := rand.New(rand.NewPCG(g.seed, climbStream))
	most, effort := int64(-1), int64(0)
	try := func(r recipe) {
		r.longest = climbSize
		c := g.makeCase(r)
		if c == nil {
			effort += climbEffort / 20
			return
		}
		solver := solve.New(g.ctx, g.puzzle, solve.Options{Budget: limit.Budget{Work: climbEffort / 2}, Route: true})
		solution, err := solver.Solve(c.scope)
		effort += solver.Meter().Work() + 20*c.values
		if err == nil && hardness(solution) >= most {
			best, most, found = r, hardness(solution), true
		}
	}
	// The first tries are the plain extremes, from which single changes reach most of the rest.
	for n := 0; n < 4*len(fills) && effort < climbEffort/2; n++ {
		r := g.largest((n/4+1)%len(fills), n%4 > 1, n%2 == 1)

		r.pattern = n / 2 % 6
		try(r)
		try(g.withLast(r, allLeast))
	}
	for n := 0; found && n < climbTries && effort < climbEffort && g.ctx.Err() == nil; n++ {
		try(g.mutateRecipe(best, rng))
	}
	best.longest = 0
	return best, found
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
