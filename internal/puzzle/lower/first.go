package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file is for min([k for k in LO..HI if COND]), the first k that passes, as where a slide stops. The rest of the
// list could only make it undefined, so the walk may end there if COND is sure to have a value for every k.

// endsAtFirst reports whether a walker's least element is its first.
func (w *walker) endsAtFirst() bool {
	element := w.parts[0].Expr
	isPosition := element.Op == expr.Var && int(element.Val) == w.slot
	return isPosition && !w.isPlain && w.keep != nil && expr.Vectorize(w.keep.Expr, w.vars) != nil &&
		isDefinedGiven(w.keep.Expr, nil, w.vars)
}

// first returns the first element, if it comes before batches would have found it.
func (w *walker) first(env *expr.Env) (element int64, found bool) {
	const soon = 16
	all, outcome := w.checkedPositions(env)
	if outcome != expr.OK || all.Empty() {
		return 0, false
	}
	note := func(t tuple) { element, found = t[0], true }
	for i := int64(0); i < min(all.Size(), soon) && !found; i++ {
		w.eachOf(env, arith.Point(all.Lo+i), note)
	}
	return element, found
}

// isDefinedGiven reports whether e has a value wherever some conditions hold. Unlike bounds, it sees
// that `p in cells and g[p]` has.
func isDefinedGiven(e *expr.Expr, given []*expr.Expr, vars expr.Vars) bool {
	if e == nil || !expr.Bound(e, vars).Partial {
		return true
	}
	isGiven := func(cond *expr.Expr) bool { return slices.ContainsFunc(given, cond.Equal) }
	isDefined := func(part *expr.Expr, also ...*expr.Expr) bool {
		return isDefinedGiven(part, slices.Concat(given, also), vars)
	}
	switch {
	case e.Op == expr.And:
		return isDefined(e.A) && isDefined(e.B, e.A)
	case e.Op == expr.Or && e.A.Op == expr.Not:
		return isDefined(e.A) && isDefined(e.B, e.A.A)
	case e.Op == expr.Index && e.Data.(expr.Indexed).IsGuarded && e.A.Op == expr.Guard:
		return isGiven(e.A.B) && isDefined(e.A.A)
	case e.Op == expr.Index:
		indexes := e.Array().Indexes()
		return isGiven(inRange(e.A, expr.Literal(indexes.Lo), expr.Literal(indexes.Hi)))
	case e.Op == expr.Opaque || !e.Op.Defined(-1, -1) || !e.Op.Defined(0, 0):
		return false
	}
	return isDefined(e.A) && isDefined(e.B) && isDefined(e.C)
}
