package kernel

import (
	"math"
	"math/bits"
)

// MaxDoubling is the largest argument of FreeDoubling: twice it is still a cell.
const MaxDoubling = math.MaxInt64 / 2

// FreeDoubling returns the fewest unit steps from s to t, both in
// 0..MaxDoubling, when doubling is free and the cells cover 0..2*max(s, t).
// It takes O(1) time.
//
// With i doublings, the route walks from s to m, one of the two integers around
// t/2^i, and a step taken before the last j doublings is worth 2^j. So the rest
// costs the fewest signed powers of two that sum to r = |t - m*2^i|, which is
// popcount(r ^ 3r). Only the largest i with t>>i >= s, and i+1, are tried;
// docs/algorithms.md proves that no other does better.
func FreeDoubling(s, t int64) int64 {
	if s >= t {
		return s - t
	}
	if s == 0 {
		return 1 + FreeDoubling(1, t)
	}
	from, to := uint64(s), uint64(t)
	i := uint(bits.Len64(to) - bits.Len64(from))
	if to>>i < from {
		i--
	}
	via := func(m uint64, i uint) uint64 {
		walk := max(m, from) - min(m, from)
		r := max(to, m<<i) - min(to, m<<i)
		return walk + uint64(bits.OnesCount64(r^(3*r)))
	}
	m := to >> i
	return int64(min(via(m, i), via(m+1, i), via(m/2, i+1), via(m/2+1, i+1)))
}
