package problem

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/fault"
)

// A Cost is the cost of a move or a route. Sums stop at Over, so a dear route
// stays dearer than every route whose cost can be printed, and stays a route.
//
// Under an Objective that IsSigned, it holds the bits of an int64 instead, and its methods do not apply.
type Cost uint64

const (
	// Over stands for every cost beyond MaxInt64.
	Over Cost = 1 << 63
	// Unreached is above every cost.
	Unreached Cost = 1<<64 - 1
)

// ErrCostOverflow is the error for an answer that exists, but costs Over.
var ErrCostOverflow error = fault.New(fault.Overflow, "the least cost does not fit in 64 bits", "최소 비용이 64비트를 넘습니다")

// Plus returns c+d. Neither is Unreached.
func (c Cost) Plus(d Cost) Cost { return c + min(d, Over-c) }

// Times returns c*n.
func (c Cost) Times(n uint64) Cost {
	hi, lo := bits.Mul64(uint64(c), n)
	if hi != 0 {
		return Over
	}
	return min(Cost(lo), Over)
}
