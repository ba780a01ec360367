package lower

import (
	"strconv"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file prints a long list of plain integers in one loop, which Print would pass on one by one.

// Integers returns a printed item as a stored list, if it is one or more integers in rows of one length.
// Otherwise it returns nil, and Print has the text or the fault.
func (ev *Evaluator) Integers(item *syntax.Expr) *List {
	isIntegers := item.Type.IsList && item.Type.Base == syntax.Integer && item.Type.Axes == 0 && !ev.isMixed(item)
	isStorable := item.Kind != syntax.List && item.Kind != syntax.Nested && item.Kind != syntax.Moves
	if ev.isPlain || !isIntegers || !isStorable || varies(item, nil) {
		return nil
	}
	var list *List
	if err := limit.Try(func() { list = ev.compute(item).list }); limit.Reached(err) {
		limit.Abort(err)
	}
	if list == nil || list.Len() == 0 || list.rowEnds != nil {
		return nil
	}
	return list
}

// AppendTo appends a list that came from Integers, with a gap before it, and a separator or a line end between elements.
func (l *List) AppendTo(m *limit.Meter, out []byte, gap, separator string) []byte {
	values := l.Columns[0]
	rowLength := values.Len()
	if len(l.Shape) > 1 {
		rowLength = int(l.Shape[len(l.Shape)-1].Size())
	}
	widest := max(len(strconv.FormatInt(values.Values.Lo, 10)), len(strconv.FormatInt(values.Values.Hi, 10)))
	roomFor := func(n int) int { return len(gap) + n*(widest+len(separator)) + n/rowLength + 1 }
	if all := roomFor(values.Len()); m.Fits(int64(all), 4) { // much of it may stay empty
		out = limit.Grow(m, out, all)
	}
	var buffer [expr.Lanes]int64
	for done := 0; done < values.Len(); {
		batch := buffer[:min(len(buffer), rowLength-done%rowLength, values.Len()-done)]
		m.Tick(len(batch))
		values.CopyTo(batch, done)
		out = append(limit.Grow(m, out, roomFor(len(batch))), gap...)
		out = appendIntegers(out, batch, separator)
		gap = separator
		if done += len(batch); done%rowLength == 0 {
			gap = "\n"
		}
	}
	return out
}

func appendIntegers(out []byte, values []int64, separator string) []byte {
	for i, v := range values {
		if i > 0 && len(separator) == 1 {
			out = append(out, separator[0])
		} else if i > 0 && separator != "" {
			out = append(out, separator...)
		}
		if 0 <= v && v <= 9 {
			out = append(out, '0'+byte(v))
		} else {
			out = strconv.AppendInt(out, v, 10)
		}
	}
	return out
}
