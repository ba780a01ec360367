package kernel

import (
	"math"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
)

// A Survey is what the search from one start finds.
type Survey struct {
	Reached  int64 // nodes, with the start
	Farthest int64 // the greatest of their costs

	// If the costs are kept, one of these has them by node, with -1 where there is none.
	Narrow []int32
	Wide   []int64
}

// Size returns the number of nodes.
func (g *Graph) Size() int64 { return int64(len(g.spans)) }

// goesInWords reports whether the searches are breadth first, and their costs fit in 32 bits.
func (g *Graph) goesInWords() bool {
	return g.prices.Lo >= g.prices.Hi && g.prices.Hi*g.Size() <= math.MaxInt32
}

// SearchWork estimates what FromEach takes for one start, in edges tried.
func (g *Graph) SearchWork() int64 {
	const heapWork = 32 // of a node
	if g.goesInWords() {
		return g.added + g.Size()
	}
	return g.added + heapWork*g.Size()
}

// FromEach searches from each of some different starts, on all cores, and ignores routes dearer than within.
// Unless it keeps the costs, its memory is O(n) for each core.
func (g *Graph) FromEach(m *limit.Meter, starts []int32, within uint64, keepsCosts bool) []Survey {
	surveys := make([]Survey, len(starts))
	if g.goesInWords() {
		if keepsCosts {
			giveRows(m, surveys, g.Size(), func(s *Survey, row []int32) { s.Narrow = row })
		}
		words := g.groupNear(m, starts)
		parallel.Metered(m, len(words), func(i int, m *limit.Meter) {
			newWordSearch(m, g, starts, surveys, words[i]).run(within)
		})
		return surveys
	}
	if keepsCosts {
		giveRows(m, surveys, g.Size(), func(s *Survey, row []int64) { s.Wide = row })
	}
	parallel.Metered(m, len(starts), func(i int, m *limit.Meter) { g.survey(m, starts[i], within, &surveys[i]) })
	return surveys
}

// giveRows gives each survey a row of n costs. They are one allocation, which a large page can back.
func giveRows[T any](m *limit.Meter, surveys []Survey, n int64, give func(*Survey, []T)) {
	rows := limit.Make[T](m, int64(len(surveys))*n)
	for i := range surveys {
		give(&surveys[i], rows[int64(i)*n:][:n:n])
	}
}

// survey searches from one start alone.
func (g *Graph) survey(m *limit.Meter, start int32, within uint64, out *Survey) {
	s := g.NewSearch(m, within)
	defer s.Close()
	s.Seed(start)
	s.Run(Goal{Node: NoNode, Exhaustive: true})
	for node := range int32(g.Size()) {
		cost := int64(s.Cost(node))
		out.count(cost)
		if out.Wide != nil {
			out.Wide[node] = cost
		}
	}
	m.Tick(int(g.Size()) / 4)
}

// count takes the cost of one more node, or -1.
func (s *Survey) count(cost int64) {
	if cost >= 0 {
		s.Reached++
		s.Farthest = max(s.Farthest, cost)
	}
}
