package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A view is any list as a loop, so that it need not be stored: for each position
// in lo..hi, at gives an element and whether the list keeps it (nil if it does).
type view struct {
	lo, hi *expr.Expr
	at     func(position *expr.Expr) (element operand, keep *expr.Expr)
	shape  arith.Box
}

func positions(r arith.Range, shape arith.Box, at func(*expr.Expr) operand) view {
	return view{
		expr.Literal(r.Lo),
		expr.Literal(r.Hi),
		func(k *expr.Expr) (operand, *expr.Expr) { return at(k), nil },
		shape,
	}
}

// view returns a list. One that does not vary is computed now.
func (ev *Evaluator) view(e *syntax.Expr) view {
	if e.Kind == syntax.Span || e.Kind == syntax.AllCells || varies(e, nil) {
		return ev.spelledOut(e)
	}
	result := ev.compute(e)
	list := result.list
	if list == nil {
		list = newList(e.Type.Width())
	}
	v := positions(list.Columns[0].Indexes(), list.Shape, func(k *expr.Expr) operand { return list.at("", k) })
	if result.list == nil {
		v.hi = result.undefined
	}
	return v
}

// spelledOut returns a list that is not stored, as its expression describes it.
func (ev *Evaluator) spelledOut(e *syntax.Expr) view {
	switch e.Kind {
	case syntax.Span:
		v := positions(arith.None, nil, scalar)
		v.lo, v.hi = ev.Lower(e.Args[0]), ev.Lower(e.Args[1])
		return v
	case syntax.AllCells:
		return positions(Numbers(ev.Cells()), ev.cells, ev.cell)
	case syntax.Sorted: // a list that varies is never printed, and nothing else sees its order
		return ev.view(e.Args[0])
	case syntax.List:
		elements := ev.elements(e)
		at := func(k *expr.Expr) operand { return pick(elements, 0, k, e.Type.Width()) }
		return positions(arith.Range{Hi: int64(len(elements)) - 1}, nil, at)
	}
	v := ev.filtered(e)
	bound := v.at
	v.at = func(k *expr.Expr) (operand, *expr.Expr) {
		_, keep := bound(k)
		return ev.lower(e.Args[1]), keep
	}
	return v
}

// filtered returns the loop of a comprehension. Its at binds the variable.
func (ev *Evaluator) filtered(e *syntax.Expr) view {
	v := ev.view(e.Args[0])
	inner := v.at
	v.at = func(k *expr.Expr) (operand, *expr.Expr) {
		element, keep := inner(k)
		ev.bind(e.Val, element)
		own := expr.Literal(1)
		if len(e.Args) > 2 {
			own = ev.Lower(e.Args[2])
		}
		if varies(e.Args[0], nil) {
			own = ev.needing(own, element.parts)
		}
		switch {
		case own.Op == expr.Num && own.Val != 0:
			return element, keep
		case keep == nil:
			return element, own
		}
		return element, expr.Binary(expr.And, keep, own)
	}
	if len(e.Args) > 2 {
		v.shape = nil
	}
	return v
}

func (ev *Evaluator) elements(list *syntax.Expr) (elements []operand) {
	for _, arg := range list.Args {
		elements = append(elements, ev.lower(arg))
	}
	return elements
}

// pick returns elements[k - first], by halves.
func pick(elements []operand, first int, k *expr.Expr, width int) (picked operand) {
	switch len(elements) {
	case 0:
		return literals(make([]int64, width))
	case 1:
		return elements[0]
	}
	half := len(elements) / 2
	low, high := pick(elements[:half], first, k, width), pick(elements[half:], first+half, k, width)
	isLow := expr.Binary(expr.Lt, k, expr.Literal(int64(first+half)))
	for i := range width {
		picked.parts = append(picked.parts, expr.Choose(isLow, low.parts[i], high.parts[i]))
	}
	return picked
}

// A walker is a compiled view, which goroutines may share.
type walker struct {
	slot    int
	lo, hi  expr.Func
	keep    *expr.Func
	parts   []expr.Func
	reads   expr.Slots
	tooLong func() error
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
	ev.nextSlot++
	return expr.Variable(ev.nextSlot-1, arith.Range{Lo: lo, Hi: hi})
}

func (ev *Evaluator) walk(e *syntax.Expr, v view) *walker {
	position := ev.newVariable(e, v)
	defer func() { ev.nextSlot-- }()
	w := &walker{slot: int(position.Val)}
	scope := ev.Scope
	w.tooLong = func() error { return scope.TooLong(e.Pos, i18n.T("narrow its range", "범위를 줄이세요")) }
	compile := func(e *expr.Expr) expr.Func {
		w.reads |= e.Slots() &^ position.Slots()
		return expr.Compile(e, ev.vars())
	}
	w.lo, w.hi = compile(v.lo), compile(v.hi)
	element, keep := v.at(position)
	if keep != nil {
		w.keep = new(compile(keep))
	}
	for _, part := range element.parts {
		w.parts = append(w.parts, compile(part))
	}
	return w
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
	// An enclosing list that was lowered later may have the same slot.
	defer func(outer int64) { env.V[w.slot] = outer }(env.V[w.slot])
	for i := range all.Size() {
		env.Meter.Tick(1)
		env.V[w.slot] = lo + i
		if w.keep != nil {
			keep, outcome := w.keep.Eval(env)
			if outcome == expr.Undefined || outcome == expr.TooLarge {
				return outcome
			}
			if keep == 0 && outcome == expr.OK {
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

// routine returns the value that run computes from some lists, now if it can be.
func (ev *Evaluator) routine(reads expr.Slots, run func(*expr.Env) (int64, expr.Outcome)) *expr.Expr {
	if reads == 0 {
		switch v, outcome := run(ev.Env()); outcome {
		case expr.OK:
			return expr.Literal(v)
		case expr.Undefined:
			return undefined()
		}
	}
	return expr.Call(&expr.Routine{Run: run}, reads)
}

// reduce returns the first coordinates of a view's elements, joined by op. It is
// 0 if there are none.
func (ev *Evaluator) reduce(e *syntax.Expr, v view, op expr.Op) *expr.Expr {
	w := ev.walk(e, v)
	return ev.routine(w.reads, func(env *expr.Env) (result int64, outcome expr.Outcome) {
		first, allFit := true, true
		outcome = w.each(env, func(t tuple) {
			next, fits := op.Apply(result, t[0])
			if first {
				next, fits = t[0], true
			}
			result, first, allFit = next, false, allFit && fits
		})
		if outcome == expr.OK && !allFit {
			return 0, expr.TooLarge
		}
		return result, outcome
	})
}

// mapped returns a view with each element replaced by an integer.
func (v view) mapped(by func(operand) *expr.Expr) view {
	inner := v.at
	v.at = func(k *expr.Expr) (operand, *expr.Expr) {
		element, keep := inner(k)
		return scalar(by(element)), keep
	}
	return v
}
