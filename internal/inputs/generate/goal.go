package generate

import (
	"context"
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

// This file chooses where the route of a large input starts and ends.

const noSlot = -2

// ends returns the slots of the start and the goal, where the input gives just those. With no
// main search, they are taken to be the first two values that name cells.
func (g *Generator) ends() (start, goal int) {
	if g.puzzle.HasSearch() {
		return plainSlot(&g.puzzle.From), plainSlot(g.puzzle.To)
	}
	var slots []int
	for slot, step := range g.puzzle.Steps {
		if step.Kind == syntax.ReadValue && g.positions[slot] {
			slots = append(slots, slot)
		}
	}
	slots = append(slots, noSlot, noSlot)
	return slots[0], slots[1]
}

// coordinateSlots returns the slots of the integers that the sides of a map bound, if there are
// enough for two cells. The last four are then taken to be those of a start and a goal.
func (g *Generator) coordinateSlots() (slots []int) {
	if g.puzzle.HasRules() || !g.hasMap() {
		return nil
	}
	for slot, step := range g.puzzle.Steps {
		isOnMap := slices.ContainsFunc(g.readsInRanges(step.Bounds...), func(read int) bool { return g.extents[read] })
		if step.Kind == syntax.ReadValue && step.Type.Axes == 0 && !g.sizes[slot] && isOnMap {
			slots = append(slots, slot)
		}
	}
	if len(slots) < 4 {
		return nil
	}
	return slots
}

// separateEnds makes a recipe's route long: it puts the start and the goal that coordinateSlots finds at
// opposite corners, or anywhere. The integers before them, such as the size of what moves, are small.
func (g *Generator) separateEnds(r recipe, isAnywhere bool) {
	slots := g.coordinateSlots()
	for i, slot := range slots {
		switch fromLast := len(slots) - 1 - i; {
		case fromLast >= 4 && isAnywhere:
			r.settings[slot] = setting{scale: 1}
		case fromLast >= 4:
			r.settings[slot] = setting{inward: int64(r.pattern % 2)}
		case isAnywhere:
			r.settings[slot] = setting{scale: fullScale}
		case fromLast >= 2:
			r.settings[slot] = setting{inward: 0}
		default:
			r.settings[slot] = setting{inward: -1}
		}
	}
}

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
	isFree := goal != noSlot && !g.sizes[goal] && g.puzzle.Steps[goal].IsRead()
	if !isFree || g.puzzle.Objective != syntax.LeastSum {
		return cases, false
	}
	cases = slices.Clone(cases)
	solver := solve.New(g.ctx, g.puzzle, solve.Options{Budget: limit.Budget{Work: maxWork / 20}})
	for i, c := range cases {
		bound, err := solver.Bind(c.scope)
		if err != nil || i > 0 && bound.Problem.Cells.Size() > maxValues { // one sampling is dear enough
			break
		}
		d := c.draft()
		g.moveToDearest(d.at(goal), bound.Problem, leastCosts(bound.Problem, solver.Meter(), sampling))
		if moved, err := g.build(d.choose, true); err == nil {
			cases[i] = moved
			hasMoved = true
		}
	}
	g.charged += g.rate.Of(solver.Meter().Work(), len(cases))
	return cases, hasMoved
}

// The work of searching too many cells for the dearest: for the first input, and at least for each.
const (
	sampling      int64 = 1_000_000
	leastSampling int64 = 50_000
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
