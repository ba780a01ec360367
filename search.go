package hopline

import (
	"context"
	"errors"
	"fmt"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Graph is a puzzle whose moves are Go code. Every int64 is a position, so
// Moves sets the bounds. For positions of another type, see Explore.
type Graph struct {
	Starts []int64
	// Goal reports whether a route may end at x.
	Goal func(x int64) bool
	// Moves calls move once for each move from x. Costs are not negative. When
	// the budget runs out, move does not return, but unwinds Moves with a panic
	// that Search recovers.
	Moves func(x int64, move func(label string, to, cost int64))
}

// Search finds a least-cost route from any start to any goal, by Dijkstra's
// algorithm, in memory that follows the positions reached. Where those are
// endless and no goal is among them, it ends OutOfBudget, with the Work done.
func Search(ctx context.Context, g Graph, options *Options) (Result, error) {
	if g.Goal == nil || g.Moves == nil {
		return Result{}, errors.New("hopline: a Graph needs both Goal and Moves")
	}
	o := options.orZero()
	moves := &graphMoves{Graph: g, meter: limit.NewMeter(ctx, o.budget()), labelled: o.Route, rules: map[string]int{}}
	moves.moveFn = moves.move
	c := answer.Case{
		Problem: problem.Custom(arith.All, moves.from, problem.Ends{List: g.Starts}, &problem.Ends{Test: g.Goal}),
		Wants:   problem.Wants{Route: o.Route},
	}
	result, err := moves.search(c, o.Engine)
	if result.Status == OutOfBudget {
		result.Work = moves.meter.Work()
	}
	return result, err
}

func (g *graphMoves) search(c answer.Case, engineName string) (Result, error) {
	plan, err := engine.Choose(c.Ask(g.meter), engineName)
	if err != nil {
		return failed(err)
	}
	found, err := plan.Run(nil)
	if err != nil {
		return failed(err)
	}
	label := func(rule int) string { return g.labels[rule] }
	return resultOf(g.meter, answer.Solution{Case: c, Result: found}, label)
}

// graphMoves turns a Graph's labels into the rule numbers that engines keep.
type graphMoves struct {
	Graph
	meter    *limit.Meter
	labelled bool
	rules    map[string]int
	labels   []string

	x      int64
	yield  func(rule int, y int64, cost problem.Cost)
	moveFn func(label string, to, cost int64) // move, bound once
}

func (g *graphMoves) from(x int64, yield func(rule int, y int64, cost problem.Cost)) {
	g.x = x
	g.yield = yield
	g.Moves(x, g.moveFn)
}

// move takes one move. The user's Moves calls it and takes no error from it, so it stops as the meter does.
func (g *graphMoves) move(label string, to, cost int64) {
	g.meter.Tick(1)
	if cost < 0 {
		limit.Abort(fmt.Errorf("hopline: the move %q from %d to %d has the negative cost %d", label, g.x, to, cost))
	}
	rule, known := g.rules[label]
	if !known && g.labelled {
		const entrySize = 48
		g.meter.Hold(int64(len(label))+entrySize, 1)
		rule = len(g.labels)
		g.rules[label] = rule
		g.labels = limit.Append(g.meter, g.labels, label)
	}
	g.yield(rule, to, problem.Cost(cost))
}
