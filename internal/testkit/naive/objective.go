package naive

import (
	"math"
	"math/big"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Staying returns the cost of a route with no moves.
func (a Answer) Staying() *big.Int {
	if a.objective == syntax.GreatestMin {
		return big.NewInt(math.MaxInt64)
	}
	return new(big.Int)
}

// Then returns the cost of a route after one more move.
func (a Answer) Then(cost, price *big.Int) *big.Int {
	switch order := price.Cmp(cost); {
	case a.objective == syntax.LeastMax && order > 0, a.objective == syntax.GreatestMin && order < 0:
		return price
	case a.objective == syntax.LeastMax, a.objective == syntax.GreatestMin:
		return cost
	}
	return new(big.Int).Add(cost, price)
}

// better takes nil for no route, and returns first if the two are equal.
func (a Answer) better(first, second *big.Int) *big.Int {
	improvement := -1
	if a.objective == syntax.GreatestSum || a.objective == syntax.GreatestMin {
		improvement = 1
	}
	if first == nil || second != nil && second.Cmp(first) == improvement {
		return second
	}
	return first
}
