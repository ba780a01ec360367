package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// A state such as a spent allowance only restricts: a cell that has been entered with less spent need not be entered
// again with more (see kernel.Dominance). That changes no cell's least cost, so it is right unless the goal asks for a state.

// leanRunner returns a search that leaves out the dominated states, if that leaves few; or else nil.
func (w *waveSearch) leanRunner(transitions []kernel.Transition) func(keyValues *array.Array) Result {
	const mostChains = 2
	markBits := w.StatesPerCell() + kernel.ClassBits
	goalUsesState := w.Goal != nil && !w.Goal.IsCell && !w.Goal.Cond[0].Expr.OnlyUses(expr.UsesX)
	if markBits > 64 || goalUsesState {
		return nil
	}
	dominance := kernel.NewDominance(int(w.StatesPerCell()), transitions)
	if dominance.Chains() > mostChains {
		return nil
	}
	return func(keyValues *array.Array) Result {
		switch {
		case markBits <= 16:
			return runLean(w, kernel.NewLeanWave[uint16](w.Meter, w.size, transitions, dominance), keyValues)
		case markBits <= 32:
			return runLean(w, kernel.NewLeanWave[uint32](w.Meter, w.size, transitions, dominance), keyValues)
		}
		return runLean(w, kernel.NewLeanWave[uint64](w.Meter, w.size, transitions, dominance), keyValues)
	}
}

func runLean[T kernel.Mark](w *waveSearch, front *kernel.LeanWave[T], keyValues *array.Array) Result {
	w.classify(keyValues, front.Open)
	for start := range w.Starts {
		front.Seed(w.index(w.Cell(start)), int(w.FirstState))
	}
	// If nothing need be done between levels, the kernel can run through them all.
	if w.price == 1 && !w.Exhaustive() && w.Goal.IsCell {
		if level, found := front.RunTo(w.index(w.Goal.Cell), uint64(w.Limit)); found {
			return Result{Cost: problem.Cost(level)}
		}
		return unreachable
	}
	return w.runStateLevels(front.Cells, front.Advance, w.goalCellTest())
}

// goalCellTest returns a test of whether some cells hold a goal, which must not depend on a state.
func (w *waveSearch) goalCellTest() func(cells []int32) bool {
	if w.Goal == nil || w.Goal.IsCell {
		hasGoal := w.goalTest()
		return func(cells []int32) bool { return hasGoal(cells, nil) }
	}
	goals := w.mark(w.Query, []*expr.Expr{w.Goal.Cond[0].Expr})
	return func(cells []int32) bool {
		return slices.ContainsFunc(cells, func(at int32) bool { return goals[at] == 1 })
	}
}
