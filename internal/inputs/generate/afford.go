package generate

import (
	"math"
	"math/rand/v2"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/solve"
)

// This file decides how large an input can be afforded. Large ones are slow to make, to answer and
// to run. So the first few have the full size, and the others only while the totals are within bounds.

const (
	alwaysFull     = 4
	maxLargeValues = 4_000_000
	maxLargeEffort = 100_000_000 // of answering
	// Past those bounds, an input has about so many values, and takes about so much effort.
	reducedLength = 50_000
	reducedEffort = 4_000_000
	// hopeless is the effort past which an input would surely get no answer, after seconds of trying.
	hopeless = 2 * maxWork
)

// A ration is what some large inputs have used.
type ration struct {
	*Generator
	inputs int
	values int64
}

// make returns the cases for a recipe, as large and as many as can be afforded. If the puzzle
// has no size to reduce and its answers are dear, there are none.
func (r *ration) make(full recipe) (cases []*oneCase, isAfforded bool) {
	isEarly := r.inputs < alwaysFull && r.charged < 2*maxLargeEffort
	isDear := !isEarly && r.charged > maxLargeEffort
	isHeavy := !isEarly && r.values > maxLargeValues

	count := r.counts.Hi
	if isDear || isHeavy {
		count = min(count, 2)
	}
	length := r.fullLength()
	if isHeavy && length > 2*reducedLength {
		length = reducedLength
	}
	growth := r.growthOf(full, length)
	switch {
	case isDear && growth.isUnknown() && r.puzzle.HasRules():
		return nil, false
	case isDear:
		length = min(length, growth.lengthFor(reducedEffort))
	case growth.lengthFor(hopeless) < length:
		length = growth.lengthFor(maxLargeEffort / 2)
	}
	if length < r.fullLength() {
		full.longest = max(length, 1)
	}

	cases = r.makeLargest(full, count)
	for _, c := range cases {
		r.values += c.values
	}
	if cases != nil {
		r.inputs++
	}
	return cases, true
}

// fullLength returns about the least `longest` of a recipe that keeps no size from its greatest.
func (g *Generator) fullLength() int64 {
	if g.full > 0 {
		return g.full
	}
	g.full = 1
	c, _ := g.build(g.chooser(g.largest(allLeast, false, false), rand.New(rand.NewPCG(g.seed, 0))), false)
	for _, f := range c.fields { // one that is too long ends the build, but its sizes are there
		for g.sizes[f.slot] && f.shape == nil && g.full < maxValues && g.longestFor(f.slot, g.full) < f.bounds.Hi {
			g.full += g.full/8 + 1
		}
	}
	return g.full
}

// A growth says that solving takes effort at some length, and grows as a power of that.
// The zero growth says nothing.
type growth struct{ length, effort, power float64 }

func (g growth) isUnknown() bool { return g.length == 0 }

// lengthFor returns the length at which solving takes some effort, rounded down to a power of two
// so that no machine's rounding shows.
func (g growth) lengthFor(effort int64) int64 {
	if g.isUnknown() {
		return math.MaxInt64
	}
	doublings := math.Log2(g.length) + math.Log2(float64(effort)/g.effort)/g.power
	return 1 << int(min(max(doublings+1e-6, 0), 62))
}

// growthOf solves a recipe at two lengths well below a given one.
func (g *Generator) growthOf(r recipe, length int64) growth {
	const step, shortest = 4, 4
	near := length / step / step
	if !g.puzzle.HasRules() || near/step < shortest || g.isAlwaysDear {
		return growth{}
	}
	far, isFarSolved := g.effortAt(r, near/step)
	g.isAlwaysDear = far > reducedEffort
	if !isFarSolved || g.isAlwaysDear {
		return growth{}
	}
	effort, _ := g.effortAt(r, near) // if that was cut short, the truth is worse
	power := math.Log(float64(effort)/float64(far)) / math.Log(step)
	return growth{length: float64(near), effort: float64(effort), power: max(power, 1)}
}

func (g *Generator) effortAt(r recipe, length int64) (effort int64, isSolved bool) {
	r.longest = length
	c := g.makeCase(r)
	if c == nil {
		return 1, false
	}
	solver := solve.New(g.ctx, g.puzzle, solve.Options{Budget: limit.Budget{Work: 2 * reducedEffort / g.rate.PerTick}})
	_, err := solver.Solve(c.scope)
	g.charged += g.rate.Of(solver.Meter().Work(), 1)
	return g.rate.Of(solver.Meter().Work(), 0) + 1, err == nil
}
