package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
)

type tokenKind uint8

const (
	end tokenKind = iota
	integer
	openList
	closeList
	quoted
)

type token struct {
	kind   tokenKind
	place  fault.Place
	value  int64  // of an integer
	digits int    // and how many it was written with
	text   string // of a string
	name   string // from a `NAME =` before it
}

const (
	separators = ",;|\"`"
	quotes     = `"'`
	openers    = "[{("
	closers    = "]})"
	dosEnd     = '\x1a' // Ctrl-Z, which ends a file or a console's input on Windows
)

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// isGap reports whether c parts two values, as a space does.
func isGap(c rune) bool {
	return unicode.IsSpace(c) || strings.ContainsRune(separators, c) || c == dosEnd
}

// start moves past any headings, once. It reports whether there may be values.
func (r *Reader) start() (hasData bool, err error) {
	if !r.checkedWide && !r.isTerminal() {
		r.detectWide()
	}
	if r.started {
		return true, nil
	}
	hasData, err = r.skipHeadings()
	r.started = hasData
	return hasData, err
}

// lex returns the next token, after any headings.
func (r *Reader) lex() (t token, err error) {
	if hasData, err := r.start(); !hasData {
		return token{kind: end, place: r.place}, err
	}
	t.name = r.label
	r.label = ""
	for {
		r.meter.Tick(1)
		c, size := r.look()
		t.place = r.place
		switch {
		case isDigit(c) || c == '-' || c == '+':
			return r.number(t)
		case c == endOfInput:
			return t, nil
		case c == '"' && r.inObject && r.skipKey(&t): // the key names the token
		case r.wantsText && strings.ContainsRune(quotes, c):
			return r.quotedText(t)
		case c == '`' && charset.IsFence(r.foldedLine()):
			r.skipLine()
		case isGap(c) || c == '\'' || charset.Invisible(c):
			r.advance(c, size)
		case c == '{' && r.values == 0 && r.depth == 0 && opensObject(r.window()):
			r.inObject = true
			r.advance(c, size)
		case c == '}' && r.inObject && r.depth == 0:
			r.inObject = false
			r.advance(c, size)
		case strings.ContainsRune(openers, c) && !isOutputHeading(r.headOfLine()):
			r.advance(c, size)
			r.depth++
			t.kind = openList
			return t, nil
		case strings.ContainsRune(closers, c):
			r.advance(c, size)
			r.depth = max(r.depth-1, 0)
			t.kind = closeList
			return t, nil
		default:
			if ends, err := r.skipWords(&t); ends || err != nil {
				return t, err
			}
		}
	}
}

// skipWords moves past a label or a fence, or reports that a heading ends the input.
func (r *Reader) skipWords(t *token) (ends bool, err error) {
	line := r.foldedLine()
	name, length := assignment(line)
	switch {
	case name != "":
		t.name = name
		r.skipRunes(length)
	case charset.IsFence(line):
		r.skipLine()
	case isOutputHeading(line) && !r.options.NoHeadings:
		return true, nil
	default:
		return false, r.notAnInteger(t.place, "")
	}
	return false, nil
}

// window returns what comes next, across lines unless it must not wait for them.
func (r *Reader) window() string {
	if r.isTerminal() {
		return r.restOfLine()
	}
	for len(r.unread()) < lookahead && r.fill() {
	}
	return string(r.unread()[:min(len(r.unread()), lookahead)])
}

// skipKey moves past the key of a JSON object, if one comes next, and names t by it.
func (r *Reader) skipKey(t *token) bool {
	name, length := key(r.headOfLine())
	if name != "" {
		t.name = name
		r.skipRunes(length)
	}
	return name != ""
}

// quotedText reads a string, which has no escapes.
func (r *Reader) quotedText(t token) (token, error) {
	quote, size := r.look()
	r.advance(quote, size)
	var text []byte
	defer func() { limit.Free(r.meter, text) }()
	for {
		r.meter.Tick(1)
		c, size := r.look()
		if isLineEnd(c) {
			return t, r.refuse(t.place, "this string is never closed", "이 문자열이 닫히지 않습니다")
		}
		r.advance(c, size)
		if c == quote {
			t.kind = quoted
			t.text = string(text)
			return t, nil
		}
		text = utf8.AppendRune(limit.Grow(r.meter, text, utf8.UTFMax), c)
	}
}

// headLength is enough bytes of a line to recognise a label or a heading.
const headLength = 100

// headOfLine is the start of foldedLine, which is cheap on a line of a million brackets.
func (r *Reader) headOfLine() string {
	isUnusual := func(b byte) bool { return b > '~' || b < ' ' }
	if head := r.unread(); len(head) >= headLength && !slices.ContainsFunc(head[:headLength], isUnusual) {
		return string(head[:headLength])
	}
	line := r.foldedLine()
	return line[:min(len(line), headLength)]
}

func (r *Reader) skipLine() {
	for c, size := r.look(); !isLineEnd(c); c, size = r.look() {
		r.meter.Tick(1)
		r.advance(c, size)
	}
}

// foldedLine returns the rest of the line, folded to ASCII where it can be.
func (r *Reader) foldedLine() string { return strings.Map(charset.Fold, r.restOfLine()) }

func (r *Reader) skipRunes(n int) {
	for range n {
		r.advance(r.look())
	}
}
