package main

import (
	"container/heap"
	"math/bits"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// textbookWalk is 13549 by a 0-1 BFS written for it alone, on arrays.
func textbookWalk(s, t int32) int64 {
	const unseen = 1 << 30
	seconds := make([]int32, 2*max(s, t)+1)
	for i := range seconds {
		seconds[i] = unseen
	}
	size := uint32(1) << bits.Len(uint(len(seconds)))
	deque, front, back := make([]int32, size), uint32(0), uint32(1)
	deque[0], seconds[s] = s, 0
	for deque[front&(size-1)] != t {
		x := deque[front&(size-1)]
		front++
		if y := 2 * x; int(y) < len(seconds) && seconds[x] < seconds[y] {
			front--
			seconds[y], deque[front&(size-1)] = seconds[x], y
		}
		for _, y := range [...]int32{x - 1, x + 1} {
			if y >= 0 && int(y) < len(seconds) && seconds[x]+1 < seconds[y] {
				seconds[y], deque[back&(size-1)] = seconds[x]+1, y
				back++
			}
		}
	}
	return int64(seconds[t])
}

// walkGraph is 13549 as gonum's implicit graph, so that gonum too builds nothing.
type walkGraph struct{ last int64 }

func (g walkGraph) From(x int64) graph.Nodes {
	next := make([]graph.Node, 0, 3)
	for _, y := range [...]int64{2 * x, x - 1, x + 1} {
		if 0 <= y && y <= g.last {
			next = append(next, simple.Node(y))
		}
	}
	return iterator.NewOrderedNodes(next)
}

func (walkGraph) Edge(x, y int64) graph.Edge {
	return simple.Edge{F: simple.Node(x), T: simple.Node(y)}
}

func (walkGraph) Weight(x, y int64) (float64, bool) {
	if y == 2*x {
		return 0, true
	}
	return 1, true
}

func gonumWalk(s, t int64) int64 {
	_, weight := path.DijkstraFromTo(simple.Node(s), simple.Node(t), walkGraph{2 * max(s, t)})
	return int64(weight)
}

type queued struct {
	robot
	cost int64
}

type robotHeap []queued

func (h robotHeap) Len() int           { return len(h) }
func (h robotHeap) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h robotHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *robotHeap) Push(q any)        { *h = append(*h, q.(queued)) }

func (h *robotHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// textbookRobot is Dijkstra's algorithm as Go programmers write it. Like Explore, it keeps parents for the route.
func textbookRobot() int64 {
	type best struct {
		cost   int64
		parent robot
	}
	known, waiting := map[robot]best{{}: {}}, &robotHeap{{}}
	for {
		at := heap.Pop(waiting).(queued)
		if at.isHome() {
			return at.cost
		}
		if at.cost > known[at.robot].cost {
			continue
		}
		at.moves(func(to robot, price int64) {
			if old, seen := known[to]; !seen || at.cost+price < old.cost {
				known[to] = best{at.cost + price, at.robot}
				heap.Push(waiting, queued{to, at.cost + price})
			}
		})
	}
}
