package lower

import (
	"cmp"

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
	keep    *expr.Func  // nil if every element is kept
	parts   []expr.Func // the coordinates of an element
	reads   expr.Slots  // the variables from outside
	tooLong func() error
	layout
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
	defer func() { ev.nextSlot-- }()
	w := &walker{slot: int(position.Val), layout: v.layout}
	scope := ev.Scope
	w.tooLong = func() error { return scope.listTooLong(e.Pos) }
	compile := func(e *expr.Expr) expr.Func {
		w.reads |= e.Slots() &^ position.Slots()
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

// each yields the elements in order. It returns OK, Undefined or TooLarge.
func (w *walker) each(env *expr.Env, yield func(tuple)) expr.Outcome {
	lo, loOutcome := w.lo.Eval(env)
	hi, hiOutcome := w.hi.Eval(env)
	if loOutcome != expr.OK || hiOutcome != expr.OK {
		return failure(loOutcome, hiOutcome)
	}
	all := arith.Range{Lo: lo, Hi: hi}
	if all.Size() > MaxList {
		limit.Abort(w.tooLong())
	}
	outer := env.V[w.slot] // an enclosing list that was lowered later may have the same slot
	defer func() { env.V[w.slot] = outer }()
	for i := range all.Size() {
		env.Meter.Tick(1)
		env.V[w.slot] = lo + i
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

// reduce returns the first coordinates of a view's elements, joined by op. It is
// 0 if there are none.
func (ev *Evaluator) reduce(e *syntax.Expr, v view, op expr.Op) *expr.Expr {
	w := ev.walk(e, v)
	return ev.routine(w.reads, func(env *expr.Env) (int64, expr.Outcome) {
		result, _, outcome := w.reduce(env, op)
		return result, outcome
	})
}

// reduce joins the first coordinates of the elements by op, and reports whether there are any.
func (w *walker) reduce(env *expr.Env, op expr.Op) (result int64, hasAny bool, outcome expr.Outcome) {
	allFit := true
	outcome = w.each(env, func(t tuple) {
		if !hasAny {
			result = t[0]
			hasAny = true
			return
		}
		next, fits := op.Apply(result, t[0])
		result = next
		allFit = allFit && fits
	})
	if outcome == expr.OK && !allFit {
		outcome = expr.TooLarge
	}
	return result, hasAny, outcome
}
