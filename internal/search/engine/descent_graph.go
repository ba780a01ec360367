package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// step returns the move that walks from one cell toward another, or nil.
func (l *ladder) step(from, to int64) (m *problem.Move, shift int64) {
	if to > from {
		return l.rise, 1
	}
	return l.fall, -1
}

func (l *ladder) walkCost(from, to int64) (problem.Cost, bool) {
	m, _ := l.step(from, to)
	if m == nil {
		return 0, from == to
	}
	return m.Price.Times(arith.Distance(from, to)), true
}

// An estimate is a lower bound on the cost from a cell to the target: rate times
// the logarithm of how far the cell is above floor. No rung shrinks a cell at a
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
func (l *ladder) estimate() estimate {
	const (
		most   = 1e9  // keeps rounding errors far below the margin
		margin = 0.99 // so that rounding cannot make a charge negative
	)
	rate, step := most, most
	for _, r := range l.rungs {
		if r.Add != 0 || arith.Abs(r.Mul) < 2 || l.p.Wants.Ways {
			return estimate{}
		}
		rate = min(rate, float64(r.move.Price)/math.Log(float64(arith.Abs(r.Mul))))
	}
	for _, m := range []*problem.Move{l.rise, l.fall} {
		if m != nil {
			step = min(step, float64(m.Price))
		}
	}
	if step == 0 {
		return estimate{}
	}
	return estimate{margin * rate, max(rate/step, float64(arith.Abs(l.target)), 1)}
}

// hops is the small graph. Its rules are the rungs, and then the last walk.
func (l *ladder) hops(v int64, yield func(rule int, to int64, cost problem.Cost)) {
	before := l.toCome.from(v)
	charge := func(rule int, to int64, cost problem.Cost) {
		if cost < problem.Over {
			cost = min(cost+l.toCome.from(to)-before, problem.Over)
		}
		yield(rule, to, cost)
	}
	hop := func(i int, to int64) {
		from := l.rungs[i].At(to)
		if cost, ok := l.walkCost(v, from); ok && from != to {
			charge(i, to, cost.Plus(l.rungs[i].move.Price))
		}
	}
	l.p.Meter.Tick(2 * len(l.rungs))
	for i, r := range l.rungs {
		if r.Domain.Empty() {
			continue
		}
		if r.Mul == 0 {
			hop(i, l.target)
			continue
		}
		below, _ := r.Solve(v, false)
		above, _ := r.Solve(v, true)
		below, above = r.Domain.Clamp(below), r.Domain.Clamp(above)
		if hop(i, below); above != below {
			hop(i, above)
		}
	}
	if cost, ok := l.walkCost(v, l.target); ok {
		charge(len(l.rungs), l.target, cost)
	}
}

func (l *ladder) descend() Result {
	small := problem.Custom(l.p.Meter, l.p.Cells, l.hops, problem.At(l.origin), new(problem.At(l.target)))
	l.toCome = l.estimate()
	prepaid := l.toCome.from(l.origin)
	if prepaid > l.p.Limit {
		return unreachable
	}
	if small.Wants = l.p.Wants; l.p.Limit < problem.Over {
		small.Limit = l.p.Limit - prepaid
	}
	result := runDijkstra(newSearch(small, nil, false))
	if !result.Found() {
		return result
	}
	if result.Cost = result.Cost.Plus(prepaid); !l.p.Wants.Route {
		return result
	}
	route := Route{Start: l.origin}
	for hop := range result.Route.Moves {
		if hop.Rule == len(l.rungs) {
			l.walk(&route, hop.To())
			continue
		}
		r := l.rungs[hop.Rule]
		l.walk(&route, r.At(hop.To()))
		route.stepTo(l.p.Meter, r.move.Rule, hop.To(), r.move.Price)
	}
	if l.backward {
		route.reverse()
	}
	result.Route = route
	return result
}

func (l *ladder) walk(route *Route, to int64) {
	for route.End() != to { // twice if the walk has more than MaxInt64 steps
		m, shift := l.step(route.End(), to)
		route.extend(l.p.Meter, m.Rule, shift, int64(min(arith.Distance(route.End(), to), math.MaxInt64)), m.Price)
	}
}
