package generate

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/hopline/hopline/internal/base/arith"
)

// A fill gives value i of n.
type fill func(rng *rand.Rand, bounds arith.Range, i, n int) int64

// The fills that recipes name, by their index in fills.
const (
	atRandom     = 0
	allLeast     = 2
	allGreatest  = 3
	smallValues  = 5
	nearGreatest = 14
	// The rest are not among the plain ones, each of which makes a large input.
	plainFills    = 15
	mixedScales   = 15
	firstPointers = 16 // from here on, for arrays whose values are their own indexes
)

// fills start with equal small values, which make the most moves and so break slow programs.
var fills = []fill{
	atRandom: nil,
	func(_ *rand.Rand, b arith.Range, _, _ int) int64 { return inward(b, 1) },
	func(_ *rand.Rand, b arith.Range, _, _ int) int64 { return b.Lo },
	func(_ *rand.Rand, b arith.Range, _, _ int) int64 { return b.Hi },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, -int64(i%2)) },
	func(rng *rand.Rand, b arith.Range, _, _ int) int64 { return inward(b, 1+rng.Int64N(5)) },
	func(rng *rand.Rand, b arith.Range, _, _ int) int64 { return inward(b, rng.Int64N(12)) },
	func(rng *rand.Rand, b arith.Range, _, _ int) int64 { return inward(b, -arith.Truth(rng.IntN(20) == 0)) },
	func(rng *rand.Rand, b arith.Range, _, _ int) int64 { return inward(b, -arith.Truth(rng.IntN(20) != 0)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, int64(i)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, -int64(i/2%2)) },
	// A wall near the end.
	func(_ *rand.Rand, b arith.Range, i, n int) int64 { return inward(b, -arith.Truth(i < n*7/8)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, int64(i)%b.Size()) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, -1-int64(i)%b.Size()) },
	func(rng *rand.Rand, b arith.Range, _, _ int) int64 { return inward(b, -1-rng.Int64N(4)) },
	mixedScales: func(rng *rand.Rand, b arith.Range, _, _ int) int64 { return draw(rng, b, drawScale(rng, b)) },
	// One cycle through all, a path into a loop, pairs, cycles of seven, and a path backwards.
	func(_ *rand.Rand, b arith.Range, i, n int) int64 { return inward(b, int64((i+1)%n)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, int64(i+1)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, int64(i^1)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, int64(i-i%7+(i+1)%7)) },
	func(_ *rand.Rand, b arith.Range, i, _ int) int64 { return inward(b, int64(max(i-1, 0))) },
}

// fullScale is a scale at which draw covers any bounds.
const fullScale = 64

// draw returns a legal value within 2^scale of the simplest.
func draw(rng *rand.Rand, bounds arith.Range, scale int) int64 {
	if scale < 62 {
		center := min(max(bounds.Clamp(0), math.MinInt64+1<<scale), math.MaxInt64-1<<scale)
		bounds = bounds.Meet(arith.Range{Lo: center - 1<<scale, Hi: center + 1<<scale})
	}
	return bounds.Lo + int64(rng.Uint64N(min(arith.Distance(bounds.Lo, bounds.Hi), math.MaxUint64-1)+1))
}

// inward returns the value n places inside the lower bound, or for a negative n
// the value -n-1 places inside the upper.
func inward(bounds arith.Range, n int64) int64 {
	if n >= 0 {
		return bounds.Lo + min(n, bounds.Size()-1)
	}
	return bounds.Hi - min(-n-1, bounds.Size()-1)
}

// drawScale returns any scale up to the width of some bounds.
func drawScale(rng *rand.Rand, bounds arith.Range) int {
	return 1 + rng.IntN(bits.Len64(arith.Distance(bounds.Lo, bounds.Hi))+1)
}
