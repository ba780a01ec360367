package kernel

import (
	"math"
	"sync"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Graph is edges in one array, grouped by the node that they leave. It is filled by
// Count, Allocate and Add, and after that goroutines may search it at once.
type Graph struct {
	spans  []span // by node
	edges  []edge
	prices arith.Range // of all the edges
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

// Count makes room for an edge in each lane that is flagged. Nodes are numbered from first.
func (g *Graph) Count(flags []uint8, from []int64, first int64) {
	for i, node := range from[:len(flags)] {
		if flags[i] != 0 {
			g.spans[node-first].to++
		}
	}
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

// Add stores an edge for each lane that is flagged. Each must have been counted.
func (g *Graph) Add(flags []uint8, from, to, prices []int64, first int64) {
	least, most := g.prices.Lo, g.prices.Hi
	to, prices = to[:len(flags)], prices[:len(flags)]
	for i, node := range from[:len(flags)] {
		if flags[i] == 0 {
			continue
		}
		end := &g.spans[node-first].to
		g.edges[*end] = edge{int32(to[i] - first), uint32(prices[i])}
		*end++
		least, most = min(least, prices[i]), max(most, prices[i])
	}
	g.prices = arith.Range{Lo: least, Hi: most}
}

func (g *Graph) edgesOf(node int32) []edge { return g.edges[g.spans[node].from:g.spans[node].to] }
