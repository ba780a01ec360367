package generate

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/roles"
)

// Each kind of input draws from its own random streams.
const (
	boundsStream = (iota + 1) << 32
	largeStream
	randomStream
	smallStream
	climbStream
	nearStream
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
		seen[key], repeats = true, 0
		if !yield(in) {
			return
		}
	}
}

func (g *Generator) newRecipe(rng *rand.Rand, geneFor func(slot int) gene) recipe {
	r := recipe{seed: rng.Uint64(), sprinkle: rng.IntN(len(sprinkles)), placement: placement(rng.IntN(int(placements)))}
	for slot := range g.puzzle.Steps {
		r.genes = append(r.genes, geneFor(slot))
	}
	return r
}

// Bounds yields inputs whose values are at their bounds or next to them. Arrays
// stay short; Large has the long ones.
func (g *Generator) Bounds(yield func(*Input) bool) {
	const count = 150
	edges := []int64{0, -1, 1, -2}
	g.distinct(boundsStream, func(n uint64, rng *rand.Rand) *Input {
		if n >= count {
			return nil
		}
		return g.cookAll(inward(g.counts, int64(n%2)), func(int64) recipe {
			r := g.newRecipe(rng, func(slot int) gene {
				switch {
				case g.sizes[slot]:
					return gene{inward: []int64{2, 9, 1, 0, 130}[(n/4+uint64(slot)*(n/20))%5]}
				case n < 16: // all the corners of any four integers in a row
					return gene{inward: edges[n>>(slot%4)&1], fill: 1 + int(n+2)%4}
				}
				return gene{inward: edges[rng.IntN(len(edges))], fill: 1 + rng.IntN(len(fills)-1), last: rng.IntN(4)}
			})
			r.longest, r.landscape = 300, int(n%2*(n/2+1))
			return r
		})
	}, yield)
}

// Random yields inputs at mixed scales, for as long as it finds new ones. One in
// sixteen may be of any size.
func (g *Generator) Random(yield func(*Input) bool) {
	g.distinct(randomStream, func(n uint64, rng *rand.Rand) *Input {
		longest := []int64{12, 40, 200, 2000}[n%4]
		if n%16 == 15 {
			longest = 50_000
		}
		return g.random(rng, longest, fullScale)
	}, yield)
}

// Small yields random inputs that are quick to solve.
func (g *Generator) Small(yield func(*Input) bool) {
	g.distinct(smallStream, func(n uint64, rng *rand.Rand) *Input {
		return g.random(rng, []int64{6, 10, 16, 32}[n%4], 10)
	}, yield)
}

func (g *Generator) random(rng *rand.Rand, longest int64, widest int) *Input {
	return g.cookAll(inward(g.counts, rng.Int64N(4)*rng.Int64N(2)), func(int64) recipe {
		r := g.newRecipe(rng, func(slot int) gene {
			isArray := g.puzzle.Steps[slot].Indexes != nil
			switch {
			case g.sizes[slot]:
				return gene{scale: fullScale}
			case roles.NamesCells(g.puzzle, slot) && (isArray || g.puzzle.IsGrid()), rng.IntN(3) == 0:
				return gene{scale: widest}
			case isArray && rng.IntN(2) == 0:
				return gene{scale: 1 + rng.IntN(3)}
			case widest == fullScale:
				return gene{scale: anyScale}
			}
			return gene{scale: 1 + rng.IntN(widest)}
		})
		r.longest = longest
		switch rng.IntN(4) {
		case 0:
		case 1:
			r.landscape = 1 + rng.IntN(len(landscapes))
		default: // scattered walls, which on a small grid make every kind of detour
			r.landscape = []int{3, 7, 15, 14}[rng.IntN(4)]
		}
		return r
	})
}

// Mixed yields up to count inputs that are quick to solve: tiny and small random
// ones in turn.
func (g *Generator) Mixed(count int) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		tiny, stopTiny := iter.Pull(g.Tiny)
		defer stopTiny()
		small, stopSmall := iter.Pull(g.Small)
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

// Near yields legal inputs that differ from in by a few values or slices, from so many tries.
func (g *Generator) Near(in *Input, tries int) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		rng := rand.New(rand.NewPCG(g.seed, nearStream))
		for n := 0; n < tries && len(in.cases) > 0 && len(in.Text) < 10*maxTinyValues; n++ {
			cases, index := slices.Clone(in.cases), rng.IntN(len(in.cases))
			d := cases[index].draft()
			filled := d.where(func(r *read) bool { return len(r.values) > 0 })
			for changes := 1 + rng.IntN(3); changes > 0 && filled != nil; changes-- {
				r := filled[rng.IntN(len(filled))]
				if len(r.shape) > 1 && rng.IntN(2) == 0 {
					axis := rng.IntN(len(r.shape))
					g.repeatSlice(d, r, axis, rng.IntN(int(r.shape[axis].Size())))
					continue
				}
				i := rng.IntN(len(r.values))
				r.values[i] = []int64{r.values[i] + 1, r.values[i] - 1, 2 * r.values[i],
					draw(rng, r.bounds, 3)}[rng.IntN(4)]
			}
			cases[index] = (&repairer{Generator: g, draft: d, rng: rng}).run(3)
			if cases[index] != nil && !yield(g.assemble(cases)) {
				return
			}
		}
	}
}
