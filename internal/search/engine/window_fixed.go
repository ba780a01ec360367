package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// A fixedWindow is a puzzle's only move, if that leads from every cell to the same range of later turns. At each
// turn one offer then opens and one ends, as in the textbook's monotonic queue, and the prices go in batches.
type fixedWindow struct {
	step             int64 // from one cell of the pass to the next
	shortest         int64 // move, in turns; at least 1
	longest          int64
	leaving, landing *cellPrices
}

// newFixedWindow returns nil for moves of any other shape.
func newFixedWindow(q *problem.Query) *fixedWindow {
	if len(q.Moves) != 1 {
		return nil
	}
	m := q.Moves[0]
	pieces := windowPieces(q, m, arith.All)
	if len(pieces) != 1 || m.Loop.Window == nil || m.Loop.Window.Has(0) {
		return nil
	}
	piece, shifts := pieces[0], *m.Loop.Window
	w := &fixedWindow{
		step:     1,
		shortest: shifts.Lo,
		longest:  shifts.Hi,
		leaving:  newCellPrices(piece.sourceCost, piece.sourceConds, m.Vars),
		landing:  newCellPrices(piece.targetCost, piece.targetConds, m.Vars),
	}
	if w.leaving == nil || w.landing == nil {
		return nil
	}
	if shifts.Hi < 0 {
		w.step = -1
		w.shortest, w.longest = -shifts.Hi, -shifts.Lo
	}
	return w
}

// slide gives every cell its sum.
func (w *fixedWindow) slide(s *windowSearch) {
	size := s.Cells.Size()
	offers := limit.Make[int64](s.Meter, size) // by the turn that makes them
	// From head to tail are the turns whose offers are open, and that no later one is as good as.
	queue := limit.Make[int32](s.Meter, size)
	head, tail := 0, 0
	for first := int64(0); first < size; first += expr.Lanes {
		n := int(min(size-first, expr.Lanes))
		s.Meter.Tick(n)
		cells := expr.Column{First: s.cellAt(int32(first)), Step: w.step}
		leaving, landing := w.leaving.of(cells, n), w.landing.of(cells, n)
		for lane := range n {
			turn := first + int64(lane)
			if head < tail && int64(queue[head]) < turn-w.longest {
				head++
			}
			if from := turn - w.shortest; from >= 0 && offers[from] != noSum {
				for head < tail && offers[queue[tail-1]] >= offers[from] {
					tail--
				}
				queue[tail] = int32(from)
				tail++
			}
			if head < tail && landing[lane] != noSum {
				s.improve(int32(turn), offers[queue[head]]+s.sign*landing[lane], queue[head])
			}
			offers[turn] = noSum
			if s.sums[turn] != noSum && leaving[lane] != noSum {
				offers[turn] = s.sums[turn] + s.sign*leaving[lane]
			}
		}
	}
}

// cellPrices evaluates in batches the part of a price, and the conditions, that depend on one end of a move.
type cellPrices struct {
	price   *expr.Vector
	conds   []*expr.Vector
	mask    expr.Mask
	scratch []int64
}

// newCellPrices returns nil if some expression cannot go in batches.
func newCellPrices(price expr.Func, conds []expr.Func, vars expr.Vars) *cellPrices {
	c := &cellPrices{price: expr.Vectorize(price.Expr, vars)}
	for _, cond := range conds {
		c.conds = append(c.conds, expr.Vectorize(cond.Expr, vars))
	}
	if c.price == nil || slices.Contains(c.conds, nil) {
		return nil
	}
	return c
}

// of returns the price at each of n cells, or noSum where there is no move. It holds until the next call.
func (c *cellPrices) of(cells expr.Column, n int) []int64 {
	vars := []expr.Column{expr.SlotX: cells, expr.SlotY: cells}
	c.mask.Reset(n)
	for _, cond := range c.conds {
		cond.Filter(vars, &c.mask)
	}
	return c.mask.Or(c.price.Eval(vars, &c.mask), noSum, &c.scratch)
}
