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

// This file is the wave for a bottleneck, and for a sum of unequal prices. The price of entering each cell is worked
// out beforehand, as its conditions are, and a kernel.PriorityFlood does the rest: O(log C) time for a cell at
// most, for prices up to C.

func (w *waveSearch) preparePrices() (runner, *i18n.Text) {
	prices := entryPrices(w.Query)
	if prices == nil || w.States != nil || len(w.offsets) > kernel.MaxFloodOffsets {
		return nil, reason("it needs a 32-bit cost that depends on the destination alone, and no state",
			"상태가 없고, 비용이 32비트 이내이며 도착 칸에만 달려 있어야 합니다")
	}
	conds, whyNot := w.entryConds()
	if whyNot != nil {
		return nil, whyNot
	}
	if w.Objective.IsBottleneck() && prices.Bounds().Hi < math.MaxUint16 {
		return func(*Trace) Result { return runPrices[uint16](w, conds, prices) }, nil
	}
	return func(*Trace) Result { return runPrices[uint32](w, conds, prices) }, nil
}

// canSumPrices reports whether a least sum of unequal prices asks for nothing that the flood lacks, and fits in its keys.
func canSumPrices(q *problem.Query) bool {
	hasDeadline := func(m *problem.Move) bool { return m.Before != nil }
	price := q.Moves[0].Cost
	return q.States == nil && q.Targets == nil && !onlyRegions(q) && !slices.ContainsFunc(q.Moves, hasDeadline) &&
		entryPrices(q) != nil && problem.Cost(price.Bounds.Hi).Times(uint64(q.Cells.Size())) < math.MaxUint32
}

// entryPrices returns the price of entering the cell x, or nil unless it is small and the same for every move.
func entryPrices(q *problem.Query) *expr.Vector {
	price := q.Moves[0].Cost
	differs := func(m *problem.Move) bool { return !m.Cost.Expr.Equal(price.Expr) }
	isSmall := price.Bounds.Inside(arith.Range{Lo: 0, Hi: math.MaxUint32 - 1})
	if !isSmall || !price.Expr.OnlyUses(expr.UsesY) || isOpaque(price.Expr) || slices.ContainsFunc(q.Moves, differs) {
		return nil
	}
	return expr.Vectorize(price.Expr.Replace(expr.Target, expr.Source), expr.Vars{X: q.Cells})
}

func isOpaque(e *expr.Expr) bool { return e.Contains(expr.Opaque) }

func runPrices[K kernel.FloodKey](w *waveSearch, conds []*expr.Expr, prices *expr.Vector) Result {
	keys := bottleneckKeys(w.Query, uint64(^K(0)))
	f := &kernel.PriorityFlood[K]{Marks: w.mark(w.Query, conds), Offsets: w.offsets}
	f.Keys = entryKeys[K](w, prices, keys, f.Marks)
	if w.Objective == problem.LeastSum {
		f.UseSums(prices.Bounds().Hi)
	}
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
		if problem.Cost(f.Keys[cells[0]]) > w.Limit {
			return false
		}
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
		result.Route = floodRoute(w, f, end)
	}
	if w.Wants.Reached {
		result.Reached = w.reached
	}
	if w.Wants.Costs {
		result.Costs = arrayOf(costsOfKeys(keys, floodKeys(w, f)))
	}
	return result
}

// entryKeys returns the key of each cell's price, and closes the cells whose price is undefined.
func entryKeys[K kernel.FloodKey](w *waveSearch, prices *expr.Vector, keys kernel.Keys, open []uint8) []K {
	entry := limit.Make[K](w.Meter, w.size)
	vars := make([]expr.Column, expr.FirstVar)
	var mask expr.Mask
	var scratch []int64
	w.eachRow(func(at int32, cell int64) {
		for chunk := range slices.Chunk(entry[at:][:w.width()], expr.Lanes) {
			w.Meter.Tick(len(chunk)/cellsPerTick + 1)
			mask.Reset(len(chunk))
			vars[expr.SlotX] = expr.Ramp(cell)
			fillKeys(chunk, prices.Eval(vars, &mask).Slice(&scratch, len(chunk)), keys)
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

func fillKeys[K kernel.FloodKey](out []K, prices []int64, keys kernel.Keys) {
	for i, price := range prices[:len(out)] {
		out[i] = K(keys.Key(uint64(price)))
	}
}

// floodKeys returns the key of the best route to each cell, once the flood has run to its end.
func floodKeys[K kernel.FloodKey](w *waveSearch, f *kernel.PriorityFlood[K]) []int64 {
	keys := unreachedCosts(w.Query)
	w.eachRow(func(at int32, cell int64) {
		for i := range int32(w.width()) {
			if f.Reached(at+i) && problem.Cost(f.Keys[at+i]) <= w.Limit {
				keys[cell-w.Cells.Lo+int64(i)] = int64(f.Keys[at+i])
			}
		}
	})
	return keys
}

func floodRoute[K kernel.FloodKey](w *waveSearch, f *kernel.PriorityFlood[K], end int32) Route {
	var offsets []int64
	for at, ok := end, true; ok; at, ok = f.Before(at) {
		offsets = limit.Append(w.Meter, offsets, w.cell(at)-w.Cells.Lo)
	}
	slices.Reverse(offsets)
	return routeThrough(w.Query, offsets)
}
