package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
)

// signature parses NAME(ARG, ...). It may stand above the names that it uses.
func (p *parser) signature() {
	const example = "function solution(a, n)"
	if p.peek().kind != word || p.Function != nil {
		p.expected(i18n.T("the name of one function", "함수 하나의 이름"), write(example))
	}
	p.Function = &Function{Name: p.next().text}
	p.expect("(", write(example))
	for more := !p.peek().is(")"); more; more = p.accept(",") {
		p.argument()
	}
	p.expect(")", write(example))
}

// argument parses NAME, [NAME, ...] or chars(NAME).
func (p *parser) argument() {
	var arg Argument
	var names []token
	switch {
	case p.accept("["):
		arg.IsRows = true
		for more := true; more; more = p.accept(",") {
			names = append(names, p.next())
		}
		p.expect("]", write("function solution([u, v, w], n)"))
	case p.second().is("(") && p.accept("chars"):
		arg.IsChars = true
		p.next() // the (
		names = append(names, p.next())
		p.expect(")", write("function solution(chars(g))"))
	default:
		names = append(names, p.next())
	}
	p.finalChecks = append(p.finalChecks, func() { p.addArgument(arg, names) })
}

// addArgument resolves one argument of the signature: a name, or the names of some columns.
func (p *parser) addArgument(arg Argument, names []token) {
	for _, name := range names {
		slot := p.slotOfRead(name)
		if slot < 0 {
			p.fail(name.pos, i18n.T("%s is not read from the input", "%s은(는) 입력에서 읽는 값이 아닙니다", name),
				i18n.T("the input has %s", "입력에는 %s이(가) 있습니다", strings.Join(p.ReadNames(), ", ")))
			return
		}
		arg.Slots = append(arg.Slots, slot)
		step := p.Steps[slot]
		inSameRows := step.Rows != nil && step.Rows == p.Steps[arg.Slots[0]].Rows
		if arg.IsChars && (!step.Type.IsList || step.Type.Base != Character) {
			p.fail(name.pos, i18n.T("%s is not an array of characters", "%s은(는) 문자 배열이 아닙니다", name),
				i18n.T("write it without `chars`", "`chars` 없이 적으세요"))
		}
		if arg.IsRows && (!inSameRows || step.Type.Base == Character) {
			p.fail(name.pos,
				i18n.T("%s is not a column of numbers in the same rows", "%s은(는) 같은 행들의 숫자 열이 아닙니다", name),
				write(rowsExample))
		}
	}
	p.Function.Args = append(p.Function.Args, arg)
}

// slotOfRead returns the slot of the input value that a token names, or -1.
func (p *Puzzle) slotOfRead(name token) int {
	return slices.IndexFunc(p.Steps, func(s Step) bool { return s.IsRead() && name.is(s.Name) })
}
