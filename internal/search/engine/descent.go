// The descent applies when the moves are unit steps and multiplications a*x + b,
// or unit steps and exact divisions, at constant costs, between one start and
// one goal.
//
// It searches in the direction that divides: back from the goal when the moves
// multiply. Walking |a| cells before a division does what walking one cell after
// it does, at no less cost. So some best route walks from v only to the nearest
// multiple on either side, or to the nearest one that the cells allow, divides,
// and goes on; in the end it walks to its target. Those hops make a small graph,
// whose cells are within a constant of origin/M for the products M of the
// multipliers: O(log^d n) of them for d different primes. Dijkstra's algorithm
// solves that graph, steered by a bound on the cost to come (see hops.go). When
// costs are at least 1 the exchange saves strictly, so every best route has this
// form, and the graph counts the ways too.

package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var descent = Engine{
	Name: "descent",
	Why: i18n.Text{
		En: "The moves are single steps and scalings, so it is enough to start from the large end and divide, trying only the nearest multiple on each side.",
		Ko: "이동이 한 칸 걷기와 곱하기(또는 나누기)뿐이므로, 큰 쪽에서 출발해 양옆의 가장 가까운 배수만 살펴보며 나누어 내려가면 충분합니다.",
	},
	prepare: prepareDescent,
}

// A ladder is a problem as the descent sees it, from origin down to target.
type ladder struct {
	p              *problem.Problem
	origin, target int64
	backward       bool          // the origin is the goal
	rise, fall     *problem.Move // the steps by +1 and -1 in that direction, or nil
	rungs          []rung
	toCome         estimate
}

// A rung leads from At(v) to v.
type rung struct {
	*problem.Map
	move *problem.Move
}

func prepareDescent(p *problem.Problem) (runner, string) {
	if whyNot := oneRoute(p); whyNot != "" {
		return nil, whyNot
	}
	moves, ok := p.Unrolled()
	if !ok {
		return nil, "it needs unit steps, multiplications and exact divisions at constant costs, and a `for` move is none of those"
	}
	l := &ladder{p: p, origin: p.Start.Cell, target: p.Goal.Cell}
	for _, m := range moves {
		if whyNot := l.add(m); whyNot != "" {
			return nil, the(p, m) + whyNot
		}
	}
	if l.backward {
		l.origin, l.target, l.rise, l.fall = l.target, l.origin, l.fall, l.rise
	}
	for _, r := range l.rungs {
		if r.Mul < 0 && !(l.exchanges(l.rise, l.fall, r) && l.exchanges(l.fall, l.rise, r)) {
			return nil, the(p, r.move) + " changes sign, which needs both unit steps at like costs"
		}
	}
	return func(*Trace) Result {
		if l.doublesFreely() {
			if cost := l.rise.Price.Times(uint64(kernel.FreeDoubling(l.target, l.origin))); cost <= p.Limit {
				return Result{Cost: cost}
			}
			return unreachable
		}
		return l.descend()
	}, ""
}

// add sorts a move into a step or a rung, or returns why it is neither.
func (l *ladder) add(m *problem.Move) (whyNot string) {
	scale, multiplies := m.Division, m.Affine != nil
	if multiplies {
		scale = m.Affine
	}
	if scale == nil {
		return " is not a unit step, a multiplication or an exact division at a constant cost"
	}
	everywhere := scale.Domain.Covers(scale.Into(l.p.Cells, l.p.Cells))
	switch {
	case scale.Line == arith.Line{Mul: 1}:
		return ""
	case scale.Mul == 1 && arith.Abs(scale.Add) == 1 && everywhere && multiplies:
		step := &l.rise
		if scale.Add < 0 {
			step = &l.fall
		}
		if *step != nil && l.p.Wants.Ways {
			return " is a second step the same way, whose `ways` it cannot count"
		}
		if *step == nil || m.Price < (*step).Price {
			*step = m
		}
		return ""
	case scale.Mul == 1, scale.Mul == -1 && scale.Add != 0, scale.Mul == 0 && !everywhere:
		return " neither scales a cell nor steps by one from every cell"
	case len(l.rungs) > 0 && l.backward != multiplies:
		return " mixes multiplication with division"
	}
	l.backward, l.rungs = multiplies, append(l.rungs, rung{scale, m})
	return ""
}

// exchanges reports whether, across a rung that changes sign, |Mul| steps
// before it can give way to one opposite step after it.
func (l *ladder) exchanges(before, after *problem.Move, r rung) bool {
	if before == nil || after == nil {
		return before == nil
	}
	saved := before.Price.Times(arith.Abs(r.Mul))
	return after.Price < saved || after.Price == saved && !l.p.Wants.Ways
}

// doublesFreely reports whether kernel.FreeDoubling has the whole answer.
func (l *ladder) doublesFreely() bool {
	if len(l.rungs) != 1 || !l.backward || l.p.Wants.Route || l.rise == nil || l.fall == nil {
		return false
	}
	r := l.rungs[0]
	return r.Line == arith.Line{Mul: 2} && r.move.Price == 0 && l.rise.Price == l.fall.Price &&
		min(l.origin, l.target) >= 0 && r.Domain.Covers(arith.Range{Lo: 0, Hi: max(l.origin, l.target)})
}
