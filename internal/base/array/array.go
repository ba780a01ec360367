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

	// Absent is the length of an array whose values were used as they were read, and
	// not kept. Such an array has indexes, but no values to read.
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

// Bytes returns the memory that the values take.
func (a *Array) Bytes() int64 {
	return int64(len(a.U8)+len(a.I8)) + 2*int64(len(a.U16)) + 4*int64(len(a.I32)) + 8*int64(len(a.I64))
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

// Nth returns the value that has n others before it.
func (a *Array) Nth(n int) int64 { return a.At(a.First + int64(n)) }

// Slice returns the values at a range of valid indexes, sharing their memory.
// Its Values may be wider than they need be.
func (a *Array) Slice(indexes arith.Range) *Array {
	from, to := indexes.Lo-a.First, indexes.Hi-a.First+1
	return &Array{
		First:  indexes.Lo,
		Values: a.Values,
		U8:     part(a.U8, from, to),
		I8:     part(a.I8, from, to),
		U16:    part(a.U16, from, to),
		I32:    part(a.I32, from, to),
		I64:    part(a.I64, from, to),
	}
}

func part[T Element](s []T, from, to int64) []T {
	if s == nil {
		return nil
	}
	return s[from:to]
}
