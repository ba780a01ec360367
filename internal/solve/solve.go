// Package solve is the pipeline under both the library and the commands: read
// the input, bind each case, plan it, run the plan, and print the answer.
package solve

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Solver solves one input of a puzzle.
type Solver struct {
	bind.Loader
	Engine string // empty for the planner's choice
	Route  bool   // find the route even if the puzzle does not print it
}

// New returns a Solver that stops when ctx ends or the budget is spent.
func New(ctx context.Context, puzzle *syntax.Puzzle, budget limit.Budget) *Solver {
	return &Solver{Loader: bind.Loader{Puzzle: puzzle, Meter: limit.NewMeter(ctx, budget)}}
}

// Read reads every case, so that bad input is refused before any search.
func (s *Solver) Read(src io.Reader, options input.Options) (cases []*expr.Scope, err error) {
	defer limit.Recover(&err)
	options.Names = bind.Names(s.Puzzle)
	reader := input.NewReader(src, s.Meter, options)
	if cases, err = s.All(reader); err != nil {
		return nil, err
	}
	return cases, reader.End()
}

// Solve solves one case. Afterwards the meter holds only what it held before.
func (s *Solver) Solve(scope *expr.Scope) (answer.Solution, error) {
	before := s.Meter.Held()
	defer func() { s.Meter.Release(s.Meter.Held() - before) }()

	p, err := problem.New(scope)
	if err != nil {
		return answer.Solution{}, err
	}
	if err := answer.Precheck(p); err != nil {
		return answer.Solution{}, err
	}
	p.Wants.Route = p.Wants.Route || s.Route
	plan, err := engine.Choose(p, s.Engine)
	if err != nil {
		return answer.Solution{}, err
	}
	result, err := plan.Run(nil)
	if err != nil {
		return answer.Solution{}, err
	}
	return answer.Print(p, result)
}

// Each reads an input and passes on the solution of each case in turn.
func (s *Solver) Each(src io.Reader, options input.Options, use func(answer.Solution)) (err error) {
	defer limit.Recover(&err)
	if err := engine.CheckName(s.Engine); err != nil {
		return err
	}
	cases, err := s.Read(src, options)
	if err != nil {
		return err
	}
	for i, scope := range cases {
		solution, err := s.Solve(scope)
		if err != nil && len(cases) > 1 {
			err = fmt.Errorf("case %d: %w", i+1, err)
		}
		if err != nil {
			return err
		}
		use(solution)
	}
	return nil
}

// Text returns the solutions of all the cases in an input.
func (s *Solver) Text(in string) (cases []answer.Solution, err error) {
	err = s.Each(strings.NewReader(in), input.Options{}, func(one answer.Solution) { cases = append(cases, one) })
	return cases, err
}
