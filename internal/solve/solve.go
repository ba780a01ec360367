// Package solve is the one pipeline under the library, the commands, the lessons
// and the judge: read the input, bind each case, plan it, run the plan, and print
// the answer.
package solve

import (
	"context"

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
	return &bind.Loader{Puzzle: s.puzzle, Meter: s.meter, Strict: s.options.Strict, Searcher: newSearcher}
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
	before := s.meter.Held()
	defer func() { s.meter.Release(s.meter.Held() - before) }()
	defer func() { err = s.Loader().Explain(err, scope, len(scope.Values)) }()
	defer limit.Recover(&err)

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

// Bind runs the steps of a case that loading left, and returns its problem.
func (s *Solver) Bind(scope *lower.Scope) (_ answer.Case, err error) {
	defer limit.Recover(&err)
	return s.bind(scope, nil)
}

func (s *Solver) bind(scope *lower.Scope, shared *sharedMoves) (c answer.Case, err error) {
	if err := s.puzzle.CheckRules(); err != nil {
		return c, err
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
		Costs:   s.puzzle.PrintsAny(syntax.Costs, syntax.Reach),
		Regions: s.puzzle.PrintsAny(syntax.Regions, syntax.Sizes),
	}
	return c, answer.Precheck(c)
}

// noEngine stands in a result for the engine of a puzzle that has no main search.
const noEngine = "none"

func (s *Solver) search(c answer.Case) (engine.Result, error) {
	if !s.puzzle.HasSearch() {
		return engine.Result{Engine: noEngine, Cost: problem.Unreached}, nil
	}
	plan, err := engine.Choose(c.Ask(s.meter), s.options.Engine)
	if err != nil {
		return engine.Result{}, err
	}
	if s.options.OnPlan != nil {
		s.options.OnPlan(plan)
	}
	if s.printingFindsAll(c) {
		return engine.Result{Engine: plan.Name, Cost: problem.Unreached}, nil
	}
	return plan.Run(nil)
}

// printingFindsAll reports whether a case needs only its regions, which are found anyway to print `region`.
func (s *Solver) printingFindsAll(c answer.Case) bool {
	isOnlyRegions := c.Wants == problem.Wants{Regions: true} && !c.Problem.HasGoal()
	return isOnlyRegions && s.puzzle.PrintsAny(syntax.Region) && s.options.Engine == "" && !c.Problem.Objective.IsSigned()
}

func (s *Solver) conclude(c answer.Case, result engine.Result) (answer.Solution, error) {
	if result.Cycle != nil && s.puzzle.Endless == nil {
		return answer.Solution{}, answer.Endless(c.Scope, c.Problem, *result.Cycle, nil)
	}
	if s.options.Strict && s.puzzle.PromisesGoal != nil && !s.reachesGoal(c, result) {
		return answer.Solution{}, bind.NoRoute(c.Scope)
	}
	return answer.Print(c, result, s.meter)
}

// reachesGoal reports whether a route leads to the goal, though none may be the best.
func (s *Solver) reachesGoal(c answer.Case, result engine.Result) bool {
	if result.Cycle == nil {
		return result.Found()
	}
	q := c.Problem.Ask(problem.Wants{}, s.meter)
	seen := map[int64]bool{}
	var waiting []int64
	visit := func(_ int, node int64, _ problem.Cost) {
		if !seen[node] {
			const entrySize = 48
			s.meter.Hold(1, entrySize)
			seen[node] = true
			waiting = append(waiting, node)
		}
	}
	for start := range q.Starts {
		visit(0, start, 0)
	}
	for ; len(waiting) > 0 && !q.IsGoal(waiting[0]); waiting = waiting[1:] {
		for _, m := range q.Moves {
			q.Edges(m, problem.Arrival{Node: waiting[0]}, visit)
		}
	}
	return len(waiting) > 0
}
