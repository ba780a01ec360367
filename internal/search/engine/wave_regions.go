package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// RegionNumbers returns the number of each cell's region, from 1 or 0 for none, and the size of each region.
// Like the methods of its query, it stops by limit.Abort.
func RegionNumbers(q *problem.Query) (numbers []int32, sizes *array.Array) {
	if w, conds := waveForRegions(q); w != nil {
		numbers = limit.Make[int32](q.Meter, w.size)
		sizes = w.regions(conds, numbers)
		return w.unpad(numbers), sizes
	}
	numbers = limit.Make[int32](q.Meter, q.Cells.Size())
	marks, sizes := fillRegions(q, nil)
	for i := range numbers {
		numbers[i] = int32(max(int64(marks.cost(q.Cells.Lo+int64(i))), 0))
	}
	return numbers, sizes
}

// waveForRegions returns nil unless marks can tell which cells are starts, and which may be entered.
func waveForRegions(q *problem.Query) (*waveSearch, []*expr.Expr) {
	const takes = hasManyStarts | hasManyGoals | hasNoGoal | hasTargets | hasGrid
	isNoStep := func(m *problem.Move) bool { return m.Offset == nil || !m.Fixed }
	if featuresOf(q)&^takes != 0 || q.Start.Cond == nil || slices.ContainsFunc(q.Moves, isNoStep) {
		return nil, nil
	}
	padded, fits := newLayout(q)
	w := &waveSearch{Query: q, layout: padded}
	conds, whyNot := w.entryConds()
	if !fits || whyNot != nil {
		return nil, nil
	}
	return w, conds
}

// regions returns the size of the region that each start opens, and fills numbers as kernel.Regions does.
func (w *waveSearch) regions(conds []*expr.Expr, numbers []int32) *array.Array {
	open := w.mark(w.Query, conds)
	starts := open
	if w.Start.Cond == nil || !slices.EqualFunc(problem.Conjuncts(w.Start.Cond[0].Expr), conds, (*expr.Expr).Equal) {
		starts = w.markStarts()
	}
	return array.Of(w.Meter, 0, kernel.Regions(w.Meter, open, starts, w.offsets, numbers))
}
