package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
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
	value  int64
	digits int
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

func isGap(c rune) bool {
	return unicode.IsSpace(c) || strings.ContainsRune(separators, c) || c == dosEnd
}

// start moves past any headings, once. It reports whether there may be values.
func (r *Reader) start() (hasData bool, err error) {
	if !r.sniffed && r.options.Complete == nil {
		r.sniff()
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
	t.name, r.label = r.label, ""
	for {
		r.meter.Tick(1)
		c, size := r.look()
		t.place = r.place
		switch {
		case isDigit(c) || c == '-' || c == '+':
			return r.number(t)
		case c == endOfInput:
			return t, nil
		case c == '"' && r.inObject && r.skipKey(&t):
		case r.wantsText && strings.ContainsRune(quotes, c):
			return r.quotedText(t)
		case c == '`' && charset.IsFence(r.foldedLine()):
			r.skipLine()
		case isGap(c) || c == '\'' || charset.Invisible(c):
			r.advance(c, size)
		case c == '{' && r.values == 0 && r.depth == 0 && opensObject(r.window()),
			c == '}' && r.inObject && r.depth == 0:
			r.inObject = c == '{'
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
	if r.options.Complete != nil {
		return r.restOfLine()
	}
	for len(r.unread()) < lookahead && r.fill() {
	}
	return string(r.unread()[:min(len(r.unread()), lookahead)])
}

// opensObject reports whether s starts like {"name":
func opensObject(s string) bool {
	rest, isBrace := strings.CutPrefix(s, "{")
	name, _ := key(strings.TrimSpace(rest))
	return isBrace && name != ""
}

// key returns the name in a leading `"NAME":`, and the characters in all.
func key(s string) (name string, length int) {
	rest, isQuote := strings.CutPrefix(s, `"`)
	name, rest, _ = strings.Cut(rest, `"`)
	rest, isKey := strings.CutPrefix(strings.TrimLeft(rest, " \t"), ":")
	if !isQuote || !isKey {
		return "", 0
	}
	return name, utf8.RuneCountInString(s[:len(s)-len(rest)])
}

func (r *Reader) skipKey(t *token) bool {
	name, length := key(r.headOfLine())
	if name != "" {
		t.name = name
		r.skipRunes(length)
	}
	return name != ""
}

func (r *Reader) quotedText(t token) (token, error) {
	quote, size := r.look()
	r.advance(quote, size)
	var text []byte
	defer func() { limit.Free(r.meter, text) }()
	for {
		r.meter.Tick(1)
		c, size := r.look()
		if c == endOfInput || c == '\n' || c == '\r' {
			return t, r.refuse(t.place, "this string is never closed", "이 문자열이 닫히지 않습니다")
		}
		r.advance(c, size)
		if c == quote {
			t.kind, t.text = quoted, string(text)
			return t, nil
		}
		text = utf8.AppendRune(limit.Grow(r.meter, text, utf8.UTFMax), c)
	}
}

// headOfLine is the start of foldedLine, which is cheap on a line of a million brackets.
func (r *Reader) headOfLine() string {
	const enough = 100
	if head := r.unread(); len(head) >= enough &&
		!slices.ContainsFunc(head[:enough], func(b byte) bool { return b > '~' || b < ' ' }) {
		return string(head[:enough])
	}
	line := r.foldedLine()
	return line[:min(len(line), enough)]
}

func (r *Reader) skipLine() {
	for c, size := r.look(); c != endOfInput && c != '\n' && c != '\r'; c, size = r.look() {
		r.meter.Tick(1)
		r.advance(c, size)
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
func (r *Reader) notAnInteger(at fault.Place, spelt string) error {
	rest := r.foldedLine()
	if gap := strings.IndexFunc(rest, unicode.IsSpace); gap >= 0 {
		rest = rest[:gap]
	}
	if err := r.checkText(rest); err != nil {
		return err
	}
	if spelt != "" && rest != "" && isDigit(rune(rest[0])) {
		return r.refuse(at, "an apostrophe or invisible character splits the number %s",
			"작은따옴표나 보이지 않는 문자가 수 %s을(를) 끊고 있습니다", term.Quote(spelt+rest))
	}
	return r.refuse(at, "%s is not an integer", "%s은(는) 정수가 아닙니다", term.Quote(spelt+rest))
}

// checkText refuses binary data in text that starts at the reader's place.
func (r *Reader) checkText(s string) error {
	for i, c := range []rune(s) {
		if charset.Binary(c) && c != dosEnd {
			return r.refuse(fault.Place{Line: r.place.Line, Col: r.place.Col + i},
				"the input is binary, not text: it holds the control character %U",
				"입력이 텍스트가 아닌 이진 데이터입니다. 제어 문자 %U이(가) 있습니다", c)
		}
	}
	return nil
}
