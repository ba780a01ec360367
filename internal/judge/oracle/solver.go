package oracle

import (
	"context"
	"fmt"

	"github.com/hopline/hopline/internal/inputs/effort"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// The budgets count moves and not time, so that the same inputs have an answer on every machine.
var (
	answering = limit.Budget{Work: 300_000_000, Memory: limit.DefaultMemory / 4} // some seconds
	checking  = limit.Budget{Work: 1_000_000_000}
)

// routedInput is the most bytes of an input whose route is found, to tell its Method.
const routedInput = 2000

// A Solver is the Oracle that solves a puzzle's rules.
type Solver struct{ Puzzle *syntax.Puzzle }

// Solutions returns the solved cases of an input. Those of a short input have routes.
func (s Solver) Solutions(ctx context.Context, input string) ([]answer.Solution, error) {
	return s.solverFor(ctx, input).Text(input)
}

func (s Solver) solverFor(ctx context.Context, input string) *solve.Solver {
	return solve.New(ctx, s.Puzzle, solve.Options{Budget: answering, Route: len(input) <= routedInput})
}

// Answer fails if the input is too much work, or if the puzzle is at fault on it.
func (s Solver) Answer(ctx context.Context, input string) (Answer, error) {
	solver := s.solverFor(ctx, input)
	cases, err := solver.Text(input)
	if err != nil {
		return Answer{}, err
	}
	a := Answer{Output: answer.Output(cases), Work: effort.RateOf(s.Puzzle).Of(solver.Meter().Work(), len(cases))}
	for _, c := range cases {
		a.Cost = max(a.Cost, int64(c.Result.Cost))
	}
	if len(cases) > 0 {
		a.Outcome = fmt.Sprint(len(cases) > 1, cases[0].Failed(), cases[0].IsEndless())
		a.Method = methodOf(cases[0])
	}
	return a, nil
}

// methodOf lists the rules along a route, and whether each is used once or repeatedly.
func methodOf(s answer.Solution) string {
	const mostRuns = 30 // no tiny input has more
	var method []byte
	runs := s.Result.Route.Runs
	for _, run := range runs[:min(len(runs), mostRuns)] {
		method = fmt.Append(method, " ", run.Rule, min(run.Count, 2))
	}
	return string(method)
}

// Check solves the input again only if the output has other tokens than the expected one.
func (s Solver) Check(ctx context.Context, input, expected, output string) (*i18n.Text, error) {
	if SameTokens(expected, output) {
		return nil, nil
	}
	cases, err := s.Solutions(ctx, input)
	if err != nil {
		return nil, err
	}
	return check.Output(limit.NewMeter(ctx, checking), cases, output)
}
