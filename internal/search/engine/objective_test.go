package engine_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/search/searchtest"
)

// withObjective binds rules that have no line for their objective.
func withObjective(t testing.TB, objective problem.Objective, rules, in string) *problem.Problem {
	t.Helper()
	scope := searchtest.Scope(t, rules, in)
	spec := problem.Spec{Search: &scope.Puzzle.Search, To: scope.Puzzle.To, Objective: objective}
	p, err := problem.Bind(scope, spec, searchtest.Meter(t))
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	return p
}

type edge struct {
	rule            int
	from, to, price int64
}

func listEdges(q *problem.Query) (edges []edge) {
	for from := range q.Nodes.Each {
		for _, m := range q.Moves {
			q.Edges(m, problem.Arrival{Node: from}, func(rule int, to int64, price problem.Cost) {
				edges = append(edges, edge{rule, from, to, int64(price)})
			})
		}
	}
	return edges
}

// A twin relaxes every edge until nothing changes, in numbers of any size.
type twin struct {
	q       *problem.Query
	edges   []edge
	best    map[int64]*big.Int // by node
	endless bool
}

func newTwin(q *problem.Query) *twin {
	w := &twin{q: q, edges: listEdges(q), best: map[int64]*big.Int{}}
	for start := range q.Starts {
		w.best[start] = w.noMoves()
	}
	changed := true
	for round := int64(0); changed && round <= q.Nodes.Size(); round++ {
		changed = false
		for _, e := range w.edges {
			if cost := w.best[e.from]; cost != nil && w.isBetter(w.extend(cost, e.price), w.best[e.to]) {
				w.best[e.to] = w.extend(cost, e.price)
				changed = true
			}
		}
	}
	w.endless = changed
	return w
}

func (w *twin) noMoves() *big.Int {
	if w.q.Objective == problem.GreatestMin {
		return big.NewInt(math.MaxInt64)
	}
	return new(big.Int)
}

func (w *twin) extend(cost *big.Int, price int64) *big.Int {
	switch w.q.Objective {
	case problem.LeastMax:
		return big.NewInt(max(cost.Int64(), price))
	case problem.GreatestMin:
		return big.NewInt(min(cost.Int64(), price))
	}
	return new(big.Int).Add(cost, big.NewInt(price))
}

// isBetter takes nil for no route.
func (w *twin) isBetter(a, b *big.Int) bool {
	if a == nil || b == nil {
		return a != nil
	}
	if o := w.q.Objective; o == problem.GreatestSum || o == problem.GreatestMin {
		return a.Cmp(b) > 0
	}
	return a.Cmp(b) < 0
}

// bestOf returns the best cost among the nodes that pass a test.
func (w *twin) bestOf(test func(node int64) bool) (best *big.Int) {
	for node, cost := range w.best {
		if test(node) && w.isBetter(cost, best) {
			best = cost
		}
	}
	return best
}

// costOf returns the cost of a route, or nil if one of its moves does not exist.
func (w *twin) costOf(route engine.Route) *big.Int {
	cost := w.noMoves()
	at := route.Start
	for move := range route.Moves {
		if !slices.Contains(w.edges, edge{move.Rule, at, move.To(), int64(move.Price)}) {
			return nil
		}
		cost = w.extend(cost, int64(move.Price))
		at = move.To()
	}
	return cost
}

// disagreement returns what is wrong with an answer, or nothing.
func (w *twin) disagreement(t *testing.T, wants problem.Wants, got engine.Result, err error) string {
	q := w.q
	if w.endless || got.Cycle != nil {
		isCycle := got.Cycle != nil && got.Cycle.End() == got.Cycle.Start && w.best[got.Cycle.Start] != nil
		if !w.endless || !isCycle || got.Found() || !w.isBetter(w.costOf(*got.Cycle), w.noMoves()) {
			return fmt.Sprintf("cycle %+v, %v; endless is %v", got.Cycle, err, w.endless)
		}
		return ""
	}
	cost := w.bestOf(q.IsGoal)
	overflows := cost != nil && !cost.IsInt64()
	var costs, reach []int64
	reached := int64(0)
	for cell := range q.Cells.Each {
		best := w.bestOf(func(node int64) bool { return q.Cell(node) == cell })
		if best == nil {
			costs, reach = append(costs, -1), append(reach, 0)
			continue
		}
		costs, reach = append(costs, best.Int64()), append(reach, 1)
		reached++
		overflows = overflows || wants.Costs && !best.IsInt64()
	}
	switch {
	case overflows && fault.KindOf(err) == fault.Overflow:
		return ""
	case overflows || err != nil:
		return fmt.Sprintf("error %v, want cost %v", err, cost)
	case got.Found() != (cost != nil) || got.Found() && int64(got.Cost) != cost.Int64():
		return fmt.Sprintf("cost %d, found %v; want %v", int64(got.Cost), got.Found(), cost)
	case wants.Reached && got.Reached != reached:
		return fmt.Sprintf("reached %d, want %d", got.Reached, reached)
	case wants.Costs && !slices.Equal(got.Costs.Ints(), costs):
		return fmt.Sprintf("costs %v, want %v", got.Costs.Ints(), costs)
	case wants.Costs && !slices.Equal(got.Reach(searchtest.Meter(t)).Ints(), reach):
		return fmt.Sprintf("the reach is not %v", reach)
	case wants.Route && got.Found():
		hasEnds := slices.Contains(slices.Collect(q.Starts), got.Route.Start) && q.IsGoal(got.Route.End())
		if actual := w.costOf(got.Route); !hasEnds || actual == nil || actual.Cmp(cost) != 0 {
			return fmt.Sprintf("route %+v costs %v, want %v", got.Route, actual, cost)
		}
	}
	return ""
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// randomPuzzle returns rules and an input, whose prices are in the array p. Its scales
// are on both sides of what the window, the wave and the graph take.
func randomPuzzle(rng *rand.Rand, isSigned bool) (rules, in string) {
	rows, columns := 1+rng.IntN(5), 1+rng.IntN(4)
	n := rows * columns
	values := func(count int, value func() int64) {
		for range count {
			in += fmt.Sprint(value(), " ")
		}
	}
	top := pick[int64](rng, 3, 3, 9, 1000, math.MaxUint32-1, math.MaxUint32, math.MaxUint32+1, 1<<61/int64(n), math.MaxInt64)
	negatives := pick(rng, 0, 1, 4, 7, 8) // in eight
	values(n, func() int64 {
		v := pick(rng, top, top-1, 0, rng.Int64N(top), rng.Int64N(top))
		if isSigned && rng.IntN(8) < negatives {
			return -v
		}
		return v
	})
	values(n, func() int64 { return rng.Int64N(5) })
	values(20, func() int64 { return 1 + rng.Int64N(int64(n)) })
	const anyValue = "-9223372036854775807..9223372036854775807"
	const edges = "read u[1..10] in 1..99; read v[1..10] in 1..99"

	if rng.IntN(3) == 0 {
		rules = fmt.Sprintf("read p[1..%d, 1..%d] in %s; read a[1..%[1]d, 1..%[2]d] in 0..4; %[4]s; "+
			"cells r in 1..%[1]d, c in 1..%[2]d", rows, columns, anyValue, edges)
		rules += "; move x + d for d in " + pick(rng, "sides", "sides", "[(0, 1), (1, 0)]") +
			pick(rng, "", " if a[y] > 0", " if a[y] != a[x]") +
			pick(rng, " cost p[y]", " cost p[y]", " cost p[x]", " cost p[y]/a[y]", " cost 2")
		rules += pick(rng, "; from (1, 1)", "; from any a[x] == 1")
		return rules + pick(rng, fmt.Sprintf("; to (%d, %d)", rows, columns), "; to any a[x] == 2", "; print reached"), in
	}

	rules = fmt.Sprintf("read p[1..%d] in %s; read a[1..%[1]d] in 0..4; %[3]s; cells 1..%[1]d", n, anyValue, edges)
	hasState := rng.IntN(5) == 0
	if hasState {
		rules += "; state s in 0..2 = 0"
	}
	way := pick(rng, "+", "-")
	for range 1 + rng.IntN(2) {
		move := pick(rng, "x ± 1", "x ± a[x]", "x ± k for k in 1..3", "x ± k for k in 1..a[x]", "x ± k for k in 0..2",
			"x ± k for k in a[x]+1..6-a[x]", "x ± k for k in 0..4 if y != x",
			"x ± k for k in 2..9 if a[x] != 1 and a[y] != 2",
			"x ± j + k for j in 1..2 for k in 0..j", "v[k] for k in 1..10 if u[k] == x", "x + d for d in [-1, 2]")
		prices := []string{"p[y]", "p[y]", "p[x]", "a[y]", "abs(x - y)", "1"}
		if top <= 1000 && isSigned {
			prices = append(prices, "p[x] - p[y]", "p[y] - abs(x - y)", "p[x]*a[y]")
		}
		rules += "; move " + strings.ReplaceAll(move, "±", way) + " cost " + pick(rng, prices...)
		if hasState {
			rules += pick(rng, " set s = s + 1", " set s = (s + 1) % 3", " set s = 0")
		}
	}
	first, last := 1, n
	if way == "-" {
		first, last = n, 1
	}
	rules += "; from " + pick(rng, fmt.Sprint(first), fmt.Sprint(first), "any a[x] < 2")
	end := pick(rng, fmt.Sprint("to ", last), fmt.Sprint("to ", 1+rng.IntN(n)), "to any a[x] > 2", "print reached")
	return rules + "; " + end, in
}

func TestObjectivesAgreeWithRelaxingEveryEdge(t *testing.T) {
	met := map[string]int{}
	for seed := range uint64(3000) {
		rng := rand.New(rand.NewPCG(seed, 21))
		objective := problem.LeastSignedSum + problem.Objective(seed%4)
		rules, in := randomPuzzle(rng, objective.IsSigned())
		p := withObjective(t, objective, rules, in)
		want := newTwin(p.Ask(problem.Wants{}, searchtest.Meter(t)))
		wants := problem.Wants{Route: p.Goal != nil && rng.IntN(3) > 0, Reached: rng.IntN(3) == 0, Costs: rng.IntN(2) == 0}
		for _, name := range append(engine.Names(), "") {
			got, err := solveBy(p.Ask(wants, searchtest.Meter(t)), name)
			if name != "" && fault.KindOf(err) == fault.Engine {
				continue
			}
			if why := want.disagreement(t, wants, got, err); why != "" {
				t.Fatalf("seed %d, objective %d, engine %q: %s\n%s\n%s", seed, objective, name, why, rules, in)
			}
			switch {
			case err != nil:
				met["overflow"]++
			case got.Cycle != nil:
				met[name+" cycle"]++
			case got.Found() && int64(got.Cost) == -1:
				met["the cost -1"]++
			default:
				met[name]++
			}
		}
	}
	for _, what := range []string{
		"window", "order", "bellman", "bottleneck", "graph", "wave",
		"window cycle", "bellman cycle", "overflow", "the cost -1",
	} {
		if met[what] < 20 {
			t.Errorf("%s was met only %d times", what, met[what])
		}
	}
}

func TestALongRangeIsNotGoneThrough(t *testing.T) {
	const n = 20_000
	p := withObjective(t, problem.GreatestSum,
		fmt.Sprintf("cells 1..%d; move x + k for k in 1..%[1]d cost y%%3 - 1; from 1; to %[1]d", n), "")
	got, err := engine.Solve(p.Ask(problem.Wants{Route: true}, searchtest.Meter(t)))
	if err != nil || got.Cost != n/3+1 || got.Work > 10*n {
		t.Errorf("%s found %d with %d work, %v", got.Engine, got.Cost, got.Work, err)
	}
}

func TestOnlyACycleThatAStartLeadsToIsEndless(t *testing.T) {
	for start, endless := range map[int]bool{1: false, 4: true} {
		p := withObjective(t, problem.LeastSignedSum, fmt.Sprintf(
			"cells 1..1e18; move 2 if x == 1 cost -x; move 11 - x if x in 5..6 cost 5 - x; move 5 if x == 4; from %d; to 2",
			start), "")
		got, err := engine.Solve(p.Ask(problem.Wants{}, searchtest.Meter(t)))
		if err != nil || (got.Cycle != nil) != endless || got.Found() == endless {
			t.Errorf("from %d: %+v, %v", start, got, err)
		}
	}
}

func TestAPriceThatAnObjectiveCannotTakeIsAnError(t *testing.T) {
	for _, c := range []struct {
		objective  problem.Objective
		cost, says string
	}{
		{problem.GreatestSum, "-x*9e18", "does not fit in 64 bits (from cell 2 to cell 3)"},
		{problem.GreatestMin, "x*9e18", "does not fit in 64 bits (from cell 2 to cell 3)"},
		{problem.LeastMax, "1 - x", "negative cost -1 (from cell 2 to cell 3)"},
	} {
		p := withObjective(t, c.objective, "cells 1..500; from 1; to 500; move x + 1 cost "+c.cost, "")
		_, err := engine.Solve(p.Ask(problem.Wants{}, searchtest.Meter(t)))
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v", c.cost, err)
		}
	}
}

func TestATraceShowsTheObjectivesOwnCosts(t *testing.T) {
	const triangle = "cells 1..3; move 3 if x == 1 cost 4; move x + 1 cost 7 - x; from 1; to 3"
	for _, c := range []struct {
		objective    problem.Objective
		rules, steps string
	}{
		{problem.LeastMax, triangle, "bottleneck; 1 at 0: 3 new 4, 2 new 6,; 3 at 4:"},
		{problem.GreatestMin, triangle,
			"bottleneck; 1 at 9223372036854775807: 3 new 4, 2 new 6,; 2 at 6: 3 improved 5,; 3 at 5:"},
		{problem.GreatestSum, triangle, "order; 1 at 0: 3 new 4, 2 new 6,; 2 at 6: 3 improved 11,; 3 at 11:"},
		{problem.LeastSignedSum, "cells 1..2; move 3 - x cost 3*x - 4; from 1; to 2",
			"bellman; 1 at 0: 2 new -1,; 2 at -1: 1 known 1,"},
	} {
		p := withObjective(t, c.objective, c.rules, "")
		plan, err := engine.ChooseTextbook(p.Ask(problem.Wants{}, searchtest.Meter(t)))
		if err != nil {
			t.Fatal(err)
		}
		var trace engine.Trace
		if _, err := plan.Run(&trace); err != nil {
			t.Fatal(err)
		}
		got := plan.Name
		for _, step := range trace.Steps {
			got += fmt.Sprintf("; %d at %d:", step.Node, int64(step.Cost))
			for _, try := range step.Tries {
				got += fmt.Sprintf(" %d %s %d,", try.To, []string{"new", "improved", "known"}[try.Outcome], int64(try.Cost))
			}
		}
		if got != c.steps {
			t.Errorf("got  %s\nwant %s", got, c.steps)
		}
	}
}
