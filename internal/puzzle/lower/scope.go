package lower

import (
	"iter"
	"math/big"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Scope holds the values of one case, by slot. Once loaded, it never changes, though its Runs grow.
type Scope struct {
	Puzzle *syntax.Puzzle
	Case   int64 // from 1
	Values []Value
}

// A Value is an integer, a point, a list or a named search.
type Value struct {
	Int   int64
	Point []int64
	List  *List // of a search, its costs, but only if the main search uses them
	Runs  *Runs
}

// An Answer holds the words of a search's answer. Those that the puzzle does not use may be missing.
type Answer struct {
	Cost, Reached, Regions      int64
	Ways                        *big.Int
	Costs, Reach, Region, Sizes *List

	Length int64 // of the route, in moves
	Route  iter.Seq[int64]
	Moves  iter.Seq[string]
}

// Bytes returns the memory that the answer's stored lists take.
func (a *Answer) Bytes() (total int64) {
	for _, list := range []*List{a.Costs, a.Reach, a.Region, a.Sizes} {
		if list != nil {
			total += list.Columns[0].Bytes()
		}
	}
	return total
}

// TooLarge returns the error for an expression with that outcome.
func (s *Scope) TooLarge(pos fault.Place) error {
	return s.Puzzle.Fault(pos, i18n.T("the expression is too large to compute exactly", "식의 값이 너무 커서 정확히 계산할 수 없습니다"),
		i18n.T("keep the powers and products in it smaller", "거듭제곱과 곱을 더 작게 하세요"))
}
