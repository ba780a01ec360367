package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
)

// This file builds graphs that keep the promises about a list of edges. A shape adds edges, of
// which add refuses those that may not be; finish then supplies what the promises still lack.

// graphPromises are what a puzzle promises of a list of edges.
type graphPromises struct {
	noLoops   bool
	ascending bool // each edge goes from a lower number to a higher
	distinct  bool // no edge is there twice
	unordered bool // nor once each way
	connected bool
	acyclic   bool
	// One of these is set for a forest, in which no node is twice at that end of an edge.
	childIsFrom, childIsTo bool
}

func (p graphPromises) isForest() bool { return p.childIsFrom || p.childIsTo }

// A node is numbered from 0. It is narrow, since there may be a million edges.
type node = int32

// An edge is one row of the input.
type edge struct {
	from, to  node
	row       int32 // that it comes from, and whose other values it keeps; or newRow
	hasWeight bool  // the weight is part of the shape
	weight    int64
}

const newRow = -1

func (e *edge) flip() { e.from, e.to = e.to, e.from }

// A graph collects edges on the nodes 0..n-1.
type graph struct {
	graphPromises
	rng     *rand.Rand
	n       node
	rows    arith.Range // how many edges there may be
	m       int         // how many a shape may add
	weights arith.Range

	edges []edge
	seen  pairSet
}

func (g *graph) isFull() bool { return len(g.edges) >= g.m }

func (g *graph) add(from, to node) { g.put(edge{from: from, to: to, row: newRow}) }

func (g *graph) addWeighted(from, to node, weight int64) {
	g.put(edge{from: from, to: to, row: newRow, hasWeight: true, weight: g.weights.Clamp(weight)})
}

func (g *graph) put(e edge) {
	if g.isFull() || e.from == e.to && g.noLoops {
		return
	}
	if e.from > e.to && (g.acyclic || g.ascending) {
		e.flip()
	}
	key := e
	if key.from > key.to && g.unordered {
		key.flip()
	}
	if !g.distinct || g.seen.insert(int64(key.from)*int64(g.n)+int64(key.to), int64(g.n)*int64(g.n)) {
		g.edges = append(g.edges, e)
	}
}

// A pairSet holds numbered pairs of nodes: as bits if that takes little memory, which is far quicker.
type pairSet struct {
	bits  []uint64
	pairs map[int64]bool
}

// insert adds one of so many pairs, and reports whether it is new.
func (s *pairSet) insert(pair, of int64) bool {
	const mostBits = 1 << 24
	if of > mostBits {
		if s.pairs == nil {
			s.pairs = map[int64]bool{}
		}
		before := len(s.pairs)
		s.pairs[pair] = true
		return len(s.pairs) > before
	}
	if s.bits == nil {
		s.bits = make([]uint64, of/64+1)
	}
	word, bit := &s.bits[pair/64], uint64(1)<<(pair%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// fill adds random edges among some nodes, until the graph is full or that fails too often.
func (g *graph) fill(first, end node) {
	for tries := 3 * (g.m - len(g.edges)); tries > 0 && first < end && !g.isFull(); tries-- {
		g.add(first+g.rng.Int32N(end-first), first+g.rng.Int32N(end-first))
	}
}

// finish makes the graph connected, or a forest, and gives it the least number of edges.
func (g *graph) finish() {
	if g.isForest() {
		g.dropCycles(len(g.edges))
	}
	if g.connected && int64(g.n)-1 <= g.rows.Hi { // or else a repair must first make the nodes fewer
		g.connect()
	}
	g.m = int(g.rows.Lo)
	for round := 0; round < 10 && !g.isFull(); round++ { // the last few of all pairs are slow to hit
		g.fill(0, g.n)
	}
	if g.isForest() {
		g.orientFromRoots()
	}
}

// dropCycles deletes up to so many edges that close a cycle, the last ones first.
func (g *graph) dropCycles(most int) {
	parts := newPartition(g.n)
	var spare []int
	for i, e := range g.edges {
		if !parts.join(e.from, e.to) {
			spare = append(spare, i)
		}
	}
	spare = spare[max(len(spare)-most, 0):]
	kept := g.edges[:0]
	for i, e := range g.edges {
		if len(spare) > 0 && spare[0] == i {
			spare = spare[1:]
		} else {
			kept = append(kept, e)
		}
	}
	g.edges = kept
}

// connect joins each part to an earlier node: all in a chain, or each at random.
func (g *graph) connect() {
	parts := newPartition(g.n)
	lacking := int(g.n) - 1
	for _, e := range g.edges {
		if parts.join(e.from, e.to) {
			lacking--
		}
	}
	g.m = int(g.rows.Hi)
	if excess := len(g.edges) + lacking - g.m; excess > 0 {
		g.dropCycles(excess)
	}
	inAChain := g.rng.IntN(2) == 0
	for v := node(1); v < g.n; v++ {
		if !parts.join(0, v) {
			continue
		}
		if inAChain {
			g.add(v-1, v)
		} else {
			g.add(g.rng.Int32N(v), v)
		}
	}
}

// orientFromRoots turns the edges of a forest away from the lowest node of each tree. It peels
// the leaves off: a leaf's one edge is the exclusive or of the numbers of those that it had.
func (g *graph) orientFromRoots() {
	parts := newPartition(g.n)
	degree := make([]int32, g.n)
	incident := make([]int, g.n)
	for i, e := range g.edges {
		parts.join(e.from, e.to)
		for _, end := range [2]node{e.from, e.to} {
			degree[end]++
			incident[end] ^= i
		}
	}
	for v := range g.n {
		for leaf := v; degree[leaf] == 1 && parts.lowest(leaf) != leaf; {
			i := incident[leaf]
			e := &g.edges[i]
			parent := e.from + e.to - leaf
			e.from, e.to = parent, leaf
			if g.childIsFrom {
				e.flip()
			}
			degree[leaf]--
			degree[parent]--
			incident[parent] ^= i
			leaf = parent
		}
	}
}

// An order says how the edges of a shape are written.
type order int

const (
	asLaid    order = iota
	backwards       // the worst for Bellman and Ford, who then gain one edge a round
	shuffled        // and the nodes renumbered
	orders
)

func (g *graph) reorder(o order, isUndirected bool) {
	switch o {
	case backwards:
		slices.Reverse(g.edges)
	case shuffled:
		g.rng.Shuffle(len(g.edges), func(i, j int) { g.edges[i], g.edges[j] = g.edges[j], g.edges[i] })
		g.renumber(isUndirected)
	}
}

// renumber keeps the first and the last node, which are mostly the start and the goal.
func (g *graph) renumber(isUndirected bool) {
	if g.n < 3 || int(g.n) > maxValues {
		return
	}
	numbers := make([]node, g.n)
	for v := range numbers {
		numbers[v] = node(v)
	}
	moving := numbers[1 : g.n-1]
	if g.acyclic && !g.connected { // or else no edge would enter the first
		moving = numbers
	}
	g.rng.Shuffle(len(moving), func(i, j int) { moving[i], moving[j] = moving[j], moving[i] })
	mayFlip := isUndirected && !g.acyclic && !g.isForest() && (g.unordered || !g.distinct)
	for i := range g.edges {
		e := &g.edges[i]
		e.from, e.to = numbers[e.from], numbers[e.to]
		if g.ascending && e.from > e.to || !g.ascending && mayFlip && g.rng.IntN(2) == 0 {
			e.flip()
		}
	}
}

// A partition is disjoint sets of nodes, each known by its lowest.
type partition []node

func newPartition(n node) partition {
	p := make(partition, n)
	for v := range p {
		p[v] = node(v)
	}
	return p
}

func (p partition) lowest(v node) node {
	for p[v] != v {
		p[v] = p[p[v]]
		v = p[v]
	}
	return v
}

// join reports whether two nodes were apart.
func (p partition) join(u, v node) bool {
	u, v = p.lowest(u), p.lowest(v)
	p[max(u, v)] = min(u, v)
	return u != v
}
