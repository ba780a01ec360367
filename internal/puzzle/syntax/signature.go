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
		isRows := p.accept("[")
		names := []token{p.next()}
		for isRows && p.accept(",") {
			names = append(names, p.next())
		}
		if isRows {
			p.expect("]", write("function solution([u, v, w], n)"))
		}
		p.finalChecks = append(p.finalChecks, func() { p.addArgument(names, isRows) })
	}
	p.expect(")", write(example))
}

// addArgument resolves one argument of the signature: a name, or the names of some columns.
func (p *parser) addArgument(names []token, isRows bool) {
	arg := Argument{IsRows: isRows}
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
		if isRows && (!inSameRows || step.Type.Base == Character) {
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
