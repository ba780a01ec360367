// Package batch tries a problem's moves for up to expr.Lanes values at once, so that walking
// an expression is paid for once, and each of its operations is a tight loop.
//
// The lanes of a batch can be filled in three ways: with many nodes (Across), with the values
// of k from one node (Along), or with the rows of a join (Rows).
//
// Nothing is checked lane by lane. Interval bounds must first prove that no number passes
// 64 bits and that no cost is an error; a lane whose value is undefined is masked out.
package batch

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Batch is one move, tried in many lanes at once. It holds until the next is made.
type Batch struct {
	Rule            int
	From, To, Price expr.Column  // the nodes at both ends, and the move's own cost
	Deadline        *expr.Column // nil for none; the mask takes no account of it
	Mask            *expr.Mask   // the lanes in which the move exists
}

// An Expander tries moves in batches. It belongs to one goroutine.
type Expander struct {
	q     *problem.Query
	moves []*Compiled

	// With states, these take apart a node that stands in the slot of k.
	cellOf   *expr.Vector
	statesOf []*expr.Vector

	common *expr.Common // with the variables
	mask   expr.Mask
	batch  Batch

	// Scratch.
	long      []*Compiled
	ks, nodes []int64
	deadline  expr.Column
}

// shortSpan is the most values of k that are tried for many nodes together. A longer
// range fills the lanes from a single node.
const shortSpan = 16

// NewExpander returns nil if some move has inner loops, may meet a bad cost, or may
// pass 64 bits.
func NewExpander(q *problem.Query) *Expander {
	e := &Expander{q: q, common: expr.NewCommon(expr.FirstVar + len(q.States))}
	for _, m := range q.Moves {
		compiled := compile(q.Problem, m, e.common)
		if compiled == nil {
			return nil
		}
		e.moves = append(e.moves, compiled)
	}
	if q.States == nil {
		return e
	}
	var parts []*expr.Vector
	for _, part := range lower.Unpack(expr.Loop, nodeBox(q.Problem)) {
		parts = append(parts, expr.Vectorize(part, expr.Vars{K: q.Nodes}))
	}
	if slices.Contains(parts, nil) {
		return nil
	}
	e.cellOf, e.statesOf = parts[0], parts[1:]
	return e
}

// Expand tries from n nodes every move that does not go by Rows.
func (e *Expander) Expand(nodes expr.Column, n int, emit func(*Batch)) {
	for _, m := range e.Across(nodes, n, emit) {
		for lane := range n {
			e.Along(m, nodes.At(lane), emit)
		}
	}
}

// Across tries the moves from n nodes, a node to a lane. It returns, until the next call,
// the moves whose ranges are too long for that, which are left for Along.
func (e *Expander) Across(nodes expr.Column, n int, emit func(*Batch)) (long []*Compiled) {
	e.long = e.long[:0]
	e.enter(nodes, n)
	for _, m := range e.moves {
		e.mask.Reset(n)
		switch {
		case m.Loop == nil:
			e.finish(m, emit)
		case m.sources != nil: // it goes by Rows
		case !e.tryShortRange(m, emit):
			e.long = append(e.long, m)
		}
	}
	return e.long
}

// tryShortRange tries the first k of each node together, then the second, and so on.
// It does nothing, and returns false, if some node has more than shortSpan.
func (e *Expander) tryShortRange(m *Compiled, emit func(*Batch)) bool {
	n := e.mask.N
	lo := m.lo.Eval(e.common.Vars, &e.mask)
	hi := m.hi.Eval(e.common.Vars, &e.mask)
	if lo.IsUniform() && hi.IsUniform() && e.mask.IsFull() {
		return e.trySameRange(m, lo.First, hi.First, emit)
	}
	var counts [expr.Lanes]uint8
	least, most := int64(shortSpan), int64(0)
	for i, defined := range e.mask.Flags() {
		count := max(hi.At(i)-lo.At(i)+1, 0) * int64(defined)
		least, most = min(least, count), max(most, count)
		counts[i] = uint8(count)
	}
	if most > shortSpan {
		return false
	}
	for offset := range most {
		e.mask.Reset(n)
		if offset >= least {
			flags := e.mask.Flags()
			for i := range flags {
				flags[i] = uint8(arith.Truth(counts[uint8(i)] > uint8(offset))) // a byte needs no bounds check
			}
		}
		e.common.Set(expr.SlotK, lo.Plus(offset, &e.ks, n))
		e.finish(m, emit)
	}
	return true
}

// trySameRange is tryShortRange for nodes that all have the same values of k.
func (e *Expander) trySameRange(m *Compiled, first, last int64, emit func(*Batch)) bool {
	if last-first >= shortSpan {
		return false
	}
	for k := first; k <= last; k++ {
		e.mask.Reset(e.mask.N)
		e.common.Set(expr.SlotK, expr.Uniform(k))
		e.finish(m, emit)
	}
	return true
}

// Along tries a move from one node, a value of k to a lane.
func (e *Expander) Along(m *Compiled, node int64, emit func(*Batch)) {
	ks := e.q.Span(m.Move, e.q.Enter(node)).Ks
	e.enter(expr.Uniform(node), 1)
	for first := ks.Lo; first <= ks.Hi; first += expr.Lanes {
		e.setKs(first, ks.Hi)
		e.finish(m, emit)
	}
}

// enter sets x and the states from the nodes of n lanes.
func (e *Expander) enter(nodes expr.Column, n int) {
	e.batch.From = nodes
	e.common.Set(expr.SlotX, nodes)
	e.mask.Reset(n)
	if e.cellOf == nil {
		return
	}
	e.common.Set(expr.SlotK, nodes)
	e.common.Set(expr.SlotX, e.cellOf.Eval(e.common.Vars, &e.mask))
	for i, state := range e.statesOf {
		e.common.Set(expr.FirstVar+i, state.Eval(e.common.Vars, &e.mask))
	}
}

// setKs fills the lanes with as many as fit of the values first..last of k.
func (e *Expander) setKs(first, last int64) {
	e.mask.Reset(int(min(last-first+1, expr.Lanes)))
	e.common.Set(expr.SlotK, expr.Ramp(first))
}

// finish does the rest of a move, once x, k and the states are set. It emits no batch that is empty.
func (e *Expander) finish(m *Compiled, emit func(*Batch)) {
	const lanesPerTick = 4
	b := &e.batch
	mask := &e.mask
	e.q.Meter.Tick(mask.N/lanesPerTick + 1)
	b.Rule = m.Rule
	b.Mask = mask
	b.To = m.dest.Eval(e.common.Vars, mask)
	e.common.Set(expr.SlotY, b.To)
	if !m.Dest.Bounds.Inside(e.q.Cells) {
		mask.Confine(b.To, e.q.Cells)
	}
	for _, cond := range m.conds {
		if mask.IsEmpty() {
			return
		}
		cond.Filter(e.common.Vars, mask)
	}
	if mask.IsEmpty() {
		return
	}
	if m.node != nil {
		b.To = m.node.Eval(e.common.Vars, mask)
	}
	b.Price = m.cost.Eval(e.common.Vars, mask)
	b.Deadline = nil
	if m.before != nil {
		e.deadline = m.before.Eval(e.common.Vars, mask)
		b.Deadline = &e.deadline
	}
	emit(b)
}
