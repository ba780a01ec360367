package answer_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// walk has one route, from (1, 1) along the first row, and never reaches the second.
const walk = "cells r in 1..2, c in 1..3\nmove right: x + (0, 1) cost c\nfrom (1, 1)\n"

// bound returns the case of a puzzle that reads nothing.
func bound(t *testing.T, source string, meter *limit.Meter) answer.Case {
	t.Helper()
	puzzle, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	scope := &lower.Scope{Puzzle: puzzle, Case: 1}
	p, err := problem.New(scope, meter)
	if err != nil {
		t.Fatal(err)
	}
	return answer.Case{Scope: scope, Problem: p, Wants: problem.Wants{Route: true, Costs: true, Reached: true}}
}

// solved searches with no limit, and prints within a budget.
func solved(t *testing.T, source string, budget limit.Budget) (answer.Solution, error) {
	t.Helper()
	meter := limit.NewMeter(t.Context(), limit.Budget{})
	c := bound(t, source, meter)
	result, err := engine.Solve(c.Ask(meter))
	if err != nil {
		t.Fatal(err)
	}
	return answer.Print(c, result, limit.NewMeter(t.Context(), budget))
}

func TestLayout(t *testing.T) {
	for lines, want := range map[string]string{
		"":                                     "3\n",
		`print "cost", cost, reached`:          "cost 3 3\n",
		`print moves, cost joined "-"`:         "right-right-3\n",
		"print route":                          "1 1\n1 2\n1 3\n",
		`print route joined ";"`:               "1 1;1 2;1 3\n",
		"print costs":                          "0 1 3\n-1 -1 -1\n",
		`print 7, costs joined ","`:            "7,0,1,3\n-1,-1,-1\n",
		"print [1, 2] joined lines":            "1\n2\n",
		"print []":                             "\n",
		"print [] joined lines":                "",
		"print 1 if cost > 3\nprint 2 if cost": "2\n",
	} {
		s, err := solved(t, walk+"to (1, 3)\n"+lines, limit.Budget{})
		if string(s.Output) != want || err != nil || s.Failed() || !s.HasRoute() {
			t.Errorf("%s: got %q, %v; want %q and a route", lines, s.Output, err, want)
		}
	}
}

func TestElseReplacesEveryLine(t *testing.T) {
	s, err := solved(t, walk+"to (2, 3)\nprint reached\nprint cost\nelse \"no\", 0", limit.Budget{})
	if string(s.Output) != "no 0\n" || err != nil || !s.Failed() || s.HasRoute() {
		t.Errorf("got %q, %v; want a failure that prints `no 0`", s.Output, err)
	}
	if got := answer.Output([]answer.Solution{s, s}); got != "no 0\nno 0\n" {
		t.Errorf("two cases print %q", got)
	}
}

func TestOutputCountsAgainstMemory(t *testing.T) {
	_, err := solved(t, walk+"to (1, 3)\nprint [i for i in 1..100000]", limit.Budget{Memory: 1 << 16})
	if !errors.Is(err, limit.ErrMemory) {
		t.Errorf("got %v, want the memory limit", err)
	}
}

func TestPrecheckRefusesOnlyListsThatAreTooLong(t *testing.T) {
	for source, wantsRefusal := range map[string]bool{
		"cells 1..20000000\nprint costs":   false,
		"cells 1..20000001\nprint costs":   true,
		"cells 1..20000001\nto all 1":      true,
		"cells 1..20000001\nprint reached": false,
	} {
		meter := limit.NewMeter(t.Context(), limit.Budget{})
		err := answer.Precheck(bound(t, source+"\nmove x + 1\nfrom 1", meter))
		isRefused := err != nil && strings.Contains(err.Error(), "more than 20,000,000 items")
		if isRefused != wantsRefusal {
			t.Errorf("%s: got %v", source, err)
		}
	}
}
