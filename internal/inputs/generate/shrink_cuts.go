package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the passes of a Shrinker that make an input shorter.

// dropSlices cuts elements, rows, columns, layers, edges or nodes: a chunk of all that
// one size counts. The sizes take turns, so that a grid shrinks both ways.
func (s *Shrinker) dropSlices() bool {
	type cut struct {
		size     int // an index in the draft
		from, to int
	}
	var cuts []cut
	for at, size := range s.base {
		if !s.sizes[size.slot] || size.shape != nil {
			continue
		}
		const mostChunks = 2000
		count := 0
		for from, to := range chunks(int(min(size.values[0], maxValues))) {
			cuts = append(cuts, cut{at, from, to})
			count++
			if count == mostChunks {
				break
			}
		}
	}
	share := func(c cut) int64 { return s.base[c.size].values[0] / int64(c.to-c.from) }
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(share(a), share(b)) })
	for _, c := range cuts {
		size := s.base[c.size]
		to := c.from + int(min(int64(c.to-c.from), size.values[0]-size.bounds.Lo))
		if to > c.from && !s.try(func(d draft) { s.cut(d, d[c.size], c.from, to) }) {
			return false
		}
	}
	return true
}

// cut deletes the offsets from..to-1 of all that a size counts. Values that point
// past them move with what they point to, and rows that point into them go too.
func (g *Generator) cut(d draft, size *fieldValues, from, to int) {
	counts := func(r syntax.Range) bool { return slices.Contains(g.readsInRanges(r), size.slot) }
	if g.contracts(size) {
		g.contract(d, node(from), node(to))
	}
	size.values[0] -= int64(to - from)
	for _, r := range d {
		step := g.puzzle.Steps[r.slot]
		for axis, indexes := range step.Indexes {
			if counts(indexes) && !g.isContracted(r, size) {
				r.drop(axis, func(offset int) bool { return from <= offset && offset < to })
			}
		}
	}
	for _, r := range d {
		step := g.puzzle.Steps[r.slot]
		if r.charset != nil || g.sizes[r.slot] || !counts(step.Bounds[r.axis]) || g.isContracted(r, size) {
			continue
		}
		gone := arith.Range{Lo: r.bounds.Lo + int64(from), Hi: r.bounds.Lo + int64(to) - 1}
		if step.Rows != nil {
			old := slices.Clone(r.values)
			g.dropRows(d, r, func(row int) bool { return gone.Has(old[row]) })
		}
		for i, v := range r.values {
			r.values[i] = v - min(max(v-gone.Lo, 0), gone.Size())
		}
	}
}

// contracts reports whether a size counts the nodes of a graph that must stay connected.
func (g *Generator) contracts(size *fieldValues) bool {
	return g.edges != nil && g.edges.promises.connected && g.extents[size.slot]
}

// isContracted reports whether contract has already done all that a cut of a size does to a field.
func (g *Generator) isContracted(f, size *fieldValues) bool {
	return g.contracts(size) && g.puzzle.Steps[f.slot].Rows == g.edges.Rows
}

// contract merges each of the nodes from..to-1 into a neighbour, and closes the gap in the numbers.
// A connected graph stays connected, a tree stays a tree, and a path a path.
func (g *Generator) contract(d draft, from, to node) {
	e := g.openEdges(d, g.edges, rand.New(rand.NewPCG(g.seed, nearStream)))
	if e == nil || to > e.n || to-from == e.n {
		return
	}
	e.load()
	// The nodes that go are moved to the end, so that a set is known by its one node that stays.
	staying := e.n - (to - from)
	moved := func(v node) node {
		switch {
		case v >= to:
			return v - (to - from)
		case v >= from:
			return v - from + staying
		}
		return v
	}
	sets := newPartition(e.n)
	for _, edge := range e.edges {
		if u, v := sets.lowest(moved(edge.from)), sets.lowest(moved(edge.to)); max(u, v) >= staying {
			sets.join(u, v)
		}
	}
	edges := e.edges
	e.edges, e.seen = nil, pairSet{}
	for _, edge := range edges {
		wasLoop := edge.from == edge.to
		edge.from, edge.to = sets.lowest(moved(edge.from)), sets.lowest(moved(edge.to))
		if edge.from != edge.to || wasLoop {
			e.put(edge)
		}
	}
	e.store()
}

// namesNodes reports whether the values of a slot are nodes.
func (g *Generator) namesNodes(slot int) bool {
	return g.positions[slot] || slot == g.edges.From || slot == g.edges.To
}

// mergeNodes contracts an edge, which keeps a long route whole, or swaps two numbers.
func (s *Shrinker) mergeNodes() bool {
	const mostEdges = 200
	if s.edges == nil || s.base.at(s.edges.From)[0].length() > mostEdges {
		return true
	}
	isNode := func(r *fieldValues) bool { return s.namesNodes(r.slot) && !s.sizes[r.slot] }
	renumber := func(d draft, changes map[int64]int64) {
		for _, r := range d.where(isNode) {
			for i, node := range r.values {
				if other, ok := changes[node]; ok {
					r.values[i] = other
				}
			}
		}
	}
	tails, heads := s.base.at(s.edges.From)[0], s.base.at(s.edges.To)[0]
	for row, u := range tails.values {
		low, high := min(u, heads.values[row]), max(u, heads.values[row])
		contract := func(d draft) {
			s.dropRows(d, d.at(s.edges.From)[0], func(other int) bool { return other == row })
			renumber(d, map[int64]int64{high: low})
		}
		swap := func(d draft) { renumber(d, map[int64]int64{high: high - 1, high - 1: high}) }
		if !s.try(contract) || !s.try(swap) {
			return false
		}
	}
	return true
}
