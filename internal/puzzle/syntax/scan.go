package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/term"
)

type tokenKind uint8

const (
	endOfLine tokenKind = iota
	word
	number
	quoted
	symbol
)

type token struct {
	kind tokenKind
	text string // folded to ASCII, except inside a string
	pos  Pos
	end  int // the column after the token
}

// symbols are in the order they are tried, so longer ones come first.
var symbols = []string{"..", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "(", ")", "[", "]", ",", ":", "="}

// typeset are the symbols as a page of mathematics prints them.
var typeset = map[rune]string{'≤': "<=", '≥': ">=", '≠': "!=", '×': "*"}

// foreign are the symbols of other languages, with what to write instead.
var foreign = []struct{ symbol, hint string }{
	{"...", "write a range with two dots, as in `1..n`; both ends are included"},
	{"…", "write a range with two dots, as in `1..n`; both ends are included"},
	{"**", "write `pow(2, 63)` for a power"},
	{"^", "write `1e5` or `pow(10, 5)` for a power, and `xor(u, v)` for exclusive or"},
	{"//", "write `/`, which rounds down; a comment starts with `#`"},
	{"&&", "write `and`"},
	{"||", "write `or`"},
	{"->", "write the destination alone, as in `move x + 1`"},
	{"=>", "write the destination alone, as in `move x + 1`, or `>=` to compare"},
	{"→", "write the destination alone, as in `move x + 1`"},
	{"±", "write two moves, one with `+` and one with `-`"},
	{"<<", "write `v * pow(2, k)`"},
	{">>", "write `v / pow(2, k)`"},
	{"'", `write a string in double quotes, as in "text"`},
	{";", "write one statement a line"},
	{"?", "write two moves, each with its own `if`"},
}

// scan splits one line into tokens, ending with an endOfLine.
func (p *parser) scan(source string, lineNumber int) []token {
	raw := []rune(source)
	line := []rune(strings.Map(charset.Fold, source))
	var tokens []token
	for i := 0; i < len(line) && line[i] != '#'; {
		c, t := line[i], token{pos: Pos{lineNumber, i + 1}}
		switch {
		case unicode.IsSpace(c) || charset.Invisible(c):
			i++
			continue
		case c == '"':
			t.kind, t.text = quoted, p.scanString(raw[i:], t.pos)
			i += len([]rune(t.text)) + 2
		case isNamePart(c):
			start := i
			for i < len(line) && isNamePart(line[i]) {
				i++
			}
			t.kind, t.text = word, string(line[start:i])
			if unicode.IsDigit(c) {
				t.kind = number
			}
		case typeset[c] != "":
			t.kind, t.text = symbol, typeset[c]
			i++
		default:
			t.kind, t.text = symbol, p.scanSymbol(string(line[i:min(i+3, len(line))]), t.pos)
			i += len(t.text)
		}
		t.end = i + 1
		if tokens = append(tokens, t); len(tokens) > maxTokens {
			p.fail(t.pos, "name a part of it with `let`, or split it into several moves", "the line has more than %d tokens", maxTokens)
		}
	}
	end := Pos{lineNumber, 1}
	if len(tokens) > 0 {
		end.Col = tokens[len(tokens)-1].end
	}
	return append(tokens, token{kind: endOfLine, pos: end, end: end.Col})
}

func isNamePart(c rune) bool {
	return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) || unicode.IsMark(c)
}

// scanString returns the contents of the string that rest starts with. A plain
// quote is closed only by a plain one, so its string may hold curly ones.
func (p *parser) scanString(rest []rune, pos Pos) string {
	for i := 1; i < len(rest); i++ {
		if rest[i] == '"' || rest[0] != '"' && charset.Fold(rest[i]) == '"' {
			return string(rest[1:i])
		}
	}
	p.fail(pos, `close it with " on the same line`, "the string never ends")
	return ""
}

func (p *parser) scanSymbol(rest string, pos Pos) string {
	for _, f := range foreign {
		if strings.HasPrefix(rest, f.symbol) {
			p.fail(pos, f.hint, "`%s` is not part of the language", f.symbol)
		}
	}
	for _, s := range symbols {
		if strings.HasPrefix(rest, s) {
			return s
		}
	}
	c := []rune(rest)[0]
	hint := map[rune]string{
		'!': "write `not`", '&': "write `and`", '|': "write `or`, or `abs(v)`",
		'.': "only integers exist; a range has two dots, as in `1..n`",
		'~': "write a range with two dots, as in `1..n`",
	}[c]
	p.fail(pos, hint, "`%s` is not part of the language", term.Safe(string(c)))
	return ""
}

// magnitude returns the value of a number token, which may be 1<<63 so that
// the least integer can be written.
func (p *parser) magnitude(t token) uint64 {
	digits, exponent, scaled := strings.Cut(strings.ReplaceAll(t.text, "E", "e"), "e")
	if !isDigits(digits) || scaled && !isDigits(exponent) {
		hint := "write an integer, as in `100000`, `100_000` or `1e5`"
		if name := strings.TrimLeft(t.text, "0123456789"); unicode.IsLetter([]rune(name)[0]) && !strings.ContainsAny(name, "0123456789") {
			hint = "write `" + strings.TrimSuffix(t.text, name) + "*" + name + "` to multiply"
		}
		p.fail(t.pos, hint, "`%s` is not a number", term.Cut(t.text, 40))
	}
	v, err := strconv.ParseUint(strings.ReplaceAll(digits, "_", ""), 10, 64)
	zeros, _ := strconv.ParseUint(strings.ReplaceAll(exponent, "_", ""), 10, 64) // 0 if absent, the maximum if huge
	for ; zeros > 0 && v > 0 && v <= math.MaxInt64/10; zeros-- {
		v *= 10
	}
	if err != nil || v > 1<<63 || zeros > 0 && v > 0 {
		p.tooLarge(t)
	}
	return v
}

func (p *parser) tooLarge(t token) {
	p.fail(t.pos, "the largest literal is 9223372036854775807", "`%s` does not fit in 64 bits", term.Cut(t.text, 40))
}

// isDigits reports whether s is digits, with single underscores between them.
func isDigits(s string) bool {
	for group := range strings.SplitSeq(s, "_") {
		if group == "" || strings.Trim(group, "0123456789") != "" {
			return false
		}
	}
	return true
}
