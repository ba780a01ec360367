package testgen

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// fills are the ways to fill an array. Equal small values make the most moves,
// which is what breaks slow programs, so they come first.
var fills = []recipe{
	func(_ *rand.Rand, s spot, _ int) int64 { return inward(s.bounds, 1) },
	func(_ *rand.Rand, s spot, _ int) int64 { return s.bounds.Lo },
	func(_ *rand.Rand, s spot, _ int) int64 { return s.bounds.Hi },
	func(rng *rand.Rand, s spot, _ int) int64 { return inward(s.bounds, 1+rng.Int64N(5)) },
	func(rng *rand.Rand, s spot, _ int) int64 { return draw(rng, s.bounds, 64) },
	func(rng *rand.Rand, s spot, _ int) int64 { return inward(s.bounds, rng.Int64N(12)) },
	func(rng *rand.Rand, s spot, _ int) int64 { return inward(s.bounds, -arith.Truth(rng.IntN(20) == 0)) },
	func(rng *rand.Rand, s spot, _ int) int64 { return inward(s.bounds, -arith.Truth(rng.IntN(20) != 0)) },
	func(_ *rand.Rand, s spot, i int) int64 { return inward(s.bounds, int64(i)) },
	func(_ *rand.Rand, s spot, i int) int64 { // large values with a wall of small ones near the end
		return inward(s.bounds, -arith.Truth(i < s.length()*7/8))
	},
}

// Large yields inputs of the largest size: dense, sparse and random ones, with
// goals that cannot be reached and goals that are as far as can be.
func (g *Generator) Large(yield func(*Input) bool) {
	seen := map[string]bool{}
	fresh := func(inputs ...*Input) bool {
		for _, in := range inputs {
			if in != nil && !seen[in.Text] {
				if seen[in.Text] = true; !yield(in) {
					return false
				}
			}
		}
		return g.ctx.Err() == nil
	}
	var plain []*Input
	for n, fill := range fills {
		in := g.legal(largeStream+uint64(n), g.largest(fill, false, n%2 == 1))
		if in == nil || slices.ContainsFunc(plain, func(p *Input) bool { return p.Text == in.Text }) {
			continue
		}
		if plain = append(plain, in); !fresh(g.hardestGoal(in)) {
			return
		}
	}
	if fresh(plain[:min(len(plain), 3)]...) && fresh(g.legal(largeStream+100, g.largest(fills[3], true, false))) {
		fresh(g.longestRoute())
	}
}

// largest returns a recipe with every length at its greatest, and the start and
// the goal at opposite ends. The other integers are their greatest, or nearly
// their least.
func (g *Generator) largest(fill recipe, leftward, smallOthers bool) recipe {
	start, goal := plainSlot(&g.puzzle.From), plainSlot(g.puzzle.To)
	cellSetters := g.readsIn(g.puzzle.Cells.Lo, g.puzzle.Cells.Hi, g.puzzle.Within)
	return func(rng *rand.Rand, s spot, i int) int64 {
		switch {
		case s.isArray:
			return fill(rng, s, i)
		case g.sizes[s.slot] || s.slot == countSlot:
		case s.slot == start && (goal != noSlot || !slices.Contains(cellSetters, start)) && !leftward, s.slot == goal && start != noSlot && leftward:
			return s.bounds.Lo
		case smallOthers && s.slot != start && s.slot != goal && !slices.Contains(cellSetters, s.slot):
			return inward(s.bounds, 1+int64(s.slot%2))
		case s.caseIndex > 0: // so that the cases differ
			return inward(s.bounds, -1-rng.Int64N(s.bounds.Size()/2+1))
		}
		return s.bounds.Hi
	}
}

const noSlot = -2

// plainSlot returns the integer that a place is, if it is just that.
func plainSlot(place *syntax.Place) int {
	if place == nil || place.Any || place.Expr.Op != syntax.Input {
		return noSlot
	}
	return int(place.Expr.Val)
}

// hardestGoal moves each goal to a cell that cannot be reached, which makes a
// search try everything, or else to the dearest cell.
func (g *Generator) hardestGoal(in *Input) *Input {
	goal := plainSlot(g.puzzle.To)
	if goal == noSlot || g.sizes[goal] {
		return in
	}
	test, err := g.Solve(in)
	if err != nil {
		return in
	}
	reads := slices.Clone(in.reads)
	for i, r := range reads {
		if r.slot != goal {
			continue
		}
		p := test.Cases[r.caseIndex].Problem
		if p.Cells.Size() > maxValues {
			return in
		}
		p.Wants, p.Meter = problem.Wants{Costs: true}, limit.NewMeter(g.ctx, limit.Budget{Work: maxWork / 4 / int64(len(test.Cases))})
		result, err := engine.Solve(p)
		if err != nil {
			return in
		}
		dearest := problem.Cost(0)
		for cell := range r.bounds.Meet(p.Cells).Each {
			if cost := result.Costs[cell-p.Cells.Lo]; cost >= dearest {
				dearest, reads[i].values = cost, []int64{cell}
			}
		}
	}
	if moved, _, err := g.build(replaying(reads)); err == nil {
		return moved
	}
	return in
}

// longestRoute returns the input with the most moves on its route, of as many
// random large ones as a fixed amount of work allows.
func (g *Generator) longestRoute() (longest *Input) {
	most := int64(-1)
	for n, work := uint64(0), int64(0); n < 100 && work < maxWork/50; n++ {
		in := g.legal(largeStream+200+n, func(rng *rand.Rand, s spot, i int) int64 {
			switch {
			case s.slot == countSlot:
				return 1
			case g.sizes[s.slot]:
				return s.bounds.Hi
			case s.isArray:
				return draw(rng, s.bounds, 1+int(n)%(width(s.bounds)+1))
			}
			return draw(rng, s.bounds, 64)
		})
		if in == nil {
			break
		}
		test, err := g.Solve(in)
		if err != nil || len(test.Cases) == 0 {
			break
		}
		result := test.Cases[0].Result
		if work += result.Work + 4*int64(len(in.Text)); result.Route.Length() > most {
			longest, most = in, result.Route.Length()
		}
	}
	return longest
}
