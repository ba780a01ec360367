package kernel

import (
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
)

// Components are the strongly connected parts of a Graph. All the nodes of one reach
// the same nodes. They are numbered so that an edge never leads to a higher number.
type Components struct {
	of    []int32 // by node: its component
	nodes []int32 // in order of their components

	// Component c has nodes[firstNode[c]:firstNode[c+1]], and edges to targets[firstTarget[c]:firstTarget[c+1]].
	firstNode, firstTarget []int32
	targets                []int32
}

// Components finds them by Tarjan's method, in O(n + e) time.
func (g *Graph) Components(m *limit.Meter) *Components {
	n := g.Size()
	c := &Components{of: limit.Make[int32](m, n), nodes: limit.Make[int32](m, n)[:0]}
	c.firstNode = []int32{0}
	t := tarjan{Graph: g, meter: m, found: c, low: limit.Make[int32](m, n)}
	for node := range int32(n) {
		if t.low[node] == 0 {
			t.search(node)
		}
	}
	c.link(m, g)
	return c
}

// A tarjan is a depth-first search with a stack of its own, since a path may be as long as the graph.
type tarjan struct {
	*Graph
	meter *limit.Meter
	found *Components
	open  []int32 // the nodes met, and not yet in a component
	// low is by node: 0 until it is met; then 1 + the least index in open that it is known to reach; at last closed.
	low  []int32
	path []frame
}

const closed = 1<<31 - 1

type frame struct {
	node  int32
	index int32 // of the node in open
	edge  int32 // the next to try
}

func (t *tarjan) search(root int32) {
	t.enter(root)
	for len(t.path) > 0 {
		t.meter.Tick(1)
		top := &t.path[len(t.path)-1]
		if top.edge == t.spans[top.node].to {
			t.leave(*top)
			continue
		}
		to := t.edges[top.edge].to
		if t.low[to] == 0 {
			t.enter(to) // the same edge is looked at again on the way back
			continue
		}
		t.low[top.node] = min(t.low[top.node], t.low[to])
		top.edge++
	}
}

func (t *tarjan) enter(node int32) {
	t.path = limit.Append(t.meter, t.path, frame{node: node, index: int32(len(t.open)), edge: t.spans[node].from})
	t.open = limit.Append(t.meter, t.open, node)
	t.low[node] = int32(len(t.open))
}

// leave closes a component if the node reaches nothing that was open before it.
func (t *tarjan) leave(f frame) {
	t.path = t.path[:len(t.path)-1]
	if t.low[f.node] <= f.index {
		return
	}
	c := t.found
	for _, node := range t.open[f.index:] {
		t.low[node] = closed
		c.of[node] = c.count()
		c.nodes = append(c.nodes, node)
	}
	t.open = t.open[:f.index]
	c.firstNode = limit.Append(t.meter, c.firstNode, int32(len(c.nodes)))
}

func (c *Components) count() int32 { return int32(len(c.firstNode) - 1) }

// link lists the edges between components, each once.
func (c *Components) link(m *limit.Meter, g *Graph) {
	c.firstTarget = limit.Make[int32](m, int64(c.count())+1)
	lastSource := slices.Repeat([]int32{NoNode}, int(c.count()))
	for source := range c.count() {
		lastSource[source] = source
		for _, node := range c.nodes[c.firstNode[source]:c.firstNode[source+1]] {
			m.Tick(len(g.edgesOf(node)) + 1)
			for _, e := range g.edgesOf(node) {
				if target := c.of[e.to]; lastSource[target] != source {
					lastSource[target] = source
					c.targets = limit.Append(m, c.targets, target)
				}
			}
		}
		c.firstTarget[source+1] = int32(len(c.targets))
	}
}
