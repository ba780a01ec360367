package engine

import (
	"math"
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Result is an answer, with the parts that the query wants.
type Result struct {
	Engine string
	Work   int64

	// Cost is Unreached if there is no goal, or no route to one. A signed sum
	// is int64(Cost), and may be -1 as Unreached is: only Found tells them apart.
	Cost    problem.Cost
	Route   Route
	Ways    *big.Int
	Reached int64
	Costs   *array.Array // of every cell in order, -1 where there is none
	Sizes   *array.Array // of the regions
	// Cycle is set if a sum has no best: it is a route back to its own start that improves
	// the sum, and that a start leads to. The rest of the answer is then empty.
	Cycle *Route

	// These are set for a signed sum.
	hasSum bool         // Cost is one
	reach  *array.Array // beside Costs
}

// noCost is Unreached as it stands in Result.Costs.
const noCost = -1

var unreachable = Result{Cost: problem.Unreached}

// Found reports whether the goal is reached.
func (r Result) Found() bool { return r.Cost != problem.Unreached || r.hasSum }

// Reach returns 1 for each cell that is reached, and 0 for the others. The query must have wanted Costs.
func (r Result) Reach(m *limit.Meter) *array.Array {
	if r.reach != nil {
		return r.reach
	}
	m.Tick(r.Costs.Len() / cellsPerTick)
	flags := limit.Make[uint8](m, int64(r.Costs.Len()))
	var mask expr.Mask
	costs := make([]int64, min(len(flags), expr.Lanes))
	for done := 0; done < len(flags); done += expr.Lanes {
		mask.Reset(min(len(flags)-done, expr.Lanes))
		r.Costs.CopyTo(costs[:mask.N], done)
		mask.Confine(expr.Column{Values: &costs}, arith.Range{Hi: math.MaxInt64})
		copy(flags[done:], mask.Flags())
	}
	return arrayOfFlags(flags)
}

// complete does the part of an answer that is the same for every engine.
func (r *Result) complete(q *problem.Query) {
	if r.Cycle != nil {
		*r.Cycle = r.Cycle.straightened(q)
		return
	}
	if q.Targets != nil && r.Costs != nil {
		r.Cost = dearestTarget(q, r.Costs)
	}
	if !q.IsLine() {
		r.Route = r.Route.straightened(q)
	}
	if !q.Wants.Costs {
		r.Costs = nil
	}
	if q.Wants.Regions && r.Sizes == nil {
		_, r.Sizes = fillRegions(q, nil)
	}
}

// overflows reports whether some cost of the answer is Over, which as an int64 is below noCost.
func (r *Result) overflows() bool {
	return r.Cost == problem.Over || r.Costs != nil && r.Costs.Values.Lo < noCost
}

// setCosts takes the costs of all cells, and counts those reached.
func (r *Result) setCosts(q *problem.Query, costs []int64) {
	r.Costs = arrayOf(costs)
	if q.Wants.Reached {
		r.Reached = int64(len(costs)) - r.Costs.Count(noCost)
	}
}

// dearestTarget returns the cost of `to all`.
func dearestTarget(q *problem.Query, costs *array.Array) (dearest problem.Cost) {
	isEveryCell := q.Targets.Cond != nil && q.Targets.Cond[0].Bounds.Always()
	if isEveryCell && costs.Values.Lo >= 0 {
		return problem.Cost(costs.Values.Hi)
	}
	q.EachCell(q.Targets, func(cell int64) bool {
		dearest = max(dearest, problem.Cost(costs.Nth(int(cell-q.Cells.Lo))))
		return dearest != problem.Unreached
	})
	return dearest
}

// unreachedCosts returns the costs of a search that has reached nothing.
func unreachedCosts(q *problem.Query) []int64 {
	costs := limit.Make[int64](q.Meter, q.Cells.Size())
	for i := range costs {
		costs[i] = noCost
	}
	return costs
}

// costsOfLevels takes 1 + the level of each cell, or 0 for none. It works in place if the price is 1.
func costsOfLevels(m *limit.Meter, levels []int32, price problem.Cost) *array.Array {
	m.Tick(len(levels) / cellsPerTick)
	if price == 1 {
		for i := range levels {
			levels[i]--
		}
		return &array.Array{I32: levels, Values: array.Extent(levels)}
	}
	costs := limit.Make[int64](m, int64(len(levels)))
	for i, level := range levels {
		costs[i] = noCost
		if level > 0 {
			costs[i] = int64(price.Times(uint64(level - 1)))
		}
	}
	return arrayOf(costs)
}

// cellsPerTick is how many cells of a plain loop over an array take about as long as one move tried.
const cellsPerTick = 16

func arrayOfFlags(flags []uint8) *array.Array {
	return &array.Array{U8: flags, Values: array.Extent(flags)}
}

func arrayOf(values []int64) *array.Array {
	return &array.Array{I64: values, Values: array.Extent(values)}
}
