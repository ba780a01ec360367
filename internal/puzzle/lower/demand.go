package lower

import (
	"errors"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Before a list is computed, this file finds which runs of a search it will need, as the runs from every s in
// [far(s).reached for s in cells]. Known in advance, they can share one graph and all the cores, and too many
// are refused before the first starts. No answer depends on it: a run that it misses is made on demand.

// A stage is something on the way to a call: a loop, or else a condition that must hold.
type stage struct {
	loop *syntax.Expr // a list, with as much of its filter as is evaluated before the call
	cond *syntax.Expr
}

// prepareSearches makes the runs that a list which does not vary will need.
func (ev *Evaluator) prepareSearches(list *syntax.Expr) {
	if list.Uses(syntax.OfSearch) {
		ev.prepareCalls(list, nil)
	}
}

// prepareCalls goes through e in the order of evaluation, so that a condition finds its own runs made.
func (ev *Evaluator) prepareCalls(e *syntax.Expr, path []stage) {
	after := func(s stage) []stage { return append(slices.Clip(path), s) }
	switch {
	case path != nil && !varies(e, nil): // it is computed on its own
	case e.Kind == syntax.Comprehension || e.Kind == syntax.Nested:
		ev.prepareCalls(e.Args[0], path)
		var passed *syntax.Expr
		for _, part := range e.Filter().Conjuncts() {
			ev.prepareCalls(part, after(stage{loop: withFilter(e, passed)}))
			passed = and(passed, part)
		}
		ev.prepareCalls(e.Args[1], after(stage{loop: e}))
	case e.Kind == syntax.If:
		ev.prepareCalls(e.Args[0], path)
		ev.prepareCalls(e.Args[1], after(stage{cond: e.Args[0]}))
		ev.prepareCalls(e.Args[2], after(stage{cond: syntax.Not(e.Args[0])}))
	case e.Is(expr.And):
		ev.prepareCalls(e.Args[0], path)
		ev.prepareCalls(e.Args[1], after(stage{cond: e.Args[0]}))
	case e.Is(expr.Or):
		ev.prepareCalls(e.Args[0], path)
		ev.prepareCalls(e.Args[1], after(stage{cond: syntax.Not(e.Args[0])}))
	default:
		for _, arg := range e.Args {
			ev.prepareCalls(arg, path)
		}
		if e.Kind == syntax.OfSearch && varies(e, nil) {
			ev.prepareCall(e, path)
		}
	}
}

// withFilter returns a comprehension with another filter, which may be nil.
func withFilter(e, filter *syntax.Expr) *syntax.Expr {
	changed := *e
	changed.Args = e.Args[:2:2]
	if filter != nil {
		changed.Args = append(changed.Args, filter)
	}
	return &changed
}

// and returns `a and b`, or b if a is nil.
func and(a, b *syntax.Expr) *syntax.Expr {
	if a == nil {
		return b
	}
	return syntax.Apply(expr.And, a, b)
}

// prepareCall makes the runs that one call needs.
func (ev *Evaluator) prepareCall(e *syntax.Expr, path []stage) {
	runs := ev.Values[e.Args[0].Val].Runs
	if runs.table.Load().hasAll() {
		return
	}
	// A last loop that changes no argument only repeats the call.
	for len(path) > 0 {
		last := path[len(path)-1].loop
		if last == nil || last.Filter() != nil || e.Mentions(syntax.Local, last.Val) {
			break
		}
		path = path[:len(path)-1]
	}
	const entrySize = 96 // bytes for one call's arguments, in the list and in the map
	var all [][]int64
	defer func() { ev.Meter.Release(int64(len(all)) * entrySize) }()
	var seen *argumentSet
	note := func(arguments []int64) {
		if seen == nil { // no sooner, since the parameter's set may itself need a search
			seen = newArgumentSet(runs.makeTable(New(runs.scope, ev.Meter)))
		}
		if !seen.add(arguments) {
			return
		}
		ev.Meter.Hold(1, entrySize)
		all = append(all, slices.Clone(arguments))
		if len(all) > MaxRuns { // that is enough to refuse them
			limit.Abort(runs.checkSize(ev, MaxRuns+1))
		}
		if seen.isFull() {
			limit.Abort(errNoMore)
		}
	}
	// Any other fault comes again when the list is computed, in its proper turn.
	if err := ev.deferringFaults(e, func() { ev.follow(path, e, note)(ev.Env()) }); len(all) > MaxRuns {
		limit.Abort(err)
	}
	runs.prepare(all, ev.Meter)
}

// errNoMore ends a walk that can come to no other run.
var errNoMore = errors.New("every run is known")

// An argumentSet holds the arguments of calls. Those that have a place in an answerTable need no hashing.
type argumentSet struct {
	box    arith.Box // nil without a table
	has    []bool
	left   int // places of the box
	others map[string]bool
	key    []byte // scratch
}

func newArgumentSet(table *answerTable) *argumentSet {
	s := &argumentSet{others: map[string]bool{}}
	if table != nil {
		s.box = table.arguments
		s.left = len(table.answers)
		s.has = make([]bool, s.left)
	}
	return s
}

// add reports whether some arguments are new.
func (s *argumentSet) add(arguments []int64) bool {
	if s.box != nil && s.box.Has(arguments) {
		has := &s.has[s.box.Number(arguments)]
		if *has {
			return false
		}
		*has = true
		s.left--
		return true
	}
	s.key = appendKey(s.key[:0], arguments)
	if s.others[string(s.key)] {
		return false
	}
	s.others[string(s.key)] = true
	return true
}

func (s *argumentSet) isFull() bool { return s.box != nil && s.left == 0 }

// follow compiles the way to a call. The result passes on the arguments each time that it comes there.
func (ev *Evaluator) follow(path []stage, e *syntax.Expr, note func([]int64)) func(*expr.Env) {
	if len(path) == 0 {
		c := ev.call(e)
		arguments := make([]int64, len(c.arguments.parts))
		return func(env *expr.Env) {
			if c.arguments.eval(env, arguments) == expr.OK {
				note(arguments)
			}
		}
	}
	if len(path) == 1 && path[0].loop != nil && len(e.Args) == 2 && e.Args[1].Type.Width() == 1 {
		return ev.followLast(path[0].loop, e.Args[1], note)
	}
	var next func(*expr.Env)
	if loop := path[0].loop; loop != nil {
		w := ev.walkLoop(loop, func() { next = ev.follow(path[1:], e, note) })
		return func(env *expr.Env) { w.each(env, func(tuple) { next(env) }) }
	}
	cond := expr.Compile(ev.Lower(path[0].cond), ev.vars())
	next = ev.follow(path[1:], e, note)
	return func(env *expr.Env) {
		if holds, outcome := cond.Eval(env); outcome == expr.OK && holds != 0 {
			next(env)
		}
	}
}

// followLast is follow for the last loop before a call with one integer, which can go in batches.
func (ev *Evaluator) followLast(loop, argument *syntax.Expr, note func([]int64)) func(*expr.Env) {
	arguments := ev.filtered(loop).mapped(func(operand) *expr.Expr { return ev.Lower(argument) })
	w := ev.walk(loop, arguments)
	noteAll := func(columns [][]int64) {
		for i := range columns[0] {
			note(columns[0][i : i+1])
		}
	}
	one := make([]int64, 1)
	noteOne := func(t tuple) {
		one[0] = t[0]
		note(one)
	}
	return func(env *expr.Env) {
		if all, outcome := w.checkedPositions(env); outcome == expr.OK {
			w.eachInBatches(env, all, noteOne, noteAll)
		}
	}
}
