package generate

import "github.com/hopline/hopline/internal/base/arith"

// This file has the shapes for weights of either sign. Nearly every random graph with those has a
// cycle that improves a sum for ever, and so the same answer. They are built for a least sum,
// and mirrored for a greatest.

var signedShapes = []shape{
	(*graph).negativeChain,
	(*graph).cycleOutOfReach,
	(*graph).cycleAtTheEnd,
	(*graph).plunge,
	(*graph).cycleOfZero,
	(*graph).negativeOutOfReach,
}

// negativeChain has its best routes along a path of the least weights, which needs every round of
// Bellman and Ford since it is written last edge first. The other edges lead forward, in vain.
func (g *graph) negativeChain() {
	for v := g.n - 1; v > 0 && !g.isFull(); v-- {
		g.addWeighted(v-1, v, g.weights.Lo)
	}
	for tries := g.m; tries > 0 && !g.isFull(); tries-- {
		if u, v := g.rng.Int32N(g.n), g.rng.Int32N(g.n); u < v {
			g.addWeighted(u, v, g.weights.Hi)
		}
	}
}

// cycleOutOfReach has a negative cycle that leads to the other nodes, and to which none of them leads.
func (g *graph) cycleOutOfReach() {
	if g.n >= 3 {
		g.addWeighted(g.n-2, g.n-1, g.weights.Lo)
		g.addWeighted(g.n-1, g.n-2, g.weights.Lo)
	}
	g.negativeOutOfReach()
}

// negativeOutOfReach has negative edges from nodes that are not reached, which must not be relaxed.
func (g *graph) negativeOutOfReach() {
	reached := max(g.n-2, 1)
	if g.n >= 3 {
		g.addWeighted(g.n-2, g.n-1, g.weights.Lo)
	}
	g.addWeighted(g.n-1, reached-1, g.weights.Lo)
	first := len(g.edges)
	for v := node(1); v < reached && !g.isFull(); v++ {
		g.add(v-1, v)
	}
	g.fill(0, reached)
	g.tame(g.edges[first:])
}

// cycleAtTheEnd has one slightly negative cycle, as far from the first node as can be.
func (g *graph) cycleAtTheEnd() {
	g.addWeighted(g.n-1, max(g.n-2, 0), -1)
	for v := g.n - 1; v > 0 && !g.isFull(); v-- {
		g.addWeighted(v-1, v, 0)
	}
}

// plunge lowers the costs with every edge in every round, which overflows a narrow integer.
func (g *graph) plunge() {
	for round := 0; round < g.m && !g.isFull(); round++ {
		g.addWeighted(0, min(1, g.n-1), g.weights.Lo)
		g.addWeighted(min(1, g.n-1), 0, g.weights.Lo)
	}
}

// cycleOfZero has cycles that neither gain nor lose.
func (g *graph) cycleOfZero() {
	depth := min(-(g.weights.Lo+1), g.weights.Hi-1) + 1
	for v := node(1); v < g.n && !g.isFull(); v++ {
		g.addWeighted(v-1, v, -depth)
		g.addWeighted(v, v-1, depth)
	}
}

// tame gives some edges weights of both signs, with no negative cycle among them. Each is a
// length that is not negative, plus the height of one end less that of the other, and round a
// cycle the heights cancel.
func (g *graph) tame(edges []edge) {
	highest := max(min(-(g.weights.Lo+1), g.weights.Hi/2-1)+1, 0)
	salt := g.rng.Uint64()
	height := func(v node) int64 {
		const scatter = 0x9e3779b97f4a7c15
		return int64(((uint64(v) + salt) * scatter >> 1) % (uint64(highest) + 1))
	}
	lengths := arith.Range{Hi: max(g.weights.Hi-highest, 0)}
	for i := range edges {
		e := &edges[i]
		e.weight = draw(g.rng, lengths, fullScale) + height(e.from) - height(e.to)
		e.hasWeight = true
	}
}
