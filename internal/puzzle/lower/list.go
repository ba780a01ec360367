package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// MaxList is the most items in a list that is computed or printed: a line of some
// 150 MB. A route can have 10^17, and would otherwise print for centuries.
const MaxList = 20_000_000

// A List holds integers or points. It never changes once it is made.
type List struct {
	Columns []*array.Array // one for each coordinate, all with the same indexes
	Shape   arith.Box      // the index ranges of an array, or of a list over one; otherwise nil
}

func newList(width int) *List {
	list := &List{}
	for range width {
		list.Columns = append(list.Columns, array.New(0))
	}
	return list
}

// Len returns the number of elements.
func (l *List) Len() int { return l.Columns[0].Len() }

// A tuple is one element. The coordinates that it lacks are 0.
type tuple [4]int64

func (l *List) nth(n int) (t tuple) {
	for i, column := range l.Columns {
		t[i] = column.Nth(n)
	}
	return t
}

func (l *List) add(m *limit.Meter, t tuple) {
	for i, column := range l.Columns {
		column.Add(m, t[i])
	}
}

func (l *List) at(name string, position *expr.Expr) (element operand) {
	for _, column := range l.Columns {
		element.parts = append(element.parts, expr.Element(expr.Indexed{Name: name, Array: column}, position))
	}
	return element
}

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
		ev.exact(result.undefined, e.Pos)
	}
	return result.list
}

// varies reports whether e depends on a variable that is bound outside it.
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
	list := newList(e.Type.Width())
	switch e.Kind {
	case syntax.Route:
		ev.checkRouteLength(e.Pos, 1)
		var t tuple
		for cell := range ev.Answer.Route {
			ev.Meter.Tick(1)
			t[0] = cell
			if ev.Puzzle.IsGrid() {
				ev.Cells().Fill(t[:], cell)
			}
			list.add(ev.Meter, t)
		}
		return computed{list: list}
	case syntax.Sorted:
		unsorted := ev.compute(e.Args[0])
		if unsorted.list != nil {
			unsorted.list = ev.sorted(unsorted.list)
		}
		return unsorted
	}
	source := ev.spelledOut(e)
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

func undefined() *expr.Expr { return expr.Guarded(expr.Literal(0), expr.Literal(0), &undefinedPart) }

func (ev *Evaluator) sorted(list *List) *List {
	ev.Meter.Tick(8 * list.Len())
	if len(list.Columns) == 1 {
		ev.Meter.Hold(int64(list.Len()), 8)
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

// TooLong returns the error for a list of more than MaxList items.
func (s *Scope) TooLong(pos fault.Place, hint i18n.Text) error {
	return s.Puzzle.Fault(pos, i18n.T("the list has more than %s items, too many to print or to go through",
		"리스트의 원소가 %s개를 넘어 출력하거나 계산할 수 없습니다", term.Grouped(MaxList)), hint)
}

// checkRouteLength refuses a list with an item for each move, and some more.
func (ev *Evaluator) checkRouteLength(pos fault.Place, more int64) {
	if ev.Answer.Length > MaxList-more {
		limit.Abort(ev.TooLong(pos, i18n.T("print `cost` alone, and see the route folded with `hop solve --route`",
			"`cost`만 출력하고, 경로는 `hop solve --route`로 접어서 보세요")))
	}
}
