package picture

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

const (
	maxCosted     = 1 << 21 // the most cells whose least costs are all found for a picture
	maxRouteNodes = 5000    // that a grid or a graph shows, counted from the start
)

// A survey is what pictures show of a solved case: each cell's values, its cost, and
// whether it is a start or a goal.
type survey struct {
	answer.Solution
	lang     i18n.Lang
	names    Names
	trace    engine.Trace
	arrays   []cellArray
	query    *problem.Query // for conditions and moves
	isClosed func(cell int64) bool

	// These are set by findCosts.
	costs       *array.Array             // of every cell, if that was affordable
	regionOf    func(cell int64) int64   // from 1, if the puzzle is about regions and that was affordable
	nodeCosts   map[int64]problem.Cost   // of the nodes of the trace, and of both ends of the route
	tracedCosts map[int64]problem.Cost   // the least of each cell's nodes in the trace
	routeTotals map[int64][]problem.Cost // the cost so far, each time the route is at a cell
	ways        map[int64]*big.Int       // to the nodes of the trace, if they are counted
}

func newSurvey(solution answer.Solution, trace engine.Trace, l i18n.Lang) *survey {
	s := &survey{
		Solution: solution,
		lang:     l,
		names:    NewNames(solution.Case, l),
		trace:    trace,
		arrays:   cellArrays(solution.Case),
		// The query is used while drawing, when the caller's context may long have ended.
		// So the budget alone bounds it.
		query: solution.Ask(limit.NewMeter(context.Background(), Budget)),
	}
	s.isClosed = s.closedCells()
	return s
}

func (s *survey) puzzle() *syntax.Puzzle { return s.Scope.Puzzle }

// firstNode returns a cell's node in the state that routes start in.
func (s *survey) firstNode(cell int64) int64 { return s.Problem.Node(cell, s.Problem.FirstState) }

// findCosts gathers the numbers to write on the cells.
func (s *survey) findCosts(ctx context.Context) {
	s.searchEverywhere(ctx)
	s.nodeCosts = map[int64]problem.Cost{}
	s.tracedCosts = map[int64]problem.Cost{}
	s.ways = map[int64]*big.Int{}
	for _, step := range s.trace.Steps {
		s.nodeCosts[step.Node] = step.Cost
		s.ways[step.Node] = step.Ways
		cell := s.Problem.Cell(step.Node)
		if _, isKnown := s.tracedCosts[cell]; !isKnown { // with states, they are taken in order of cost
			s.tracedCosts[cell] = step.Cost
		}
	}
	if s.HasRoute() {
		s.followRoute()
	}
}

// searchEverywhere looks past the goal too, so that a picture has no gaps. If that is too much work, the gaps stay.
func (s *survey) searchEverywhere(ctx context.Context) {
	// A small map can have millions of states that the answer never needed. Those are not worth a wait.
	const maxExtraNodes = 1 << 16
	p := s.Problem
	hasIdleStates := p.Nodes.Size()-p.Cells.Size() > maxExtraNodes+16*s.Result.Work
	meter := limit.NewMeter(ctx, Budget)
	switch {
	case s.Result.Costs != nil && !CountsRegions(s.Case):
		s.costs = s.Result.Costs
	case p.Cells.Size() > maxCosted || hasIdleStates:
	case CountsRegions(s.Case):
		_ = limit.Try(func() { s.regionOf = engine.Regions(p.Ask(problem.Wants{}, meter)) })
	default:
		everywhere, _ := engine.Solve(p.Ask(problem.Wants{Costs: true}, meter))
		s.costs = everywhere.Costs
	}
}

// followRoute notes the cost so far along the route.
func (s *survey) followRoute() {
	route := s.Result.Route
	s.nodeCosts[route.Start] = 0
	var total problem.Cost
	for i, run := range route.Runs {
		total += run.Cost()
		if isNearAnEnd := min(i, len(route.Runs)-i) <= maxArcs; isNearAnEnd {
			s.nodeCosts[run.To()] = total
		}
	}

	s.routeTotals = map[int64][]problem.Cost{s.Problem.Cell(route.Start): {0}}
	total = 0
	moves := 0
	for move := range route.Moves {
		if moves++; moves == maxRouteNodes {
			break
		}
		total += move.Price
		cell := s.Problem.Cell(move.To())
		s.routeTotals[cell] = append(s.routeTotals[cell], total)
	}
}

// cellCost returns a cell's least cost over all states, or its region, and whether that is known.
func (s *survey) cellCost(cell int64) (problem.Cost, bool) {
	switch {
	case s.regionOf != nil:
		return problem.Cost(s.regionOf(cell)), true
	case s.costs != nil:
		return problem.Cost(s.costs.Nth(int(cell - s.Problem.Cells.Lo))), true
	case s.Problem.States == nil:
		cost, ok := s.nodeCosts[cell]
		return cost, ok
	}
	cost, ok := s.tracedCosts[cell]
	return cost, ok
}

// showsTotals reports whether the cells of the route show its own costs. With states, a cell's least
// cost may be in a state that is no use to the route, and the goal would then not show the answer.
func (s *survey) showsTotals() bool { return s.Problem.States != nil && s.routeTotals != nil }

// costText returns what a card that stands for all the states of a cell shows, or nothing if it is not known.
func (s *survey) costText(cell int64) string {
	const maxVisits = 3
	if totals := s.routeTotals[cell]; s.showsTotals() && totals != nil {
		var texts []string
		for _, total := range totals {
			texts = append(texts, FormatCost(total))
		}
		if len(texts) > maxVisits {
			texts = []string{texts[0], "..", texts[len(texts)-1]}
		}
		return strings.Join(texts, "/")
	}
	if cost, ok := s.cellCost(cell); ok {
		return FormatCost(cost)
	}
	return ""
}

// costCaption says what the numbers on the cells are. isMerged is whether a card stands for all the states of a cell.
func (s *survey) costCaption(isMerged bool) string {
	caption := s.names.costCaption()
	if isMerged && s.showsTotals() {
		caption = s.names.Say(
			"A cell on the route shows the cost so far at each visit; any other, its least cost in any state.",
			"경로 위의 칸에는 지날 때마다의 누적 비용을, 나머지 칸에는 모든 상태를 통틀어 가장 작은 비용을 적었습니다.")
	}
	if s.showsWays() {
		caption += s.names.Say(" After × is the number of ways to the cell at that cost, where the search finished it.",
			" × 뒤의 수는 그 비용으로 그 칸에 가는 경우의 수이며, 탐색이 확정한 칸에만 적었습니다.")
	}
	return caption
}

func (s *survey) showsWays() bool { return s.Wants.Ways && s.trace.Steps != nil }

// waysText returns the number of ways to a node. If they are counted and that is not known, it is a
// blank for a page to fill in.
func (s *survey) waysText(node int64) string {
	switch {
	case !s.showsWays():
		return ""
	case s.ways[node] == nil:
		return " "
	}
	return WaysOnCard(s.ways[node])
}

// WaysOnCard writes a number of ways so that it is not taken for a cost.
func WaysOnCard(ways *big.Int) string {
	const maxDigits = 7
	return "×" + term.Short(ways.String(), maxDigits)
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

// cellEnds reports whether a cell is a start, and whether it is a goal in any state.
func (s *survey) cellEnds(cell int64) (isStart, isGoal bool) {
	const maxTried = 256 // states
	isStart, isGoal = s.ends(s.firstNode(cell))
	for state := range min(s.Problem.StatesPerCell(), maxTried) {
		if !isGoal {
			_, isGoal = s.ends(s.Problem.Node(cell, state))
		}
	}
	endsRoute := s.HasRoute() && s.Problem.Cell(s.Result.Route.End()) == cell
	return isStart, isGoal || endsRoute
}

// mark is cellEnds in a word.
func (s *survey) mark(cell int64) string { return s.names.mark(s.cellEnds(cell)) }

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
