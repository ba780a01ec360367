package engine

import (
	"math/big"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

// A count is a number of routes: one word until it overflows.
//
// Counts can have a digit for every cell, so keeping them all would take
// quadratic memory. Only the frontier's are kept, and cells that got theirs
// from the same source share it.
type count struct {
	small uint64
	large *sharedInt // if it is set, small is not used
}

// A sharedInt counts its holders, so that the meter gets its memory back when the last lets go.
type sharedInt struct {
	big.Int
	holders int
	held    int64 // bytes, on the meter
}

// countOf returns a copy of n, which the caller holds.
func countOf(m *limit.Meter, n *big.Int) count {
	if n.IsUint64() {
		return count{small: n.Uint64()}
	}
	large := &sharedInt{holders: 1}
	large.Set(n)
	large.charge(m)
	return count{large: large}
}

// value returns the count, in scratch if it is small. The caller must not change it.
func (c count) value(scratch *big.Int) *big.Int {
	if c.large != nil {
		return &c.large.Int
	}
	return scratch.SetUint64(c.small)
}

// clone returns the count as a number that the caller may keep and change.
func (c count) clone() *big.Int { return new(big.Int).Set(c.value(new(big.Int))) }

// share returns the count for one more holder.
func (c count) share() count {
	if c.large != nil {
		c.large.holders++
	}
	return c
}

// set lets go of c, and replaces it by a count that the caller hands over.
func (c *count) set(m *limit.Meter, to count) {
	if c.large != nil {
		c.large.holders--
		if c.large.holders == 0 {
			m.Release(c.large.held)
		}
	}
	*c = to
}

// add adds d to c, in place unless c is shared.
func (c *count) add(m *limit.Meter, d count) {
	if sum, carry := bits.Add64(c.small, d.small, 0); carry == 0 && c.large == nil && d.large == nil {
		c.small = sum
		return
	}
	sum := c.large
	if sum == nil || sum.holders > 1 {
		sum = &sharedInt{}
	}
	sum.Add(c.value(new(big.Int)), d.value(new(big.Int)))
	sum.charge(m)
	c.set(m, count{large: sum}.share())
}

// charge tells the meter of the number's present size, and of the work of writing it.
func (s *sharedInt) charge(m *limit.Meter) {
	const (
		overhead     = 64 // bytes
		wordsPerTick = 16
	)
	m.Release(s.held)
	s.held = overhead + int64(cap(s.Bits()))*bits.UintSize/8
	m.Hold(s.held, 1)
	m.Tick(len(s.Bits()) / wordsPerTick)
}
