package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// step returns the move that walks from one cell toward another, or nil.
func (g *descentGraph) step(from, to int64) (m *problem.Move, shift int64) {
	if to > from {
		return g.rise, 1
	}
	return g.fall, -1
}

func (g *descentGraph) walkCost(from, to int64) (problem.Cost, bool) {
	m, _ := g.step(from, to)
	if m == nil {
		return 0, from == to
	}
	return m.Price.Times(arith.Distance(from, to)), true
}

// An estimate is a lower bound on the cost from a cell to the target: rate times
// the logarithm of how far the cell is above floor. No division shrinks a cell at a
// better rate, nor does a step above floor; so no move lowers the estimate by
// more than its cost. Charging each hop its cost less that fall makes Dijkstra's
// algorithm into A*, which with many multipliers visits far fewer cells.
type estimate struct{ rate, floor float64 }

func (e estimate) from(v int64) problem.Cost {
	if size := float64(arith.Abs(v)); e.rate > 0 && size > e.floor {
		return problem.Cost(e.rate * math.Log(size/e.floor))
	}
	return 0
}

// estimate returns the zero estimate where the argument fails, and for ways,
// which cannot be counted over hops that cost nothing.
func (g *descentGraph) estimate() estimate {
	const (
		most   = 1e9  // keeps rounding errors far below the margin
		margin = 0.99 // so that rounding cannot make a charge negative
	)
	rate, step := most, most
	for _, r := range g.divisions {
		if r.Add != 0 || arith.Abs(r.Mul) < 2 || g.p.Wants.Ways {
			return estimate{}
		}
		rate = min(rate, float64(r.move.Price)/math.Log(float64(arith.Abs(r.Mul))))
	}
	for _, m := range []*problem.Move{g.rise, g.fall} {
		if m != nil {
			step = min(step, float64(m.Price))
		}
	}
	if step == 0 {
		return estimate{}
	}
	return estimate{margin * rate, max(rate/step, float64(arith.Abs(g.target)), 1)}
}

// hops is the small graph. Its rules are the divisions, and then the last walk.
func (g *descentGraph) hops(v int64, yield func(rule int, to int64, cost problem.Cost)) {
	before := g.toCome.from(v)
	charge := func(rule int, to int64, cost problem.Cost) {
		if cost < problem.Over {
			cost = min(cost+g.toCome.from(to)-before, problem.Over)
		}
		yield(rule, to, cost)
	}
	hop := func(i int, to int64) {
		from := g.divisions[i].At(to)
		if cost, ok := g.walkCost(v, from); ok && from != to {
			charge(i, to, cost.Plus(g.divisions[i].move.Price))
		}
	}
	g.p.Meter.Tick(2 * len(g.divisions))
	for i, r := range g.divisions {
		if r.Domain.Empty() {
			continue
		}
		if r.Mul == 0 {
			hop(i, g.target)
			continue
		}
		below, _ := r.Solve(v, false)
		above, _ := r.Solve(v, true)
		below, above = r.Domain.Clamp(below), r.Domain.Clamp(above)
		if hop(i, below); above != below {
			hop(i, above)
		}
	}
	if cost, ok := g.walkCost(v, g.target); ok {
		charge(len(g.divisions), g.target, cost)
	}
}

func (g *descentGraph) descend() Result {
	small := problem.Custom(g.p.Cells, g.hops, problem.At(g.origin), new(problem.At(g.target)))
	g.toCome = g.estimate()
	prepaid := g.toCome.from(g.origin)
	if prepaid > g.p.Limit {
		return unreachable
	}
	if g.p.Limit < problem.Over {
		small.Limit = g.p.Limit - prepaid
	}
	result := runDijkstra(newSearch(small.Ask(g.p.Wants, g.p.Meter), nil, false))
	if !result.Found() {
		return result
	}
	result.Cost = result.Cost.Plus(prepaid)
	if !g.p.Wants.Route {
		return result
	}
	route := Route{Start: g.origin}
	for hop := range result.Route.Moves {
		if hop.Rule == len(g.divisions) {
			g.walk(&route, hop.To())
			continue
		}
		r := g.divisions[hop.Rule]
		g.walk(&route, r.At(hop.To()))
		route.stepTo(g.p.Meter, r.move.Rule, hop.To(), r.move.Price)
	}
	if g.backward {
		route.reverse()
	}
	result.Route = route
	return result
}

func (g *descentGraph) walk(route *Route, to int64) {
	for route.End() != to { // twice if the walk has more than MaxInt64 steps
		m, shift := g.step(route.End(), to)
		route.extend(g.p.Meter, m.Rule, shift, int64(min(arith.Distance(route.End(), to), math.MaxInt64)), m.Price)
	}
}
