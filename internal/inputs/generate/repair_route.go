package generate

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the repairs of `require route`, and of other promises on a search.

// plantRoute opens the input up, so that the goal can be reached. Later rounds are bolder.
func (r *repairer) plantRoute(round int) bool {
	const boldest = 8
	if round > boldest {
		return false
	}
	if r.edges != nil {
		return r.plantEdges(round)
	}
	done := false
	for _, f := range r.where((*fieldValues).isFilledArray) {
		switch {
		case r.isMap(f):
			r.carve(f, round)
			done = true
		case r.puzzle.Steps[f.slot].Rows == nil && !r.positions[f.slot]:
			for i, v := range f.values { // on a line, it is the least values that trap
				f.values[i] = max(v, inward(f.bounds, int64(round)))
			}
			done = true
		}
	}
	return done
}

// carve turns walls into floor: along a path from each cell that may be an end to
// the next, and from the third round on at random.
func (r *repairer) carve(grid *fieldValues, round int) {
	t := r.terrainOf(grid)
	open := func(i int) {
		if grid.values[i] == t.wall && !r.pinned[spot{grid, i}] {
			grid.values[i] = t.floor
		}
	}
	var stops []int64
	for i, v := range grid.values {
		if v != t.floor && v != t.wall && len(stops) < 8 {
			stops = append(stops, int64(i))
		}
		if round > 2 && r.rng.IntN(6) < round-2 {
			open(i)
		}
	}
	if len(stops) < 2 || round > 1 {
		stops = append(stops, 0, int64(len(grid.values)-1))
	}
	at := grid.shape.Point(stops[0])
	for _, stop := range stops[1:] {
		for to := grid.shape.Point(stop); !slices.Equal(at, to); {
			open(int(grid.shape.Number(at)))
			axis := r.rng.IntN(len(at))
			at[axis] += int64(cmp.Compare(to[axis], at[axis]))
		}
		open(int(stop))
	}
}

// plantEdges joins the nodes that the input names, and then all nodes, in a ring.
// Where there is no room for that, it makes the nodes fewer.
func (r *repairer) plantEdges(round int) bool {
	e := r.openEdges(r.draft, r.edges, r.rng)
	if e == nil {
		return false
	}
	ring := []node{0, e.n - 1}
	for _, named := range r.where(func(f *fieldValues) bool { return f.shape == nil && r.positions[f.slot] }) {
		ring = append(ring, node(e.nodes[0].Clamp(named.values[0])-e.nodes[0].Lo))
	}
	if round > 1 || r.puzzle.To == nil || r.puzzle.To.Which == syntax.All {
		for v := range min(e.n, maxValues) {
			ring = append(ring, v)
		}
	}
	slices.Sort(ring)
	ring = slices.Compact(ring)
	if lacking := int64(len(ring)) - e.rows.Hi; lacking > 0 && round > 2 {
		r.nodeCounts().add(-int(lacking))
		return true
	}

	e.m = int(min(e.rows.Hi, int64(e.m+len(ring))))
	for i, v := range ring {
		e.add(v, ring[(i+1)%len(ring)])
	}
	e.load()
	e.finish()
	e.store()
	return true
}
