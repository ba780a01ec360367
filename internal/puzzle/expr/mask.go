package expr

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
)

// A Mask says which lanes still count. It starts with all of them.
type Mask struct {
	N        int  // how many lanes there are
	hasFlags bool // otherwise every lane counts
	flags    []uint8

	scratch, others []int64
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

// Kept returns the values of a column in the lanes that count, in a buffer if it needs one.
func (m *Mask) Kept(c Column, buffer *[]int64) []int64 {
	switch {
	case m.IsFull():
		return c.Slice(buffer, m.N)
	case c.IsUniform():
		return c.Slice(buffer, bytes.Count(m.flags[:m.N], allOnes[:1]))
	}
	// The lanes before the first that counts are skipped quickly, and so are those after the last.
	flags := m.flags[:m.N]
	for len(flags) >= 8 && binary.LittleEndian.Uint64(flags[len(flags)-8:]) == 0 {
		flags = flags[:len(flags)-8]
	}
	first := max(bytes.IndexByte(flags, 1), 0)
	values := c.Slice(buffer, m.N)[first:len(flags)]
	kept := sized(buffer, m.N)
	count := 0
	for i, isKept := range flags[first:] {
		kept[count] = values[i]
		count += int(isKept)
	}
	return kept[:count]
}

// Or returns the values of a column, but another in the lanes that do not count; in a buffer if it needs one.
func (m *Mask) Or(c Column, other int64, buffer *[]int64) []int64 {
	values := c.Slice(buffer, m.N)
	if m.IsFull() {
		return values
	}
	flags := sized(&m.scratch, m.N)
	lanes.Widen(flags, m.flags)
	out := sized(buffer, m.N)
	lanes.Choose(out, flags, values, Uniform(other).Slice(&m.others, m.N))
	return out
}

// IsEmpty reports whether no lane counts.
func (m *Mask) IsEmpty() bool { return m.hasFlags && bytes.IndexByte(m.flags[:m.N], 1) < 0 }

// Require keeps the lanes in which a column is not 0.
func (m *Mask) Require(c Column) {
	switch {
	case !c.IsUniform():
		m.keep(c, 1, math.MaxUint64-1)
	case c.First == 0:
		clear(m.Flags())
	}
}

// Confine keeps the lanes in which a column is in a range.
func (m *Mask) Confine(c Column, r arith.Range) {
	if r.Empty() {
		clear(m.Flags())
		return
	}
	if c.isModest() {
		ends := arith.Point(c.First).Including(c.At(m.N - 1))
		if r.Covers(ends) {
			return
		}
		if r.Meet(ends).Empty() {
			clear(m.Flags())
			return
		}
	}
	m.keep(c, r.Lo, uint64(r.Hi-r.Lo))
}

// keep keeps the lanes in which a column is from lo to width above it, going round from the greatest integer to the least.
func (m *Mask) keep(c Column, lo int64, width uint64) {
	wasFull := m.IsFull()
	keptAll := lanes.Keep(m.Flags(), c.Slice(&m.scratch, m.N), lo, width)
	m.hasFlags = !wasFull || !keptAll
}

func flag(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
