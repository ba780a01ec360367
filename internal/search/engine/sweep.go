// The stride-class sweep applies when a cell can jump either way by any multiple
// of a stride of its own, at a constant cost, and in no other way. Cells with the
// same stride and residue then reach the same cells; kernel.Sweep says why that
// gives O(n√n) time, most of it 64 cells to an instruction.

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

var sweep = Engine{
	Name: "sweep",
	Why: i18n.T(
		"A cell jumps by any multiple of its stride, so cells with the same stride and remainder reach the "+
			"same cells, and are swept together, 64 cells at a time.",
		"각 칸에서 보폭의 배수만큼 뛰므로 보폭과 나머지가 같은 칸들은 닿는 곳도 같고, 이들을 묶어 64칸씩 한꺼번에 처리할 수 있습니다."),
	prepare: prepareSweep,
}

func prepareSweep(p *problem.Query) (runner, *i18n.Text) {
	needs := i18n.T("it needs jumps by every multiple of a cell's own stride, both ways, with no condition",
		"각 칸의 보폭의 모든 배수만큼, 조건 없이 양쪽으로 뛸 수 있어야 합니다")
	if whyNot := plainMoves(p); whyNot != nil {
		return nil, whyNot
	}
	for _, m := range p.Moves {
		if m.Loop == nil || !m.Loop.Linear || !m.Loop.Step.Expr.Uses(expr.UsesX) || m.Essential != nil {
			return nil, reason("%s, and %s is not one", "%s. %s은(는) 그렇지 않습니다", needs, describeMove(p, m))
		}
	}
	price, whyNot := samePrice(p)
	switch {
	case whyNot != nil:
		return nil, whyNot
	case p.Wants.Ways:
		return nil, cannotCountWays()
	case !fewNodes(p) || p.Cells.Size() > kernel.MaxSweep:
		return nil, reason("it keeps a bit for every cell, and there are too many", "칸마다 비트 하나가 필요한데, 칸이 너무 많습니다")
	}
	strides := plainStrides(p)
	if strides == nil {
		strides = computeStrides(p)
	}
	if strides == nil {
		return nil, reason("%s, and some multiples are missing", "%s. 빠진 배수가 있습니다", needs)
	}
	return func(*Trace) Result {
		switch {
		case strides.U8 != nil:
			return runSweep(p, strides.U8, price)
		case strides.I8 != nil:
			return runSweep(p, strides.I8, price)
		case strides.U16 != nil:
			return runSweep(p, strides.U16, price)
		case strides.I32 != nil:
			return runSweep(p, strides.I32, price)
		}
		return runSweep(p, strides.I64, price)
	}, nil
}

// plainStrides recognises x ± k*a[x] over constant ranges, and returns a itself.
func plainStrides(p *problem.Query) *array.Array {
	var stride *expr.Expr
	var right, left int64 // all the multiples up to these can be jumped
	for _, m := range p.Moves {
		step, lo, hi := expr.Linear(m.Loop.Step.Expr), m.Loop.Lo.Expr, m.Loop.Hi.Expr
		if m.Loop.Base.Expr.Op != expr.X || lo.Op != expr.Num || hi.Op != expr.Num ||
			step.Const != 0 || len(step.Terms) != 1 || arith.Abs(step.Terms[0].Times) != 1 ||
			stride != nil && !stride.Equal(step.Terms[0].Atom) {
			return nil
		}
		stride = step.Terms[0].Atom
		ks := arith.Range{Lo: max(lo.Val, -math.MaxInt64), Hi: max(hi.Val, -math.MaxInt64)}
		if step.Terms[0].Times < 0 {
			ks = arith.Range{Lo: -ks.Hi, Hi: -ks.Lo}
		}
		if ks.Has(1) {
			right = max(right, ks.Hi)
		}
		if ks.Has(-1) {
			left = max(left, -ks.Lo)
		}
	}
	strides, ok := problem.Column(stride, p.Cells)
	if !ok || strides.Values.Lo < 1 || min(left, right) < (p.Cells.Size()-1)/strides.Values.Lo {
		return nil
	}
	return strides
}

// computeStrides recognises any other spelling by what it does from each cell.
func computeStrides(p *problem.Query) *array.Array {
	var strides []int32
	for x := range p.Cells.Each {
		p.Meter.Tick(len(p.Moves))
		stride, ok := strideFrom(p, x)
		if !ok {
			limit.Free(p.Meter, strides)
			return nil
		}
		strides = limit.Append(p.Meter, strides, int32(stride))
	}
	return &array.Array{I32: strides}
}

// strideFrom returns d if the moves from x reach exactly the cells that are a
// multiple of d away.
func strideFrom(p *problem.Query, x int64) (d int64, ok bool) {
	size := p.Cells.Size()
	var right, left bool
	d = size
	for _, m := range p.Moves {
		span := p.Span(m, x)
		if span.Ks.Empty() || span.Linear && span.Landings() == arith.Point(x) {
			continue
		}
		step, to := int64(min(arith.Abs(span.Line.Mul), uint64(size))), span.Landings()
		if step == 0 || (to.Lo-x)%step != 0 || d != size && d != step {
			return 0, false
		}
		d = step
		right = right || to.Lo-x <= d && p.Cells.Hi-to.Hi < d
		left = left || x-to.Hi <= d && to.Lo-p.Cells.Lo < d
	}
	return d, (right || p.Cells.Hi-x < d) && (left || x-p.Cells.Lo < d)
}

func runSweep[T array.Element](p *problem.Query, strides []T, price problem.Cost) Result {
	first := p.Cells.Lo
	query := kernel.SweepQuery{Goal: -1, MaxJumps: len(strides), Keep: true}
	for x := range p.Starts {
		query.Starts = limit.Append(p.Meter, query.Starts, int32(x-first))
	}
	if price > 0 && p.Limit < problem.Over {
		query.MaxJumps = int(min(p.Limit/price, problem.Cost(len(strides))))
	}
	if !p.Exhaustive() && p.Goal.Single {
		query.Goal, query.Keep = int(p.Goal.Cell-first), p.Wants.Route
	}
	jumps, levels := kernel.Sweep(p.Meter, strides, query)

	result, goal := unreachable, query.Goal
	if p.Wants.Reached {
		result.Reached = int64(len(levels.Cells))
	}
	var costs []int64
	if p.NeedsCosts() {
		costs = unreachedCosts(p)
	}
	for j := 0; query.Goal < 0 && j < len(levels.Ends); j++ {
		for _, i := range levels.Level(j) {
			p.Meter.Tick(1)
			if costs != nil {
				costs[i] = int64(price.Times(uint64(j)))
			}
			if jumps < 0 && p.IsGoal(first+int64(i)) {
				jumps, goal = j, int(i)
			}
		}
	}
	if costs != nil {
		result.Costs = costArray(costs)
	}
	if jumps < 0 {
		return result
	}
	result.Cost = price.Times(uint64(jumps))
	if p.Wants.Route {
		result.Route.Start = first + int64(goal)
		for j := jumps - 1; j >= 0; j-- {
			from := kernel.JumpsTo(strides, levels.Level(j), goal)
			rule, _ := p.Cheapest(Arrival{Node: first + int64(from)}, first+int64(goal))
			result.Route.stepTo(p.Meter, rule, first+int64(from), price)
			goal = from
		}
		result.Route.reverse()
	}
	return result
}
