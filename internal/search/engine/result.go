package engine

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Result is an answer, with the parts that the query wants.
type Result struct {
	Engine string
	Work   int64

	Cost    problem.Cost // Unreached if there is no goal, or no route to one
	Route   Route
	Ways    *big.Int
	Reached int64
	Costs   *array.Array // of every cell in order, -1 where there is none
	Sizes   *array.Array // of the regions
}

// Found reports whether the goal is reached.
func (r Result) Found() bool { return r.Cost != problem.Unreached }

var unreachable = Result{Cost: problem.Unreached}

// unreachedCosts returns the costs of a search that has reached nothing.
func unreachedCosts(p *problem.Query) []int64 {
	costs := limit.Make[int64](p.Meter, p.Cells.Size())
	for i := range costs {
		costs[i] = -1
	}
	return costs
}

func costArray(costs []int64) *array.Array {
	return &array.Array{I64: costs, Values: array.Extent(costs)}
}

// dearestTarget returns the cost of `to all`.
func dearestTarget(p *problem.Query, costs *array.Array) (dearest problem.Cost) {
	p.EachCell(p.Targets, func(cell int64) bool {
		dearest = max(dearest, problem.Cost(costs.Nth(int(cell-p.Cells.Lo))))
		return dearest != problem.Unreached
	})
	return dearest
}

// setCosts takes the costs of all cells, and counts those reached.
func (r *Result) setCosts(p *problem.Query, costs *array.Array) {
	r.Costs = costs
	if p.Wants.Reached {
		r.Reached = int64(costs.Len()) - costs.Count(-1)
	}
}
