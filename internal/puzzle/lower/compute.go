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
	case syntax.Comprehension:
		bound = append(bound, e.Val)
	}
	return slices.ContainsFunc(e.Args, func(arg *syntax.Expr) bool { return varies(arg, bound) })
}

// compute returns a list that does not vary. Each is computed once.
func (ev *Evaluator) compute(e *syntax.Expr) computed {
	switch e.Kind {
	case syntax.Input:
		return computed{list: ev.Values[e.Val].List}
	case syntax.Costs:
		return computed{list: ev.Answer.Costs}
	case syntax.Sizes:
		return computed{list: ev.Answer.Sizes}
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
	case syntax.Sorted:
		result := ev.compute(e.Args[0])
		if result.list != nil {
			result.list = ev.sorted(result.list)
		}
		return result
	}
	source := ev.unstoredView(e)
	list := newList(e.Type.Width())
	list.Shape = source.shape
	outcome := ev.walk(e, source).each(ev.Env(), func(t tuple) { list.add(ev.Meter, t) })
	switch outcome {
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
func undefined() *expr.Expr { return expr.Guarded(expr.Literal(0), expr.Literal(0), &undefinedPart) }

func (ev *Evaluator) sorted(list *List) *List {
	const ticksToSortOne = 8
	ev.Meter.Tick(ticksToSortOne * list.Len())
	if len(list.Columns) == 1 {
		ev.Meter.Hold(int64(list.Len()), 8) // the copy, as int64
		values := list.Columns[0].Ints()
		slices.Sort(values)
		return &List{Columns: []*array.Array{array.Of(ev.Meter, 0, values)}}
	}
	tuples := limit.Make[tuple](ev.Meter, int64(list.Len()))
	for i := range tuples {
		tuples[i] = list.nth(i)
	}
	slices.SortFunc(tuples, func(a, b tuple) int { return slices.Compare(a[:], b[:]) })
	sorted := newList(len(list.Columns))
	for _, t := range tuples {
		sorted.add(ev.Meter, t)
	}
	return sorted
}

// checkRouteLength refuses a list with an item for each move, and some more.
func (ev *Evaluator) checkRouteLength(pos fault.Place, more int64) {
	if ev.Answer.Length > MaxList-more {
		limit.Abort(ev.TooLong(pos, i18n.T("print `cost` alone, and see the route folded with `hop solve --route`",
			"`cost`만 출력하고, 경로는 `hop solve --route`로 접어서 보세요")))
	}
}
