package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file lists the uses of a problem's moves in a kernel.Graph.

// canList reports whether the edges are sure to fit in a kernel.Graph, and that in memory.
func canList(q *problem.Query) bool { return canListFor(q, q.Nodes.Size()) }

// canListFor is canList for a search of so many nodes, which may share the edges.
func canListFor(q *problem.Query, nodes int64) bool {
	const (
		most     = 1 << 28 // nodes, and edges
		edgeSize = 8
		nodeSize = 40 // with what a search keeps
	)
	var edges problem.Cost // for its sums, which do not wrap
	for _, m := range q.Moves {
		if m.Cost.Bounds.Hi > math.MaxUint32 {
			return false
		}
		edges = edges.Plus(mostUses(q, m))
	}
	return edges <= most && nodes <= most && q.Meter.Fits(int64(edges)*edgeSize+nodes*nodeSize, 1)
}

// mostUses bounds the uses of a move that are tried, from all nodes together.
func mostUses(q *problem.Query, m *problem.Move) problem.Cost {
	nodes := problem.Cost(q.Nodes.Size())
	switch {
	case m.Loop == nil:
		return nodes
	case m.RowSources() != nil:
		rows := problem.Cost(m.Vars.K.Size())
		return rows.Times(uint64(len(m.Loop.Join.Keys))).Times(uint64(q.StatesPerCell()))
	}
	return nodes.Times(uint64(longestSpan(q, m)))
}

// listEdges stores the moves. Unless every node can have the same room, it first goes through them to count.
func listEdges(q *problem.Query, expander *batch.Expander) *kernel.Graph {
	g := kernel.NewGraph(q.Meter, q.Nodes.Size())
	var from, to, prices []int64 // scratch

	if each, ok := evenRoom(q); ok {
		g.Reserve(q.Meter, each)
	} else {
		countEdges := func(b *batch.Batch) { g.Count(b.Mask.Kept(b.From, &from), q.Nodes.Lo) }
		expandAll(q, expander, countEdges)
		expander.RowSources(countEdges)
		g.Allocate(q.Meter)
	}

	addEdges := func(b *batch.Batch) {
		kept := b.Mask.Kept(b.Price, &prices)
		within := arith.Point(b.Price.First)
		if !b.Price.IsUniform() || len(kept) == 0 {
			within = array.Extent(kept)
		}
		g.Add(b.Mask.Kept(b.From, &from), b.Mask.Kept(b.To, &to), kept, within, q.Nodes.Lo)
	}
	expandAll(q, expander, addEdges)
	expander.Rows(addEdges)
	return g
}

// evenRoom bounds the edges of one node, and reports whether so much room for each wastes less than counting would.
func evenRoom(q *problem.Query) (each int32, ok bool) {
	const (
		fewEach  = 8
		fewInAll = 1 << 19
	)
	if q.HasJoin() {
		return 0, false
	}
	var edges problem.Cost
	for _, m := range q.Moves {
		edges = edges.Plus(mostUses(q, m))
	}
	each = int32(int64(edges) / q.Nodes.Size())
	return each, each <= fewEach || edges <= fewInAll
}

// expandAll tries from every node the moves that do not go by rows.
func expandAll(q *problem.Query, expander *batch.Expander, emit func(*batch.Batch)) {
	byRows := func(m *problem.Move) bool { return m.RowSources() != nil }
	if !slices.ContainsFunc(q.Moves, func(m *problem.Move) bool { return !byRows(m) }) {
		return
	}
	for done := int64(0); done < q.Nodes.Size(); done += expr.Lanes {
		n := min(q.Nodes.Size()-done, expr.Lanes)
		expander.Expand(expr.Ramp(q.Nodes.Lo+done), int(n), emit)
	}
}

// layeredListing returns a way to list each edge once for all the states of its cell, or nil.
// The moves must be ones that can be evaluated in batches.
func layeredListing(q *problem.Query) func() *kernel.Graph {
	// Cases that share a graph list it only once, and then gain more from a search that needs no table.
	if q.States == nil || q.Shared != nil || q.Objective != problem.LeastSum || onlyRegions(q) {
		return nil
	}
	layers := q.Layers()
	if layers == nil {
		return nil
	}
	cells := layers.Cells.Ask(problem.Wants{}, q.Meter)
	expander := batch.NewExpander(cells)
	if expander == nil || !canListFor(cells, q.Nodes.Size()) {
		return nil
	}
	return func() *kernel.Graph {
		changes := kernel.NewLayers(q.Meter, q.StatesPerCell(), layers.KindBits)
		layers.Effects(q.Meter, func(state, kind, next int64, price problem.Cost) {
			changes.Allow(state, kind, next, uint32(price))
		})
		g := listEdges(cells, expander)
		g.SetLayers(changes)
		return g
	}
}
