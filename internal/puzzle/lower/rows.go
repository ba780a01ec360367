package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A rowWalker is a compiled list that is not stored, and that may have two loops.
type rowWalker struct {
	outer *walker // nil for a list with one loop
	row   *walker
	reads expr.Slots
}

func (ev *Evaluator) rowWalker(e *syntax.Expr) rowWalker {
	if e.Kind != syntax.Nested {
		w := ev.walk(e, ev.unstoredView(e))
		return rowWalker{row: w, reads: w.reads}
	}
	var rows rowWalker
	rows.outer = ev.walkLoop(e, func() { rows.row = ev.walk(e, ev.unstoredView(e.Args[1])) })
	rows.reads = rows.outer.reads | rows.row.reads&^rows.outer.own()
	ev.checkTwoLoops(e)
	return rows
}

// checkTwoLoops refuses at once a list that is sure to be too long.
func (ev *Evaluator) checkTwoLoops(e *syntax.Expr) {
	row := e.Args[1]
	if varies(e, nil) || varies(row.Args[0], nil) || row.Filter() != nil {
		return
	}
	var sets arith.Box
	for _, set := range []*syntax.Expr{e.Args[0], row.Args[0]} {
		v := ev.view(set)
		if v.lo.Op != expr.Num || v.hi.Op != expr.Num {
			return
		}
		sets = append(sets, arith.Range{Lo: v.lo.Val, Hi: v.hi.Val})
	}
	if sets.Size() > MaxList {
		limit.Abort(ev.listTooLong(e.Pos))
	}
}

// each yields the elements in order, and calls endRow after each value of the outer of two loops.
// It returns OK, Undefined or TooLarge.
func (rows rowWalker) each(env *expr.Env, yield func(tuple), endRow func()) expr.Outcome {
	if rows.outer == nil {
		return rows.row.each(env, yield)
	}
	count := 0
	counted := func(t tuple) {
		if count++; count > MaxList {
			limit.Abort(rows.row.tooLong())
		}
		yield(t)
	}
	inRows := expr.OK
	outcome := rows.outer.each(env, func(tuple) {
		if inRows == expr.OK {
			inRows = rows.row.each(env, counted)
			endRow()
		}
	})
	if inRows != expr.OK {
		return inRows
	}
	return outcome
}

// fill adds the elements to a list, and the ends of the rows if there are two loops.
func (rows rowWalker) fill(env *expr.Env, list *List) expr.Outcome {
	if rows.outer == nil {
		return rows.row.fill(env, list)
	}
	inRows := expr.OK
	outcome := rows.outer.each(env, func(tuple) {
		if inRows != expr.OK {
			return
		}
		inRows = rows.row.fill(env, list)
		if list.Len() > MaxList {
			limit.Abort(rows.row.tooLong())
		}
		list.rowEnds = limit.Append(env.Meter, list.rowEnds, int32(list.Len()))
	})
	if inRows != expr.OK {
		return inRows
	}
	return outcome
}

// A layout says where the lines of a printed list end. The zero layout is one line.
type layout struct {
	shape   arith.Box // with several ranges, a line has a run of the last
	rowEnds []int32   // or else, how many elements there are up to the end of each line
}

// An Emit takes the text of a printed value, which is only valid during the call. newRow is set for
// an element that starts a later row of a grid. An empty row comes as one nil text.
type Emit = func(text []byte, newRow bool)

// A rowWriter passes on the elements of a list, and tells which ones start a row.
type rowWriter struct {
	layout
	emit  Emit
	row   int   // how many have ended
	inRow int64 // elements
	total int32
}

func (w *rowWriter) add(text []byte) {
	w.endFullRows()
	w.emit(text, w.row > 0 && w.inRow == 0)
	w.inRow++
	w.total++
}

// endFullRows ends the rows that the layout gives no more elements. It is also the end of the list.
func (w *rowWriter) endFullRows() {
	if len(w.shape) > 1 && w.inRow > 0 && w.inRow == w.shape[len(w.shape)-1].Size() {
		w.endRow()
	}
	for w.row < len(w.rowEnds) && w.total == w.rowEnds[w.row] {
		w.endRow()
	}
}

func (w *rowWriter) endRow() {
	if w.inRow == 0 {
		w.emit(nil, w.row > 0)
	}
	w.row++
	w.inRow = 0
}
