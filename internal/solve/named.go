package solve

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A namedSearch makes the runs of one `search` block in one case, by the quickest of four ways:
//
//   - If its parameter only chooses a group of starts, one search back from the goals gives every run's cost.
//   - If its parameters only choose the start, an engine.FromEach serves all the runs together.
//   - If they leave the moves alone, the runs share those, and what an engine makes of them.
//   - Otherwise each run is bound and planned on its own.
//
// In the last two, runs that are asked for together are spread over the cores.
type namedSearch struct {
	scope *lower.Scope
	step  *syntax.Step

	shared *problem.Problem // the first run's, if the others have the same moves

	listsMoves bool // the runs are many, and each would try the same long loops
	mayEndSoon bool // the runs are very many, and each has a goal

	needsOnlyFarthest bool                    // of the costs
	byCost            map[int64]*lower.Answer // the answers that runs share, if one cost is all that is asked

	byGroup        map[int64]int64 // the costs of the runs that have a route; nil if it does not apply
	hasTriedGroups bool

	fromEach *engine.FromEach // nil if it does not apply
	meter    *limit.Meter     // the one that fromEach was tried for, and belongs to
}

func newSearcher(scope *lower.Scope, slot int) lower.Searcher {
	s := &namedSearch{scope: scope, step: &scope.Puzzle.Steps[slot], byCost: map[int64]*lower.Answer{}}
	s.needsOnlyFarthest = s.step.Search.Parameters != nil && takesOnlyGreatestCost(scope.Puzzle, slot)
	return s.runAll
}

func (s *namedSearch) runAll(all [][]int64, meter *limit.Meter) []lower.Run {
	runs := make([]lower.Run, 0, len(all))
	s.share(all, meter)
	if s.byGroup != nil {
		for _, arguments := range all {
			runs = append(runs, lower.Run{Answer: s.answerOfGroup(arguments[0])})
		}
		return runs
	}
	if s.goesFromEach(meter) { // which uses the cores itself
		s.fromEach.Foresee(len(all))
		for _, arguments := range all {
			a, err := s.run(arguments, meter)
			runs = append(runs, lower.Run{Answer: a, Err: err})
			if err != nil && limit.Reached(err) {
				break
			}
		}
		return runs
	}
	size := 1 // the first run makes what the others share
	for len(runs) < len(all) {
		round := all[len(runs):min(len(runs)+size, len(all))]
		run := func(i int, m *limit.Meter) (*lower.Answer, error) { return s.run(round[i], m) }
		for _, a := range onAllCores(meter, len(round), run, limit.Reached) {
			runs = append(runs, lower.Run{Answer: a.value, Err: a.err})
			if limit.Reached(a.err) {
				return runs
			}
		}
		size = roundSize
	}
	return runs
}

// share prepares what the runs can have in common. If that fails, each run meets the fault for itself.
func (s *namedSearch) share(all [][]int64, meter *limit.Meter) {
	search := s.step.Search
	if search.Parameters == nil || !search.HasOneGraph() {
		return
	}
	if s.shared == nil {
		p, err := problem.NewNamed(s.scope, search.With(all[0]), meter)
		if err != nil {
			return
		}
		p.Shared = &problem.Memo{}
		s.shared = p
	}
	const (
		manyRuns  = 16
		manyMoves = 16 // as an unrolled loop makes
	)
	hasLoop := func(m *problem.Move) bool { return m.Loop != nil && !m.IsJoin() && len(m.Conds) > 0 }
	isSmall := s.shared.Nodes.Size() <= manyRuns*int64(len(all))
	triesMany := len(s.shared.Moves) > manyMoves || slices.ContainsFunc(s.shared.Moves, hasLoop)
	s.listsMoves = len(all) >= manyRuns && isSmall && triesMany
	s.mayEndSoon = len(all) >= manyRuns*manyRuns && search.To != nil && s.shared.Objective == problem.LeastSum
	// Listing the moves of more nodes than this could cost more than runs that end soon.
	worthListing := max(s.shared.LongestList, manyRuns*manyRuns*int64(len(all)))
	if len(all) >= manyRuns && s.shared.Nodes.Size() <= worthListing && !s.hasTriedGroups {
		s.hasTriedGroups = true
		s.byGroup = s.costsOfGroups(meter)
	}
	isWorthMaking := s.meter == nil || s.meter != meter && len(all) > 1
	if isWorthMaking && onlyTheStartVaries(search) && s.shared.Cells.Size() <= lower.MaxList {
		s.meter = meter
		s.fromEach = engine.NewFromEach(s.shared.Ask(problem.Wants{}, meter))
	}
}

// run makes one run. Afterwards the meter holds the answer, and nothing else that it did not before.
func (s *namedSearch) run(arguments []int64, meter *limit.Meter) (a *lower.Answer, err error) {
	defer limit.Recover(&err)
	if start, isCell := s.startNamedBy(arguments); isCell && s.goesFromEach(meter) {
		return s.answerFromEach(s.shared, start, meter), nil
	}
	search := s.step.Search.With(arguments)
	before := meter.Held()
	var p *problem.Problem
	if s.shared != nil {
		p, err = s.shared.WithEnds(search, meter)
	} else {
		p, err = problem.NewNamed(s.scope, search, meter)
	}
	if err != nil {
		return nil, err
	}
	needsEveryCell := search.Asks(syntax.Costs, syntax.Reach, syntax.Region) || p.Targets != nil
	if needsEveryCell && p.Cells.Size() > lower.MaxList {
		return nil, answer.TooManyCosts(s.scope, search.Moves[0].Pos)
	}
	if s.goesFromEach(meter) && p.Start.IsCell { // `within -1` leaves no start
		meter.Release(meter.Held() - before)
		return s.answerFromEach(p, p.Start.Cell, meter), nil
	}
	a, err = s.answer(p, meter)
	meter.Release(meter.Held() - before)
	if err != nil {
		return nil, err
	}
	meter.Hold(a.Bytes(), 1)
	return a, nil
}

// solve runs the planner's engine, or the one that lists the moves once for all the runs.
func (s *namedSearch) solve(q *problem.Query) (engine.Result, error) {
	if s.listsMoves {
		if plan, err := engine.Choose(q, "graph"); err == nil {
			return plan.Run(nil)
		}
	}
	if s.mayEndSoon {
		if result, hasEnded := engine.SolveIfShort(q); hasEnded {
			return result, nil
		}
	}
	return engine.Solve(q)
}

// answer finds the words that the puzzle asks of a run, and no others.
func (s *namedSearch) answer(p *problem.Problem, meter *limit.Meter) (*lower.Answer, error) {
	asks := s.step.Search.Asks
	a := &lower.Answer{}
	var sizes *array.Array
	if asks(syntax.Region) {
		a.Region, sizes = answer.Regions(p, meter)
	}
	wants := problem.Wants{
		Reached: asks(syntax.Reached),
		Costs:   asks(syntax.Costs, syntax.Reach),
		Regions: asks(syntax.Regions, syntax.Sizes) && sizes == nil,
	}
	// Whether a sum has a best is part of every answer, though the regions do not depend on it.
	if wants != (problem.Wants{}) || asks(syntax.Cost) || p.Objective.IsSigned() {
		result, err := s.solve(p.Ask(wants, meter))
		if err != nil {
			return nil, err
		}
		if result.Cycle != nil {
			return nil, answer.Endless(s.scope, p, *result.Cycle, s.step)
		}
		a.Cost = int64(result.Cost) // Unreached is -1
		a.Reached = result.Reached
		if asks(syntax.Costs) {
			a.Costs = lower.ArrayOf(narrowed(result.Costs, meter), p.Axes)
		}
		if asks(syntax.Reach) {
			a.Reach = lower.ArrayOf(result.Reach(meter), p.Axes)
		}
		if wants.Regions {
			sizes = result.Sizes
		}
	}
	if sizes != nil {
		a.Regions = int64(sizes.Len())
	}
	if asks(syntax.Sizes) {
		a.Sizes = lower.ListOf(sizes)
	}
	return a, nil
}

// narrowed returns costs in as few bytes as hold them, since there may be many runs to keep.
func narrowed(costs *array.Array, meter *limit.Meter) *array.Array {
	if costs.I64 == nil {
		return costs
	}
	return array.Of(meter, 0, costs.I64)
}
