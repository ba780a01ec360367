package lower

import (
	"encoding/binary"
	"math/bits"
	"strconv"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file prints a long list of plain integers in one loop, which Print would pass on one by one.

// Integers returns a printed item as a stored list, if it is one or more integers, and has no empty row.
// Otherwise it returns nil, and Print has the text or the fault.
func (ev *Evaluator) Integers(item *syntax.Expr) *List {
	isIntegers := item.Type.IsList && item.Type.Base == syntax.Integer && item.Type.Axes == 0 && !ev.isMixed(item)
	isStorable := item.Kind != syntax.List && item.Kind != syntax.Moves
	if ev.isPlain || !isIntegers || !isStorable || varies(item, nil) {
		return nil
	}
	var list *List
	if err := limit.Try(func() { list = ev.compute(item).list }); limit.Reached(err) {
		limit.Abort(err)
	}
	if list == nil || list.Len() == 0 || list.hasEmptyRow() {
		return nil
	}
	return list
}

func (l *List) hasEmptyRow() bool {
	previous := int32(0)
	for _, end := range l.rowEnds {
		if end == previous {
			return true
		}
		previous = end
	}
	return false
}

// endOfRow returns how many elements there are up to the end of a row, which is counted from 0.
func (l *List) endOfRow(row int) int {
	switch {
	case l.rowEnds != nil:
		return int(l.rowEnds[row])
	case len(l.Shape) > 1:
		return (row + 1) * int(l.Shape[len(l.Shape)-1].Size())
	}
	return l.Len()
}

// AppendTo appends a list that came from Integers, with a gap before it, and a separator or a line end between elements.
func (l *List) AppendTo(m *limit.Meter, out []byte, gap, separator string) []byte {
	values := l.Columns[0]
	widest := max(len(strconv.FormatInt(values.Values.Lo, 10)), len(strconv.FormatInt(values.Values.Hi, 10)))
	roomFor := func(n int) int { return len(gap) + n*(widest+max(len(separator), 1)) + wordDigits }
	if all := roomFor(values.Len()); m.Fits(int64(all), 4) { // much of it may stay empty
		out = limit.Grow(m, out, all)
	}
	var buffer [expr.Lanes]int64
	for done, row := 0, 0; done < values.Len(); {
		end := l.endOfRow(row)
		batch := buffer[:min(len(buffer), end-done)]
		m.Tick(len(batch))
		values.CopyTo(batch, done)
		out = append(limit.Grow(m, out, roomFor(len(batch))), gap...)
		out = appendIntegers(out, batch, separator, widest == 1)
		gap = separator
		done += len(batch)
		if done == end {
			gap = "\n"
			row++
		}
	}
	return out
}

// wordDigits is how many digits are written as one word.
const wordDigits = 8

// appendIntegers appends values with a separator between them. out has room for them, and for a word more.
func appendIntegers(out []byte, values []int64, separator string, areDigits bool) []byte {
	for i, v := range values {
		switch {
		case i == 0, separator == "":
		case len(separator) == 1:
			out = append(out, separator[0])
		default:
			out = append(out, separator...)
		}
		switch {
		case areDigits:
			out = append(out, '0'+byte(v))
		case v <= -1e8 || v >= 1e8:
			out = strconv.AppendInt(out, v, 10)
		default: // the sign and one word are written whatever the number is, so no branch depends on it
			sign := v >> 63
			out = append(out, '-')[:len(out)-int(sign)]
			digits := eightDigits(uint64(v ^ sign - sign))
			zeros := bits.TrailingZeros64(digits|1<<56) / 8
			binary.LittleEndian.PutUint64(out[len(out):len(out)+wordDigits], (digits|0x3030303030303030)>>(8*zeros))
			out = out[:len(out)+wordDigits-zeros]
		}
	}
	return out
}

// eightDigits returns the decimal digits of a number below 10^8, one to a byte, with the first in the lowest.
// It halves the number's parts three times, and divides all the parts of a word by one multiplication.
func eightDigits(v uint64) uint64 {
	fours := v/10000 | v%10000<<32
	hundreds := fours * 10486 >> 20 & 0x7f_0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f_000f_000f_000f
	return tens | (twos-10*tens)<<8
}
