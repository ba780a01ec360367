package expr

import (
	"bytes"

	"github.com/hopline/hopline/internal/base/arith"
)

// A Mask says which lanes still count. It starts with all of them.
type Mask struct {
	N        int  // how many lanes there are
	hasFlags bool // otherwise every lane counts
	flags    []uint8
}

// Reset makes n lanes count.
func (m *Mask) Reset(n int) {
	m.N = n
	m.hasFlags = false
}

// IsFull reports whether every lane is known to count.
func (m *Mask) IsFull() bool { return !m.hasFlags }

// Flags returns 1 for each lane that counts and 0 for the others. The caller may clear more.
func (m *Mask) Flags() []uint8 {
	flags := sized(&m.flags, m.N)
	if !m.hasFlags {
		copy(flags, allOnes)
		m.hasFlags = true
	}
	return flags
}

var allOnes = bytes.Repeat([]byte{1}, Lanes)

// Require keeps the lanes in which a column is not 0.
func (m *Mask) Require(c Column) {
	if c.IsUniform() && c.First != 0 {
		return
	}
	flags := m.Flags()
	if c.Values == nil {
		for i := range flags {
			flags[i] &= flag(c.At(i) != 0)
		}
		return
	}
	for i, v := range (*c.Values)[:len(flags)] {
		flags[i] &= flag(v != 0)
	}
}

// Confine keeps the lanes in which a column is in a range.
func (m *Mask) Confine(c Column, r arith.Range) {
	if c.Values == nil && r.Has(c.First) && r.Has(c.At(m.N-1)) {
		return
	}
	flags := m.Flags()
	if c.Values == nil {
		for i := range flags {
			flags[i] &= flag(r.Has(c.At(i)))
		}
		return
	}
	width := uint64(r.Hi - r.Lo)
	for i, v := range (*c.Values)[:len(flags)] {
		flags[i] &= flag(uint64(v-r.Lo) <= width)
	}
}

func flag(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
