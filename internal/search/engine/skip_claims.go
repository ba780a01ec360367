package engine

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// claims is a set of slots, as a hierarchical bitset: a bit on one level says
// that a word on the level below is full. Its words are in arrays, or else hashed,
// so that memory follows the slots claimed, whatever their range.
type claims struct {
	hashed map[claimWord]uint64
	dense  [][]uint64 // by level
	first  int64      // the slot that is bit 0
}

// denseClaims returns an empty set of the slots of one list.
func denseClaims(m *limit.Meter, slots arith.Range) claims {
	c := claims{first: slots.Lo}
	// The last word of a level has a spare bit, so it is never full, and a search for a clear bit ends there.
	for size := slots.Size(); ; size >>= wordShift {
		c.dense = append(c.dense, limit.Make[uint64](m, size>>wordShift+1))
		if size <= wordMask {
			return c
		}
	}
}

func (c *claims) word(at claimWord) uint64 {
	if c.dense != nil {
		return c.dense[at.level][at.index]
	}
	return c.hashed[at]
}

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
func (c *claims) claim(m *limit.Meter, r slotRange, yield func(slot int64)) {
	if r.slots.Empty() {
		return
	}
	r.slots = arith.Range{Lo: r.slots.Lo - c.first, Hi: r.slots.Hi - c.first}
	for index := r.slots.Lo >> wordShift; index <= r.slots.Hi>>wordShift; {
		at := claimWord{slotList: r.slotList, index: index}
		word := c.word(at)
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
			yield(c.first + base + int64(bits.TrailingZeros64(fresh)))
		}
		index++
	}
}

// add sets the fresh bits of a word, whose present value is given.
func (c *claims) add(m *limit.Meter, at claimWord, word, fresh uint64) {
	if c.dense != nil {
		c.dense[at.level][at.index] = word | fresh
	} else {
		m.Hold(arith.Truth(word == 0), claimWordSize)
		c.hashed[at] = word | fresh
	}
	if word|fresh == fullWord {
		above := claimWord{at.slotList, at.level + 1, at.index >> wordShift}
		c.add(m, above, c.word(above), 1<<(at.index&wordMask))
	}
}

// firstClear returns the first clear bit of a level, from bit i on.
func (c *claims) firstClear(list slotList, level, i int64) int64 {
	for {
		word := c.word(claimWord{list, level, i >> wordShift})
		if open := ^word >> (i & wordMask); open != 0 {
			return i + int64(bits.TrailingZeros64(open))
		}
		i = c.firstClear(list, level+1, i>>wordShift+1) << wordShift
	}
}
