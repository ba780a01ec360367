package syntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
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
	pos  fault.Place
	end  int // the column after the token
}

// symbols are in the order they are tried, so longer ones come first.
var symbols = []string{
	"..", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "(", ")", "[", "]", ",", ":", "=", ".",
}

// typeset are the symbols as a page of mathematics prints them.
var typeset = map[rune]string{'≤': "<=", '≥': ">=", '≠': "!=", '×': "*"}

// foreign are symbols of other languages that start like one of ours.
var foreign = []string{"...", "**", "//", "&&", "||", "->", "=>", "<<", ">>"}

// insteadOf says what to write for a symbol of another language.
func insteadOf(symbol string) i18n.Text {
	switch symbol {
	case "...", "…", "~":
		return i18n.T("write a range with two dots, as in `1..n`; both ends are included",
			"범위는 `1..n`처럼 점 두 개로 적으며, 양 끝을 포함합니다")
	case "**":
		return i18n.T("write `pow(2, 63)` for a power", "거듭제곱은 `pow(2, 63)`처럼 쓰세요")
	case "^":
		return i18n.T("write `1e5` or `pow(10, 5)` for a power, and `xor(u, v)` for exclusive or",
			"거듭제곱은 `1e5`나 `pow(10, 5)`, 배타적 논리합은 `xor(u, v)`로 쓰세요")
	case "//":
		return i18n.T("write `/`, which rounds down; a comment starts with `#`", "내림 나눗셈은 `/`이고, 주석은 `#`으로 시작합니다")
	case "&&", "&":
		return i18n.T("write `and`, or `bitand(u, v)`", "`and`나 `bitand(u, v)`를 쓰세요")
	case "||", "|":
		return i18n.T("write `or`, `bitor(u, v)` or `abs(v)`", "`or`, `bitor(u, v)`, `abs(v)`를 쓰세요")
	case "->", "=>", "→":
		return i18n.T("write the destination alone, as in `move x + 1`, or `>=` to compare",
			"`move x + 1`처럼 도착 칸만 적으세요. 비교는 `>=`입니다")
	case "±":
		return i18n.T("write two moves, one with `+` and one with `-`", "`+`와 `-`로 이동을 두 개 적으세요")
	case "<<":
		return write("v * pow(2, k)")
	case ">>":
		return write("v / pow(2, k)")
	case "'":
		return i18n.T(`write a string in double quotes, as in "text"`, `문자열은 "text"처럼 큰따옴표로 감싸세요`)
	case ";":
		return oneALine()
	case "?":
		return write("if(c, a, b)")
	case "!":
		return write("not")
	}
	return i18n.Text{}
}

func oneALine() i18n.Text {
	return i18n.T("write one statement a line", "한 줄에 문장을 하나만 적으세요")
}

// scan splits the parser's line into tokens, ending with an endOfLine.
func (p *parser) scan(lineNumber int) []token {
	line := make([]rune, len(p.runes))
	for i, c := range p.runes {
		line[i] = charset.Fold(c)
	}
	var tokens []token
	for i := 0; i < len(line) && line[i] != '#'; {
		c := line[i]
		t := token{pos: fault.Place{Line: lineNumber, Col: i + 1}}
		switch {
		case unicode.IsSpace(c) || charset.Invisible(c):
			i++
			continue
		case c == '"':
			t.kind, t.text = quoted, p.scanString(p.runes[i:], t.pos)
			i += utf8.RuneCountInString(t.text) + 2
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
		tokens = append(tokens, t)
		if len(tokens) > maxTokens {
			p.fail(t.pos, i18n.T("the line has more than %d tokens", "한 줄의 토큰이 %d개를 넘습니다", maxTokens),
				i18n.T("name a part of it with `let`, or split it into several moves",
					"일부에 `let`으로 이름을 붙이거나, 이동을 여러 개로 나누세요"))
		}
	}
	end := fault.Place{Line: lineNumber, Col: 1}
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
func (p *parser) scanString(rest []rune, pos fault.Place) string {
	for i := 1; i < len(rest); i++ {
		if rest[i] == '"' || rest[0] != '"' && charset.Fold(rest[i]) == '"' {
			return string(rest[1:i])
		}
	}
	p.fail(pos, i18n.T("the string never ends", "문자열이 끝나지 않습니다"),
		i18n.T(`close it with " on the same line`, `같은 줄에서 "로 닫으세요`))
	return ""
}

func (p *parser) scanSymbol(rest string, pos fault.Place) string {
	starts := func(s string) bool { return strings.HasPrefix(rest, s) }
	stranger := string([]rune(rest)[0])
	if i := slices.IndexFunc(foreign, starts); i >= 0 {
		stranger = foreign[i]
	} else if i := slices.IndexFunc(symbols, starts); i >= 0 {
		return symbols[i]
	}
	p.fail(pos, i18n.T("`%s` is not part of the language", "`%s`은(는) 이 언어에 없는 기호입니다", term.Safe(stranger)),
		insteadOf(stranger))
	return ""
}

// magnitude returns the value of a number token, which may be 1<<63 so that
// the least integer can be written.
func (p *parser) magnitude(t token) uint64 {
	digits, exponent, scaled := strings.Cut(strings.ReplaceAll(t.text, "E", "e"), "e")
	if !isDigits(digits) || scaled && !isDigits(exponent) {
		hint := i18n.T("write an integer, as in `100000`, `100_000` or `1e5`",
			"`100000`, `100_000`, `1e5`처럼 정수를 적으세요")
		name := strings.TrimLeft(t.text, "0123456789")
		if unicode.IsLetter([]rune(name)[0]) && !strings.ContainsAny(name, "0123456789") {
			hint = write(strings.TrimSuffix(t.text, name) + "*" + name)
		}
		p.fail(t.pos, i18n.T("%s is not a number", "%s은(는) 수가 아닙니다", t), hint)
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
	p.fail(t.pos, i18n.T("%s does not fit in 64 bits", "%s은(는) 64비트를 넘습니다", t),
		i18n.T("the largest literal is 9223372036854775807", "적을 수 있는 가장 큰 수는 9223372036854775807입니다"))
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
