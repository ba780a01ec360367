// Package solve is the one pipeline under the library, the commands, the lessons
// and the judge: read the input, bind each case, plan it, run the plan, and print
// the answer.
package solve

import (
	"context"
	"io"
	"strings"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Solver solves one input of a puzzle. It belongs to one goroutine.
type Solver struct {
	bind.Loader
	Engine string // empty for the planner's choice
	Route  bool   // find the route even if the puzzle does not print it
	// OnPlan, if set, is told of each search before it runs, from any goroutine.
	OnPlan func(engine.Plan)

	sharing bool             // the cases have the same moves
	model   *problem.Problem // the first of them
}

// New returns a Solver that stops when ctx ends or the budget is spent.
func New(ctx context.Context, puzzle *syntax.Puzzle, budget limit.Budget) *Solver {
	return &Solver{Loader: bind.Loader{Puzzle: puzzle, Meter: limit.NewMeter(ctx, budget), Search: secondSearch}}
}

// Read reads every case, so that bad input is refused before any search.
func (s *Solver) Read(src io.Reader, options input.Options) (cases []*lower.Scope, err error) {
	defer limit.Recover(&err)
	reader := input.NewReader(src, s.Meter, s.describeInput(options))
	return s.read(reader, reader)
}

func (s *Solver) read(reader *input.Reader, values bind.Source) (cases []*lower.Scope, err error) {
	call, err := s.Call(reader)
	switch {
	case call != nil:
		cases = []*lower.Scope{call}
	case err == nil:
		cases, err = s.All(values)
	}
	if err != nil {
		return nil, err
	}
	return cases, reader.End()
}

func (s *Solver) describeInput(options input.Options) input.Options {
	options.Names = s.Puzzle.ReadNames()
	isFirst := s.Puzzle.Cases == nil
	for _, step := range s.Puzzle.Steps {
		if !step.IsRead() {
			continue
		}
		if isFirst {
			options.FirstCharset = step.Type.Charset
		}
		options.HasText = options.HasText || step.Type.Charset != ""
		isFirst = false
	}
	return options
}

// Bind runs a case's second searches, and returns its problem.
func (s *Solver) Bind(scope *lower.Scope) (c answer.Case, err error) {
	defer limit.Recover(&err)
	c.Scope = limit.Must(s.Finish(scope))
	if s.model != nil {
		c.Problem = limit.Must(s.model.Like(c.Scope, s.Meter))
	} else {
		c.Problem = limit.Must(problem.New(c.Scope, s.Meter))
	}
	if s.sharing && s.model == nil {
		c.Problem.Shared, s.model = &problem.Memo{}, c.Problem
	}
	c.Wants = problem.Wants{
		Route:   c.Problem.Goal != nil && (s.Route || s.Puzzle.PrintsAny(syntax.Route, syntax.Moves)),
		Ways:    s.Puzzle.PrintsAny(syntax.Ways),
		Reached: s.Puzzle.PrintsAny(syntax.Reached),
		Costs:   s.Puzzle.PrintsAny(syntax.Costs),
		Regions: s.Puzzle.PrintsAny(syntax.Regions, syntax.Sizes),
	}
	return c, answer.Precheck(c)
}

// Solve solves one case. Afterwards the meter holds only what it held before.
func (s *Solver) Solve(scope *lower.Scope) (solution answer.Solution, err error) {
	defer limit.Recover(&err)
	before := s.Meter.Held()
	defer func() { s.Meter.Release(s.Meter.Held() - before) }()

	c := limit.Must(s.Bind(scope))
	plan := limit.Must(engine.Choose(c.Ask(s.Meter), s.Engine))
	if s.OnPlan != nil {
		s.OnPlan(plan)
	}
	return s.conclude(c, limit.Must(plan.Run(nil)))
}

func (s *Solver) conclude(c answer.Case, result engine.Result) (answer.Solution, error) {
	if s.Strict && s.Puzzle.PromisesGoal != nil && !result.Found() {
		return answer.Solution{}, bind.NoRoute(c.Scope)
	}
	return answer.Print(c, result, s.Meter)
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

// Each reads an input and passes on the solution of each case in turn.
func (s *Solver) Each(src io.Reader, options input.Options, use func(answer.Solution)) (err error) {
	defer limit.Recover(&err)
	if err := engine.CheckName(s.Engine); err != nil {
		return err
	}
	reader := input.NewReader(src, s.Meter, s.describeInput(options))
	st := &streamer{Reader: reader, solver: s}
	values := bind.Source(reader)
	if s.mayStream() {
		values, s.OnCase = st, func(scope *lower.Scope) { st.scope = scope }
	}
	cases := limit.Must(s.read(reader, values))
	if st.stream == nil {
		return s.Cases(cases, use)
	}
	use(limit.Must(st.solution()))
	return nil
}

// Text returns the solutions of all the cases in an input.
func (s *Solver) Text(in string) (cases []answer.Solution, err error) {
	err = s.Each(strings.NewReader(in), input.Options{}, func(one answer.Solution) { cases = append(cases, one) })
	return cases, err
}
