// The graph engine applies when the moves can be evaluated in batches, and all their
// uses fit in memory. It lists them once, in one flat array grouped by source, and
// searches that: breadth first if all cost the same, and otherwise by Dijkstra's
// algorithm on a radix heap. A list of edges is read row by row, never cell by cell.
// Cases that have the same moves share the array. For n nodes, e edges and costs up
// to C, it takes O(e + n log C) time, and O(log C) more for each improvement.

package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

var graph = Engine{
	Name: "graph",
	Why: i18n.T(
		"Every use of every move fits in one table, so each is computed once, and the search only reads the table.",
		"모든 이동을 표 하나에 담을 수 있으므로, 각 이동은 한 번만 계산하고 탐색은 그 표만 읽습니다."),
	prepare: prepareGraph,
	pays: func(p *problem.Query) bool {
		// Listing the moves of nodes that no input describes could cost more than a short search.
		_, unequal := samePrice(p)
		hasJoin := slices.ContainsFunc(
			p.Moves,
			func(m *problem.Move) bool { return m.Loop != nil && m.Loop.Join != nil },
		)
		switch size := p.Nodes.Size(); {
		case p.Shared != nil:
			return manyNodes <= size && size <= 1<<17
		case hasJoin:
			return p.LongestList >= manyNodes && p.Cells.Size() <= max(16*p.LongestList, 1<<19)
		default:
			return unequal != nil && size >= manyNodes && size <= 64*p.LongestList
		}
	},
}

const maxEdges = 1 << 28

func notInBatches() *i18n.Text {
	return reason(
		"it needs moves with one loop at most, whose numbers are sure to fit and whose costs are sure to be legal",
		"반복이 하나 이하이고, 수가 64비트를 넘지 않으며 비용이 항상 올바른 이동이어야 합니다",
	)
}

func prepareGraph(p *problem.Query) (runner, *i18n.Text) {
	if p.Wants.Ways {
		return nil, cannotCountWays()
	}
	if g := sharedGraph(p, nil); g != nil {
		return func(*Trace) Result { return searchGraph(p, g) }, nil
	}
	const edgeSize, nodeSize = 8, 40
	edges, dear := problem.Cost(0), false
	for _, m := range p.Moves {
		edges = edges.Plus(mostUses(p, m))
		dear = dear || m.Before != nil || m.Cost.Bounds.Hi > math.MaxUint32
	}
	size := p.Nodes.Size()
	if dear || edges > maxEdges || size > maxEdges || !p.Meter.Fits(int64(edges)*edgeSize+size*nodeSize, 1) {
		return nil, reason("it needs moves with no deadline and 32-bit costs, few enough to list",
			"시한이 없고 비용이 32비트 이내이며, 표에 다 담을 만큼 적은 이동이어야 합니다")
	}
	expander := p.NewExpander()
	if expander == nil {
		return nil, notInBatches()
	}
	return func(*Trace) Result { return searchGraph(p, sharedGraph(p, tabulate(p, expander))) }, nil
}

// sharedGraph returns the graph that other cases have made, or else makes its own theirs.
func sharedGraph(p *problem.Query, own *kernel.Graph) *kernel.Graph {
	if p.Shared == nil {
		return own
	}
	p.Shared.Lock()
	defer p.Shared.Unlock()
	if own != nil {
		p.Shared.Value = own
	}
	shared, _ := p.Shared.Value.(*kernel.Graph)
	return shared
}

// mostUses bounds the uses of a move that are tried, from all nodes together.
func mostUses(p *problem.Query, m *problem.Move) problem.Cost {
	nodes := problem.Cost(p.Nodes.Size())
	switch {
	case m.Loop == nil:
		return nodes
	case m.Loop.Join.ByRows():
		return problem.Cost(m.Vars.K.Size()).Times(uint64(len(m.Loop.Join.Keys))).Times(uint64(p.StatesPerCell()))
	}
	return nodes.Times(uint64(longestSpan(p, m)))
}

// longestSpan bounds how many values of k a move tries from one node.
func longestSpan(p *problem.Query, m *problem.Move) int64 {
	length := expr.Bound(expr.Simplify(expr.Binary(expr.Sub, m.Loop.Hi.Expr, m.Loop.Lo.Expr)), m.Vars)
	span := min(arith.Range{Hi: length.Hi}.Size(), m.Vars.K.Size())
	if m.Loop.Linear && !m.Loop.Step.Bounds.Has(0) {
		return min(span, p.Cells.Size())
	}
	return span
}

// tabulate goes through the moves twice: to count those of each node, and to store them.
func tabulate(p *problem.Query, expander *problem.Expander) *kernel.Graph {
	g := kernel.NewGraph(p.Meter, p.Nodes.Size())
	var from, to, price []int64
	eachBatch := func(counting bool, emit func(*problem.Batch)) {
		var long []*problem.BatchMove
		for done := int64(0); done < p.Nodes.Size(); done += expr.Lanes {
			first, n := p.Nodes.Lo+done, min(p.Nodes.Size()-done, expr.Lanes)
			long = expander.Across(expr.Ramp(first), int(n), long[:0], emit)
			for _, m := range long {
				for i := range n {
					expander.Along(m, first+i, emit)
				}
			}
		}
		for _, m := range expander.Moves {
			if m.IsJoin() {
				expander.ByRows(m, counting, emit)
			}
		}
	}
	eachBatch(true, func(b *problem.Batch) { g.Count(b.Mask.Flags(), b.From.Slice(&from, b.Mask.N), p.Nodes.Lo) })
	g.Allocate(p.Meter)
	eachBatch(false, func(b *problem.Batch) {
		n := b.Mask.N
		g.Add(b.Mask.Flags(), b.From.Slice(&from, n), b.To.Slice(&to, n), b.Price.Slice(&price, n), p.Nodes.Lo)
	})
	return g
}

func searchGraph(p *problem.Query, g *kernel.Graph) Result {
	first := p.Nodes.Lo
	search := g.NewSearch(p.Meter, uint64(p.Limit))
	defer search.Close()
	if onlyRegions(p) {
		var sizes []int32
		for start := range p.Starts {
			if size := search.Flood(int32(start - first)); size > 0 {
				sizes = limit.Append(p.Meter, sizes, size)
			}
		}
		return Result{Cost: problem.Unreached, Sizes: array.Of(p.Meter, 0, sizes)}
	}

	for start := range p.Starts {
		search.Seed(int32(start - first))
	}
	goal := kernel.Goal{Node: -1, GoOn: p.Exhaustive()}
	switch {
	case p.Goal != nil && p.Goal.Single:
		goal.Node = int32(p.Goal.Cell - first)
	case p.Goal != nil:
		goal.Test = func(node int32) bool { return p.IsGoal(first + int64(node)) }
	}
	end := search.Run(goal)

	result := unreachable
	if end >= 0 {
		nodes, cost := search.RouteTo(end)
		result.Cost = problem.Cost(cost)
		if p.Wants.Route {
			result.Route = routeThrough(p, nodes)
		}
	}
	if p.NeedsCosts() || p.Wants.Reached {
		costs := unreachedCosts(p)
		for node := range p.Nodes.Size() {
			least := &costs[p.Cell(first+node)-p.Cells.Lo]
			*least = int64(min(uint64(*least), search.Cost(int32(node))))
		}
		result.setCosts(p, costArray(costs))
	}
	return result
}

// routeThrough finds the moves between nodes, which are given less the first node.
func routeThrough(p *problem.Query, nodes []int32) Route {
	route, cost := Route{Start: p.Nodes.Lo + int64(nodes[0])}, problem.Cost(0)
	for _, offset := range nodes[1:] {
		node := p.Nodes.Lo + int64(offset)
		rule, price := p.Cheapest(Arrival{Cost: cost, Node: route.End()}, node)
		route.stepTo(p.Meter, rule, node, price)
		cost = cost.Plus(price)
	}
	return route
}
