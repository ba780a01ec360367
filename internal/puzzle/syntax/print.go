package syntax

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
)

// print parses ITEM, ITEM... [joined "TEXT" | joined lines] [if COND].
func (p *parser) print() {
	p.allow(p.where, answerWords...)
	line := p.items()
	if p.accept("if") {
		line.If = p.intExpr()
	}
	p.Prints = append(p.Prints, line)
}

// otherwise parses the `else` statement.
func (p *parser) otherwise() { p.Else = p.items() }

// endless parses what is printed if a cycle improves the cost for ever.
func (p *parser) endless() { p.Endless = new(p.items()) }

// items parses ITEM, ITEM... [joined "TEXT" | joined lines].
func (p *parser) items() Line {
	line := Line{Pos: p.peek().pos}
	line.Items = p.exprs()
	if !p.accept("joined") {
		return line
	}
	if p.accept("lines") {
		line.Joint = new("\n")
		return line
	}
	line.Joint = new(p.quoted(`joined ","`))
	if strings.Contains(*line.Joint, `\n`) {
		p.note(line.Pos, i18n.T(
			"strings have no escapes, so this prints a backslash and an n; `joined lines` gives each item a line",
			"문자열에는 이스케이프가 없어 역슬래시와 n이 그대로 출력됩니다. 한 줄에 하나씩 내려면 `joined lines`를 쓰세요"))
	}
	return line
}
