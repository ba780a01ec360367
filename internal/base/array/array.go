// Package array stores input arrays in the narrowest type that holds their
// values, since memory traffic is most of the cost of a large input.
package array

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// Element is a type that values are stored in or copied from.
type Element interface {
	uint8 | int8 | uint16 | int32 | int64 | int
}

// An Array is integers with consecutive indexes. Exactly one of its slices is
// in use, or none if it is empty.
type Array struct {
	First  int64       // the first index
	Values arith.Range // the least and greatest value
	U8     []uint8
	I8     []int8
	U16    []uint16
	I32    []int32
	I64    []int64

	// Absent is the length of an array that has its indexes, but no values to read.
	Absent int
}

// New returns an empty array whose first index will be first.
func New(first int64) *Array {
	return &Array{First: first, Values: arith.Range{Lo: math.MaxInt64, Hi: math.MinInt64}}
}

// Of returns an array with a copy of values.
func Of[T Element](m *limit.Meter, first int64, values []T) *Array {
	a := New(first)
	Append(m, a, values, Extent(values), len(values))
	return a
}

// Len returns the number of values.
func (a *Array) Len() int {
	return len(a.U8) + len(a.I8) + len(a.U16) + len(a.I32) + len(a.I64) + a.Absent
}

// Indexes returns the valid indexes.
func (a *Array) Indexes() arith.Range {
	if a.Len() == 0 {
		return arith.None
	}
	return arith.Range{Lo: a.First, Hi: a.First + int64(a.Len()-1)}
}

// At returns the value at a valid index.
func (a *Array) At(index int64) int64 {
	switch i := index - a.First; {
	case a.U8 != nil:
		return int64(a.U8[i])
	case a.I8 != nil:
		return int64(a.I8[i])
	case a.U16 != nil:
		return int64(a.U16[i])
	case a.I32 != nil:
		return int64(a.I32[i])
	default:
		return a.I64[i]
	}
}

// Slice returns the values at a range of valid indexes, sharing their memory.
// Its Values may be wider than they need be.
func (a *Array) Slice(indexes arith.Range) *Array {
	from, to := indexes.Lo-a.First, indexes.Hi-a.First+1
	return &Array{First: indexes.Lo, Values: a.Values,
		U8: part(a.U8, from, to), I8: part(a.I8, from, to),
		U16: part(a.U16, from, to), I32: part(a.I32, from, to), I64: part(a.I64, from, to)}
}

func part[T Element](s []T, from, to int64) []T {
	if s == nil {
		return nil
	}
	return s[from:to]
}

// Extent returns the least and greatest of values; it is empty if they are.
func Extent[T Element](values []T) arith.Range {
	lo, hi := int64(math.MaxInt64), int64(math.MinInt64)
	if narrow, ok := any(values).([]int32); ok {
		if done, least, greatest := extentVector(narrow); done > 0 {
			values, lo, hi = values[done:], int64(least), int64(greatest)
		}
	}
	for _, v := range values {
		lo, hi = min(lo, int64(v)), max(hi, int64(v))
	}
	return arith.Range{Lo: lo, Hi: hi}
}

// Append adds values, whose Extent is given, widening the array if they need
// it. When it must allocate, it leaves room for at least capacity values in all.
func Append[T Element](m *limit.Meter, a *Array, values []T, extent arith.Range, capacity int) {
	if len(values) == 0 {
		return
	}
	a.Values = arith.Range{Lo: min(a.Values.Lo, extent.Lo), Hi: max(a.Values.Hi, extent.Hi)}
	switch lo, hi := a.Values.Lo, a.Values.Hi; {
	case lo >= 0 && hi <= math.MaxUint8:
		appendTo(m, a, &a.U8, values, capacity)
	case lo >= math.MinInt8 && hi <= math.MaxInt8:
		appendTo(m, a, &a.I8, values, capacity)
	case lo >= 0 && hi <= math.MaxUint16:
		appendTo(m, a, &a.U16, values, capacity)
	case lo >= math.MinInt32 && hi <= math.MaxInt32:
		appendTo(m, a, &a.I32, values, capacity)
	default:
		appendTo(m, a, &a.I64, values, capacity)
	}
}

func appendTo[S, T Element](m *limit.Meter, a *Array, store *[]S, values []T, capacity int) {
	if *store == nil {
		wider := limit.Make[S](m, int64(max(capacity, a.Len()+len(values))))[:0]
		wider = drain(m, drain(m, wider, &a.U8), &a.I8)
		wider = drain(m, drain(m, wider, &a.U16), &a.I32)
		*store = wider
	}
	*store = convert(limit.Grow(m, *store, len(values)), values)
}

// drain moves the values of a narrower store to dst.
func drain[S, T Element](m *limit.Meter, dst []S, narrower *[]T) []S {
	dst = convert(dst, *narrower)
	limit.Free(m, *narrower)
	*narrower = nil
	return dst
}

// convert appends values to dst, which has room for them and whose type holds them.
func convert[S, T Element](dst []S, values []T) []S {
	added := dst[len(dst):][:len(values)]
	done := 0
	if narrow, ok := any(values).([]int32); ok {
		done = convertVector(added, narrow)
	}
	if bytes, ok := any(values).([]uint8); ok {
		if same, ok := any(added).([]uint8); ok {
			done = copy(same, bytes)
		}
	}
	for i := done; i < len(values); i++ {
		added[i] = S(values[i])
	}
	return dst[:len(dst)+len(values)]
}

// Add appends one value.
func (a *Array) Add(m *limit.Meter, v int64) {
	Append(m, a, []int64{v}, arith.Point(v), 0)
}
