package engine

import (
	"math"
	"math/bits"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// waveDeadlines tell which cells of a front are in time. A front's cells are far apart in memory, so each has
// the top bits of its deadline in one byte of the layout. Only where the cost has the same are the rest looked up.
type waveDeadlines struct {
	*layout
	exact *array.Array // by cell, from its first index
	rough []uint8      // a deadline that never comes is the greatest byte, which no cost is taken to have
	shift uint
}

// newDeadlines takes the deadline of each cell. It returns nil for nil.
func (w *waveSearch) newDeadlines(exact *array.Array) *waveDeadlines {
	const roughBits = 7
	if exact == nil {
		return nil
	}
	d := &waveDeadlines{layout: &w.layout, exact: exact, rough: limit.Make[uint8](w.Meter, w.size)}
	d.shift = uint(max(bits.Len64(uint64(max(exact.Values.Hi, 0)))-roughBits, 0))
	var values [expr.Lanes]int64
	w.eachRow(func(at int32, cell int64) {
		done := int(cell - w.Cells.Lo)
		for chunk := range slices.Chunk(d.rough[at:][:w.width()], expr.Lanes) {
			w.Meter.Tick(len(chunk)/cellsPerTick + 1)
			exact.CopyTo(values[:len(chunk)], done)
			roughen(chunk, values[:len(chunk)], d.shift)
			done += len(chunk)
		}
	})
	return d
}

// roughen writes the top bits of each deadline, and all ones for -1. Any other negative one is never met, as 0 is not.
func roughen(rough []uint8, deadlines []int64, shift uint) {
	for i, deadline := range deadlines[:len(rough)] {
		isBelowNever := (deadline + 1) >> 63
		rough[i] = uint8(deadline >> (shift % 64) &^ (isBelowNever & (deadline >> 63)))
	}
}

// inTime keeps the cells whose deadlines an arrival at some cost meets.
func (d *waveDeadlines) inTime(cells []int32, cost problem.Cost) []int32 {
	now := uint8(min(cost>>d.shift, math.MaxUint8-1))
	count := 0
	for _, at := range cells {
		isInTime := now < d.rough[at]
		if now == d.rough[at] {
			isInTime = problem.InTime(cost, d.exact.Nth(int(d.cell(at)-d.first)))
		}
		cells[count] = at
		count += int(arith.Truth(isInTime))
	}
	return cells[:count]
}
