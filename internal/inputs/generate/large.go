package generate

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
)

// heavy is the number of values from which an input is slow to make and to run, so
// that a suite has fewer of them at the full size.
const heavy = 200_000

// Large yields inputs of the largest size: each fill and each pattern, with goals that
// cannot be reached, and those that a search found to be the hardest. It may repeat one.
func (g *Generator) Large(yield func(*Input) bool) {
	const patience = 3 // failing at the full size is slow, and then the other recipes fail too
	made := 0
	for n, r := range g.largeRecipes() {
		cases := g.makeLargest(r)
		switch {
		case g.ctx.Err() != nil, cases == nil && made == 0 && n+1 == patience:
			return
		case cases == nil:
			continue
		}
		made++
		moved, hasMoved := g.hardestGoal(cases, max(sampling>>n, leastSampling))
		if !g.offer(moved, yield) {
			return
		}
		keepsItsOwnGoal := n < 3 && hasMoved
		if keepsItsOwnGoal && !g.offer(cases, yield) {
			return
		}
	}
	for _, r := range g.hardest() {
		if !g.offer(g.makeLargest(r), yield) {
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
	if !slices.Contains(slices.Collect(maps.Values(g.sizes)), true) {
		return
	}
	for _, r := range g.largeRecipes() {
		r.longest = line
		if g.patternCount() > 0 {
			r.longest = patterned
		}
		cases, _ := g.hardestGoal(g.makeCases(max(g.counts.Lo, 1), func(int64) recipe { return r }), leastSampling)
		if !g.offer(cases, yield) {
			return
		}
	}
	if c := g.banded(g.largeRecipes()[0]); c != nil {
		cases, _ := g.hardestGoal([]*oneCase{c}, leastSampling)
		g.offer(cases, yield)
	}
}

// alike reports whether two recipes differ only in how they fill arrays, and there are none.
func (g *Generator) alike(a, b recipe) bool {
	for slot, step := range g.puzzle.Steps {
		if step.Indexes != nil || a.settings[slot].inward != b.settings[slot].inward ||
			a.settings[slot].scale+b.settings[slot].scale > 0 {
			return false
		}
	}
	return true
}

// makeLargest makes as many cases as may be. The later ones get other values.
func (g *Generator) makeLargest(first recipe) []*oneCase {
	return g.makeCases(g.counts.Hi, func(n int64) recipe {
		r := first
		r.seed, r.settings = r.seed+uint64(n), slices.Clone(r.settings)
		for slot := range r.settings {
			if n > 0 && !g.sizes[slot] && g.puzzle.Steps[slot].Indexes == nil {
				r.settings[slot].scale = fullScale
			}
		}
		return r
	})
}

// patternCount returns how many patterns there are for the puzzle's edges or grid.
func (g *Generator) patternCount() int {
	switch {
	case g.edges != nil:
		return len(graphShapes)
	case slices.ContainsFunc(g.puzzle.Steps, func(s syntax.Step) bool { return len(s.Indexes) > 1 }):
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

func (g *Generator) lineRecipes() (recipes []recipe) {
	for n := range fills {
		recipes = append(recipes, g.largest((n+1)%len(fills), false, n%2 == 1))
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

// patternRecipes has each pattern once, and last the plain fills. Fills, marks and placements
// go round with periods that have no common factor, so that they meet in many ways.
func (g *Generator) patternRecipes() (recipes []recipe) {
	const alwaysFull = 4 // patterns
	fillCycle := []int{atRandom, allGreatest, atRandom, allLeast}
	markCycle := []int{0, 0, 3, 0, 0, 1, 4}
	isHeavy := g.mostValues() > heavy
	count := g.patternCount() + 1
	for n := range count {
		r := g.largest(fillCycle[n%len(fillCycle)], false, n%4 == 3)
		r.pattern = (n + 1) % count
		r.marks = markCycle[n%len(markCycle)]
		if n >= alwaysFull && isHeavy {
			r.longest = heavy / 10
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

// mostValues returns how many values a case of the largest size has.
func (g *Generator) mostValues() int64 {
	c, err := g.build(g.chooser(g.largest(allLeast, false, false), nil), false)
	if errors.Is(err, errTooLong) {
		return maxValues
	}
	return c.values
}

// largest returns a recipe with every length at its greatest, and the start and
// the goal at opposite ends. The other integers are their greatest, or nearly
// their least.
func (g *Generator) largest(fill int, leftward, smallOthers bool) recipe {
	start, goal := plainSlot(&g.puzzle.From), plainSlot(g.puzzle.To)
	startsLow := !leftward && (goal != noSlot || !g.extents[start])
	goalIsLow := leftward && start != noSlot
	r := recipe{seed: largeStream + uint64(fill), placement: atTheEnds}
	for slot := range g.puzzle.Steps {
		next := setting{inward: -1, fill: fill}
		isWithin := slices.Contains(g.puzzle.ReadsIn(g.puzzle.Within), slot)
		switch {
		case g.sizes[slot]:
		case slot == start && startsLow, slot == goal && goalIsLow:
			next.inward = 0
		case smallOthers && slot != start && slot != goal && !g.extents[slot] && !isWithin:
			next.inward = 1 + int64(slot%2)
		}
		r.settings = append(r.settings, next)
	}
	return r
}

const noSlot = -2

// plainSlot returns the value that some ends are, if they are just that.
func plainSlot(ends *syntax.Ends) int {
	if ends == nil || ends.Which != syntax.One || ends.Expr.Kind != syntax.Input {
		return noSlot
	}
	return int(ends.Expr.Val)
}

// hardestGoal moves each goal to a cell that cannot be reached, which makes a
// search try everything, or else to the dearest cell.
func (g *Generator) hardestGoal(cases []*oneCase, sampling int64) (_ []*oneCase, hasMoved bool) {
	goal := plainSlot(g.puzzle.To)
	if goal == noSlot || g.sizes[goal] || !g.puzzle.Steps[goal].IsRead() {
		return cases, false
	}
	cases = slices.Clone(cases)
	solver := solve.New(g.ctx, g.puzzle, solve.Options{Budget: limit.Budget{Work: maxWork / 20}})
	for i, c := range cases {
		bound, err := solver.Bind(c.scope)
		if err != nil || i > 0 && bound.Problem.Cells.Size() > maxValues {
			break
		}
		d := c.draft()
		g.moveToDearest(d.at(goal), bound.Problem, leastCosts(bound.Problem, solver.Meter(), sampling))
		if moved, err := g.build(d.choose, true); err == nil {
			cases[i] = moved
			hasMoved = true
		}
	}
	return cases, hasMoved
}

// The work of searching too many cells for the dearest: for the first input, and at least for each.
const (
	sampling      int64 = 1_000_000
	leastSampling       = 50_000
)

// leastCosts yields cells with their costs: all of them, or of too many a few of each cost.
func leastCosts(p *problem.Problem, meter *limit.Meter, sampling int64) iter.Seq2[int64, problem.Cost] {
	return func(yield func(int64, problem.Cost) bool) {
		if p.Cells.Size() <= maxValues {
			result, err := engine.Solve(p.Ask(problem.Wants{Costs: true}, meter))
			for i := 0; err == nil && i < result.Costs.Len(); i++ {
				yield(p.Cells.Lo+int64(i), problem.Cost(result.Costs.Nth(i)))
			}
			return
		}
		var trace engine.Trace
		plan, err := engine.ChooseTextbook(
			p.Ask(problem.Wants{Reached: true}, limit.NewMeter(context.Background(), limit.Budget{Work: sampling})),
		)
		if err == nil {
			_, _ = plan.Run(&trace) // a search that is cut short still leaves its steps
		}
		for _, cost := range slices.Sorted(maps.Keys(trace.Levels)) {
			for _, node := range trace.Levels[cost].Sample {
				yield(p.Cell(node), cost)
			}
		}
	}
}

func (g *Generator) moveToDearest(goal draft, p *problem.Problem, costs iter.Seq2[int64, problem.Cost]) {
	var allowed arith.Box
	for _, axis := range goal {
		allowed = append(allowed, axis.bounds)
	}
	dearest := problem.Cost(0)
	for cell, cost := range costs {
		if cost < dearest || cost == problem.Unreached && g.puzzle.PromisesGoal != nil {
			continue
		}
		if point := p.Point(cell); allowed.Has(point) {
			dearest = cost
			for axis, v := range point {
				goal[axis].values[0] = v
			}
		}
	}
}
