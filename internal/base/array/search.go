package array

import (
	"bytes"
	"slices"
	"unsafe"
)

// Count returns how many values are v.
func (a *Array) Count(v int64) int64 {
	switch {
	case !a.Values.Has(v):
		return 0
	case a.U8 != nil:
		return int64(bytes.Count(a.U8, []byte{byte(v)}))
	case a.I8 != nil:
		return int64(bytes.Count(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(a.I8))), len(a.I8)), []byte{byte(v)}))
	}
	return count(a.U16, v) + count(a.I32, v) + count(a.I64, v)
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
