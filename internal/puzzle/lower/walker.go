package lower

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A walker is a compiled view, which goroutines may share.
type walker struct {
	slot    int // of the position
	lo, hi  expr.Func
	hoisted []expr.Func // the values of the slots after that one, which are set for each position
	keep    *expr.Func  // nil if every element is kept
	parts   []expr.Func // the coordinates of an element
	reads   expr.Slots  // the variables from outside
	tooLong func() error
	layout

	// These are for its programs.
	extent  arith.Range // holds every position
	vars    expr.Vars
	through *whole // as in its view
	isPlain bool   // as in its Evaluator

	isSelfContained bool // it runs no search, so its parts may be walked apart

	// If slicer is set, the element at each position is its array's at that position plus shift.
	slicer *slicer
	shift  int64
}

// mostHoisted is how many values one walker keeps in slots.
const mostHoisted = 2 * len(tuple{})

// own returns the variables that the walker sets.
func (w *walker) own() expr.Slots { return (1<<(1+len(w.hoisted)) - 1) << w.slot }

// hoist gives the coordinates of a loop's variable slots of their own, so that each is computed once for a
// position, and not at every use. One that may have no value stays as it is, since it may never be used.
func (ev *Evaluator) hoist(variable operand) operand {
	const spareSlots = 32 // are left for the loops inside
	w := ev.walking
	if w == nil {
		return variable
	}
	variable.parts = slices.Clone(variable.parts)
	for i, part := range variable.parts {
		isNext := ev.nextSlot == w.slot+1+len(w.hoisted)
		if part.A == nil || !isNext || len(w.hoisted) == mostHoisted || ev.nextSlot+spareSlots > expr.MaxSlots {
			continue
		}
		if f := expr.Compile(part, ev.vars()); !f.Bounds.Partial && !f.Bounds.Wide {
			variable.parts[i] = expr.Variable(ev.nextSlot, f.Bounds.Range)
			w.hoisted = append(w.hoisted, f)
			w.reads |= part.Slots()
			ev.nextSlot++
		}
	}
	return variable
}

// newVariable returns a variable for the positions of a view. It is in use until
// the caller gives its slot back.
func (ev *Evaluator) newVariable(e *syntax.Expr, v view) *expr.Expr {
	if ev.nextSlot == expr.MaxSlots {
		ev.fail(e.Pos, i18n.T("too many lists are built inside each other", "리스트가 너무 여러 겹입니다"),
			i18n.T("name an inner one with `let`", "안쪽 리스트에 `let`으로 이름을 붙이세요"))
	}
	lo := expr.Bound(v.lo, ev.vars()).Lo
	hi := max(expr.Bound(v.hi, ev.vars()).Hi, lo)
	variable := expr.Variable(ev.nextSlot, arith.Range{Lo: lo, Hi: hi})
	ev.nextSlot++
	return variable
}

// walk compiles a view of the list e.
func (ev *Evaluator) walk(e *syntax.Expr, v view) *walker {
	position := ev.newVariable(e, v)
	w := &walker{slot: int(position.Val), layout: v.layout, vars: ev.vars(), through: v.through, isPlain: ev.isPlain}
	w.isSelfContained = v.through == nil && !makesRuns(e)
	w.extent = expr.Bound(position, w.vars).Range
	outer := ev.walking
	ev.walking = w
	defer func() {
		ev.walking = outer
		ev.nextSlot = w.slot
	}()
	scope := ev.Scope
	w.tooLong = func() error { return scope.listTooLong(e.Pos) }
	compile := func(e *expr.Expr) expr.Func {
		w.reads |= e.Slots()
		return expr.Compile(e, ev.vars())
	}
	w.lo = compile(v.lo)
	w.hi = compile(v.hi)
	element, keep := v.at(position)
	if keep != nil {
		w.keep = new(compile(keep))
	}
	for _, part := range element.parts {
		w.parts = append(w.parts, compile(part))
	}
	w.reads &^= w.own()
	return w
}

// walkLoop compiles the loop of a comprehension, without its element. It calls lowerBody
// while the variable is bound. The body may be evaluated whenever the walker yields.
func (ev *Evaluator) walkLoop(e *syntax.Expr, lowerBody func()) *walker {
	loop := ev.filtered(e)
	bindVariable := loop.at
	loop.at = func(k *expr.Expr) (operand, *expr.Expr) {
		_, keep := bindVariable(k)
		lowerBody()
		return operand{}, keep
	}
	return ev.walk(e, loop)
}

// positions returns the range of the loop. Its outcome is OK, Undefined or TooLarge.
func (w *walker) positions(env *expr.Env) (arith.Range, expr.Outcome) {
	lo, loOutcome := w.lo.Eval(env)
	hi, hiOutcome := w.hi.Eval(env)
	if loOutcome != expr.OK || hiOutcome != expr.OK {
		return arith.None, failure(loOutcome, hiOutcome)
	}
	return arith.Range{Lo: lo, Hi: hi}, expr.OK
}

// checkedPositions is positions, but it refuses too many.
func (w *walker) checkedPositions(env *expr.Env) (arith.Range, expr.Outcome) {
	all, outcome := w.positions(env)
	if all.Size() > MaxList {
		limit.Abort(w.tooLong())
	}
	return all, outcome
}

// each yields the elements in order. It returns OK, Undefined or TooLarge.
func (w *walker) each(env *expr.Env, yield func(tuple)) expr.Outcome {
	all, outcome := w.checkedPositions(env)
	if outcome != expr.OK {
		return outcome
	}
	return w.eachOf(env, all, yield)
}

// eachOf is each for some of the positions.
func (w *walker) eachOf(env *expr.Env, all arith.Range, yield func(tuple)) expr.Outcome {
	// An enclosing list that was lowered later may have the same slots.
	own := env.V[w.slot : w.slot+1+len(w.hoisted)]
	var outer [1 + mostHoisted]int64
	copy(outer[:], own)
	defer func() { copy(own, outer[:]) }()
	for i := range all.Size() {
		env.Meter.Tick(1)
		own[0] = all.Lo + i
		for j := range w.hoisted {
			own[1+j], _ = w.hoisted[j].Eval(env)
		}
		if w.keep != nil {
			keep, outcome := w.keep.Eval(env)
			if outcome == expr.Undefined || outcome == expr.TooLarge {
				return outcome
			}
			if keep == 0 && outcome == expr.OK { // a value beyond 64 bits is not 0
				continue
			}
		}
		var t tuple
		for j := range w.parts {
			v, outcome := w.parts[j].Eval(env)
			if outcome != expr.OK {
				return failure(outcome, outcome)
			}
			t[j] = v
		}
		yield(t)
	}
	return expr.OK
}

// failure makes a value beyond 64 bits TooLarge, since a list cannot hold it.
func failure(a, b expr.Outcome) expr.Outcome {
	if a == expr.Undefined || b == expr.Undefined {
		return expr.Undefined
	}
	return expr.TooLarge
}

// A computation is the Run of a routine.
type computation = func(*expr.Env) (int64, expr.Outcome)

// routine returns the value that run computes from some lists, now if it can be.
func (ev *Evaluator) routine(reads expr.Slots, run computation) *expr.Expr {
	return ev.routineUndefinedBy(nil, reads, run)
}

// routineUndefinedBy is routine, with a reason to give where there is no value.
func (ev *Evaluator) routineUndefinedBy(why *i18n.Text, reads expr.Slots, run computation) *expr.Expr {
	if reads == 0 {
		switch v, outcome := run(ev.Env()); outcome {
		case expr.OK:
			return expr.Literal(v)
		case expr.Undefined:
			return undefinedBy(cmp.Or(why, &undefinedPart))
		}
	}
	return expr.Call(&expr.Routine{Run: run, Why: why}, reads)
}
