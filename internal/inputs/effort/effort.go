// Package effort estimates how long solving takes, with no clock. Making a suite is bounded by
// such estimates, so that it is quick, and yet the same on every machine.
//
// The unit is one move tried by an engine, which is about what a meter counts. A meter leaves out
// the binding of the moves, which is most of a small case, and counts an item of a list as one
// move, though it takes several times as long.
package effort

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

const (
	forAMove     = 600 // of binding it
	forAListItem = 4
	// unknownCount stands for the runs of a search whose parameters the input bounds.
	unknownCount = 8
	// mostUnrolled is about the longest loop that is bound as separate moves.
	mostUnrolled = 16
)

// A Rate turns what a meter counted into effort, for one puzzle.
type Rate struct {
	PerTick int64
	PerCase int64
}

// Of returns the effort of solving some cases, for which a meter counted some ticks.
func (r Rate) Of(ticks int64, cases int) int64 { return r.PerTick*ticks + r.PerCase*int64(cases) }

// RateOf returns a puzzle's rate.
func RateOf(puzzle *syntax.Puzzle) Rate {
	rate := Rate{PerTick: 1, PerCase: forAMove}
	for _, search := range puzzle.Searches() {
		for _, m := range search.Moves {
			rate.PerCase += forAMove * unrolled(m) * bindings(search)
		}
		if slices.ContainsFunc(search.Exprs(), hasLoop) {
			rate.PerTick = forAListItem
		}
	}
	for _, e := range puzzle.Exprs() {
		for node := range e.Walk {
			if node.Kind == syntax.Comprehension && hasLoop(node.Args[1]) {
				rate.PerTick = forAListItem
			}
		}
	}
	return rate
}

func hasLoop(e *syntax.Expr) bool { return e.Uses(syntax.Comprehension, syntax.Nested) }

// unrolled returns how many moves one statement is bound as.
func unrolled(m syntax.Move) int64 {
	moves := int64(1)
	for _, loop := range m.Loops {
		if count, isKnown := countOf(loop.Set); isKnown && count <= mostUnrolled {
			moves *= max(count, 1)
		}
	}
	return moves
}

// bindings returns how often a search's moves are bound: once, unless they use its parameters.
func bindings(search *syntax.Search) int64 {
	const most = 10_000
	times := int64(1)
	for _, parameter := range search.Parameters {
		usesIt := func(e *syntax.Expr) bool { return e.Mentions(syntax.Local, parameter.ID) }
		if !slices.ContainsFunc(search.GraphExprs(), usesIt) {
			continue
		}
		count, isKnown := countOf(parameter.Set)
		if !isKnown {
			count = unknownCount
		}
		times = min(times*min(max(count, 1), most), most)
	}
	return times
}

// countOf returns the length of a list, if that is known before the input is.
func countOf(set *syntax.Expr) (count int64, isKnown bool) {
	switch set.Kind {
	case syntax.List:
		return int64(len(set.Args)), true
	case syntax.Span:
		lo, isLoKnown := set.Args[0].Constant()
		hi, isHiKnown := set.Args[1].Constant()
		return arith.Range{Lo: lo, Hi: hi}.Size(), isLoKnown && isHiKnown
	}
	return 0, false
}
