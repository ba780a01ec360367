// Bellman and Ford's method applies to every signed sum. Each round tries the moves from the nodes that the
// last one improved, so after r rounds every route of r moves is accounted for. If no cycle improves the sum,
// some best route repeats no node, and the rounds end within n.
//
// Otherwise the labels come to point round a cycle, by round n at the latest: a sum that is better than that of
// every route without a repeat cannot lead back to a start. Any cycle of labels improves the sum, since the edge
// that closed it was an improvement. It takes O(ne) time at most, and memory for the e edges reached.

package engine

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

var bellman = Engine{
	Name:     "bellman",
	Textbook: &Method{i18n.T("the Bellman-Ford algorithm", "벨만-포드 알고리즘"), Queue},
	Why: i18n.T(
		"A later move can improve any cost, so the moves are tried in rounds until nothing changes; if that "+
			"never happens, a cycle improves the cost without end.",
		"나중의 이동이 어떤 비용이든 개선할 수 있으므로, 더 바뀌는 것이 없을 때까지 이동을 되풀이해 시도합니다. 끝없이 바뀐다면 비용을 계속 개선하는 사이클이 있는 것입니다."),
	takes:   objectiveTakes | hasSignedSum,
	needs:   hasSignedSum,
	prepare: prepareBellman,
}

func prepareBellman(q *problem.Query) (runner, *i18n.Text) {
	return func(trace *Trace) Result { return newBellmanSearch(listReachable(q), trace).run() }, nil
}

type bellmanSearch struct {
	*sumSearch
	next     []int32 // the nodes of the next round
	waits    []bool  // by number: it is still to be taken, in this round or the next
	improved []int32 // scratch
	walks    []int32 // scratch
}

func newBellmanSearch(g *reachableGraph, trace *Trace) *bellmanSearch {
	s := &bellmanSearch{sumSearch: newSumSearch(g, trace)}
	s.waits = limit.Make[bool](g.q.Meter, int64(g.size()))
	s.walks = limit.Make[int32](g.q.Meter, int64(g.size()))
	for number := range g.starts {
		s.wake(number)
	}
	return s
}

// wake has a node taken again, unless it will be anyway.
func (s *bellmanSearch) wake(number int32) {
	if !s.waits[number] {
		s.waits[number] = true
		s.next = limit.Append(s.q.Meter, s.next, number)
	}
}

func (s *bellmanSearch) run() Result {
	var nodes []int32
	taken := 0 // since the last look for a cycle, which costs as much as taking every node
	for round := int64(1); len(s.next) > 0; round++ {
		nodes, s.next = s.next, nodes[:0]
		s.takeRound(round, nodes)
		taken += len(nodes)
		if taken < len(s.nodes) {
			continue
		}
		taken = 0
		if number, found := s.onCycle(); found {
			return Result{Cost: problem.Unreached, Cycle: new(s.routeBetween(number, number))}
		}
	}
	if s.trace != nil {
		for number := range s.size() {
			s.trace.addToLevel(s.arrival(number))
		}
	}
	return s.result()
}

func (s *bellmanSearch) takeRound(round int64, nodes []int32) {
	for i, number := range nodes {
		if s.trace != nil {
			s.trace.step(s.arrival(number), s.q.IsGoal(s.nodes[number]), nil)
		}
		s.waits[number] = false
		s.improved = s.relax(number, s.improved[:0])
		for _, improved := range s.improved {
			s.wake(improved)
		}
		if s.trace.recording() {
			s.trace.current().Round = round
			s.snapshot(nodes[i+1:], s.next)
		}
	}
}

// onCycle returns a node that its own labels lead back to. It walks back from each
// node, marking as it goes; a walk that meets its own mark has gone round.
func (s *bellmanSearch) onCycle() (number int32, found bool) {
	s.q.Meter.Tick(len(s.walks))
	clear(s.walks)
	for first := range s.size() {
		mark := first + 1
		at := first
		for at >= 0 && s.walks[at] == 0 {
			s.walks[at] = mark
			at = s.labels[at].from
		}
		if at >= 0 && s.walks[at] == mark {
			return at, true
		}
	}
	return 0, false
}
