package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// CaseOfRun returns one run of the named search in a slot as a case of its own, as if that were
// the puzzle's main search. Pictures and lessons then need know of no other kind.
func CaseOfRun(scope *lower.Scope, slot int, arguments []int64, meter *limit.Meter) (answer.Case, error) {
	puzzle := *scope.Puzzle
	search := puzzle.Steps[slot].Search
	puzzle.Search = *search.With(arguments)
	puzzle.Prints = nil
	c := answer.Case{Scope: &lower.Scope{Puzzle: &puzzle, Case: scope.Case, Values: slices.Clone(scope.Values)}}
	for later := slot; later < len(puzzle.Steps); later++ {
		if !puzzle.Steps[later].IsRead() { // it is not known when this search runs
			c.Scope.Values[later].List = nil
		}
	}
	var err error
	if c.Problem, err = problem.New(c.Scope, meter); err != nil {
		return c, err
	}
	asksCosts := search.Asks(syntax.Cost, syntax.Costs, syntax.Reach, syntax.Reached)
	c.Wants = problem.Wants{
		Route:   c.Problem.Goal != nil && asksCosts,
		Reached: search.Asks(syntax.Reach, syntax.Reached),
		Costs:   search.Asks(syntax.Costs, syntax.Reach),
		Regions: search.Asks(syntax.Regions, syntax.Sizes, syntax.Region),
	}
	if c.Wants == (problem.Wants{}) && !c.Problem.HasGoal() {
		c.Wants.Reached = true
	}
	return c, nil
}
