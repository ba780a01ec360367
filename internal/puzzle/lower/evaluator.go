package lower

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// An Evaluator evaluates the expressions of one case. It belongs to one goroutine.
type Evaluator struct {
	*Scope
	Meter  *limit.Meter
	Answer *Answer // for printing

	// What the variables stand for.
	states   []*expr.Expr
	target   []*expr.Expr      // the coordinates of y, as the move being lowered writes them
	locals   map[int64]operand // by the ID of their loop
	nextSlot int               // the first that is free in an expr.Env

	// While the clauses of a move are lowered, these give y - x along each axis, and bounds on its variables.
	shifts   func() []*expr.Expr
	moveVars expr.Vars

	walking *walker // the one whose element is being lowered, if any

	// inMoveLoop is set while the set of a move's `for` is lowered. The engines index its filter themselves.
	inMoveLoop bool

	// isPlain has every list walked one by one. Tests set it, to get the twin of the batches.
	isPlain bool

	// Each of these is made when it is first needed.
	cells      arith.Box
	unpacked   [expr.FirstVar][]*expr.Expr // the coordinates of x and y, by slot
	lists      map[*syntax.Expr]computed
	tables     map[tableKey]*expr.Table
	indexes    map[*syntax.Expr]*rowIndex // nil for a filter that can have none
	slicers    map[slicerKey]*slicer
	ofCell     map[*syntax.Expr]*expr.Expr
	cellTables []cellTable
	env        *expr.Env
}

// New returns an Evaluator that counts its work on a meter.
func New(scope *Scope, meter *limit.Meter) *Evaluator {
	return &Evaluator{Scope: scope, Meter: meter, nextSlot: expr.FirstVar}
}

// Env returns the evaluator's variables.
func (ev *Evaluator) Env() *expr.Env {
	if ev.env == nil {
		ev.env = &expr.Env{Meter: ev.Meter}
	}
	return ev.env
}

// fail aborts with a fault in the puzzle.
func (ev *Evaluator) fail(pos fault.Place, msg, hint i18n.Text) {
	limit.Abort(ev.Puzzle.Fault(pos, msg, hint))
}

// exact evaluates a lowered expression at any size. It aborts if there is no value.
func (ev *Evaluator) exact(e *expr.Expr, pos fault.Place) *big.Int {
	v, failure := expr.Big(e, ev.Env())
	switch {
	case failure == nil:
		return v
	case failure.Outcome == expr.TooLarge:
		limit.Abort(ev.TooLarge(pos))
	case failure.Pos.Line > 0:
		pos = failure.Pos
	}
	ev.fail(pos, failure.Why, i18n.T(
		"only a move or an `any` condition may be undefined; guard it with `and`, or narrow the bounds",
		"값이 정의되지 않아도 되는 곳은 이동과 `any` 조건뿐입니다. `and`로 조건을 걸거나 범위를 좁히세요"))
	return nil
}

// fitting evaluates a lowered expression, which must be defined and fit in 64 bits.
func (ev *Evaluator) fitting(e *expr.Expr, pos fault.Place) int64 {
	if e.Op == expr.Num {
		return e.Val
	}
	v := ev.exact(e, pos)
	if !v.IsInt64() {
		ev.fail(pos, i18n.T("the value does not fit in 64 bits", "값이 64비트를 넘습니다"),
			i18n.T("input values, cells and costs are 64-bit: bound it with `min`",
				"입력 값, 칸, 비용은 64비트입니다. `min`으로 크기를 제한하세요"))
	}
	return v.Int64()
}

// Int evaluates an integer, which must be defined and fit.
func (ev *Evaluator) Int(e *syntax.Expr) int64 { return ev.fitting(ev.Lower(e), e.Pos) }

// Holds evaluates a condition, which must be defined.
func (ev *Evaluator) Holds(e *syntax.Expr) bool {
	lowered := ev.Lower(e)
	if lowered.Op == expr.Num {
		return lowered.Val != 0
	}
	return ev.exact(lowered, e.Pos).Sign() != 0
}

// Point evaluates a point, or an integer as a point with one coordinate.
func (ev *Evaluator) Point(e *syntax.Expr) (point []int64) {
	for _, part := range ev.lower(e).parts {
		point = append(point, ev.fitting(part, e.Pos))
	}
	return point
}

// Value evaluates an expression of any type but text.
func (ev *Evaluator) Value(e *syntax.Expr) Value {
	switch {
	case e.Type.IsList:
		return Value{List: ev.List(e)}
	case e.Type.Axes > 0:
		return Value{Point: ev.Point(e)}
	}
	return Value{Int: ev.Int(e)}
}

// Range evaluates LO..HI.
func (ev *Evaluator) Range(r syntax.Range) arith.Range {
	return arith.Range{Lo: ev.Int(r.Lo), Hi: ev.Int(r.Hi)}
}

// Box evaluates several ranges.
func (ev *Evaluator) Box(ranges []syntax.Range) (box arith.Box) {
	for _, r := range ranges {
		box = append(box, ev.Range(r))
	}
	return box
}

// Bind gives the variable of a loop a value.
func (ev *Evaluator) Bind(loop syntax.Loop, v int64) { ev.bind(loop.ID, scalar(expr.Literal(v))) }

// FirstFailure returns the first index of an array at which a promise about its elements fails, or nil.
func (ev *Evaluator) FirstFailure(promise *syntax.Elements, shape arith.Box) []int64 {
	bindIndex := func(index []*expr.Expr) {
		for i, loop := range promise.Loops {
			ev.bind(loop.ID, scalar(index[i]))
		}
	}
	fails := positions(arith.Range{Hi: shape.Size() - 1}, nil, func(k *expr.Expr) operand {
		bindIndex(Unpack(k, shape))
		return scalar(expr.Unary(expr.Not, ev.Lower(promise.If)))
	})
	var held int64 // how many elements come before the first that fails, or has no value
	hasFailed := false
	note := func(failure int64) {
		hasFailed = hasFailed || failure != 0
		held += arith.Truth(!hasFailed)
	}
	w := ev.walk(promise.If, fails)
	all, _ := w.checkedPositions(ev.Env())
	w.eachInBatches(ev.Env(), all, func(t tuple) { note(t[0]) }, func(columns [][]int64) {
		for _, failure := range columns[0] {
			note(failure)
		}
	})
	if held == shape.Size() {
		return nil
	}
	index := shape.Point(held)
	bindIndex(literals(index).parts)
	ev.Holds(promise.If) // aborts with the reason, if it has no value
	return index
}

// LineIn returns an integer as a line in the variable of a loop, if it is one.
func (ev *Evaluator) LineIn(e *syntax.Expr, id int64) (arith.Line, bool) {
	ev.bind(id, scalar(expr.Loop))
	return expr.Linear(ev.Lower(e)).Line(expr.K)
}

func (ev *Evaluator) bind(id int64, value operand) {
	if ev.locals == nil {
		ev.locals = map[int64]operand{}
	}
	ev.locals[id] = value
}
