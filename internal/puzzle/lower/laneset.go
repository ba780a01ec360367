package lower

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

const lanesPerWord = 64

// A laneSet has a bit for each lane of a batch. The bits past the batch's end mean nothing.
type laneSet [expr.Lanes / lanesPerWord]uint64

func everyLane() laneSet { return laneSet{}.not() }

// firstLanes returns the lanes before the nth.
func firstLanes(n int) (s laneSet) {
	for i := range s {
		s[i] = 1<<min(max(n-i*lanesPerWord, 0), lanesPerWord) - 1
	}
	return s
}

func (s laneSet) not() laneSet {
	for i := range s {
		s[i] = ^s[i]
	}
	return s
}

func (s laneSet) and(t laneSet) laneSet {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

func (s laneSet) or(t laneSet) laneSet {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

// hasFirst reports whether the set has all of the first n lanes.
func (s laneSet) hasFirst(n int) bool { return s.not().and(firstLanes(n)) == laneSet{} }

// wordOf returns the values of the lanes that one word of a set stands for.
func wordOf(values []int64, word int) []int64 {
	return values[min(word*lanesPerWord, len(values)):min((word+1)*lanesPerWord, len(values))]
}

// lanesIn returns those of n lanes in which a column is in a range.
func lanesIn(c expr.Column, r arith.Range, n int, scratch *[]int64) (s laneSet) {
	if r.Empty() {
		return s
	}
	if last := c.At(n - 1); c.Values == nil && r.Has(c.First) && r.Has(last) {
		return everyLane()
	} else if c.Values == nil && arith.Abs(c.Step) <= 1 {
		shared := r.Meet(arith.Point(c.First).Including(last))
		if shared.Empty() {
			return s
		}
		from, to := int(arith.Distance(c.First, shared.Lo)), int(arith.Distance(c.First, shared.Hi))
		return firstLanes(max(from, to) + 1).and(firstLanes(min(from, to)).not())
	}
	values := c.Slice(scratch, n)
	for i := range s {
		s[i] = wordIn(wordOf(values, i), r.Lo, uint64(r.Hi-r.Lo))
	}
	return s
}

// The loops over one word are kept apart, so that all their variables stay in registers.
//
//go:noinline
func wordIn(values []int64, lo int64, width uint64) uint64 {
	var outside uint64
	for i := len(values) - 1; i >= 0; i-- {
		_, isOutside := bits.Sub64(width, uint64(values[i]-lo), 0)
		outside, _ = bits.Add64(outside, outside, isOutside)
	}
	return ^outside
}

//go:noinline
func wordEqual(a, b []int64) uint64 {
	b = b[:len(a)]
	var differing uint64
	for i := len(a) - 1; i >= 0; i-- {
		_, differs := bits.Sub64(0, uint64(a[i]^b[i]), 0)
		differing, _ = bits.Add64(differing, differing, differs)
	}
	return ^differing
}

//go:noinline
func wordLess(a, b []int64) (word uint64) {
	b = b[:len(a)]
	for i := len(a) - 1; i >= 0; i-- {
		word = 2*word + uint64(arith.Truth(a[i] < b[i]))
	}
	return word
}

//go:noinline
func wordChoose(out []int64, word uint64, then, otherwise []int64) {
	then, otherwise = then[:len(out)], otherwise[:len(out)]
	for i := range out {
		chosen, other := otherwise[i], then[i]
		if word&1 != 0 {
			chosen = other
		}
		out[i] = chosen
		word >>= 1
	}
}

// valuesThat returns the values v for which `v op c` holds, where op is ==, < or >.
func valuesThat(op expr.Op, c int64) arith.Range {
	switch {
	case op == expr.Eq:
		return arith.Point(c)
	case op == expr.Lt && c > math.MinInt64:
		return arith.Range{Lo: math.MinInt64, Hi: c - 1}
	case op == expr.Gt && c < math.MaxInt64:
		return arith.Range{Lo: c + 1, Hi: math.MaxInt64}
	}
	return arith.None
}

// pack copies the values of the lanes in the set to the start of out, and returns that part. The set
// must have no lane past the values.
func (s laneSet) pack(out, values []int64) []int64 {
	count := 0
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			out[count] = values[i*lanesPerWord+bits.TrailingZeros64(word)]
			count++
		}
	}
	return out[:count]
}
