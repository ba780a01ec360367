package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file walks a long list a batch at a time, by a program. A batch in which something has no
// value is walked again one by one, so every outcome and every fault is that of the plain walk.

const (
	shortestBatched = 24  // positions in one walk
	worthCompiling  = 512 // positions in all the walks so far
)

// batches are a walker's program in one Env.
type batches struct {
	walked  int64
	program *program // nil until it is worth compiling
	item
	columns [][]int64           // of the latest batch, with only the kept elements
	packed  [][expr.Lanes]int64 // room for those
}

// batchesFor returns nil if a walk through some positions should go one by one.
func (w *walker) batchesFor(env *expr.Env, positions arith.Range) *batches {
	if positions.Size() < shortestBatched || w.through != nil || w.isPlain {
		return nil
	}
	all := keptIn(env).batches
	b := all[w]
	if b == nil {
		b = &batches{}
		all[w] = b
	}
	b.walked += positions.Size()
	if b.program == nil && b.walked >= worthCompiling {
		p := newProgram(env, w.vars, w.extent)
		b.program = p
		b.item = p.itemAt(w, p.position, bindings{slots: map[int64]*step{}})
		for i, part := range b.parts {
			b.parts[i] = p.asInteger(part)
		}
		b.columns = make([][]int64, len(b.parts))
		b.packed = make([][expr.Lanes]int64, len(b.parts))
	}
	if b.program == nil || b.program.hasFailed {
		return nil
	}
	return b
}

// run fills the columns for n positions, and reports whether every element has a value.
func (b *batches) run(first int64, n int) bool {
	b.program.run(first, n)
	if !b.isKept.defined.hasFirst(n) {
		return false
	}
	for i, part := range b.parts {
		b.columns[i] = part.slice(n)
		if b.isKept.holds.hasFirst(n) {
			continue
		}
		b.columns[i] = b.isKept.holds.and(firstLanes(n)).pack(b.packed[i][:], b.columns[i])
	}
	return true
}

// eachInBatches is eachOf, but it may pass on many elements together: a column for each coordinate, which
// take must neither change nor keep. It does not set the walker's variables for those.
func (w *walker) eachInBatches(env *expr.Env, left arith.Range, yield func(tuple), take func(columns [][]int64)) expr.Outcome {
	outcome := expr.OK
	b := w.batchesFor(env, left)
	if b == nil {
		return w.eachOf(env, left, yield)
	}
	for {
		n := b.program.batchLength(left)
		batch := arith.Range{Lo: left.Lo, Hi: left.Lo + int64(n-1)}
		if b.run(batch.Lo, n) {
			env.Meter.Tick(n)
			take(b.columns)
		} else {
			outcome = w.eachOf(env, batch, yield)
		}
		if outcome != expr.OK || batch.Hi == left.Hi {
			return outcome
		}
		left.Lo = batch.Hi + 1
	}
}

// fill adds a walker's elements to a list.
func (w *walker) fill(env *expr.Env, list *List) expr.Outcome {
	if w.fillInParts(env, list) {
		return expr.OK
	}
	all, outcome := w.checkedPositions(env)
	if outcome != expr.OK {
		return outcome
	}
	return w.fillFrom(env, all, list)
}

// fillFrom is fill for some of the positions.
func (w *walker) fillFrom(env *expr.Env, positions arith.Range, list *List) expr.Outcome {
	expected := 0
	if w.keep == nil {
		expected = int(positions.Size())
	}
	return w.eachInBatches(env, positions, func(t tuple) { list.add(env.Meter, t) }, func(columns [][]int64) {
		for i, values := range columns {
			array.Append(env.Meter, list.Columns[i], values, array.Extent(values), expected)
		}
	})
}
