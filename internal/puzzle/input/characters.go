package input

import (
	"math/bits"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/i18n"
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
	if len(r.ahead) > 0 || r.skipGaps(f, true) == endOfInput {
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
	values, width := array.New(0), shape[len(shape)-1].Size()
	capacity, kinds := r.capacity(shape.Size(), 1), newKinds(f.Charset)
	for row := int64(1); int64(values.Len()) < shape.Size(); row++ {
		if len(r.ahead) > 0 || r.skipGaps(f, true) == endOfInput {
			expected := i18n.T("row %d of %s", "%[2]s의 %[1]d번째 행", row, f.Name)
			return nil, r.orReadError(r.ended(r.place, expected))
		}
		line := gridLine{place: r.place, number: row}
		for line.length < width {
			if clean, extent := kinds.prefix(r.unread(), width-line.length); len(clean) > 0 {
				array.Append(r.meter, values, clean, extent, capacity)
				r.advanceClean(len(clean), true)
				r.afterCR = false
				r.meter.Tick(len(clean))
				line.length += int64(len(clean))
				continue
			}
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
	if len(shape) > 1 && line.place.Line > 1 && line.number < shape.Size()/line.length {
		c = r.skipGaps(f, false)
	}
	if isLineEnd(c) || f.isGap(c) || strings.ContainsRune(closers, c) && !f.Allows(int64(c)) {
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

// kinds gives each byte a bit, so that one pass over a row both checks it and
// finds its extent. The ASCII characters of a set get the bits in their order.
type kinds struct {
	bitOf [256]uint64
	bytes []byte
}

const stranger = 1 << 63

func newKinds(set string) *kinds {
	k := &kinds{}
	for b := range k.bitOf {
		k.bitOf[b] = stranger
		if b < unicode.MaxASCII && len(k.bytes) < 63 && strings.IndexByte(set, byte(b)) >= 0 {
			k.bitOf[b] = 1 << len(k.bytes)
			k.bytes = append(k.bytes, byte(b))
		}
	}
	return k
}

// prefix returns the longest start of text, up to most bytes, that is all in the set.
func (k *kinds) prefix(text []byte, most int64) ([]byte, arith.Range) {
	text = text[:min(int64(len(text)), most)]
	seen, n := uint64(0), 0
	for ; n+8 <= len(text); n += 8 {
		b := (*[8]byte)(text[n:])
		eight := k.bitOf[b[0]] | k.bitOf[b[1]] | k.bitOf[b[2]] | k.bitOf[b[3]] |
			k.bitOf[b[4]] | k.bitOf[b[5]] | k.bitOf[b[6]] | k.bitOf[b[7]]
		if eight >= stranger {
			break
		}
		seen |= eight
	}
	for ; n < len(text) && k.bitOf[text[n]] != stranger; n++ {
		seen |= k.bitOf[text[n]]
	}
	if n == 0 {
		return nil, arith.None
	}
	return text[:n], arith.Range{Lo: int64(k.bytes[bits.TrailingZeros64(seen)]), Hi: int64(k.bytes[bits.Len64(seen)-1])}
}
