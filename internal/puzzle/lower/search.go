package lower

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lowers the uses of a named search. One whose arguments do not vary is run as it
// is lowered, so that its arrays are as quick to index as the input's.

// integer returns the value of a word that is an integer, other than `ways`.
func (a *Answer) integer(word syntax.Kind) int64 {
	switch word {
	case syntax.Cost:
		return a.Cost
	case syntax.Reached:
		return a.Reached
	}
	return a.Regions
}

// list returns the value of a word that is a stored list.
func (a *Answer) list(word syntax.Kind) *List {
	switch word {
	case syntax.Costs:
		return a.Costs
	case syntax.Reach:
		return a.Reach
	case syntax.Region:
		return a.Region
	}
	return a.Sizes
}

// A call is a compiled NAME(v, ...), which goroutines may share.
type call struct {
	runs      *Runs
	arguments compiled
}

func (ev *Evaluator) call(e *syntax.Expr) call {
	var all operand
	for _, arg := range e.Args[1:] {
		all.parts = append(all.parts, ev.lower(arg).parts...)
	}
	return call{runs: ev.Values[e.Args[0].Val].Runs, arguments: ev.compile(all)}
}

// answer returns OK, Undefined or TooLarge.
func (c call) answer(env *expr.Env) (*Answer, expr.Outcome) {
	var buffer tuple
	arguments := append(buffer[:0], make([]int64, len(c.arguments.parts))...)
	switch c.arguments.eval(env, arguments) {
	case expr.OK:
		if a := c.runs.answer(arguments, env.Meter); a != nil {
			return a, expr.OK
		}
	case expr.TooLarge:
		return nil, expr.TooLarge
	}
	return nil, expr.Undefined // a value beyond 64 bits is in no set
}

var outsideItsSet = i18n.T("an argument of the search is undefined, or outside its parameter's set",
	"탐색의 인자가 정의되지 않거나, 매개변수의 범위 밖입니다")

// integerOfSearch lowers .cost, .reached and .regions.
func (ev *Evaluator) integerOfSearch(e *syntax.Expr) *expr.Expr {
	c := ev.call(e)
	return ev.routineUndefinedBy(&outsideItsSet, c.arguments.reads, func(env *expr.Env) (int64, expr.Outcome) {
		a, outcome := c.answer(env)
		if outcome != expr.OK {
			return 0, outcome
		}
		return a.integer(e.Word()), expr.OK
	})
}

// listOfSearch computes a list of a search whose arguments do not vary.
func (ev *Evaluator) listOfSearch(e *syntax.Expr) computed {
	switch a, outcome := ev.call(e).answer(ev.Env()); outcome {
	case expr.OK:
		return computed{list: a.list(e.Word())}
	case expr.TooLarge:
		limit.Abort(ev.TooLarge(e.Pos))
	}
	return computed{undefined: undefinedBy(&outsideItsSet)}
}

// wholeOfSearch compiles a list of a search whose arguments vary. Its snapshots are stored lists.
func (ev *Evaluator) wholeOfSearch(e *syntax.Expr) *whole {
	c := ev.call(e)
	return &whole{reads: c.arguments.reads, call: c, take: func(env *expr.Env, s *snapshot) expr.Outcome {
		a, outcome := c.answer(env)
		if outcome == expr.OK {
			s.list = a.list(e.Word())
		}
		return outcome
	}}
}

// usesSearch reports whether evaluating e may run a search.
func (ev *Evaluator) usesSearch(e *syntax.Expr) bool {
	for n := range e.Walk {
		if n.Kind == syntax.Input && ev.Values[n.Val].Runs != nil {
			return true
		}
	}
	return false
}

// lowerIfNeeded lowers a part that may never be evaluated, such as a branch of `if`.
// If a search in it fails, the fault waits until it is.
func (ev *Evaluator) lowerIfNeeded(e *syntax.Expr) (o operand) {
	err := ev.deferringFaults(e, func() { o = ev.lower(e) })
	if err == nil {
		return o
	}
	failing := expr.Call(&expr.Routine{Run: func(*expr.Env) (int64, expr.Outcome) {
		limit.Abort(err)
		return 0, expr.Undefined
	}}, 0)
	return repeated(failing, e.Type)
}

// deferringFaults calls lower, and returns its fault instead of aborting if e uses a search.
func (ev *Evaluator) deferringFaults(e *syntax.Expr, lower func()) error {
	if !ev.usesSearch(e) {
		lower()
		return nil
	}
	err := limit.Try(lower)
	if limit.Reached(err) {
		limit.Abort(err)
	}
	return err
}
