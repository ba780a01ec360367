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
	route    *engine.Route // the best one, or else a cycle that there is no best for; nil if there is neither

	// These are set by findCosts.
	costs, reach *array.Array           // of every cell, if that was affordable
	regionOf     func(cell int64) int64 // from 1, if the puzzle is about regions and that was affordable
	nodeCosts    map[int64]problem.Cost // of the nodes of the trace, and of both ends of the route
	tracedCosts  map[int64]problem.Cost // the best of each cell's nodes in the trace
	routeTotals  map[int64][]Total      // the cost so far, each time the route is at a cell
	ways         map[int64]*big.Int     // to the nodes of the trace, if they are counted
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
	s.route = solution.Result.Cycle
	if solution.HasRoute() {
		s.route = &solution.Result.Route
	}
	return s
}

func (s *survey) puzzle() *syntax.Puzzle { return s.Scope.Puzzle }

// firstNode returns a cell's node in the state that routes start in.
func (s *survey) firstNode(cell int64) int64 { return s.Problem.Node(cell, s.Problem.FirstState) }

// findCosts gathers the numbers to write on the cells.
func (s *survey) findCosts(ctx context.Context) {
	s.nodeCosts = map[int64]problem.Cost{}
	s.tracedCosts = map[int64]problem.Cost{}
	s.ways = map[int64]*big.Int{}
	if s.IsEndless() { // no cost is final
		return
	}
	s.searchEverywhere(ctx)
	steps := s.trace.Steps
	isCutShort := int64(len(steps)) < s.trace.Settled
	if isCutShort && steps[0].Round > 0 { // a later round may have improved any of them
		steps = nil
	}
	for _, step := range steps {
		s.nodeCosts[step.Node] = step.Cost
		s.ways[step.Node] = step.Ways
		cell := s.Problem.Cell(step.Node)
		if best, isKnown := s.tracedCosts[cell]; !isKnown || s.Problem.Objective.Prefers(step.Cost, best) {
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
	everywhere := s.Result
	switch {
	case everywhere.Costs != nil && !CountsRegions(s.Case):
	case p.Cells.Size() > maxCosted || hasIdleStates:
		return
	case CountsRegions(s.Case):
		_ = limit.Try(func() { s.regionOf = engine.Regions(p.Ask(problem.Wants{}, meter)) })
		return
	default:
		everywhere, _ = engine.Solve(p.Ask(problem.Wants{Costs: true}, meter))
	}
	s.costs = everywhere.Costs
	if s.costs != nil && p.Objective.IsSigned() { // there -1 may be a cost
		s.reach = everywhere.Reach(meter)
	}
}

// followRoute notes the cost so far along the route.
func (s *survey) followRoute() {
	total := s.names.NewTotal()
	s.nodeCosts[s.route.Start] = total.Cost()
	for i, run := range s.route.Runs {
		total = total.After(run)
		// A route may keep its bottleneck by a way that is not the best to every node on it.
		if isNearAnEnd := min(i, len(s.route.Runs)-i) <= maxArcs; isNearAnEnd && !s.Problem.Objective.IsBottleneck() {
			s.nodeCosts[run.To()] = total.Cost()
		}
	}

	total = s.names.NewTotal()
	s.routeTotals = map[int64][]Total{s.Problem.Cell(s.route.Start): {total}}
	moves := 0
	for move := range s.route.Moves {
		if moves++; moves == maxRouteNodes {
			break
		}
		total = total.After(move)
		cell := s.Problem.Cell(move.To())
		s.routeTotals[cell] = append(s.routeTotals[cell], total)
	}
}

// cellCost returns a cell's best cost over all states, or its region.
func (s *survey) cellCost(cell int64) reading {
	index := int(cell - s.Problem.Cells.Lo)
	switch {
	case s.regionOf != nil:
		return readingOf(s.regionOf(cell))
	case s.reach != nil && s.reach.Nth(index) == 1:
		return reached(problem.Cost(s.costs.Nth(index)))
	case s.costs != nil:
		return readingOf(s.costs.Nth(index))
	case s.Problem.States == nil:
		return s.nodeCost(cell)
	}
	if cost, ok := s.tracedCosts[cell]; ok {
		return reached(cost)
	}
	return reading{}
}

func (s *survey) nodeCost(node int64) reading {
	if cost, ok := s.nodeCosts[node]; ok {
		return reached(cost)
	}
	return reading{}
}

// text writes a reading, or nothing if it is not known.
func (s *survey) text(r reading) string {
	switch {
	case r.isReached:
		return s.names.FormatCost(r.cost)
	case r.isKnown:
		return noRoute
	}
	return ""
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
			texts = append(texts, total.String())
		}
		if len(texts) > maxVisits {
			texts = []string{texts[0], "..", texts[len(texts)-1]}
		}
		return strings.Join(texts, "/")
	}
	return s.text(s.cellCost(cell))
}

// costCaption says what the numbers on the cells are. isMerged is whether a card stands for all the states of a cell.
func (s *survey) costCaption(isMerged bool) string {
	if s.IsEndless() {
		return s.names.Say("The cycle is picked out. Since it improves the %s without end, no cell shows one.",
			"사이클을 강조해 그렸습니다. 이 사이클이 %s을 끝없이 개선하므로 칸에는 수를 적지 않았습니다.", s.names.RouteCost())
	}
	caption := s.names.costCaption()
	if isMerged && s.showsTotals() {
		caption = s.names.Say(
			"A cell on the route shows the %s so far at each visit; any other, its %s in any state.",
			"경로 위의 칸에는 지날 때마다 그때까지의 %s을, 나머지 칸에는 모든 상태를 통틀어 %s을 적었습니다.",
			s.names.RouteCost(), s.names.Best())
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
	return s.cellCost(cell).isUnreached()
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
	if s.route == nil {
		return nil
	}
	for node := range s.route.Nodes {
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
