package syntax

import (
	"fmt"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
)

// This file parses the `read` of an array.

// array parses and declares RANGES] DOMAIN [if COND] [spaced].
func (p *parser) array(name token, startsLine bool) Step {
	step := Step{Kind: ReadArray, Pos: name.pos, Name: name.text}
	loops := p.indexes(name.text)
	for _, loop := range loops {
		step.Indexes = append(step.Indexes, Range{Lo: loop.Set.Args[0], Hi: loop.Set.Args[1]})
	}
	p.domain(name, &step)
	p.checkArray(name, step, startsLine)
	step.Type = step.Type.array(len(step.Indexes))
	p.declare(step)

	declared := &p.Steps[len(p.Steps)-1]
	if p.accept("if") {
		declared.Elements = p.elements(name, loops)
	}
	declared.Spaced = p.accept("spaced")
	if declared.Spaced && len(loops) != 3 {
		p.fail(p.last.pos, i18n.T("`spaced` puts an empty line after each layer, and %s has no layers",
			"`spaced`는 층마다 빈 줄을 넣는데, %s에는 층이 없습니다", name),
			i18n.T("use it on an array of three indexes", "인덱스가 셋인 배열에만 쓰세요"))
	}
	return step
}

// elements parses the promise about each element of an array.
func (p *parser) elements(array token, loops []Loop) *Elements {
	if !slices.ContainsFunc(loops, func(loop Loop) bool { return loop.Name != "" }) {
		p.fail(p.last.pos, i18n.T("a promise about each element needs names for the indexes",
			"원소마다의 조건을 적으려면 인덱스에 이름이 있어야 합니다"),
			write(fmt.Sprintf("read %[1]s[i in 1..n] in 0..9 if %[1]s[i] != i", array.text)))
	}
	for _, loop := range loops {
		p.bring(loop)
	}
	return &Elements{Loops: loops, If: p.intExpr()}
}

func (p *parser) checkArray(name token, step Step, startsLine bool) {
	switch {
	case step.Type.isPoint():
		p.fail(name.pos, i18n.T("an array of points is read as rows", "점의 배열은 행으로 읽습니다"),
			write("read "+name.text+"[i] in cells for i in 1..n"))
	case !startsLine || !step.EndsLine:
		p.fail(name.pos, i18n.T("the array %s shares its `read`", "배열 %s이(가) 다른 값과 같은 `read`에 있습니다", name),
			i18n.T("for one of each on every line, write `%s`; otherwise give it a `read` line of its own",
				"한 줄에 하나씩 짝지어 나온다면 `%s`처럼 쓰고, 아니면 `read` 줄을 따로 적으세요", rowsExample))
	}
}

// indexes parses the ranges of an array, after its `[`. Each may be written NAME in LO..HI.
func (p *parser) indexes(array string) (loops []Loop) {
	for more := true; more; more = p.accept(",") {
		if len(loops) == maxAxes {
			p.tooManyAxes(p.peek())
		}
		name := p.indexName(array, loops)
		start := p.peek()
		r := p.indexRange(array)
		span := &Expr{Kind: Span, Pos: start.pos, Type: Type{}.list(), Args: []*Expr{r.Lo, r.Hi}}
		loops = append(loops, p.newLoop(name, span))
	}
	p.expect("]", i18n.T("close the index range with `]`", "인덱스 범위를 `]`로 닫으세요"))
	if p.peek().is("[") {
		p.unexpected(write(array + "[1..n, 1..m]"))
	}
	return loops
}

// indexName parses `NAME in` if that comes next. Only the promise may use the name, since an array is a box.
func (p *parser) indexName(array string, earlier []Loop) string {
	if p.peek().kind != word || !p.second().is("in") || p.isDeclared(p.peek().text) {
		return ""
	}
	name := p.newName("read " + array + "[i in 1..n] in 0..9")
	p.next() // the `in`
	if name.is(array) || slices.ContainsFunc(earlier, func(loop Loop) bool { return name.is(loop.Name) }) {
		p.fail(name.pos, i18n.T("%s is already declared, on line %d", "%s은(는) %d번째 줄에서 이미 선언했습니다", name, name.pos.Line),
			anotherName())
	}
	return name.text
}

// indexRange parses LO..HI. An array may have no elements, so HI may be LO - 1.
func (p *parser) indexRange(array string) Range {
	start := p.peek()
	p.checkNotOneIndex(array)
	r := p.looseSpan("read " + array + "[1..n] in 1..1000")
	if lo, hi, ok := r.constant(); ok && lo > hi && lo-1 > hi { // the first test keeps lo-1 from wrapping
		p.emptyRange(start, lo, hi)
	}
	return r
}

// checkNotOneIndex looks ahead to refuse a[n], and a[i] with no `for`.
func (p *parser) checkNotOneIndex(array string) {
	start := p.peek()
	if start.kind == word && p.second().is("]") && !p.isDeclared(start.text) {
		p.fail(start.pos, i18n.T("%s is not declared", "%s은(는) 선언되지 않았습니다", start), write(rowsExample))
	}
	if start.is("]") || start.is("..") {
		return
	}
	saved := p.cursor
	p.expr()
	if p.peek().is("]") || p.peek().is(",") {
		p.fail(start.pos, i18n.T("an array needs its first and last index", "배열에는 첫 인덱스와 마지막 인덱스가 필요합니다"),
			i18n.T("write `%[1]s[1..%[2]s]` or `%[1]s[0..%[2]s-1]`", "`%[1]s[1..%[2]s]`나 `%[1]s[0..%[2]s-1]`로 쓰세요",
				array, p.since(start)))
	}
	p.seek(saved)
}
