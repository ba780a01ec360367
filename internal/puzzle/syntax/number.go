package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/i18n"
)

const decimalDigits = "0123456789"

// magnitude returns the value of a number token, which may be 1<<63 so that
// the least integer can be written.
func (p *parser) magnitude(t token) uint64 {
	digits, exponent, isScaled := strings.Cut(strings.ReplaceAll(t.text, "E", "e"), "e")
	if !isDigits(digits) || isScaled && !isDigits(exponent) {
		p.notANumber(t)
		return 0
	}
	v, err := strconv.ParseUint(strings.ReplaceAll(digits, "_", ""), 10, 64)
	zeros, _ := strconv.ParseUint(strings.ReplaceAll(exponent, "_", ""), 10, 64) // 0 if absent, the maximum if huge
	for ; zeros > 0 && v > 0 && v <= math.MaxInt64/10; zeros-- {
		v *= 10
	}
	hasZerosLeft := zeros > 0 && v > 0
	if err != nil || v > 1<<63 || hasZerosLeft {
		p.tooLarge(t)
	}
	return v
}

func (p *parser) notANumber(t token) {
	hint := i18n.T("write an integer, as in `100000`, `100_000` or `1e5`",
		"`100000`, `100_000`, `1e5`처럼 정수를 적으세요")
	name := strings.TrimLeft(t.text, decimalDigits)
	first, _ := utf8.DecodeRuneInString(name)
	if unicode.IsLetter(first) && !strings.ContainsAny(name, decimalDigits) { // such as 2x
		hint = write(strings.TrimSuffix(t.text, name) + "*" + name)
	}
	p.fail(t.pos, i18n.T("%s is not a number", "%s은(는) 수가 아닙니다", t), hint)
}

func (p *parser) tooLarge(t token) {
	p.fail(t.pos, i18n.T("%s does not fit in 64 bits", "%s은(는) 64비트를 넘습니다", t),
		i18n.T("the largest literal is 9223372036854775807", "적을 수 있는 가장 큰 수는 9223372036854775807입니다"))
}

// isDigits reports whether s is digits, with single underscores between them.
func isDigits(s string) bool {
	for group := range strings.SplitSeq(s, "_") {
		if group == "" || strings.Trim(group, decimalDigits) != "" {
			return false
		}
	}
	return true
}
