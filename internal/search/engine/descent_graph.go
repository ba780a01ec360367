package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// descend searches the small graph of hops.
func (g *descentGraph) descend() Result {
	g.toCome = g.estimate()
	prepaid := g.toCome.from(g.origin) // what the hops' charges leave out of a whole route
	if prepaid > g.q.Limit {
		return unreachable
	}
	small := problem.Custom(g.q.Cells, g.hops, problem.At(g.origin), new(problem.At(g.target)))
	if g.q.Limit < problem.Over {
		small.Limit = g.q.Limit - prepaid
	}
	result := runDijkstra(newSearch(small.Ask(g.q.Wants, g.q.Meter), nil, false))
	if !result.Found() {
		return result
	}
	result.Cost = result.Cost.Plus(prepaid)
	if g.q.Wants.Route {
		result.Route = g.spellOut(result.Route)
	}
	return result
}

// hops is the small graph. Its rules are the indexes of the divisions, and then lastWalk.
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
	g.q.Meter.Tick(2 * len(g.divisions))
	for i, d := range g.divisions {
		if d.Domain.Empty() {
			continue
		}
		if d.Mul == 0 { // backwards it leads from one cell to any, so straight to the target
			hop(i, g.target)
			continue
		}
		below, _ := d.Solve(v, false)
		above, _ := d.Solve(v, true)
		below, above = d.Domain.Clamp(below), d.Domain.Clamp(above)
		hop(i, below)
		if above != below {
			hop(i, above)
		}
	}
	if cost, ok := g.walkCost(v, g.target); ok {
		charge(g.lastWalk(), g.target, cost)
	}
}

// lastWalk returns the rule of the hop that walks to the target.
func (g *descentGraph) lastWalk() int { return len(g.divisions) }

// step returns the move that walks from one cell toward another, or nil.
func (g *descentGraph) step(from, to int64) (m *problem.Move, shift int64) {
	if to > from {
		return g.rise, 1
	}
	return g.fall, -1
}

// walkCost returns the cost of walking from one cell to another, if that can be done.
func (g *descentGraph) walkCost(from, to int64) (problem.Cost, bool) {
	m, _ := g.step(from, to)
	if m == nil {
		return 0, from == to
	}
	return m.Price.Times(arith.Distance(from, to)), true
}

// spellOut turns a route of hops into one of the puzzle's own moves.
func (g *descentGraph) spellOut(hops Route) Route {
	route := Route{Start: g.origin}
	for hop := range hops.Moves {
		if hop.Rule == g.lastWalk() {
			g.walk(&route, hop.To())
			continue
		}
		d := g.divisions[hop.Rule]
		g.walk(&route, d.At(hop.To()))
		route.stepTo(g.q.Meter, d.move.Rule, hop.To(), d.move.Price)
	}
	if g.backward {
		route.reverse()
	}
	return route
}

func (g *descentGraph) walk(route *Route, to int64) {
	for route.End() != to { // more than once if the walk has more than MaxInt64 steps
		m, shift := g.step(route.End(), to)
		steps := min(arith.Distance(route.End(), to), math.MaxInt64)
		route.extend(g.q.Meter, m.Rule, shift, int64(steps), m.Price)
	}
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
	rate := most
	for _, d := range g.divisions {
		if d.Add != 0 || arith.Abs(d.Mul) < 2 || g.q.Wants.Ways {
			return estimate{}
		}
		rate = min(rate, float64(d.move.Price)/math.Log(float64(arith.Abs(d.Mul))))
	}
	stepPrice := most
	for _, m := range []*problem.Move{g.rise, g.fall} {
		if m != nil {
			stepPrice = min(stepPrice, float64(m.Price))
		}
	}
	if stepPrice == 0 {
		return estimate{}
	}
	return estimate{rate: margin * rate, floor: max(rate/stepPrice, float64(arith.Abs(g.target)), 1)}
}
