package check

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// after returns what a replayed route has come to after one more move, and whether it can still be a
// best route. Every route starts at 0.
//
// Under a bottleneck objective a route stays at 0: it is among the best just if no move of it is worse
// than the best cost, so there is nothing else to remember.
func (c *checker) after(cost, price problem.Cost) (_ problem.Cost, isPossible bool) {
	switch objective := c.Problem.Objective; {
	case objective.IsBottleneck():
		return 0, !objective.Prefers(c.Result.Cost, price)
	case objective.IsSigned(): // later moves may make up for any sum, but a best route's all fit
		sum, fits := arith.Add(int64(cost), int64(price))
		return problem.Cost(sum), fits
	}
	sum := cost.Plus(price)
	return sum, sum <= c.Result.Cost
}

// isBest reports whether a route that after has let through to a goal is a best one.
func (c *checker) isBest(cost problem.Cost) bool {
	return !c.Problem.Objective.IsSigned() || cost == c.Result.Cost
}

// prefers reports whether a route has come to a node for strictly better than another.
func (c *checker) prefers(a, b problem.Cost) bool { return c.Problem.Objective.Prefers(a, b) }
