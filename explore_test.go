package hopline

import (
	"errors"
	"maps"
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
		if got, err := Explore(t.Context(), endless(1), &options); got.Status != OutOfBudget || got.Work < 1000 ||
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

// openGrid is a walk from corner to corner, with the exact estimate.
func openGrid(size int, price int64) Space[[2]int] {
	return Space[[2]int]{
		Starts: [][2]int{{0, 0}},
		Goal:   func(at [2]int) bool { return at == [2]int{size - 1, size - 1} },
		Moves: func(at [2]int, move func([2]int, int64)) {
			for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				if to := [2]int{at[0] + d[0], at[1] + d[1]}; min(to[0], to[1]) >= 0 && max(to[0], to[1]) < size {
					move(to, price)
				}
			}
		},
		Estimate: func(at [2]int) int64 { return price * int64(2*(size-1)-at[0]-at[1]) },
	}
}

func TestAnExactEstimateSettlesOnlyOneRoute(t *testing.T) {
	for _, price := range []int64{1, 1e15} {
		var s Searcher[[2]int]
		got, err := s.Explore(t.Context(), openGrid(256, price), nil)
		if settled := len(maps.Collect(s.Settled())); err != nil || got.Cost != 510*price || settled != 511 {
			t.Errorf("price %d: cost %d after %d states, %v", price, got.Cost, settled, err)
		}
	}
}

func TestASearcherThatHasGrownAllocatesNothing(t *testing.T) {
	large, small := openGrid(90, 1), openGrid(9, 1)
	large.Estimate = nil
	ctx := t.Context()
	var s Searcher[[2]int]
	allocations := testing.AllocsPerRun(5, func() { // which runs it once before it counts
		far, farErr := s.Explore(ctx, large, nil)
		near, nearErr := s.ExploreWithin(ctx, small, 16, &Options{MaxWork: 1000})
		settled := 0
		for range s.Settled() {
			settled++
		}
		if far.Cost != 178 || near.Cost != 16 || settled != 17 {
			t.Errorf("costs %d and %d, %d settled: %v, %v", far.Cost, near.Cost, settled, farErr, nearErr)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestASearcherWithNothingSettled(t *testing.T) {
	var s Searcher[[2]int]
	check := func(when string) {
		if route, cost := s.RouteTo([2]int{}); route != nil || cost != -1 || len(maps.Collect(s.Settled())) != 0 {
			t.Errorf("%s: route %v for %d", when, route, cost)
		}
	}
	check("at first")
	if got, err := s.ExploreWithin(t.Context(), openGrid(1, 1), -1, nil); got.Status != Unreachable || err != nil {
		t.Errorf("within -1: %+v, %v", got, err)
	}
	check("within -1")
	if got, err := s.ExploreWithin(t.Context(), openGrid(1, 1), 0, nil); got.Status != Found || err != nil {
		t.Errorf("within 0: %+v, %v", got, err)
	}
	if _, err := s.Explore(t.Context(), Space[[2]int]{}, nil); err == nil {
		t.Error("a space with no Moves was searched")
	}
	check("after a refusal")
}

func TestSearchTellsItsWorkWhenTheBudgetEnds(t *testing.T) {
	endless := Graph{
		Starts: []int64{0},
		Goal:   func(int64) bool { return false },
		Moves:  func(x int64, move func(string, int64, int64)) { move("on", x+1, 1) },
	}
	got, err := Search(t.Context(), endless, &Options{MaxWork: 500})
	if got.Status != OutOfBudget || got.Work != 501 || !errors.Is(err, ErrOutOfBudget) {
		t.Errorf("got %+v, %v", got, err)
	}
}
