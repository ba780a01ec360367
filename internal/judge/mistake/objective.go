package mistake

import (
	"errors"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// This file has the mistakes in which cost is best, and in the cycles that improve one for ever.

func (d *deriver) objectives() {
	aimingAt := func(objective syntax.Objective) edit { return func(p *syntax.Puzzle) { p.Objective = objective } }
	switch d.Objective {
	case syntax.LeastMax:
		d.add(of(SumForBottleneck), aimingAt(syntax.LeastSum))
		d.add(of(BottleneckReversed), aimingAt(syntax.GreatestMin))
	case syntax.GreatestMin:
		d.add(of(SumForBottleneck), aimingAt(syntax.LeastSum))
		d.add(of(BottleneckReversed), aimingAt(syntax.LeastMax))
	case syntax.GreatestSum:
		d.add(of(LeastForGreatest), aimingAt(syntax.LeastSignedSum))
	}
}

// signedMethods adds the flaws of a search whose prices may be negative.
func (d *deriver) signedMethods() {
	if !d.Objective.IsSigned() {
		return
	}
	if d.Endless != nil && d.From.Which == syntax.One {
		d.addModels(of(CycleOutOfReachCounted), d.cycleAnywhere())
	}
	if d.Endless != nil && !slices.ContainsFunc(d.Moves, isNotListed) && !d.IsGrid() && d.States == nil {
		d.addModels(of(TooFewRounds), oneRoundShort)
	}
	if d.hasPlainGoal() && d.From.Which == syntax.One && !d.PrintsAny(syntax.Costs, syntax.Route, syntax.Moves) {
		d.addModels(of(GreedyByPrice), takingBestPrice(false), takingBestPrice(true))
	}
}

// cycleAnywhere is the model of a program that finds the cycles of all cells, and is right if there are none.
func (d *deriver) cycleAnywhere() model {
	fromEverywhere := solving(edited(d.Puzzle, func(p *syntax.Puzzle) {
		p.From = syntax.Ends{Which: syntax.Any, Expr: syntax.Literal(1)}
	}))
	return func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error) {
		found, err := fromEverywhere(truth, solver)
		if err != nil || found.IsEndless() {
			return found, err
		}
		return truth, nil
	}
}

// isNotListed reports whether a move is anything but a link for each row of the input.
func isNotListed(m syntax.Move) bool {
	if m.Link == nil || m.Link.If != nil || len(m.Loops) != 1 {
		return true
	}
	dependsOnCell := func(e *syntax.Expr) bool { return e.Uses(syntax.Here, syntax.There) }
	return slices.ContainsFunc([]*syntax.Expr{m.Link.From, m.Link.To, m.Cost, m.Loops[0].Set}, dependsOnCell)
}

// A link is an edge, with what it adds to a sum that is best when least.
type link struct{ from, to, price int64 }

// linksOf returns the edges in the order of the input.
func linksOf(ev *lower.Evaluator) (links []link) {
	sign := int64(1)
	if ev.Puzzle.Objective == syntax.GreatestSum {
		sign = -1
	}
	for _, m := range ev.Puzzle.Moves {
		column := func(e *syntax.Expr) []int64 {
			list := overOwnLoop(m.Loops[0].Set, e)
			list.Val = m.Loops[0].ID
			return ev.List(list).Columns[0].Ints()
		}
		from, to := column(m.Link.From), column(m.Link.To)
		for i, price := range column(m.Cost) {
			links = append(links, link{from[i], to[i], sign * price})
			if m.Link.BothWays {
				links = append(links, link{to[i], from[i], sign * price})
			}
		}
	}
	return links
}

// oneRoundShort is the model of Bellman and Ford's method with a round too few. It takes a change in
// round n - 1, which a route through all n cells may need, for a cycle.
func oneRoundShort(truth answer.Solution, solver *solve.Solver) (answer.Solution, error) {
	cells := truth.Problem.Cells
	if cells.Size() > maxMethodCells {
		return answer.Solution{}, errors.ErrUnsupported
	}
	if truth.IsEndless() {
		return truth, nil
	}
	const unreached = math.MaxInt64
	costs := slices.Repeat([]int64{unreached}, int(cells.Size()))
	for start := range truth.Problem.Ask(problem.Wants{}, solver.Meter()).Starts {
		costs[start-cells.Lo] = 0
	}
	links := linksOf(lower.New(truth.Scope, solver.Meter()))
	hasChanged := len(costs) > 1
	for round := 1; round < len(costs) && hasChanged; round++ {
		solver.Meter().Tick(len(links))
		hasChanged = false
		for _, l := range links {
			if !cells.Has(l.from) || !cells.Has(l.to) || costs[l.from-cells.Lo] == unreached {
				continue
			}
			if cost, fits := arith.Add(costs[l.from-cells.Lo], l.price); fits && cost < costs[l.to-cells.Lo] {
				costs[l.to-cells.Lo] = cost
				hasChanged = true
			}
		}
	}
	if !hasChanged {
		return truth, nil
	}
	return answer.Print(truth.Case, engine.Result{Cycle: &engine.Route{}}, solver.Meter())
}

// takingBestPrice returns the model of a program that always makes the move with the best price.
// It says nothing where that leads nowhere, since programs differ in what they do then.
func takingBestPrice(lastOfTies bool) model {
	return func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error) {
		if !truth.Result.Found() {
			return answer.Solution{}, errors.ErrUnsupported
		}
		q := truth.Problem.Ask(problem.Wants{}, solver.Meter())
		at := q.Node(q.Start.Cell, q.FirstState)
		var total int64
		for moves := 0; !q.IsGoal(at); moves++ {
			next, price, hasMove := bestMove(q, at, lastOfTies)
			sum, fits := arith.Add(total, price)
			if !hasMove || !fits || moves > maxMethodCells {
				return answer.Solution{}, errors.ErrUnsupported
			}
			at = next
			total = sum
		}
		result := truth.Result
		result.Cost = problem.Cost(total)
		return answer.Print(truth.Case, result, solver.Meter())
	}
}

func bestMove(q *problem.Query, from int64, lastOfTies bool) (to, price int64, hasMove bool) {
	for _, m := range q.Moves {
		q.Edges(m, problem.Arrival{Node: from}, func(_ int, node int64, offered problem.Cost) {
			isTie := int64(offered) == price
			if !hasMove || q.Objective.Prefers(offered, problem.Cost(price)) || isTie && lastOfTies {
				to, price, hasMove = node, int64(offered), true
			}
		})
	}
	return to, price, hasMove
}
