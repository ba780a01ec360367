package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// A Batch is one move, tried in many lanes at once. It holds until the next is made.
type Batch struct {
	Rule            int
	From, To, Price expr.Column // the nodes at both ends, and the move's own cost
	Deadline        *expr.Column
	Mask            *expr.Mask // the lanes in which the move exists
}

// An Expander tries moves in batches. It belongs to one goroutine.
type Expander struct {
	q         *Query
	Moves     []*BatchMove
	unpack    []*expr.Vector // from a node in the slot of k, to its cell and each state
	vars      []expr.Column
	mask      expr.Mask
	batch     Batch
	ks, nodes []int64 // scratch
}

// A BatchMove is a move compiled for batches.
type BatchMove struct {
	*Move
	lo, hi, dest, node, cost, before *expr.Vector
	conds                            []*expr.Vector // they include the ranges of the states
	sources                          []*expr.Vector // of a join: for each key, the cell that a row leaves

}

// shortSpan is the most values of k that are tried for many nodes together. A longer
// range fills the lanes from a single node.
const shortSpan = 16

// NewExpander returns nil if some move has inner loops, may meet a bad cost, or may
// pass 64 bits.
func (q *Query) NewExpander() *Expander {
	e := &Expander{q: q, vars: make([]expr.Column, expr.FirstVar+len(q.States))}
	for _, m := range q.Moves {
		compiled := q.vectorize(m)
		if compiled == nil {
			return nil
		}
		e.Moves = append(e.Moves, compiled)
	}
	if q.States == nil {
		return e
	}
	box := append(arith.Box{q.Cells}, q.States...)
	for _, part := range lower.Unpack(expr.Loop, box) {
		e.unpack = append(e.unpack, expr.Vectorize(part, expr.Vars{K: q.Nodes}))
	}
	if slices.Contains(e.unpack, nil) {
		return nil
	}
	return e
}

func (q *Query) vectorize(m *Move) *BatchMove {
	if m.Generator != nil || m.Inner != nil || !q.CostIsValid(m.Cost.Expr, m.Vars) {
		return nil
	}
	b, ok := &BatchMove{Move: m}, true
	compile := func(e *expr.Expr) *expr.Vector {
		v := expr.Vectorize(e, m.Vars)
		ok = ok && v != nil
		return v
	}
	b.dest, b.cost = compile(m.Dest.Expr), compile(m.Cost.Expr)
	if m.Before != nil {
		b.before = compile(m.Before.Expr)
	}
	conds := m.Conds
	if m.Loop != nil {
		const widest = 1 << 61 // so that no difference of two ends wraps
		b.lo, b.hi = compile(m.Loop.Lo.Expr), compile(m.Loop.Hi.Expr)
		sane := arith.Range{Lo: -widest, Hi: widest}
		ok = ok && m.Loop.Lo.Bounds.Inside(sane) && m.Loop.Hi.Bounds.Inside(sane)
		for _, source := range m.Loop.Join.sources() {
			b.sources, conds = append(b.sources, compile(source)), m.Loop.Join.Rest
		}
	}
	for _, cond := range conds {
		b.conds = append(b.conds, compile(cond.Expr))
	}
	if q.States != nil {
		node, inRange := q.nextNode(m)
		for _, cond := range inRange {
			b.conds = append(b.conds, compile(cond))
		}
		b.node = compile(node)
	}
	if !ok {
		return nil
	}
	return b
}

// nextNode returns the node after a move, and the conditions that keep its states in range.
func (q *Query) nextNode(m *Move) (node *expr.Expr, conds []*expr.Expr) {
	parts := []*expr.Expr{expr.Target}
	for i, r := range q.States {
		parts = append(parts, expr.Variable(expr.FirstVar+i, r))
	}
	for _, set := range m.Sets {
		r := q.States[set.State]
		parts[1+set.State] = set.Value.Expr
		if !set.Value.Bounds.Inside(r) {
			conds = append(conds, expr.Binary(expr.Ge, set.Value.Expr, expr.Literal(r.Lo)),
				expr.Binary(expr.Le, set.Value.Expr, expr.Literal(r.Hi)))
		}
	}
	return lower.Pack(parts, append(arith.Box{q.Cells}, q.States...)), conds
}

// sources returns, for each key, the cell that a row leaves. It returns nil unless
// each key has x itself on its other side, give or take a sign and a constant.
func (j *Join) sources() (cells []*expr.Expr) {
	if j == nil {
		return nil
	}
	for _, key := range j.Keys {
		line, ok := expr.Linear(key.Cell.Expr).Line(expr.X)
		if !ok || arith.Abs(line.Mul) != 1 {
			return nil
		}
		shifted := expr.Binary(expr.Sub, key.Row.Expr, expr.Literal(line.Add))
		cells = append(cells, expr.Simplify(expr.Binary(expr.Mul, shifted, expr.Literal(line.Mul))))
	}
	return cells
}

// IsJoin reports whether the move is tried by ByRows, and in no other way.
func (m *BatchMove) IsJoin() bool { return m.sources != nil }

func (e *Expander) enter(nodes expr.Column, n int) {
	e.batch.From, e.vars[expr.SlotX] = nodes, nodes
	e.vars[expr.SlotK] = nodes
	e.mask.Reset(n)
	for i, part := range e.unpack {
		slot := expr.FirstVar + i - 1
		if i == 0 {
			slot = expr.SlotX
		}
		e.vars[slot] = part.Eval(e.vars, &e.mask)
	}
}

// Across tries the moves from n nodes, a node to a lane. It appends to long, and
// leaves for Along, the moves whose ranges are too long for that.
func (e *Expander) Across(nodes expr.Column, n int, long []*BatchMove, emit func(*Batch)) []*BatchMove {
	e.enter(nodes, n)
	for _, m := range e.Moves {
		e.mask.Reset(n)
		switch {
		case m.Loop == nil:
			e.finish(m, emit)
		case !m.IsJoin() && !e.unrolled(m, emit):
			long = append(long, m)
		}
	}
	return long
}

// unrolled tries the first k of each node together, then the second, and so on.
func (e *Expander) unrolled(m *BatchMove, emit func(*Batch)) bool {
	n := e.mask.N
	lo, hi := m.lo.Eval(e.vars, &e.mask), m.hi.Eval(e.vars, &e.mask)
	var counts [expr.Lanes]uint8
	most, least := int64(0), int64(shortSpan)
	for i, defined := range e.mask.Flags() {
		count := max(hi.At(i)-lo.At(i)+1, 0) * int64(defined)
		most, least, counts[i] = max(most, count), min(least, count), uint8(count)
	}
	if most > shortSpan {
		return false
	}
	for offset := range most {
		e.mask.Reset(n)
		if offset >= least {
			flags := e.mask.Flags()
			for i := range flags {
				flags[i] = uint8(arith.Truth(counts[uint8(i)] > uint8(offset)))
			}
		}
		e.vars[expr.SlotK] = lo.Plus(offset, &e.ks, n)
		e.finish(m, emit)
	}
	return true
}

// Along tries a move from one node, a value of k to a lane.
func (e *Expander) Along(m *BatchMove, node int64, emit func(*Batch)) {
	ks := e.q.Span(m.Move, e.q.Enter(node)).Ks
	e.enter(expr.Uniform(node), 1)
	for first := ks.Lo; first <= ks.Hi; first += expr.Lanes {
		e.mask.Reset(int(min(ks.Hi-first+1, expr.Lanes)))
		e.vars[expr.SlotK] = expr.Ramp(first)
		e.finish(m, emit)
	}
}

// ByRows tries a join for all nodes, a row to a lane. If roughly is set, only From
// and Mask are filled in, and the mask may keep lanes in which there is no move.
func (e *Expander) ByRows(m *BatchMove, roughly bool, emit func(*Batch)) {
	q, ks := e.q, m.Loop.Join.Ks
	for state := range q.StatesPerCell() {
		for i, v := range q.States.Point(state) {
			e.vars[expr.FirstVar+i] = expr.Uniform(v)
		}
		for _, source := range m.sources {
			for first := ks.Lo; first <= ks.Hi; first += expr.Lanes {
				e.mask.Reset(int(min(ks.Hi-first+1, expr.Lanes)))
				e.vars[expr.SlotK] = expr.Ramp(first)
				e.enterCells(source.Eval(e.vars, &e.mask), state)
				if roughly {
					e.batch.Mask = &e.mask
					emit(&e.batch)
					continue
				}
				e.confineK(m)
				e.finish(m, emit)
			}
		}
	}
}

func (e *Expander) enterCells(cells expr.Column, state int64) {
	e.vars[expr.SlotX], e.batch.From = cells, cells
	e.mask.Confine(cells, e.q.Cells)
	if e.q.States != nil {
		first, perCell := e.q.Node(0, state), e.q.StatesPerCell()
		spelled := cells.Slice(&e.ks, e.mask.N)
		e.nodes = slices.Grow(e.nodes[:0], len(spelled))[:len(spelled)]
		for i, cell := range spelled {
			e.nodes[i] = first + cell*perCell
		}
		e.batch.From = expr.Column{Values: &e.nodes}
	}
}

func (e *Expander) confineK(m *BatchMove) {
	lo, hi, k := m.lo.Eval(e.vars, &e.mask), m.hi.Eval(e.vars, &e.mask), e.vars[expr.SlotK]
	if lo.IsUniform() && hi.IsUniform() && lo.First <= hi.First {
		e.mask.Confine(k, arith.Range{Lo: lo.First, Hi: hi.First})
		return
	}
	flags := e.mask.Flags()
	for i := range flags {
		flags[i] &= uint8(arith.Truth(lo.At(i) <= k.At(i) && k.At(i) <= hi.At(i)))
	}
}

// finish does the rest of a move, once x, k and the states are set.
func (e *Expander) finish(m *BatchMove, emit func(*Batch)) {
	b, mask := &e.batch, &e.mask
	e.q.Meter.Tick(mask.N/4 + 1)
	b.Rule, b.Mask, b.Deadline = m.Rule, mask, nil
	b.To = m.dest.Eval(e.vars, mask)
	e.vars[expr.SlotY] = b.To
	if !m.Dest.Bounds.Inside(e.q.Cells) {
		mask.Confine(b.To, e.q.Cells)
	}
	for _, cond := range m.conds {
		mask.Require(cond.Eval(e.vars, mask))
	}
	if m.node != nil {
		b.To = m.node.Eval(e.vars, mask)
	}
	b.Price = m.cost.Eval(e.vars, mask)
	if m.before != nil {
		b.Deadline = new(m.before.Eval(e.vars, mask))
	}
	emit(b)
}

// InTime reports whether an arrival meets a deadline.
func InTime(arrival Cost, deadline int64) bool {
	return deadline == -1 || deadline > 0 && arrival < Cost(deadline)
}

// ByRows reports whether the cell that each row leaves can be computed from the row.
func (j *Join) ByRows() bool { return j.sources() != nil }
