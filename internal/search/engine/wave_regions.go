package engine

import (
	"bytes"
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// RegionNumbers returns the number of each cell's region, from 1 or 0 for none, and the size of each region.
// Like the methods of its query, it stops by limit.Abort.
func RegionNumbers(q *problem.Query) (numbers []int32, sizes *array.Array) {
	if w, conds := waveForRegions(q); w != nil {
		return w.numberRegions(conds)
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

// numberRegions floods from each start that no earlier one has reached.
func (w *waveSearch) numberRegions(conds []*expr.Expr) ([]int32, *array.Array) {
	open := w.mark(w.Query, conds)
	starts := w.mark(w.Query, []*expr.Expr{w.Start.Cond[0].Expr})
	numbers := limit.Make[int32](w.Meter, w.size)
	queue := limit.Make[int32](w.Meter, w.Cells.Size()+1) // a cell is written before it is known to be new
	var sizes []int32
	for at := 0; ; {
		skipped := bytes.IndexByte(starts[at:], 1)
		if skipped < 0 {
			return w.unpad(numbers), array.Of(w.Meter, 0, sizes)
		}
		at += skipped
		region := floodFrom(int32(at), queue, open, w.offsets)
		w.Meter.Tick(len(region))
		sizes = limit.Append(w.Meter, sizes, int32(len(region)))
		for _, cell := range region {
			numbers[cell] = int32(len(sizes))
			starts[cell] = 0
		}
	}
}

// floodFrom closes all that a start leads to, and returns those cells, in the queue. No branch depends on the map.
func floodFrom(start int32, queue []int32, open []uint8, offsets []int32) []int32 {
	queue[0] = start
	open[start] = 0
	count := 1
	for done := 0; done < count; done++ {
		at := queue[done]
		for _, offset := range offsets {
			to := at + offset
			queue[count] = to
			count += int(open[to])
			open[to] = 0
		}
	}
	return queue[:count]
}
