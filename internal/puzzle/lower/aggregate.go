package lower

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lowers len, sum, min, max and distinct. Of a stored list each is a literal;
// of any other it is a routine that walks the list.

// stored returns a list if it does not vary and is defined, and otherwise nil.
func (ev *Evaluator) stored(e *syntax.Expr) *List {
	if varies(e, nil) {
		return nil
	}
	return ev.compute(e).list
}

func (ev *Evaluator) length(list *syntax.Expr) *expr.Expr {
	switch list.Kind {
	case syntax.Route:
		return plus(expr.Literal(ev.Answer.Length), 1)
	case syntax.Moves:
		return expr.Literal(ev.Answer.Length)
	case syntax.AllCells:
		all := Numbers(ev.Cells())
		return plus(expr.Binary(expr.Sub, expr.Literal(all.Hi), expr.Literal(all.Lo)), 1)
	}
	if stored := ev.stored(list); stored != nil {
		return expr.Literal(int64(stored.Len()))
	}
	if list.Kind == syntax.OfSearch {
		return ev.lengthOfWhole(ev.whole(list))
	}
	one := func(element operand) *expr.Expr { return ev.strictIn(expr.Literal(1), element.parts) }
	return ev.reduce(list, ev.view(list).mapped(one), expr.Add)
}

func (ev *Evaluator) sum(list *syntax.Expr) *expr.Expr {
	stored := ev.stored(list)
	switch {
	case stored != nil:
		return expr.BigLiteral(sumOf(ev.Meter, stored))
	case list.Kind == syntax.OfSearch:
		return ev.ofWhole(ev.whole(list), 0, func(env *expr.Env, s *snapshot) (int64, expr.Outcome) {
			if total := sumOf(env.Meter, s.list); total.IsInt64() {
				return total.Int64(), expr.OK
			}
			return 0, expr.TooLarge
		})
	}
	return ev.reduce(list, ev.view(list), expr.Add)
}

func sumOf(m *limit.Meter, stored *List) *big.Int {
	m.Tick(stored.Len())
	total := new(big.Int)
	var part int64 // moved to the total only when it would overflow
	for i := range stored.Len() {
		v := stored.Columns[0].Nth(i)
		next, fits := arith.Add(part, v)
		if !fits {
			total.Add(total, big.NewInt(part))
			next = v
		}
		part = next
	}
	return total.Add(total, big.NewInt(part))
}

var noValue = i18n.T("there is no value to take the least or greatest of", "최솟값이나 최댓값을 구할 값이 하나도 없습니다")

// extreme lowers min and max.
func (ev *Evaluator) extreme(e *syntax.Expr) *expr.Expr {
	if list := e.Args[0]; len(e.Args) == 1 && varies(list, nil) && list.Kind != syntax.OfSearch {
		return ev.extremeInOnePass(list, e.Op)
	}
	best := expr.Literal(0)
	found := expr.Literal(0) // not 0 once an argument has had a value
	for _, arg := range e.Args {
		value, has := ev.extremeOf(arg, e.Op)
		best = expr.Choose(has, expr.Choose(found, expr.Binary(e.Op, best, value), value), best)
		found = expr.Binary(expr.Max, found, has)
		if best.Size() > maxLowered {
			break // the caller refuses it
		}
	}
	return expr.Guarded(best, found, &noValue)
}

// extremeOf returns the least or greatest of one argument, and whether it has any value.
func (ev *Evaluator) extremeOf(arg *syntax.Expr, op expr.Op) (value, has *expr.Expr) {
	if !arg.Type.IsList {
		return ev.Lower(arg), expr.Literal(1)
	}
	stored := ev.stored(arg)
	switch {
	case stored != nil:
		return expr.Literal(extremeOfStored(stored, op)), expr.Literal(int64(stored.Len()))
	case arg.Kind == syntax.OfSearch:
		w := ev.whole(arg)
		best := func(_ *expr.Env, s *snapshot) (int64, expr.Outcome) { return extremeOfStored(s.list, op), expr.OK }
		return ev.ofWhole(w, 0, best), ev.lengthOfWhole(w)
	}
	return ev.reduce(arg, ev.view(arg), op), ev.length(arg)
}

// extremeOfStored means nothing if the list is empty.
func extremeOfStored(list *List, op expr.Op) int64 {
	extent := list.Columns[0].Values
	best, _ := op.Apply(extent.Lo, extent.Hi)
	return best
}

var emptyOrUndefined = i18n.T("there is no value to take the least or greatest of, or one is undefined",
	"최솟값이나 최댓값을 구할 값이 하나도 없거나, 정의되지 않는 값이 있습니다")

// extremeInOnePass lowers min or max of one list that varies.
func (ev *Evaluator) extremeInOnePass(list *syntax.Expr, op expr.Op) *expr.Expr {
	w := ev.walk(list, ev.view(list))
	ev.sliceBy(w, op)
	endsAtFirst := op == expr.Min && w.endsAtFirst()
	find := func(env *expr.Env) (int64, expr.Outcome) {
		if endsAtFirst {
			if first, found := w.first(env); found {
				return first, expr.OK
			}
		}
		best, hasAny, outcome := w.reduce(env, op)
		if outcome == expr.OK && !hasAny {
			return 0, expr.Undefined
		}
		return best, outcome
	}
	if endsAtFirst { // a point that it scales asks for it once for each coordinate, and again for the edges
		find = remembering(w, find)
	}
	extreme := ev.routineUndefinedBy(&emptyOrUndefined, w.reads, find)
	return withForm(extreme, reduction{list: w, op: op, needsElement: true})
}

func (ev *Evaluator) distinct(lists []*syntax.Expr) *expr.Expr {
	if answer, ok := ev.distinctByTable(lists); ok {
		return expr.Literal(arith.Truth(answer))
	}
	var walkers []*walker
	var reads expr.Slots
	for _, list := range lists {
		w := ev.walk(list, ev.view(list))
		walkers = append(walkers, w)
		reads |= w.reads
	}
	return ev.routine(reads, func(env *expr.Env) (int64, expr.Outcome) {
		const entrySize = 64 // bytes in the map, with its spare room
		seen := map[tuple]bool{}
		count := 0
		defer func() { env.Meter.Release(int64(count) * entrySize) }()
		for _, w := range walkers {
			outcome := w.each(env, func(t tuple) {
				env.Meter.Hold(1, entrySize)
				seen[t] = true
				count++
			})
			if outcome != expr.OK {
				return 0, outcome
			}
		}
		return arith.Truth(len(seen) == count), expr.OK
	})
}

// distinctByTable answers for stored lists whose points can be numbered.
func (ev *Evaluator) distinctByTable(lists []*syntax.Expr) (answer, ok bool) {
	var all []*List
	count := 0
	for _, list := range lists {
		stored := ev.stored(list)
		if stored == nil {
			return false, false
		}
		all = append(all, stored)
		count += stored.Len()
	}
	box := boundingBox(all...)
	if box.Size() > MaxNodes {
		return false, false
	}
	defer releaseTo(ev.Meter, ev.Meter.Held())
	seen := expr.NewTable(ev.Meter, arith.Range{Hi: box.Size() - 1}, int64(count))
	ev.Meter.Tick(count)
	for _, list := range all {
		for i := range list.Len() {
			t := list.nth(i)
			key := box.Number(t[:])
			if seen.At(key) != 0 {
				return false, true
			}
			seen.Set(key, 1)
		}
	}
	return true, true
}

// boundingBox returns the least box that holds every element of some lists.
func boundingBox(lists ...*List) arith.Box {
	box := make(arith.Box, len(lists[0].Columns))
	for i := range box {
		box[i] = lists[0].Columns[i].Values
		for _, list := range lists[1:] {
			if values := list.Columns[i].Values; list.Len() > 0 {
				box[i] = box[i].Including(values.Lo).Including(values.Hi)
			}
		}
	}
	return box
}
