package solve

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
	"github.com/hopline/hopline/internal/testkit/naive"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

var seeds = flag.Uint64("seeds", 2400, "how many random puzzles to try")

func parse(t testing.TB, source string) *syntax.Puzzle {
	t.Helper()
	puzzle, err := syntax.Parse("test.hop", []byte(source))
	if !strings.Contains(source, "\n") {
		puzzle, err = catalog.Find(source)
	}
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func solveOne(t testing.TB, puzzle *syntax.Puzzle, input, engineName string, route bool) (answer.Solution, error) {
	s := New(t.Context(), puzzle, Options{Engine: engineName, Route: route})
	cases, err := s.Text(input)
	if err != nil {
		return answer.Solution{}, err
	}
	return cases[0], nil
}

// againstNaive runs the planner and every engine that applies, with and without
// a route, and counts those that did.
func againstNaive(t *testing.T, puzzle *syntax.Puzzle, input string, ran map[string]int) naive.Answer {
	t.Helper()
	want := naive.Solve(puzzle, input)
	names := []string{""}
	if puzzle.HasSearch() {
		names = append(names, engine.Names()...)
	}
	for _, name := range names {
		for _, route := range []bool{false, true} {
			got, err := solveOne(t, puzzle, input, name, route)
			if fault.KindOf(err) == fault.Engine && name != "" {
				continue
			}
			if why := disagreement(puzzle, got, err, want); why != "" {
				t.Fatalf("engine %q, route %v: %s\n%s-- input --\n%s", name, route, why, puzzle.Source, input)
			}
			if err == nil && !route {
				ran[name]++
			}
			if err == nil && route && got.HasRoute() && got.Problem.Objective != problem.LeastSum {
				checkerAccepts(t, got)
			}
		}
	}
	return want
}

// checkerAccepts requires the checker to take a solution's own output, by replaying the route in it.
func checkerAccepts(t *testing.T, s answer.Solution) {
	t.Helper()
	output := string(s.Output)
	s.Output = nil // so that it cannot just compare the two
	meter := limit.NewMeter(t.Context(), limit.Budget{})
	if wrong, err := check.Output(meter, []answer.Solution{s}, output); wrong != nil || err != nil {
		t.Fatalf("the checker refuses %q: %v, %v\n%s", output, wrong, err, s.Scope.Puzzle.Source)
	}
}

// overflows reports whether a cost that the puzzle needs is beyond 64 bits.
func overflows(puzzle *syntax.Puzzle, want naive.Answer) bool {
	isHuge := func(cost *big.Int) bool { return cost != nil && !cost.IsInt64() }
	return isHuge(want.Cost) || puzzle.PrintsAny(syntax.Costs) && slices.ContainsFunc(want.Costs, isHuge)
}

// isJustified reports whether the naive twin has found the fault that an error names.
func isJustified(err error, puzzle *syntax.Puzzle, want naive.Answer) bool {
	switch {
	case errors.Is(err, problem.ErrCostOverflow):
		return overflows(puzzle, want) || want.HugeCost
	case isBroken(err): // it is named as the cause of some other fault
		return want.Broken && (want.Undefined || want.Hazards != naive.Hazards{})
	case isBadCost(err):
		return want.BadCost
	case strings.Contains(err.Error(), "the range does not fit"):
		return want.HugeRange
	case strings.Contains(err.Error(), "too large to compute"), strings.Contains(err.Error(), "does not fit in 64 bits"):
		return want.HugeValue
	}
	return (want.Undefined || want.BadSearch) && fault.KindOf(err) == fault.Puzzle
}

// disagreement says how a solution, or the error in its place, differs from the naive twin's.
func disagreement(puzzle *syntax.Puzzle, got answer.Solution, err error, want naive.Answer) string {
	switch {
	case err != nil && isJustified(err, puzzle, want):
		return ""
	case err != nil:
		return fmt.Sprintf("error %v, want %q", err, want.Output)
	case overflows(puzzle, want) || want.Undefined:
		return fmt.Sprintf("output %q, want an error", got.Output)
	}
	r := got.Result
	switch {
	case got.IsEndless() != want.Endless:
		return fmt.Sprintf("output %q, want %q", got.Output, want.Output)
	case !want.Endless && (r.Found() != (want.Cost != nil) || r.Found() && int64(r.Cost) != want.Cost.Int64()):
		return fmt.Sprintf("cost %d, want %v", int64(r.Cost), want.Cost)
	case withoutRoutes(got) != want.Output:
		return fmt.Sprintf("output %q, want %q", got.Output, want.Output)
	case got.Wants.Ways && r.Found() && r.Ways.Cmp(want.Ways) != 0:
		return fmt.Sprintf("ways %v, want %v", r.Ways, want.Ways)
	case got.HasRoute():
		return replay(got.Problem, r.Route, want)
	}
	return ""
}

// withoutRoutes returns an output without the lines that depend on which route was found.
func withoutRoutes(s answer.Solution) string {
	if !s.Scope.Puzzle.PrintsAny(syntax.Route, syntax.Moves) {
		return string(s.Output)
	}
	var out []byte
	printer := answer.NewPrinter(s.Scope, s.Words(), limit.NewMeter(context.Background(), limit.Budget{}))
	for _, line := range s.Lines() {
		if !line.Uses(syntax.Route, syntax.Moves) {
			out = printer.Line(out, line)
		}
	}
	return string(out)
}

func isBroken(err error) bool {
	_, ok := errors.AsType[*bind.Broken](err)
	return ok
}

func isBadCost(err error) bool {
	return strings.Contains(err.Error(), "negative cost") || strings.Contains(err.Error(), "costs 0")
}

func replay(p *problem.Problem, route engine.Route, want naive.Answer) string {
	name := func(node int64) naive.Node { return naive.NodeAt(p.Point(p.Cell(node)), p.StateValues(node)) }
	at, total := route.Start, want.Staying()
	for m := range route.Moves {
		price := big.NewInt(int64(m.Price))
		same := func(w naive.Move) bool {
			return w.Rule == m.Rule && w.To == name(m.To()) && w.Cost.Cmp(price) == 0 && w.InTime(total)
		}
		if m.From != at || !slices.ContainsFunc(want.Moves[name(at)], same) {
			return fmt.Sprintf("route %+v has no move %+v", route, m)
		}
		at = m.To()
		total = want.Then(total, price)
	}
	if !want.Starts[name(route.Start)] || !want.Goals[name(at)] || total.Cmp(want.Cost) != 0 {
		return fmt.Sprintf("route %+v costs %v or has the wrong ends", route, total)
	}
	return ""
}

func TestRandomPuzzlesAgainstNaive(t *testing.T) {
	t.Parallel()
	ran := map[string]int{}
	for seed := range *seeds {
		c := randpuzzle.New(seed)
		puzzle, err := syntax.Parse("random.hop", []byte(c.Source))
		if err == nil {
			againstNaive(t, puzzle, c.Input, ran)
		} else if !isBadCost(err) && !strings.Contains(err.Error(), "is empty") {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	for _, name := range engine.NamesFor(problem.LeastSum) {
		if ran[name] < int(*seeds/100) {
			t.Errorf("only %d of %d puzzles tried %s", ran[name], *seeds, name)
		}
	}
	t.Log(ran)
}

func TestComposedPuzzlesAgainstNaive(t *testing.T) {
	t.Parallel()
	ran := map[string]int{}
	count := *seeds / 3
	for seed := range count {
		c := randpuzzle.Composed(seed)
		puzzle, err := syntax.Parse("random.hop", []byte(c.Source))
		if err != nil && isBadCost(err) {
			continue
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		want := againstNaive(t, puzzle, c.Input, ran)
		_, err = New(t.Context(), puzzle, Options{Strict: true}).Text(c.Input)
		mayFail := want.Broken || want.Undefined || want.Hazards != naive.Hazards{}
		if err == nil && want.Broken || err != nil && !mayFail && !overflows(puzzle, want) {
			t.Fatalf("strictly: %v, though Broken is %v\n%s", err, want.Broken, c)
		}
	}
	if answered := ran[""]; answered < int(count/2) {
		t.Errorf("only %d of %d puzzles had an answer", answered, count)
	}
	for _, name := range engine.Names() {
		if !slices.Contains(engine.NamesFor(problem.LeastSum), name) && ran[name] < int(count/200) {
			t.Errorf("only %d of %d puzzles tried %s", ran[name], count, name)
		}
	}
	t.Log(ran)
}

// An index skips rows, so it must not skip one that would have made the whole list undefined.
func TestFiltersAtTheEdgeOfAnIndex(t *testing.T) {
	for _, filter := range []string{
		"u[k] == x", "x in [u[k], v[k]]", "u[k] == x or x == v[k]", "u[k] == x or v[k] == x + 1",
		"(u[k], v[k]) == (x, 1)", "u[k] == x and 1/(k - 2)", "u[k] == x*pow(2, 64)",
		"k > x and u[k] == x", "1/(k - x - 1) < 9 and u[k] == x", "1/(k - 2) < 9 and u[k] == x",
		"6/v[k] == x", "v[k] and 6/v[k] == x", "k > 9*x and 6/v[k] == x", "u[k + 1] == x",
		"u[k] == 6/(x - 2)", "k > 9 and u[k] == 6/(x - 2)", "k > 5*x and u[k] == 6/(x - 2)",
	} {
		// Each start has its own move, whose cost tells which rows passed and in what order.
		puzzle := parse(t, "read u[i] in 0..9, v[i] in 0..9 for i in 1..9\ncells 0..9\nfrom any x < 5\nprint costs\n"+
			"let rows(p) = [k for k in 1..9 if "+strings.ReplaceAll(filter, "x", "p")+"]\n"+
			"move x + 5 cost sum([rows(x)[i]*pow(10, i) for i in 1..len(rows(x))])")
		againstNaive(t, puzzle, "3 1  1 1  4 0  1 2  2 3  3 3  0 6  1 4  3 2", map[string]int{})
	}
}

// lists yields every list of n values in lo..hi.
func lists(n, lo, hi int) []string {
	if n == 0 {
		return []string{""}
	}
	var all []string
	for _, rest := range lists(n-1, lo, hi) {
		for v := lo; v <= hi; v++ {
			all = append(all, fmt.Sprint(v, " ", rest))
		}
	}
	return all
}

func TestFoundingProblemsOnAllTinyInputs(t *testing.T) {
	t.Parallel()
	inputs := map[string][]string{"13549": lists(2, 0, 24)}
	for n := 1; n <= 4; n++ {
		for _, stones := range lists(n, 1, 3) {
			for _, ends := range lists(2, 1, n) {
				inputs["1326"] = append(inputs["1326"], fmt.Sprint(n, " ", stones, ends))
			}
		}
	}
	for n := 1; n <= 5; n++ {
		for _, cells := range lists(n, 0, 3) {
			inputs["11060"] = append(inputs["11060"], fmt.Sprint(n, " ", cells))
		}
	}
	for name, engines := range map[string][]string{"1326": {"sweep", "bfs"}, "13549": {"descent", "deque"}, "11060": {"reach", "dp", "bfs"}} {
		puzzle, ran := parse(t, name), map[string]int{}
		for _, input := range inputs[name] {
			againstNaive(t, puzzle, input, ran)
		}
		for _, e := range append(engines, "dijkstra") {
			if ran[e] != len(inputs[name]) {
				t.Errorf("%s took %d of the %d inputs of %s", e, ran[e], len(inputs[name]), name)
			}
		}
	}
}

func TestARouteNeverStaysPutAgainstItsCondition(t *testing.T) {
	puzzle := parse(t, "cells -2..1\nmove 2*k for k in -1..0 if x != y cost 0\nmove x - 1 cost 0\nfrom 0\nto -1\n")
	againstNaive(t, puzzle, "", map[string]int{})
}

// FuzzSolve reaches cells too many for the naive twin, so Dijkstra's algorithm
// stands in for it.
func FuzzSolve(f *testing.F) {
	for seed := range uint64(40) {
		c := randpuzzle.New(seed)
		f.Add(c.Source, c.Input)
		c = randpuzzle.Composed(seed)
		f.Add(c.Source, c.Input)
	}
	for _, name := range catalog.Names() {
		puzzle := parse(f, name)
		f.Add(puzzle.Source[strings.Index(puzzle.Source, "\n\n"):], puzzle.About.Examples[0].Input)
	}
	f.Fuzz(func(t *testing.T, source, input string) {
		puzzle, err := syntax.Parse("fuzz.hop", []byte(source))
		if err != nil {
			return
		}
		by := func(name string) ([]answer.Solution, error) {
			s := New(t.Context(), puzzle, Options{Budget: limit.Budget{Work: 50_000, Memory: 1 << 20}, Engine: name})
			return s.Text(input)
		}
		planned, err := by("")
		general, generalErr := by(mostGeneral(puzzle))
		if (err == nil) != (generalErr == nil) && !mayMeetOneEngine(cmp.Or(err, generalErr)) {
			t.Fatalf("the planner's engine: %v; dijkstra: %v\n%s-- input --\n%s", err, generalErr, source, input)
		}
		if err != nil || generalErr != nil {
			return
		}
		meter := limit.NewMeter(t.Context(), limit.Budget{Work: 500_000})
		if wrong, _ := check.Output(meter, general, answer.Output(planned)); wrong != nil {
			t.Fatalf("%s\n%s-- input --\n%s", wrong, source, input)
		}
	})
}

// mostGeneral returns the engine that takes any search with the puzzle's objective.
func mostGeneral(puzzle *syntax.Puzzle) string {
	names := engine.NamesFor(problem.Objective(puzzle.Objective))
	return names[len(names)-1]
}

// mayMeetOneEngine reports whether an error depends on how much a search does, on
// which moves it happens to try, or on which of the best routes it finds.
func mayMeetOneEngine(err error) bool {
	says := func(s string) bool { return strings.Contains(err.Error(), s) }
	return limit.Reached(err) || says("from cell") || says("too large to compute") || says("route") || says("moves")
}
