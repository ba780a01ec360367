package generate

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A search that queues a cell once for each route to it is exponential only where the shortest
// routes are long and keep forking. Random jump lengths never give that, and equal ones give two
// levels. Bands do: cut the line into a few, and let each hold one length near that of a band.
// Jumps then lead from band to band, and creep along by the small differences.

const (
	bandedCells = 120
	bandTries   = 150
	// manyRoutes is more queue entries than fit in a usual limit of memory.
	manyRoutes = 1e8
)

// banded returns a short line with a great many shortest routes, or nil if bands give none.
func (g *Generator) banded(base recipe) *oneCase {
	isLine := len(g.puzzle.Cells) == 1 && !g.hasGraph
	isPlainSearch := g.puzzle.HasSearch() && g.puzzle.Objective == syntax.LeastSum && g.puzzle.States == nil
	if !isLine || !isPlainSearch {
		return nil
	}
	base.longest = bandedCells
	c := g.makeCase(base)
	if c == nil {
		return nil
	}
	d := c.draft()
	lengths := d.where(func(r *fieldValues) bool { return len(r.values) == bandedCells && r.bounds.Has(bandedCells/3) })
	if len(lengths) != 1 {
		return nil
	}
	for _, start := range d.at(plainSlot(&g.puzzle.From)) {
		start.values[0] = start.bounds.Lo
	}

	rng := rand.New(rand.NewPCG(g.seed, climbStream))
	var best *oneCase
	most := manyRoutes
	for range bandTries {
		fillBands(lengths[0], rng)
		c, err := g.build(d.choose, true)
		if err != nil {
			continue
		}
		if routes := g.shortestRoutes(c); routes > most {
			best = c
			most = routes
		}
	}
	return best
}

func fillBands(lengths *fieldValues, rng *rand.Rand) {
	width := len(lengths.values) / (3 + rng.IntN(2))
	var length int64
	for i := range lengths.values {
		if i%width == 0 {
			length = lengths.bounds.Clamp(int64(width + rng.IntN(5) - 2))
		}
		lengths.values[i] = length
	}
}

// shortestRoutes returns how many routes with the fewest moves there are, to all cells together.
// It is 0 if they are too much work to count.
func (g *Generator) shortestRoutes(c *oneCase) (total float64) {
	solver := g.solver(false)
	bound, err := solver.Bind(c.scope)
	if err != nil || bound.Problem.Cells.Size() > 2*bandedCells {
		return 0
	}
	q := bound.Problem.Ask(problem.Wants{}, limit.NewMeter(g.ctx, limit.Budget{Work: sampling}))
	seen := map[int64]bool{}
	level := map[int64]float64{} // the routes to each node that so many moves first reach
	stopped := limit.Try(func() {
		for start := range q.Starts {
			level[start] = 1
		}
		for len(level) > 0 {
			nodes := slices.Sorted(maps.Keys(level)) // so that the sums round alike in every run
			for _, node := range nodes {
				seen[node] = true
				total += level[node]
			}
			next := map[int64]float64{}
			for _, node := range nodes {
				for _, move := range q.Moves {
					q.Edges(move, problem.Arrival{Node: node}, func(_ int, to int64, _ problem.Cost) {
						if !seen[to] {
							next[to] += level[node]
						}
					})
				}
			}
			level = next
		}
	})
	if stopped != nil {
		return 0
	}
	return total
}
