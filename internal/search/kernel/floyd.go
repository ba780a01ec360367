package kernel

import (
	"math"

	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
)

// AllPairsWork estimates what AllPairs takes, in the units of SearchWork.
func (g *Graph) AllPairsWork() int64 {
	const (
		sumsPerEdge = 4       // a vector makes as many sums in the time that a search tries one edge
		mostNodes   = 1 << 20 // whose cube fits
	)
	n := g.Size()
	if n > mostNodes {
		return math.MaxInt64
	}
	return n * n * n / sumsPerEdge
}

// noRoute is above the cost of every route in a Graph, and twice it still fits.
const noRoute = 1 << 61

// AllPairs is FromEach for every node, by Floyd and Warshall's method, in O(n³) time. It keeps the costs.
//
// Once the pivots 0..k have been taken, a cost is at most that of the best route that stops only at those. Every
// cost is that of some route, so it does no harm if a pivot's own row has got further ahead than the row that uses it. The
// pivots are therefore taken a block at a time: first by their own rows, and then by all others independently.
func (g *Graph) AllPairs(m *limit.Meter, within uint64) []Survey {
	const (
		pivotsPerBlock = 32 // their rows stay in the level-2 cache
		rowsPerJob     = 64
	)
	n := len(g.spans)
	surveys := make([]Survey, n)
	giveRows(m, surveys, g.Size(), func(s *Survey, row []int64) { s.Wide = row })
	for node, survey := range surveys {
		g.directCosts(m, int32(node), survey.Wide)
	}
	for first := 0; first < n; first += pivotsPerBlock {
		pivots := surveys[first:min(first+pivotsPerBlock, n)]
		for i := range pivots {
			for _, survey := range pivots {
				goThrough(m, survey.Wide, first+i, pivots[i:i+1])
			}
		}
		parallel.Metered(m, (n+rowsPerJob-1)/rowsPerJob, func(job int, m *limit.Meter) {
			for node := job * rowsPerJob; node < min((job+1)*rowsPerJob, n); node++ {
				if isPivot := first <= node && node < first+len(pivots); !isPivot {
					goThrough(m, surveys[node].Wide, first, pivots)
				}
			}
		})
	}
	for i := range surveys {
		surveys[i].finishRow(min(within, noRoute-1))
	}
	return surveys
}

// directCosts fills a row with the costs of the routes of at most one edge.
func (g *Graph) directCosts(m *limit.Meter, node int32, row []int64) {
	m.Tick(len(row) / 4)
	for i := range row {
		row[i] = noRoute
	}
	row[node] = 0
	for _, e := range g.edgesOf(node) {
		row[e.to] = min(row[e.to], int64(e.price))
	}
}

// goThrough lowers a row by the routes through some pivots, which are the nodes from first on.
func goThrough(m *limit.Meter, row []int64, first int, pivots []Survey) {
	const sumsPerTick = 16
	m.Tick(len(pivots)*len(row)/sumsPerTick + 1)
	for i := range pivots {
		if cost := row[first+i]; cost < noRoute {
			lanes.Lower(row, cost, pivots[i].Wide)
		}
	}
}

// finishRow drops the costs that are dearer than within, and counts the others.
func (s *Survey) finishRow(within uint64) {
	for node, cost := range s.Wide {
		if uint64(cost) > within {
			s.Wide[node] = -1
		}
		s.count(s.Wide[node])
	}
}
