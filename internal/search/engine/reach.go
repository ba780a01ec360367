// The farthest-reach pass applies when the only move jumps right by any distance
// from 1 up to a limit that depends on the cell, at a constant cost, between one
// start and one goal. The cells within j jumps are then an interval, so one pass
// finds them all: O(n) time, or O(1) when the limit is the same everywhere.

package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var reach = Engine{
	Name: "reach",
	Why: i18n.T(
		"A jump goes right by any distance up to a limit, so the cells within j jumps form one interval, and "+
			"one pass need only keep its far end.",
		"한도 안에서 원하는 거리만큼 오른쪽으로 뛰므로 j번 안에 닿는 칸은 하나의 구간이 되고, 한 번 훑으면서 그 구간의 끝만 기억하면 됩니다."),
	prepare: prepareReach,
}

func prepareReach(p *problem.Query) (runner, *i18n.Text) {
	if whyNot := oneRoute(p); whyNot != nil {
		return nil, whyNot
	}
	if p.Wants.Ways {
		return nil, cannotCountWays()
	}
	m := p.Moves[0]
	farthest, ok := rightwardRange(m)
	if len(p.Moves) > 1 || !ok {
		return nil, reason("it needs one move, `x + k for k in 1..LIMIT`, with no condition and a constant cost",
			"조건이 없고 비용이 일정한 `x + k for k in 1..LIMIT` 이동 하나만 있어야 합니다")
	}
	between := arith.Range{Lo: p.Start.Cell, Hi: p.Goal.Cell}
	switch {
	case between.Empty():
		return func(*Trace) Result { return unreachable }, nil
	case farthest.Op == expr.Num && between.Size() < math.MaxInt64:
		return func(*Trace) Result { return reachEvenly(p, m, farthest.Val) }, nil
	}
	limits, ok := problem.Column(farthest, between)
	if !ok && (!fewNodes(p) || expr.Bound(m.Loop.Base.Expr, m.Vars).Wide) {
		return nil, reason("it would compute the limit of every cell, and the cells or the numbers are too large",
			"칸마다 한도를 계산해야 하는데, 칸이 너무 많거나 수가 너무 큽니다")
	}
	return func(*Trace) Result {
		if limits == nil {
			limits = computeLimits(p, m, between)
		}
		switch longest := limits.Values.Hi; {
		case limits.U8 != nil:
			return runReach(p, m, limits.U8, longest)
		case limits.I8 != nil:
			return runReach(p, m, limits.I8, longest)
		case limits.U16 != nil:
			return runReach(p, m, limits.U16, longest)
		case limits.I32 != nil:
			return runReach(p, m, limits.I32, longest)
		default:
			return runReach(p, m, limits.I64, longest)
		}
	}, nil
}

// rightwardRange returns the longest jump of a move that can make every shorter one.
func rightwardRange(m *problem.Move) (*expr.Expr, bool) {
	if m.Loop == nil || !m.Loop.Linear || !m.Fixed || m.Essential != nil {
		return nil, false
	}
	step, near, far := m.Loop.Step.Expr, m.Loop.Lo.Expr, m.Loop.Hi.Expr
	if step.Op != expr.Num || arith.Abs(step.Val) != 1 {
		return nil, false
	}
	if step.Val < 0 {
		near, far = far, near
	}
	shortest := problem.Shift(m, near)
	return problem.Shift(m, far), shortest.Op == expr.Num && (shortest.Val == 0 || shortest.Val == 1)
}

func computeLimits(p *problem.Query, m *problem.Move, cells arith.Range) *array.Array {
	limits := limit.Make[int64](p.Meter, cells.Size())
	for x := range cells.Each {
		p.Meter.Tick(1)
		if span := p.Span(m, x); !span.Ks.Empty() {
			limits[x-cells.Lo] = span.Landings().Hi - x
		}
	}
	return &array.Array{I64: limits, Values: array.Extent(limits)}
}

func runReach[T array.Element](p *problem.Query, m *problem.Move, limits []T, longest int64) Result {
	route := Route{Start: p.Start.Cell}
	var takeOff func(int)
	if p.Wants.Route {
		takeOff = func(i int) {
			if i > 0 {
				route.stepTo(p.Meter, m.Rule, route.Start+int64(i), m.Price)
			}
		}
	}
	jumps := kernel.Reach(p.Meter, limits, longest, takeOff)
	if jumps < 0 {
		return unreachable
	}
	return finishReach(p, m, route, uint64(jumps))
}

func reachEvenly(p *problem.Query, m *problem.Move, longest int64) Result {
	route, distance := Route{Start: p.Start.Cell}, p.Goal.Cell-p.Start.Cell
	switch {
	case distance == 0:
		return finishReach(p, m, route, 0)
	case longest < 1:
		return unreachable
	}
	whole := (distance - 1) / longest
	route.extend(p.Meter, m.Rule, longest, whole, m.Price)
	return finishReach(p, m, route, uint64(whole)+1)
}

// finishReach adds the last jump to a route that has all the others.
func finishReach(p *problem.Query, m *problem.Move, route Route, jumps uint64) Result {
	result := Result{Cost: m.Price.Times(jumps)}
	if result.Cost > p.Limit {
		return unreachable
	}
	if p.Wants.Route {
		result.Route = route
		if jumps > 0 {
			result.Route.stepTo(p.Meter, m.Rule, p.Goal.Cell, m.Price)
		}
	}
	return result
}
