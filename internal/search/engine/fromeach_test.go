package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/search/searchtest"
)

// relaxedCosts returns the costs from one start, by relaxing edges until nothing changes.
func relaxedCosts(q *problem.Query, edges map[int64][]edge, start int64) []int64 {
	costs := slices.Repeat([]int64{-1}, int(q.Cells.Size()))
	costs[start-q.Cells.Lo] = 0
	for queue := []int64{start}; len(queue) > 0; queue = queue[1:] {
		for _, e := range edges[queue[0]] {
			cost := costs[e.from-q.Cells.Lo] + e.price
			if known := &costs[e.to-q.Cells.Lo]; problem.Cost(cost) <= q.Limit && (*known < 0 || cost < *known) {
				*known = cost
				queue = append(queue, e.to)
			}
		}
	}
	return costs
}

// randomGraph returns the rules and the input of a list of edges. Its sizes are on
// both sides of a word and of a band, and its prices of what 32-bit costs can take.
func randomGraph(rng *rand.Rand) (rules, in string) {
	n := pick(rng, 1, 2, 7, 30, 63, 64, 65, 70, 129, 200, 513, 600)
	m := 1 + pick(rng, n/2, n, 2*n, 4*n, min(n*n/2, 3000))
	isAcyclic := rng.IntN(3) == 0
	var rows strings.Builder
	for range m {
		a, b := rng.IntN(n), rng.IntN(n)
		if isAcyclic {
			a, b = min(a, b), max(a, b)
		}
		fmt.Fprintln(&rows, a-3, b-3, rng.IntN(10))
	}
	widest := (1<<31 - 1) / n
	price := pick(rng, "1", "1", "0", "3", fmt.Sprint(widest), fmt.Sprint(widest+1), "4e9", "w[k]", "w[k]", "w[k]*4e8")
	rules = fmt.Sprintf("read a[i] in -3..999, b[i] in -3..999, w[i] in 0..9 for i in 1..%d; cells -3..%d; "+
		"move b[k] for k in 1..%[1]d if a[k] == x cost %[3]s; from -3; print reached", m, n-4, price)
	return rules + pick(rng, "", "", "", "; within 0", "; within 6"), rows.String()
}

func TestFromEachAgreesWithASearchFromEach(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 5))
		rules, in := randomGraph(rng)
		if seed%10 == 0 {
			rules = "cells r in 1..13, c in 1..17; move (r + j, c + 1 - j) for j in 0..1 if (r*c) % 7 != 3; " +
				"move (r - 1, c); from (1, 1); print reached"
			in = ""
		}
		q := searchtest.Query(t, rules, in)
		edges := map[int64][]edge{}
		for _, e := range listEdges(q) {
			edges[e.from] = append(edges[e.from], e)
		}
		each := engine.NewFromEach(q)
		if each == nil {
			t.Fatalf("refused %s", rules)
		}
		questions := pick(rng, []int{0}, []int{1}, []int{2}, []int{3}, []int{0, 1, 2, 3})
		for _, offset := range rng.Perm(int(q.Cells.Size())) {
			start := q.Cells.Lo + int64(offset)
			if why := askFromEach(each, q, start, pick(rng, questions...), relaxedCosts(q, edges, start)); why != "" {
				t.Fatalf("seed %d, from %d: %s\n%s", seed, start, why, rules)
			}
		}
	}
}

func TestTheFarthestIsSettledByBoundsOnlyWhereTheyMeet(t *testing.T) {
	const grid = "cells r in 1..12, c in 1..15; from (1, 1); print reached; move x + d for d in sides "
	for rules, isFew := range map[string]bool{
		grid:                           true,
		grid + "if (y.r*y.c) % 7 != 3": false,
		grid + "cost (r + 2*y.c) % 4":  false,
		grid + "if y.r >= r or r < 7":  false,
		grid + "if y.c != 8 or c == 7": false,
		"cells 0..199; move (x + 1)%200; from 0; print reached": false,
	} {
		q := searchtest.Query(t, rules, "")
		edges := map[int64][]edge{}
		for _, e := range listEdges(q) {
			edges[e.from] = append(edges[e.from], e)
		}
		each := engine.NewFromEach(q)
		each.Foresee(int(q.Cells.Size()))
		before := q.Meter.Work()
		for start := range q.Cells.Each {
			if why := askFromEach(each, q, start, 1+int(start%9/8), relaxedCosts(q, edges, start)); why != "" {
				t.Fatalf("from %d: %s\n%s", start, why, rules)
			}
		}
		if work := q.Meter.Work() - before; isFew && work > 100*q.Cells.Size() {
			t.Errorf("%s: %d work", rules, work)
		}
	}
}

// askFromEach asks one of the four questions, and returns what is wrong with the answer.
func askFromEach(each *engine.FromEach, q *problem.Query, start int64, question int, costs []int64) string {
	switch question {
	case 0:
		got := each.Costs(start)
		if !slices.Equal(got.Ints(), costs) || got.Values.Lo != slices.Min(costs) || got.Values.Hi != slices.Max(costs) {
			return fmt.Sprintf("costs %v in %v, want %v", got.Ints(), got.Values, costs)
		}
	case 1:
		if got := each.Farthest(start); got != slices.Max(costs) {
			return fmt.Sprintf("farthest %d, want %d", got, slices.Max(costs))
		}
	case 2:
		want := len(slices.DeleteFunc(costs, func(cost int64) bool { return cost < 0 }))
		if got := each.Reached(start); got != int64(want) {
			return fmt.Sprintf("reached %d, want %d", got, want)
		}
	default:
		reach := each.Reach(start)
		for offset, cost := range costs {
			if (reach.Nth(offset) == 1) != (cost >= 0) {
				return fmt.Sprintf("wrong about the cell at offset %d, whose cost is %d", offset, cost)
			}
		}
	}
	return ""
}

func TestCountsFromEachStartNeedNoMemoryForPairs(t *testing.T) {
	const n = 5000
	for _, within := range []string{"", "; within 3"} {
		p := searchtest.Problem(t, fmt.Sprintf("cells 1..%d; move x + 1; move x + 2; from 1; print reached%s", n, within), "")
		meter := limit.NewMeter(t.Context(), limit.Budget{Memory: n * n / 10}) // under a bit for each pair
		err := limit.Try(func() {
			each := engine.NewFromEach(p.Ask(problem.Wants{}, meter))
			for start := int64(1); start <= n; start++ {
				want := n - start + 1
				if within != "" {
					want = min(want, 7)
				}
				if got := each.Reached(start); got != want {
					t.Fatalf("from %d%s: reached %d, want %d", start, within, got, want)
				}
			}
		})
		if err != nil || meter.Work() > n*n/20 {
			t.Errorf("%q: %d work, %v", within, meter.Work(), err)
		}
	}
}

func TestAFewStartsDoNotPayForAll(t *testing.T) {
	const n = 50_000
	q := searchtest.Query(t, fmt.Sprintf("cells 1..%d; move x + d for d in [-1, 1] cost y%%3; from 1; print reached", n), "")
	each := engine.NewFromEach(q)
	if first, last := each.Farthest(1), each.Costs(n).Nth(0); first != n || last != n-1 || q.Meter.Work() > 20*n {
		t.Errorf("got %d and %d, with %d work", first, last, q.Meter.Work())
	}
}

func TestFromEachStopsAtTheBudget(t *testing.T) {
	p := searchtest.Problem(t, "cells 1..2000; move x + d for d in [-1, 1] cost y%3; from 1; print reached", "")
	for want, budget := range map[error]limit.Budget{limit.ErrWork: {Work: 1e6}, limit.ErrMemory: {Memory: 4 << 20}} {
		err := limit.Try(func() {
			each := engine.NewFromEach(p.Ask(problem.Wants{}, limit.NewMeter(t.Context(), budget)))
			for start := range p.Cells.Each {
				each.Costs(start)
			}
		})
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestFromEachRefusesWhatItsGraphCannotHold(t *testing.T) {
	for _, rules := range []string{
		"cells 1..9; state s in 0..1 = 0; move x + 1 set s = 1 - s",
		"cells 1..9; move x + 1 before 4",
		"cells 1..9; move x + 1 cost 5e9",
		"cells 1..9; move x + 1; within -1",
		"cells 1..1e18; move x + 1",
	} {
		if engine.NewFromEach(searchtest.Query(t, rules+"; from 1; to 2", "")) != nil {
			t.Errorf("accepted %s", rules)
		}
	}
	p := withObjective(t, problem.LeastMax, "cells 1..9; move x + 1; from 1; to 2", "")
	if engine.NewFromEach(p.Ask(problem.Wants{}, searchtest.Meter(t))) != nil {
		t.Error("accepted a bottleneck")
	}
}
