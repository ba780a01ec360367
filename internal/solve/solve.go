// Package solve is the one pipeline under the library, the commands, the lessons
// and the judge: read the input, bind each case, plan it, run the plan, and print
// the answer.
package solve

import (
	"context"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Options are fixed when a Solver is made.
type Options struct {
	Budget limit.Budget
	Engine string // empty for the planner's choice
	Route  bool   // find the route even if the puzzle does not print it
	Strict bool   // enforce the size limits and the promises

	// OnPlan, if set, is told of each search before it runs, from any goroutine.
	OnPlan func(engine.Plan)
	// OnNote, if set, is told of each liberty that an input took.
	OnNote func(i18n.Text)
}

// A Solver solves one input of a puzzle. Only its meter changes, so it belongs to one goroutine.
type Solver struct {
	puzzle  *syntax.Puzzle
	options Options
	meter   *limit.Meter
}

// New returns a Solver that stops when ctx ends or the budget is spent.
func New(ctx context.Context, puzzle *syntax.Puzzle, options Options) *Solver {
	return &Solver{puzzle, options, limit.NewMeter(ctx, options.Budget)}
}

// For returns a Solver of another puzzle, on the same meter.
func (s *Solver) For(puzzle *syntax.Puzzle) *Solver { return &Solver{puzzle, s.options, s.meter} }

// WithRoute returns a Solver that always finds the route, on the same meter.
func (s *Solver) WithRoute() *Solver {
	options := s.options
	options.Route = true
	return &Solver{s.puzzle, options, s.meter}
}

// Meter returns the meter that all the Solver's work is counted on.
func (s *Solver) Meter() *limit.Meter { return s.meter }

// Engine returns the name of the engine that was asked for, if any.
func (s *Solver) Engine() string { return s.options.Engine }

// Loader returns a new loader, for values that do not come from text.
func (s *Solver) Loader() *bind.Loader {
	return &bind.Loader{Puzzle: s.puzzle, Meter: s.meter, Strict: s.options.Strict, Search: secondSearch}
}

// A Search finds the result of a bound case.
type Search func(answer.Case) (engine.Result, error)

// Solve solves one case with the planner's engine.
func (s *Solver) Solve(scope *lower.Scope) (answer.Solution, error) {
	return s.SolveBy(s.search, scope)
}

// SolveBy solves one case with a search of the caller's own.
func (s *Solver) SolveBy(search Search, scope *lower.Scope) (answer.Solution, error) {
	return s.solve(search, scope, nil)
}

// solve is the pipeline for one case. Afterwards the meter holds only what it held before.
func (s *Solver) solve(search Search, scope *lower.Scope, shared *sharedMoves) (_ answer.Solution, err error) {
	defer limit.Recover(&err)
	before := s.meter.Held()
	defer func() { s.meter.Release(s.meter.Held() - before) }()

	c, err := s.bind(scope, shared)
	if err != nil {
		return answer.Solution{}, err
	}
	result, err := search(c)
	if err != nil {
		return answer.Solution{}, err
	}
	return s.conclude(c, result)
}

// Bind runs a case's second searches, and returns its problem.
func (s *Solver) Bind(scope *lower.Scope) (_ answer.Case, err error) {
	defer limit.Recover(&err)
	return s.bind(scope, nil)
}

func (s *Solver) bind(scope *lower.Scope, shared *sharedMoves) (c answer.Case, err error) {
	if err := s.puzzle.CheckRules(); err != nil {
		return c, err
	}
	for _, search := range s.puzzle.Searches() {
		if search.Objective != syntax.LeastSum {
			return c, fault.New(fault.Engine, "no engine takes `%s`", "`%s`을(를) 풀 수 있는 엔진이 없습니다", search.Objective)
		}
	}
	c.Scope, err = s.Loader().Finish(scope)
	if err != nil {
		return c, err
	}
	c.Problem, err = shared.problemOf(c.Scope, s.meter)
	if err != nil {
		return c, err
	}
	needsRoute := s.options.Route || s.puzzle.PrintsAny(syntax.Route, syntax.Moves)
	c.Wants = problem.Wants{
		Route:   needsRoute && c.Problem.Goal != nil,
		Ways:    s.puzzle.PrintsAny(syntax.Ways),
		Reached: s.puzzle.PrintsAny(syntax.Reached),
		Costs:   s.puzzle.PrintsAny(syntax.Costs),
		Regions: s.puzzle.PrintsAny(syntax.Regions, syntax.Sizes),
	}
	return c, answer.Precheck(c)
}

func (s *Solver) search(c answer.Case) (engine.Result, error) {
	plan, err := engine.Choose(c.Ask(s.meter), s.options.Engine)
	if err != nil {
		return engine.Result{}, err
	}
	if s.options.OnPlan != nil {
		s.options.OnPlan(plan)
	}
	return plan.Run(nil)
}

func (s *Solver) conclude(c answer.Case, result engine.Result) (answer.Solution, error) {
	if s.options.Strict && s.puzzle.PromisesGoal != nil && !result.Found() {
		return answer.Solution{}, bind.NoRoute(c.Scope)
	}
	return answer.Print(c, result, s.meter)
}

// secondSearch returns the least costs of a `search` block.
func secondSearch(scope *lower.Scope, search *syntax.Search, meter *limit.Meter) (*array.Array, error) {
	before := meter.Held()
	p, err := problem.NewSecond(scope, search, meter)
	if err != nil {
		return nil, err
	}
	if p.Cells.Size() > lower.MaxList {
		return nil, answer.TooManyCosts(scope, search.Moves[0].Pos)
	}
	result, err := engine.Solve(p.Ask(problem.Wants{Costs: true}, meter))
	if err != nil {
		return nil, err
	}
	meter.Release(meter.Held() - before)
	meter.Hold(result.Costs.Bytes(), 1)
	return result.Costs, nil
}
