// The graph engine applies when the moves can be evaluated in batches, and all their
// uses fit in memory. It lists them once, in one flat array grouped by source, and
// searches that: breadth first if all cost the same, and otherwise by Dijkstra's
// algorithm on a radix heap. A list of edges is read row by row, never cell by cell.
// If no state decides where a move lands, the states of a cell share its edges (see problem.Layers).
// Cases that have the same moves share the array. For n nodes, e edges and costs up
// to C, it takes O(e + n log C) time, and O(log C) more for each improvement. A bottleneck
// (see bottleneck.go) takes the same.

package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var graph = Engine{
	Name: "graph",
	Why: i18n.T(
		"Every use of every move fits in one table, so each is computed once, and the search only reads the table.",
		"모든 이동을 표 하나에 담을 수 있으므로, 각 이동은 한 번만 계산하고 탐색은 그 표만 읽습니다."),
	takes: wantsRoute | wantsEveryCell | wantsRegions | wantsOnlyRegions | anyEnds | hasCostLimit |
		hasGrid | hasStates | hasVaryingLists | hasNoMoves | hasBottleneck,
	prepare: prepareGraph,
	pays:    graphPays,
	explain: explainGraph,
}

// graphPays weighs the nodes against the input. Listing the moves of nodes that
// no input describes could cost more than a short search.
func graphPays(q *problem.Query) bool {
	const (
		cellsPerRow   = 16      // of a list of edges
		cheapCells    = 1 << 19 // with a list of edges, where a cell with no row costs next to nothing
		nodesPerValue = 64      // of any other input
	)
	nodes := q.Nodes.Size()
	switch {
	case q.Shared != nil:
		return manyNodes <= nodes && nodes <= cheapNodes
	case q.HasJoin():
		return q.LongestList >= manyNodes && q.Cells.Size() <= max(cellsPerRow*q.LongestList, cheapCells)
	}
	// With equal prices, the search by levels has no table to fill. But it finds no regions.
	return manyNodes <= nodes && nodes <= nodesPerValue*q.LongestList && (unequalPrices(q) != nil || onlyRegions(q))
}

func explainGraph(q *problem.Query, refused features) *i18n.Text {
	switch {
	case refused.hasAny(wantsWays):
		return refusal(wantsWays)
	case refused.hasAny(hasDeadlines) || !canList(q):
		return needsListing()
	}
	return needsBatches()
}

func needsListing() *i18n.Text {
	return reason("it needs moves with no deadline and 32-bit costs, few enough to list",
		"시한이 없고 비용이 32비트 이내이며, 표에 다 담을 만큼 적은 이동이어야 합니다")
}

func prepareGraph(q *problem.Query) (runner, *i18n.Text) {
	if g, ok := q.Shared.Load().(*kernel.Graph); ok {
		return func(*Trace) Result { return searchGraph(q, g) }, nil
	}
	expander := batch.NewExpander(q)
	if expander != nil {
		if list := layeredListing(q); list != nil {
			return func(*Trace) Result { return searchGraph(q, list()) }, nil
		}
	}
	if !canList(q) {
		return nil, needsListing()
	}
	if expander == nil {
		return nil, needsBatches()
	}
	if run := prepareMerging(q); run != nil {
		return run, nil
	}
	return func(*Trace) Result {
		g := listEdges(q, expander)
		q.Shared.Store(g)
		return searchGraph(q, g)
	}, nil
}

// searchGraph answers a query from its graph, in which the nodes are numbered from 0.
func searchGraph(q *problem.Query, g *kernel.Graph) Result {
	s := g.NewSearch(q.Meter, uint64(q.Limit))
	defer s.Close()
	if onlyRegions(q) {
		return Result{Cost: problem.Unreached, Sizes: graphRegions(q, s)}
	}
	for start := range q.Starts {
		s.Seed(int32(start - q.Nodes.Lo))
	}
	if q.Wants.Route {
		s.KeepRoutes()
	}
	keys := bottleneckKeys(q, math.MaxUint32+1)
	if q.Objective.IsBottleneck() {
		s.UseBottlenecks(keys)
	}
	result := unreachable
	if end := s.Run(graphGoal(q)); end != kernel.NoNode {
		result.Cost = problem.Cost(keys.Cost(s.CostTo(end)))
		if q.Wants.Route {
			result.Route = graphRoute(q, g, s.RouteTo(end))
		}
	}
	switch {
	case q.NeedsCosts(), q.Wants.Reached && q.States != nil:
		result.setCosts(q, costsOfKeys(keys, graphCosts(q, s)))
	case q.Wants.Reached:
		result.Reached = s.Reached()
	}
	return result
}

// graphRoute finds the moves between some nodes. If there is only one rule, the listed prices tell all.
func graphRoute(q *problem.Query, g *kernel.Graph, nodes []int32) Route {
	if len(q.Moves) != 1 || q.States != nil || q.Objective != problem.LeastSum {
		return routeThrough(q, nodes)
	}
	route := Route{Start: q.Nodes.Lo + int64(nodes[0])}
	for i, node := range nodes[1:] {
		route.stepTo(q.Meter, q.Moves[0].Rule, q.Nodes.Lo+int64(node), problem.Cost(g.LeastPrice(nodes[i], node)))
	}
	return route
}

func graphGoal(q *problem.Query) kernel.Goal {
	first := q.Nodes.Lo
	goal := kernel.Goal{Node: kernel.NoNode, Exhaustive: q.Exhaustive()}
	switch {
	case q.Goal == nil:
	case q.Goal.Single:
		goal.Node = int32(q.Goal.Cell - first)
	case q.Goal.IsCell: // its nodes are consecutive
		lowest, states := int32(q.Node(q.Goal.Cell, 0)-first), uint32(q.StatesPerCell())
		goal.Test = func(node int32) bool { return uint32(node-lowest) < states }
	default:
		goal.Test = func(node int32) bool { return q.IsGoal(first + int64(node)) }
	}
	return goal
}

func graphRegions(q *problem.Query, s *kernel.GraphSearch) *array.Array {
	var sizes []int32
	for start := range q.Starts {
		if size := s.Flood(int32(start - q.Nodes.Lo)); size > 0 {
			sizes = limit.Append(q.Meter, sizes, size)
		}
	}
	return array.Of(q.Meter, 0, sizes)
}

// graphCosts returns the least cost of each cell, in any state.
func graphCosts(q *problem.Query, s *kernel.GraphSearch) []int64 {
	costs := limit.Make[int64](q.Meter, q.Cells.Size())
	node := int32(0)
	for cell := range costs {
		least := uint64(problem.Unreached)
		for range q.StatesPerCell() {
			least = min(least, s.Cost(node))
			node++
		}
		costs[cell] = int64(least)
	}
	return costs
}
