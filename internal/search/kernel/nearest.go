package kernel

import (
	"math"

	"github.com/hopline/hopline/internal/base/limit"
)

// A Nearest finds, for each node, the nearest source outside any one group. The sources belong to groups, and each
// node keeps its two nearest groups. That is enough: a group that is third at a node cannot be first or second beyond
// it, since the two before it go the same way. It is Dijkstra's algorithm, with each node taken about twice.
type Nearest struct {
	graph *Graph
	heap  radixHeap
	two   [][2]groupCost // by node: the nearer first, and of different groups
}

type groupCost struct {
	cost  uint64
	group int64
}

// NoCost is the cost of a node that no route leads to.
const NoCost = math.MaxUint64

// NewNearest returns a search with no sources. The graph must have no Layers.
func (g *Graph) NewNearest(m *limit.Meter) *Nearest {
	n := &Nearest{graph: g, two: limit.Make[[2]groupCost](m, g.Size())}
	n.heap = radixHeap{meter: m, isRing: g.prices.Hi < ringSize}
	for node := range n.two {
		n.two[node] = [2]groupCost{{cost: NoCost}, {cost: NoCost}}
	}
	return n
}

// Seed adds a source.
func (n *Nearest) Seed(node int32, group int64) { n.offer(node, groupCost{0, group}) }

// Run searches from all the sources.
func (n *Nearest) Run() {
	for cost, node, ok := n.heap.pop(); ok; cost, node, ok = n.heap.pop() {
		edges := n.graph.edgesOf(node)
		n.heap.meter.Tick(len(edges) + 1)
		for _, kept := range n.two[node] {
			if kept.cost != cost { // it has its own turn, or has had it
				continue
			}
			for _, e := range edges {
				n.offer(e.to, groupCost{cost + uint64(e.price), kept.group})
			}
		}
	}
}

func (n *Nearest) offer(node int32, offered groupCost) {
	first, second := &n.two[node][0], &n.two[node][1]
	switch isFirstGroup := offered.group == first.group; {
	case offered.cost < first.cost && isFirstGroup:
		*first = offered
	case offered.cost < first.cost:
		*first, *second = offered, *first
	case offered.cost < second.cost && !isFirstGroup:
		*second = offered
	default:
		return
	}
	n.heap.push(offered.cost, node)
}

// Cost returns the least cost of a node from any source, or NoCost.
func (n *Nearest) Cost(node int32) uint64 { return n.two[node][0].cost }

// CostOutside is Cost for the sources that are not in a group.
func (n *Nearest) CostOutside(node int32, group int64) uint64 {
	if n.two[node][0].group == group {
		return n.two[node][1].cost
	}
	return n.Cost(node)
}
