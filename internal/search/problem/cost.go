package problem

import "math/bits"

// A Cost is the cost of a move or a route. Sums stop at Over, so a dear route
// stays dearer than every route whose cost can be printed, and stays a route.
type Cost uint64

const (
	// Over stands for every cost beyond MaxInt64.
	Over Cost = 1 << 63
	// Unreached is above every cost.
	Unreached Cost = 1<<64 - 1
)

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
