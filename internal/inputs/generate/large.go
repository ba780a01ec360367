package generate

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Large yields inputs of the largest size: each fill and each pattern, with goals that
// cannot be reached. It may repeat one.
func (g *Generator) Large(yield func(*Input) bool) {
	const patience = 3 // failing at the full size is slow, and then the other recipes fail too
	used := &ration{Generator: g}
	for n, r := range g.largeRecipes() {
		cases, isAfforded := used.make(r)
		if !isAfforded || g.ctx.Err() != nil || used.inputs == 0 && n+1 == patience {
			return
		}
		moved, hasMoved := g.hardestGoal(cases, max(sampling>>n, leastSampling))
		if !g.offer(moved, yield) {
			return
		}
		keepsItsOwnGoal := n < 3 && hasMoved
		if keepsItsOwnGoal && !g.offer(cases, yield) {
			return
		}
	}
}

// offer yields the input that has some cases, if there is one, and reports whether to go on.
func (g *Generator) offer(cases []*oneCase, yield func(*Input) bool) bool {
	in := g.assemble(cases)
	return cases == nil || in == nil || yield(in)
}

// Medium yields the patterns of Large at a size that a person can still read. A program whose
// time or memory grows exponentially fails on these, at a small part of the cost.
func (g *Generator) Medium(yield func(*Input) bool) {
	const line, patterned = 100, 500 // about how many values
	if !slices.Contains(g.sizes, true) {
		return
	}
	for _, r := range g.largeRecipes() {
		r.longest = line
		if g.patternCount() > 0 {
			r.longest = patterned
		}
		cases := g.makeCases(max(g.counts.Lo, 1), func(int64) recipe { return r })
		cases, _ = g.hardestGoal(cases, leastSampling)
		if !g.offer(cases, yield) {
			return
		}
	}
	if c := g.banded(g.largeRecipes()[0]); c != nil {
		cases, _ := g.hardestGoal([]*oneCase{c}, leastSampling)
		g.offer(cases, yield)
	}
}

// Varied yields inputs with the largest cells and all else at random, for as long as that has
// taken less than some work. The extremes of Large often share one answer, and these seldom do.
func (g *Generator) Varied(work int64) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		const most = 24
		rng := rand.New(rand.NewPCG(g.seed, variedStream))
		allowed := g.work + g.charged + work
		for n := 0; n < most && g.work+g.charged < allowed && g.ctx.Err() == nil; n++ {
			r := g.variedRecipe(rng)
			if g.growthOf(r, g.fullLength()).lengthFor(maxLargeEffort) < g.fullLength() {
				continue
			}
			cases := g.makeCases(min(g.counts.Hi, 3), func(int64) recipe {
				next := r
				r = g.variedRecipe(rng)
				return next
			})
			if !g.offer(cases, yield) {
				return
			}
		}
	}
}

func (g *Generator) variedRecipe(rng *rand.Rand) recipe {
	r := g.newRecipe(rng, func(slot int) setting {
		switch isArray := g.puzzle.Steps[slot].Indexes != nil; {
		case g.isMainSize(slot):
			return setting{inward: -1}
		case g.sizes[slot]:
			return pick(rng, setting{inward: -1}, setting{scale: fullScale}, setting{scale: anyScale})
		case g.positions[slot]:
			return setting{scale: fullScale}
		case isArray:
			anyFill := setting{fill: rng.IntN(g.fillCount(slot))}
			return pick(rng, setting{scale: fullScale}, setting{scale: anyScale}, setting{fill: mixedScales}, anyFill)
		}
		return pick(rng, setting{scale: fullScale}, setting{scale: anyScale}, setting{scale: anyScale},
			setting{inward: 0}, setting{inward: -1}, setting{isRelated: true, scale: anyScale})
	})
	r.isMottled = rng.IntN(2) == 0
	g.separateEnds(r, true)
	r.pattern = g.randomPattern(rng)
	return r
}

// isMainSize reports whether a size is what makes an input large: it sets the length of a
// map, or the nodes, or else it is the first length.
func (g *Generator) isMainSize(slot int) bool {
	if !slices.Contains(g.lengths, true) {
		return false
	}
	setsCells := func(slot int) bool {
		return g.sizes[slot] && g.extents[slot] && (g.lengths[slot] || !g.hasMap())
	}
	for other := range g.puzzle.Steps {
		if setsCells(other) {
			return setsCells(slot)
		}
	}
	return slot == slices.Index(g.lengths, true)
}

func (g *Generator) hasMap() bool {
	return slices.ContainsFunc(g.puzzle.Steps, func(s syntax.Step) bool { return len(s.Indexes) > 1 })
}

// fillCount returns how many of the fills suit an array.
func (g *Generator) fillCount(slot int) int {
	if roles.IsPointers(g.puzzle, slot) {
		return len(fills)
	}
	return firstPointers
}

// makeLargest makes up to count cases. The later ones get other values.
func (g *Generator) makeLargest(first recipe, count int64) []*oneCase {
	return g.makeCases(count, func(n int64) recipe {
		r := first.copy()
		r.seed += uint64(n)
		for slot := range r.settings {
			if n > 0 && !g.sizes[slot] && g.puzzle.Steps[slot].Indexes == nil {
				r.settings[slot].scale = fullScale
			}
		}
		return r
	})
}

// patternCount returns how many patterns there are for the puzzle's graph or map.
func (g *Generator) patternCount() int {
	switch {
	case g.edgeLists != nil:
		return len(g.shapesOf(g.edgeLists[0]))
	case g.hasGraph:
		return len(shapes)
	case g.hasMap():
		return len(patterns)
	}
	return 0
}

func (g *Generator) largeRecipes() (distinct []recipe) {
	recipes := g.lineRecipes()
	if g.patternCount() > 0 {
		recipes = g.patternRecipes()
	}
	for _, r := range recipes {
		if !slices.ContainsFunc(distinct, func(earlier recipe) bool { return g.alike(earlier, r) }) {
			distinct = append(distinct, r)
		}
	}
	return distinct
}

// alike reports whether two recipes differ only in how they fill arrays, and there are none.
func (g *Generator) alike(a, b recipe) bool {
	for slot, step := range g.puzzle.Steps {
		ours, theirs := a.settings[slot], b.settings[slot]
		isRandom := ours.scale != 0 || theirs.scale != 0
		if step.Indexes != nil || isRandom || ours.inward != theirs.inward {
			return false
		}
	}
	return true
}

func (g *Generator) lineRecipes() (recipes []recipe) {
	for slot := range g.puzzle.Steps { // long chains come first, since they overflow a stack
		for fill := firstPointers; fill < g.fillCount(slot); fill++ {
			r := g.largest(atRandom, false, false)
			r.settings[slot].fill = fill
			recipes = append(recipes, r)
		}
	}
	for n := range plainFills {
		recipes = append(recipes, g.largest((n+1)%plainFills, false, n%2 == 1))
	}
	recipes = append(recipes, g.largest(smallValues, true, false))
	for n := range uint64(4) { // values of the full width, in no pattern
		r := g.largest(atRandom, false, false)
		for slot := range r.settings {
			if !g.sizes[slot] {
				r.settings[slot].scale = fullScale
			}
		}
		r.seed += n << 8
		recipes = append(recipes, r)
	}
	return recipes
}

// patternRecipes has each pattern once, and last the plain fills. Fills, marks, orders and
// placements go round with periods that have no common factor, so that they meet in many ways.
func (g *Generator) patternRecipes() (recipes []recipe) {
	fillCycle := []int{atRandom, allGreatest, atRandom, allLeast}
	markCycle := []int{0, 0, 3, 0, 0, 1, 4}
	orderCycle := []order{asLaid, asLaid, asLaid, asLaid, shuffled, backwards, asLaid, shuffled, shuffled}
	count := g.patternCount() + 1
	for n := range count {
		r := g.largest(fillCycle[n%len(fillCycle)], false, n%4 == 3)
		r.seed += uint64(n) << 8
		r.pattern = (n + 1) % count
		r.marks = markCycle[n%len(markCycle)]
		r.order = orderCycle[n%len(orderCycle)]
		r.isMottled = n%3 == 2
		if n%4 != 3 {
			g.separateEnds(r, false)
		}
		if n%5 == 4 {
			r.placement = inTheMiddle
		}
		recipes = append(recipes, r)
	}
	for slot := range g.puzzle.Steps { // a single row, a single column, and the like
		if g.sizes[slot] && g.extents[slot] {
			r := g.largest(atRandom, false, false)
			r.pattern = 1
			r.settings[slot].inward = 0
			recipes = append(recipes, r)
		}
	}
	return recipes
}

// largest returns a recipe with every length at its greatest, and the start and
// the goal at opposite ends. The other integers are their greatest, or nearly
// their least.
func (g *Generator) largest(fill int, leftward, smallOthers bool) recipe {
	start, goal := g.ends()
	startsLow := !leftward && start != noSlot && (goal != noSlot || !g.extents[start])
	goalIsLow := leftward && start != noSlot
	r := recipe{seed: largeStream + uint64(fill), placement: atTheEnds}
	for slot, step := range g.puzzle.Steps {
		next := setting{inward: -1, fill: fill}
		isWithin := slices.Contains(g.puzzle.ReadsIn(g.puzzle.Within), slot)
		switch {
		case g.sizes[slot]:
		case g.positions[slot] && step.Indexes != nil && g.patternCount() > 0: // questions, which should differ
			next.fill = atRandom
		case slot == start && startsLow, slot == goal && goalIsLow:
			next.inward = 0
		case smallOthers && slot != start && slot != goal && !g.extents[slot] && !isWithin:
			next.inward = 1 + int64(slot%2)
		}
		r.settings = append(r.settings, next)
	}
	return r
}
