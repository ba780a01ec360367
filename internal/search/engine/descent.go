// The descent applies when the moves are unit steps and multiplications a*x + b,
// or unit steps and exact divisions, at constant costs, between one start and
// one goal.
//
// It searches in the direction that divides: back from the goal when the moves
// multiply. Walking |a| cells before a division does what walking one cell after
// it does, at no less cost. So some best route walks from v only to the nearest
// multiple on either side, or to the nearest one that the cells allow, divides,
// and goes on; in the end it walks to its target.
//
// Those hops make a small graph, whose cells are within a constant of origin/M for
// the products M of the multipliers: O(log^d n) of them for d different primes.
// Dijkstra's algorithm solves that graph, steered by a bound on the cost to come (see
// descent_graph.go). When costs are at least 1 the exchange saves strictly, so every
// best route has this form, and the graph counts the ways too.

package engine

import (
	"cmp"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var descent = Engine{
	Name: "descent",
	Why: i18n.T(
		"The moves are single steps and scalings, so it is enough to start from the large end and divide, "+
			"trying only the nearest multiple on each side.",
		"이동이 한 칸 걷기와 곱하기(또는 나누기)뿐이므로, 큰 쪽에서 출발해 양옆의 가장 가까운 배수만 살펴보며 나누어 내려가면 충분합니다."),
	takes:      wantsRoute | wantsWays | wantsRegions | hasCostLimit | hasGrid,
	prepare:    prepareDescent,
	takesWhole: everyMove,
}

// A descentGraph is a problem as the descent sees it, from origin down to target.
type descentGraph struct {
	q              *problem.Query
	origin, target int64
	backward       bool          // the origin is the goal
	rise, fall     *problem.Move // the steps by +1 and -1 in that direction, or nil
	divisions      []division
	toCome         estimate
}

// A division leads from At(v) to v: an exact division, or a multiplication run backwards.
type division struct {
	*problem.Map
	move *problem.Move
}

func prepareDescent(q *problem.Query) (runner, *i18n.Text) {
	moves, ok := q.Unrolled()
	if !ok {
		return nil, reason(
			"it needs unit steps, multiplications and exact divisions at constant costs, and a `for` move "+
				"is none of those",
			"비용이 일정한 한 칸 걷기, 곱하기, 나누어떨어지는 나누기만 있어야 하는데, 그렇지 않은 `for` 이동이 있습니다")
	}
	g := &descentGraph{q: q, origin: q.Start.Cell, target: q.Goal.Cell}
	for _, m := range moves {
		if whyNot := g.add(m); whyNot != nil {
			return nil, reason("%s %s", "%s: %s", describeMove(q, m), whyNot)
		}
	}
	if g.backward {
		g.origin, g.target = g.target, g.origin
		g.rise, g.fall = g.fall, g.rise
	}
	for _, d := range g.divisions {
		if d.Mul < 0 && !(g.exchanges(g.rise, g.fall, d) && g.exchanges(g.fall, g.rise, d)) {
			return nil, reason("%s changes sign, which needs both unit steps at like costs",
				"%s은(는) 부호를 바꾸므로, 비용이 비슷한 양방향 한 칸 걷기가 필요합니다", describeMove(q, d.move))
		}
	}
	return g.run, nil
}

// add sorts a move into a step or a division, or returns why it is neither.
func (g *descentGraph) add(m *problem.Move) (whyNot *i18n.Text) {
	scale := cmp.Or(m.Affine, m.Division)
	if scale == nil {
		return reason("is not a unit step, a multiplication or an exact division at a constant cost",
			"비용이 일정한 한 칸 걷기, 곱하기, 나누어떨어지는 나누기가 아닙니다")
	}
	multiplies := m.Affine != nil
	everywhere := scale.Domain.Covers(scale.Into(g.q.Cells, g.q.Cells))
	switch {
	case scale.Line == arith.Line{Mul: 1}: // it stays put
		return nil
	case scale.Mul == 1 && arith.Abs(scale.Add) == 1 && everywhere && multiplies:
		return g.addStep(m)
	case scale.Mul == 1, scale.Mul == -1 && scale.Add != 0, scale.Mul == 0 && !everywhere:
		return reason("neither scales a cell nor steps by one from every cell",
			"곱하거나 나누지도, 모든 칸에서 한 칸 걷지도 않습니다")
	case len(g.divisions) > 0 && g.backward != multiplies:
		return reason("mixes multiplication with division", "곱하기와 나누기가 섞여 있습니다")
	}
	g.backward = multiplies
	g.divisions = append(g.divisions, division{scale, m})
	return nil
}

// addStep keeps the cheapest unit step in each direction.
func (g *descentGraph) addStep(m *problem.Move) (whyNot *i18n.Text) {
	step := &g.rise
	if m.Affine.Add < 0 {
		step = &g.fall
	}
	if *step != nil && g.q.Wants.Ways {
		return reason("is a second step the same way, whose `ways` it cannot count",
			"같은 방향의 두 번째 걷기여서 `ways`를 셀 수 없습니다")
	}
	if *step == nil || m.Price < (*step).Price {
		*step = m
	}
	return nil
}

// exchanges reports whether, across a division that changes sign, |Mul| steps
// before it can give way to one opposite step after it.
func (g *descentGraph) exchanges(before, after *problem.Move, d division) bool {
	if before == nil || after == nil {
		return before == nil
	}
	saved := before.Price.Times(arith.Abs(d.Mul))
	return after.Price < saved || after.Price == saved && !g.q.Wants.Ways
}

func (g *descentGraph) run(*Trace) Result {
	if !g.doublesFreely() {
		return g.descend()
	}
	steps := kernel.FreeDoubling(g.target, g.origin)
	cost := g.rise.Price.Times(uint64(steps))
	if cost > g.q.Limit {
		return unreachable
	}
	return Result{Cost: cost}
}

// doublesFreely reports whether kernel.FreeDoubling has the whole answer.
func (g *descentGraph) doublesFreely() bool {
	if len(g.divisions) != 1 || !g.backward || g.q.Wants.Route {
		return false
	}
	d := g.divisions[0]
	isFreeDoubling := d.Line == arith.Line{Mul: 2} && d.move.Price == 0
	stepsAlike := g.rise != nil && g.fall != nil && g.rise.Price == g.fall.Price
	hasRoom := min(g.origin, g.target) >= 0 && d.Domain.Covers(arith.Range{Lo: 0, Hi: max(g.origin, g.target)})
	return isFreeDoubling && stepsAlike && hasRoom
}
