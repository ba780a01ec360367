package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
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

func (p *parser) otherwise() { p.Else = p.items() }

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
		p.Notes = append(p.Notes, i18n.T(
			"%s:%d: strings have no escapes, so this prints a backslash and an n; `joined lines` gives each "+
				"item a line",
			"%s:%d: 문자열에는 이스케이프가 없어 역슬래시와 n이 그대로 출력됩니다. 한 줄에 하나씩 내려면 `joined lines`를 쓰세요",
			term.Safe(p.File),
			line.Pos.Line,
		))
	}
	return line
}

// signature parses NAME(ARG, ...). It may stand above the names that it uses.
func (p *parser) signature() {
	const example = "function solution(a, n)"
	if p.peek().kind != word || p.Function != nil {
		p.expected(i18n.T("the name of one function", "함수 하나의 이름"), write(example))
	}
	p.Function = &Function{Name: p.next().text}
	p.expect("(", write(example))
	for more := !p.peek().is(")"); more; more = p.accept(",") {
		isRows := p.accept("[")
		names := []token{p.next()}
		for isRows && p.accept(",") {
			names = append(names, p.next())
		}
		if isRows {
			p.expect("]", write("function solution([u, v, w], n)"))
		}
		p.later = append(p.later, func() { p.addArgument(names, isRows) })
	}
	p.expect(")", write(example))
}

func (p *parser) addArgument(names []token, isRows bool) {
	arg := Argument{IsRows: isRows}
	for _, name := range names {
		slot := slices.IndexFunc(p.Steps, func(s Step) bool { return s.IsRead() && name.is(s.Name) })
		if slot < 0 {
			p.fail(name.pos, i18n.T("%s is not read from the input", "%s은(는) 입력에서 읽는 값이 아닙니다", name),
				i18n.T("the input has %s", "입력에는 %s이(가) 있습니다", strings.Join(p.ReadNames(), ", ")))
		}
		arg.Slots = append(arg.Slots, slot)
		step := p.Steps[slot]
		if isRows && (step.Rows == nil || step.Rows != p.Steps[arg.Slots[0]].Rows || step.Type.Base == Character) {
			p.fail(name.pos, i18n.T("%s is not a column of numbers in the same rows", "%s은(는) 같은 행들의 숫자 열이 아닙니다", name),
				write(rowsExample))
		}
	}
	p.Function.Args = append(p.Function.Args, arg)
}
