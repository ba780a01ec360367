package generate

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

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
	for _, values := range r.where(func(values *fieldValues) bool { return len(values.shape) > 0 && len(values.values) > 0 }) {
		switch {
		case r.isMap(values):
			r.carve(values, round)
			done = true
		case r.puzzle.Steps[values.slot].Rows == nil && !roles.NamesCells(r.puzzle, values.slot):
			for i, v := range values.values { // on a line, it is the least values that trap
				values.values[i] = max(v, inward(values.bounds, int64(round)))
			}
			done = true
		}
	}
	return done
}

// carve turns walls into floor: along a path from each cell that may be an end to
// the next, and from the third round on at random.
func (r *repairer) carve(grid *fieldValues, round int) {
	p := r.terrainOf(grid)
	open := func(i int) {
		if grid.values[i] == p.wall && !slices.Contains(r.pinned[grid], i) {
			grid.values[i] = p.floor
		}
	}
	var stops []int64
	for i, v := range grid.values {
		if v != p.floor && v != p.wall && len(stops) < 8 {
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
	from, to := r.at(r.edges.From)[0], r.at(r.edges.To)[0]
	nodes := from.bounds
	ring := []int64{nodes.Lo, nodes.Hi}
	for _, named := range r.where(func(n *fieldValues) bool { return n.shape == nil && roles.NamesCells(r.puzzle, n.slot) }) {
		ring = append(ring, named.values[0])
	}
	if round > 1 || r.puzzle.To == nil || r.puzzle.To.Which == syntax.All {
		ring = nil
		for node := range nodes.Each {
			ring = append(ring, node)
			if len(ring) > maxValues {
				break
			}
		}
	}
	slices.Sort(ring)
	ring = slices.Compact(ring)

	if lacking := len(ring) - len(from.values); lacking > 0 {
		r.lengthen(r.draft, from, lacking)
		for _, column := range r.columns(r.edges.Rows) {
			for range lacking {
				column.values = append(column.values, draw(r.rng, column.bounds, fullScale))
			}
		}
		if round > 2 {
			for _, extent := range r.where(func(n *fieldValues) bool { return n.shape == nil && r.extents[n.slot] }) {
				extent.values[0] -= int64(lacking)
			}
		}
	}
	for i, node := range ring {
		from.values[i], to.values[i] = node, ring[(i+1)%len(ring)]
	}
	return true
}

// changeOneValue changes a value that the broken promise depends on, and returns how to undo that.
func (r *repairer) changeOneValue() (undo func()) {
	candidates := r.where(func(values *fieldValues) bool { return len(values.values) > 0 })
	var cond *syntax.Expr
	if r.broken != nil {
		cond = r.broken.Cond
	}
	involved := candidates.where(
		func(values *fieldValues) bool { return slices.Contains(r.puzzle.ReadsIn(cond), values.slot) },
	)
	if involved != nil && r.rng.IntN(8) > 0 {
		candidates = involved
	}
	if candidates == nil {
		return nil
	}
	values := candidates[r.rng.IntN(len(candidates))]
	i := r.rng.IntN(len(values.values))
	near := values.values[i]
	_ = limit.Try(func() { i, near = r.aim(cond, values, i) }) // without an aim, the change is blind

	spread := []int64{0, 1, 1, 8, 40}[r.rng.IntN(5)]
	v, fits := arith.Add(near, r.rng.Int64N(2*spread+1)-spread)
	if !fits || r.rng.IntN(5) == 0 {
		v = draw(r.rng, values.bounds, 1+r.rng.IntN(fullScale))
	}
	old := values.values[i]
	values.values[i] = v
	return func() { values.values[i] = old }
}

// aim returns an element that a condition names, and the value for it that makes the
// two sides equal, if they are linear in it; or else element i as it is.
func (r *repairer) aim(cond *syntax.Expr, values *fieldValues, i int) (int, int64) {
	var mentions []*syntax.Expr
	isOurs := func(e *syntax.Expr) bool { return e.Kind == syntax.Input && int(e.Val) == values.slot }
	for e := range cond.Walk {
		if isOurs(e) && !e.Type.IsList && e.Type.Axes == 0 || e.Kind == syntax.Element && isOurs(e.Args[0]) {
			mentions = append(mentions, e)
		}
	}
	if mentions == nil {
		return i, values.values[i]
	}
	mention := mentions[r.rng.IntN(len(mentions))]
	if mention.Kind == syntax.Element {
		if array, at := r.offsetOf(mention); array != nil {
			i = at
		}
	}
	if !cond.Op.IsComparison() || cond.Args[0].Type.Axes > 0 || values.charset != nil {
		return i, values.values[i]
	}
	const unknown = -1 // no loop has this ID
	difference := syntax.Apply(expr.Sub, cond.Args...).Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e.Equal(mention) {
			return &syntax.Expr{Kind: syntax.Local, Val: unknown}
		}
		return nil
	})
	if line, ok := r.ev.LineIn(difference, unknown); ok && line.Mul != 0 {
		balanced, _ := line.Solve(0, false)
		return i, balanced
	}
	return i, values.values[i]
}
