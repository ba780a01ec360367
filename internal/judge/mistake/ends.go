package mistake

import (
	"context"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// This file has the mistakes in where a route starts and ends, and in counting it.

func (d *deriver) hasPlainGoal() bool { return d.To != nil && d.To.Which != syntax.All }

func (d *deriver) ends() {
	if d.hasPlainGoal() && d.From.Which == syntax.One {
		d.add(Mistake{Kind: StartIsGoal, failsOn: startIsGoal})
	}
	if d.hasSeveralStarts() {
		d.add(of(OnlyFirstStart), startingOnlyFirst)
	}
}

func (d *deriver) firstSource() {
	if d.hasSeveralStarts() {
		d.add(of(OnlyFirstSource, d.Steps[d.slot].Name), startingOnlyFirst)
	}
}

// hasSeveralStarts is false of a search for regions, which no program starts only once.
func (d *deriver) hasSeveralStarts() bool {
	return d.From.Which == syntax.Any && !d.uses(syntax.Regions, syntax.Sizes, syntax.Region)
}

func startingOnlyFirst(p *syntax.Puzzle) { p.From.Expr = onlyFirst(p.From.Expr, len(p.Cells)) }

func startIsGoal(s answer.Solution) bool {
	p := s.Problem
	q := p.Ask(problem.Wants{}, limit.NewMeter(context.Background(), limit.Budget{}))
	return s.Result.Cost == 0 && q.IsGoal(p.Node(p.Start.Cell, p.FirstState))
}

// missedOutcomes come last: a program that ignores a wall is wrong where there is no route too.
func (d *deriver) missedOutcomes() {
	if d.Endless != nil {
		d.add(Mistake{Kind: CycleMissed, failsOn: answer.Solution.IsEndless})
	}
	if d.To != nil && d.PromisesGoal == nil && d.PrintsAny(syntax.Cost) {
		d.add(Mistake{Kind: NoRoute, failsOn: answer.Solution.Failed})
	}
}

// onlyFirst returns `x == find([COND for p in cells], 1)`.
func onlyFirst(cond *syntax.Expr, axes int) *syntax.Expr {
	atEach := replaced(cond, syntax.Here, func(x *syntax.Expr) *syntax.Expr {
		return &syntax.Expr{Kind: syntax.Local, Val: ownLoop, Type: x.Type}
	})
	flags := overOwnLoop(&syntax.Expr{Kind: syntax.AllCells}, syntax.Not(syntax.Not(atEach)))
	flags.Type.Indexes = 1 // so that find gives a cell, as it does for an array
	first := &syntax.Expr{Kind: syntax.Find, Args: []*syntax.Expr{flags, syntax.Literal(1)}}
	if axes > 1 {
		first.Type = syntax.Type{Base: syntax.PointType, Axes: axes}
	}
	return syntax.Apply(expr.Eq, here, first)
}

// counting adds the answers that are off by one.
func (d *deriver) counting() {
	if d.PrintsAny(syntax.Cost) && !d.PrintsAny(syntax.Route, syntax.Moves, syntax.Costs) {
		d.add(of(AnswerTooSmall), shiftCost(-1))
		d.add(of(AnswerTooLarge), shiftCost(1))
	}
}

func shiftCost(by int64) edit {
	return func(p *syntax.Puzzle) {
		rewritePrints(p, func(e *syntax.Expr) *syntax.Expr {
			if e.Kind == syntax.Cost {
				return plus(e, by)
			}
			return nil
		})
	}
}
