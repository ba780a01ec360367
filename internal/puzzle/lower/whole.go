package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Most uses of a list that varies go through it once, and store nothing. This file is for those that
// need it whole: indexing, find, sorted, unique, two loops, and the arrays of a search with parameters.

// A snapshot is a list for some values of the variables.
type snapshot struct {
	list   *List   // if it is stored anyway
	tuples []tuple // otherwise; the memory is used again for other values

	outcome expr.Outcome
	stamp
}

func (s *snapshot) len() int {
	if s.list != nil {
		return s.list.Len()
	}
	return len(s.tuples)
}

func (s *snapshot) nth(n int) tuple {
	if s.list != nil {
		return s.list.nth(n)
	}
	return s.tuples[n]
}

// A whole is a compiled list, which goroutines may share.
type whole struct {
	reads expr.Slots
	// take fills a snapshot that has no tuples. It returns OK, Undefined or TooLarge.
	take func(*expr.Env, *snapshot) expr.Outcome

	// If elements is set, the list has just those in some order, and if isUnique each only once.
	elements *walker
	isUnique bool

	call call // if it is a list of a search
}

// get returns the list as the variables now stand. Each Env keeps the latest snapshot,
// so a loop through the list takes it once.
func (w *whole) get(env *expr.Env) (*snapshot, expr.Outcome) {
	latest := keptIn(env).snapshots
	s := latest[w]
	if s == nil {
		s = &snapshot{}
		latest[w] = s
	}
	s.renew(env, w.reads)
	if !s.isValid {
		s.tuples = s.tuples[:0]
		s.outcome = w.take(env, s)
		s.isValid = true
	}
	return s, s.outcome
}

// whole compiles a list.
func (ev *Evaluator) whole(e *syntax.Expr) *whole {
	if list := ev.stored(e); list != nil {
		return &whole{take: func(_ *expr.Env, s *snapshot) expr.Outcome {
			s.list = list
			return expr.OK
		}}
	}
	switch {
	case !varies(e, nil):
		return &whole{take: func(*expr.Env, *snapshot) expr.Outcome { return expr.Undefined }}
	case e.Kind == syntax.OfSearch:
		return ev.wholeOfSearch(e)
	case e.Kind == syntax.Sorted:
		return ev.rearranged(e, sortTuples)
	case e.Kind == syntax.Unique:
		return ev.rearranged(e, dropRepeats)
	}
	rows := ev.rowWalker(e)
	w := &whole{reads: rows.reads, take: func(env *expr.Env, s *snapshot) expr.Outcome {
		add := func(t tuple) { s.tuples = limit.Append(env.Meter, s.tuples, t) }
		return rows.each(env, add, func() {})
	}}
	if rows.outer == nil {
		w.elements = rows.row
	}
	return w
}

// rearranged compiles a function of one list, which change computes in place.
func (ev *Evaluator) rearranged(e *syntax.Expr, change func(*limit.Meter, []tuple) []tuple) *whole {
	source := ev.whole(e.Args[0])
	w := &whole{reads: source.reads, elements: source.elements, isUnique: source.isUnique || e.Kind == syntax.Unique}
	w.take = func(env *expr.Env, s *snapshot) expr.Outcome {
		if outcome := source.take(env, s); outcome != expr.OK {
			return outcome
		}
		if s.list != nil {
			s.tuples = s.list.appendTuples(env.Meter, s.tuples)
			s.list = nil
		}
		s.tuples = change(env.Meter, s.tuples)
		return expr.OK
	}
	return w
}

const ticksToSortOne = 8

func sortTuples(m *limit.Meter, tuples []tuple) []tuple {
	m.Tick(ticksToSortOne * len(tuples))
	slices.SortFunc(tuples, func(a, b tuple) int { return slices.Compare(a[:], b[:]) })
	return tuples
}

// dropRepeats keeps the first of equal tuples.
func dropRepeats(m *limit.Meter, tuples []tuple) []tuple {
	const few = 16 // are quicker to compare than to number
	m.Tick(len(tuples))
	kept := tuples[:0]
	if len(tuples) <= few {
		for _, t := range tuples {
			if !slices.Contains(kept, t) {
				kept = append(kept, t)
			}
		}
		return kept
	}
	defer releaseTo(m, m.Held())
	seen := newNumbering(m, &snapshot{tuples: tuples})
	for _, t := range tuples {
		if _, isNew := seen.add(t); isNew {
			kept = append(kept, t)
		}
	}
	return kept
}

func releaseTo(m *limit.Meter, held int64) { m.Release(m.Held() - held) }

// ofWhole returns a value that is computed from a list, and from the variables in more.
func (ev *Evaluator) ofWhole(w *whole, more expr.Slots, of func(*expr.Env, *snapshot) (int64, expr.Outcome)) *expr.Expr {
	return ev.routine(w.reads|more, func(env *expr.Env) (int64, expr.Outcome) {
		s, outcome := w.get(env)
		if outcome != expr.OK {
			return 0, outcome
		}
		return of(env, s)
	})
}

func (ev *Evaluator) lengthOfWhole(w *whole) *expr.Expr {
	return ev.ofWhole(w, 0, func(_ *expr.Env, s *snapshot) (int64, expr.Outcome) { return int64(s.len()), expr.OK })
}

// nthOfWhole returns the element that has n others before it, in as many coordinates as width.
func (ev *Evaluator) nthOfWhole(w *whole, n *expr.Expr, width int) (element operand) {
	position := expr.Compile(n, ev.vars())
	for axis := range width {
		part := ev.ofWhole(w, n.Slots(), func(env *expr.Env, s *snapshot) (int64, expr.Outcome) {
			switch i, outcome := position.Eval(env); {
			case outcome == expr.TooLarge:
				return 0, outcome
			case outcome != expr.OK || i < 0 || i >= int64(s.len()):
				return 0, expr.Undefined
			default:
				return s.nth(int(i))[axis], expr.OK
			}
		})
		element.parts = append(element.parts, part)
	}
	return element
}

// viewOfWhole returns a list as a loop through its snapshot.
func (ev *Evaluator) viewOfWhole(e *syntax.Expr) view {
	w := ev.whole(e)
	v := positions(arith.Point(0), nil, func(k *expr.Expr) operand {
		element := ev.nthOfWhole(w, k, e.Type.Width())
		for axis, part := range element.parts {
			withForm(part, current{list: w, axis: axis})
		}
		return element
	})
	v.through = w
	v.hi = plus(ev.lengthOfWhole(w), -1)
	return v
}

// rankInWhole returns where a value first is in a list, from 1, or 0 if it is not.
func (ev *Evaluator) rankInWhole(w *whole, value operand) *expr.Expr {
	wanted := ev.compile(value)
	return ev.ofWhole(w, wanted.reads, func(env *expr.Env, s *snapshot) (int64, expr.Outcome) {
		var t tuple
		switch outcome := wanted.eval(env, t[:]); outcome {
		case expr.Above, expr.Below:
			return 0, expr.OK
		case expr.Undefined, expr.TooLarge:
			return 0, outcome
		}
		for i := range s.len() {
			env.Meter.Tick(1)
			if s.nth(i) == t {
				return int64(i) + 1, expr.OK
			}
		}
		return 0, expr.OK
	})
}

// A compiled is some integers, such as the coordinates of a point.
type compiled struct {
	parts []expr.Func
	reads expr.Slots
}

func (ev *Evaluator) compile(o operand) (c compiled) {
	for _, part := range o.parts {
		c.parts = append(c.parts, expr.Compile(part, ev.vars()))
		c.reads |= part.Slots()
	}
	return c
}

// eval stores the integers, if all fit. If not, one that has no value outweighs one that is beyond 64 bits.
func (c compiled) eval(env *expr.Env, into []int64) expr.Outcome {
	result := expr.OK
	for i := range c.parts {
		switch v, outcome := c.parts[i].Eval(env); outcome {
		case expr.OK:
			into[i] = v
		case expr.Undefined, expr.TooLarge:
			return outcome
		default:
			result = outcome
		}
	}
	return result
}
