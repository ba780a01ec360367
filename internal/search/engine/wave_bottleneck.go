package engine

import (
	"bytes"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file is the wave for a bottleneck. The price of entering each cell is worked out beforehand, as its
// conditions are, and a kernel.PriorityFlood does the rest: O(log C) time for a cell at most, for prices up to C.

func (w *waveSearch) prepareBottleneck() (runner, *i18n.Text) {
	prices := w.entryPrices()
	if prices == nil || w.States != nil || len(w.offsets) > kernel.MaxFloodOffsets {
		return nil, reason("it needs a 32-bit cost that depends on the destination alone, and no state",
			"상태가 없고, 비용이 32비트 이내이며 도착 칸에만 달려 있어야 합니다")
	}
	conds, whyNot := w.entryConds()
	if whyNot != nil {
		return nil, whyNot
	}
	return func(*Trace) Result { return w.runBottleneck(conds, prices) }, nil
}

// entryPrices returns the price of entering the cell x, or nil unless it is small and the same for every move.
func (w *waveSearch) entryPrices() *expr.Vector {
	price := w.Moves[0].Cost
	differs := func(m *problem.Move) bool { return !m.Cost.Expr.Equal(price.Expr) }
	isSmall := price.Bounds.Inside(arith.Range{Lo: 0, Hi: math.MaxUint32 - 1})
	if !isSmall || !price.Expr.OnlyUses(expr.UsesY) || isOpaque(price.Expr) || slices.ContainsFunc(w.Moves, differs) {
		return nil
	}
	return expr.Vectorize(price.Expr.Replace(expr.Target, expr.Source), expr.Vars{X: w.Cells})
}

func isOpaque(e *expr.Expr) bool { return e.Contains(expr.Opaque) }

func (w *waveSearch) runBottleneck(conds []*expr.Expr, prices *expr.Vector) Result {
	keys := bottleneckKeys(w.Query, math.MaxUint32)
	f := &kernel.PriorityFlood{Marks: w.mark(w.Query, conds), Offsets: w.offsets}
	f.Keys = w.entryKeys(prices, keys, f.Marks)
	w.markGoals(f.Marks)
	if w.targetsLeft == 1 { // comparing with one goal is quicker than looking up every cell
		w.goalAt = int32(bytes.IndexByte(w.goals, 1))
		w.goals = nil
	}
	for start := range w.Starts {
		f.Seed(w.Meter, w.index(start))
	}
	end := int32(noIndex)
	f.Run(w.Meter, func(cells []int32) bool {
		if goal := w.arrive(cells, 0); end == noIndex {
			end = goal
		}
		return end == noIndex || w.Exhaustive()
	})

	result := unreachable
	if end != noIndex {
		result.Cost = problem.Cost(keys.Cost(uint64(f.Keys[end])))
	}
	if end != noIndex && w.Wants.Route {
		result.Route = w.floodRoute(f, end)
	}
	if w.Wants.Reached {
		result.Reached = w.reached
	}
	if w.Wants.Costs {
		result.Costs = arrayOf(costsOfKeys(keys, w.floodKeys(f)))
	}
	return result
}

// entryKeys returns the key of each cell's price, and closes the cells whose price is undefined.
func (w *waveSearch) entryKeys(prices *expr.Vector, keys kernel.Keys, open []uint8) []uint32 {
	entry := limit.Make[uint32](w.Meter, w.size)
	vars := make([]expr.Column, expr.FirstVar)
	var mask expr.Mask
	var scratch []int64
	w.eachRow(func(at int32, cell int64) {
		for chunk := range slices.Chunk(entry[at:][:w.width()], expr.Lanes) {
			w.Meter.Tick(len(chunk)/cellsPerTick + 1)
			mask.Reset(len(chunk))
			vars[expr.SlotX] = expr.Ramp(cell)
			for i, price := range prices.Eval(vars, &mask).Slice(&scratch, len(chunk)) {
				chunk[i] = uint32(keys.Key(uint64(price)))
			}
			if !mask.IsFull() {
				for i, defined := range mask.Flags() {
					open[int(at)+i] &= defined
				}
			}
			at += int32(len(chunk))
			cell += int64(len(chunk))
		}
	})
	return entry
}

// floodKeys returns the key of the best route to each cell, once the flood has run to its end.
func (w *waveSearch) floodKeys(f *kernel.PriorityFlood) []int64 {
	keys := unreachedCosts(w.Query)
	w.eachRow(func(at int32, cell int64) {
		for i := range int32(w.width()) {
			if f.Reached(at + i) {
				keys[cell-w.Cells.Lo+int64(i)] = int64(f.Keys[at+i])
			}
		}
	})
	return keys
}

func (w *waveSearch) floodRoute(f *kernel.PriorityFlood, end int32) Route {
	var offsets []int64
	for at, ok := end, true; ok; at, ok = f.Before(at) {
		offsets = limit.Append(w.Meter, offsets, w.cell(at)-w.Cells.Lo)
	}
	slices.Reverse(offsets)
	return routeThrough(w.Query, offsets)
}
