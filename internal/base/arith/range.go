package arith

import (
	"fmt"
	"math"
)

// A Range is the integers Lo..Hi, both included. It is empty when Lo > Hi.
type Range struct{ Lo, Hi int64 }

var (
	// All holds every 64-bit integer.
	All = Range{math.MinInt64, math.MaxInt64}
	// None is an empty range.
	None = Range{1, 0}
)

// Point returns the range that holds v alone.
func Point(v int64) Range { return Range{v, v} }

// String writes r as a puzzle does, as in 1..9.
func (r Range) String() string { return fmt.Sprintf("%d..%d", r.Lo, r.Hi) }

// Empty reports whether r holds nothing.
func (r Range) Empty() bool { return r.Lo > r.Hi }

// Has reports whether r holds v.
func (r Range) Has(v int64) bool { return r.Lo <= v && v <= r.Hi }

// Covers reports whether r holds all of s.
func (r Range) Covers(s Range) bool { return s.Empty() || r.Lo <= s.Lo && s.Hi <= r.Hi }

// Size returns how many integers r holds, or MaxInt64 if that is more.
func (r Range) Size() int64 {
	if r.Empty() {
		return 0
	}
	return int64(min(Distance(r.Lo, r.Hi), math.MaxInt64-1)) + 1
}

// Meet returns the intersection of r and s.
func (r Range) Meet(s Range) Range { return Range{max(r.Lo, s.Lo), min(r.Hi, s.Hi)} }

// Clamp returns the member of r nearest to v. r is not empty.
func (r Range) Clamp(v int64) int64 { return min(max(v, r.Lo), r.Hi) }

// Each yields the members of r in order, without wrapping at MaxInt64.
func (r Range) Each(yield func(int64) bool) {
	// The last test stops before the increment could wrap.
	for v := r.Lo; v <= r.Hi && yield(v) && v < r.Hi; v++ {
	}
}

// Including returns r, stretched to hold v.
func (r Range) Including(v int64) Range { return Range{min(r.Lo, v), max(r.Hi, v)} }
