package solve

import (
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file has the runs of a named search that engine.FromGroups serves. The one parameter p picks a group of
// starts, and may rule out a group of goals, as in "from each island to any other":
//
//	from any COND and KEY == p
//	to   any COND and KEY != p

// A grouping is such a search with its parameter taken out: all its starts and goals, and the keys that group them.
type grouping struct {
	search            syntax.Search
	startKey, goalKey *syntax.Expr // the latter is nil if all runs have the same goals
}

// groupingOf takes a search that has one graph, and returns nil unless it has that form.
func groupingOf(search *syntax.Search) *grouping {
	asksOnlyCost := slices.Equal(search.Asked, []syntax.Kind{syntax.Cost})
	if !asksOnlyCost || len(search.Parameters) != 1 || search.From.Which != syntax.Any || search.To.Which == syntax.All {
		return nil
	}
	parameter := search.Parameters[0]
	g := &grouping{search: *search}
	g.search.Parameters = nil
	g.search.From.Expr, g.startKey = splitKey(search.From.Expr, expr.Eq, parameter)
	if search.To.Which == syntax.Any {
		g.search.To = &syntax.Ends{Which: syntax.Any}
		g.search.To.Expr, g.goalKey = splitKey(search.To.Expr, expr.Ne, parameter)
	}
	isLeft := func(e *syntax.Expr) bool { return e.Mentions(syntax.Local, parameter.ID) }
	if g.startKey == nil || isLeft(g.startKey) || isLeft(g.goalKey) || slices.ContainsFunc(g.search.Exprs(), isLeft) {
		return nil
	}
	return g
}

// splitKey takes from a condition the first part that compares an integer parameter with a key.
func splitKey(cond *syntax.Expr, comparison expr.Op, parameter syntax.Loop) (rest, key *syntax.Expr) {
	isParameter := func(e *syntax.Expr) bool { return e.Equal(parameter.Variable()) && e.Type.Width() == 1 }
	rest = syntax.Literal(1)
	for _, part := range cond.Conjuncts() {
		if key == nil && part.Is(comparison) && slices.ContainsFunc(part.Args, isParameter) {
			key = part.Args[1-slices.IndexFunc(part.Args, isParameter)]
		} else {
			rest = syntax.Apply(expr.And, rest, part)
		}
	}
	return rest, key
}

// costsOfGroups returns nil if the runs must be made one by one. So they must after any
// fault here, which may be of a cell or an edge that no run would come to.
func (s *namedSearch) costsOfGroups(meter *limit.Meter) (costs map[int64]int64) {
	g := groupingOf(s.step.Search)
	if g == nil {
		return nil
	}
	before := meter.Held()
	_ = limit.Try(func() {
		p := limit.Must(s.shared.WithEnds(&g.search, meter))
		ev := lower.New(s.scope, meter)
		ev.Cells()
		costs = engine.FromGroups(p.Ask(problem.Wants{}, meter), ev.OfCell(g.startKey), ev.OfCell(g.goalKey))
	})
	meter.Release(meter.Held() - before)
	const bytesPerEntry = 48
	meter.Hold(int64(len(costs)), bytesPerEntry)
	return costs
}

// answerOfGroup gives the groups that have the same cost the same answer.
func (s *namedSearch) answerOfGroup(group int64) *lower.Answer {
	cost, hasRoute := s.byGroup[group]
	if !hasRoute {
		cost = -1
	}
	if s.byCost[cost] == nil {
		s.byCost[cost] = &lower.Answer{Cost: cost}
	}
	return s.byCost[cost]
}
