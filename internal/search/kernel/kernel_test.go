package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
)

// distances is the textbook search that every kernel is compared with.
func distances(n, start int, moves func(x int, try func(y, cost int))) []int {
	dist := slices.Repeat([]int{-1}, n)
	dist[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		x := queue[0]
		moves(x, func(y, cost int) {
			if 0 <= y && y < n && (dist[y] < 0 || dist[x]+cost < dist[y]) {
				dist[y], queue = dist[x]+cost, append(queue, y)
			}
		})
	}
	return dist
}

func TestSweep(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 600 {
		// Enough cells for word masks, and strides on both sides of every threshold.
		n := 1 + rng.IntN([]int{70, 700, 6000}[round%3])
		least, factor := 1+rng.IntN(1+n>>rng.IntN(8))+n/1000, []int{1, 1, 2, 3, 64}[rng.IntN(5)]
		spread, strides := 1+rng.IntN(1<<rng.IntN(8)), make([]int, n)
		for i := range strides {
			strides[i] = factor * (least + rng.IntN(spread))
			if rng.IntN(100) == 0 {
				strides[i] = math.MaxInt
			}
		}
		start := rng.IntN(n)
		want := distances(n, start, func(x int, try func(y, cost int)) {
			for d, y := min(strides[x], n), x%min(strides[x], n); y < n; y += d {
				try(y, 1)
			}
		})
		meter := limit.NewMeter(t.Context(), limit.Budget{})
		query := SweepQuery{Starts: []int32{int32(start)}, Goal: -1, MaxJumps: n, Keep: true}
		_, levels := Sweep(meter, strides, query)
		got := slices.Repeat([]int{-1}, n)
		for j := range levels.Ends {
			for _, x := range levels.Level(j) {
				got[x] = j
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("round %d: the levels differ", round)
		}
		for _, query.Goal = range []int{rng.IntN(n), slices.Index(want, slices.Max(want))} {
			query.Keep = false
			if jumps, _ := Sweep(meter, strides, query); jumps != want[query.Goal] {
				t.Fatalf("round %d: %d jumps, want %d", round, jumps, want[query.Goal])
			}
		}
	}
}

func TestSweepRecyclesItsQueue(t *testing.T) {
	const half = 3 * recycleAfter
	chain := append(slices.Repeat([]uint16{half + 1}, half), slices.Repeat([]uint16{half}, half)...)
	query := SweepQuery{Starts: []int32{0}, Goal: 2*half - 1, MaxJumps: 2 * half}
	if jumps, _ := Sweep(limit.NewMeter(t.Context(), limit.Budget{}), chain, query); jumps != 2*half-3 {
		t.Errorf("%d jumps, want %d", jumps, 2*half-3)
	}
}

func TestReach(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 3000 {
		reach, most := make([]int64, 1+rng.IntN(60)), 2+rng.Int64N(9)
		for i := range reach {
			reach[i] = rng.Int64N(most)
			if rng.IntN(100) == 0 {
				reach[i] = []int64{math.MaxInt64, math.MinInt64}[i%2]
			}
		}
		want := distances(len(reach), 0, func(x int, try func(y, cost int)) {
			for k := range min(reach[x], 60) {
				try(x+1+int(k), 1)
			}
		})[len(reach)-1]
		if got := Reach(limit.NewMeter(t.Context(), limit.Budget{}), reach, slices.Max(reach), nil); got != want {
			t.Fatalf("%v: %d jumps, want %d", reach, got, want)
		}
	}
}

func TestFreeDoubling(t *testing.T) {
	const n = 2048
	for s := range 300 {
		for goal, want := range distances(2*n, s, func(x int, try func(y, cost int)) { try(2*x, 0); try(x-1, 1); try(x+1, 1) })[:n] {
			if got := FreeDoubling(int64(s), int64(goal)); got != int64(want) {
				t.Fatalf("from %d to %d: %d, want %d", s, goal, got, want)
			}
		}
	}
}
