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
	takes:      wantsRoute | wantsRegions | hasCostLimit | hasGrid,
	prepare:    prepareReach,
	takesWhole: everyMove,
}

func prepareReach(q *problem.Query) (runner, *i18n.Text) {
	longest, ok := longestJump(q)
	if !ok {
		return nil, reason("it needs one move, `x + k for k in 1..LIMIT`, with no condition and a constant cost",
			"조건이 없고 비용이 일정한 `x + k for k in 1..LIMIT` 이동 하나만 있어야 합니다")
	}
	between := arith.Range{Lo: q.Start.Cell, Hi: q.Goal.Cell}
	if between.Empty() {
		return func(*Trace) Result { return unreachable }, nil
	}
	if longest.Op == expr.Num && between.Size() < math.MaxInt64 {
		return func(*Trace) Result { return reachEvenly(q, longest.Val) }, nil
	}
	if limits, ok := problem.ArrayOn(longest, between); ok {
		return func(*Trace) Result { return reachByLimits(q, limits) }, nil
	}
	if m := q.Moves[0]; !fewNodes(q) || expr.Bound(m.Loop.Base.Expr, m.Vars).Wide {
		return nil, reason("it would compute the limit of every cell, and the cells or the numbers are too large",
			"칸마다 한도를 계산해야 하는데, 칸이 너무 많거나 수가 너무 큽니다")
	}
	return func(*Trace) Result { return reachByLimits(q, computeLimits(q, between)) }, nil
}

// longestJump returns the longest jump from x, if there is only one move, and it can make every shorter jump.
func longestJump(q *problem.Query) (*expr.Expr, bool) {
	m := q.Moves[0]
	if len(q.Moves) > 1 || !m.HasUnitStep() || !m.Fixed || m.Essential != nil {
		return nil, false
	}
	near, far := m.Loop.Lo.Expr, m.Loop.Hi.Expr
	if m.Loop.Step.Expr.Val < 0 {
		near, far = far, near
	}
	shortest := m.Shift(near)
	return m.Shift(far), shortest.Op == expr.Num && (shortest.Val == 0 || shortest.Val == 1)
}

// computeLimits returns the longest jump from each of some cells.
func computeLimits(q *problem.Query, cells arith.Range) *array.Array {
	m := q.Moves[0]
	limits := limit.Make[int64](q.Meter, cells.Size())
	for x := range cells.Each {
		q.Meter.Tick(1)
		if span := q.Span(m, x); !span.Ks.Empty() {
			limits[x-cells.Lo] = span.Landings().Hi - x
		}
	}
	return arrayOf(limits)
}

// reachByLimits takes the longest jump from each cell, from the start to the goal.
func reachByLimits(q *problem.Query, limits *array.Array) Result {
	longest := limits.Values.Hi
	switch {
	case limits.U8 != nil:
		return runReach(q, limits.U8, longest)
	case limits.I8 != nil:
		return runReach(q, limits.I8, longest)
	case limits.U16 != nil:
		return runReach(q, limits.U16, longest)
	case limits.I32 != nil:
		return runReach(q, limits.I32, longest)
	}
	return runReach(q, limits.I64, longest)
}

func runReach[T array.Element](q *problem.Query, limits []T, longest int64) Result {
	m := q.Moves[0]
	route := Route{Start: q.Start.Cell}
	var takeOff func(offset int)
	if q.Wants.Route {
		takeOff = func(offset int) {
			if offset > 0 {
				route.stepTo(q.Meter, m.Rule, route.Start+int64(offset), m.Price)
			}
		}
	}
	jumps := kernel.Reach(q.Meter, limits, longest, takeOff)
	if jumps < 0 {
		return unreachable
	}
	return finishReach(q, route, uint64(jumps))
}

// reachEvenly makes the longest jump until the goal is within one.
func reachEvenly(q *problem.Query, longest int64) Result {
	route := Route{Start: q.Start.Cell}
	distance := q.Goal.Cell - q.Start.Cell
	switch {
	case distance == 0:
		return finishReach(q, route, 0)
	case longest < 1:
		return unreachable
	}
	m := q.Moves[0]
	whole := (distance - 1) / longest
	route.extend(q.Meter, m.Rule, longest, whole, m.Price)
	return finishReach(q, route, uint64(whole)+1)
}

// finishReach adds the last jump to a route that has all the others.
func finishReach(q *problem.Query, route Route, jumps uint64) Result {
	m := q.Moves[0]
	result := Result{Cost: m.Price.Times(jumps)}
	if result.Cost > q.Limit {
		return unreachable
	}
	if q.Wants.Route {
		result.Route = route
		if jumps > 0 {
			result.Route.stepTo(q.Meter, m.Rule, q.Goal.Cell, m.Price)
		}
	}
	return result
}
