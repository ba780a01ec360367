package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/term"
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
	if !r.sniffed && r.options.Complete == nil {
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
		case c == '`' && charset.IsFence(r.foldedLine()):
			r.skipRunes(utf8.RuneCountInString(r.foldedLine()))
		case isGap(c) || c == '\'' || charset.Invisible(c):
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
			line := r.foldedLine()
			name, length := assignment(line)
			switch {
			case name != "":
				t.name = name
				r.skipRunes(length)
			case charset.IsFence(line):
				r.skipRunes(utf8.RuneCountInString(line))
			case isOutputHeading(line) && !r.options.NoHeadings:
				return token{kind: end, place: t.place}, nil
			default:
				return t, r.notAnInteger(t.place, "")
			}
		}
	}
}

func (r *Reader) foldedLine() string { return strings.Map(charset.Fold, r.restOfLine()) }

func (r *Reader) skipRunes(n int) {
	for range n {
		r.advance(r.look())
	}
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
		return r.fault(at, "an apostrophe or invisible character splits the number %s", term.Quote(spelt+rest))
	}
	return r.fault(at, "%s is not an integer", term.Quote(spelt+rest))
}

// checkText refuses binary data in text that starts at the reader's place.
func (r *Reader) checkText(s string) error {
	for i, c := range []rune(s) {
		if charset.Binary(c) && c != dosEnd {
			return r.fault(Place{r.place.Line, r.place.Col + i}, "the input is binary, not text: it holds the control character %U", c)
		}
	}
	return nil
}
