package generate

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// A recipe says how to make a draft. It is plain data, so that a search can vary it.
type recipe struct {
	seed      uint64
	settings  []setting // by slot
	longest   int64     // the most that a size may be; 0 for no limit
	pattern   int       // an index in patterns or in shapes, from 1; 0 for plain fills
	marks     int       // an index in markCounts
	placement placement
	isMottled bool  // the floor and the walls of a map each have several values
	order     order // of edges
}

// copy returns a recipe whose settings may be changed.
func (r recipe) copy() recipe {
	r.settings = slices.Clone(r.settings)
	return r
}

func (r recipe) equal(other recipe) bool { return reflect.DeepEqual(r, other) }

// A setting says how to choose the values of one slot.
type setting struct {
	// A single value is random at a scale, or at scale 0 so many places inward.
	scale     int
	inward    int64
	isRelated bool // it is then doubled and squared, or else the integer before it is
	// An array has a fill. One whose index is atRandom goes by the scale.
	fill int
	last int // an index in fills from 1, for its last value; or 0
}

// anyScale is a setting's scale that is itself drawn, up to the width of the bounds.
const anyScale = -1

func (g *Generator) chooser(r recipe, rng *rand.Rand) chooser {
	var previous int64 // the last single value
	return func(f field) func(int, arith.Range) int64 {
		setting := r.settings[f.slot]
		length := f.length()
		if setting.scale == anyScale {
			setting.scale = drawScale(rng, f.bounds)
		}
		return func(i int, bounds arith.Range) int64 {
			if g.sizes[f.slot] && r.longest > 0 {
				bounds.Hi = bounds.Clamp(g.longestFor(f.slot, r.longest))
			}
			switch {
			case f.shape == nil:
				previous = setting.single(rng, bounds, previous)
				return previous
			case i == length-1 && setting.last > 0:
				return fills[setting.last](rng, bounds, i, length)
			case setting.fill != atRandom:
				return fills[setting.fill](rng, bounds, i, length)
			}
			return draw(rng, bounds, cmp.Or(setting.scale, fullScale))
		}
	}
}

// single returns a value that is in no array.
func (s setting) single(rng *rand.Rand, bounds arith.Range, previous int64) int64 {
	if s.scale == 0 {
		return inward(bounds, s.inward)
	}
	v := draw(rng, bounds, s.scale)
	if !s.isRelated {
		return v
	}
	// Where the moves multiply, only such pairs of numbers have a route.
	v = pick(rng, v, previous, previous, 2)
	for range rng.IntN(8) {
		if next, fits := arith.Mul(v, pick(rng, 2, 2, v)); fits && bounds.Has(next) {
			v = next
		}
	}
	return v
}

// longestFor returns the most that a size may be, so that a case has about as many
// values as an array of the given length, or a few times that.
func (g *Generator) longestFor(slot int, longest int64) int64 {
	axes := len(g.puzzle.Cells)
	for _, step := range g.puzzle.Steps {
		axes = max(axes, len(step.Indexes))
	}
	switch {
	case axes > 1 && !g.rowCounts[slot] && (g.extents[slot] || !g.puzzle.IsGrid()):
		return int64(math.Round(math.Pow(2*float64(longest), 1/float64(axes))))
	case g.edges != nil && g.extents[slot]:
		return longest/2 + 1
	}
	return longest
}

// makeCase returns a legal case near what a recipe makes, or nil.
func (g *Generator) makeCase(r recipe) *oneCase {
	const attempts = 40
	for attempt := uint64(0); attempt < attempts && g.ctx.Err() == nil; attempt++ {
		rng := rand.New(rand.NewPCG(g.seed, r.seed+attempt<<48))
		rough, err := g.build(g.chooser(r, rng), false)
		if errors.Is(err, errTooLong) {
			r.longest = cmp.Or(r.longest, maxValues) * 2 / 3
			continue
		}
		d := rough.draft()
		if err == nil {
			g.layWalls(d, r, rng)
			g.layMatrices(d, r, rng)
			g.layWords(d, r, rng)
			g.layEdges(d, r, rng)
		}
		return g.repair(d, r, rng)
	}
	return nil
}

// repair makes a recipe's draft legal, and counts whether a promise spoiled it.
func (g *Generator) repair(d draft, r recipe, rng *rand.Rand) *oneCase {
	asked := int64(0)
	for _, f := range d {
		asked += int64(len(f.values))
	}
	repairs := g.newRepairer(d, rng)
	repairs.placement = r.placement
	c := repairs.run(maxRepairs)

	// A guess may meet a promise by leaving next to nothing of the draft. A repair drops only
	// what cannot stay, such as the third of three distinct bits.
	isRemnant := c != nil && repairs.guesses > 0 && 2*c.values < asked
	var spoiler error
	if c == nil || isRemnant {
		spoiler = g.obstacle
	}
	g.anySize.count(spoiler)
	if r.longest == 0 {
		if c != nil && 20*c.values < asked { // the puzzle allows large inputs, and its promise does not
			spoiler = g.obstacle
		}
		g.fullSize.count(spoiler)
	}
	return c
}

// makeInput returns the input that has what makeCases makes, or nil.
func (g *Generator) makeInput(count int64, nth func(n int64) recipe) *Input {
	cases := g.makeCases(count, nth)
	if len(cases) == 0 && count > 0 {
		return nil
	}
	return g.assemble(cases)
}

// makeCases returns up to count cases, as many as are worth a run's time.
func (g *Generator) makeCases(count int64, nth func(n int64) recipe) (cases []*oneCase) {
	const heaviest = 1_000_000 // values and cells, over all cases
	count = g.counts.Clamp(count)
	for n, weight := int64(0), int64(0); n < count && n < maxValues; n++ {
		c := g.makeCase(nth(n))
		if c == nil {
			break
		}
		weight += c.values + 1
		if cells := g.cellsOf(c).Size(); cells <= maxValues {
			weight += max(cells-c.values-1, 0)
		}
		if weight > heaviest && n >= max(g.counts.Lo, 1) {
			break
		}
		cases = append(cases, c)
	}
	return cases
}

// cellsOf returns the cells of a case, or nil if they are not known.
func (g *Generator) cellsOf(c *oneCase) (cells arith.Box) {
	if len(g.puzzle.Cells) == 0 {
		return nil
	}
	_ = limit.Try(func() { cells = lower.New(c.scope, unmetered()).Cells() }) // solving reports the fault
	return cells
}
