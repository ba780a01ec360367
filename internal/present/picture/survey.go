package picture

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// maxCosted is the most cells whose least costs are all found for a picture.
const maxCosted = 1 << 21

// A survey is what pictures show of a solved case: each cell's values, its cost, and
// whether it is a start or a goal.
type survey struct {
	answer.Solution
	lang   i18n.Lang
	names  Names
	trace  engine.Trace
	arrays []cellArray
	query  *problem.Query // for conditions and moves

	// These are set by findCosts.
	costs     *array.Array           // of every cell, if that was affordable
	regionOf  func(cell int64) int64 // from 1, if the puzzle is about regions and that was affordable
	nodeCosts map[int64]problem.Cost // of the nodes of the trace, and of both ends of the route
}

func newSurvey(solution answer.Solution, trace engine.Trace, l i18n.Lang) *survey {
	return &survey{
		Solution: solution,
		lang:     l,
		names:    Names{solution.Case, l},
		trace:    trace,
		arrays:   cellArrays(solution.Case),
		// The query is used while drawing, when the caller's context may long have ended.
		// So the budget alone bounds it.
		query: solution.Ask(limit.NewMeter(context.Background(), Budget)),
	}
}

func (s *survey) puzzle() *syntax.Puzzle { return s.Scope.Puzzle }

// firstNode returns a cell's node in the state that routes start in.
func (s *survey) firstNode(cell int64) int64 { return s.Problem.Node(cell, s.Problem.FirstState) }

// findCosts looks past the goal too, so that a picture has no gaps. If that is too much work, the gaps stay.
func (s *survey) findCosts(meter *limit.Meter) {
	switch {
	case s.Problem.Cells.Size() > maxCosted:
	case CountsRegions(s.Case):
		_ = limit.Try(func() { s.regionOf = engine.Regions(s.Problem.Ask(problem.Wants{}, meter)) })
	default:
		everywhere, _ := engine.Solve(s.Problem.Ask(problem.Wants{Costs: true}, meter))
		s.costs = everywhere.Costs
	}

	s.nodeCosts = map[int64]problem.Cost{}
	for _, step := range s.trace.Steps {
		s.nodeCosts[step.Node] = step.Cost
	}
	if !s.HasRoute() {
		return
	}
	route := s.Result.Route
	s.nodeCosts[route.Start] = 0
	var total problem.Cost
	for i, run := range route.Runs {
		total += run.Cost()
		if isNearAnEnd := min(i, len(route.Runs)-i) <= maxArcs; isNearAnEnd {
			s.nodeCosts[run.To()] = total
		}
	}
}

// cellCost returns a cell's least cost over all states, or its region, and whether that is known.
func (s *survey) cellCost(cell int64) (problem.Cost, bool) {
	switch {
	case s.regionOf != nil:
		return problem.Cost(s.regionOf(cell)), true
	case s.costs != nil:
		return problem.Cost(s.costs.Nth(int(cell - s.Problem.Cells.Lo))), true
	}
	cost, ok := s.nodeCosts[cell]
	return cost, ok && s.Problem.States == nil
}

// costText returns cellCost as a picture shows it, or nothing if it is not known.
func (s *survey) costText(cell int64) string {
	if cost, ok := s.cellCost(cell); ok {
		return FormatCost(cost)
	}
	return ""
}

// isUnreached reports whether a cell is known to have no route to it.
func (s *survey) isUnreached(cell int64) bool {
	cost, ok := s.cellCost(cell)
	return ok && cost == problem.Unreached
}

// ends reports whether a node is a start, and whether it is a goal.
func (s *survey) ends(node int64) (isStart, isGoal bool) {
	// A condition that cannot be evaluated here leaves the cell unmarked.
	_ = limit.Try(func() {
		isStart = !CountsRegions(s.Case) && s.query.Has(&s.Problem.Start, node)
		isGoal = s.query.IsGoal(node)
	})
	return isStart, isGoal
}

// mark is ends in a word, for a cell in its first state.
func (s *survey) mark(cell int64) string { return s.names.mark(s.ends(s.firstNode(cell))) }

// routeNodes returns the first nodes of the route.
func (s *survey) routeNodes(most int) (nodes []int64) {
	if !s.HasRoute() {
		return nil
	}
	for node := range s.Result.Route.Nodes {
		if len(nodes) == most {
			break
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// Landmarks returns the goal, the start, and the nodes that were first reached, up to most in all.
func (s *survey) Landmarks(most int) (nodes []int64) {
	p := s.Problem
	if p.Goal != nil && p.Goal.IsCell {
		nodes = append(nodes, s.firstNode(p.Goal.Cell))
	}
	if p.Start.IsCell {
		nodes = append(nodes, s.firstNode(p.Start.Cell))
	}
	for _, step := range s.trace.Steps {
		nodes = append(nodes, step.Node)
	}
	if nodes == nil {
		nodes = append(nodes, p.Nodes.Lo)
	}
	return first(nodes, most)
}

// first returns the first n of a list, or all of it.
func first[T any](list []T, n int) []T { return list[:min(len(list), n)] }

// including adds a value to a list that lacks it. It stops adding at a length that no
// picture shows, so that its linear search stays quick.
func including[T comparable](list []T, value T) []T {
	const longest = 2 * resultCols
	if len(list) > longest || slices.Contains(list, value) {
		return list
	}
	return append(list, value)
}
