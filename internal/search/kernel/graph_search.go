package kernel

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// NoNode stands for no node of a Graph, and for no place in a queue.
const NoNode = -1

// A GraphSearch is one search of a Graph: Seed and then Run, or else Flood. If all prices are equal it is breadth
// first, in O(n + e) time; otherwise it is Dijkstra's algorithm on a radix heap.
type GraphSearch struct {
	*Graph
	meter  *limit.Meter
	within uint64
	keys   *Keys // nil if a route costs the sum of its prices

	// Nodes join the queue in order of cost, if all prices are equal.
	queue   []int32
	sources []int32 // for each place in the queue, the place of the node before; NoNode at a start
	seen    []uint8 // by node
	count   int     // of the places in use

	costs   []uint64 // by node, plus one; filled on demand after a breadth-first search
	parents []int32  // by node, if the prices differ and routes are kept

	keepsRoutes bool
	usedHeap    bool // the search was not breadth first
}

// NewSearch returns a search that ignores routes dearer than a limit.
func (g *Graph) NewSearch(m *limit.Meter, within uint64) *GraphSearch {
	const bytesPerNode = 9 // in queue, sources and seen
	n := g.nodes()
	s, isUsed := g.spare.Get().(*GraphSearch)
	if isUsed {
		m.Hold(n+1, bytesPerNode)
		clear(s.seen)
	} else {
		// A node is written before it is known to be new, so there is one place to spare.
		s = &GraphSearch{queue: limit.Make[int32](m, n+1), sources: limit.Make[int32](m, n+1), seen: limit.Make[uint8](m, n+1)[:n]}
	}
	*s = GraphSearch{Graph: g, meter: m, within: within, queue: s.queue, sources: s.sources, seen: s.seen}
	return s
}

// Close leaves the search's memory to the next.
func (s *GraphSearch) Close() { s.spare.Put(s) }

// UseBottlenecks makes the cost of a route the greatest key of its prices, and not their sum.
func (s *GraphSearch) UseBottlenecks(keys Keys) { s.keys = &keys }

// KeepRoutes lets RouteTo be called.
func (s *GraphSearch) KeepRoutes() { s.keepsRoutes = true }

// Seed adds a start.
func (s *GraphSearch) Seed(node int32) {
	s.queue[s.count] = node
	s.sources[s.count] = NoNode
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
	queue := s.queue
	sources := s.sources[:len(queue)] // so that one bounds check serves both
	seen := s.seen
	count := s.count
	tried := 0
	for place := from; place < to && count < len(seen); place++ {
		edges := s.edgesOf(queue[place])
		for _, e := range edges {
			queue[count] = e.to
			sources[count] = int32(place)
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
	Node       int32 // or NoNode
	Test       func(node int32) bool
	Exhaustive bool // go on past the goal, to every node
}

func (g Goal) has(node int32) bool { return node == g.Node || g.Test != nil && g.Test(node) }

// Run returns the cheapest goal, or NoNode.
func (s *GraphSearch) Run(goal Goal) (end int32) {
	if s.prices.Lo < s.prices.Hi || s.keys != nil || s.layers != nil {
		return s.dijkstra(goal)
	}
	return s.breadthFirst(goal)
}

func (s *GraphSearch) breadthFirst(goal Goal) (end int32) {
	const stride = 64 // nodes between looks at a single goal
	price := uint64(s.prices.Hi)
	end = NoNode
	done := 0
	for cost := uint64(0); done < s.count; cost += price {
		levelEnd := s.count
		if goal.Test != nil && end == NoNode {
			if i := slices.IndexFunc(s.queue[done:levelEnd], goal.Test); i >= 0 {
				end = s.queue[done+i]
			}
		}
		isLastLevel := cost+price > s.within
		for done < levelEnd {
			if goal.Node != NoNode && s.seen[goal.Node] != 0 {
				end = goal.Node
			}
			if isLastLevel || end != NoNode && !goal.Exhaustive {
				return end
			}
			next := min(done+stride, levelEnd)
			s.spread(done, next)
			done = next
		}
	}
	return end
}

func (s *GraphSearch) dijkstra(goal Goal) (end int32) {
	n := s.nodes()
	costs := limit.Make[uint64](s.meter, n)
	s.costs = costs
	s.usedHeap = true
	if s.keepsRoutes {
		s.parents = limit.Make[int32](s.meter, n)
	}
	waiting := radixHeap{meter: s.meter, stored: costs, isRing: s.keys == nil && s.dearest() < ringSize}
	for _, start := range s.queue[:s.count] {
		costs[start] = 1
		s.link(start, NoNode)
		waiting.push(0, start)
	}
	end = NoNode
	for {
		cost, node, ok := waiting.pop()
		if !ok {
			return end
		}
		if isStale := cost != costs[node]-1; isStale {
			continue
		}
		if end == NoNode && goal.has(node) {
			end = node
		}
		if end != NoNode && !goal.Exhaustive {
			return end
		}
		if s.layers != nil {
			s.relaxLayered(node, cost, &waiting)
			continue
		}
		edges := s.edgesOf(node)
		s.meter.Tick(len(edges) + 1)
		if s.keys != nil {
			s.relaxBottlenecks(node, cost, &waiting)
			continue
		}
		for _, e := range edges {
			if next := cost + uint64(e.price); next < costs[e.to]-1 && next <= s.within {
				waiting.lower(costs[e.to]-1, next, e.to)
				costs[e.to] = next + 1
				s.link(e.to, node)
			}
		}
	}
}

// link notes the node before another, if routes are kept.
func (s *GraphSearch) link(node, before int32) {
	if s.parents != nil {
		s.parents[node] = before
	}
}

func (s *GraphSearch) relaxBottlenecks(node int32, cost uint64, waiting *radixHeap) {
	keys := *s.keys
	for _, e := range s.edgesOf(node) {
		if next := max(cost, keys.Key(uint64(e.price))); next < s.costs[e.to]-1 {
			waiting.lower(s.costs[e.to]-1, next, e.to)
			s.costs[e.to] = next + 1
			s.link(e.to, node)
		}
	}
}

// Cost returns the least cost of a node, or MaxUint64, after an Exhaustive search.
func (s *GraphSearch) Cost(node int32) uint64 {
	if s.costs == nil {
		s.fillCosts()
	}
	return s.costs[node] - 1
}

// fillCosts works out the costs of a breadth-first search. A level ends where a node comes from inside it.
func (s *GraphSearch) fillCosts() {
	s.costs = limit.Make[uint64](s.meter, s.nodes())
	levelStart := int32(0)
	stored := uint64(1)
	for place, node := range s.queue[:s.count] {
		if s.sources[place] >= levelStart {
			levelStart = int32(place)
			stored += uint64(s.prices.Hi)
		}
		s.costs[node] = stored
	}
}

// Reached returns how many nodes an Exhaustive search has reached.
func (s *GraphSearch) Reached() (count int64) {
	if !s.usedHeap {
		return int64(s.count)
	}
	for _, stored := range s.costs {
		count += arith.Truth(stored != 0)
	}
	return count
}

// CostTo returns the cost of the goal that Run has found.
func (s *GraphSearch) CostTo(goal int32) (cost uint64) {
	if s.usedHeap {
		return s.Cost(goal)
	}
	for place := s.sources[s.placeOf(goal)]; place != NoNode; place = s.sources[place] {
		cost += uint64(s.prices.Hi)
	}
	return cost
}

// RouteTo returns the nodes from a start to the goal that Run has found.
func (s *GraphSearch) RouteTo(goal int32) (nodes []int32) {
	if s.usedHeap {
		for node := goal; node != NoNode; node = s.parents[node] {
			nodes = limit.Append(s.meter, nodes, node)
		}
	} else {
		for place := s.placeOf(goal); place != NoNode; place = s.sources[place] {
			nodes = limit.Append(s.meter, nodes, s.queue[place])
		}
	}
	slices.Reverse(nodes)
	return nodes
}

// placeOf returns where a node is in the queue. A goal is near its end.
func (s *GraphSearch) placeOf(node int32) int32 {
	place := int32(s.count - 1)
	for s.queue[place] != node {
		place--
	}
	return place
}
