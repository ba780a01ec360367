package generate

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the repairs of promises that fix an element, or count a value.

var mirrored = map[expr.Op]expr.Op{
	expr.Eq: expr.Eq, expr.Ne: expr.Ne, expr.Lt: expr.Gt, expr.Le: expr.Ge, expr.Gt: expr.Lt, expr.Ge: expr.Le,
}

// arrayOf returns the field of an expression that is just an array of integers or characters.
func (r *repairer) arrayOf(e *syntax.Expr) *fieldValues {
	if axes := r.at(int(e.Val)); e.Kind == syntax.Input && len(axes) == 1 && len(axes[0].values) > 0 {
		return axes[0]
	}
	return nil
}

func (r *repairer) repairComparison(op expr.Op, left, right *syntax.Expr) bool {
	isKnown := left.Kind == syntax.Count || left.Kind == syntax.Element || left.Kind == syntax.OfSearch
	if !isKnown || op == expr.Ne || right.Type.Axes > 0 {
		return false
	}
	v := r.ev.Int(right)
	if left.Kind == syntax.Element {
		return op == expr.Eq && r.setElement(left, v)
	}
	allowed := map[expr.Op]arith.Range{
		expr.Eq: arith.Point(v), expr.Lt: {Hi: v - 1}, expr.Le: {Hi: v},
		expr.Gt: {Lo: v + 1, Hi: math.MaxInt64}, expr.Ge: {Lo: v, Hi: math.MaxInt64},
	}
	if left.Kind == syntax.OfSearch {
		return r.repairRegions(left, allowed[op])
	}
	return r.repairCount(left.Args[0], left.Args[1], allowed[op])
}

// offsetOf returns the field and the place in it that an element stands for.
func (r *repairer) offsetOf(element *syntax.Expr) (*fieldValues, int) {
	f := r.arrayOf(element.Args[0])
	if f == nil || element.Uses(syntax.Local) {
		return nil, 0
	}
	var index []int64
	for _, arg := range element.Args[1:] {
		index = append(index, r.ev.Point(arg)...)
	}
	if !f.shape.Has(index) {
		return nil, 0
	}
	return f, int(f.shape.Number(index))
}

func (r *repairer) setElement(element *syntax.Expr, v int64) bool {
	f, at := r.offsetOf(element)
	if f == nil || !f.bounds.Has(f.decode(v)) {
		return false
	}
	f.values[at] = f.decode(v)
	r.pinned[spot{f, at}] = true
	return true
}

// repairCount adds or removes a value until a list holds it an allowed number of times.
func (r *repairer) repairCount(list, value *syntax.Expr, allowed arith.Range) bool {
	f := r.arrayOf(list)
	if f == nil || allowed.Empty() || value.Type.Axes > 0 {
		return false
	}
	v := f.decode(r.ev.Int(value))
	floor := r.terrainOf(f).floor
	var found []int
	for i, held := range f.values {
		if held == v {
			found = append(found, i)
		}
	}
	wanted := int(allowed.Clamp(int64(len(found))))
	if wanted > len(f.values) || !f.bounds.Has(v) {
		return false
	}
	r.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	for _, i := range found[min(wanted, len(found)):] {
		f.values[i] = floor
		if floor == v || !r.terrains[f.slot].known {
			f.values[i] = draw(r.rng, f.bounds, fullScale)
		}
	}
	for range wanted - len(found) {
		at := r.placement.place(r.rng, f, floor, r.placed)
		for tries := 0; r.pinned[spot{f, at}] && tries < len(f.values); tries++ {
			at = r.rng.IntN(len(f.values))
		}
		f.values[at] = v
		r.placed++
	}
	return true
}

// repairMembership meets `v in a`, and `count(a, v) in LO..HI`.
func (r *repairer) repairMembership(member, list *syntax.Expr) bool {
	if member.Kind == syntax.Count && list.Kind == syntax.Span {
		allowed := r.ev.Range(syntax.Range{Lo: list.Args[0], Hi: list.Args[1]})
		return r.repairCount(member.Args[0], member.Args[1], allowed.Meet(arith.Range{Hi: math.MaxInt64}))
	}
	return r.repairCount(list, member, arith.Range{Lo: 1, Hi: math.MaxInt64})
}

// clearElements meets `not max([a[...] for ...])` by making those elements 0.
func (r *repairer) clearElements(list *syntax.Expr) bool {
	body := list
	for body.Kind == syntax.Nested || body.Kind == syntax.Comprehension {
		body = body.Args[1]
	}
	if body == list || body.Kind != syntax.Element {
		return false
	}
	f := r.arrayOf(body.Args[0])
	if f == nil || f.charset != nil || !f.bounds.Has(0) || len(body.Args) != 1+len(f.shape) {
		return false
	}
	offset := syntax.Literal(0)
	for axis, index := range body.Args[1:] {
		before := syntax.Apply(expr.Mul, offset, syntax.Literal(f.shape[axis].Size()))
		offset = syntax.Apply(expr.Add, before, syntax.Apply(expr.Sub, index, syntax.Literal(f.shape[axis].Lo)))
	}
	offsets := r.ev.List(list.Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e == body {
			return offset
		}
		return nil
	}))
	for _, at := range offsets.Columns[0].Ints() {
		f.values[at] = 0
	}
	return true
}
