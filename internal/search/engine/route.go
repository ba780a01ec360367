package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Route is a start and the runs that follow it. Equal moves are kept as one run, so a walk of 10^18 steps is small.
type Route struct {
	Start int64
	Runs  []Run
}

// A Run is one move, made Count times with the same shift and price.
type Run struct {
	Rule  int
	From  int64
	Shift int64 // modulo 2^64, since one move can cross more than MaxInt64 cells
	Count int64
	Price problem.Cost
}

// To returns the node where the run ends.
func (r Run) To() int64 { return r.From + r.Shift*r.Count }

// Cost returns the sum of the run's prices. A move with a negative price is always a run by itself.
func (r Run) Cost() problem.Cost {
	if r.Count == 1 {
		return r.Price
	}
	return r.Price.Times(uint64(r.Count))
}

// nth returns one move of the run, counted from 0.
func (r Run) nth(i int64) Run {
	return Run{Rule: r.Rule, From: r.From + i*r.Shift, Shift: r.Shift, Count: 1, Price: r.Price}
}

// End returns the node where the route ends.
func (r Route) End() int64 {
	if len(r.Runs) == 0 {
		return r.Start
	}
	return r.Runs[len(r.Runs)-1].To()
}

// Length returns the number of moves, or MaxInt64 if that is more.
func (r Route) Length() int64 {
	var length problem.Cost // for its sums, which do not wrap
	for _, run := range r.Runs {
		length = length.Plus(problem.Cost(run.Count))
	}
	return int64(min(length, math.MaxInt64))
}

// Moves yields each move of the route as a run of one.
func (r Route) Moves(yield func(Run) bool) {
	for _, run := range r.Runs {
		for i := range run.Count {
			if !yield(run.nth(i)) {
				return
			}
		}
	}
}

// Nodes yields the start, and where each move lands.
func (r Route) Nodes(yield func(int64) bool) {
	if yield(r.Start) {
		r.Moves(func(move Run) bool { return yield(move.To()) })
	}
}

// extend adds count equal moves at the end of the route.
func (r *Route) extend(m *limit.Meter, rule int, shift, count int64, price problem.Cost) {
	if count == 0 {
		return
	}
	m.Tick(1)
	if n := len(r.Runs); n > 0 {
		last := &r.Runs[n-1]
		total, fits := arith.Add(last.Count, count)
		isSame := last.Rule == rule && last.Shift == shift && last.Price == price
		if isSame && fits && price.Times(uint64(total)) < problem.Over {
			last.Count = total
			return
		}
	}
	r.Runs = limit.Append(m, r.Runs, Run{Rule: rule, From: r.End(), Shift: shift, Count: count, Price: price})
}

// stepTo adds one move that ends at node.
func (r *Route) stepTo(m *limit.Meter, rule int, node int64, price problem.Cost) {
	r.extend(m, rule, node-r.End(), 1, price)
}

// reverse turns a route that was built from its goal the right way round.
func (r *Route) reverse() {
	r.Start = r.End()
	slices.Reverse(r.Runs)
	for i, run := range r.Runs {
		r.Runs[i].From = run.To()
		r.Runs[i].Shift = -run.Shift
	}
}

// straightened splits each run where its moves, though they shift the node's number alike,
// change the coordinates and states differently, as when a shift of 1 wraps round a row.
func (r Route) straightened(q *problem.Query) Route {
	straight := Route{Start: r.Start}
	for _, run := range r.Runs {
		var previous []int64
		for i := range run.Count {
			q.Meter.Tick(1)
			move := run.nth(i)
			change := displacement(q, move)
			if slices.Equal(change, previous) {
				straight.Runs[len(straight.Runs)-1].Count++
			} else {
				straight.Runs = limit.Append(q.Meter, straight.Runs, move)
			}
			previous = change
		}
	}
	return straight
}

// displacement returns what a move adds to each coordinate and each state.
func displacement(q *problem.Query, move Run) []int64 {
	position := func(node int64) []int64 { return append(q.Point(q.Cell(node)), q.StateValues(node)...) }
	change := position(move.To())
	for i, v := range position(move.From) {
		change[i] -= v
	}
	return change
}

// routeThrough finds the moves between nodes, which are given as offsets from the problem's first node.
func routeThrough[Offset int32 | int64](q *problem.Query, offsets []Offset) Route {
	at := problem.Arrival{Node: q.Nodes.Lo + int64(offsets[0])}
	route := Route{Start: at.Node}
	for _, offset := range offsets[1:] {
		node := q.Nodes.Lo + int64(offset)
		rule, price := q.BestMove(at, node)
		route.stepTo(q.Meter, rule, node, price)
		at = problem.Arrival{Cost: at.Cost.Plus(price), Node: node} // only a deadline looks at the cost
	}
	return route
}
