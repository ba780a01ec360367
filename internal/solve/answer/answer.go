// Package answer holds a solved case, and prints it as its puzzle asks.
package answer

import (
	"strings"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Case is one case of an input, ready to be searched. It never changes.
type Case struct {
	Scope   *lower.Scope
	Problem *problem.Problem
	Wants   problem.Wants // what its output needs
}

// Ask returns the query that the case's output needs.
func (c Case) Ask(meter *limit.Meter) *problem.Query { return c.Problem.Ask(c.Wants, meter) }

// A Solution is one case, solved.
type Solution struct {
	Case
	Result engine.Result
	Output []byte // exactly what a judge expects

	reach, region *lower.List // if the puzzle prints them
}

// IsEndless reports whether a cycle improves the cost for ever, so that there is no best.
func (s Solution) IsEndless() bool { return s.Result.Cycle != nil }

// Failed reports whether there is a goal and no route reaches it.
func (s Solution) Failed() bool { return s.Problem.HasGoal() && !s.Result.Found() && !s.IsEndless() }

// HasRoute reports whether the result holds a route.
func (s Solution) HasRoute() bool { return s.Wants.Route && s.Result.Found() }

// Lines returns the statements that print this result.
func (s Solution) Lines() []syntax.Line {
	switch {
	case s.IsEndless():
		return []syntax.Line{*s.Scope.Puzzle.Endless}
	case s.Failed():
		return []syntax.Line{s.Scope.Puzzle.Else}
	}
	return s.Scope.Puzzle.Prints
}

// Words returns the values of `cost`, `route` and the other words of the answer.
func (s Solution) Words() *lower.Answer {
	p, result := s.Problem, s.Result
	words := &lower.Answer{Cost: int64(result.Cost), Reached: result.Reached, Ways: result.Ways}
	if result.Costs != nil {
		costs := *result.Costs
		words.Costs = lower.ArrayOf(&costs, p.Axes)
	}
	if result.Sizes != nil {
		words.Sizes = lower.ListOf(result.Sizes)
		words.Regions = int64(result.Sizes.Len())
	}
	words.Reach = s.reach
	words.Region = s.region
	words.Length = result.Route.Length()
	words.Route = func(yield func(int64) bool) {
		result.Route.Nodes(func(node int64) bool { return yield(p.Cell(node)) })
	}
	words.Moves = func(yield func(string) bool) {
		result.Route.Moves(func(move engine.Run) bool { return yield(p.Label(move.Rule)) })
	}
	return words
}

// Output returns what a judge expects for all the cases of an input.
func Output(cases []Solution) string {
	var out strings.Builder
	for _, s := range cases {
		out.Write(s.Output)
	}
	return out.String()
}

// Regions returns the number of each cell's region, from 1 or 0 for none, and the size of each
// region. Like the methods of a query, it stops by limit.Abort.
func Regions(p *problem.Problem, meter *limit.Meter) (region *lower.List, sizes *array.Array) {
	before := meter.Held()
	numbers, sizes := engine.RegionNumbers(p.Ask(problem.Wants{}, meter))
	all := &array.Array{I32: numbers, Values: array.Extent(numbers)}
	meter.Release(meter.Held() - before)
	meter.Hold(all.Bytes()+sizes.Bytes(), 1)
	return lower.ArrayOf(all, p.Axes), sizes
}
