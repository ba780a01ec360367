package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Route is a start and the runs that follow it.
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

// To returns the cell where the run ends.
func (r Run) To() int64 { return r.From + r.Shift*r.Count }

// Cost returns the cost of the whole run.
func (r Run) Cost() problem.Cost { return r.Price.Times(uint64(r.Count)) }

// End returns the cell where the route ends.
func (r Route) End() int64 {
	if len(r.Runs) == 0 {
		return r.Start
	}
	return r.Runs[len(r.Runs)-1].To()
}

// Length returns the number of moves, or MaxInt64 if that is more.
func (r Route) Length() int64 {
	var length problem.Cost
	for _, run := range r.Runs {
		length = length.Plus(problem.Cost(run.Count))
	}
	return int64(min(length, problem.Over-1))
}

// Moves yields each move of the route as a run of one.
func (r Route) Moves(yield func(Run) bool) {
	for _, run := range r.Runs {
		for i := range run.Count {
			if !yield(Run{run.Rule, run.From + i*run.Shift, run.Shift, 1, run.Price}) {
				return
			}
		}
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
		if total, fits := arith.Add(last.Count, count); fits && last.Rule == rule && last.Shift == shift &&
			last.Price == price {
			last.Count = total
			return
		}
	}
	r.Runs = limit.Append(m, r.Runs, Run{rule, r.End(), shift, count, price})
}

// stepTo adds one move that ends at cell.
func (r *Route) stepTo(m *limit.Meter, rule int, cell int64, price problem.Cost) {
	r.extend(m, rule, cell-r.End(), 1, price)
}

// reverse turns a route that was built from its goal the right way round.
func (r *Route) reverse() {
	r.Start = r.End()
	slices.Reverse(r.Runs)
	for i, run := range r.Runs {
		r.Runs[i].From, r.Runs[i].Shift = run.To(), -run.Shift
	}
}

// Nodes yields the start, and where each move lands.
func (r Route) Nodes(yield func(int64) bool) {
	if yield(r.Start) {
		r.Moves(func(move Run) bool { return yield(move.To()) })
	}
}

// straightened splits the runs whose moves are even in the nodes' numbers, and
// not in their coordinates and states.
func (r Route) straightened(q *problem.Query) Route {
	position := func(node int64) []int64 { return append(q.Point(q.Cell(node)), q.StateValues(node)...) }
	straight := Route{Start: r.Start}
	for _, run := range r.Runs {
		var heading []int64
		for i := range run.Count {
			q.Meter.Tick(1)
			from := run.From + i*run.Shift
			step := position(from + run.Shift)
			for axis, v := range position(from) {
				step[axis] -= v
			}
			if !slices.Equal(step, heading) {
				straight.Runs = limit.Append(q.Meter, straight.Runs, Run{run.Rule, from, run.Shift, 0, run.Price})
			}
			straight.Runs[len(straight.Runs)-1].Count++
			heading = step
		}
	}
	return straight
}
