//go:build !purego

package array

import (
	"unsafe"

	"github.com/hopline/hopline/internal/base/lanes"
)

// The vector routines take whole groups of values, and return how many values that is.
// The callers' own loops do the rest.
const group = 16

func extentVector(values []int32) (done int, least, greatest int32) {
	done = lanes.WholeGroups(len(values), group)
	if done > 0 {
		least, greatest = extentAVX2(&values[0], done)
	}
	return done, least, greatest
}

func convertVector[S Element](dst []S, values []int32) (done int) {
	done = lanes.WholeGroups(len(values), group)
	if done == 0 {
		return 0
	}
	switch first := any(&dst[:done][0]).(type) {
	case *uint8:
		narrow8AVX2(first, &values[0], done)
	case *uint16:
		narrow16AVX2(first, &values[0], done)
	case *int32:
		copy(any(dst).([]int32), values[:done])
	default:
		return 0
	}
	return done
}

// translateVector takes bytes whose values are close together, so that four shuffles cover their part of the table.
func translateVector(dst []uint8, a *Array, n int, table *[256]uint8) (done int) {
	var part [64]uint8
	done = lanes.WholeGroups(len(dst), 2*group)
	if done == 0 || a.U8 == nil && a.I8 == nil || a.Values.Size() > int64(len(part)) {
		return 0
	}
	least := uint8(a.Values.Lo)
	copy(part[copy(part[:], table[least:]):], table[:])
	if a.U8 != nil {
		translateAVX2(&dst[0], &a.U8[n:][:done][0], done, &part, least)
	} else {
		translateAVX2(&dst[0], (*uint8)(unsafe.Pointer(&a.I8[n:][:done][0])), done, &part, least)
	}
	return done
}

//go:noescape
func translateAVX2(dst, values *uint8, n int, part *[64]uint8, least uint8)

//go:noescape
func extentAVX2(values *int32, n int) (least, greatest int32)

//go:noescape
func narrow8AVX2(dst *uint8, values *int32, n int)

//go:noescape
func narrow16AVX2(dst *uint16, values *int32, n int)
