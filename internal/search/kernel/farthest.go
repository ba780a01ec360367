package kernel

import (
	"math"

	"github.com/hopline/hopline/internal/base/limit"
)

// This file finds how far the farthest node is from each start, with few searches.
//
// Two nodes of one component reach the same nodes. So a search from a pivot p, and one back to it, bound every
// other start v there: max(d(v, p), far(p) - d(p, v)) <= far(v) <= d(v, p) + far(p). A start whose bounds meet needs
// no search. Pivots on the rim raise the lower bounds and central ones the upper, so the two kinds take turns, as
// Takes and Kosters proposed. On a grid or a tree a handful settle nearly all; on a ring, none does.

const (
	// largeShare is the least share of the nodes, one in this many, that makes a component worth its own pivots.
	largeShare = 16
	// freePivots is how many a component gets in any case, and settledPerPivot how many starts earn it another.
	freePivots      = 12
	settledPerPivot = 24
)

// SurveyByBounds calls found for each start whose Survey it can settle. That keeps no costs, and has no limit on them.
func (g *Graph) SurveyByBounds(m *limit.Meter, c *Components, found func(start int32, s Survey)) {
	var reversed *Graph
	for component := range c.count() {
		nodes := c.nodes[c.firstNode[component]:c.firstNode[component+1]]
		if int64(len(nodes)) < max(g.Size()/largeShare, wordSize) {
			continue
		}
		if reversed == nil {
			reversed = g.Reversed(m)
		}
		g.surveyComponent(m, reversed, nodes, found)
	}
}

// An unsettled start has bounds on its Farthest.
type unsettled struct {
	node         int32
	lower, upper int64
}

func (g *Graph) surveyComponent(m *limit.Meter, reversed *Graph, nodes []int32, found func(int32, Survey)) {
	left := limit.Make[unsettled](m, int64(len(nodes)))
	defer limit.Free(m, left)
	for i, node := range nodes {
		left[i] = unsettled{node: node, upper: math.MaxInt64}
	}
	from := Survey{Wide: limit.Make[int64](m, g.Size())}
	to := Survey{Wide: limit.Make[int64](m, g.Size())}
	defer limit.Free(m, from.Wide)
	defer limit.Free(m, to.Wide)
	for pivots := 0; len(left) > 0 && pivots < freePivots+(len(nodes)-len(left))/settledPerPivot; pivots++ {
		pivot := choosePivot(left, pivots%2 == 0)
		from, to = Survey{Wide: from.Wide}, Survey{Wide: to.Wide}
		held := m.Held()
		g.survey(m, pivot, math.MaxInt64, &from)
		reversed.survey(m, pivot, math.MaxInt64, &to)
		m.Release(m.Held() - held)

		still := left[:0]
		for _, u := range left {
			u.lower = max(u.lower, to.Wide[u.node], from.Farthest-from.Wide[u.node])
			u.upper = min(u.upper, to.Wide[u.node]+from.Farthest)
			if u.lower == u.upper {
				found(u.node, Survey{Reached: from.Reached, Farthest: u.lower})
			} else {
				still = append(still, u)
			}
		}
		left = still
	}
}

// choosePivot returns the start that may be the most remote, or else the most central.
func choosePivot(starts []unsettled, isRemote bool) int32 {
	best := starts[0]
	for _, u := range starts {
		if isRemote && u.upper > best.upper || !isRemote && u.lower < best.lower {
			best = u
		}
	}
	return best.node
}
