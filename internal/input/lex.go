package input

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/text"
)

type tokenKind uint8

const (
	end tokenKind = iota
	integer
	openList
	closeList
)

type token struct {
	kind  tokenKind
	place Place
	value int64
	name  string // from a `NAME =` before it
}

// A tail is the end of a number and a lone gap after it that some locales
// group thousands with, so that the next number can be checked against it.
type tail struct {
	digits int
	gap    rune
	next   Place // where a number would continue the group
}

const (
	separators = ",;\"`"
	openers    = "[{("
	closers    = "]})"
	dosEnd     = '\x1a' // Ctrl-Z, which ends a file or a console's input on Windows
)

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

func isGap(c rune) bool {
	return unicode.IsSpace(c) || strings.ContainsRune(separators, c) || c == dosEnd
}

// lex returns the next token, after any headings.
func (r *Reader) lex() (t token, err error) {
	if !r.sniffed && !r.options.Interactive {
		r.sniff()
	}
	if !r.started {
		r.started = true
		if t, err = r.skipHeadings(); err != nil || t.kind == end {
			return t, err
		}
	}
	for {
		r.meter.Tick(1)
		c, size := r.look()
		t.place = r.place
		switch {
		case isDigit(c) || c == '-' || c == '+':
			return r.number(t)
		case c == endOfInput:
			t.kind = end
			return t, nil
		case c == '`' && text.IsFence(r.foldedLine()):
			r.skipRunes(utf8.RuneCountInString(r.foldedLine()))
		case isGap(c) || c == '\'' || text.Invisible(c):
			r.advance(c, size)
		case strings.ContainsRune(openers, c) && !isOutputHeading(r.foldedLine()):
			r.advance(c, size)
			t.kind = openList
			return t, nil
		case strings.ContainsRune(closers, c):
			r.advance(c, size)
			t.kind = closeList
			return t, nil
		default:
			if t.name, err = r.words(); err != nil || t.name == theEnd {
				return token{kind: end, place: t.place}, err
			}
		}
	}
}

// theEnd is what words returns at an output heading. No name looks like it.
const theEnd = "."

// words moves past a `NAME =`, which it returns, or past a fence.
func (r *Reader) words() (name string, err error) {
	line := r.foldedLine()
	if name, length := assignment(line); name != "" {
		r.skipRunes(length)
		return name, nil
	}
	switch {
	case r.options.NoHeadings:
	case text.IsFence(line):
		r.skipRunes(utf8.RuneCountInString(line))
		return "", nil
	case isOutputHeading(line):
		return theEnd, nil
	}
	return "", r.notAnInteger(r.place, "")
}

func (r *Reader) foldedLine() string { return strings.Map(text.Fold, r.restOfLine()) }

func (r *Reader) skipRunes(n int) {
	for range n {
		r.advance(r.look())
	}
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
		} else if r.meter.Tick(1); overflow {
			break
		}
		r.advance(c, size)
	}
	negative := spelt[0] == '-'
	if overflow || magnitude > math.MaxInt64 && !(negative && magnitude == 1<<63) {
		return t, r.fault(t.place, "%s does not fit in 64 bits", text.Quote(string(spelt)))
	}
	if digits == 0 || c != ' ' && c != '\n' && !r.atEndOfNumber() {
		return t, r.notAnInteger(t.place, string(spelt))
	}
	if t.kind, t.value = integer, int64(magnitude); negative {
		t.value = -t.value
	}
	return t, r.checkGrouping(t, spelt, digits)
}

// atEndOfNumber reports whether a number may end here. An invisible character
// or an apostrophe between digits could join them or part them, so it may not.
func (r *Reader) atEndOfNumber() bool {
	c, size := r.look()
	for ; c == '\'' || text.Invisible(c); c, size = r.look() {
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
			return r.fault(Place{t.place.Line, t.place.Col - 1}, "%q before %s looks like a thousands separator: write each number as plain digits, with spaces between numbers",
				last.gap, string(spelt))
		case grouped && last.gap == ',' && r.thousands == (Place{}):
			r.thousands = Place{t.place.Line, t.place.Col - 1}
		}
	}
	if gap, _ := utf8.DecodeRune(r.unread()); gap != ' ' && strings.ContainsRune(",，\u00a0\u2009\u202f", gap) {
		if gap == '，' {
			gap = ','
		}
		r.tail = tail{digits, gap, Place{r.place.Line, r.place.Col + 1}}
	}
	return nil
}

// notAnInteger returns the error for the word that starts with spelt and goes
// on at the reader's place.
func (r *Reader) notAnInteger(at Place, spelt string) error {
	rest := r.foldedLine()
	if gap := strings.IndexFunc(rest, unicode.IsSpace); gap >= 0 {
		rest = rest[:gap]
	}
	if err := r.checkText(rest); err != nil {
		return err
	}
	if spelt != "" && rest != "" && isDigit(rune(rest[0])) {
		return r.fault(at, "an apostrophe or invisible character splits the number %s", text.Quote(spelt+rest))
	}
	return r.fault(at, "%s is not an integer", text.Quote(spelt+rest))
}

// checkText refuses binary data in text that starts at the reader's place.
func (r *Reader) checkText(s string) error {
	for i, c := range []rune(s) {
		if text.Binary(c) && c != dosEnd {
			return r.fault(Place{r.place.Line, r.place.Col + i}, "the input is binary, not text: it holds the control character %U", c)
		}
	}
	return nil
}
