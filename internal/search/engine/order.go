// The pass in topological order applies to a signed sum when no cycle can be reached from a start.
// A node is taken only after all that lead to it, so its sum is final by then, whatever the prices are.
// It takes O(e + n log n) time, and memory for the e edges reached.

package engine

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

var order = Engine{
	Name:     "order",
	Textbook: &Method{i18n.T("dynamic programming in topological order", "위상 정렬 순서의 동적 계획법"), Table},
	Why: i18n.T(
		"No route comes back to where it has been, so each cell can be taken after all that lead to it, and "+
			"by then its cost is final.",
		"지나온 곳으로 되돌아오는 경로가 없으므로, 어떤 칸으로 오는 칸을 모두 처리한 뒤에 그 칸을 처리하면 비용이 이미 확정되어 있습니다."),
	takes:   objectiveTakes | hasSignedSum,
	needs:   hasSignedSum,
	prepare: prepareOrder,
}

// prepareOrder has to list the edges to know whether they have a cycle.
func prepareOrder(q *problem.Query) (runner, *i18n.Text) {
	heldBefore := q.Meter.Held()
	g := listReachable(q)
	sorted := g.topologicalOrder()
	if len(sorted) < len(g.nodes) {
		q.Meter.Release(q.Meter.Held() - heldBefore)
		return nil, reason("it needs moves that never lead round a cycle", "이동을 따라가도 사이클이 생기지 않아야 합니다")
	}
	return func(trace *Trace) Result { return runOrder(newSumSearch(g, trace), sorted) }, nil
}

// topologicalOrder returns the numbers of the nodes that no cycle leads to, by Kahn's method. Of those
// that are ready it takes the leftmost, so that a lesson's table fills as a learner's would.
func (g *reachableGraph) topologicalOrder() []int32 {
	m := g.q.Meter
	entering := limit.Make[int32](m, int64(g.size())) // edges from nodes that are not yet sorted
	for _, e := range g.edges {
		m.Tick(int(e.count) / cellsPerTick)
		for to := e.to; to < e.end(); to++ {
			entering[to]++
		}
	}
	var ready heap // of numbers, by their nodes' offsets
	offer := func(number int32) {
		ready.push(m, problem.Arrival{Cost: problem.Cost(g.nodes[number] - g.q.Nodes.Lo), Node: int64(number)})
	}
	for number := range g.starts {
		if entering[number] == 0 {
			offer(number)
		}
	}
	sorted := limit.Make[int32](m, int64(g.size()))[:0]
	for len(ready) > 0 {
		number := int32(ready.pop().Node)
		sorted = append(sorted, number)
		m.Tick(1)
		for _, e := range g.edgesOf(number) {
			m.Tick(int(e.count) / cellsPerTick)
			for to := e.to; to < e.end(); to++ {
				entering[to]--
				if entering[to] == 0 {
					offer(to)
				}
			}
		}
	}
	return sorted
}

func runOrder(s *sumSearch, sorted []int32) Result {
	var improved []int32
	for i, number := range sorted {
		if s.trace != nil {
			s.trace.settle(s.arrival(number), s.q.IsGoal(s.nodes[number]), nil)
		}
		improved = s.relax(number, improved[:0])
		if s.trace.recording() {
			s.snapshot(sorted[i+1:])
		}
	}
	return s.result()
}
