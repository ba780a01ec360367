package array

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/hopline/hopline/internal/base/lanes"
)

// Count returns how many values are v.
func (a *Array) Count(v int64) int64 {
	switch {
	case !a.Values.Has(v):
		return 0
	case a.U8 != nil:
		return int64(bytes.Count(a.U8, []byte{byte(v)}))
	}
	return count(a.I8, v) + count(a.U16, v) + count(a.I32, v) + count(a.I64, v)
}

func count[T Element](values []T, v int64) (n int64) {
	for _, value := range values {
		if int64(value) == v {
			n++
		}
	}
	return n
}

// Find returns how many values come before the first v, or -1 if there is none.
func (a *Array) Find(v int64) int {
	switch {
	case !a.Values.Has(v):
		return -1
	case a.U8 != nil:
		return bytes.IndexByte(a.U8, byte(v))
	case a.I8 != nil:
		return slices.Index(a.I8, int8(v))
	case a.U16 != nil:
		return slices.Index(a.U16, uint16(v))
	case a.I32 != nil:
		return slices.Index(a.I32, int32(v))
	}
	return slices.Index(a.I64, v)
}

// Nth returns the value that has n others before it.
func (a *Array) Nth(n int) int64 { return a.At(a.First + int64(n)) }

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

// Bytes returns the memory that the values take.
func (a *Array) Bytes() int64 {
	return int64(len(a.U8)+len(a.I8)) + 2*int64(len(a.U16)) + 4*int64(len(a.I32)) + 8*int64(len(a.I64))
}

// Gather fills dst with the values at some indexes. For an index that is not valid
// it leaves dst as it is.
func (a *Array) Gather(dst, indexes []int64) {
	gather(dst, indexes, a.U8, a.First)
	gather(dst, indexes, a.I8, a.First)
	gather(dst, indexes, a.U16, a.First)
	gather(dst, indexes, a.I32, a.First)
	gather(dst, indexes, a.I64, a.First)
}

func gather[T Element](dst, indexes []int64, values []T, first int64) {
	if values == nil {
		return
	}
	for i, index := range indexes[:len(dst)] {
		if at := uint64(index - first); at < uint64(len(values)) {
			dst[i] = int64(values[at])
		}
	}
}

// Translate fills dst from the nth value on, with what a table has for the low byte of each.
func (a *Array) Translate(dst []uint8, n int, table *[256]uint8) {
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
