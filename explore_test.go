package hopline

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// Bellman and Ford's method is the twin. An estimate that is admissible and not consistent is the hard case.
func TestExploreAgreesWithRelaxingEveryEdge(t *testing.T) {
	type edge struct {
		from, to int
		cost     int64
	}
	const none = math.MaxInt32
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		n, edges := 1+rng.IntN(90), []edge{}
		for range rng.IntN(4 * n) {
			edges = append(edges, edge{rng.IntN(n), rng.IntN(n), []int64{1, rng.Int64N(2), rng.Int64N(50)}[seed%3]})
		}
		least := func(source int, isBackward bool) []int64 {
			costs := slices.Repeat([]int64{none}, n)
			costs[source] = 0
			for range n {
				for _, e := range edges {
					if isBackward {
						e.from, e.to = e.to, e.from
					}
					costs[e.to] = min(costs[e.to], costs[e.from]+e.cost)
				}
			}
			return costs
		}
		want, left := least(0, false), least(n-1, true)

		space := Space[int]{Starts: []int{0, 0}, Moves: func(from int, move func(int, int64)) {
			for _, e := range edges {
				if e.from == from {
					move(e.to, e.cost)
				}
			}
		}}
		all, err := Explore(t.Context(), space, nil)
		for node, cost := range want {
			if got, ok := all.Costs[node]; err != nil || ok != (cost < none) || ok && got != cost {
				t.Fatalf("seed %d: node %d costs %d, want %d (%v)", seed, node, got, cost, err)
			}
		}

		space.Goal = func(node int) bool { return node == n-1 }
		if seed%2 == 0 {
			space.Estimate = func(node int) int64 { return left[node] * int64(node%3) / 2 }
		}
		got, err := Explore(t.Context(), space, nil)
		total := int64(0)
		for i := 1; i < len(got.Route); i++ {
			cheapest := int64(none)
			space.Moves(got.Route[i-1], func(to int, cost int64) {
				if to == got.Route[i] {
					cheapest = min(cheapest, cost)
				}
			})
			total += cheapest
		}
		isFound := got.Status == Found
		if err != nil || isFound != (want[n-1] < none) || isFound && (got.Cost != want[n-1] || total != got.Cost) {
			t.Fatalf("seed %d: got %+v, %v; want %d", seed, got, err, want[n-1])
		}
	}
}

func TestExploreStopsAndRefuses(t *testing.T) {
	endless := func(cost int64) Space[int] {
		return Space[int]{Starts: []int{0}, Moves: func(from int, move func(int, int64)) { move(from+1, cost) }}
	}
	for _, options := range []Options{{MaxWork: 1000}, {MaxMemory: 1 << 20}} {
		if got, err := Explore(t.Context(), endless(1), &options); got.Status != OutOfBudget ||
			!errors.Is(err, ErrOutOfBudget) {
			t.Errorf("%+v: got %+v, %v", options, got, err)
		}
	}
	dear := endless(math.MaxInt64)
	dear.Goal = func(n int) bool { return n == 2 }
	for says, space := range map[string]Space[int]{"negative": endless(-1), "needs Moves": {}, "64 bits": dear} {
		if _, err := Explore(t.Context(), space, nil); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", says, err)
		}
	}
}
