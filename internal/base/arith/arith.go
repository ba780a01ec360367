// Package arith is 64-bit arithmetic that never wraps: each operation is
// exact, or says that it is not. On that it builds ranges, boxes of ranges and
// linear functions, which are exact up to both ends of int64.
package arith

import (
	"math"
	"math/bits"
)

// Add returns a+b and whether it fits.
func Add(a, b int64) (int64, bool) {
	sum := a + b
	// A sum has wrapped exactly if its sign differs from that of both terms.
	return sum, (a^sum)&(b^sum) >= 0
}

// Sub returns a-b and whether it fits.
func Sub(a, b int64) (int64, bool) {
	diff := a - b
	// Only operands of different signs can wrap, and the result then loses the sign of a.
	return diff, (a^b)&(a^diff) >= 0
}

// Mul returns a*b and whether it fits.
func Mul(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	// Read as unsigned, a negative factor is 2^64 too large, which adds the other factor to hi.
	signedHi := int64(hi) - (a >> 63 & b) - (b >> 63 & a)
	// The product fits if its high word only extends the sign of its low word.
	return int64(lo), signedHi == int64(lo)>>63
}

// Div returns a/b rounded down and whether it fits. b is not 0.
func Div(a, b int64) (int64, bool) {
	q := a / b
	if a^b < 0 && q*b != a {
		q--
	}
	return q, a != math.MinInt64 || b != -1
}

// Mod returns the remainder of Div, which has the sign of b. b is not 0.
func Mod(a, b int64) int64 {
	r := a % b
	if r != 0 && r^b < 0 {
		r += b
	}
	return r
}

// Pow returns base to the power exp and whether it fits. exp is not negative.
func Pow(base, exp int64) (int64, bool) {
	result := int64(1)
	ok := true
	for ; exp > 0 && ok; exp >>= 1 {
		if exp&1 == 1 {
			result, ok = Mul(result, base)
		}
		if ok && exp > 1 { // a square that is never used must not count as an overflow
			base, ok = Mul(base, base)
		}
	}
	return result, ok
}

// Abs returns |v|, which always fits unsigned.
func Abs(v int64) uint64 { return Distance(v, 0) }

// Distance returns |a-b|, which always fits unsigned.
func Distance(a, b int64) uint64 {
	if a < b {
		return uint64(b) - uint64(a)
	}
	return uint64(a) - uint64(b)
}

// Truth returns 1 for true and 0 for false.
func Truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// Sqrt returns the square root of v, rounded down. v is not negative.
func Sqrt(v int64) int64 {
	root := uint64(math.Sqrt(float64(v)))
	// Converting v to a float can round it either way.
	for root*root > uint64(v) {
		root--
	}
	for (root+1)*(root+1) <= uint64(v) {
		root++
	}
	return int64(root)
}
