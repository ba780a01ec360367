// Package bound turns the text of a puzzle and of an input into a problem, for the tests of the searches.
package bound

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Case binds the first case of an input. In rules, a semicolon ends a line.
func Case(t testing.TB, rules, in string) answer.Case {
	t.Helper()
	puzzle, err := syntax.Parse("test.hop", []byte(strings.ReplaceAll(rules, ";", "\n")))
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	solver := solve.New(t.Context(), puzzle, solve.Options{})
	scopes, err := solver.Read(strings.NewReader(in), input.Options{})
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	c, err := solver.Bind(scopes[0])
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	return c
}

// Query asks of that case what its puzzle prints.
func Query(t testing.TB, rules, in string) *problem.Query {
	t.Helper()
	return Case(t, rules, in).Ask(Meter(t))
}

// Meter returns a meter with the default budget.
func Meter(t testing.TB) *limit.Meter { return limit.NewMeter(t.Context(), limit.Budget{}) }
