package input

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
)

// A Literal is a value that comes whole: a bracketed list, a string, or a Go
// value. It may be read before its bounds and its lengths are known.
type Literal struct {
	Lengths []int64      // outermost first; none for one integer
	Values  *array.Array // in order, from index 0

	leafDepth       int // how many lists each value is inside
	place           fault.Place
	least, greatest fault.Place // where the extreme values first occur
}

// unknownLength is in Lengths until a list at that depth ends.
const unknownLength = -1

// NewLiteral returns a literal that has nothing in it yet.
func NewLiteral() *Literal { return &Literal{Values: array.New(0)} }

func (l *Literal) add(m *limit.Meter, v int64, at fault.Place) {
	if v < l.Values.Values.Lo {
		l.least = at
	}
	if v > l.Values.Values.Hi {
		l.greatest = at
	}
	l.Values.Add(m, v)
}

// nestsEvenly reports whether an integer, or else a list, may stand inside depth lists.
func (l *Literal) nestsEvenly(depth int, isInteger bool) bool {
	if isInteger {
		return depth >= len(l.Lengths)
	}
	return l.Values.Len() == 0 || depth < l.leafDepth
}

// EndList records the length of a list that has ended, and is inside depth others.
// Every list at one depth must be as long; if this one is not, it says so.
func (l *Literal) EndList(name string, depth int, row, length int64) *i18n.Text {
	for len(l.Lengths) <= depth {
		l.Lengths = append(l.Lengths, unknownLength)
	}
	if l.Lengths[depth] == unknownLength {
		l.Lengths[depth] = length
	}
	if l.Lengths[depth] == length {
		return nil
	}
	return new(i18n.T("row %d of %s has %s, and the rows before it have %d",
		"%[2]s의 %[1]d번째 행에는 %[3]s가 있는데, 앞의 행에는 %[4]d개씩 있습니다",
		row, name, valueCount(length), l.Lengths[depth]))
}

// Shape returns the lengths of a literal that is to have the given number of
// indexes, or nil if it cannot. Characters may each be a string of their own.
func (l *Literal) Shape(indexes int) []int64 {
	lengths := l.Lengths
	switch {
	case len(lengths) == indexes:
		return lengths
	case len(lengths) == indexes+1 && lengths[indexes] == 1:
		return lengths[:indexes]
	case len(lengths) > 0 && len(lengths) < indexes && l.Values.Len() == 0:
		return append(slices.Clone(lengths), make([]int64, indexes-len(lengths))...)
	}
	return nil
}

// Array returns the literal as an array, if it fits a field.
func (l *Literal) Array(f Field, shape arith.Box) (*array.Array, *fault.Error) {
	var want []int64
	for _, r := range shape {
		want = append(want, r.Size())
	}
	got := l.Shape(len(shape))
	bothEmpty := shape.Size() == 0 && l.Values.Len() == 0
	switch {
	case slices.Equal(got, want) || bothEmpty:
		return l.Values, l.checkValues(f, shape)
	case len(got) == 1:
		return nil, Error(l.place, wrongLength(f, want[0], l.Values.Len()))
	}
	return nil, l.wrongShape(f.Name, want)
}

func (l *Literal) wrongShape(name string, want []int64) *fault.Error {
	format := func(lengths []int64) string {
		var parts []string
		for _, n := range lengths {
			parts = append(parts, strconv.FormatInt(n, 10))
		}
		return "[" + strings.Join(parts, " x ") + "]"
	}
	return Error(l.place, i18n.T("%s must be a list of shape %s, and has the shape %s",
		"%s은(는) 모양이 %s인 리스트여야 하는데, 모양이 %s입니다", name, format(want), format(l.Lengths)))
}

// checkValues checks every character. Of integers it checks the least and the greatest.
func (l *Literal) checkValues(f Field, shape arith.Box) *fault.Error {
	values := l.Values
	for i := 0; f.Charset != "" && i < values.Len(); i++ {
		if why := f.checkNth(values.Nth(i), shape, i); why != nil {
			return Error(l.place, *why)
		}
	}
	places := []fault.Place{l.least, l.greatest}
	for i, extreme := range []int64{values.Values.Lo, values.Values.Hi} {
		if values.Len() == 0 || f.Allows(extreme) {
			continue
		}
		if why := f.checkNth(extreme, shape, values.Find(extreme)); why != nil {
			return Error(places[i], *why)
		}
	}
	return nil
}

// Value returns the literal as one value, or as one coordinate of a point.
func (l *Literal) Value(f Field) (int64, *fault.Error) {
	isOne := len(l.Lengths) == 0 || f.Charset != "" || f.Axes > 0
	if !isOne || l.Values.Len() != f.width() {
		return 0, Error(l.place, i18n.T("%s must be %s, and is a list of %s", "%s은(는) %s여야 하는데, %s로 된 리스트입니다",
			f.Name, valueCount(f.width()), term.Grouped(l.Values.Len())))
	}
	v := l.Values.Nth(f.Axis)
	if why := f.Check(v); why != nil {
		return 0, Error(l.place, *why)
	}
	return v, nil
}

// Split takes a list of rows apart into columns, each with a width in values.
func (l *Literal) Split(m *limit.Meter, name string, widths []int) ([]*Literal, *fault.Error) {
	total := 0
	for _, width := range widths {
		total += width
	}
	lengths := l.Shape(2)
	if total == 1 && len(l.Lengths) == 1 {
		lengths = []int64{l.Lengths[0], 1}
	}
	if lengths == nil || lengths[0] > 0 && lengths[1] != int64(total) {
		return nil, Error(l.place, i18n.T("%s must be a list of rows, each with %s", "%s은(는) 행마다 %s가 있는 리스트여야 합니다",
			name, valueCount(total)))
	}
	var columns []*Literal
	offset := 0
	for _, width := range widths {
		column := &Literal{Lengths: []int64{lengths[0], int64(width)}, Values: array.New(0), place: l.place}
		for row := range int(lengths[0]) {
			m.Tick(1)
			for i := range width {
				column.Values.Add(m, l.Values.Nth(row*total+offset+i))
			}
		}
		columns = append(columns, column)
		offset += width
	}
	return columns, nil
}

// Fill fills rows from a literal for each field. A point's fields share one.
func (rows *Rows) Fill(m *limit.Meter, literals []*Literal) *fault.Error {
	count := rows.Indexes.Size()
	for i, f := range rows.Fields {
		if err := literals[i].checkColumn(f, count); err != nil {
			return err
		}
	}
	for n := range int(count) {
		m.Tick(len(rows.Fields))
		row := rows.Indexes.Lo + int64(n)
		for i := range rows.Fields {
			f := rows.FieldAt(row, i)
			v := literals[i].Values.Nth(n*f.width() + f.Axis)
			if why := f.checkNth(v, arith.Box{rows.Indexes}, n); why != nil {
				return Error(literals[i].place, *why)
			}
			rows.Columns[i].Add(m, v)
		}
	}
	return nil
}

// checkColumn requires one value, or one point, for each of count rows.
func (l *Literal) checkColumn(f Field, count int64) *fault.Error {
	width := int64(f.width())
	switch {
	case len(l.Lengths) > 0 && l.Lengths[0] == count && int64(l.Values.Len()) == count*width:
		return nil
	case width == 1:
		return l.wrongShape(f.Name, []int64{count})
	}
	return l.wrongShape(f.Name, []int64{count, width})
}
