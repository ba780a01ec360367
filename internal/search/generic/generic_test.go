package generic

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A graph has the price of each edge, by its source and its target.
type graph []map[int]int64

func randomGraph(rng *rand.Rand) graph {
	g := make(graph, 1+rng.IntN(1<<rng.IntN(12))) // tiny ones follow large ones, which leave a large table
	for from := range g {
		g[from] = map[int]int64{}
		for range rng.IntN(5) {
			g[from][rng.IntN(len(g))] = rng.Int64N(6)
		}
	}
	return g
}

func (g graph) space() Space[int] {
	return Space[int]{Starts: []int{0}, Moves: func(from int, move func(int, int64)) {
		for _, to := range slices.Sorted(maps.Keys(g[from])) {
			move(to, g[from][to])
		}
	}}
}

// leastCosts relaxes edges until nothing changes.
func (g graph) leastCosts() map[int]int64 {
	costs := map[int]int64{0: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for to, price := range g[queue[0]] {
			if known, ok := costs[to]; !ok || costs[queue[0]]+price < known {
				costs[to] = costs[queue[0]] + price
				queue = append(queue, to)
			}
		}
	}
	return costs
}

// costOf returns -1 for what is no route from 0.
func (g graph) costOf(route []int) (cost int64) {
	if len(route) == 0 || route[0] != 0 {
		return -1
	}
	for i, to := range route[1:] {
		price, ok := g[route[i]][to]
		if !ok {
			return -1
		}
		cost += price
	}
	return cost
}

// One Searcher runs them all, so that what a search leaves behind, even one that was cut short, would show in the next.
func TestASearcherSettlesLeastCostsHoweverItEnds(t *testing.T) {
	s := NewSearcher[int]()
	stopped := map[error]int{}
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 3))
		g := randomGraph(rng)
		within := []problem.Cost{NoLimit, problem.Cost(rng.IntN(20))}[seed%2]
		budget := []limit.Budget{{}, {Work: 1 + rng.Int64N(60)}, {Memory: 1 + rng.Int64N(30_000)}}[seed%3]
		want := g.leastCosts()
		maps.DeleteFunc(want, func(_ int, cost int64) bool { return problem.Cost(cost) > within })

		_, _, err := s.Search(t.Context(), g.space(), within, budget)
		got := maps.Collect(s.Settled)
		switch {
		case errors.Is(err, limit.ErrWork):
			stopped[limit.ErrWork]++
		case errors.Is(err, limit.ErrMemory):
			stopped[limit.ErrMemory]++
		case err != nil || len(got) != len(want):
			t.Fatalf("seed %d: %d states, want %d: %v", seed, len(got), len(want), err)
		}
		for state := range g {
			route, cost := s.RouteTo(state)
			settledAt, isSettled := got[state]
			least, isWithin := want[state]
			isRight := isWithin && settledAt == least && cost == least && g.costOf(route) == least
			if isSettled && (!isRight || route[len(route)-1] != state) || !isSettled && route != nil {
				t.Fatalf("seed %d: %d has the route %v for %d, want %d", seed, state, route, cost, least)
			}
		}
	}
	if stopped[limit.ErrWork] < 20 || stopped[limit.ErrMemory] < 20 {
		t.Errorf("too few searches were cut short: %v", stopped)
	}
}

func TestAGoalIsFoundUpToTheLimitOfCost(t *testing.T) {
	line := Space[int]{
		Starts:   []int{0},
		Goal:     func(x int) bool { return x == 3 },
		Moves:    func(x int, move func(int, int64)) { move(x-1, 0); move(x+1, 2) },
		Estimate: func(x int) int64 { return 2 * int64(3-x) },
	}
	s := NewSearcher[int]()
	for within, want := range map[problem.Cost][]int{5: nil, 6: {0, 1, 2, 3}} {
		// Going left is free and endless, so only the estimate can tell that it leads past the limit.
		route, _, err := s.Search(t.Context(), line, within, limit.Budget{Work: 100})
		if err != nil || !slices.Equal(route, want) {
			t.Errorf("within %d: got %v, %v", within, route, err)
		}
	}
}

func TestTheFrontierPopsByKeyAndThenByEstimate(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	f := frontier{meter: limit.NewMeter(t.Context(), limit.Budget{})}
	var ranks []int64 // by state; -1 once it is popped
	for range 2000 {
		if f.empty() || rng.IntN(5) < 3 {
			cost, estimate := rng.Int64N(9), rng.Int64N(9)
			f.push(newItem(uint32(len(ranks)), problem.Cost(cost), estimate))
			ranks = append(ranks, 10*(cost+estimate)+estimate)
			continue
		}
		state := f.pop().state
		rank := ranks[state]
		ranks[state] = -1
		if rank < 0 || slices.ContainsFunc(ranks, func(other int64) bool { return 0 <= other && other < rank }) {
			t.Fatalf("popped the rank %d too soon, or twice", rank)
		}
	}
}
