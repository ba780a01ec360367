package lesson

import (
	"context"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// sideBudget is what a search may use that is only there to be shown, a second
// or so. The answer itself has the user's limits.
var sideBudget = limit.Budget{Work: 20_000_000, Memory: 128 << 20}

// maxCosted is the most cells whose least costs are all found for a picture.
const maxCosted = 1 << 21

// A survey is what pictures show of a solved case: each cell's values, cost and part.
type survey struct {
	answer.Solution
	l     i18n.Lang
	query *problem.Query // for conditions and moves
	steps []engine.Step  // the first of the search, if it was traced

	costs    *array.Array           // of every cell, if that was affordable
	regionOf func(cell int64) int64 // from 1, if the puzzle is about regions and that was affordable
	known    map[int64]problem.Cost // of the nodes of the steps, and of both ends of the route
	values   []cellValues
}

// cellValues are an array that has a value for each cell.
type cellValues struct {
	slot int
	name string
	at   func(cell int64) int64
}

func newSurvey(ctx context.Context, solution answer.Solution, steps []engine.Step, l i18n.Lang) *survey {
	s := &survey{Solution: solution, l: l, steps: steps, known: map[int64]problem.Cost{}}
	s.query = s.Ask(limit.NewMeter(ctx, sideBudget))
	s.findCosts(limit.NewMeter(ctx, sideBudget))
	s.findValues()
	return s
}

func (s *survey) puzzle() *syntax.Puzzle { return s.Scope.Puzzle }

// countsRegions reports whether a cell's number is its region, and not its cost.
func (s *survey) countsRegions() bool { return s.Wants.Regions && !s.Problem.HasGoal() }

// findCosts looks past the goal too, so that a picture has no gaps. If that is too much work, the gaps stay.
func (s *survey) findCosts(meter *limit.Meter) {
	switch {
	case s.Problem.Cells.Size() > maxCosted:
	case s.countsRegions():
		_ = limit.Try(func() { s.regionOf = engine.Regions(s.Problem.Ask(problem.Wants{}, meter)) })
	default:
		everywhere, _ := engine.Solve(s.Problem.Ask(problem.Wants{Costs: true}, meter))
		s.costs = everywhere.Costs
	}
	for _, step := range s.steps {
		s.known[step.Node] = step.Cost
	}
	if !s.HasRoute() {
		return
	}
	total, runs := problem.Cost(0), s.Result.Route.Runs
	s.known[s.Result.Route.Start] = 0
	for i, run := range runs {
		total += run.Cost()
		if min(i, len(runs)-i) <= maxArcs {
			s.known[run.To()] = total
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
	cost, ok := s.known[cell]
	return cost, ok && s.Problem.States == nil
}

// leastCost returns cellCost as a picture shows it: a dash if the cell cannot be
// reached, and nothing if that is not known.
func (s *survey) leastCost(cell int64) string {
	if cost, ok := s.cellCost(cell); ok {
		return showCost(cost)
	}
	return ""
}

func (s *survey) findValues() {
	const most = 3
	for slot, v := range s.Scope.Values {
		if v.List == nil || len(v.List.Columns) != 1 || len(v.List.Shape) != len(s.Problem.Axes) {
			continue
		}
		if at := s.byCell(slot, v.List); at != nil && len(s.values) < most {
			s.values = append(s.values, cellValues{slot, s.puzzle().Steps[slot].Name, at})
		}
	}
}

// byCell returns an array's value at each cell, or nil if it is not about the cells.
func (s *survey) byCell(slot int, list *lower.List) func(cell int64) int64 {
	p, values := s.Problem, list.Columns[0]
	isColumn := s.puzzle().Steps[slot].Rows != nil
	switch {
	case list.Shape.Covers(p.Axes) && (!isColumn || s.indexesByCell(slot)):
		return func(cell int64) int64 { return values.Nth(int(list.Shape.Number(p.Point(cell)))) }
	case len(p.Axes) == 1 && list.Shape.Size() == p.Cells.Size() && s.indexesByCell(slot):
		// As a[x-1] does, when cells count from 1 and the array from 0.
		return func(cell int64) int64 { return values.Nth(int(cell - p.Cells.Lo)) }
	}
	return nil
}

func (s *survey) indexesByCell(slot int) bool {
	for _, m := range s.puzzle().Moves {
		for _, e := range m.Exprs() {
			for n := range e.Walk {
				isElement := n.Kind == syntax.Element && n.Args[0].Mentions(syntax.Input, int64(slot))
				if isElement && n.Args[1].Uses(syntax.Here, syntax.There) {
					return true
				}
			}
		}
	}
	return false
}

// show writes a cell's value as the input does.
func (s *survey) show(v cellValues, cell int64) string {
	if s.puzzle().Steps[v.slot].Type.Base == syntax.Character {
		return term.Safe(string(rune(v.at(cell))))
	}
	return itoa(v.at(cell))
}

// part reports whether a node is a start, and whether it is a goal.
func (s *survey) part(node int64) (isStart, isGoal bool) {
	// A condition that cannot be evaluated here leaves the cell unmarked.
	_ = limit.Try(func() {
		isStart = !s.countsRegions() && s.query.Has(&s.Problem.Start, node)
		isGoal = s.query.IsGoal(node)
	})
	return isStart, isGoal
}

// mark is part in a word.
func (s *survey) mark(node int64) string { return s.partName(s.part(node)) }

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

// landmarks returns up to most nodes that matter when there is no route to draw:
// the goal, the start, and those first reached.
func (s *survey) landmarks(most int) (nodes []int64) {
	p := s.Problem
	if p.Goal != nil && p.Goal.IsCell {
		nodes = append(nodes, p.Node(p.Goal.Cell, p.FirstState))
	}
	if p.Start.IsCell {
		nodes = append(nodes, p.Node(p.Start.Cell, p.FirstState))
	}
	for _, step := range s.steps {
		nodes = append(nodes, step.Node)
	}
	if nodes == nil {
		nodes = append(nodes, p.Nodes.Lo)
	}
	return nodes[:min(len(nodes), most)]
}
