package input

import (
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
)

// Line breaks are white space, so a grid may come on one line, or on any number.
// But lines that look like rows, and are not the grid's, mean a slip in the input.

// A gridLine is a line that holds values of a grid.
type gridLine struct {
	place  fault.Place
	number int64 // from 1, among the grid's lines
	length int64
}

// A lineTally follows the lines of one grid. A line is odd if it is not exactly one row.
type lineTally struct {
	width   int64 // of a row
	current gridLine
	odd     gridLine // the first odd line; its length is 0 if there is none
	rows    int64    // how many lines are not odd
	uneven  bool     // the odd lines differ in length
}

// add counts values that are on the line of a place.
func (t *lineTally) add(at fault.Place, values int64) {
	if at.Line != t.current.place.Line {
		t.finish()
		t.current = gridLine{place: at, number: t.current.number + 1}
	}
	t.current.length += values
}

// finish ends the current line, and returns the first odd one.
func (t *lineTally) finish() gridLine {
	switch {
	case t.current.length == 0:
	case t.current.length == t.width:
		t.rows++
	case t.odd.length == 0:
		t.odd = t.current
	case t.odd.length != t.current.length:
		t.uneven = true
	}
	t.current.length = 0
	return t.odd
}

// checkLines refuses a grid that has all its values, on lines that suggest other sizes.
func (r *Reader) checkLines(f Field, shape arith.Box, t *lineTally) error {
	odd := t.finish()
	lines := t.current.number
	if odd.length == 0 || lines == 1 || t.width == 1 {
		return nil
	}
	rows := shape[:len(shape)-1].Size()
	if t.rows > 0 || lines == rows {
		return r.wrongRow(f, odd, t.width)
	}
	isTransposed := !t.uneven && odd.length > 1 && odd.length == shape[len(shape)-2].Size()
	if isTransposed {
		return r.refuse(odd.place, "the lines make %d rows of %d, and the sizes say %d rows of %d",
			"줄은 %[2]d개짜리 행 %[1]d개를 이루는데, 크기는 %[4]d개짜리 행 %[3]d개라고 되어 있습니다", lines, odd.length, rows, t.width)
	}
	return nil
}

func (r *Reader) wrongRow(f Field, line gridLine, width int64) error {
	return r.refuse(line.place, "row %d of %s has %s, and needs %d", "%[2]s의 %[1]d번째 행에는 %[3]s가 있는데, %[4]d개가 필요합니다",
		line.number, f.Name, valueCount(line.length), width)
}

// lacksGaps reports whether a number is really a whole row of single digits. It must be alone on its line,
// and so is never one that a scanner takes.
func (r *Reader) lacksGaps(f Field, t token, lines *lineTally) bool {
	couldBeRow := int64(t.digits) == lines.width && lines.width > 1 && f.Bounds.Hi <= 9
	isFirst := t.place.Line != lines.current.place.Line
	return couldBeRow && isFirst && len(r.ahead) == 0 && strings.TrimFunc(r.headOfLine(), isGap) == ""
}
