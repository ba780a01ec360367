package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// A subgraph is the part of a graph that a picture has room for.
type subgraph struct {
	cells       []int64
	edges       edgeList
	isCut       bool    // it lacks some edges between its cells
	left, right []int64 // the cells that belong at each side: a start, and a goal
}

func (v Graph) subgraph() *subgraph {
	part := &subgraph{cells: v.chosenCells()}
	part.edges, part.isCut = v.edgesAmong(part.cells)
	if start := v.Problem.Start; start.IsCell {
		part.left = []int64{start.Cell}
	}
	if v.HasRoute() {
		part.right = []int64{v.Problem.Cell(v.Result.Route.End())}
	}
	return part
}

// chosenCells returns all the cells if they are few. Otherwise half the room goes to the route,
// and the rest to the cells in the order that the search met them.
func (v Graph) chosenCells() []int64 {
	if v.Problem.Cells.Size() <= maxGraphNodes {
		return slices.Collect(v.Problem.Cells.Each)
	}
	var cells []int64
	add := func(nodes ...int64) {
		for _, node := range nodes {
			cells = including(cells, v.Problem.Cell(node))
		}
	}
	add(v.routeNodes(partNodes / 2)...)
	add(v.Landmarks(2)...)
	for _, step := range v.trace.Steps {
		add(step.Node)
		for _, try := range step.Tries {
			add(try.To)
		}
	}
	for i := 0; i < len(cells) && len(cells) < partNodes; i++ {
		for _, to := range v.exitsOf(cells[i]).targets {
			cells = including(cells, to)
		}
	}
	return slices.Sorted(slices.Values(first(cells, partNodes)))
}

// exits are where the moves from one cell lead.
type exits struct {
	targets []int64            // in the order found
	prices  map[int64][]string // of the moves to each
	isCut   bool               // by the budget, or by a move that cannot be evaluated; there may be more
}

// exitsOf tries a cell's moves in its first state, which stands for all of them.
func (v Graph) exitsOf(cell int64) exits {
	if known, ok := v.exits[cell]; ok {
		return known
	}
	p := v.Problem
	found := exits{prices: map[int64][]string{}}
	firstRules := map[int64]int{}
	visit := func(rule int, node int64, price problem.Cost) {
		to := p.Cell(node)
		if found.prices[to] == nil {
			found.targets = append(found.targets, to)
			firstRules[to] = rule
		}
		// With states, a later rule may be cheap only because it uses one up. The first is the plain one.
		if p.States == nil || rule == firstRules[to] {
			found.prices[to] = including(found.prices[to], v.names.FormatCost(price))
		}
	}
	err := limit.Try(func() {
		for _, m := range p.Moves {
			v.query.Edges(m, problem.Arrival{Node: v.firstNode(cell)}, visit)
		}
	})
	found.isCut = err != nil
	v.exits[cell] = found
	return found
}

// edgesAmong returns the edges between some cells, with their prices unless every one is 1.
// isCut reports that some are missing.
func (v Graph) edgesAmong(cells []int64) (edges edgeList, isCut bool) {
	// A matrix has an entry for staying put, which only a signed sum can gain by.
	isMatrix := slices.ContainsFunc(Rules(v.Case).Moves, func(m syntax.Move) bool { return m.Dest.Kind == syntax.Local })
	drawsLoops := !isMatrix || v.Problem.Objective.IsSigned()
	isWeighted := false
	for _, from := range cells {
		exits := v.exitsOf(from)
		isCut = isCut || exits.isCut
		for _, to := range exits.targets {
			if slices.Contains(cells, to) && (to != from || drawsLoops) {
				edges.add(edge{from, to}, exits.prices[to]...)
				isWeighted = isWeighted || !slices.Equal(exits.prices[to], []string{"1"})
			}
		}
	}
	for _, e := range v.routeEdges() {
		// A move that only a later state allows is no exit of the first.
		if !edges.has(e.edge) && slices.Contains(cells, e.from) && slices.Contains(cells, e.to) {
			edges.add(e.edge, e.price)
		}
	}
	if !isWeighted {
		edges.eraseLabels()
	}
	isWhole := edges.keep(maxGraphEdges, v.tellingEdges())
	return edges, isCut || !isWhole
}

// tellingEdges returns the edges of the route, and then those by which the search lowered a cost.
func (v Graph) tellingEdges() (edges []edge) {
	for _, e := range v.routeEdges() {
		edges = append(edges, e.edge)
	}
	for _, step := range v.trace.Steps {
		for _, try := range step.Tries {
			if try.Outcome == engine.New || try.Outcome == engine.Improved {
				edges = append(edges, edge{v.Problem.Cell(step.Node), v.Problem.Cell(try.To)})
			}
		}
	}
	return edges
}

// routeEdges returns the first moves of the route.
func (s *survey) routeEdges() (edges []pricedEdge) {
	if s.route == nil {
		return nil
	}
	for move := range s.route.Moves {
		if len(edges) == maxRouteNodes {
			break
		}
		e := edge{s.Problem.Cell(move.From), s.Problem.Cell(move.To())}
		edges = append(edges, pricedEdge{e, s.names.FormatCost(move.Price)})
	}
	return edges
}
