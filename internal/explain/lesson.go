// Package explain shows a search to people: as text, as an SVG picture, and as a
// page to step through. All three are views of one trace from a real engine.
package explain

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// sideBudget is what a search may use that is only there to be shown, a second
// or so. The answer itself has the user's limits.
var sideBudget = limit.Budget{Work: 20_000_000, Memory: 128 << 20}

// maxCosted is the most cells whose least costs are all found for a picture.
const maxCosted = 1 << 21

// A Lesson is one case, solved and traced.
type Lesson struct {
	answer.Solution // always with a route; Lines is nil if they are too long to print
	l               i18n.Lang

	method   *engine.Engine // the one taught
	fastest  *engine.Engine // the one that hop solve uses
	trace    engine.Trace
	finished bool // the method ran to its end, and the route is its own

	all   []problem.Cost         // of every cell, if that was affordable
	known map[int64]problem.Cost // otherwise, of the route and the steps
	rows  []valueRow
}

// New solves a case with the named engine, or else the one a learner would
// write. If that is too slow, the fastest engine finishes the job.
func New(ctx context.Context, scope *expr.Scope, engineName string, l i18n.Lang) (*Lesson, error) {
	p, err := problem.New(scope)
	if err != nil {
		return nil, err
	}
	if err := answer.Precheck(p); err != nil {
		return nil, err
	}
	p.Wants.Route = true
	fastest, err := engine.Choose(p, "")
	if err != nil {
		return nil, err
	}
	var method engine.Plan
	if engineName == "" {
		method, err = engine.ChooseTextbook(p)
	} else {
		method, err = engine.Choose(p, engineName)
	}
	if err != nil {
		return nil, err
	}

	ls := &Lesson{l: l, method: method.Engine, fastest: fastest.Engine, finished: true}
	var result engine.Result
	if method.Textbook {
		result, err = aside(ctx, p, func() (engine.Result, error) { return method.Run(&ls.trace) })
	} else {
		result, err = method.Run(nil)
	}
	if method.Textbook && limit.Reached(err) && ctx.Err() == nil {
		ls.finished = false
		result, err = fastest.Run(nil)
	}
	if err != nil {
		return nil, err
	}
	if ls.Solution, err = answer.Print(p, result); limit.Reached(err) {
		return nil, err
	} else if err != nil {
		ls.Solution = answer.Solution{Problem: p, Result: result}
	}
	ls.findCosts(ctx)
	ls.findRows()
	return ls, ctx.Err()
}

// aside runs a search of p on sideBudget.
func aside(ctx context.Context, p *problem.Problem, search func() (engine.Result, error)) (engine.Result, error) {
	defer func(own *limit.Meter) { p.Meter = own }(p.Meter)
	p.Meter = limit.NewMeter(ctx, sideBudget)
	return search()
}

// findCosts looks past the goal too, so that a picture has no gaps.
func (ls *Lesson) findCosts(ctx context.Context) {
	p := ls.Problem
	if p.Cells.Size() <= maxCosted {
		defer func(own problem.Wants) { p.Wants = own }(p.Wants)
		p.Wants = problem.Wants{Costs: true}
		everywhere, _ := aside(ctx, p, func() (engine.Result, error) { return engine.Solve(p) }) // on failure the gaps stay
		ls.all = everywhere.Costs
	}
	if ls.all != nil {
		return
	}
	ls.known = map[int64]problem.Cost{}
	for _, step := range ls.trace.Steps {
		ls.known[step.Cell] = step.Cost
	}
	if ls.Result.Found() {
		total := problem.Cost(0)
		ls.known[ls.Result.Route.Start] = 0
		for i, run := range ls.Result.Route.Runs {
			if total += run.Cost(); min(i, len(ls.Result.Route.Runs)-i) <= maxArcs {
				ls.known[run.To()] = total
			}
		}
	}
}

// leastCost returns a cell's least cost as a picture shows it: a dash if it
// cannot be reached, and nothing if that is not known.
func (ls *Lesson) leastCost(cell int64) string {
	cost, ok := ls.known[cell]
	if ls.all != nil {
		cost, ok = ls.all[cell-ls.Problem.Cells.Lo], true
	}
	if !ok {
		return ""
	}
	return showCost(cost)
}

// A valueRow is an array that has a value for each cell.
type valueRow struct {
	name string
	at   func(cell int64) int64
}

func (ls *Lesson) findRows() {
	const most = 3
	p := ls.Problem
	for slot, v := range p.Values {
		if v.Array == nil || len(ls.rows) == most {
			continue
		}
		shift := int64(0)
		if !v.Array.Indexes().Covers(p.Cells) {
			// As a[x-1] does, when cells count from 1 and the array from 0.
			if shift = v.Array.First - p.Cells.Lo; v.Array.Indexes().Size() != p.Cells.Size() || !ls.indexesByCell(slot) {
				continue
			}
		}
		ls.rows = append(ls.rows, valueRow{p.Puzzle.Steps[slot].Name, func(cell int64) int64 { return v.Array.At(cell + shift) }})
	}
}

func (ls *Lesson) indexesByCell(slot int) bool {
	return slices.ContainsFunc(ls.Problem.Puzzle.Moves, func(m syntax.Move) bool {
		for _, e := range m.Exprs() {
			for n := range e.Walk {
				if n.Op == syntax.Index && int(n.Val) == slot && n.A.Uses(syntax.X, syntax.Y) {
					return true
				}
			}
		}
		return false
	})
}

// mark says whether a cell is a start or a goal.
func (ls *Lesson) mark(cell int64) string {
	var start, goal bool
	p := ls.Problem
	// A condition that cannot be evaluated here leaves the cell unmarked.
	_ = limit.Try(func() { start, goal = p.Start.Has(cell), p.Goal != nil && p.Goal.Has(cell) })
	switch {
	case start && goal:
		return ls.l.Say("both", "둘 다")
	case start:
		return ls.l.Say("start", "출발")
	case goal:
		return ls.l.Say("goal", "도착")
	}
	return ""
}
