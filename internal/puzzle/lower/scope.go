package lower

import (
	"iter"
	"math/big"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Scope holds the values of one case, by slot. Once loaded, it never changes.
type Scope struct {
	Puzzle *syntax.Puzzle
	Case   int64 // from 1
	Values []Value
}

// A Value is an integer, a point or a list.
type Value struct {
	Int   int64
	Point []int64
	List  *List
}

// An Answer holds the words that a printed expression may use.
type Answer struct {
	Cost, Reached int64
	Ways          *big.Int
	Costs, Sizes  *List

	Length int64 // of the route, in moves
	Route  iter.Seq[int64]
	Moves  iter.Seq[string]
}

// TooLarge returns the error for an expression with that outcome.
func (s *Scope) TooLarge(pos fault.Place) error {
	return s.Puzzle.Fault(pos, i18n.T("the expression is too large to compute exactly", "식의 값이 너무 커서 정확히 계산할 수 없습니다"),
		i18n.T("keep the powers and products in it smaller", "거듭제곱과 곱을 더 작게 하세요"))
}
