package batch

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// Rows tries from all nodes the joins whose rows tell the cell that they leave, a row to a lane.
func (e *Expander) Rows(emit func(*Batch)) {
	e.eachRows(func(m *Compiled) {
		e.confineK(m)
		e.finish(m, emit)
	})
}

// RowSources is a quick Rows, for making room. Only From and Mask are filled in,
// and the mask may keep lanes in which there is no move.
func (e *Expander) RowSources(emit func(*Batch)) {
	e.batch.Mask = &e.mask
	e.eachRows(func(*Compiled) { emit(&e.batch) })
}

// eachRows sets x, k and the states for each batch of rows, of each key of each join, in each state.
func (e *Expander) eachRows(try func(*Compiled)) {
	for _, m := range e.moves {
		if m.sources == nil {
			continue
		}
		ks := m.Loop.Join.Ks
		for state := range e.q.StatesPerCell() {
			for i, v := range e.q.States.Point(state) {
				e.common.Set(expr.FirstVar+i, expr.Uniform(v))
			}
			for _, source := range m.sources {
				for first := ks.Lo; first <= ks.Hi; first += expr.Lanes {
					e.setKs(first, ks.Hi)
					e.enterCells(source.Eval(e.common.Vars, &e.mask), source.Bounds().Inside(e.q.Cells), state)
					try(m)
				}
			}
		}
	}
}

// enterCells sets x, and drops the lanes in which it is not a cell, unless all are known to be.
func (e *Expander) enterCells(cells expr.Column, areCells bool, state int64) {
	e.common.Set(expr.SlotX, cells)
	if !areCells {
		e.mask.Confine(cells, e.q.Cells)
	}
	e.batch.From = cells
	if e.q.States == nil {
		return
	}
	atZero := e.q.Node(0, state)
	perCell := e.q.StatesPerCell()
	values := cells.Slice(&e.ks, e.mask.N)
	e.nodes = slices.Grow(e.nodes[:0], len(values))[:len(values)]
	for i, cell := range values {
		e.nodes[i] = atZero + cell*perCell
	}
	e.batch.From = expr.Column{Values: &e.nodes}
}

// confineK drops the rows that are outside the range of the move's loop, which may depend on x.
func (e *Expander) confineK(m *Compiled) {
	lo := m.lo.Eval(e.common.Vars, &e.mask)
	hi := m.hi.Eval(e.common.Vars, &e.mask)
	k := e.common.Vars[expr.SlotK]
	if lo.IsUniform() && hi.IsUniform() && lo.First <= hi.First {
		e.mask.Confine(k, arith.Range{Lo: lo.First, Hi: hi.First})
		return
	}
	flags := e.mask.Flags()
	for i := range flags {
		flags[i] &= uint8(arith.Truth(lo.At(i) <= k.At(i) && k.At(i) <= hi.At(i)))
	}
}
