package expr

import (
	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/base/limit"
)

// Lanes is the most values in a batch: few enough to stay in the level-1 cache.
const Lanes = 256

// A Column has a value for each lane: Values, or if that is nil First + Step*lane.
// Values is a pointer, so that a Column is small enough for the compiler to keep in registers.
type Column struct {
	Values      *[]int64
	First, Step int64
}

// Uniform returns the column that is v in every lane.
func Uniform(v int64) Column { return Column{First: v} }

// Ramp returns the column that counts up from first.
func Ramp(first int64) Column { return Column{First: first, Step: 1} }

// IsUniform reports whether the column is known to be First in every lane.
func (c Column) IsUniform() bool { return c.Values == nil && c.Step == 0 }

// At returns the value in one lane.
func (c Column) At(lane int) int64 {
	if c.Values != nil {
		return (*c.Values)[lane]
	}
	return c.First + c.Step*int64(lane)
}

// Plus returns the first n lanes with v added, in a buffer if it needs one.
func (c Column) Plus(v int64, buffer *[]int64, n int) Column {
	if c.Values == nil {
		return Column{First: c.First + v, Step: c.Step}
	}
	lanes.Plus(sized(buffer, n), v, *c.Values)
	return Column{Values: buffer}
}

// Slice returns the first n values, in a buffer if they are not stored.
func (c Column) Slice(buffer *[]int64, n int) []int64 {
	if c.Values != nil {
		return (*c.Values)[:n]
	}
	values := sized(buffer, n)
	lanes.Ramp(values, c.First, c.Step)
	return values
}

// sized returns the first n elements of a buffer, which it grows if need be.
func sized[T any](buffer *[]T, n int) []T {
	if len(*buffer) < n {
		*buffer = limit.Scratch[T](min(2*n, Lanes))
	}
	return (*buffer)[:n]
}
