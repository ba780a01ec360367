// Package searchtest turns the text of a puzzle and of an input into a problem, for the tests of the searches.
package searchtest

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// Scope reads an input of numbers. In rules, a semicolon ends a line, and there is no named search.
func Scope(t testing.TB, rules, in string) *lower.Scope {
	t.Helper()
	puzzle, err := syntax.Parse("test.hop", []byte(strings.ReplaceAll(rules, ";", "\n")))
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	loader := &bind.Loader{Puzzle: puzzle, Meter: Meter(t)}
	scope, err := loader.One(input.NewReader(strings.NewReader(in), loader.Meter, input.Options{}), 1)
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	return scope
}

// Problem binds the puzzle's search to that input.
func Problem(t testing.TB, rules, in string) *problem.Problem {
	t.Helper()
	p, err := problem.New(Scope(t, rules, in), Meter(t))
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	return p
}

// Query asks of that problem only the cost.
func Query(t testing.TB, rules, in string) *problem.Query {
	t.Helper()
	return Problem(t, rules, in).Ask(problem.Wants{}, Meter(t))
}

// Meter returns a meter with the default budget.
func Meter(t testing.TB) *limit.Meter { return limit.NewMeter(t.Context(), limit.Budget{}) }
