package engine_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/search/searchtest"
)

// solveBy runs the named engine, or the planner's.
func solveBy(q *problem.Query, name string) (engine.Result, error) {
	plan, err := engine.Choose(q, name)
	if err != nil {
		return engine.Result{}, err
	}
	return plan.Run(nil)
}

func TestThePlannerGoesByTheShapeOfTheMoves(t *testing.T) {
	for _, c := range []struct {
		rules, engine, textbook string
		cost                    problem.Cost
	}{
		{"cells 0..1e18; move x + 1; move x - 1; move 2*x cost 0; from 5; to 17", "descent", "deque", 2},
		{"cells 0..999; move x + k for k in 1..10; from 0; to 999", "reach", "dp", 100},
		{"cells r in 1..30, c in 1..30; move x + d for d in sides; from (1, 1); to (30, 30)", "wave", "bfs", 58},
		{"cells 0..999; move x + 1 cost x%2; move x + 2 cost 3; from 0; to 999", "pass", "dp", 499},
		{"cells 0..9; move x + 3 cost 2; move x - 1 cost 5; from 0; to 8", "dijkstra", "dijkstra", 11},
	} {
		got, err := engine.Solve(searchtest.Query(t, c.rules, ""))
		if err != nil || got.Engine != c.engine || got.Cost != c.cost {
			t.Errorf("%s: %s found %d, %v", c.rules, got.Engine, got.Cost, err)
		}
		if plan, err := engine.ChooseTextbook(searchtest.Query(t, c.rules, "")); err != nil || plan.Name != c.textbook {
			t.Errorf("%s: the textbook's method is not %s: %v", c.rules, c.textbook, err)
		}
	}
}

func TestEveryEngineThatAppliesGivesAllThatIsWanted(t *testing.T) {
	p := searchtest.Problem(t, "cells 0..7; move x + k for k in 2..3; from 0; to 7", "")
	var applied []string
	for _, name := range engine.Names() {
		got, err := solveBy(p.Ask(problem.Wants{Route: true, Reached: true, Costs: true}, searchtest.Meter(t)), name)
		if fault.KindOf(err) == fault.Engine {
			continue
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		applied = append(applied, name)
		if got.Cost != 3 || got.Reached != 7 || !slices.Equal(got.Costs.Ints(), []int64{0, -1, 1, 1, 2, 2, 2, 3}) {
			t.Errorf("%s: cost %d, reached %d, costs %v", name, got.Cost, got.Reached, got.Costs.Ints())
		}
		if route := got.Route; route.Start != 0 || route.End() != 7 || route.Length() != 3 {
			t.Errorf("%s: route %+v", name, route)
		}
	}
	for _, name := range []string{"skip", "pass", "graph", "levels", "bfs", "dp", "deque", "dijkstra"} {
		if !slices.Contains(applied, name) {
			t.Errorf("%s did not apply", name)
		}
	}
}

func TestALongRouteIsAFewRuns(t *testing.T) {
	q := searchtest.Query(t, "cells 0..1e18; move x + 1; move x - 1; move 2*x; from 1e17; to 0", "")
	q.Wants.Route = true
	got, err := engine.Solve(q)
	want := []engine.Run{{Rule: 1, From: 1e17, Shift: -1, Count: 1e17, Price: 1}}
	if err != nil || !slices.Equal(got.Route.Runs, want) {
		t.Errorf("got %+v, %v", got.Route, err)
	}
}

func TestATraceRecordsEachTry(t *testing.T) {
	q := searchtest.Query(t, "cells 0..3; move x + 1; move x + 2 cost 3; move x - 1; from 0; to 3", "")
	plan, err := engine.ChooseTextbook(q)
	if err != nil {
		t.Fatal(err)
	}
	var trace engine.Trace
	if _, err := plan.Run(&trace); err != nil || trace.Settled != 4 {
		t.Fatalf("%d steps, %v", trace.Settled, err)
	}
	var got []engine.Outcome
	for _, try := range trace.Steps[1].Tries {
		got = append(got, try.Outcome)
	}
	if want := []engine.Outcome{engine.Improved, engine.New, engine.Known}; !slices.Equal(got, want) {
		t.Errorf("from cell 1: got %v, want %v", got, want)
	}
}

func TestALimitOrAnOverflowIsAnError(t *testing.T) {
	p := searchtest.Problem(t, "cells 0..1e9; move x + x%3 + 1 cost 4e18; move x - 1; from 0; to 6", "")
	if _, err := engine.Solve(p.Ask(problem.Wants{}, searchtest.Meter(t))); !errors.Is(err, problem.ErrCostOverflow) {
		t.Errorf("got %v", err)
	}
	meter := limit.NewMeter(t.Context(), limit.Budget{Work: 1000})
	if _, err := engine.Solve(p.Ask(problem.Wants{Reached: true}, meter)); !errors.Is(err, limit.ErrWork) {
		t.Errorf("got %v", err)
	}
}
