package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
)

// A passBlock is the short moves of some consecutive cells, a cell to a lane.
type passBlock struct {
	cells      arith.Range
	to, prices []int64 // a row for each move that is no leap
	leaps      []leap

	// uniform has for each row the one price that fills it, or else noPrice. It outlasts the block, as that price mostly does.
	uniform []int64
}

// rowSize is a little more than a row needs, so that the lanes of one cell do not compete for a place in the cache.
const rowSize = expr.Lanes + 8

// A leap is a move that takes every cell out of the block, along a line and at one price.
// No cell of the block waits for it, so it is taken last, in one loop.
type leap struct{ first, step, price int64 }

func (b *passBlock) reset() { b.to, b.prices, b.leaps = b.to[:0], b.prices[:0], b.leaps[:0] }

// store keeps one move of every cell of the block.
func (s *passSearch) store(b *batch.Batch) {
	n := b.Mask.N
	block := &s.block
	if b.Mask.IsFull() && b.To.Values == nil && b.Price.IsUniform() && s.parents == nil {
		first := b.To.First - s.Cells.Lo
		if landings := arith.Point(first).Including(b.To.At(n-1) - s.Cells.Lo); landings.Meet(block.cells).Empty() {
			block.leaps = append(block.leaps, leap{first, b.To.Step, b.Price.First})
			return
		}
	}
	used := len(block.to)
	block.to = limit.Grow(s.Meter, block.to, rowSize)[:used+rowSize]
	block.prices = limit.Grow(s.Meter, block.prices, rowSize)[:used+rowSize]
	to := block.to[used:][:n]
	fillRow(to, b.To, -s.Cells.Lo)
	block.setPrices(used/rowSize, b.Price, n)
	if b.Mask.IsFull() {
		return
	}
	nowhere := s.Cells.Size()
	for i, exists := range b.Mask.Flags() {
		to[i] = nowhere + (to[i]-nowhere)*int64(exists)
	}
}

// noPrice is no valid price.
const noPrice = -1

// setPrices fills n lanes of a row.
func (b *passBlock) setPrices(row int, prices expr.Column, n int) {
	if row == len(b.uniform) {
		b.uniform = append(b.uniform, noPrice)
	}
	all := b.prices[row*rowSize:][:expr.Lanes]
	switch {
	case !prices.IsUniform():
		fillRow(all[:n], prices, 0)
		b.uniform[row] = noPrice
	case b.uniform[row] != prices.First:
		fillRow(all, prices, 0)
		b.uniform[row] = prices.First
	}
}

// fillRow sets a row to a column plus a constant.
func fillRow(row []int64, c expr.Column, plus int64) {
	if c.Values == nil {
		lanes.Ramp(row, c.First+plus, c.Step)
	} else {
		lanes.Plus(row, plus, *c.Values)
	}
}

// relaxRows takes the rows of n cells in turn.
//
// Inlined, its minimum would become a branch.
//
//go:noinline
func (b *passBlock) relaxRows(costs []int64, at, step int64, n int) {
	to := b.to
	prices := b.prices[:len(to)]
	for lane := range uint(n) {
		if cost := costs[at]; cost != 0 {
			for i := lane; i < uint(len(to)); i += rowSize {
				known := &costs[to[i]]
				*known = min(*known, cost+prices[i])
			}
		}
		at += step
	}
}

// relaxLeaps takes the leaps of n cells whose costs are final.
//
//go:noinline
func (b *passBlock) relaxLeaps(costs []int64, first, step int64, n int) {
	for _, l := range b.leaps {
		if l.step == step {
			from := costs[b.cells.Lo:][:n]
			lanes.Lower(costs[l.first-first+b.cells.Lo:][:n], l.price, from)
			continue
		}
		at, to := first, l.first
		for range n {
			costs[to] = min(costs[to], costs[at]+l.price)
			at += step
			to += l.step
		}
	}
}
