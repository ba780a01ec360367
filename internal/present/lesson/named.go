package lesson

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// This file gathers the named searches. A lesson steps through one search only. Those that it
// builds on, and its own other runs, are shown by their results; named_words.go tells of them.

const maxDrawnRuns = 8

// A namedRun is a named search with values for its parameters.
type namedRun struct {
	slot      int
	arguments []int64
}

// A family is the runs that the answer needed of one search with parameters.
type family struct {
	count int       // of all of them
	runs  []*Lesson // the first, as far as a budget goes; they have no steps
	drawn []*Lesson // those of them that have a view
}

// teachNamed makes the lesson that of the last named search that the answer needed.
func (ls *Lesson) teachNamed(ctx context.Context, solver *solve.Solver) error {
	scope := ls.whole.Scope
	slot := len(scope.Values) - 1
	for slot >= 0 && len(runsOf(scope, slot)) == 0 {
		slot--
	}
	if slot < 0 {
		return noLesson()
	}
	ls.run = &runsOf(scope, slot)[0]
	if scope.Puzzle.Steps[slot].Search.Parameters != nil {
		ls.family = &family{runs: ls.solveRuns(runsOf(scope, slot), limit.NewMeter(ctx, picture.Budget))}
		_, ls.family.count = scope.Values[slot].Runs.Made()
		if ls.family.runs != nil {
			ls.run = slices.MaxFunc(ls.family.runs, func(a, b *Lesson) int { return a.interest() - b.interest() }).run
		}
	}
	c, err := picture.CaseOfRun(scope, slot, ls.run.arguments, solver.Meter())
	if err != nil {
		return err
	}
	result, err := ls.search(ctx, solver, c)
	ls.Solution = answer.Solution{Case: c, Result: result}
	return err
}

// runsOf returns the first runs that were made of the search in a slot, if it holds one.
func runsOf(scope *lower.Scope, slot int) (runs []namedRun) {
	if scope.Values[slot].Runs == nil {
		return nil
	}
	made, _ := scope.Values[slot].Runs.Made()
	for _, arguments := range made {
		runs = append(runs, namedRun{slot, arguments})
	}
	return runs
}

// solveRuns solves runs until one fails or the meter stops it. What it returns have no view yet.
func (ls *Lesson) solveRuns(runs []namedRun, meter *limit.Meter) (solved []*Lesson) {
	for _, run := range runs {
		c, err := picture.CaseOfRun(ls.whole.Scope, run.slot, run.arguments, meter)
		if err != nil {
			break
		}
		query := c.Ask(meter)
		query.Wants.Reached = query.Wants.Reached || query.Wants.Costs
		result, err := engine.Solve(query)
		if err != nil {
			break
		}
		solution := answer.Solution{Case: c, Result: result}
		solved = append(solved, &Lesson{Solution: solution, lang: ls.lang, names: picture.NewNames(c, ls.lang), run: &run})
	}
	return solved
}

// interest is greater for a run that has more to show.
func (ls *Lesson) interest() int {
	if picture.CountsRegions(ls.Case) {
		return ls.Result.Sizes.Len()
	}
	return int(ls.Result.Reached)
}

// addOtherSearches draws the searches that come before the lesson's own, and its first other runs.
func (ls *Lesson) addOtherSearches(ctx context.Context) {
	scope := ls.whole.Scope
	meter := limit.NewMeter(ctx, picture.Budget)
	for slot := range scope.Values {
		isTaught := ls.run != nil && ls.run.slot == slot
		isOnItsCells := !ls.names.IsGraph && picture.Draws(ls.names, slot)
		if !isTaught && !isOnItsCells {
			ls.before = append(ls.before, ls.solveRuns(first(runsOf(scope, slot), 1), meter)...)
		}
	}
	ls.before = first(ls.before, maxDrawnRuns)
	if ls.family != nil {
		ls.family.drawn = ls.runsWorthDrawing()
	}
	for _, other := range ls.others() {
		other.whole = ls.whole
		other.view = picture.Beside(ctx, ls.view, other.Solution, ls.lang)
	}
}

// runsWorthDrawing returns the first other runs, but for those that repeat the one before.
func (ls *Lesson) runsWorthDrawing() (runs []*Lesson) {
	const maxCells = 144 // beyond which several pictures would fill the page, or show different parts
	if ls.Problem.Cells.Size() > maxCells {
		return nil
	}
	for i, other := range ls.family.runs {
		isRepeat := i > 0 && other.repeats(ls.family.runs[i-1])
		if other.run != ls.run && !isRepeat {
			runs = append(runs, other)
		}
	}
	return first(runs, maxDrawnRuns)
}

// repeats reports whether a run is that for the next value after an earlier one, and finds the same regions.
func (ls *Lesson) repeats(earlier *Lesson) bool {
	arguments := ls.run.arguments
	isNext := len(arguments) == 1 && arguments[0]-1 == earlier.run.arguments[0]
	return isNext && picture.CountsRegions(ls.Case) && slices.Equal(ls.results(), earlier.results())
}

// step returns the lesson's `search` block. It must be of a named search.
func (ls *Lesson) step() *syntax.Step { return &ls.puzzle().Steps[ls.run.slot] }
