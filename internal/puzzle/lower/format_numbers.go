package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file prints the commonest long lists a batch at a time, and not an element at a time.

// An EmitNumbers takes some elements of one row of a printed list. They are only valid during the call.
type EmitNumbers = func(values []int64, newRow bool)

// PrintNumbers is Print for a list of plain integers that can be computed in batches.
// For any other item it does nothing, and returns false.
func (ev *Evaluator) PrintNumbers(item *syntax.Expr, emit EmitNumbers) bool {
	if !item.Type.IsList || item.Type.Base != syntax.Integer || item.Type.Axes > 0 || ev.isMixed(item) {
		return false
	}
	switch item.Kind {
	case syntax.Comprehension:
		return isArithmetic(item) && ev.printLoop(item, emit)
	case syntax.Costs, syntax.Route:
		ev.printStored(ev.List(item), emit)
		return true
	}
	return false
}

// isArithmetic reports whether the parts of a comprehension go through no list, so that lowering them twice costs nothing.
func isArithmetic(loop *syntax.Expr) bool {
	for e := range loop.Walk {
		switch e.Kind {
		case syntax.Number, syntax.String, syntax.Input, syntax.Local, syntax.AllCells, syntax.Cost, syntax.Costs,
			syntax.Operation, syntax.Point, syntax.Coordinate, syntax.Element, syntax.Span, syntax.If:
		default:
			if e != loop {
				return false
			}
		}
	}
	return true
}

func (ev *Evaluator) printStored(list *List, emit EmitNumbers) {
	out := numberWriter{layout: list.layout(), emit: emit}
	buffer := make([]int64, min(list.Len(), expr.Lanes))
	for done := 0; done < list.Len(); done += expr.Lanes {
		values := buffer[:min(list.Len()-done, expr.Lanes)]
		list.Columns[0].CopyTo(values, done)
		out.add(values)
	}
}

// printLoop fails unless every value of a comprehension is sure to be defined and to fit.
func (ev *Evaluator) printLoop(e *syntax.Expr, emit EmitNumbers) bool {
	var element *expr.Expr
	var fault error
	w := ev.walkLoop(e, func() { fault = ev.deferringFaults(e.Args[1], func() { element = ev.Lower(e.Args[1]) }) })
	if fault != nil || element == nil || w.reads != 0 || w.rowEnds != nil {
		return false
	}
	parts := []*expr.Expr{element, expr.Literal(1)}
	if w.keep != nil {
		parts[1] = w.keep.Expr
	}
	for _, hoisted := range w.hoisted {
		parts = append(parts, hoisted.Expr)
	}
	var vectors []*expr.Vector
	for _, part := range parts {
		if !part.OnlyUses(w.own()) || expr.Bound(part, ev.vars()).Partial {
			return false
		}
		vectors = append(vectors, expr.Vectorize(part, ev.vars()))
	}
	positions, outcome := w.positions(ev.Env())
	if slices.Contains(vectors, nil) || outcome != expr.OK || positions.Size() > MaxList {
		return false
	}

	value, keep, hoisted := vectors[0], vectors[1], vectors[2:]
	out := numberWriter{layout: w.layout, emit: emit}
	vars := make([]expr.Column, w.slot+1+len(hoisted))
	var mask expr.Mask
	var buffer []int64
	for done := int64(0); done < positions.Size(); done += expr.Lanes {
		mask.Reset(int(min(positions.Size()-done, expr.Lanes)))
		ev.Meter.Tick(mask.N)
		vars[w.slot] = expr.Ramp(positions.Lo + done)
		for i, v := range hoisted {
			vars[w.slot+1+i] = v.Eval(vars, &mask)
		}
		mask.Require(keep.Eval(vars, &mask))
		out.add(mask.Kept(value.Eval(vars, &mask), &buffer))
	}
	return true
}

// A numberWriter is a rowWriter for batches, and for a layout with no rowEnds.
type numberWriter struct {
	layout
	emit  EmitNumbers
	total int64
}

func (w *numberWriter) add(values []int64) {
	for len(values) > 0 {
		count, newRow := int64(len(values)), false
		if len(w.shape) > 1 {
			width := w.shape[len(w.shape)-1].Size()
			count = min(count, width-w.total%width)
			newRow = w.total > 0 && w.total%width == 0
		}
		w.emit(values[:count], newRow)
		w.total += count
		values = values[count:]
	}
}
