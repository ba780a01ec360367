// Package lesson shows a search to people: as text, as an SVG picture, and as a
// page to step through. All three show one trace from a real engine, on a number
// line (line*.go), a grid (grid*.go) or a graph (graph.go).
package lesson

import (
	"context"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Lesson is one case, solved and traced.
type Lesson struct {
	*survey
	method   *engine.Engine // the one taught
	fastest  *engine.Engine // the one that hop solve uses
	trace    engine.Trace
	finished bool // the method ran to its end, and the route is its own
}

// New solves a case with the solver's engine, or else the one that a learner would
// write. If that is too slow, the fastest engine finishes the job.
func New(ctx context.Context, solver *solve.Solver, scope *lower.Scope, l i18n.Lang) (*Lesson, error) {
	ls := &Lesson{finished: true}
	var unprinted *answer.Solution
	solution, err := solver.WithRoute().SolveBy(func(c answer.Case) (engine.Result, error) {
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
		solution = *unprinted // the output is too long to print, and the search can still be shown
	}
	err = limit.Try(func() { ls.survey = newSurvey(ctx, solution, ls.trace.Steps, l) })
	if err != nil {
		return nil, err
	}
	return ls, ctx.Err()
}

// search runs the method to be taught, and falls back on the fastest engine.
func (ls *Lesson) search(ctx context.Context, solver *solve.Solver, c answer.Case) (engine.Result, error) {
	fastest, err := engine.Choose(c.Ask(solver.Meter()), "")
	if err != nil {
		return engine.Result{}, err
	}
	method, err := engine.ChooseTextbook(c.Ask(solver.Meter()))
	if err == nil && solver.Engine() != "" {
		method, err = engine.Choose(c.Ask(solver.Meter()), solver.Engine())
	}
	if err != nil {
		return engine.Result{}, err
	}
	ls.method = method.Engine
	ls.fastest = fastest.Engine
	if method.Textbook == nil {
		return method.Run(nil)
	}
	result, err := ls.record(c.Ask(limit.NewMeter(ctx, sideBudget)))
	if limit.Reached(err) && ctx.Err() == nil {
		ls.finished = false
		return fastest.Run(nil)
	}
	return result, err
}

// record runs the method, and keeps its trace.
func (ls *Lesson) record(q *problem.Query) (engine.Result, error) {
	plan, err := engine.Choose(q, ls.method.Name)
	if err != nil {
		return engine.Result{}, err
	}
	return plan.Run(&ls.trace)
}

// A picture is a drawing in SVG elements, from (0, 0).
type picture struct {
	width, height float64
	markup        string
	caption       string // how to read it
}

// A view draws one kind of puzzle. Each cell that it shows is a card, which a page
// finds by its name and changes as the search goes on.
type view interface {
	// result draws the answer, about aspect times as wide as it is high.
	result(aspect float64) picture
	// holds reports whether one scene can show all these nodes at a size fit to read.
	holds(nodes []int64) bool
	// scene draws the nodes and what is round them. If they are too many, it keeps the first.
	scene(nodes []int64, aspect float64) picture
	// card returns the name of a node's card.
	card(node int64) string
}

func (s *survey) view() view {
	switch {
	case s.isGraph():
		return graphView{s}
	case s.Problem.IsLine():
		return lineView{s}
	}
	return gridView{s}
}
