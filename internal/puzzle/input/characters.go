package input

import (
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/input/scan"
)

// character returns the field's character that c was folded from, or else c.
func (f Field) character(c rune) int64 {
	for _, own := range f.Charset {
		if charset.Fold(own) == c && !strings.ContainsRune(f.Charset, c) {
			return int64(own)
		}
	}
	return int64(c)
}

// isGap reports whether c may stand between the field's characters.
func (f Field) isGap(c rune) bool {
	return (isGap(c) || c == '\'' || charset.Invisible(c)) && !f.Allows(f.character(c))
}

// isLineEnd reports whether c ends a line, as the end of the input does.
func isLineEnd(c rune) bool { return c == '\n' || c == '\r' || c == endOfInput }

// skipGaps moves to the next character, which it returns. It stops at a line end
// unless told to cross it.
func (r *Reader) skipGaps(f Field, crossLines bool) rune {
	for {
		c, size := r.look()
		if c == endOfInput || !f.isGap(c) || isLineEnd(c) && !crossLines {
			return c
		}
		r.meter.Tick(1)
		r.advance(c, size)
	}
}

// skipToNext moves to the next character, and reports whether there is one.
func (r *Reader) skipToNext(f Field) bool {
	return len(r.ahead) == 0 && r.skipGaps(f, true) != endOfInput
}

// skipToCharacters moves past any label, and reports whether a bracket opens a list.
func (r *Reader) skipToCharacters(f Field) (opens bool, err error) {
	if len(r.ahead) > 0 {
		return true, nil // only a list or the end is ever lexed here
	}
	if hasData, err := r.start(); !hasData {
		return true, r.orReadError(err)
	}
	for {
		c := r.skipGaps(f, true)
		line := r.headOfLine()
		name, length := assignment(line)
		switch {
		case c == endOfInput || onlyCharacters(line, f.Charset):
			return false, nil
		case name != "" && !strings.Contains(f.Charset, "="):
			if err := r.checkLabel(r.place, name, f.Name); err != nil {
				return false, err
			}
			r.skipRunes(length)
		case charset.IsFence(line), strings.TrimSpace(line) == f.Name+":":
			r.skipLine()
		default:
			return strings.ContainsRune(openers, c) && !f.Allows(int64(c)), nil
		}
	}
}

// character reads one character.
func (r *Reader) character(f Field, index []int64) (int64, error) {
	if _, err := r.skipToCharacters(f); err != nil {
		return 0, err
	}
	if !r.skipToNext(f) {
		return 0, r.orReadError(r.ended(r.place, f.Title(index...)))
	}
	c, size := r.look()
	v := f.character(c)
	if why := f.Check(v, index...); why != nil {
		return 0, r.because(r.place, *why)
	}
	r.advance(c, size)
	r.values++
	return v, nil
}

// characters reads an array row by row. A row may have gaps in it, but no line
// end, and ends at a gap: so a row that is short or long is never read as whole.
func (r *Reader) characters(f Field, shape arith.Box) (*array.Array, error) {
	values := array.New(0)
	width := shape[len(shape)-1].Size()
	size := shape.Size()
	capacity := r.capacity(size, 1)
	set := scan.NewByteSet(f.Charset)
	for row := int64(1); int64(values.Len()) < size; row++ {
		if !r.skipToNext(f) {
			expected := i18n.T("row %d of %s", "%[2]s의 %[1]d번째 행", row, f.Name)
			return nil, r.orReadError(r.ended(r.place, expected))
		}
		line := gridLine{place: r.place, number: row}
		for line.length < width {
			if clean, extent := set.Prefix(r.unread(), width-line.length); len(clean) > 0 {
				array.Append(r.meter, values, clean, extent, capacity)
				r.advanceClean(len(clean), true)
				r.afterCR = false
				r.meter.Tick(len(clean))
				line.length += int64(len(clean))
				continue
			}
			// A gap, a character beyond ASCII, the end of the buffer, or an error.
			c := r.skipGaps(f, len(shape) == 1)
			if isLineEnd(c) {
				return nil, r.orReadError(r.wrongRow(f, line, width))
			}
			v := f.character(c)
			if why := f.checkNth(v, shape, values.Len()); why != nil {
				return nil, r.because(r.place, *why)
			}
			array.Append(r.meter, values, []int64{v}, arith.Point(v), capacity)
			r.advance(r.look())
			line.length++
		}
		r.values += width
		if err := r.checkRowEnd(f, line, shape); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// checkRowEnd refuses more characters after a whole row. A gap may part it from
// the next row only if all the rows are on the line of the sizes.
func (r *Reader) checkRowEnd(f Field, line gridLine, shape arith.Box) error {
	c, _ := r.look()
	if isLineEnd(c) {
		return nil
	}
	isLastRow := line.number >= shape.Size()/line.length
	if !isLastRow && line.place.Line > 1 {
		c = r.skipGaps(f, false)
	}
	closesList := strings.ContainsRune(closers, c) && !f.Allows(int64(c))
	if isLineEnd(c) || f.isGap(c) || closesList {
		return nil
	}
	width := line.length
	for _, c := range r.foldedLine() {
		if !f.isGap(c) && !unicode.IsSpace(c) {
			line.length++
		}
	}
	return r.wrongRow(f, line, width)
}
