package picture

import (
	"math"
	"math/big"

	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file writes costs, whose meaning depends on the objective of the search.

// noRoute stands for the cost of a cell that cannot be reached.
const noRoute = "-"

func (n Names) objective() problem.Objective { return n.Case.Problem.Objective }

// FormatCost writes the cost of a route or a move that exists.
func (n Names) FormatCost(cost problem.Cost) string {
	switch objective := n.objective(); {
	case objective == problem.GreatestMin && cost == math.MaxInt64: // of a route with no moves
		return "INF"
	case objective.IsSigned() && int64(cost) == math.MinInt64: // a trace clamps what does not fit
		return "<=-2^63"
	case objective.IsSigned() && cost == math.MaxInt64:
		return ">=2^63-1"
	case !objective.IsSigned() && cost == problem.Over:
		return ">2^63"
	}
	return itoa(int64(cost))
}

// Cost is the heading for the numbers on the cells.
func (n Names) Cost() string {
	if CountsRegions(n.Case) {
		return n.Lang.Say("region", "영역")
	}
	return n.RouteCost()
}

// RouteCost is the word for what the prices of a route make. In Korean it ends in a consonant.
func (n Names) RouteCost() string {
	switch objective := n.objective(); {
	case objective.IsBottleneck():
		return n.Lang.Say("bottleneck", "병목 값")
	case objective == problem.GreatestSum:
		return n.Lang.Say("sum", "합")
	}
	return n.Lang.Say("cost", "비용")
}

// Best names the cost of a best route, as in "least cost". In Korean it ends in a consonant.
func (n Names) Best() string {
	if n.objective().Maximizes() {
		return n.Lang.Say("greatest %s", "최대 %s", n.RouteCost())
	}
	return n.Lang.Say("least %s", "최소 %s", n.RouteCost())
}

// costCaption is Cost in a sentence.
func (n Names) costCaption() string {
	if CountsRegions(n.Case) {
		return n.Say("Each cell shows the number of its region.", "각 칸의 수는 그 칸이 속한 영역의 번호입니다.")
	}
	return n.Say("Each cell shows its %s from the start.", "각 칸에 출발 칸에서부터의 %s을 적었습니다.", n.Best()) + n.Bottleneck()
}

// Bottleneck defines that word, in a sentence that starts with a space, if the search uses it.
func (n Names) Bottleneck() string {
	switch n.objective() {
	case problem.LeastMax:
		return n.Lang.Say(" A route's bottleneck is the greatest value of its moves.",
			" 경로의 병목 값은 그 경로의 이동 가운데 가장 큰 값입니다.")
	case problem.GreatestMin:
		return n.Lang.Say(" A route's bottleneck is the least value of its moves, and INF if it has none.",
			" 경로의 병목 값은 그 경로의 이동 가운데 가장 작은 값이고, 이동이 없으면 INF입니다.")
	}
	return ""
}

// A Total is the cost of a route so far. It is exact, since a signed sum may leave 64 bits and come back.
type Total struct {
	names Names
	value *big.Int
}

// NewTotal returns the cost of a route with no moves.
func (n Names) NewTotal() Total {
	if n.objective() == problem.GreatestMin {
		return Total{n, big.NewInt(math.MaxInt64)}
	}
	return Total{n, new(big.Int)}
}

// After returns the total after one more run.
func (t Total) After(run engine.Run) Total {
	price := big.NewInt(int64(run.Price))
	switch objective := t.names.objective(); {
	case !objective.IsBottleneck():
		price.Mul(price, big.NewInt(run.Count))
		t.value = price.Add(price, t.value)
	case objective.Prefers(t.Cost(), run.Price):
		t.value = price
	}
	return t
}

// Cost returns the total, or the nearest that fits.
func (t Total) Cost() problem.Cost {
	nearest := t.value.Int64()
	switch {
	case t.value.IsInt64():
	case t.value.Sign() < 0:
		nearest = math.MinInt64
	default:
		nearest = math.MaxInt64
	}
	return problem.Cost(nearest)
}

// String writes the total.
func (t Total) String() string { return t.names.FormatCost(t.Cost()) }

// RunCost writes the cost of a run by itself.
func (n Names) RunCost(run engine.Run) string { return n.NewTotal().After(run).String() }

// A reading is what is known of the cost at one place.
type reading struct {
	cost               problem.Cost
	isKnown, isReached bool
}

func reached(cost problem.Cost) reading { return reading{cost: cost, isKnown: true, isReached: true} }

// readingOf takes an element of an array of costs, where -1 is no route.
func readingOf(cost int64) reading {
	return reading{cost: problem.Cost(cost), isKnown: true, isReached: cost != -1}
}

func (r reading) isUnreached() bool { return r.isKnown && !r.isReached }

// A costRange is the least and the greatest of the costs that a picture shows.
type costRange struct{ least, greatest int64 }

func (r costRange) including(cost problem.Cost) costRange {
	if v := int64(cost); v != math.MaxInt64 && v != math.MinInt64 { // those stand for no bound
		return costRange{min(r.least, v), max(r.greatest, v)}
	}
	return r
}

// share returns how far along the range a cost is, from 0 to 1.
func (r costRange) share(cost problem.Cost) float64 {
	span := max(float64(r.greatest)-float64(r.least), 1)
	return min(max((float64(int64(cost))-float64(r.least))/span, 0), 1)
}
