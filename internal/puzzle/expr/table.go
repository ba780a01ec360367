package expr

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Table maps every integer to a count or a position, which is 0 for most. It
// makes `y in p` a look-up. It is filled by one goroutine, and then only read.
type Table struct {
	first   int64           // the key of dense[0]
	dense   []int32         // if the keys are close together
	sparse  map[int64]int32 // otherwise
	largest int32           // of the values
}

// NewTable returns a table of zeros, for up to count keys within a range.
func NewTable(m *limit.Meter, keys arith.Range, count int64) *Table {
	const (
		denseSize  = 4       // bytes for a key in a slice
		hashedSize = 32      // and in a map, with its spare room
		slack      = 2       // a slice is so much quicker that it may be this many times larger
		fewKeys    = 1 << 16 // always worth a slice
	)
	if keys.Size() <= max(fewKeys, count*slack*hashedSize/denseSize) {
		return &Table{first: keys.Lo, dense: limit.Make[int32](m, keys.Size())}
	}
	m.Hold(count, hashedSize)
	return &Table{sparse: make(map[int64]int32, count)}
}

// At returns what the table holds for a key.
func (t *Table) At(key int64) int64 {
	if i := uint64(key - t.first); i < uint64(len(t.dense)) {
		return int64(t.dense[i])
	}
	if t.sparse == nil {
		return 0
	}
	return int64(t.sparse[key])
}

// Set stores a positive value for a key in the table's range.
func (t *Table) Set(key, value int64) {
	t.largest = max(t.largest, int32(value))
	if t.sparse != nil {
		t.sparse[key] = int32(value)
	} else {
		t.dense[key-t.first] = int32(value)
	}
}
