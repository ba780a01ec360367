package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lays out lists of edges. Random ones have short routes and no structure.

// A graphBuilder collects the edges of a graph on nodes 0..n-1, up to m of them.
type graphBuilder struct {
	rng     *rand.Rand
	n, m    int64
	simple  bool // a promise forbids an edge twice
	noLoops bool
	weights arith.Range

	ends   [][2]int64
	weight []int64 // of the first edges, if their weight is part of the shape
	seen   map[[2]int64]bool
}

func (s *graphBuilder) full() bool { return int64(len(s.ends)) >= s.m }

func (s *graphBuilder) add(u, v int64) bool {
	key := [2]int64{min(u, v), max(u, v)}
	if s.full() || u == v && s.noLoops || s.seen[key] {
		return false
	}
	if s.simple {
		s.seen[key] = true
	}
	s.ends = append(s.ends, [2]int64{u, v})
	return true
}

func (s *graphBuilder) addWeighted(u, v, weight int64) {
	if s.add(u, v) {
		s.weight = append(s.weight, s.weights.Clamp(weight))
	}
}

func (s *graphBuilder) each(edge func(i int64) (u, v int64)) {
	for i := int64(1); i < s.n && !s.full(); i++ {
		s.add(edge(i))
	}
}

// fill adds random edges among the first nodes.
func (s *graphBuilder) fill(nodes int64) {
	for tries := 3 * s.m; tries > 0 && !s.full(); tries-- {
		s.add(s.rng.Int64N(nodes), s.rng.Int64N(nodes))
	}
}

func (s *graphBuilder) path() { s.each(func(i int64) (int64, int64) { return i - 1, i }) }

func (s *graphBuilder) ring() {
	s.path()
	s.add(s.n-1, 0)
}

// dense joins every pair, with a weight that makes the long way round the cheapest.
func (s *graphBuilder) dense() {
	for v := int64(1); v < s.n && !s.full(); v++ {
		for u := range v {
			s.addWeighted(u, v, 2*(v-u)-1)
		}
	}
	s.seen = map[[2]int64]bool{}
	for v := int64(1); v < s.n && !s.full(); v++ {
		for u := range v {
			s.add(v, u)
		}
	}
}

// hub improves one node again and again, and gives it many edges. Dijkstra's algorithm
// is then quadratic unless it skips stale entries.
func (s *graphBuilder) hub() {
	if s.n < 3 {
		s.path()
		return
	}
	hub, times := s.n-2, s.m/2-1
	for i := int64(1); i <= times && !s.simple; i++ {
		s.addWeighted(0, hub, times-i)
	}
	for i := int64(1); i < hub && s.simple; i++ {
		s.addWeighted(i-1, i, 1)
		s.addWeighted(i, hub, 2*(hub-i))
	}
	s.addWeighted(hub, s.n-1, s.weights.Hi)
	for tries := s.m; tries > 0 && !s.full(); tries-- {
		s.addWeighted(hub, s.rng.Int64N(s.n), s.weights.Hi)
	}
}

var graphShapes = []func(*graphBuilder){
	func(s *graphBuilder) { s.ring(); s.fill(s.n) },
	(*graphBuilder).path,
	(*graphBuilder).dense,
	(*graphBuilder).hub,
	func(s *graphBuilder) { s.each(func(i int64) (int64, int64) { return i, i - 1 }) },
	func(s *graphBuilder) { s.each(func(i int64) (int64, int64) { return 0, i }) },
	func(s *graphBuilder) { s.fill(max(s.n-1, 1)) }, // the last node is cut off
	func(s *graphBuilder) { s.each(func(i int64) (int64, int64) { return s.rng.Int64N(i), i }) },
	func(s *graphBuilder) { s.path(); s.path(); s.path() }, // parallel edges, in any order of weight
	(*graphBuilder).ring,
	func(s *graphBuilder) { s.each(func(i int64) (int64, int64) { return i, 0 }) },
	func(s *graphBuilder) { s.m = min(s.m, s.n/2); s.fill(s.n) },
	func(s *graphBuilder) { s.each(func(i int64) (int64, int64) { return i, i }); s.path() },
	func(s *graphBuilder) { s.fill(s.n) },
}

// layEdges gives the list of edges the recipe's shape.
func (g *Generator) layEdges(d draft, r recipe, rng *rand.Rand) {
	if g.edges == nil || r.pattern == 0 {
		return
	}
	from := d.at(g.edges.From)[0]
	s := &graphBuilder{
		rng: rng, n: from.bounds.Size(), m: int64(len(from.values)), weights: arith.All,
		simple: g.promisesDistinct(from.slot), noLoops: g.edges.Rows.If != nil,
		ends: make([][2]int64, 0, len(from.values)), seen: map[[2]int64]bool{},
	}
	weights := d.at(g.edges.Weight)
	if weights != nil {
		s.weights = weights[0].bounds
	}
	if s.m == 0 {
		return
	}
	graphShapes[(r.pattern-1)%len(graphShapes)](s)

	g.dropRows(d, from, func(row int) bool { return row >= len(s.ends) })
	to := d.at(g.edges.To)[0]
	for row, ends := range s.ends {
		from.values[row], to.values[row] = from.bounds.Lo+ends[0], from.bounds.Lo+ends[1]
		if row < len(s.weight) && weights != nil {
			weights[0].values[row] = s.weight[row]
		}
	}
	if r.placement == anywhere && len(s.weight) == 0 {
		columns := d.columns(g.edges.Rows)
		rng.Shuffle(len(s.ends), func(i, j int) {
			for _, column := range columns {
				column.values[i], column.values[j] = column.values[j], column.values[i]
			}
		})
	}
}

func (g *Generator) promisesDistinct(slot int) bool {
	return slices.ContainsFunc(g.puzzle.Steps, func(s syntax.Step) bool {
		return s.Kind == syntax.Require && s.Expr.Uses(syntax.Distinct) && s.Expr.Mentions(syntax.Input, int64(slot))
	})
}
