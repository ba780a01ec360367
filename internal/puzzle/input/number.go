package input

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
)

// A groupMark is a lone gap after a number, of a kind that some locales group
// thousands with. The next number is checked against it.
type groupMark struct {
	digits int // of the number before it
	gap    rune
	next   fault.Place // where a number would continue the group
}

// number reads a signed integer, which must end at a gap or a bracket.
func (r *Reader) number(t token) (token, error) {
	var shown [48]byte // for messages
	written := shown[:0]
	var magnitude uint64
	var digits int
	var overflow bool
	c, size := r.look()
	for ; isDigit(c) || len(written) == 0; c, size = r.look() { // the first may be a sign
		if isDigit(c) {
			overflow = overflow || magnitude > math.MaxInt64/10
			magnitude = 10*magnitude + uint64(c-'0')
			digits++
		}
		if len(written) < len(shown) {
			written = append(written, byte(c))
		} else if overflow {
			break
		} else {
			r.meter.Tick(1) // a run of leading zeros may be endless
		}
		r.advance(c, size)
	}
	negative := written[0] == '-'
	fits := magnitude <= math.MaxInt64 || negative && magnitude == 1<<63
	if overflow || !fits {
		return t, r.refuse(t.place, "%s does not fit in 64 bits", "%s은(는) 64비트를 넘습니다", term.Quote(string(written)))
	}
	if digits == 0 || c != ' ' && c != '\n' && !r.atEndOfNumber() {
		return t, r.notAnInteger(t.place, string(written))
	}
	t.kind = integer
	t.digits = digits
	t.value = int64(magnitude)
	if negative {
		t.value = -t.value
	}
	if r.groupMark.next == t.place && isDigit(rune(written[0])) {
		if err := r.checkGroup(t, written); err != nil {
			return t, err
		}
	}
	r.noteGroupMark(digits)
	return t, nil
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

// checkGroup checks the digits that follow a group mark. It refuses the 000 of 100,000,
// and remembers the 500 of 100,500 in case the count of values turns out wrong.
func (r *Reader) checkGroup(t token, written []byte) error {
	mark := r.groupMark
	markAt := fault.Place{Line: t.place.Line, Col: t.place.Col - 1}
	looksGrouped := t.digits == 3 && mark.digits <= 3
	isPadded := written[0] == '0' && t.digits > 1
	switch {
	case isPadded && (looksGrouped || mark.gap == ','):
		return r.refuse(markAt,
			"%q before %s looks like a thousands separator: "+
				"write each number as plain digits, with spaces between numbers",
			"%[2]s 앞의 %[1]q은(는) 천 단위 구분처럼 보입니다. 수는 숫자만으로 적고, 수와 수 사이는 띄어 쓰세요",
			mark.gap, string(written))
	case looksGrouped && mark.gap == ',' && r.thousands == (fault.Place{}):
		r.thousands = markAt
	}
	return nil
}

// noteGroupMark remembers the gap after a number of some digits, if it could be a group mark.
func (r *Reader) noteGroupMark(digits int) {
	gap, _ := utf8.DecodeRune(r.unread())
	switch gap {
	case ',', '，':
		gap = ','
	case '\u00a0', '\u2009', '\u202f': // no-break and thin spaces
	default:
		return
	}
	r.groupMark = groupMark{digits: digits, gap: gap, next: fault.Place{Line: r.place.Line, Col: r.place.Col + 1}}
}
