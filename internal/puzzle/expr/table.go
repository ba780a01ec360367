package expr

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Table maps every integer to a count or a position, which is 0 for most. It
// makes `y in p` a look-up. It is filled by one goroutine, and then only read.
type Table struct {
	first   int64   // the key of dense[0]
	dense   []int32 // if the keys are close together
	sparse  []entry // otherwise a hash table, at most half full; Go's map takes four times as long to look up
	largest int32   // of the values
}

// An entry with the value 0 is empty.
type entry struct {
	key   int64
	value int32
}

// NewTable returns a table of zeros, for up to count keys within a range.
func NewTable(m *limit.Meter, keys arith.Range, count int64) *Table {
	const (
		keysPerCount = 16      // a slice is so much quicker that it may be this sparse
		fewKeys      = 1 << 16 // always worth a slice
	)
	if keys.Size() <= max(fewKeys, count*keysPerCount) {
		return &Table{first: keys.Lo, dense: limit.Make[int32](m, keys.Size())}
	}
	return &Table{sparse: limit.Make[entry](m, 2<<bits.Len64(uint64(count)))}
}

// At returns what the table holds for a key.
func (t *Table) At(key int64) int64 {
	if i := uint64(key - t.first); i < uint64(len(t.dense)) {
		return int64(t.dense[i])
	}
	if t.sparse == nil {
		return 0
	}
	return int64(t.entryOf(key).value)
}

// entryOf returns the entry that has a key, or else the empty one where it belongs.
func (t *Table) entryOf(key int64) *entry {
	const scramble = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	high, low := bits.Mul64(uint64(key), scramble)
	last := uint64(len(t.sparse) - 1)
	for i := (high ^ low) * scramble >> bits.LeadingZeros64(last); ; i = (i + 1) & last {
		if e := &t.sparse[i]; e.key == key || e.value == 0 {
			return e
		}
	}
}

// Set stores a positive value for a key in the table's range.
func (t *Table) Set(key, value int64) {
	t.largest = max(t.largest, int32(value))
	if t.sparse != nil {
		*t.entryOf(key) = entry{key, int32(value)}
	} else {
		t.dense[key-t.first] = int32(value)
	}
}
