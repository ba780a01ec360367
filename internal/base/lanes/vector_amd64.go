//go:build !purego

package lanes

import (
	"math"

	"golang.org/x/sys/cpu"
)

// The vector routines take whole groups of values, and return how many values that is.
// A sign is 0 to add and -1 to subtract.
const group = 4

// WholeGroups returns how many of n values an AVX2 routine can take, in groups whose size
// is a power of two. That is none if the processor lacks AVX2.
func WholeGroups(n, size int) int {
	if !cpu.X86.HasAVX2 {
		return 0
	}
	return n &^ (size - 1)
}

func addVector(out, a, b []int64, sign int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		addAVX2(&out[0], &b[0], n, &a[0], sign)
	}
	return n
}

func plusVector(out, a []int64, c, sign int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		plusAVX2(&out[0], &a[0], n, c, sign)
	}
	return n
}

func rampVector(out []int64, first, step int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		rampAVX2(&out[0], &rampMasks[0], n, first, step)
	}
	return n
}

// rampMasks spell out 0, 1, 2 and 3 in binary, since AVX2 cannot multiply 64-bit lanes: the first
// four select the lanes that add one step, and the others those that add two.
var rampMasks = [8]int64{0, -1, 0, -1, 0, 0, -1, -1}

func absVector(out, a []int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		absAVX2(&out[0], &a[0], n)
	}
	return n
}

func lowerVector(out, a []int64, c int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		lowerAVX2(&out[0], &a[0], n, c)
	}
	return n
}

func lowerByDistanceVector(out, a []int64, c, from int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		lowerByDistanceAVX2(&out[0], &a[0], n, c, from)
	}
	return n
}

func timesVector(out, a []int64, c int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		timesAVX2(&out[0], &a[0], n, c)
	}
	return n
}

func equalVector(out, a []int64, c, flip int64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		equalAVX2(&out[0], &a[0], n, c, flip)
	}
	return n
}

func quotientVector(out, a []int64, d Divisor) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		quotientAVX2(&out[0], &a[0], n, d.inverse, d.shift)
	}
	return n
}

func remainderVector(out, a []int64, d Divisor) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		remainderAVX2(&out[0], &a[0], n, d.inverse, d.shift, d.value)
	}
	return n
}

func orVector(out, a []uint64) int {
	n := WholeGroups(len(out), group)
	if n > 0 {
		orAVX2(&out[0], &a[0], n)
	}
	return n
}

func keepVector(flags []uint8, a []int64, lo int64, width uint64) (n int, keptAll bool) {
	n = WholeGroups(len(flags), group)
	if n == 0 {
		return 0, true
	}
	// AVX2 compares with signs, so both sides have their top bits flipped.
	return n, keepAVX2(&flags[0], &a[0], n, lo^math.MinInt64, int64(width)^math.MinInt64) == 0
}

func widenVector[T any](out []int64, a []T) int {
	n := WholeGroups(len(out), group)
	if n == 0 {
		return 0
	}
	switch first := any(&a[0]).(type) {
	case *uint8:
		widen8AVX2(&out[0], first, n)
	case *uint16:
		widen16AVX2(&out[0], first, n)
	case *int32:
		widen32AVX2(&out[0], first, n)
	default:
		return 0
	}
	return n
}

//go:noescape
func addAVX2(out, in *int64, n int, other *int64, sign int64)

//go:noescape
func plusAVX2(out, in *int64, n int, c, sign int64)

//go:noescape
func rampAVX2(out, in *int64, n int, first, step int64)

//go:noescape
func absAVX2(out, in *int64, n int)

//go:noescape
func lowerAVX2(out, in *int64, n int, c int64)

//go:noescape
func widen8AVX2(out *int64, in *uint8, n int)

//go:noescape
func widen16AVX2(out *int64, in *uint16, n int)

//go:noescape
func widen32AVX2(out *int64, in *int32, n int)

//go:noescape
func lowerByDistanceAVX2(out, in *int64, n int, c, from int64)

//go:noescape
func timesAVX2(out, in *int64, n int, c int64)

//go:noescape
func equalAVX2(out, in *int64, n int, c, flip int64)

//go:noescape
func quotientAVX2(out, in *int64, n int, inverse, shift int64)

//go:noescape
func remainderAVX2(out, in *int64, n int, inverse, shift, divisor int64)

//go:noescape
func orAVX2(out, in *uint64, n int)

//go:noescape
func keepAVX2(out *uint8, in *int64, n int, lo, width int64) (dropped int64)
