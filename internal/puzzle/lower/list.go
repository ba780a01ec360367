package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// MaxList is the most items in a list that is computed or printed: a line of some
// 150 MB. A route can have 10^17, and would otherwise print for centuries.
const MaxList = 20_000_000

// A List holds integers or points. It never changes once it is made.
type List struct {
	Columns []*array.Array // one for each coordinate, all with the same indexes
	Shape   arith.Box      // the index ranges of an array, or of a list over one; otherwise nil

	rowEnds []int32 // as in a layout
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

// corners returns the least and the greatest corner of a box that holds every element. There must be one.
func (l *List) corners() []tuple {
	corners := make([]tuple, 2)
	for i, column := range l.Columns {
		corners[0][i], corners[1][i] = column.Values.Lo, column.Values.Hi
	}
	return corners
}

func (l *List) appendTuples(m *limit.Meter, tuples []tuple) []tuple {
	m.Tick(l.Len())
	tuples = limit.Grow(m, tuples, l.Len())
	for i := range l.Len() {
		tuples = append(tuples, l.nth(i))
	}
	return tuples
}

func (l *List) layout() layout { return layout{shape: l.Shape, rowEnds: l.rowEnds} }

// fromOne returns the same elements as an array with the indexes from 1.
func (l *List) fromOne() *List {
	flat := &List{Shape: arith.Box{{Lo: 1, Hi: int64(l.Len())}}}
	for _, column := range l.Columns {
		shifted := *column
		shifted.First = 1
		flat.Columns = append(flat.Columns, &shifted)
	}
	return flat
}

func (l *List) add(m *limit.Meter, t tuple) {
	for i, column := range l.Columns {
		column.Add(m, t[i])
	}
}

// at returns the element at a position. The name is for messages.
func (l *List) at(name string, position *expr.Expr) (element operand) {
	for _, column := range l.Columns {
		of := expr.Indexed{Name: name, Array: column, IsGuarded: len(l.Shape) > 1} // see Evaluator.position
		element.parts = append(element.parts, expr.Element(of, position))
	}
	return element
}

// TooLong returns the error for a list of more than MaxList items.
func (s *Scope) TooLong(pos fault.Place, hint i18n.Text) error {
	return s.Puzzle.Fault(pos, i18n.T("the list has more than %s items, too many to print or to go through",
		"리스트의 원소가 %s개를 넘어 출력하거나 계산할 수 없습니다", term.Grouped(MaxList)), hint)
}

func (s *Scope) listTooLong(pos fault.Place) error {
	return s.TooLong(pos, i18n.T("narrow its range", "범위를 줄이세요"))
}

// ArrayOf returns the list for an array of integers or characters.
func ArrayOf(values *array.Array, shape arith.Box) *List {
	values.First = 0
	if len(shape) == 1 {
		values.First = shape[0].Lo
	}
	return &List{Columns: []*array.Array{values}, Shape: shape}
}

// ListOf returns the list of some integers, which is no array.
func ListOf(values *array.Array) *List { return &List{Columns: []*array.Array{values}} }
