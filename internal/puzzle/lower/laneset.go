package lower

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

const lanesPerWord = 64

// A laneSet has a bit for each lane of a batch. The bits past the batch's end mean nothing.
// It is no array, so that the compiler keeps it in registers.
type laneSet struct{ w0, w1, w2, w3 uint64 }

const _ = uint(4*lanesPerWord - expr.Lanes) // every lane has a bit

// setOf returns the set whose ith word is word(i).
func setOf(word func(i int) uint64) laneSet { return laneSet{word(0), word(1), word(2), word(3)} }

func (s laneSet) words() [4]uint64 { return [...]uint64{s.w0, s.w1, s.w2, s.w3} }

func everyLane() laneSet { return laneSet{}.not() }

// firstLanes returns the lanes before the nth.
func firstLanes(n int) laneSet {
	return laneSet{lowBits(n), lowBits(n - lanesPerWord), lowBits(n - 2*lanesPerWord), lowBits(n - 3*lanesPerWord)}
}

func lowBits(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

func (s laneSet) not() laneSet { return laneSet{^s.w0, ^s.w1, ^s.w2, ^s.w3} }

func (s laneSet) and(t laneSet) laneSet {
	return laneSet{s.w0 & t.w0, s.w1 & t.w1, s.w2 & t.w2, s.w3 & t.w3}
}

func (s laneSet) or(t laneSet) laneSet {
	return laneSet{s.w0 | t.w0, s.w1 | t.w1, s.w2 | t.w2, s.w3 | t.w3}
}

func (s laneSet) without(lane int) laneSet {
	return s.and(firstLanes(lane).or(firstLanes(lane + 1).not()))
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
	return setOf(func(i int) uint64 { return lanes.WordWithin(wordOf(values, i), r.Lo, uint64(r.Hi-r.Lo)) })
}

// pack copies the values of the lanes in the set to the start of out, and returns that part. The set
// must have no lane past the values.
func (s laneSet) pack(out, values []int64) []int64 {
	count := 0
	for i, word := range s.words() {
		for ; word != 0; word &= word - 1 {
			out[count] = values[i*lanesPerWord+bits.TrailingZeros64(word)]
			count++
		}
	}
	return out[:count]
}
