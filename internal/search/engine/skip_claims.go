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

type claimWord struct {
	slotList
	level, index int64
}

// claimWordSize is the bytes of an entry, with its spare room.
const claimWordSize = 96

// claim adds the slots of st and yields those that are new, in O(log n) time
// plus O(1) for each of them.
func (c claims) claim(m *limit.Meter, st slotRange, yield func(slot int64)) {
	if st.slots.Empty() {
		return
	}
	for index := st.slots.Lo >> 6; index <= st.slots.Hi>>6; {
		at := claimWord{st.slotList, 0, index}
		word := c[at]
		if word == math.MaxUint64 {
			index = c.firstClear(st.slotList, 1, index)
			continue
		}
		first, last := max(st.slots.Lo, index<<6)&63, min(st.slots.Hi, index<<6|63)&63
		fresh := math.MaxUint64 << first & (uint64(math.MaxUint64) >> (63 - last)) &^ word
		m.Tick(1 + bits.OnesCount64(fresh))
		if fresh != 0 {
			c.add(m, at, word, fresh)
		}
		for ; fresh != 0; fresh &= fresh - 1 {
			yield(index<<6 + int64(bits.TrailingZeros64(fresh)))
		}
		index++
	}
}

func (c claims) add(m *limit.Meter, at claimWord, word, fresh uint64) {
	if word == 0 {
		m.Hold(1, claimWordSize)
	}
	c[at] = word | fresh
	if word|fresh == math.MaxUint64 {
		above := claimWord{at.slotList, at.level + 1, at.index >> 6}
		c.add(m, above, c[above], 1<<(at.index&63))
	}
}

// firstClear returns the first clear bit of a level, from bit i on.
func (c claims) firstClear(in slotList, level, i int64) int64 {
	for {
		if open := ^c[claimWord{in, level, i >> 6}] >> (i & 63); open != 0 {
			return i + int64(bits.TrailingZeros64(open))
		}
		i = c.firstClear(in, level+1, i>>6+1) << 6
	}
}
