package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// OfCell is Lower for an expression that a search asks of many cells. If that goes through lists, and depends on
// only one of x and y, it is computed for all the cells together, and the engines see an array.
func (ev *Evaluator) OfCell(e *syntax.Expr) *expr.Expr {
	if known := ev.ofCell[e]; known != nil {
		return known
	}
	lowered := ev.Lower(e)
	if e == nil || ev.isPlain || !lowered.Contains(expr.Opaque) || !dependsOnOneEnd(e) {
		return lowered
	}
	end := expr.Source
	if e.Uses(syntax.There) {
		end = expr.Target
	}
	if !lowered.OnlyUses(end.Slots()) {
		return lowered
	}
	if values := ev.tableOf(e, lowered, end); values != nil {
		lowered = expr.Element(expr.Indexed{Name: ev.nameOf(e), Array: values}, end).At(e.Pos)
	}
	if ev.ofCell == nil {
		ev.ofCell = map[*syntax.Expr]*expr.Expr{}
	}
	ev.ofCell[e] = lowered
	return lowered
}

// A cellTable is the value of an expression of x for every cell, or nil.
type cellTable struct {
	ofHere *syntax.Expr
	values *array.Array
}

// tableOf tabulates an expression once, though one line may ask it of x and another of y.
func (ev *Evaluator) tableOf(e *syntax.Expr, lowered, end *expr.Expr) *array.Array {
	ofHere := standardized(e, nil)
	for _, known := range ev.cellTables {
		if known.ofHere.Equal(ofHere) {
			return known.values
		}
	}
	values := ev.tabulate(lowered, end)
	ev.cellTables = append(ev.cellTables, cellTable{ofHere, values})
	return values
}

// standardized returns e with x for y, and each loop numbered by its depth. Two uses of one function are then Equal.
func standardized(e *syntax.Expr, loops []int64) *syntax.Expr {
	copied := *e
	switch e.Kind {
	case syntax.There:
		copied.Kind = syntax.Here
	case syntax.Local:
		copied.Val = int64(slices.Index(loops, e.Val))
	case syntax.Comprehension, syntax.Nested:
		copied.Val = int64(len(loops))
		loops = append(slices.Clip(loops), e.Val)
	}
	copied.Args = nil
	for _, arg := range e.Args {
		copied.Args = append(copied.Args, standardized(arg, loops))
	}
	return &copied
}

// dependsOnOneEnd reports whether e means the same in every copy of an unrolled move.
func dependsOnOneEnd(e *syntax.Expr) bool {
	loops := map[int64]bool{}
	for n := range e.Walk {
		if n.Kind == syntax.Comprehension || n.Kind == syntax.Nested {
			loops[n.Val] = true
		}
	}
	for n := range e.Walk {
		if n.Kind == syntax.StateVar || n.Kind == syntax.Local && !loops[n.Val] {
			return false
		}
	}
	return e.Uses(syntax.Here) != e.Uses(syntax.There)
}

// tabulate returns the value of e with each cell as a variable, or nil if a program cannot find them all.
func (ev *Evaluator) tabulate(e, variable *expr.Expr) *array.Array {
	const mostCells = 1 << 16 // with more, a search may well come to few of them
	left := Numbers(ev.Cells())
	if left.Size() < worthCompiling || left.Size() > mostCells {
		return nil
	}
	p := newProgram(ev.Env(), ev.vars(), left)
	result := p.asInteger(p.compile(e, bindings{slots: map[int64]*step{variable.Val: p.position}}))
	if p.hasFailed {
		return nil
	}
	values := limit.Make[int64](ev.Meter, left.Size())
	defer limit.Free(ev.Meter, values)
	for done := 0; done < len(values); {
		batch := arith.Range{Lo: left.Lo + int64(done), Hi: left.Hi}
		n := p.batchLength(batch)
		ev.Meter.Tick(n + len(p.steps))
		p.run(batch.Lo, n)
		if !result.defined.hasFirst(n) {
			return nil
		}
		done += copy(values[done:], result.slice(n))
	}
	return array.Of(ev.Meter, left.Lo, values)
}
