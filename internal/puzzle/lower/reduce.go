package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// reduce returns the first coordinates of a view's elements, joined by op. It is
// 0 if there are none.
func (ev *Evaluator) reduce(e *syntax.Expr, v view, op expr.Op) *expr.Expr {
	w := ev.walk(e, v)
	ev.sliceBy(w, op)
	reduced := ev.routine(w.reads, func(env *expr.Env) (int64, expr.Outcome) {
		result, _, outcome := w.reduce(env, op)
		return result, outcome
	})
	return withForm(reduced, reduction{list: w, op: op})
}

// reduce joins the first coordinates of the elements by op, and reports whether there are any.
func (w *walker) reduce(env *expr.Env, op expr.Op) (result int64, hasAny bool, outcome expr.Outcome) {
	if w.slicer != nil {
		all, _ := w.positions(env)
		if result, ok := w.reduceSlice(env, all); ok {
			return result, true, expr.OK
		}
	}
	if total, isDone := w.reduceInParts(env, op); isDone {
		return total.result, total.hasAny, expr.OK
	}
	all, outcome := w.checkedPositions(env)
	if outcome != expr.OK {
		return 0, false, outcome
	}
	r := reducer{op: op}
	outcome = w.reduceFrom(env, all, &r)
	return r.result, r.hasAny, outcome
}

// reduceFrom joins the elements at some of the positions.
func (w *walker) reduceFrom(env *expr.Env, positions arith.Range, r *reducer) expr.Outcome {
	outcome := w.eachInBatches(env, positions, func(t tuple) { r.join(t[0]) }, func(columns [][]int64) { r.joinAll(columns[0]) })
	if outcome == expr.OK && r.hasOverflowed {
		return expr.TooLarge
	}
	return outcome
}

// A reducer joins values by an operation.
type reducer struct {
	op                    expr.Op
	result                int64
	hasAny, hasOverflowed bool
}

func (r *reducer) join(v int64) {
	if !r.hasAny {
		r.result = v
		r.hasAny = true
		return
	}
	next, fits := r.op.Apply(r.result, v)
	r.result = next
	r.hasOverflowed = r.hasOverflowed || !fits
}

func (r *reducer) joinAll(values []int64) {
	switch {
	case len(values) == 0:
	case r.op == expr.Min:
		r.join(slices.Min(values))
	case r.op == expr.Max:
		r.join(slices.Max(values))
	default:
		for _, v := range values {
			r.join(v)
		}
	}
}
