package problem

import (
	"bytes"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A CellTest evaluates conditions on x alone for whole runs of cells. It belongs to
// one goroutine.
type CellTest struct {
	q      *Query
	source []*expr.Expr

	// The quickest way that applies is set: a table on the cell's value in one array,
	// or batches. Otherwise it goes cell by cell, by conds.
	values  *array.Array
	table   [maxKeys]uint8
	vectors []*expr.Vector
	mask    expr.Mask
	conds   []expr.Func

	flags []uint8 // scratch
}

// NewCellTest returns the test that all of some conditions are defined and hold.
func (q *Query) NewCellTest(conds []*expr.Expr) *CellTest {
	t := &CellTest{q: q, source: conds}
	vars := expr.Vars{X: q.Cells}
	if key, values := q.KeyOf(conds, expr.UsesX); key != nil && t.tabulate(conds, key, values) {
		return t
	}
	if t.vectorize(conds, vars) {
		return t
	}
	for _, cond := range conds {
		t.conds = append(t.conds, expr.Compile(cond, vars))
	}
	return t
}

// vectorize reports whether all the conditions can go in batches.
func (t *CellTest) vectorize(conds []*expr.Expr, vars expr.Vars) bool {
	t.vectors = nil
	for _, cond := range conds {
		t.vectors = append(t.vectors, expr.Vectorize(cond, vars))
	}
	return !slices.Contains(t.vectors, nil)
}

// tabulate tests every value of a key in one batch, and reports whether it could.
func (t *CellTest) tabulate(conds []*expr.Expr, key *expr.Expr, values *array.Array) bool {
	var onKey []*expr.Expr // with x for the key's value
	for _, cond := range conds {
		onKey = append(onKey, replaceKey(cond, key, expr.Source))
	}
	keys := values.Values
	if !t.vectorize(onKey, expr.Vars{X: keys}) {
		return false
	}
	var flags [maxKeys]uint8
	t.fillInBatches(flags[:keys.Size()], keys.Lo)
	for i, flag := range flags[:keys.Size()] {
		t.table[uint8(keys.Lo+int64(i))] = flag
	}
	t.values = values
	return true
}

// Fill sets out to 1 for the cells from first on that pass, and to 0 for the others.
func (t *CellTest) Fill(out []uint8, first int64) {
	const cellsPerTick = 16
	q := t.q
	q.Meter.Tick(len(out)/cellsPerTick + 1)
	switch {
	case t.values != nil:
		t.values.Translate(out, int(first-q.Cells.Lo), &t.table)
	case t.conds == nil:
		t.fillInBatches(out, first)
	default:
		for i := range out {
			q.Meter.Tick(1)
			out[i] = uint8(arith.Truth(q.Holds(t.conds, first+int64(i), 0, 0)))
		}
	}
}

func (t *CellTest) fillInBatches(out []uint8, first int64) {
	for chunk := range slices.Chunk(out, expr.Lanes) {
		t.mask.Reset(len(chunk))
		vars := []expr.Column{expr.SlotX: expr.Ramp(first)}
		for _, cond := range t.vectors {
			cond.Filter(vars, &t.mask)
		}
		copy(chunk, t.mask.Flags())
		first += int64(len(chunk))
	}
}

// each yields the cells of r that pass a test of one condition, and reports whether it got to the end. It halves
// r and drops each part where the test provably fails, so `from any x < 5` is quick among 10^18 cells.
func (t *CellTest) each(r arith.Range, yield func(int64) bool) bool {
	const scanned = 4096 // fewer cells are quicker to test than to reason about
	if r.Size() <= scanned {
		return t.scan(r, yield)
	}
	if t.values == nil && expr.Bound(t.source[0], expr.Vars{X: r}).Never() {
		return true
	}
	middle := r.Lo + int64(arith.Distance(r.Lo, r.Hi)/2)
	return t.each(arith.Range{Lo: r.Lo, Hi: middle}, yield) && t.each(arith.Range{Lo: middle + 1, Hi: r.Hi}, yield)
}

// scan is each for a range that is short enough to test every cell of.
func (t *CellTest) scan(r arith.Range, yield func(int64) bool) bool {
	if int64(len(t.flags)) < r.Size() {
		t.flags = limit.Scratch[uint8](int(r.Size()))
	}
	flags := t.flags[:r.Size()]
	t.Fill(flags, r.Lo)
	for at := 0; ; at++ {
		skipped := bytes.IndexByte(flags[at:], 1)
		if skipped < 0 {
			return true
		}
		at += skipped
		if !yield(r.Lo + int64(at)) {
			return false
		}
	}
}
