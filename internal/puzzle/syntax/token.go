package syntax

import (
	"slices"
	"strings"
	"unicode"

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
	"<->", "->", "..", "==", "!=", "<=", ">=",
	"<", ">", "+", "-", "*", "/", "%", "(", ")", "[", "]", ",", ":", "=", ".",
}

// typeset are the symbols as a page of mathematics prints them.
var typeset = map[rune]string{'≤': "<=", '≥': ">=", '≠': "!=", '×': "*", '→': "->", '↔': "<->"}

// foreign are symbols of other languages that start like one of ours.
var foreign = []string{"...", "**", "//", "&&", "||", "=>", "<<", ">>"}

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
	case "=>":
		return i18n.T("write `>=` to compare, or `move A -> B` for a link", "비교는 `>=`, 간선은 `move A -> B`로 쓰세요")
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

// tokenize splits a line into tokens, ending with an endOfLine.
func (p *Puzzle) tokenize(line []rune, lineNumber int) ([]token, *fault.Error) {
	folded := make([]rune, len(line))
	for i, c := range line {
		folded[i] = charset.Fold(c)
	}
	var tokens []token
	end := fault.Place{Line: lineNumber, Col: 1}
	for i := 0; i < len(folded) && folded[i] != '#'; {
		if isBlank(folded[i]) {
			i++
			continue
		}
		t, err := p.firstToken(line[i:], folded[i:], fault.Place{Line: lineNumber, Col: i + 1})
		if err != nil {
			return nil, err
		}
		if len(tokens) == maxTokens {
			return nil, p.Fault(t.pos,
				i18n.T("the line has more than %d tokens", "한 줄의 토큰이 %d개를 넘습니다", maxTokens),
				i18n.T("name a part of it with `let`, or split it into several moves",
					"일부에 `let`으로 이름을 붙이거나, 이동을 여러 개로 나누세요"))
		}
		tokens = append(tokens, t)
		end.Col = t.end
		i = t.end - 1
	}
	return append(tokens, token{kind: endOfLine, pos: end, end: end.Col}), nil
}

// firstToken returns the token that the rest of a line starts with. The rest is given
// both as it was written and folded to ASCII.
func (p *Puzzle) firstToken(written, folded []rune, pos fault.Place) (token, *fault.Error) {
	taking := func(length int, kind tokenKind, text string) token {
		return token{kind: kind, text: text, pos: pos, end: pos.Col + length}
	}
	switch c := folded[0]; {
	case c == '"':
		closing := closingQuote(written)
		if closing < 0 {
			return token{}, p.Fault(pos, i18n.T("the string never ends", "문자열이 끝나지 않습니다"),
				i18n.T(`close it with " on the same line`, `같은 줄에서 "로 닫으세요`))
		}
		return taking(closing+1, quoted, string(written[1:closing])), nil
	case isNamePart(c):
		length := 1
		for length < len(folded) && isNamePart(folded[length]) {
			length++
		}
		kind := word
		if unicode.IsDigit(c) {
			kind = number // 2x too, so that magnitude can suggest 2*x
		}
		return taking(length, kind, string(folded[:length])), nil
	case typeset[c] != "":
		return taking(1, symbol, typeset[c]), nil
	}
	text, isOurs := firstSymbol(folded)
	if !isOurs {
		return token{}, p.Fault(pos,
			i18n.T("`%s` is not part of the language", "`%s`은(는) 이 언어에 없는 기호입니다", term.Safe(text)),
			insteadOf(text))
	}
	return taking(len(text), symbol, text), nil
}

func isBlank(c rune) bool { return unicode.IsSpace(c) || charset.Invisible(c) }

func isNamePart(c rune) bool {
	return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) || unicode.IsMark(c)
}

// closingQuote returns the index of the quote that closes s[0], or -1. A plain
// quote is closed only by a plain one, so its string may hold curly ones.
func closingQuote(s []rune) int {
	isCurly := s[0] != '"'
	for i := 1; i < len(s); i++ {
		if s[i] == '"' || isCurly && charset.Fold(s[i]) == '"' {
			return i
		}
	}
	return -1
}

// firstSymbol returns the symbol that s starts with, and whether the language has it.
func firstSymbol(s []rune) (text string, isOurs bool) {
	const longest = len("...")
	head := string(s[:min(longest, len(s))])
	starts := func(symbol string) bool { return strings.HasPrefix(head, symbol) }
	if i := slices.IndexFunc(foreign, starts); i >= 0 {
		return foreign[i], false
	}
	if i := slices.IndexFunc(symbols, starts); i >= 0 {
		return symbols[i], true
	}
	return string(s[0]), false
}

// is reports whether t is the given word or symbol.
func (t token) is(s string) bool { return t.kind != quoted && t.text == s }

// In names the token, for a message.
func (t token) In(l i18n.Lang) string {
	switch t.kind {
	case endOfLine:
		return l.Say("the end of the line", "줄의 끝")
	case quoted:
		return l.Say("a string", "문자열")
	}
	return "`" + term.Cut(t.text, maxQuoted) + "`"
}
