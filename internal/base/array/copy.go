package array

import (
	"encoding/binary"
	"math/bits"

	"github.com/hopline/hopline/internal/base/lanes"
)

// CopyTo fills dst with the values from the nth on.
func (a *Array) CopyTo(dst []int64, n int) {
	switch {
	case a.U8 != nil:
		lanes.Widen(dst, a.U8[n:])
	case a.I8 != nil:
		lanes.Widen(dst, a.I8[n:])
	case a.U16 != nil:
		lanes.Widen(dst, a.U16[n:])
	case a.I32 != nil:
		lanes.Widen(dst, a.I32[n:])
	default:
		copy(dst, a.I64[n:])
	}
}

// Ints returns a copy of the values.
func (a *Array) Ints() []int64 {
	values := make([]int64, a.Len())
	a.CopyTo(values, 0)
	return values
}

// Gather fills dst with the values at some indexes. For an index that is not valid
// it gives any value, since a test would often be mispredicted.
func (a *Array) Gather(dst, indexes []int64) {
	gather(dst, indexes, a.U8, a.First)
	gather(dst, indexes, a.I8, a.First)
	gather(dst, indexes, a.U16, a.First)
	gather(dst, indexes, a.I32, a.First)
	gather(dst, indexes, a.I64, a.First)
}

func gather[T Element](dst, indexes []int64, values []T, first int64) {
	if len(values) == 0 {
		return
	}
	last := uint64(len(values) - 1)
	for i, index := range indexes[:len(dst)] {
		// Unsigned, an index before the first is too large, so one comparison tests both ends.
		at := uint64(index - first)
		_, isPast := bits.Sub64(last, at, 0)
		dst[i] = int64(values[at&(isPast-1)])
	}
}

// Translate fills dst from the nth value on, with what a table has for the low byte of each.
func (a *Array) Translate(dst []uint8, n int, table *[256]uint8) {
	done := translateVector(dst, a, n, table)
	dst, n = dst[done:], n+done
	translate(dst, a.U8, n, table)
	translate(dst, a.I8, n, table)
	translate(dst, a.U16, n, table)
	translate(dst, a.I32, n, table)
	translate(dst, a.I64, n, table)
}

func translate[T Element](dst []uint8, values []T, n int, table *[256]uint8) {
	if values == nil {
		return
	}
	// Eight at a time, since one store of a word is much quicker than eight of a byte.
	values = values[n:][:len(dst)]
	for ; len(dst) >= 8 && len(values) >= 8; dst, values = dst[8:], values[8:] {
		at := func(i int) uint64 { return uint64(table[uint8(values[i])]) << (8 * i) }
		binary.LittleEndian.PutUint64(dst, at(0)|at(1)|at(2)|at(3)|at(4)|at(5)|at(6)|at(7))
	}
	for i, v := range values {
		dst[i] = table[uint8(v)]
	}
}
