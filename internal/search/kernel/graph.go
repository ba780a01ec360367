package kernel

import (
	"math"
	"sync"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Graph is edges in one array, grouped by the node that they leave. It is filled by
// Count and Allocate, or else Reserve, and then Add. After that goroutines may search it at once.
type Graph struct {
	spans  []span // by node
	edges  []edge
	prices arith.Range // of all the edges
	added  int64       // edges, which may be fewer than there is room for
	layers *Layers     // nil without states
	spare  sync.Pool   // of searches
}

// A span is where the edges of one node are. While they are counted, to is their number.
type span struct{ from, to int32 }

type edge struct {
	to    int32
	price uint32
}

// NewGraph returns a graph with no edges.
func NewGraph(m *limit.Meter, nodes int64) *Graph {
	return &Graph{spans: limit.Make[span](m, nodes), prices: arith.Range{Lo: math.MaxInt64, Hi: 0}}
}

// Count makes room for an edge from each of some nodes, which are numbered from first.
func (g *Graph) Count(from []int64, first int64) {
	spans := g.spans
	for _, node := range from {
		spans[node-first].to++
	}
}

// Reserve makes room for so many edges from every node.
func (g *Graph) Reserve(m *limit.Meter, each int32) {
	for i := range g.spans {
		g.spans[i] = span{int32(i) * each, int32(i) * each}
	}
	g.edges = limit.Make[edge](m, g.Size()*int64(each))
}

// Allocate ends the counting.
func (g *Graph) Allocate(m *limit.Meter) {
	total := int32(0)
	for i, counted := range g.spans {
		g.spans[i] = span{total, total}
		total += counted.to
	}
	g.edges = limit.Make[edge](m, int64(total))
}

// Add stores edges that there is room for. Their prices are within a range.
func (g *Graph) Add(from, to, prices []int64, within arith.Range, first int64) {
	g.prices = arith.Range{Lo: min(g.prices.Lo, within.Lo), Hi: max(g.prices.Hi, within.Hi)}
	g.added += int64(len(from))
	spans, edges := g.spans, g.edges
	to, prices = to[:len(from)], prices[:len(from)]
	for i, node := range from {
		end := &spans[node-first].to
		at := *end
		*end = at + 1
		edges[at] = edge{int32(to[i] - first), uint32(prices[i])}
	}
}

func (g *Graph) edgesOf(node int32) []edge { return g.edges[g.spans[node].from:g.spans[node].to] }

// LeastPrice returns the price of the cheapest edge between two nodes. There must be one.
func (g *Graph) LeastPrice(from, to int32) uint32 {
	least := uint32(math.MaxUint32)
	for _, e := range g.edgesOf(from) {
		if e.to == to {
			least = min(least, e.price)
		}
	}
	return least
}

// Reversed returns the graph with every edge turned round.
func (g *Graph) Reversed(m *limit.Meter) *Graph {
	r := NewGraph(m, g.Size())
	r.prices, r.added = g.prices, g.added
	m.Tick(int(g.added))
	for node := range int32(g.Size()) {
		for _, e := range g.edgesOf(node) {
			r.spans[e.to].to++
		}
	}
	r.Allocate(m)
	for node := range int32(g.Size()) {
		for _, e := range g.edgesOf(node) {
			r.edges[r.spans[e.to].to] = edge{node, e.price}
			r.spans[e.to].to++
		}
	}
	return r
}
