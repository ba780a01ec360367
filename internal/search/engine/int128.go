package engine

import (
	"math"
	"math/bits"
)

// An int128 is an exact sum of prices. To pass 128 bits would take 2^64 additions, so no
// search overflows, however often it goes round a cycle; only its answer may fail to fit.
type int128 struct {
	hi int64
	lo uint64
}

func (a int128) plus(v int64) int128 {
	lo, carry := bits.Add64(a.lo, uint64(v), 0)
	return int128{hi: a.hi + v>>63 + int64(carry), lo: lo}
}

func (a int128) less(b int128) bool { return a.hi < b.hi || a.hi == b.hi && a.lo < b.lo }

// clamped returns the nearest int64, and whether that is a itself.
func (a int128) clamped() (v int64, fits bool) {
	switch v = int64(a.lo); {
	case a.hi == v>>63:
		return v, true
	case a.hi < 0:
		return math.MinInt64, false
	}
	return math.MaxInt64, false
}
