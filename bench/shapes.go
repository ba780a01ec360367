package main

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
)

// A shape is a puzzle with an input of any size, and that input's answer by a
// method written for it alone.
type shape struct {
	name   string
	size   int
	puzzle string // a built-in name, or a source
	input  func(n int) (text []byte, answer any)
}

// peer stands for the answer of a C++ baseline.
type peer string

const onArray = "read n in 1..1e9, w in 1..1e9\nread a[1..n] in 0..1e9\ncells 1..n\nfrom 1\n"

func sideOf(cells int) int { return int(math.Sqrt(float64(cells))) }

func onArrayInput(w int, a []int) []byte { return lines([]int{len(a), w}, a) }

var shapes = []shape{
	{"11060", 1e7, "11060", func(n int) ([]byte, any) { return jumpInput(n), peer("jump-jump") }},
	{"1326 `split`", 1e6, "1326", func(n int) ([]byte, any) { return split(n), -1 }},
	{"1326 `twos`", 1e6, "1326", func(n int) ([]byte, any) { return frogInput(uniform(n, 2, 2), 1), -1 }},
	{"1326 `random`", 1e6, "1326", func(n int) ([]byte, any) { return randomFrog(n), peer("frog") }},
	{"1326 `deep`", 1e6, "1326", func(n int) ([]byte, any) { return deep(n), peer("frog") }},
	{
		"13549",
		1e17,
		"13549",
		func(n int) ([]byte, any) { return lines([]int{0, n}), cheapest(n, 2*n, 1, 1, map[int]int{2: 0}) },
	},
	{
		"13549, a route of n steps",
		1e17,
		"read n in 0..1e18\ncells 0..2*n\nmove 2*x cost 0\nmove x-1\nmove x+1\nfrom n\nto 0",
		func(n int) ([]byte, any) { return lines([]int{n}), n },
	},
	{"×2, ×3, ×5, ×7 and ±1, tight cells, overflowing candidates", 9e17,
		"read n in 0..9e18\ncells 0..n\nmove k*x for k in 2..7 if prime(k) cost 10 + k\nmove x+1 cost " +
			"4\nmove x-1 cost 3\nfrom 0\nto n",
		func(n int) ([]byte, any) {
			return lines([]int{n - 1}), cheapest(n-1, n-1, 4, 3, map[int]int{2: 12, 3: 13, 5: 15, 7: 17})
		}},
	{"exact ÷2, ÷3 and -1", 9e17, "oranges", func(n int) ([]byte, any) {
		return lines([]int{n - 1}), cheapest(n-1, 0, 1, 1, map[int]int{2: 1, 3: 1})
	}},
	{"a lone range of one width", 3e5, onArray + "move x+k for k in 1..w cost a[x]\nto n", func(n int) ([]byte, any) {
		a := uniform(n, 1, 1e6)
		return onArrayInput(n/100, a), tolls(a, n/100) - a[n-1]
	}},
	// A step back is of no use, but it rules out one pass along the line.
	{"range, cost on the source", 3e5, onArray + "move x+k for k in -1..w cost a[x]\nto n", func(n int) ([]byte, any) {
		a := uniform(n, 1, 1e6)
		return onArrayInput(n/100, a), tolls(a, n/100) - a[n-1]
	}},
	{
		"range, cost on the destination",
		3e5,
		onArray + "move x+k for k in -1..w cost a[y]\nto n",
		func(n int) ([]byte, any) {
			a := uniform(n, 1, 1e6)
			return onArrayInput(n/100, a), tolls(a, n/100) - a[0]
		},
	},
	{
		"range, condition on the destination",
		3e5,
		onArray + "move x+k for k in -w..w if a[y] > 0\nprint reached",
		func(n int) ([]byte, any) {
			return onArrayInput(n/10, fill(n, func(_ *rand.Rand, i int) int { return 1 - i%2 })), n / 2
		},
	},
	{
		"progression, condition on the source",
		3e5,
		onArray + "move x+3*k for k in -w..w if a[x] > 0\nprint reached",
		func(n int) ([]byte, any) {
			return onArrayInput(n/10, fill(n, func(_ *rand.Rand, i int) int { return 1 - i%2 })), n / 3
		},
	},
	{"range, counting `ways`", 3e5, onArray + "move x+k for k in 1..w\nto n\nprint ways", func(n int) ([]byte, any) {
		w := n/20 + n/1000 // 20 jumps, which share out what they are too long by
		return onArrayInput(w, uniform(n, 0, 0)), new(big.Int).Binomial(int64(20*w-(n-1)+19), 19)
	}},
	{
		"destination without `x`",
		3e5,
		onArray + "move x+1\nmove n+1-k for k in 1..n cost a[k]\nto n",
		func(n int) ([]byte, any) {
			a, best := uniform(n, n/2, n), n-1
			for i, cost := range a {
				best = min(best, cost+i)
			}
			return onArrayInput(1, a), best
		},
	},
	{"teleports between equal values", 3e5, "equal-values", func(n int) ([]byte, any) {
		a := uniform(n, 1, 1000)
		a[n-3], a[n-2], a[n-1] = -1, -2, -3
		return lines([]int{n}, a), teleports(a)
	}},
	{"a maze of n cells", 1e6, "maze", func(n int) ([]byte, any) { return mazeInput(sideOf(n)), peer("maze") }},
	{
		"tomatoes in n cells",
		1e6,
		"tomatoes",
		func(n int) ([]byte, any) { return tomatoInput(sideOf(n)), peer("tomatoes") },
	},
	{
		"n cells with 11 states",
		1e6,
		"break-walls",
		func(n int) ([]byte, any) { return wallsInput(sideOf(n)), peer("break-walls") },
	},
	{"n edges", 3e5, "all-distances", func(n int) ([]byte, any) { return edgesInput(n), peer("all-distances") }},
	{
		"range, cost in k and y",
		3e5,
		onArray + "move x+k for k in 1..w cost 10000*k - a[y]\nmove x-1 cost 1e5\nto n",
		func(n int) ([]byte, any) {
			a, sum := uniform(n, 0, 1e4), 0 // every stop saves something, so all are made
			for _, v := range a[1:] {
				sum += v
			}
			return onArrayInput(n/100, a), 1e4*(n-1) - sum
		},
	},
	{
		"any cell, at its distance",
		3e5,
		onArray + "move k for k in 1..n cost abs(x - y)\nto n",
		func(n int) ([]byte, any) {
			return onArrayInput(1, uniform(n, 0, 0)), n - 1
		},
	},
	{
		"any cell that points here",
		3e5,
		onArray + "move k for k in 1..n if abs(k - x) == a[k]\nto n",
		func(n int) ([]byte, any) {
			return onArrayInput(1, uniform(n, 1, 1)), n - 1
		},
	},
	{
		"range, with a parity in k - x",
		3e5,
		onArray + "move k for k in x-w..x+w if (k - x + w - 1) % 2 == 0\nprint reached",
		func(n int) ([]byte, any) { return onArrayInput(n/10+1, uniform(n, 0, 0)), n / 2 },
	},
	{
		"n of 10^18 cells reached",
		3e5,
		"read n in 1..1e8\ncells 0..1e18\nmove x + 1e9\nmove x + 2e9\nfrom 0\nwithin n/2\nprint reached",
		func(n int) ([]byte, any) { return lines([]int{n}), n + 1 },
	},
}

// cheapest is the cost of making n from 0 by multipliers and unit steps, with
// no overshoot past last.
func cheapest(n, last, up, down int, multipliers map[int]int) int {
	known := map[int]int{0: 0, 1: up}
	var cost func(v int) int
	cost = func(v int) int {
		if _, ok := known[v]; !ok {
			best := min(v, math.MaxInt/up) * up
			for m, price := range multipliers {
				best = min(best, cost(v/m)+price+v%m*up)
				if over := m - v%m; over < m && v <= last-over {
					best = min(best, cost(v/m+1)+price+over*down)
				}
			}
			known[v] = best
		}
		return known[v]
	}
	return cost(n)
}

// tolls is the least sum of a over a route with jumps of up to w, both ends included.
func tolls(a []int, w int) int {
	sums, window := slices.Clone(a), []int{0}
	for x := 1; x < len(a); x++ {
		if window[0] < x-w {
			window = window[1:]
		}
		sums[x] += sums[window[0]]
		for len(window) > 0 && sums[window[len(window)-1]] >= sums[x] {
			window = window[:len(window)-1]
		}
		window = append(window, x)
	}
	return sums[len(a)-1]
}

func teleports(a []int) int {
	same := map[int][]int{}
	for x, v := range a {
		same[v] = append(same[v], x)
	}
	jumps := map[int]int{0: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		x := queue[0]
		for _, y := range append(same[a[x]], max(x-1, 0), min(x+1, len(a)-1)) {
			if _, seen := jumps[y]; !seen {
				jumps[y], queue = jumps[x]+1, append(queue, y)
			}
		}
		delete(same, a[x])
	}
	return jumps[len(a)-1]
}

func scientific(n int) string {
	exponent := len(fmt.Sprint(n)) - 1
	if lead := fmt.Sprint(n)[:1]; lead != "1" {
		return fmt.Sprintf("%s·10^%d", lead, exponent)
	}
	return fmt.Sprintf("10^%d", exponent)
}
