package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// inputStrides recognises x ± k*a[x] over constant ranges that are long enough, and returns a itself.
func inputStrides(q *problem.Query) *array.Array {
	var stride *expr.Expr
	var right, left int64 // all the multiples up to these can be jumped
	for _, m := range q.Moves {
		own, multiples, ok := constantMultiples(m.Loop)
		if !ok || stride != nil && !stride.Equal(own) {
			return nil
		}
		stride = own
		if multiples.Has(1) {
			right = max(right, multiples.Hi)
		}
		if multiples.Has(-1) {
			left = max(left, -multiples.Lo)
		}
	}
	strides, ok := problem.ArrayOn(stride, q.Cells)
	if !ok || strides.Values.Lo < 1 {
		return nil
	}
	if needed := (q.Cells.Size() - 1) / strides.Values.Lo; min(left, right) < needed {
		return nil
	}
	return strides
}

// constantMultiples recognises a progression that adds a constant range of multiples of some stride to x.
func constantMultiples(loop *problem.Loop) (stride *expr.Expr, multiples arith.Range, ok bool) {
	lo, hi := loop.Lo.Expr, loop.Hi.Expr
	if loop.Base.Expr.Op != expr.X || lo.Op != expr.Num || hi.Op != expr.Num {
		return nil, arith.None, false
	}
	step := expr.Linear(loop.Step.Expr)
	if step.Const != 0 || len(step.Terms) != 1 || arith.Abs(step.Terms[0].Times) != 1 {
		return nil, arith.None, false
	}
	multiples = arith.Range{Lo: max(lo.Val, -math.MaxInt64), Hi: max(hi.Val, -math.MaxInt64)} // safe to negate
	if step.Terms[0].Times < 0 {
		multiples = arith.Range{Lo: -multiples.Hi, Hi: -multiples.Lo}
	}
	return step.Terms[0].Atom, multiples, true
}

// computeStrides recognises any other spelling by what it does from each cell.
func computeStrides(q *problem.Query) *array.Array {
	var strides []int32
	for x := range q.Cells.Each {
		q.Meter.Tick(len(q.Moves))
		stride, ok := strideFrom(q, x)
		if !ok {
			limit.Free(q.Meter, strides)
			return nil
		}
		strides = limit.Append(q.Meter, strides, int32(stride))
	}
	return &array.Array{I32: strides}
}

// strideFrom returns a stride if the moves from x reach exactly the cells that are a multiple of it away.
func strideFrom(q *problem.Query, x int64) (stride int64, ok bool) {
	size := q.Cells.Size()
	stride = size        // which reaches no other cell
	var right, left bool // some move reaches every multiple on that side
	for _, m := range q.Moves {
		span := q.Span(m, x)
		if span.Ks.Empty() || span.Linear && span.Landings() == arith.Point(x) {
			continue
		}
		step := int64(min(arith.Abs(span.Line.Mul), uint64(size)))
		to := span.Landings()
		if step == 0 || (to.Lo-x)%step != 0 || stride != size && stride != step {
			return 0, false
		}
		stride = step
		right = right || to.Lo-x <= stride && q.Cells.Hi-to.Hi < stride
		left = left || x-to.Hi <= stride && to.Lo-q.Cells.Lo < stride
	}
	noneRight := q.Cells.Hi-x < stride
	noneLeft := x-q.Cells.Lo < stride
	return stride, (right || noneRight) && (left || noneLeft)
}
