package generate

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file changes values at a guess, for the promises that have no repair.

// changeOneValue changes a value that the broken promise depends on, and returns how to undo that.
func (r *repairer) changeOneValue() (undo func()) {
	candidates := r.where(func(f *fieldValues) bool { return len(f.values) > 0 })
	var cond *syntax.Expr
	if r.broken != nil {
		cond = r.broken.Cond
	}
	slots := r.puzzle.ReadsIn(cond)
	involved := candidates.where(func(f *fieldValues) bool { return slices.Contains(slots, f.slot) })
	if involved != nil && r.rng.IntN(8) > 0 {
		candidates = involved
	}
	if candidates == nil {
		return nil
	}
	f := candidates[r.rng.IntN(len(candidates))]
	i := r.rng.IntN(len(f.values))
	near := f.values[i]
	_ = limit.Try(func() { i, near = r.aim(cond, f, i) }) // without an aim, the change is blind

	spread := []int64{0, 1, 1, 8, 40}[r.rng.IntN(5)]
	v, fits := arith.Add(near, r.rng.Int64N(2*spread+1)-spread)
	if !fits || r.rng.IntN(5) == 0 {
		v = draw(r.rng, f.bounds, 1+r.rng.IntN(fullScale))
	}
	old := f.values[i]
	f.values[i] = v
	return func() { f.values[i] = old }
}

// aim returns an element that a condition names, and the value for it that makes the
// two sides equal, if they are linear in it; or else element i as it is.
func (r *repairer) aim(cond *syntax.Expr, f *fieldValues, i int) (int, int64) {
	var mentions []*syntax.Expr
	isOurs := func(e *syntax.Expr) bool { return e.Kind == syntax.Input && int(e.Val) == f.slot }
	for e := range cond.Walk {
		if isOurs(e) && !e.Type.IsList && e.Type.Axes == 0 || e.Kind == syntax.Element && isOurs(e.Args[0]) {
			mentions = append(mentions, e)
		}
	}
	if mentions == nil {
		return i, f.values[i]
	}
	mention := mentions[r.rng.IntN(len(mentions))]
	if mention.Kind == syntax.Element {
		if array, at := r.offsetOf(mention); array != nil {
			i = at
		}
	}
	if !cond.Op.IsComparison() || cond.Args[0].Type.Axes > 0 || f.charset != nil {
		return i, f.values[i]
	}
	const unknown = -1 // no loop has this ID
	difference := syntax.Apply(expr.Sub, cond.Args...).Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e.Equal(mention) {
			return &syntax.Expr{Kind: syntax.Local, Val: unknown}
		}
		return nil
	})
	if line, ok := r.ev.LineIn(difference, unknown); ok && line.Mul != 0 {
		balanced, _ := line.Solve(0, false)
		return i, balanced
	}
	return i, f.values[i]
}

// redrawArrays gives random values to the arrays that the broken promise depends on. Equal
// values, which many recipes ask for, are what such a promise most often forbids.
func (r *repairer) redrawArrays() {
	for _, slot := range r.puzzle.ReadsIn(r.broken.Cond) {
		for _, f := range r.at(slot).where(func(f *fieldValues) bool { return f.shape != nil }) {
			for i := range f.values {
				f.values[i] = draw(r.rng, f.bounds, fullScale)
			}
		}
	}
}
