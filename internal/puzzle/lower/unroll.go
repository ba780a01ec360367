package lower

import (
	"maps"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file unrolls the short lists inside a program, as the four neighbours in
// [sum([a[p + d] for d in sides if p + d in cells]) for p in cells]. Each possible element
// becomes steps of its own, with a condition that says in which lanes the list has it.

// longestUnrolled is the most positions in such a list.
const longestUnrolled = 128

// A reduction is the Form of a routine that joins the elements of a list by an operation.
type reduction struct {
	list         *walker
	op           expr.Op
	needsElement bool // an empty list gives no value, instead of 0
}

// A current is the Form of a routine that gives a coordinate of the element that a loop through a list has come to.
type current struct {
	list *whole
	axis int
}

// withForm tells programs what a routine that was just made computes. It leaves any other expression alone.
func withForm(e *expr.Expr, form any) *expr.Expr {
	if e.Op == expr.Opaque {
		e.Data.(*expr.Routine).Form = form
	}
	return e
}

// An item is one possible element of a list.
type item struct {
	isKept *step // it has no value wherever the item leaves the list with none
	parts  []*step
}

func (p *program) unroll(routine *expr.Routine, b bindings) *step {
	switch form := routine.Form.(type) {
	case reduction:
		return p.reduce(form, p.items(form.list, b))
	case elementOfRun:
		return p.elementOfRun(form, b)
	case current:
		if parts := b.elements[form.list]; parts != nil {
			return parts[form.axis]
		}
	}
	return p.fail()
}

// reduce puts a value that changes nothing in place of each item that is not kept.
func (p *program) reduce(r reduction, items []item) *step {
	if len(items) == 0 {
		return p.fail()
	}
	var neutral int64
	if r.op != expr.Add {
		values := items[0].parts[0].values
		for _, it := range items {
			values = values.Including(it.parts[0].values.Lo).Including(it.parts[0].values.Hi)
		}
		neutral = values.Lo
		if r.op == expr.Min {
			neutral = values.Hi
		}
	}
	valueOf := func(it item) *step {
		if neutral == 0 && it.parts[0].isCondition {
			return p.apply(expr.And, it.isKept, it.parts[0])
		}
		return p.choose(it.isKept, it.parts[0], p.constant(neutral))
	}
	result, hasAny := valueOf(items[0]), items[0].isKept
	for _, it := range items[1:] {
		result = p.apply(r.op, result, valueOf(it))
		hasAny = p.apply(expr.Or, hasAny, it.isKept)
	}
	switch {
	case r.op == expr.Add:
		return result
	case r.needsElement:
		return p.guard(result, hasAny)
	}
	return p.choose(hasAny, result, p.constant(0))
}

// items unrolls a walker.
func (p *program) items(w *walker, outer bindings) (items []item) {
	b := bindings{slots: map[int64]*step{}, elements: map[*whole][]*step{}}
	maps.Copy(b.slots, outer.slots)
	maps.Copy(b.elements, outer.elements)
	if w.through != nil {
		for _, source := range p.itemsOfWhole(w.through, outer) {
			b.elements[w.through] = source.parts
			it := p.itemAt(w, nil, b)
			it.isKept = p.apply(expr.And, source.isKept, it.isKept)
			items = append(items, it)
		}
		return items
	}
	lo, hi := p.compile(w.lo.Expr, outer), p.compile(w.hi.Expr, outer)
	positions := arith.Range{Lo: lo.values.Lo, Hi: hi.values.Lo}
	if !lo.isConstant || !hi.isConstant || positions.Size() > longestUnrolled || p.hasFailed {
		p.fail()
		return nil
	}
	for position := range positions.Each {
		items = append(items, p.itemAt(w, p.constant(position), b))
	}
	return items
}

// itemAt compiles a walker's element at a position, which is nil if it is not known. It binds the walker's slots in b.
func (p *program) itemAt(w *walker, position *step, b bindings) item {
	b.slots[int64(w.slot)] = position
	for i, f := range w.hoisted {
		b.slots[int64(w.slot+1+i)] = p.compile(f.Expr, b)
	}
	it := item{isKept: p.constant(1)}
	if w.keep != nil {
		it.isKept = p.asCondition(p.compile(w.keep.Expr, b))
	}
	for _, f := range w.parts {
		part := p.compile(f.Expr, b)
		it.parts = append(it.parts, part)
		if !part.isConstant {
			it.isKept = p.apply(expr.And, it.isKept, p.wherever(part))
		}
	}
	return it
}

// itemsOfWhole unrolls a list, in an order that may not be its own. No reduction can tell.
func (p *program) itemsOfWhole(w *whole, b bindings) []item {
	const longestUnique = 16 // every pair is compared
	if w.elements == nil {
		p.fail()
		return nil
	}
	items := p.items(w.elements, b)
	if !w.isUnique {
		return items
	}
	if len(items) > longestUnique {
		p.fail()
		return nil
	}
	for i := range items {
		for _, earlier := range items[:i] {
			isRepeat := earlier.isKept
			for axis, part := range items[i].parts {
				isRepeat = p.apply(expr.And, isRepeat, p.apply(expr.Eq, earlier.parts[axis], part))
			}
			items[i].isKept = p.apply(expr.And, items[i].isKept, p.not(isRepeat))
		}
	}
	return items
}
