// Package lanes is arithmetic on whole slices, for evaluating in batches. Each operation
// gives what it can to a vector routine, and its own loop does the rest. Sums wrap.
//
// A lane is one position in the slices. The inputs are at least as long as out.
package lanes

import "github.com/hopline/hopline/internal/base/arith"

// Add sets each out to a + b.
func Add(out, a, b []int64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := addVector(out, a, b, 0); i < len(out); i++ {
		out[i] = a[i] + b[i]
	}
}

// Sub sets each out to a - b.
func Sub(out, a, b []int64) {
	a, b = a[:len(out)], b[:len(out)]
	for i := addVector(out, a, b, -1); i < len(out); i++ {
		out[i] = a[i] - b[i]
	}
}

// Plus sets each out to c + a.
func Plus(out []int64, c int64, a []int64) {
	a = a[:len(out)]
	for i := plusVector(out, a, c, 0); i < len(out); i++ {
		out[i] = c + a[i]
	}
}

// Minus sets each out to c - a.
func Minus(out []int64, c int64, a []int64) {
	a = a[:len(out)]
	for i := plusVector(out, a, c, -1); i < len(out); i++ {
		out[i] = c - a[i]
	}
}

// Ramp sets out to first, first + step, and so on.
func Ramp(out []int64, first, step int64) {
	for i := rampVector(out, first, step); i < len(out); i++ {
		out[i] = first + step*int64(i)
	}
}

// Abs sets each out to the absolute value of a.
func Abs(out, a []int64) {
	a = a[:len(out)]
	for i := absVector(out, a); i < len(out); i++ {
		sign := a[i] >> 63
		out[i] = (a[i] ^ sign) - sign
	}
}

// Lower lowers each out to c + a, if that is less.
//
// Inlined, its minimum would become a branch.
//
//go:noinline
func Lower(out []int64, c int64, a []int64) {
	a = a[:len(out)]
	for i := lowerVector(out, a, c); i < len(out); i++ {
		out[i] = min(out[i], c+a[i])
	}
}

// Widen sets each out to a.
func Widen[T uint8 | int8 | uint16 | int32](out []int64, a []T) {
	a = a[:len(out)]
	for i := widenVector(out, a); i < len(out); i++ {
		out[i] = int64(a[i])
	}
}

// LowerByDistance lowers each out to c + |a - from|, if that is less.
//
//go:noinline
func LowerByDistance(out []int64, c int64, a []int64, from int64) {
	a = a[:len(out)]
	for i := lowerByDistanceVector(out, a, c, from); i < len(out); i++ {
		out[i] = min(out[i], c+max(a[i]-from, from-a[i]))
	}
}

// Times sets each out to c * a. It is right only where a fits in 32 bits.
func Times(out []int64, c int32, a []int64) {
	a = a[:len(out)]
	for i := timesVector(out, a, int64(c)); i < len(out); i++ {
		out[i] = int64(c) * int64(int32(a[i]))
	}
}

// Equal sets each out to 1 where a is c and to 0 elsewhere, and then flips the bits that are in flip.
func Equal(out []int64, c int64, a []int64, flip int64) {
	a = a[:len(out)]
	for i := equalVector(out, a, c, flip); i < len(out); i++ {
		out[i] = arith.Truth(a[i] == c) ^ flip
	}
}

// Keep takes flags that are 0 or 1, and clears those where a - lo, without a sign, is above width.
// It reports whether there is no such lane.
func Keep(flags []uint8, a []int64, lo int64, width uint64) (keptAll bool) {
	a = a[:len(flags)]
	done, keptAll := keepVector(flags, a, lo, width)
	all := uint8(1)
	for i := done; i < len(flags); i++ {
		var isKept uint8
		if uint64(a[i]-lo) <= width {
			isKept = 1
		}
		flags[i] &= isKept
		all &= isKept
	}
	return keptAll && all == 1
}

// Or sets in each out the bits of a.
func Or(out, a []uint64) {
	a = a[:len(out)]
	for i := orVector(out, a); i < len(out); i++ {
		out[i] |= a[i]
	}
}
