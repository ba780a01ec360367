// The wave applies when every move goes by a constant offset at the same cost, and
// whether it may depends on its destination alone. That is worked out for every cell
// beforehand, into one byte that says "may still be entered", in an array whose rows
// are padded with closed cells. The breadth-first search then evaluates nothing and
// tests no bound. It takes time linear in the cells times the moves.
//
// wave_states.go does the same for up to 64 states, as the bits of a word, and wave_prices.go
// for a bottleneck or a sum whose prices depend on the destination alone.

package engine

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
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
	takes: wantsRoute | wantsEveryCell | wantsRegions | wantsOnlyRegions | anyEnds | hasCostLimit |
		hasGrid | hasStates | hasDeadlines | hasVaryingLists | hasBottleneck,
	prepare: prepareWave,
	pays:    wavePays,
	explain: func(q *problem.Query, refused features) *i18n.Text {
		return cmp.Or(unequalPrices(q), refusal(refused&wantsWays), needsOffsets())
	},
}

// wavePays weighs the cells against the input. Marking cells that no array
// describes could cost more than a short search.
func wavePays(q *problem.Query) bool {
	const cellsPerValue = 4
	if q.Nodes.Size() < manyNodes {
		return false
	}
	if q.Objective == problem.LeastSum && unequalPrices(q) != nil && !goesBothWays(q) {
		return false // one pass needs no heap
	}
	if q.Cells.Size() <= max(cellsPerValue*q.LongestList, cheapNodes) {
		return true
	}
	needsMarks := func(m *problem.Move) bool { return m.Offset != nil && m.Offset.Conds != nil }
	return !slices.ContainsFunc(q.Moves, needsMarks) && startsDense(q)
}

// goesBothWays reports whether some offset leads to an earlier cell, and some other to a later one.
func goesBothWays(q *problem.Query) bool {
	var signs arith.Range
	for _, m := range q.Moves {
		if m.Offset != nil {
			signs = signs.Including(int64(slices.Compare(m.Offset.By, make([]int64, len(m.Offset.By)))))
		}
	}
	return signs.Lo < 0 && signs.Hi > 0
}

func needsOffsets() *i18n.Text {
	return reason("it needs moves by constant offsets", "정해진 만큼만 움직이는 이동이어야 합니다")
}

func needsDestinationOnly() *i18n.Text {
	return reason("it needs conditions that depend on the destination alone", "조건이 도착 칸에만 달려 있어야 합니다")
}

// noIndex is the index of no cell in a layout.
const noIndex = -1

// A waveSearch knows cells by their indexes in its layout.
type waveSearch struct {
	*problem.Query
	layout
	price problem.Cost

	goalAt        int32   // the goal if it is one cell, or else noIndex
	goals         []uint8 // otherwise 1 at each goal or target, if there can be any
	targetsLeft   int     // of `to all`, those not yet reached
	allAreTargets bool    // of the cells that may be entered, so that none needs looking up

	levels  []int32 // 1 + the level of each cell, if that is wanted
	reached int64
}

func prepareWave(q *problem.Query) (runner, *i18n.Text) {
	unequal := unequalPrices(q)
	if unequal != nil && !q.Objective.IsBottleneck() && !canSumPrices(q) {
		return nil, unequal
	}
	if slices.ContainsFunc(q.Moves, func(m *problem.Move) bool { return m.Offset == nil }) {
		return nil, needsOffsets()
	}
	padded, ok := newLayout(q)
	if !ok {
		return nil, reason("it marks every cell, and there are too many", "모든 칸에 표시를 해야 하는데, 칸이 너무 많습니다")
	}
	w := &waveSearch{Query: q, layout: padded, price: commonPrice(q), goalAt: noIndex}
	switch {
	case q.Objective.IsBottleneck() || unequal != nil:
		return w.preparePrices()
	case q.States != nil:
		return w.prepareStates()
	}
	return w.prepareCells()
}

// entryConds returns what a cell x must meet to be entered. With no states a cell has one mark, whatever move enters it.
func (w *waveSearch) entryConds() (conds []*expr.Expr, whyNot *i18n.Text) {
	first := w.Moves[0]
	for _, m := range w.Moves {
		if !sameDeadline(m, first) || !sameConds(m, first) {
			return nil, reason("it needs the same condition on every move", "모든 이동의 조건이 같아야 합니다")
		}
	}
	for _, cond := range first.Offset.Conds {
		if !cond.OnlyUses(expr.UsesY) || cond.Contains(expr.Opaque) {
			return nil, needsDestinationOnly()
		}
		conds = append(conds, cond.Replace(expr.Target, expr.Source))
	}
	return conds, nil
}

// prepareCells prepares a wave with no states.
func (w *waveSearch) prepareCells() (runner, *i18n.Text) {
	conds, whyNot := w.entryConds()
	if whyNot != nil {
		return nil, whyNot
	}
	first := w.Moves[0]
	var deadlines *array.Array
	if first.Before != nil {
		deadlines, _ = problem.ArrayOn(first.Before.Expr.Replace(expr.Target, expr.Source), w.Cells)
		if deadlines == nil || !first.Before.Expr.OnlyUses(expr.UsesY) {
			return nil, needsDestinationOnly()
		}
	}
	return func(*Trace) Result { return w.run(conds, deadlines) }, nil
}

func sameConds(a, b *problem.Move) bool {
	return slices.EqualFunc(a.Offset.Conds, b.Offset.Conds, (*expr.Expr).Equal)
}

func sameDeadline(a, b *problem.Move) bool {
	if a.Before == nil || b.Before == nil {
		return a.Before == b.Before
	}
	return a.Before.Expr.Equal(b.Before.Expr)
}

func (w *waveSearch) run(conds []*expr.Expr, deadlines *array.Array) Result {
	if onlyRegions(w.Query) {
		return Result{Cost: problem.Unreached, Sizes: w.regions(conds, nil)}
	}
	open := w.mark(w.Query, conds)
	if w.Wants.Costs || w.Wants.Route {
		w.levels = limit.Make[int32](w.Meter, w.size)
	}
	w.markGoals(open)
	front := kernel.NewWave(w.Meter, open, w.offsets)
	if w.Start.IsCell {
		front.Seed(w.index(w.Start.Cell))
	} else {
		starts := w.markStarts()
		front.SeedAll(starts)
		limit.Free(w.Meter, starts)
	}

	// If nothing need be done between levels, the kernel can run through them all.
	onlyCounts := w.levels == nil && deadlines == nil && w.price == 1 && !w.Exhaustive()
	if onlyCounts && w.goalAt != noIndex && open[w.goalAt] == 1 {
		if level, found := front.RunTo(w.goalAt, uint64(w.Limit)); found {
			return Result{Cost: problem.Cost(level)}
		}
		return unreachable
	}
	if !w.HasGoal() && deadlines == nil && w.Limit >= problem.Over {
		w.reached = front.RunOut(w.levels)
		return w.finish(unreachable)
	}
	return w.runLevels(front, w.newDeadlines(deadlines))
}

// markStarts returns 1 for each start, and 0 elsewhere.
func (w *waveSearch) markStarts() []uint8 {
	if w.Start.Cond != nil {
		return w.mark(w.Query, []*expr.Expr{w.Start.Cond[0].Expr})
	}
	marks := limit.Make[uint8](w.Meter, w.size)
	for start := range w.Starts {
		marks[w.index(start)] = 1
	}
	return marks
}

// runLevels advances the front a level at a time, and looks at each.
func (w *waveSearch) runLevels(front *kernel.Wave, deadlines *waveDeadlines) Result {
	result := unreachable
	if w.Targets != nil && w.targetsLeft == 0 {
		result.Cost = 0
	}
	end := int32(noIndex)
	cost := problem.Cost(0)
	for level := int32(0); len(front.Cells) > 0 && cost <= w.Limit; level++ {
		if deadlines != nil && level > 0 {
			// A cell that is too late now is too late for ever, so it may stay closed.
			front.Cells = deadlines.inTime(front.Cells, cost)
		}
		if goal := w.arrive(front.Cells, level); goal != noIndex && !result.Found() {
			result.Cost = cost
			end = goal
		}
		if result.Found() && !w.Wants.Reached && !w.Wants.Costs {
			break
		}
		front.Advance()
		cost = cost.Plus(w.price)
	}
	if w.Wants.Route && end != noIndex {
		result.Route = w.routeTo(end)
	}
	return w.finish(result)
}

// finish adds what is wanted of every cell.
func (w *waveSearch) finish(result Result) Result {
	if w.Wants.Reached {
		result.Reached = w.reached
	}
	if w.Wants.Costs {
		result.Costs = costsOfLevels(w.Meter, w.unpad(w.levels), w.price)
	}
	return result
}

func (w *waveSearch) markGoals(open []uint8) {
	switch ends := cmp.Or(w.Goal, w.Targets); {
	case ends == nil:
	case ends.IsCell:
		w.goalAt = w.index(ends.Cell)
	default:
		w.goals = w.mark(w.Query, []*expr.Expr{ends.Cond[0].Expr})
		w.targetsLeft = bytes.Count(w.goals, []byte{1})
		w.allAreTargets = bytes.Equal(w.goals, open)
	}
}

// arrive notes the cells of a level. It returns one that ends the search, or noIndex.
func (w *waveSearch) arrive(cells []int32, level int32) int32 {
	w.reached += int64(len(cells))
	if w.levels != nil {
		for _, at := range cells {
			w.levels[at] = level + 1
		}
	}
	switch {
	case w.goalAt != noIndex && slices.Contains(cells, w.goalAt):
		return w.goalAt
	case w.Targets != nil && len(cells) > 0:
		w.targetsLeft -= w.countTargets(cells, level)
		if w.targetsLeft == 0 {
			return cells[0]
		}
	case w.goals != nil:
		if i := slices.IndexFunc(cells, func(at int32) bool { return w.goals[at] == 1 }); i >= 0 {
			return cells[i]
		}
	}
	return noIndex
}

func (w *waveSearch) countTargets(cells []int32, level int32) (targets int) {
	if w.allAreTargets && level > 0 { // a start need not be a cell that may be entered
		return len(cells)
	}
	for _, at := range cells {
		targets += int(w.goals[at])
	}
	return targets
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
