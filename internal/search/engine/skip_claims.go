package engine

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

// claims is a set of slots, as a hierarchical bitset: a bit on one level says
// that a word on the level below is full. Its words are hashed, so memory
// follows the slots claimed, whatever their range.
type claims map[claimWord]uint64

// A claimWord names one word of the set. The slots themselves are on level 0.
type claimWord struct {
	slotList
	level, index int64
}

const (
	// claimWordSize is the bytes of a word in the map, with its key and spare room.
	claimWordSize = 96

	// Bit i is bit i&wordMask of word i>>wordShift. Slots may be negative, so / and % would not do.
	wordShift = 6
	wordMask  = 1<<wordShift - 1
	fullWord  = uint64(math.MaxUint64)
)

// claim adds a range of slots and yields those that are new, in O(log n) time
// plus O(1) for each of them.
func (c claims) claim(m *limit.Meter, r slotRange, yield func(slot int64)) {
	if r.slots.Empty() {
		return
	}
	for index := r.slots.Lo >> wordShift; index <= r.slots.Hi>>wordShift; {
		at := claimWord{slotList: r.slotList, index: index}
		word := c[at]
		if word == fullWord {
			index = c.firstClear(r.slotList, 1, index)
			continue
		}
		base := index << wordShift
		first := max(r.slots.Lo, base) & wordMask
		last := min(r.slots.Hi, base|wordMask) & wordMask
		fresh := (fullWord << first) & (fullWord >> (wordMask - last)) &^ word
		m.Tick(1 + bits.OnesCount64(fresh))
		if fresh != 0 {
			c.add(m, at, word, fresh)
		}
		for ; fresh != 0; fresh &= fresh - 1 {
			yield(base + int64(bits.TrailingZeros64(fresh)))
		}
		index++
	}
}

// add sets the fresh bits of a word, whose present value is given.
func (c claims) add(m *limit.Meter, at claimWord, word, fresh uint64) {
	if word == 0 {
		m.Hold(1, claimWordSize)
	}
	c[at] = word | fresh
	if word|fresh == fullWord {
		above := claimWord{at.slotList, at.level + 1, at.index >> wordShift}
		c.add(m, above, c[above], 1<<(at.index&wordMask))
	}
}

// firstClear returns the first clear bit of a level, from bit i on.
func (c claims) firstClear(list slotList, level, i int64) int64 {
	for {
		word := c[claimWord{list, level, i >> wordShift}]
		if open := ^word >> (i & wordMask); open != 0 {
			return i + int64(bits.TrailingZeros64(open))
		}
		i = c.firstClear(list, level+1, i>>wordShift+1) << wordShift
	}
}
