package solve

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file has the runs of a named search that an engine.FromEach serves.

// onlyTheStartVaries reports whether the runs of a search with one graph differ in their one start, and in nothing
// else that an engine.FromEach would need to know.
func onlyTheStartVaries(search *syntax.Search) bool {
	movesTheLimit := slices.ContainsFunc(search.Parameters, func(parameter syntax.Loop) bool {
		return search.Within.Mentions(syntax.Local, parameter.ID)
	})
	asksMore := search.Asks(syntax.Cost, syntax.Regions, syntax.Sizes, syntax.Region)
	return search.From.Which == syntax.One && !movesTheLimit && !asksMore
}

// takesOnlyGreatestCost reports whether the costs of a search with parameters stand nowhere but in max(...).
func takesOnlyGreatestCost(p *syntax.Puzzle, slot int) bool {
	isCosts := func(e *syntax.Expr) bool {
		return e.Kind == syntax.OfSearch && e.Word() == syntax.Costs && e.Args[0].Val == int64(slot)
	}
	elsewhere := 0
	for _, e := range p.Exprs() {
		for n := range e.Walk {
			if isCosts(n) {
				elsewhere++
			}
			for _, arg := range n.Args {
				if n.Kind == syntax.Extreme && n.Op == expr.Max && isCosts(arg) {
					elsewhere--
				}
			}
		}
	}
	return elsewhere == 0
}

func (s *namedSearch) goesFromEach(meter *limit.Meter) bool {
	return s.fromEach != nil && s.meter == meter
}

// startNamedBy returns the start of a run that needs no binding, since its only argument is that start.
func (s *namedSearch) startNamedBy(arguments []int64) (cell int64, isCell bool) {
	search := s.step.Search
	if s.shared == nil || !s.shared.Start.IsCell || search.To != nil || len(search.Parameters) != 1 {
		return 0, false
	}
	if from := search.From.Expr; from.Kind != syntax.Local || from.Val != search.Parameters[0].ID {
		return 0, false
	}
	return s.shared.CellAt(arguments)
}

func (s *namedSearch) answerFromEach(p *problem.Problem, start int64, meter *limit.Meter) *lower.Answer {
	asks := s.step.Search.Asks
	if s.needsOnlyFarthest && asks(syntax.Costs) && !asks(syntax.Reached, syntax.Reach) {
		return s.answerOfFarthest(s.fromEach.Farthest(start), meter)
	}
	a := &lower.Answer{}
	if asks(syntax.Costs) && s.needsOnlyFarthest {
		a.Costs = s.answerOfFarthest(s.fromEach.Farthest(start), meter).Costs
	} else if asks(syntax.Costs) {
		costs := *s.fromEach.Costs(start) // a copy, since ArrayOf sets its first index
		a.Costs = lower.ArrayOf(&costs, p.Axes)
	}
	if asks(syntax.Reached) {
		a.Reached = s.fromEach.Reached(start)
	}
	if asks(syntax.Reach) {
		a.Reach = lower.ArrayOf(s.fromEach.Reach(start), p.Axes)
	}
	return a
}

// answerOfFarthest returns an answer whose greatest cost stands for them all. Many starts have the same, and share it.
func (s *namedSearch) answerOfFarthest(cost int64, meter *limit.Meter) *lower.Answer {
	a := s.byCost[cost]
	if a == nil {
		a = &lower.Answer{Costs: lower.ListOf(array.Of(meter, 0, []int64{cost}))}
		s.byCost[cost] = a
	}
	return a
}
