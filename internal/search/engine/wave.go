// The wave applies when every move goes by a constant offset at the same cost, and
// whether it may depends on its destination alone. That is worked out for every cell
// beforehand, into one byte that says "may still be entered", in an array whose rows
// are padded with closed cells. The breadth-first search then evaluates nothing and
// tests no bound. It takes time linear in the cells times the moves.
//
// wave_states.go does the same for up to 64 states, as the bits of a word.

package engine

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var wave = Engine{
	Name: "wave",
	Why: i18n.T(
		"Every move is a fixed step that depends only on where it lands, so the cells that may be entered "+
			"are marked once, and the search only follows the marks.",
		"모든 이동이 정해진 만큼 움직이고 조건은 도착 칸에만 달려 있으므로, 들어갈 수 있는 칸을 한 번 표시해 두면 탐색은 그 표시만 따라가면 됩니다."),
	prepare: prepareWave,
	pays: func(p *problem.Query) bool {
		// Marking cells that no array describes could cost more than a short search.
		marked := slices.ContainsFunc(
			p.Moves,
			func(m *problem.Move) bool { return m.Offset != nil && m.Offset.Conds != nil },
		)
		return p.Nodes.Size() >= manyNodes && (p.Cells.Size() <= max(4*p.LongestList, 1<<17) || !marked && startsDense(p))
	},
}

// manyNodes is how many nodes it takes to repay setting up an engine that works ahead.
const manyNodes = 400

type waveSearch struct {
	*problem.Query
	layout
	price problem.Cost

	goalAt  int32   // the goal if it is one cell, or else -1
	goals   []uint8 // otherwise 1 at each goal or target, if there can be any
	targets int     // of `to all`, those not yet reached
	levels  []int32 // 1 + the level of each cell, if that is wanted
	reached int64

	allAreTargets bool // of the cells that may be entered, so that none needs looking up
}

func prepareWave(p *problem.Query) (runner, *i18n.Text) {
	price, whyNot := samePrice(p)
	switch {
	case whyNot != nil:
		return nil, whyNot
	case p.Wants.Ways:
		return nil, cannotCountWays()
	case len(p.Moves) == 0 || slices.ContainsFunc(p.Moves, func(m *problem.Move) bool { return m.Offset == nil }):
		return nil, reason("it needs moves by constant offsets", "정해진 만큼만 움직이는 이동이어야 합니다")
	}
	w := &waveSearch{Query: p, price: price, goalAt: -1}
	if !w.pad(p) {
		return nil, reason("it marks every cell, and there are too many", "모든 칸에 표시를 해야 하는데, 칸이 너무 많습니다")
	}
	if p.States != nil {
		return prepareStates(w)
	}
	first := p.Moves[0]
	for _, m := range p.Moves {
		sameDeadline := (m.Before == nil) == (first.Before == nil) &&
			(m.Before == nil || m.Before.Expr.Equal(first.Before.Expr))
		if !sameDeadline || !slices.EqualFunc(m.Offset.Conds, first.Offset.Conds, (*expr.Expr).Equal) {
			return nil, reason("it needs the same condition on every move", "모든 이동의 조건이 같아야 합니다")
		}
	}
	var conds []*expr.Expr
	for _, cond := range first.Offset.Conds {
		if !cond.OnlyUses(expr.UsesY) || cond.Contains(expr.Opaque) {
			return nil, onDestinationOnly()
		}
		conds = append(conds, cond.Replace(expr.Target, expr.Source))
	}
	var deadlines *array.Array
	if first.Before != nil {
		deadlines, _ = problem.Column(first.Before.Expr.Replace(expr.Target, expr.Source), p.Cells)
		if deadlines == nil || !first.Before.Expr.OnlyUses(expr.UsesY) {
			return nil, onDestinationOnly()
		}
	}
	return func(*Trace) Result { return w.run(conds, deadlines) }, nil
}

func onDestinationOnly() *i18n.Text {
	return reason("it needs conditions that depend on the destination alone", "조건이 도착 칸에만 달려 있어야 합니다")
}

func (w *waveSearch) run(conds []*expr.Expr, deadlines *array.Array) Result {
	open := w.mark(w.Query, conds)
	if onlyRegions(w.Query) {
		return Result{Cost: problem.Unreached, Sizes: w.regions(open)}
	}
	if w.Wants.Costs || w.Wants.Route {
		w.levels = limit.Make[int32](w.Meter, w.size)
	}
	w.markGoals(open)
	front := kernel.NewWave(w.Meter, open, w.offsets)
	for start := range w.Starts {
		front.Seed(w.index(start))
	}

	result, end := unreachable, int32(-1)
	plain := w.goals == nil && w.levels == nil && deadlines == nil && w.price == 1
	if plain && w.goalAt >= 0 && open[w.goalAt] == 1 && !w.Exhaustive() {
		if level, found := front.RunTo(w.goalAt, uint64(w.Limit)); found {
			result.Cost = problem.Cost(level)
		}
		return result
	}
	if w.Targets != nil && w.targets == 0 {
		result.Cost = 0
	}
	for level, cost := int32(0), problem.Cost(0); len(front.Cells) > 0 && cost <= w.Limit; level++ {
		if deadlines != nil && level > 0 {
			// A cell that is too late now is too late for ever, so it may stay closed.
			front.Cells = slices.DeleteFunc(front.Cells, func(at int32) bool {
				return !problem.InTime(cost, deadlines.Nth(int(w.cell(at)-w.Cells.Lo)))
			})
		}
		if goal := w.arrive(front.Cells, level); goal >= 0 && !result.Found() {
			result.Cost, end = cost, goal
		}
		if result.Found() && !w.Wants.Reached && !w.Wants.Costs {
			break
		}
		front.Advance()
		cost = cost.Plus(w.price)
	}
	if w.Wants.Route && end >= 0 {
		result.Route = w.routeTo(end)
	}
	return w.finish(result)
}

func (w *waveSearch) finish(result Result) Result {
	if w.Wants.Reached {
		result.Reached = w.reached
	}
	if w.Wants.Costs {
		result.Costs = w.costs()
	}
	return result
}

func (w *waveSearch) markGoals(open []uint8) {
	ends := cmp.Or(w.Goal, w.Targets)
	switch {
	case ends == nil:
	case ends.IsCell:
		w.goalAt = w.index(ends.Cell)
	default:
		w.goals = w.mark(w.Query, []*expr.Expr{ends.Cond[0].Expr})
		w.targets = bytes.Count(w.goals, []byte{1})
		w.allAreTargets = bytes.Equal(w.goals, open)
	}
}

// arrive notes the cells of a level. It returns one that ends the search, or -1.
func (w *waveSearch) arrive(cells []int32, level int32) int32 {
	w.reached += int64(len(cells))
	for i := 0; w.levels != nil && i < len(cells); i++ {
		w.levels[cells[i]] = level + 1
	}
	switch {
	case w.goalAt >= 0 && slices.Contains(cells, w.goalAt):
		return w.goalAt
	case w.Targets != nil && len(cells) > 0:
		left := w.targets
		if w.allAreTargets && level > 0 {
			left -= len(cells)
		} else {
			for _, at := range cells {
				left -= int(w.goals[at])
			}
		}
		w.targets = left
		if left == 0 {
			return cells[0]
		}
	case w.goals != nil:
		if i := slices.IndexFunc(cells, func(at int32) bool { return w.goals[at] == 1 }); i >= 0 {
			return cells[i]
		}
	}
	return -1
}

// routeTo walks back through the levels. A cell that was entered can be entered by any move.
func (w *waveSearch) routeTo(at int32) Route {
	route := Route{Start: w.cell(at)}
	for w.levels[at] > 1 {
		i := slices.IndexFunc(w.offsets, func(offset int32) bool { return w.levels[at-offset] == w.levels[at]-1 })
		at -= w.offsets[i]
		route.stepTo(w.Meter, w.moves[i].Rule, w.cell(at), w.price)
	}
	route.reverse()
	return route
}

// costs turns the levels into costs, in place if they fit.
func (w *waveSearch) costs() *array.Array {
	compact := w.levels[:0]
	w.eachRow(func(at int32, _ int64, width int) {
		compact = append(compact, w.levels[at:][:width]...)
	})
	return costsOfLevels(w.Meter, compact, w.price)
}

// costsOfLevels takes 1 + the level of each cell, or 0 for none.
func costsOfLevels(m *limit.Meter, levels []int32, price problem.Cost) *array.Array {
	m.Tick(len(levels) / 16)
	if price == 1 {
		for i := range levels {
			levels[i]--
		}
		return &array.Array{I32: levels, Values: array.Extent(levels)}
	}
	costs := limit.Make[int64](m, int64(len(levels)))
	for i, level := range levels {
		costs[i] = -1
		if level > 0 {
			costs[i] = int64(price.Times(uint64(level - 1)))
		}
	}
	return costArray(costs)
}

func (w *waveSearch) regions(open []uint8) *array.Array {
	w.Meter.Hold(w.size, 1)
	enterable, front := slices.Clone(open), kernel.NewWave(w.Meter, open, w.offsets)
	var sizes []int32
	for start := range w.Starts {
		at := w.index(start)
		if open[at] != enterable[at] {
			continue
		}
		size := 0
		for front.Seed(at); len(front.Cells) > 0; front.Advance() {
			size += len(front.Cells)
		}
		sizes = limit.Append(w.Meter, sizes, int32(size))
	}
	return array.Of(w.Meter, 0, sizes)
}
