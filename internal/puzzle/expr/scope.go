// Package expr evaluates a puzzle's expressions for one input, and reasons
// about them: their linear form, and the bounds of their values.
package expr

import (
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Scope holds the values of one case of a puzzle, by slot.
type Scope struct {
	Puzzle *syntax.Puzzle
	Values []Value
	Meter  *limit.Meter
}

// A Value is an integer, or an array.
type Value struct {
	Int   int64
	Array *array.Array
}

// An Outcome says whether an evaluation gave a 64-bit value, and if not, why.
type Outcome uint8

// The outcomes.
const (
	OK        Outcome = iota
	Undefined         // a bad index, a zero divisor or a negative exponent
	Above             // exactly known to be above MaxInt64
	Below             // exactly known to be below MinInt64
	TooLarge          // it depends on a value too large to compute
)

// Int evaluates an expression of input values, which must be defined and fit.
func (s *Scope) Int(e *syntax.Expr) (int64, error) {
	if folded := s.Fold(e); folded.Op == syntax.Num {
		return folded.Val, nil
	}
	v, err := s.Big(e, Answer{})
	if err != nil {
		return 0, err
	}
	if !v.IsInt64() {
		return 0, s.Puzzle.Fault(e.Pos, "input values, cells and costs are 64-bit: bound it with `min`", "the value does not fit in 64 bits")
	}
	return v.Int64(), nil
}

// Fold returns e with the input's integers in place, and every part computed
// that has no variable, is defined and fits.
func (s *Scope) Fold(e *syntax.Expr) *syntax.Expr {
	if e == nil {
		return nil
	}
	literal := func(v int64) *syntax.Expr { return &syntax.Expr{Op: syntax.Num, Pos: e.Pos, Val: v} }
	if e.Op == syntax.Input {
		return literal(s.Values[e.Val].Int)
	}
	if e.A == nil {
		return e
	}
	folded := e.With(s.Fold(e.A), s.Fold(e.B))
	if folded.Uses(syntax.X, syntax.K, syntax.Y, syntax.Cost, syntax.Ways, syntax.Reached) {
		return folded
	}
	if v, ok := folded.Constant(); ok {
		return literal(v)
	}
	if v, outcome := s.exactInt(folded, &Env{}); outcome == OK {
		return literal(v)
	}
	return folded
}
