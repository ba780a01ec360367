package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A step is one operation of a program, with its result for the latest batch. A condition's result is
// a set of lanes, so `and`, `or` and `not` cost next to nothing; any other is a column.
//
// Every step runs in every lane. A lane that is not in defined may hold anything.
type step struct {
	values      arith.Range // holds the value in every lane that is defined
	isCondition bool
	isConstant  bool // its value is values.Lo, and it is always defined
	run         func(n int)

	column  expr.Column
	holds   laneSet
	defined laneSet

	out, scratch []int64
}

// slice returns a step's column as stored values.
func (s *step) slice(n int) []int64 { return s.column.Slice(&s.scratch, n) }

// stored makes the result n values that the caller fills in.
func (s *step) stored(n int) []int64 {
	if s.out == nil {
		s.out = limit.Scratch[int64](expr.Lanes)
	}
	s.column = expr.Column{Values: &s.out}
	return s.out[:n]
}

func (s *step) compare(op expr.Op, a, b *step, n int) {
	s.defined = a.defined.and(b.defined)
	switch {
	case b.column.IsUniform():
		s.holds = lanesIn(a.column, op.Allows(b.column.First), n, &a.scratch)
	case a.column.IsUniform() && op == expr.Lt:
		s.holds = lanesIn(b.column, expr.Gt.Allows(a.column.First), n, &b.scratch)
	case a.column.IsUniform():
		s.holds = lanesIn(b.column, op.Allows(a.column.First), n, &b.scratch)
	default:
		ofWord := lanes.WordEqual
		if op == expr.Lt {
			ofWord = lanes.WordLess
		}
		left, right := a.slice(n), b.slice(n)
		s.holds = setOf(func(i int) uint64 { return ofWord(wordOf(left, i), wordOf(right, i)) })
	}
}

func (s *step) choose(cond, then, otherwise *step, n int) {
	taken := cond.holds
	s.defined = cond.defined.and(taken.and(then.defined).or(taken.not().and(otherwise.defined)))
	switch {
	case taken.hasFirst(n):
		s.column = then.column
	case taken.not().hasFirst(n):
		s.column = otherwise.column
	default:
		out, a, b := s.stored(n), then.slice(n), otherwise.slice(n)
		for i, word := range taken.words() {
			lanes.ChooseByWord(wordOf(out, i), word, wordOf(a, i), wordOf(b, i))
		}
	}
}

// connect runs `and`, `or`, and the least and the greatest of two conditions. Only the first two stop early.
func (s *step) connect(op expr.Op, a, b *step) {
	var decided laneSet
	switch op {
	case expr.And:
		decided = a.holds.not()
	case expr.Or:
		decided = a.holds
	}
	s.defined = a.defined.and(b.defined.or(decided))
	if op == expr.And || op == expr.Min {
		s.holds = a.holds.and(b.holds)
	} else {
		s.holds = a.holds.or(b.holds)
	}
}

// divideRamp runs a division or a remainder of consecutive values that all have one quotient, as the
// cells of a row do. It reports whether they are such.
func (s *step) divideRamp(op expr.Op, a, b expr.Column, n int) bool {
	isRamp := a.Values == nil && a.Step == 1 && a.First >= 0
	if !isRamp || !b.IsUniform() || b.First <= 0 || a.First%b.First > b.First-int64(n) {
		return false
	}
	s.column = expr.Uniform(a.First / b.First)
	if op == expr.Mod {
		s.column = expr.Ramp(a.First % b.First)
	}
	return true
}

// computing returns the run of any other operation, which is compiled as a vector of the slots 0 and 1.
func (s *step) computing(e *expr.Expr, vector *expr.Vector, a, b *step) func(int) {
	var mask expr.Mask
	arguments := make([]expr.Column, 2)
	checksIndex := e.Op == expr.Index && !e.Array().Indexes().Covers(a.values)
	divides := e.Op == expr.Div || e.Op == expr.Mod
	return func(n int) {
		s.defined = a.defined.and(b.defined)
		if divides && s.divideRamp(e.Op, a.column, b.column, n) {
			return
		}
		if checksIndex {
			s.defined = s.defined.and(lanesIn(a.column, e.Array().Indexes(), n, &a.scratch))
		}
		mask.Reset(n)
		arguments[0], arguments[1] = a.column, b.column
		s.column = vector.Eval(arguments, &mask)
		if mask.IsFull() {
			return
		}
		for lane, isDefined := range mask.Flags() {
			if isDefined == 0 {
				s.defined = s.defined.without(lane)
			}
		}
	}
}
