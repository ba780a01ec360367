package generate

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file meets the `if` of a read, which is a promise about each element or row. Since that may
// use only what comes earlier, one sweep in order meets it: an item that fails gets another value,
// and no later change can spoil it.

// A sweep holds the items of one read, and tests their promise while they are edited.
type sweep struct {
	*repairer
	columns draft     // one for an array
	shape   arith.Box // of the indexes
	promise *syntax.Expr
	loops   []syntax.Loop

	live     [][]int64 // each column as a scope holds it; the compiled expressions read these
	compiler *lower.Evaluator
	holds    expr.Func
	aims     []aim
}

// An aim is what the promise compares one of the item's values with.
type aim struct {
	column int
	value  expr.Func
}

// repairEach meets the promise on each item of a read. Rows that cannot keep it are deleted.
func (r *repairer) repairEach(slot, round int) bool {
	const patience = 3 // rounds in which a short list may get new bounds from its other values
	s := r.newSweep(slot)
	looksBack := s.looksBack()
	if looksBack {
		s.arrange()
	}
	failed := map[int]bool{}
	for item := range s.live[0] {
		isDeadEnd := looksBack && failed[item-1] // as when rising values have reached their bound
		if isDeadEnd || !s.isKept(item) && !s.mend(item) {
			failed[item] = true
		}
	}
	for i, column := range s.columns {
		for item, v := range s.live[i] {
			column.values[item] = column.decode(v)
		}
	}
	if len(failed) == 0 {
		return true
	}
	isLong := len(s.live[0]) > maxTinyValues
	if len(s.shape) > 1 || round > 2*patience {
		return false
	}
	if round > patience || isLong || looksBack {
		r.dropRows(r.draft, s.columns[0], func(item int) bool { return failed[item] })
	}
	return true
}

func (r *repairer) newSweep(slot int) *sweep {
	step := r.puzzle.Steps[slot]
	s := &sweep{repairer: r, columns: r.at(slot), promise: step.Promise()}
	if step.Rows != nil {
		s.columns = r.columns(step.Rows)
		s.loops = []syntax.Loop{step.Rows.Loop}
	} else {
		s.loops = step.Elements.Loops
	}
	s.shape = s.columns[0].shape
	s.compiler = lower.New(s.liveScope(), r.ev.Meter)
	s.compiler.UseStates(s.shape)
	s.holds = s.compile(s.promise)
	s.findAims()
	return s
}

// liveScope returns the case with arrays that show each edit at once.
func (s *sweep) liveScope() *lower.Scope {
	scope := *s.ev.Scope
	scope.Values = slices.Clone(scope.Values)
	for _, column := range s.columns {
		values := make([]int64, len(column.values))
		for item, v := range column.values {
			values[item] = column.encode(v)
		}
		s.live = append(s.live, values)
		list := *scope.Values[column.slot].List
		list.Columns = slices.Clone(list.Columns)
		first := list.Columns[column.axis].First
		list.Columns[column.axis] = &array.Array{First: first, Values: column.extent(), I64: values}
		scope.Values[column.slot].List = &list
	}
	return &scope
}

// compile makes the indexes states, which are the variables that a caller can set.
func (s *sweep) compile(e *syntax.Expr) expr.Func {
	e = e.Rewrite(func(node *syntax.Expr) *syntax.Expr {
		if axis := s.axisOf(node); axis >= 0 {
			return &syntax.Expr{Kind: syntax.StateVar, Val: int64(axis), Pos: node.Pos}
		}
		return nil
	})
	return expr.Compile(s.compiler.Lower(e), expr.Vars{})
}

// axisOf returns which index an expression is, or -1.
func (s *sweep) axisOf(e *syntax.Expr) int {
	return slices.IndexFunc(s.loops, func(loop syntax.Loop) bool { return e.Kind == syntax.Local && e.Val == loop.ID })
}

// columnOf returns the column of which an expression is an element, or -1, and whether it is the item's own.
func (s *sweep) columnOf(e *syntax.Expr) (column int, isOwn bool) {
	column = slices.IndexFunc(s.columns, func(f *fieldValues) bool { return isElementOf(e, f.slot) })
	if column < 0 {
		return -1, false
	}
	for axis, index := range e.Args[1:] {
		if s.axisOf(index) != axis {
			return column, false
		}
	}
	return column, true
}

// looksBack reports whether the promise uses other items.
func (s *sweep) looksBack() bool {
	for e := range s.promise.Walk {
		if column, isOwn := s.columnOf(e); column >= 0 && !isOwn {
			return true
		}
	}
	return false
}

func (s *sweep) findAims() {
	isClosed := func(e *syntax.Expr) bool { // it needs no variable of a list around it
		for node := range e.Walk {
			if node.Kind == syntax.Local && s.axisOf(node) < 0 {
				return false
			}
		}
		return true
	}
	for e := range s.promise.Walk {
		if e.Kind != syntax.Operation || !e.Op.IsComparison() || e.Args[0].Type.Axes > 0 {
			continue
		}
		for side, own := range e.Args {
			column, isOwn := s.columnOf(own)
			if other := e.Args[1-side]; isOwn && isClosed(other) {
				s.aims = append(s.aims, aim{column, s.compile(other)})
			}
		}
	}
}

// isKept reports whether an item keeps the promise, and leaves the indexes at that item.
func (s *sweep) isKept(item int) bool {
	env := s.compiler.Env()
	s.shape.Fill(env.V[expr.FirstVar:expr.FirstVar+len(s.shape)], int64(item))
	v, outcome := s.holds.Eval(env)
	return outcome == expr.OK && v != 0
}

// mend gives a failing item values that pass, and reports whether it found any.
func (s *sweep) mend(item int) bool {
	const redraws = 24
	if s.trySwap(item) {
		return true
	}
	for _, a := range s.aims {
		if s.tryAim(item, a) {
			return true
		}
	}
	for range redraws {
		for i, column := range s.columns {
			s.live[i][item] = column.encode(draw(s.rng, column.bounds, fullScale))
		}
		if s.isKept(item) {
			return true
		}
	}
	return s.tryEveryValue(item)
}

// trySwap exchanges the first two values of a row, which keeps the shape of a graph.
func (s *sweep) trySwap(item int) bool {
	if len(s.columns) < 2 || s.columns[0].bounds != s.columns[1].bounds || s.columns[0].charset != nil {
		return false
	}
	first, second := s.live[0], s.live[1]
	first[item], second[item] = second[item], first[item]
	if s.isKept(item) {
		return true
	}
	first[item], second[item] = second[item], first[item]
	return false
}

// tryAim tries the value of an aim, and then those on either side of it.
func (s *sweep) tryAim(item int, a aim) bool {
	target, outcome := a.value.Eval(s.compiler.Env())
	if outcome != expr.OK {
		return false
	}
	column := s.columns[a.column]
	if s.tryValue(item, a.column, column.decode(target)) {
		if len(s.shape) > 1 && len(s.pinned) < maxTinyValues {
			s.pinned[spot{column, item}] = true
		}
		return true
	}
	for _, offset := range []int64{1, -1} {
		if v, fits := arith.Add(target, offset); fits && s.tryValue(item, a.column, column.decode(v)) {
			return true
		}
	}
	return false
}

func (s *sweep) tryEveryValue(item int) bool {
	const few = 100
	for i, column := range s.columns {
		if column.bounds.Size() > few {
			continue
		}
		for v := range column.bounds.Each {
			if s.tryValue(item, i, v) {
				return true
			}
		}
	}
	return false
}

// tryValue sets one value of an item, if that is within its bounds and keeps the promise.
func (s *sweep) tryValue(item, column int, v int64) bool {
	if !s.columns[column].bounds.Has(v) {
		return false
	}
	old := s.live[column][item]
	s.live[column][item] = s.columns[column].encode(v)
	if s.isKept(item) {
		return true
	}
	s.live[column][item] = old
	return false
}
