package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file walks the parts of a long list on all cores. The parts do not depend on how many cores there are. If any
// has a fault, the list is walked again in order, so that the fault is the plain walk's.

const (
	partsOfList = 8
	// worthCores is how many steps of work repay a program for each part, counted in positions times parts of expressions.
	worthCores = 1 << 21
)

// makesRuns reports whether walking a list may run a search, whose answer would outlast its part.
func makesRuns(list *syntax.Expr) bool {
	for e := range list.Walk {
		if e.Kind == syntax.OfSearch && varies(e, nil) {
			return true
		}
	}
	return false
}

// weight estimates the work for one position.
func (w *walker) weight() int64 {
	const innerList = 100
	var weight int64
	add := func(f expr.Func) {
		weight += int64(f.Expr.Size()) + innerList*arith.Truth(f.Expr.Contains(expr.Opaque))
	}
	for _, part := range w.parts {
		add(part)
	}
	if w.keep != nil {
		add(*w.keep)
	}
	return weight
}

func (w *walker) paysForCores(env *expr.Env) bool {
	if w.reads != 0 || !w.isSelfContained || w.isPlain {
		return false
	}
	all, outcome := w.checkedPositions(env)
	return outcome == expr.OK && all.Size() >= partsOfList*worthCompiling && all.Size()*w.weight() >= worthCores
}

// inParts calls walk for each part of the list, and reports whether none has a fault.
func (w *walker) inParts(env *expr.Env, walk func(part int, env *expr.Env, positions arith.Range) expr.Outcome) bool {
	all, _ := w.positions(env)
	var outcomes [partsOfList]expr.Outcome
	err := limit.Try(func() {
		parallel.Metered(env.Meter, partsOfList, func(part int, m *limit.Meter) {
			edge := func(part int) int64 { return all.Size() * int64(part) / partsOfList }
			positions := arith.Range{Lo: all.Lo + edge(part), Hi: all.Lo + (edge(part+1) - 1)}
			outcomes[part] = walk(part, &expr.Env{Meter: m}, positions)
		})
	})
	if limit.Reached(err) {
		limit.Abort(err)
	}
	return err == nil && !slices.ContainsFunc(outcomes[:], func(o expr.Outcome) bool { return o != expr.OK })
}

// fillInParts is fill, if it reports true.
func (w *walker) fillInParts(env *expr.Env, list *List) bool {
	if !w.paysForCores(env) {
		return false
	}
	var parts [partsOfList]*List
	isFilled := w.inParts(env, func(part int, env *expr.Env, positions arith.Range) expr.Outcome {
		parts[part] = newList(len(list.Columns))
		return w.fillFrom(env, positions, parts[part])
	})
	if !isFilled {
		return false
	}
	for i, column := range list.Columns {
		var pieces []*array.Array
		for _, part := range parts {
			pieces = append(pieces, part.Columns[i])
		}
		column.Extend(env.Meter, pieces)
	}
	return true
}

// reduceInParts is reduce, if it reports true.
func (w *walker) reduceInParts(env *expr.Env, op expr.Op) (total reducer, isDone bool) {
	if !w.paysForCores(env) {
		return total, false
	}
	var parts [partsOfList]reducer
	isDone = w.inParts(env, func(part int, env *expr.Env, positions arith.Range) expr.Outcome {
		parts[part] = reducer{op: op}
		return w.reduceFrom(env, positions, &parts[part])
	})
	total.op = op
	for _, part := range parts {
		if part.hasAny {
			total.join(part.result)
		}
	}
	return total, isDone && !total.hasOverflowed
}
