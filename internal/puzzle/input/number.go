package input

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
)

// A tail is the end of a number and a lone gap after it that some locales
// group thousands with, so that the next number can be checked against it.
type tail struct {
	digits int
	gap    rune
	next   fault.Place // where a number would continue the group
}

// number reads a signed integer, which must end at a gap or a bracket.
func (r *Reader) number(t token) (token, error) {
	var shown [48]byte // for messages
	spelt := shown[:0]
	var magnitude uint64
	digits, overflow := 0, false
	c, size := r.look()
	for ; isDigit(c) || len(spelt) == 0; c, size = r.look() {
		if isDigit(c) {
			overflow = overflow || magnitude > math.MaxInt64/10
			magnitude = 10*magnitude + uint64(c-'0')
			digits++
		}
		if len(spelt) < len(shown) {
			spelt = append(spelt, byte(c))
		} else if overflow {
			break
		} else {
			r.meter.Tick(1) // a run of leading zeros may be endless
		}
		r.advance(c, size)
	}
	negative := spelt[0] == '-'
	if overflow || magnitude > math.MaxInt64 && !(negative && magnitude == 1<<63) {
		return t, r.refuse(t.place, "%s does not fit in 64 bits", "%s은(는) 64비트를 넘습니다", term.Quote(string(spelt)))
	}
	if digits == 0 || c != ' ' && c != '\n' && !r.atEndOfNumber() {
		return t, r.notAnInteger(t.place, string(spelt))
	}
	t.kind, t.value, t.digits = integer, int64(magnitude), digits
	if negative {
		t.value = -t.value
	}
	return t, r.checkGrouping(t, spelt, digits)
}

// atEndOfNumber reports whether a number may end here. An invisible character
// or an apostrophe between digits could join them or part them, so it may not.
func (r *Reader) atEndOfNumber() bool {
	c, size := r.look()
	for ; c == '\'' || charset.Invisible(c); c, size = r.look() {
		r.meter.Tick(1)
		r.advance(c, size)
	}
	return c == endOfInput || isGap(c) || strings.ContainsRune(openers+closers, c)
}

// checkGrouping refuses the 000 of 100,000, and remembers the 500 of 100,500
// in case the count of values turns out wrong.
func (r *Reader) checkGrouping(t token, spelt []byte, digits int) error {
	if last := r.tail; last.next == t.place && isDigit(rune(spelt[0])) {
		grouped := digits == 3 && last.digits <= 3
		switch padded := spelt[0] == '0' && digits > 1; {
		case padded && (grouped || last.gap == ','):
			return r.refuse(
				fault.Place{Line: t.place.Line, Col: t.place.Col - 1},
				"%q before %s looks like a thousands separator: write each number as plain digits, with "+
					"spaces between numbers",
				"%[2]s 앞의 %[1]q은(는) 천 단위 구분처럼 보입니다. 수는 숫자만으로 적고, 수와 수 사이는 띄어 쓰세요",
				last.gap,
				string(spelt),
			)
		case grouped && last.gap == ',' && r.thousands == (fault.Place{}):
			r.thousands = fault.Place{Line: t.place.Line, Col: t.place.Col - 1}
		}
	}
	if gap, _ := utf8.DecodeRune(r.unread()); gap != ' ' && strings.ContainsRune(",，\u00a0\u2009\u202f", gap) {
		if gap == '，' {
			gap = ','
		}
		r.tail = tail{digits, gap, fault.Place{Line: r.place.Line, Col: r.place.Col + 1}}
	}
	return nil
}
