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

// arrayOf returns the read of an expression that is just an array of integers or characters.
func (r *repairer) arrayOf(e *syntax.Expr) *fieldValues {
	if reads := r.at(int(e.Val)); e.Kind == syntax.Input && len(reads) == 1 && len(reads[0].values) > 0 {
		return reads[0]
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

// offsetOf returns the read and the place in it that an element stands for.
func (r *repairer) offsetOf(element *syntax.Expr) (*fieldValues, int) {
	values := r.arrayOf(element.Args[0])
	if values == nil || element.Uses(syntax.Local) {
		return nil, 0
	}
	var index []int64
	for _, arg := range element.Args[1:] {
		index = append(index, r.ev.Point(arg)...)
	}
	if !values.shape.Has(index) {
		return nil, 0
	}
	return values, int(values.shape.Number(index))
}

func (r *repairer) setElement(element *syntax.Expr, v int64) bool {
	values, at := r.offsetOf(element)
	if values == nil || !values.bounds.Has(values.decode(v)) {
		return false
	}
	values.values[at] = values.decode(v)
	r.pinned[spot{values, at}] = true
	return true
}

// repairCount adds or removes a value until a list holds it an allowed number of times.
func (r *repairer) repairCount(list, value *syntax.Expr, allowed arith.Range) bool {
	values := r.arrayOf(list)
	if values == nil || allowed.Empty() || value.Type.Axes > 0 {
		return false
	}
	v, floor := values.decode(r.ev.Int(value)), r.terrainOf(values).floor
	var found []int
	for i, held := range values.values {
		if held == v {
			found = append(found, i)
		}
	}
	wanted := int(allowed.Clamp(int64(len(found))))
	if wanted > len(values.values) || !values.bounds.Has(v) {
		return false
	}
	r.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	for _, i := range found[min(wanted, len(found)):] {
		values.values[i] = floor
		if floor == v || !r.terrains[values.slot].known {
			values.values[i] = draw(r.rng, values.bounds, fullScale)
		}
	}
	for range wanted - len(found) {
		at := r.placement.place(r.rng, values, floor, r.placed)
		for tries := 0; r.pinned[spot{values, at}] && tries < len(values.values); tries++ {
			at = r.rng.IntN(len(values.values))
		}
		values.values[at] = v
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
	values := r.arrayOf(body.Args[0])
	if values == nil || values.charset != nil || !values.bounds.Has(0) || len(body.Args) != 1+len(values.shape) {
		return false
	}
	offset := syntax.Literal(0)
	for axis, index := range body.Args[1:] {
		before := syntax.Apply(expr.Mul, offset, syntax.Literal(values.shape[axis].Size()))
		offset = syntax.Apply(expr.Add, before, syntax.Apply(expr.Sub, index, syntax.Literal(values.shape[axis].Lo)))
	}
	offsets := r.ev.List(list.Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e == body {
			return offset
		}
		return nil
	}))
	for _, at := range offsets.Columns[0].Ints() {
		values.values[at] = 0
	}
	return true
}
