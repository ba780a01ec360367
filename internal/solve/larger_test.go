package solve_test

import (
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// Batches, pages and padding only show on more cells than the naive twin can take.
func TestLargerPuzzlesAgainstDijkstra(t *testing.T) {
	t.Parallel()
	const inputsEach = 8
	compared := map[string]int{} // by engine
	inputs := 0
	for seed, name := range catalog.Names() {
		puzzle, err := catalog.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		if !puzzle.HasSearch() || puzzle.Objective != syntax.LeastSum { // Dijkstra's algorithm has nothing to say
			continue
		}
		tried := 0
		for in := range generate.New(t.Context(), puzzle, uint64(seed)).Random {
			wantsRoute := tried%3 == 0
			for _, e := range againstDijkstra(t, puzzle, in.Text, wantsRoute) {
				compared[e]++
			}
			tried++
			if tried == inputsEach {
				break
			}
		}
		inputs += tried
	}
	if solved := compared["dijkstra"]; solved < inputs*3/4 {
		t.Errorf("only %d of %d inputs were solved within the budget", solved, inputs)
	}
	for _, e := range engine.NamesFor(problem.LeastSum) {
		if compared[e] == 0 {
			t.Errorf("%s was never compared", e)
		}
	}
}

// againstDijkstra returns the engines that applied, finished and agreed.
func againstDijkstra(t *testing.T, puzzle *syntax.Puzzle, input string, wantsRoute bool) (agreed []string) {
	t.Helper()
	by := func(engineName string, route bool) ([]answer.Solution, error) {
		options := solve.Options{Budget: limit.Budget{Work: 300_000, Memory: 128 << 20}, Engine: engineName, Route: route}
		return solve.New(t.Context(), puzzle, options).Text(input)
	}
	fail := func(engineName string, why any) {
		t.Fatalf("%s by %s: %v on\n%.2000s", puzzle.File, engineName, why, input)
	}
	want, err := by("dijkstra", false)
	if limit.Reached(err) {
		return nil
	}
	if err != nil {
		fail("dijkstra", err)
	}
	for _, e := range engine.Names() {
		got, err := by(e, wantsRoute)
		if fault.KindOf(err) == fault.Engine || limit.Reached(err) {
			continue
		}
		if err != nil {
			fail(e, err)
		}
		wrong, err := check.Output(limit.NewMeter(t.Context(), limit.Budget{}), want, answer.Output(got))
		if err != nil {
			fail(e, err)
		}
		if wrong != nil {
			fail(e, wrong)
		}
		agreed = append(agreed, e)
	}
	return agreed
}
