package generate

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
)

// Each kind of input draws from its own random streams.
const (
	boundsStream = (iota + 1) << 32
	largeStream
	randomStream
	smallStream
	climbStream
	nearStream
	highestStream
	variedStream
)

// maxRepeats is how many recipes in a row may give nothing new before a sequence ends.
const maxRepeats = 100

// distinct yields what nth makes, without repeats.
func (g *Generator) distinct(stream uint64, nth func(n uint64, rng *rand.Rand) *Input, yield func(*Input) bool) {
	seen := map[string]bool{}
	for n, repeats := uint64(0), 0; repeats < maxRepeats && g.ctx.Err() == nil; n++ {
		in := nth(n, rand.New(rand.NewPCG(g.seed, stream+n)))
		if in == nil {
			repeats += maxRepeats / 10 // a failed repair is slow
			continue
		}
		key := strings.Clone(in.Text[:min(len(in.Text), 1000)])
		if seen[key] {
			repeats++
			continue
		}
		seen[key] = true
		repeats = 0
		if !yield(in) {
			return
		}
	}
}

func (g *Generator) newRecipe(rng *rand.Rand, settingFor func(slot int) setting) recipe {
	r := recipe{seed: rng.Uint64(), marks: rng.IntN(len(markCounts)), placement: placement(rng.IntN(int(placements)))}
	r.isMottled = rng.IntN(4) == 0
	r.order = order(rng.IntN(int(orders)))
	for slot := range g.puzzle.Steps {
		r.settings = append(r.settings, settingFor(slot))
	}
	return r
}

// atBounds are the settings of inward for the least value, the greatest, and the one next to each.
var atBounds = []int64{0, -1, 1, -2}

// Bounds yields inputs whose values are at their bounds or next to them. Arrays
// stay short; Large has the long ones.
func (g *Generator) Bounds(yield func(*Input) bool) {
	const count, longest = 150, 300
	g.distinct(boundsStream, func(n uint64, rng *rand.Rand) *Input {
		if n >= count {
			return nil
		}
		isOdd := n%2 == 1
		return g.makeInput(inward(g.counts, arith.Truth(isOdd)), func(int64) recipe {
			r := g.newRecipe(rng, func(slot int) setting { return g.settingAtBounds(rng, n, slot) })
			r.longest = longest
			if isOdd {
				r.pattern = int(n/2 + 1)
			}
			return r
		})
	}, yield)
}

// settingAtBounds returns the setting of a slot in the nth input at the bounds.
func (g *Generator) settingAtBounds(rng *rand.Rand, n uint64, slot int) setting {
	const corners = 1 << 4 // of any four integers in a row
	switch {
	case g.sizes[slot]:
		// The sizes change together at first, and from the 20th input on each in its own way.
		lengths := []int64{2, 9, 1, 0, 130}
		turn := n/4 + uint64(slot)*(n/20)
		return setting{inward: lengths[turn%uint64(len(lengths))]}
	case n < corners:
		isGreatest := n >> (slot % 4) & 1
		return setting{inward: atBounds[isGreatest], fill: 1 + int(n+2)%4}
	}
	return setting{inward: pick(rng, atBounds...), fill: 1 + rng.IntN(plainFills-1), last: rng.IntN(4)}
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// Random yields inputs at mixed scales, for as long as it finds new ones. One in
// sixteen may be of any size.
func (g *Generator) Random(yield func(*Input) bool) {
	lengths := []int64{12, 40, 200, 2000}
	g.distinct(randomStream, func(n uint64, rng *rand.Rand) *Input {
		longest := lengths[n%4]
		if n%16 == 15 {
			longest = 50_000
		}
		return g.random(rng, longest, fullScale)
	}, yield)
}

// Small yields random inputs that are quick to solve.
func (g *Generator) Small(yield func(*Input) bool) {
	const scale = 10
	lengths := []int64{6, 10, 16, 32}
	g.distinct(smallStream, func(n uint64, rng *rand.Rand) *Input { return g.random(rng, lengths[n%4], scale) }, yield)
}

// scatteredWalls are the patterns that, on a small grid, make every kind of detour.
var scatteredWalls = []int{3, 7, 15, 14}

func (g *Generator) random(rng *rand.Rand, longest int64, widest int) *Input {
	moreCases := rng.Int64N(4) * rng.Int64N(2) // mostly none
	return g.makeInput(inward(g.counts, moreCases), func(int64) recipe {
		isDense := g.edges != nil && rng.IntN(3) == 0 // or else few pairs of nodes would have two routes
		r := g.newRecipe(rng, func(slot int) setting {
			switch isInteger := g.puzzle.Steps[slot].Indexes == nil && !g.sizes[slot]; {
			case isDense && g.sizes[slot] && g.extents[slot]:
				return setting{inward: 1 + rng.Int64N(arith.Sqrt(longest))}
			case isDense && g.rowCounts[slot]:
				return setting{inward: -1}
			case isInteger && !g.positions[slot] && rng.IntN(5) == 0:
				return setting{isRelated: true, scale: 1 + rng.IntN(4)}
			}
			return setting{scale: g.randomScale(rng, slot, widest)}
		})
		r.longest = longest
		r.pattern = g.randomPattern(rng)
		if r.placement != anywhere {
			g.separateEnds(r, r.placement == inTheMiddle)
		}
		return r
	})
}

func (g *Generator) randomPattern(rng *rand.Rand) int {
	const plainFill = 0
	switch turn := rng.IntN(4); {
	case turn == 0, turn == 1 && g.hasGraph:
		return plainFill
	case turn == 1, g.hasGraph:
		return 1 + rng.IntN(max(g.patternCount(), len(patterns)))
	}
	return pick(rng, scatteredWalls...)
}

// randomScale favours small values, since equal values and short jumps are where programs go wrong.
func (g *Generator) randomScale(rng *rand.Rand, slot, widest int) int {
	isArray := g.puzzle.Steps[slot].Indexes != nil
	isPosition := g.positions[slot] && (isArray || g.puzzle.IsGrid())
	switch {
	case g.sizes[slot]:
		return fullScale
	case isPosition, rng.IntN(3) == 0:
		return widest
	case isArray && rng.IntN(2) == 0:
		return 1 + rng.IntN(3)
	case widest == fullScale:
		return anyScale
	}
	return 1 + rng.IntN(widest)
}

// Highest yields short inputs whose other values are all near their greatest.
func (g *Generator) Highest(yield func(*Input) bool) {
	const near = 3
	g.distinct(highestStream, func(_ uint64, rng *rand.Rand) *Input {
		return g.makeInput(g.counts.Lo, func(int64) recipe {
			return g.newRecipe(rng, func(slot int) setting {
				if g.sizes[slot] {
					return setting{inward: rng.Int64N(near)}
				}
				return setting{inward: -1 - rng.Int64N(near), fill: nearGreatest}
			})
		})
	}, yield)
}

// Mixed yields up to count inputs that are quick to solve: the smallest and small random
// ones in turn.
func (g *Generator) Mixed(count int) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		tiny, stopTiny := iter.Pull(g.Smallest)
		defer stopTiny()
		small, stopSmall := iter.Pull(g.Small)
		defer stopSmall()
		for range count / 2 {
			hasMore := false
			for _, next := range []func() (*Input, bool){tiny, small} {
				in, ok := next()
				if ok && !yield(in) {
					return
				}
				hasMore = hasMore || ok
			}
			if !hasMore {
				return
			}
		}
	}
}

// Near yields legal inputs that differ from in by a few values or slices, from so many tries.
func (g *Generator) Near(in *Input, tries int) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		if len(in.cases) == 0 || len(in.Text) >= 10*maxTinyValues {
			return
		}
		rng := rand.New(rand.NewPCG(g.seed, nearStream))
		for range tries {
			if near := g.Mutate(in, rng); near != nil && !yield(near) {
				return
			}
		}
	}
}

// Mutate returns a legal input that differs from in by a few values or slices, or nil.
func (g *Generator) Mutate(in *Input, rng *rand.Rand) *Input {
	cases := slices.Clone(in.cases)
	index := rng.IntN(len(cases))
	d := cases[index].draft()
	filled := d.where(func(r *fieldValues) bool { return len(r.values) > 0 })
	for changes := 1 + rng.IntN(3); changes > 0 && filled != nil; changes-- {
		r := pick(rng, filled...)
		if len(r.shape) > 1 && rng.IntN(2) == 0 {
			axis := rng.IntN(len(r.shape))
			g.repeatSlice(d, r, axis, rng.IntN(int(r.shape[axis].Size())))
			continue
		}
		v := &r.values[rng.IntN(len(r.values))]
		nearTheTop := inward(r.bounds, -1-rng.Int64N(3))
		*v = pick(rng, *v+1, *v-1, 2**v, draw(rng, r.bounds, 3), draw(rng, r.bounds, fullScale), nearTheTop)
	}
	cases[index] = g.newRepairer(d, rng).run(quickRepairs)
	if cases[index] == nil {
		return nil
	}
	return g.assemble(cases)
}
