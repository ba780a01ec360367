// The stride-class sweep applies when a cell can jump either way by any multiple
// of a stride of its own, at a constant cost, and in no other way. Cells with the
// same stride and residue then reach the same cells; kernel.Sweep says why that
// gives O(n√n) time, most of it 64 cells to an instruction.

package engine

import (
	"cmp"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var sweep = Engine{
	Name: "sweep",
	Why: i18n.T(
		"A cell jumps by any multiple of its stride, so cells with the same stride and remainder reach the "+
			"same cells, and are swept together, 64 cells at a time.",
		"각 칸에서 보폭의 배수만큼 뛰므로 보폭과 나머지가 같은 칸들은 닿는 곳도 같고, 이들을 묶어 64칸씩 한꺼번에 처리할 수 있습니다."),
	takes:   wantsRoute | wantsEveryCell | wantsRegions | wantsOnlyRegions | anyEnds | hasCostLimit | hasGrid,
	prepare: prepareSweep,
	explain: func(q *problem.Query, refused features) *i18n.Text {
		return cmp.Or(refusal(refused&richMoves), notStrideJumps(q))
	},
	takesWhole: everyMove,
}

func needsMultiples() i18n.Text {
	return i18n.T("it needs jumps by every multiple of a cell's own stride, both ways, with no condition",
		"각 칸의 보폭의 모든 배수만큼, 조건 없이 양쪽으로 뛸 수 있어야 합니다")
}

// notStrideJumps returns why the moves are not all progressions at one price, with a step that x decides; or nil.
func notStrideJumps(q *problem.Query) *i18n.Text {
	for _, m := range q.Moves {
		if m.Loop == nil || !m.Loop.Linear || !m.Loop.Step.Expr.Uses(expr.UsesX) || m.Essential != nil {
			return reason("%s, and %s is not one", "%s. %s은(는) 그렇지 않습니다", needsMultiples(), describeMove(q, m))
		}
	}
	return unequalPrices(q)
}

func prepareSweep(q *problem.Query) (runner, *i18n.Text) {
	if whyNot := notStrideJumps(q); whyNot != nil {
		return nil, whyNot
	}
	if !fewNodes(q) || q.Cells.Size() > kernel.MaxSweep {
		return nil, reason("it keeps a bit for every cell, and there are too many",
			"칸마다 비트 하나가 필요한데, 칸이 너무 많습니다")
	}
	strides := inputStrides(q)
	if strides == nil {
		strides = computeStrides(q)
	}
	if strides == nil {
		return nil, reason("%s, and some multiples are missing", "%s. 빠진 배수가 있습니다", needsMultiples())
	}
	return func(*Trace) Result { return sweepByStrides(q, strides) }, nil
}

func sweepByStrides(q *problem.Query, strides *array.Array) Result {
	switch {
	case strides.U8 != nil:
		return runSweep(q, strides.U8)
	case strides.I8 != nil:
		return runSweep(q, strides.I8)
	case strides.U16 != nil:
		return runSweep(q, strides.U16)
	case strides.I32 != nil:
		return runSweep(q, strides.I32)
	}
	return runSweep(q, strides.I64)
}

// runSweep knows cells by their offsets from the first.
func runSweep[T array.Element](q *problem.Query, strides []T) Result {
	query := sweepQuery(q)
	jumps, levels := kernel.Sweep(q.Meter, strides, query)

	result := unreachable
	if q.Wants.Reached {
		result.Reached = int64(len(levels.Cells))
	}
	goal := query.Goal
	if goal < 0 {
		result.Costs, goal, jumps = readLevels(q, levels)
	}
	if jumps < 0 {
		return result
	}
	result.Cost = commonPrice(q).Times(uint64(jumps))
	if q.Wants.Route {
		result.Route = sweepRoute(q, strides, levels, goal, jumps)
	}
	return result
}

// sweepQuery asks the kernel for the goal if one cell ends the search, and otherwise for all the levels.
func sweepQuery(q *problem.Query) kernel.SweepQuery {
	cells := q.Cells.Size()
	query := kernel.SweepQuery{Goal: -1, MaxJumps: int(cells), Keep: true}
	for x := range q.Starts {
		query.Starts = limit.Append(q.Meter, query.Starts, int32(x-q.Cells.Lo))
	}
	if price := commonPrice(q); price > 0 && q.Limit < problem.Over {
		query.MaxJumps = int(min(q.Limit/price, problem.Cost(cells)))
	}
	if !q.Exhaustive() && q.Goal.Single {
		query.Goal = int(q.Goal.Cell - q.Cells.Lo)
		query.Keep = q.Wants.Route
	}
	return query
}

// readLevels returns the costs if they are needed, and the nearest goal with its level, or -1 for both.
func readLevels(q *problem.Query, levels kernel.Levels) (_ *array.Array, goal, jumps int) {
	var costs []int64
	if q.NeedsCosts() {
		costs = unreachedCosts(q)
	}
	price := commonPrice(q)
	goal, jumps = -1, -1
	for j := range levels.Ends {
		cost := int64(price.Times(uint64(j)))
		for _, offset := range levels.Level(j) {
			q.Meter.Tick(1)
			if costs != nil {
				costs[offset] = cost
			}
			if jumps < 0 && q.IsGoal(q.Cells.Lo+int64(offset)) {
				goal, jumps = int(offset), j
			}
		}
	}
	if costs == nil {
		return nil, goal, jumps
	}
	return arrayOf(costs), goal, jumps
}

// sweepRoute walks back from a goal, through one cell of each earlier level.
func sweepRoute[T array.Element](q *problem.Query, strides []T, levels kernel.Levels, goal, jumps int) Route {
	first := q.Cells.Lo
	route := Route{Start: first + int64(goal)}
	at := goal
	for j := jumps - 1; j >= 0; j-- {
		from := kernel.JumpsTo(strides, levels.Level(j), at)
		rule, _ := q.BestMove(problem.Arrival{Node: first + int64(from)}, first+int64(at))
		route.stepTo(q.Meter, rule, first+int64(from), commonPrice(q))
		at = from
	}
	route.reverse()
	return route
}
