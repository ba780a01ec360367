package picture

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// This file places a graph's nodes by simulated annealing, after Davidson and Harel: it moves one
// node at a time, and keeps the move unless it makes the drawing much worse, with less and less
// tolerance. Positions and penalties are integers and the seed is fixed, so every machine draws
// the same. The work is about 1,000 x nodes x edges.

// Measures of a placement, in pixels.
const (
	latticeStep   = 26  // nodes stand on a lattice, which keeps rows and columns straight
	nodeDistance  = 104 // the least between two nodes that leaves room for an arrow and its label
	edgeLength    = 130
	edgeClearance = 50 // between an edge and the centre of a node that it does not join
)

// A spot is a node's centre.
type spot struct{ x, y int }

func (a spot) minus(b spot) spot { return spot{a.x - b.x, a.y - b.y} }
func (a spot) dot(b spot) int    { return a.x*b.x + a.y*b.y }
func (a spot) cross(b spot) int  { return a.x*b.y - a.y*b.x }
func (a spot) length() int       { return int(math.Sqrt(float64(a.dot(a)))) }

// A link joins two nodes, by their indexes.
type link struct{ a, b int }

func (l link) has(node int) bool { return l.a == node || l.b == node }

// A placement is a drawing that is being improved.
type placement struct {
	spots      []spot
	links      []link
	pulls      []int // for each node: 1 if it belongs at the left, -1 at the right
	cols, rows int   // of the lattice
	random     *rand.Rand

	// strictness is how much of the penalties for being too close counts, in per cent. It starts
	// low, so that nodes can pass each other and the edges while the drawing untangles.
	strictness int
}

// placements are those already made, so that all the pictures of one graph agree, whatever their starts.
type placements map[string][]spot

// of returns a spot for each cell of a subgraph. Once stretched across, they fill a box about aspect
// times as wide as it is high.
func (known placements) of(part *subgraph, aspect, stretch float64) []spot {
	p := newPlacement(part, aspect/stretch)
	key := fmt.Sprint(aspect, part.cells, p.links)
	if known[key] == nil {
		known[key] = p.best()
	}
	return known[key]
}

func (p *placement) best() []spot {
	attempts := max(40/max(len(p.spots), 8), 1) // a small graph can afford several
	var best []spot
	least := math.MaxInt
	for range attempts {
		p.anneal()
		total := 0
		for node := range p.spots {
			total += p.penalty(node)
		}
		if total < least {
			least = total
			best = slices.Clone(p.spots)
		}
	}
	return best
}

func newPlacement(part *subgraph, aspect float64) *placement {
	n := len(part.cells)
	p := &placement{spots: make([]spot, n), pulls: make([]int, n), random: rand.New(rand.NewPCG(1, 1))}
	for _, e := range part.edges.edges {
		from, to := slices.Index(part.cells, e.from), slices.Index(part.cells, e.to)
		if l := (link{min(from, to), max(from, to)}); from != to {
			p.links = including(p.links, l)
		}
	}
	slices.SortFunc(p.links, func(l, m link) int { return cmp.Or(l.a-m.a, l.b-m.b) })
	for node, cell := range part.cells {
		switch {
		case slices.Contains(part.left, cell):
			p.pulls[node] = 1
		case slices.Contains(part.right, cell):
			p.pulls[node] = -1
		}
	}
	// The first nodes get room to spare. Beyond them, room would make the picture too small to read.
	const roomyNodes, roomyArea, tightArea, edgeArea = 10, 14_000, 9_000, 2_500
	area := min(n, roomyNodes)*roomyArea + max(n-roomyNodes, 0)*tightArea + len(p.links)*edgeArea
	p.cols = int(math.Sqrt(float64(area)*aspect))/latticeStep + 1
	p.rows = int(math.Sqrt(float64(area)/aspect))/latticeStep + 1
	return p
}

func (p *placement) anneal() {
	const movesPerNode, firstTolerance = 600, 2500
	for node := range p.spots {
		p.spots[node] = p.anywhere()
	}
	moves := movesPerNode * len(p.spots)
	for move := range moves {
		progress := 100 * (move + 1) / moves // per cent
		p.strictness = max(progress*progress*progress/10_000, 1)
		node := move % len(p.spots)
		was := p.spots[node]
		before := p.penalty(node)
		p.spots[node] = p.near(was)
		if p.random.IntN(3) == 0 {
			p.spots[node] = p.anywhere()
		}
		remaining := 100 - progress
		tolerance := p.random.IntN(firstTolerance*remaining*remaining/10_000 + 1)
		if p.penalty(node) > before+tolerance {
			p.spots[node] = was
		}
	}
}

func (p *placement) anywhere() spot {
	return spot{p.random.IntN(p.cols) * latticeStep, p.random.IntN(p.rows) * latticeStep}
}

func (p *placement) near(s spot) spot {
	nudged := func(v, count int) int { return min(max(v/latticeStep+p.random.IntN(5)-2, 0), count-1) * latticeStep }
	return spot{nudged(s.x, p.cols), nudged(s.y, p.rows)}
}

// penalty sums up all that is wrong with the drawing that has to do with one node.
func (p *placement) penalty(node int) int {
	const (
		sidePull = 3      // for each pixel
		crowding = 400    // for each pixel that two nodes are too close
		spread   = 12_000 // over the distance between two nodes
	)
	here := p.spots[node]
	total := sidePull * p.pulls[node] * here.x
	for other, there := range p.spots {
		if other != node {
			distance := there.minus(here).length()
			total += crowding*max(nodeDistance-distance, 0)*p.strictness/100 + spread/(distance+1)
		}
	}
	for _, l := range p.links {
		if l.has(node) {
			total += p.linkPenalty(l)
		} else {
			total += p.grazing(l, node)
		}
	}
	return total
}

func (p *placement) linkPenalty(l link) int {
	const (
		stiffness = 120 // the square of a length's error is divided by this
		slanted   = 40
		crossing  = 700
	)
	along := p.spots[l.b].minus(p.spots[l.a])
	excess := along.length() - edgeLength
	total := excess * excess / stiffness
	if along.x != 0 && along.y != 0 {
		total += slanted
	}
	for node := range p.spots {
		if !l.has(node) {
			total += p.grazing(l, node)
		}
	}
	for _, other := range p.links {
		if p.separates(l, other) && p.separates(other, l) {
			total += crossing
		}
	}
	return total
}

// grazing is the penalty for a link that passes close to a node, as if it joined it.
func (p *placement) grazing(l link, node int) int {
	const atAll, perPixel = 1500, 200
	along := p.spots[l.b].minus(p.spots[l.a])
	toNode := p.spots[node].minus(p.spots[l.a])
	if progress := toNode.dot(along); progress <= 0 || progress >= along.dot(along) {
		return 0
	}
	area := along.cross(toNode)
	if distance := max(area, -area) / along.length(); distance < edgeClearance {
		return (atAll + perPixel*(edgeClearance-distance)) * p.strictness / 100
	}
	return 0
}

// separates reports whether the ends of another link are on opposite sides of the line through one.
func (p *placement) separates(l, other link) bool {
	origin := p.spots[l.a]
	along := p.spots[l.b].minus(origin)
	first := along.cross(p.spots[other.a].minus(origin))
	second := along.cross(p.spots[other.b].minus(origin))
	return first < 0 && second > 0 || first > 0 && second < 0
}
