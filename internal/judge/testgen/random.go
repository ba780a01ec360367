package testgen

import (
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/hopline/hopline/internal/base/arith"
)

// Each kind of input draws from its own random streams.
const (
	boundsStream = (iota + 1) << 32
	largeStream
	randomStream
)

// maxRepeats is how many recipes in a row may give nothing new before a
// sequence ends.
const maxRepeats = 100

// draw returns a legal value within 2^scale of the simplest.
func draw(rng *rand.Rand, bounds arith.Range, scale int) int64 {
	if scale < 62 {
		center := min(max(bounds.Clamp(0), math.MinInt64+1<<scale), math.MaxInt64-1<<scale)
		bounds = bounds.Meet(arith.Range{Lo: center - 1<<scale, Hi: center + 1<<scale})
	}
	return bounds.Lo + int64(rng.Uint64N(min(arith.Distance(bounds.Lo, bounds.Hi), math.MaxUint64-1)+1))
}

// width returns the scale at which draw covers all of bounds.
func width(bounds arith.Range) int { return bits.Len64(arith.Distance(bounds.Lo, bounds.Hi)) }

// inward returns the value n places inside the lower bound, or for a negative n
// the value -n-1 places inside the upper.
func inward(bounds arith.Range, n int64) int64 {
	if n >= 0 {
		return bounds.Lo + min(n, bounds.Size()-1)
	}
	return bounds.Hi - min(-n-1, bounds.Size()-1)
}

// distinct yields what count recipes make, without repeats.
func (g *Generator) distinct(stream uint64, count uint64, nth func(n uint64) recipe, yield func(*Input) bool) {
	seen := map[string]bool{}
	for n, repeats := uint64(0), 0; n < count && repeats < maxRepeats && g.ctx.Err() == nil; n++ {
		in := g.legal(stream+n, nth(n))
		if repeats++; in == nil {
			repeats += maxRepeats / 10 // a failed repair is slow
			continue
		}
		if key := in.Text[:min(len(in.Text), 1000)]; !seen[key] {
			if seen[key], repeats = true, 0; !yield(in) {
				return
			}
		}
	}
}

// Bounds yields inputs whose values are at their bounds or next to them. Arrays
// stay short; Large has the long ones.
func (g *Generator) Bounds(yield func(*Input) bool) {
	edges := []int64{0, -1, 1, -2}
	g.distinct(boundsStream, 150, func(n uint64) recipe {
		return func(rng *rand.Rand, s spot, i int) int64 {
			switch {
			case s.slot == countSlot:
				return inward(s.bounds, int64(n%2))
			case g.sizes[s.slot]:
				return inward(s.bounds, []int64{2, 9, 1, 0, 130}[n/4%5])
			case n < 16 && s.isArray:
				return inward(s.bounds, edges[(n+1)%4])
			case n < 16: // all the corners of any four integers in a row
				return inward(s.bounds, edges[n>>(s.slot%4)&1])
			}
			return inward(s.bounds, edges[rng.IntN(len(edges))])
		}
	}, yield)
}

// Random yields inputs at mixed scales, small and large alike, for as long as
// it finds new ones.
func (g *Generator) Random(yield func(*Input) bool) { g.random(false, yield) }

func (g *Generator) random(small bool, yield func(*Input) bool) {
	g.distinct(randomStream, math.MaxUint32, func(uint64) recipe {
		var scale int
		return func(rng *rand.Rand, s spot, i int) int64 {
			if i == 0 {
				scale = 1 + rng.IntN(width(s.bounds)+1)
			}
			switch {
			case s.slot == countSlot:
				scale = min(scale, 2)
			case g.sizes[s.slot] && small:
				scale = min(scale, 5)
			case g.sizes[s.slot]:
			case i > 0:
			case s.isArray && rng.IntN(2) == 0:
				scale = min(scale, 1+rng.IntN(3))
			case !s.isArray && rng.IntN(3) == 0:
				scale = 64
			}
			if small {
				scale = min(scale, 10)
			}
			return draw(rng, s.bounds, scale)
		}
	}, yield)
}

// Mixed yields up to count inputs that are quick to solve: tiny and small random
// ones in turn.
func (g *Generator) Mixed(count int) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		tiny, stopTiny := iter.Pull(g.Tiny)
		defer stopTiny()
		small, stopSmall := iter.Pull(func(yield func(*Input) bool) { g.random(true, yield) })
		defer stopSmall()
		for range count / 2 {
			for _, next := range []func() (*Input, bool){tiny, small} {
				if in, ok := next(); ok && !yield(in) {
					return
				}
			}
		}
	}
}
