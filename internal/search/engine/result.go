package engine

import (
	"errors"
	"math/big"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// ErrCostOverflow is the error for an answer that exists but cannot be given.
var ErrCostOverflow = errors.New("the least cost does not fit in 64 bits")

// A Result is an answer, with the parts that the problem wants.
type Result struct {
	Engine string
	Work   int64

	Cost    problem.Cost // Unreached if there is no goal, or no route to one
	Route   Route
	Ways    *big.Int
	Reached int64
	Costs   []problem.Cost // of every cell, in order
}

// Found reports whether a route reaches a goal.
func (r Result) Found() bool { return r.Cost != problem.Unreached }

var unreachable = Result{Cost: problem.Unreached}

// unreachedCosts returns the costs of a search that has reached nothing.
func unreachedCosts(p *problem.Problem) []problem.Cost {
	costs := limit.Make[problem.Cost](p.Meter, p.Cells.Size())
	for i := range costs {
		costs[i] = problem.Unreached
	}
	return costs
}
