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
	large *sharedInt
}

type sharedInt struct {
	big.Int
	holders int
	held    int64 // bytes, on the meter
}

func countOf(m *limit.Meter, n *big.Int) count {
	if n.IsUint64() {
		return count{small: n.Uint64()}
	}
	c := count{large: &sharedInt{holders: 1}}
	c.large.Set(n)
	c.large.meter(m)
	return c
}

// value returns the count, in scratch if it is small. The caller must not change it.
func (c count) value(scratch *big.Int) *big.Int {
	if c.large != nil {
		return &c.large.Int
	}
	return scratch.SetUint64(c.small)
}

func (c count) share() count {
	if c.large != nil {
		c.large.holders++
	}
	return c
}

// set replaces c by a count that the caller hands over.
func (c *count) set(m *limit.Meter, to count) {
	if c.large != nil {
		if c.large.holders--; c.large.holders == 0 {
			m.Release(c.large.held)
		}
	}
	*c = to
}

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
	sum.meter(m)
	c.set(m, count{large: sum}.share())
}

func (s *sharedInt) meter(m *limit.Meter) {
	const overhead = 64
	m.Release(s.held)
	s.held = overhead + int64(cap(s.Bits()))*bits.UintSize/8
	m.Hold(s.held, 1)
	m.Tick(len(s.Bits()) / 16)
}
