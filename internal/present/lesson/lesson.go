// Package lesson shows a search to people: as text (text.go), as one SVG figure (svg.go), and as
// a page to step through (html.go). All three tell of one trace from a real engine, in the same
// sentences and tables. Package picture does the drawing.
package lesson

import (
	"cmp"
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Lesson is one search of a case, solved and traced: the main one, or else a run of a named search.
type Lesson struct {
	answer.Solution
	lang  i18n.Lang
	names picture.Names
	view  picture.View

	whole  answer.Solution // the case as the puzzle answers it
	run    *namedRun       // nil for the main search
	family *family         // the other runs, if the search has parameters
	before []*Lesson       // the searches that it builds on, with no steps

	evaluator *lower.Evaluator              // for saying why a move is refused
	refused   map[problem.Arrival][]refusal // at the steps that have been told of

	method   *engine.Engine // the one taught
	fastest  *engine.Engine // the one that hop solve uses
	trace    engine.Trace
	finished bool // the method ran to its end, and the route is its own
}

// New solves a case with the solver's engine, or else the one that a learner would
// write. If that is too slow, the fastest engine finishes the job.
// The lesson can be shown after ctx has ended.
func New(ctx context.Context, solver *solve.Solver, scope *lower.Scope, l i18n.Lang) (*Lesson, error) {
	if !scope.Puzzle.HasRules() {
		return nil, noLesson()
	}
	ls := &Lesson{lang: l, finished: true}
	var unprinted *answer.Solution
	whole, err := solver.WithRoute().SolveBy(func(c answer.Case) (engine.Result, error) {
		if !scope.Puzzle.HasSearch() {
			return engine.Result{Cost: problem.Unreached}, nil
		}
		result, err := ls.search(ctx, solver, c)
		if err == nil {
			unprinted = &answer.Solution{Case: c, Result: result}
		}
		return result, err
	}, scope)
	if err != nil {
		if unprinted == nil || limit.Reached(err) {
			return nil, err
		}
		whole = *unprinted // it has no output that can be printed, and the search can still be shown
	}
	ls.whole = whole
	ls.Solution = whole
	if !scope.Puzzle.HasSearch() {
		if err := ls.teachNamed(ctx, solver); err != nil {
			return nil, err
		}
	}
	ls.names = picture.NewNames(ls.Case, l)
	ls.view = picture.New(ctx, ls.Solution, ls.trace, l)
	ls.evaluator = lower.New(ls.Scope, limit.NewMeter(context.WithoutCancel(ctx), picture.Budget))
	ls.refused = map[problem.Arrival][]refusal{}
	ls.addOtherSearches(ctx)
	return ls, ctx.Err()
}

func noLesson() error {
	return fault.New(fault.Usage,
		"there is no search to show, since this puzzle's rules find its answer by none; try `hop editorial`",
		"이 퍼즐의 규칙에는 답을 구하는 탐색이 없어 보여 줄 과정이 없습니다. `hop editorial`로 해설을 보세요")
}

// search runs the method to be taught, and falls back on the fastest engine.
func (ls *Lesson) search(ctx context.Context, solver *solve.Solver, c answer.Case) (engine.Result, error) {
	fastest, err := engine.Choose(c.Ask(solver.Meter()), "")
	if err != nil {
		return engine.Result{}, err
	}
	ls.fastest = fastest.Engine
	if solver.Engine() != "" {
		asked, err := engine.Choose(c.Ask(solver.Meter()), solver.Engine())
		if err != nil {
			return engine.Result{}, err
		}
		ls.method = asked.Engine
		if asked.Textbook == nil {
			return asked.Run(nil)
		}
	}
	result, err := ls.record(c.Ask(limit.NewMeter(ctx, picture.Budget)), cmp.Or(solver.Engine(), usualEngine(c)))
	if limit.Reached(err) && ctx.Err() == nil {
		ls.finished = false
		ls.method = cmp.Or(ls.method, ls.fastest) // even to choose one may be too much
		return fastest.Run(nil)
	}
	return result, err
}

// usualEngine names the method for a puzzle whose other inputs would defeat the simplest one for this input.
// Edges from the input may form a cycle, though these do not, unless a promise rules that out.
func usualEngine(c answer.Case) string {
	promisesOrder := func(step syntax.Step) bool { return step.Kind == syntax.Require && step.Expr.Uses(syntax.Acyclic) }
	mayCycle := slices.ContainsFunc(picture.Rules(c).Moves, picture.IsLink) &&
		!slices.ContainsFunc(c.Scope.Puzzle.Steps, promisesOrder)
	if c.Problem.Objective.IsSigned() && mayCycle {
		return "bellman"
	}
	return ""
}

// record runs the named method, or else the simplest that applies, and keeps its trace.
func (ls *Lesson) record(q *problem.Query, name string) (_ engine.Result, err error) {
	var plan engine.Plan
	if name == "" {
		plan, err = engine.ChooseTextbook(q)
	} else {
		plan, err = engine.Choose(q, name)
	}
	if err != nil {
		return engine.Result{}, err
	}
	ls.method = plan.Engine
	return plan.Run(&ls.trace)
}

func (ls *Lesson) puzzle() *syntax.Puzzle { return ls.Scope.Puzzle }

// rules returns the lines of the search that is taught.
func (ls *Lesson) rules() *syntax.Search { return picture.Rules(ls.Case) }

// uses reports whether the method keeps its waiting nodes in a store.
func (ls *Lesson) uses(store engine.Store) bool {
	return ls.method.Textbook != nil && ls.method.Textbook.Store == store
}

// floods reports whether the method marks regions, so that the costs in its trace are their numbers.
func (ls *Lesson) floods() bool {
	return ls.uses(engine.Queue) && picture.CountsRegions(ls.Case) && ls.trace.StartCount == 0
}

// inRounds reports whether the method is Bellman and Ford's, which may take a node many times.
func (ls *Lesson) inRounds() bool { return ls.uses(engine.Queue) && ls.Problem.Objective.IsSigned() }

// hasUnitPrices reports whether every move costs 1.
func (ls *Lesson) hasUnitPrices() bool {
	return !slices.ContainsFunc(ls.Problem.Moves, func(m *problem.Move) bool { return !m.Fixed || m.Price != 1 })
}

// lowers reports whether a try gave its destination a lower cost.
func lowers(try engine.Try) bool { return try.Outcome == engine.New || try.Outcome == engine.Improved }

// goesToFront reports whether a try put its destination at the front of a deque.
func (ls *Lesson) goesToFront(try engine.Try) bool {
	return lowers(try) && try.Price == 0 && ls.uses(engine.Deque)
}

// first returns the first n of a list, or all of it.
func first[T any](list []T, n int) []T { return list[:min(len(list), n)] }

// including adds a value to a short list that lacks it.
func including[T comparable](list []T, value T) []T {
	if slices.Contains(list, value) {
		return list
	}
	return append(list, value)
}
