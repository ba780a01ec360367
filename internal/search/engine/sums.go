package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A sumSearch is what the engines for signed sums on a reachableGraph share. They differ only in the
// order in which they take nodes. It knows nodes by their numbers.
type sumSearch struct {
	*reachableGraph
	trace     *Trace
	maximizes bool
	labels    []sumLabel // by number
}

// A sumLabel is the best route to a node so far.
type sumLabel struct {
	sum  int128
	from int32 // the node before; or atStart, or unlabelled
	edge int32 // the index of the edge from there
}

const (
	atStart    = -1
	unlabelled = -2
)

func newSumSearch(g *reachableGraph, trace *Trace) *sumSearch {
	s := &sumSearch{reachableGraph: g, trace: trace, maximizes: g.q.Objective.Maximizes()}
	s.labels = limit.Make[sumLabel](g.q.Meter, int64(g.size()))
	for number := range g.size() {
		s.labels[number].from = unlabelled
	}
	for number := range g.starts {
		s.labels[number].from = atStart
		if trace != nil {
			trace.start(g.nodes[number])
		}
	}
	return s
}

func (s *sumSearch) prefers(a, b int128) bool {
	if s.maximizes {
		return b.less(a)
	}
	return a.less(b)
}

// relax tries the edges from a labelled node, and appends to improved the nodes that they improve.
func (s *sumSearch) relax(from int32, improved []int32) []int32 {
	sum := s.labels[from].sum
	isTraced := s.trace.recording()
	tried := 1
	for i, e := range s.edgesOf(from) {
		next := sumLabel{sum: sum.plus(e.price), from: from, edge: s.first[from] + int32(i)}
		for to := e.to; to < e.end(); to++ {
			label := &s.labels[to]
			improves := label.from == unlabelled || s.prefers(next.sum, label.sum)
			if isTraced {
				s.record(e, to, next.sum, improves)
			}
			if improves {
				*label = next
				improved = limit.Append(s.q.Meter, improved, to)
			}
		}
		tried += int(e.count)
	}
	s.q.Meter.Tick(tried)
	return improved
}

// record notes an edge that is about to be relaxed.
func (s *sumSearch) record(e reachableEdge, to int32, sum int128, improves bool) {
	try := Try{Rule: int(e.rule), To: s.nodes[to], Price: problem.Cost(e.price), Cost: tracedSum(sum)}
	try.Was = s.arrival(to).Cost
	switch {
	case s.labels[to].from == unlabelled:
		try.Outcome = New
		try.Was = problem.Unreached
	case improves:
		try.Outcome = Improved
	default:
		try.Outcome = Known
	}
	s.trace.add(try)
}

// arrival returns a node as a Trace shows it.
func (s *sumSearch) arrival(number int32) problem.Arrival {
	return problem.Arrival{Cost: tracedSum(s.labels[number].sum), Node: s.nodes[number]}
}

func tracedSum(sum int128) problem.Cost {
	v, _ := sum.clamped()
	return problem.Cost(v)
}

// snapshot ends the current step with those of some nodes that have a sum.
func (s *sumSearch) snapshot(waiting ...[]int32) {
	step := s.trace.current()
	for _, numbers := range waiting {
		s.q.Meter.Tick(len(numbers) / cellsPerTick)
		for _, number := range numbers {
			if s.labels[number].from != unlabelled {
				a := s.arrival(number)
				step.wait(QueueEntry{a, a.Cost})
			}
		}
	}
	step.Expanded = true
}

// result is the answer, once every label is final.
func (s *sumSearch) result() Result {
	q := s.q
	result := unreachable
	if goal, found := s.bestGoal(); found {
		result.setSum(s.fitted(s.labels[goal].sum))
		if q.Wants.Route {
			result.Route = s.routeBetween(atStart, goal)
		}
	}
	if q.Wants.Reached {
		result.Reached = s.numbers.reachedCells()
	}
	if q.Wants.Costs {
		result.setSums(s.cellSums())
	}
	return result
}

// setSum makes a signed sum the cost.
func (r *Result) setSum(sum int64) {
	r.Cost = problem.Cost(sum)
	r.hasSum = true
}

// setSums takes the signed sum of each cell, and a flag for each that has one.
func (r *Result) setSums(sums []int64, reached []uint8) {
	r.Costs = arrayOf(sums)
	r.reach = arrayOfFlags(reached)
}

// fitted returns a sum that is part of the answer. If it is too large, it stops the search as the meter does.
func (s *sumSearch) fitted(sum int128) int64 {
	v, fits := sum.clamped()
	switch {
	case !fits && s.maximizes:
		limit.Abort(fault.New(fault.Overflow, "the greatest cost does not fit in 64 bits", "최대 비용이 64비트를 넘습니다"))
	case !fits:
		limit.Abort(problem.ErrCostOverflow)
	}
	return v
}

func (s *sumSearch) bestGoal() (best int32, found bool) {
	for number := range s.size() {
		s.q.Meter.Tick(1)
		isBetter := !found || s.prefers(s.labels[number].sum, s.labels[best].sum)
		if isBetter && s.q.IsGoal(s.nodes[number]) {
			best = number
			found = true
		}
	}
	return best, found
}

// cellSums returns the best sum of each cell, in any state. A sum that is not the best need not fit.
func (s *sumSearch) cellSums() (sums []int64, reached []uint8) {
	q := s.q
	sums = unreachedCosts(q) // at first, the number of each cell's best node
	reached = limit.Make[uint8](q.Meter, q.Cells.Size())
	for number, node := range s.nodes {
		cell := q.Cell(node) - q.Cells.Lo
		if reached[cell] == 0 || s.prefers(s.labels[number].sum, s.labels[sums[cell]].sum) {
			sums[cell] = int64(number)
			reached[cell] = 1
		}
	}
	for cell, number := range sums {
		if reached[cell] == 1 {
			sums[cell] = s.fitted(s.labels[number].sum)
		}
	}
	return sums, reached
}

// routeBetween follows the labels back from last, as far as first or a start. If first is last, it goes round a cycle.
func (s *sumSearch) routeBetween(first, last int32) Route {
	var visited []int32
	at := last
	for s.labels[at].from != atStart && (at != first || visited == nil) {
		visited = limit.Append(s.q.Meter, visited, at)
		at = s.labels[at].from
	}
	route := Route{Start: s.nodes[at]}
	for _, number := range slices.Backward(visited) {
		e := s.edges[s.labels[number].edge]
		route.stepTo(s.q.Meter, int(e.rule), s.nodes[number], problem.Cost(e.price))
	}
	return route
}
