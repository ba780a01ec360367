package generate

import "github.com/hopline/hopline/internal/base/arith"

// This file has the shapes of graphs. Random ones have short routes and no structure.

type shape func(*graph)

// The first shapes are the most telling, since a heavy puzzle has only those at its full size.
var shapes = []shape{
	(*graph).ringAndRandom,
	(*graph).path,
	(*graph).dense,
	(*graph).hub,
	(*graph).randomTree,
	(*graph).star,
	(*graph).lastCutOff,
	(*graph).pathBackwards,
	(*graph).parallelPaths,
	(*graph).ring,
	(*graph).starInwards,
	(*graph).sparse,
	(*graph).loopsAndPath,
	(*graph).random,
	(*graph).caterpillar,
	(*graph).bipartite,
	(*graph).diamonds,
	(*graph).clusters,
	(*graph).nearNeighbours,
	(*graph).binaryTree,
}

// each adds an edge for each node but the first.
func (g *graph) each(edge func(v node) (from, to node)) {
	for v := node(1); v < g.n && !g.isFull(); v++ {
		g.add(edge(v))
	}
}

func (g *graph) path()          { g.each(func(v node) (node, node) { return v - 1, v }) }
func (g *graph) pathBackwards() { g.each(func(v node) (node, node) { return v, v - 1 }) }
func (g *graph) star()          { g.each(func(v node) (node, node) { return 0, v }) }
func (g *graph) starInwards()   { g.each(func(v node) (node, node) { return v, 0 }) }
func (g *graph) randomTree()    { g.each(func(v node) (node, node) { return g.rng.Int32N(v), v }) }
func (g *graph) binaryTree()    { g.each(func(v node) (node, node) { return (v - 1) / 2, v }) }
func (g *graph) random()        { g.fill(0, g.n) }
func (g *graph) lastCutOff()    { g.fill(0, max(g.n-1, 1)) }

// caterpillar is a path of the first half of the nodes, with the others as its legs.
func (g *graph) caterpillar() {
	spine := (g.n + 1) / 2
	g.each(func(v node) (node, node) {
		if v < spine {
			return v - 1, v
		}
		return g.rng.Int32N(spine), v
	})
}

func (g *graph) ring() {
	g.path()
	g.add(g.n-1, 0)
}

func (g *graph) ringAndRandom() {
	g.ring()
	g.random()
}

func (g *graph) sparse() {
	g.m = min(g.m, int(g.n+1)/2)
	g.random()
}

// parallelPaths has each edge thrice, in any order of weight.
func (g *graph) parallelPaths() {
	for range 3 {
		g.path()
	}
}

func (g *graph) loopsAndPath() {
	g.each(func(v node) (node, node) { return v, v })
	g.path()
}

// dense joins every pair, with a weight that makes the long way round the cheapest.
func (g *graph) dense() {
	for v := node(1); v < g.n && !g.isFull(); v++ {
		for u := range v {
			g.addWeighted(u, v, 2*int64(v-u)-1)
		}
	}
	for v := node(1); v < g.n && !g.isFull() && !g.unordered; v++ {
		for u := range v {
			g.add(v, u)
		}
	}
}

// hub improves one node again and again, and gives it many edges. Dijkstra's algorithm
// is then quadratic unless it skips stale entries.
func (g *graph) hub() {
	if g.n < 3 {
		g.path()
		return
	}
	hub := g.n - 2
	if g.distinct {
		for v := node(1); v < hub && !g.isFull(); v++ {
			g.addWeighted(v-1, v, 1)
			g.addWeighted(v, hub, 2*int64(hub-v))
		}
	} else {
		for weight := g.m/2 - 2; weight >= 0; weight-- {
			g.addWeighted(0, hub, int64(weight))
		}
	}
	g.addWeighted(hub, g.n-1, g.weights.Hi)
	for tries := g.m; tries > 0 && !g.isFull(); tries-- {
		g.addWeighted(hub, g.rng.Int32N(g.n), g.weights.Hi)
	}
}

// bipartite joins only even nodes to odd ones, so that it has many cycles and no odd one.
func (g *graph) bipartite() {
	g.path()
	for tries := 3 * g.m; tries > 0 && !g.isFull(); tries-- {
		u, v := g.rng.Int32N(g.n), g.rng.Int32N(g.n)
		if u%2 != v%2 {
			g.add(u, v)
		}
	}
}

// diamonds is a chain of forks that meet again at the same cost, so that the ties multiply.
func (g *graph) diamonds() {
	weight := inward(g.weights.Meet(arith.Range{Hi: max(g.weights.Hi, 0)}), 1)
	for top := node(0); top < g.n-3 && !g.isFull(); top += 3 {
		for _, side := range []node{top + 1, top + 2} {
			g.addWeighted(top, side, weight)
			g.addWeighted(side, top+3, weight)
		}
	}
	for v := (g.n-1)/3*3 + 1; v < g.n; v++ {
		g.addWeighted(v-1, v, weight)
	}
}

// clusters is a few groups of nodes, with edges only within each.
func (g *graph) clusters() {
	size := max(g.n/(2+g.rng.Int32N(9)), 2)
	for tries := 3 * g.m; tries > 0 && !g.isFull(); tries-- {
		u := g.rng.Int32N(g.n)
		first := u - u%size
		g.add(u, first+g.rng.Int32N(min(size, g.n-first)))
	}
}

// nearNeighbours joins nodes with close numbers, which makes routes both long and many.
func (g *graph) nearNeighbours() {
	g.path()
	reach := node(min(int64(g.m)/int64(g.n)+2, int64(g.n)))
	for tries := 3 * g.m; tries > 0 && !g.isFull(); tries-- {
		u := g.rng.Int32N(g.n)
		g.add(u, u+g.rng.Int32N(min(reach+1, g.n-u)))
	}
}
