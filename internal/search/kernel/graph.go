package kernel

import (
	"math"
	"slices"
	"sync"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Graph is edges in one array, grouped by the node that they leave. It is filled by
// Count, Allocate and Add, and after that goroutines may search it at once.
type Graph struct {
	spans  []span
	edges  []edge
	prices arith.Range
	spare  sync.Pool // of searches
}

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

// Add stores edges that were counted.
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

// A GraphSearch is one search of a Graph.
type GraphSearch struct {
	*Graph
	meter  *limit.Meter
	within uint64

	// Nodes join the queue in order of cost, if all prices are equal.
	queue   []int32
	sources []int32 // for each place in the queue, the place of the node before; -1 at a start
	seen    []uint8
	count   int

	costs   []uint64 // by node, plus one; filled on demand after a breadth-first search
	parents []int32  // by node, if the prices differ
}

// NewSearch returns a search that ignores routes dearer than a limit.
func (g *Graph) NewSearch(m *limit.Meter, within uint64) *GraphSearch {
	n := int64(len(g.spans))
	m.Hold(n, 9)
	s, ok := g.spare.Get().(*GraphSearch)
	if !ok {
		s = &GraphSearch{Graph: g, queue: make([]int32, n+1), sources: make([]int32, n+1), seen: make([]uint8, n)}
	}
	clear(s.seen)
	s.meter, s.within, s.count, s.costs, s.parents = m, within, 0, nil, nil
	return s
}

// Close leaves the search's memory to the next.
func (s *GraphSearch) Close() { s.spare.Put(s) }

// Seed adds a start.
func (s *GraphSearch) Seed(node int32) {
	s.queue[s.count], s.sources[s.count] = node, -1
	s.count += int(1 - s.seen[node])
	s.seen[node] = 1
}

// Flood returns how many nodes are newly reached from a start.
func (s *GraphSearch) Flood(node int32) int32 {
	first := s.count
	s.Seed(node)
	for done := first; done < s.count; {
		end := s.count
		s.spread(done, end)
		done = end
	}
	return int32(s.count - first)
}

// spread queues the unseen neighbours of some places of the queue, without a branch on them.
func (s *GraphSearch) spread(from, to int) {
	queue, sources, seen, count, tried := s.queue, s.sources[:len(s.queue)], s.seen, s.count, 0
	for place := from; place < to; place++ {
		edges := s.edgesOf(queue[place])
		for _, e := range edges {
			queue[count], sources[count] = e.to, int32(place)
			count += int(1 - seen[e.to])
			seen[e.to] = 1
		}
		tried += len(edges) + 1
	}
	s.count = count
	s.meter.Tick(tried / 2)
}

// A Goal is one node, or those that pass a test, or none.
type Goal struct {
	Node int32 // -1 for none
	Test func(node int32) bool
	GoOn bool // past the goal, to every node
}

func (g Goal) has(node int32) bool { return node == g.Node || g.Test != nil && g.Test(node) }

// Run returns the cheapest goal, or -1.
func (s *GraphSearch) Run(goal Goal) (end int32) {
	if s.prices.Lo < s.prices.Hi {
		return s.dijkstra(goal)
	}
	const stride = 64 // nodes between looks at a single goal
	end = -1
	for done, cost := 0, uint64(0); done < s.count; cost += uint64(s.prices.Hi) {
		last := s.count
		for place := done; goal.Test != nil && end < 0 && place < last; place++ {
			if goal.Test(s.queue[place]) {
				end = s.queue[place]
			}
		}
		for isLast := cost+uint64(s.prices.Hi) > s.within; done < last; done = min(done+stride, last) {
			if goal.Node >= 0 && s.seen[goal.Node] != 0 {
				end = goal.Node
			}
			if isLast || end >= 0 && !goal.GoOn {
				return end
			}
			s.spread(done, min(done+stride, last))
		}
	}
	return end
}

// Cost returns the least cost of a node, or MaxUint64, after a search that went on.
func (s *GraphSearch) Cost(node int32) uint64 {
	if s.costs == nil {
		s.costs = limit.Make[uint64](s.meter, int64(len(s.spans)))
		for place, queued := range s.queue[:s.count] {
			s.costs[queued] = 1
			if source := s.sources[place]; source >= 0 {
				s.costs[queued] = s.costs[s.queue[source]] + uint64(s.prices.Hi)
			}
		}
	}
	return s.costs[node] - 1
}

// RouteTo returns the nodes from a start to a goal, and the cost.
func (s *GraphSearch) RouteTo(node int32) (nodes []int32, cost uint64) {
	if s.parents != nil {
		cost = s.Cost(node)
		for ; node >= 0; node = s.parents[node] {
			nodes = limit.Append(s.meter, nodes, node)
		}
	} else {
		place := int32(s.count - 1)
		for s.queue[place] != node {
			place--
		}
		for ; place >= 0; place = s.sources[place] {
			nodes = limit.Append(s.meter, nodes, s.queue[place])
		}
		cost = uint64(len(nodes)-1) * uint64(s.prices.Hi)
	}
	slices.Reverse(nodes)
	return nodes, cost
}

func (s *GraphSearch) dijkstra(goal Goal) (end int32) {
	n := int64(len(s.spans))
	costs, parents := limit.Make[uint64](s.meter, n), limit.Make[int32](s.meter, n)
	s.costs, s.parents = costs, parents
	waiting := radixHeap{meter: s.meter}
	for _, start := range s.queue[:s.count] {
		costs[start], parents[start] = 1, -1
		waiting.push(0, start)
	}
	for end = -1; ; {
		cost, node, ok := waiting.pop()
		if !ok {
			return end
		}
		if cost != costs[node]-1 {
			continue
		}
		if end < 0 && goal.has(node) {
			end = node
		}
		if end >= 0 && !goal.GoOn {
			return end
		}
		edges := s.edgesOf(node)
		s.meter.Tick(len(edges) + 1)
		for _, e := range edges {
			if next := cost + uint64(e.price); next < costs[e.to]-1 && next <= s.within {
				costs[e.to], parents[e.to] = next+1, node
				waiting.push(next, e.to)
			}
		}
	}
}
