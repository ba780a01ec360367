package array

import (
	"bytes"
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// Extent returns the least and greatest of values; it is empty if they are.
func Extent[T Element](values []T) arith.Range {
	lo := int64(math.MaxInt64)
	hi := int64(math.MinInt64)
	if narrow, ok := any(values).([]int32); ok {
		if done, least, greatest := extentVector(narrow); done > 0 {
			values = values[done:]
			lo, hi = int64(least), int64(greatest)
		}
	}
	if small, ok := any(values).([]uint8); ok && len(small) > 0 {
		if zeros := bytes.Count(small, []byte{0}); zeros+bytes.Count(small, []byte{1}) == len(small) { // as flags are
			return arith.Range{Lo: arith.Truth(zeros == 0), Hi: arith.Truth(zeros < len(small))}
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

// appendTo appends values to store, one of a's slices. If another was in use, its values move
// over first. That happens at most four times, since Values only grows.
func appendTo[S, T Element](m *limit.Meter, a *Array, store *[]S, values []T, capacity int) {
	if *store == nil {
		wider := limit.Make[S](m, int64(max(capacity, a.Len()+len(values))))[:0]
		wider = drain(m, wider, &a.U8)
		wider = drain(m, wider, &a.I8)
		wider = drain(m, wider, &a.U16)
		wider = drain(m, wider, &a.I32)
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
	if small, ok := any(values).([]uint8); ok {
		if same, ok := any(added).([]uint8); ok {
			done = copy(same, small)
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

// Extend adds the values of other arrays.
func (a *Array) Extend(m *limit.Meter, others []*Array) {
	capacity := a.Len()
	extent := a.Values
	for _, other := range others {
		capacity += other.Len()
		extent = arith.Range{Lo: min(extent.Lo, other.Values.Lo), Hi: max(extent.Hi, other.Values.Hi)}
	}
	for _, other := range others {
		Append(m, a, other.U8, extent, capacity)
		Append(m, a, other.I8, extent, capacity)
		Append(m, a, other.U16, extent, capacity)
		Append(m, a, other.I32, extent, capacity)
		Append(m, a, other.I64, extent, capacity)
	}
}
