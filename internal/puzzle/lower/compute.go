package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A computed is a list that does not vary, or else an expression that is
// undefined for the same reason as it.
type computed struct {
	list      *List
	undefined *expr.Expr
}

// List evaluates a list, which must be defined.
func (ev *Evaluator) List(e *syntax.Expr) *List {
	result := ev.compute(e)
	if result.list == nil {
		ev.exact(result.undefined, e.Pos) // aborts
	}
	return result.list
}

// varies reports whether e depends on a variable, other than those of the loops whose IDs are in bound.
func varies(e *syntax.Expr, bound []int64) bool {
	switch e.Kind {
	case syntax.Here, syntax.There, syntax.StateVar:
		return true
	case syntax.Local:
		return !slices.Contains(bound, e.Val)
	case syntax.Comprehension, syntax.Nested:
		bound = append(bound, e.Val)
	}
	return slices.ContainsFunc(e.Args, func(arg *syntax.Expr) bool { return varies(arg, bound) })
}

// compute returns a list that does not vary. Each is computed once.
func (ev *Evaluator) compute(e *syntax.Expr) computed {
	switch e.Kind {
	case syntax.Input:
		value := ev.Values[e.Val]
		if value.List == nil && value.Runs != nil {
			return computed{list: value.Runs.answer(nil, ev.Meter).Costs}
		}
		return computed{list: value.List}
	case syntax.Costs, syntax.Reach, syntax.Region, syntax.Sizes:
		return computed{list: ev.Answer.list(e.Kind)}
	}
	result, known := ev.lists[e]
	if !known {
		result = ev.computeAnew(e)
		if ev.lists == nil {
			ev.lists = map[*syntax.Expr]computed{}
		}
		ev.lists[e] = result
	}
	return result
}

func (ev *Evaluator) computeAnew(e *syntax.Expr) computed {
	switch e.Kind {
	case syntax.Route:
		return computed{list: ev.route(e)}
	case syntax.OfSearch:
		return ev.listOfSearch(e)
	case syntax.Sorted, syntax.Unique:
		result := ev.compute(e.Args[0])
		switch {
		case result.list == nil:
		case e.Kind == syntax.Sorted:
			result.list = ev.sorted(result.list)
		default:
			result.list = ev.unique(result.list)
		}
		return result
	}
	ev.prepareSearches(e)
	rows := ev.rowWalker(e)
	list := newList(e.Type.Width())
	if e.Kind != syntax.Nested {
		list.Shape = rows.row.shape
		list.rowEnds = rows.row.rowEnds
	}
	switch rows.fill(ev.Env(), list) {
	case expr.OK:
		return computed{list: list}
	case expr.TooLarge:
		limit.Abort(ev.TooLarge(e.Pos))
	}
	return computed{undefined: undefined()}
}

// route returns the cells of the answer's route.
func (ev *Evaluator) route(e *syntax.Expr) *List {
	ev.checkRouteLength(e.Pos, 1)
	list := newList(e.Type.Width())
	var t tuple
	for cell := range ev.Answer.Route {
		ev.Meter.Tick(1)
		t[0] = cell
		if ev.Puzzle.IsGrid() {
			ev.Cells().Fill(t[:], cell)
		}
		list.add(ev.Meter, t)
	}
	return list
}

// undefined returns an expression that never has a value.
func undefined() *expr.Expr { return undefinedBy(&undefinedPart) }

func undefinedBy(why *i18n.Text) *expr.Expr {
	return expr.Guarded(expr.Literal(0), expr.Literal(0), why)
}

func (ev *Evaluator) sorted(list *List) *List {
	if len(list.Columns) == 1 {
		ev.Meter.Tick(ticksToSortOne * list.Len())
		ev.Meter.Hold(int64(list.Len()), 8) // the copy, as int64
		values := list.Columns[0].Ints()
		slices.Sort(values)
		return ListOf(array.Of(ev.Meter, 0, values))
	}
	sorted := newList(len(list.Columns))
	for _, t := range sortTuples(ev.Meter, list.appendTuples(ev.Meter, nil)) {
		sorted.add(ev.Meter, t)
	}
	return sorted
}

func (ev *Evaluator) unique(list *List) *List {
	before := ev.Meter.Held()
	seen := newNumbering(ev.Meter, &snapshot{list: list})
	defer ev.Meter.Release(ev.Meter.Held() - before)
	kept := newList(len(list.Columns))
	for i := range list.Len() {
		ev.Meter.Tick(1)
		t := list.nth(i)
		if _, isNew := seen.add(t); isNew {
			kept.add(ev.Meter, t)
		}
	}
	return kept
}

// checkRouteLength refuses a list with an item for each move, and some more.
func (ev *Evaluator) checkRouteLength(pos fault.Place, more int64) {
	if ev.Answer.Length > MaxList-more {
		limit.Abort(ev.TooLong(pos, i18n.T("print `cost` alone, and see the route folded with `hop solve --route`",
			"`cost`만 출력하고, 경로는 `hop solve --route`로 접어서 보세요")))
	}
}
