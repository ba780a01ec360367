package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/i18n"
)

// This file parses the statements that say what the input looks like.

const (
	rowsExample  = "read u[i] in 1..n, v[i] in 1..n for i in 1..m"
	untilExample = `cases 1..10 until "0 0"`
)

// cases parses LO..HI [until "VALUES"].
func (p *parser) cases() {
	if _, late := p.seen["read"]; late {
		p.fail(p.last.pos, i18n.T("`cases` comes after a `read`", "`cases`가 `read`보다 뒤에 있습니다"),
			i18n.T("move this line above the first `read`", "이 줄을 첫 `read`보다 위로 옮기세요"))
	}
	if p.isPredeclared("until") {
		p.fail(p.peek().pos, i18n.T("the number of cases has no bounds", "케이스 수의 범위가 없습니다"), write(untilExample))
	}
	p.Cases = &Cases{Range: p.span("cases 1..100")}
	if lo, ok := p.Cases.Lo.Constant(); ok && lo < 0 {
		p.fail(p.Cases.Lo.Pos, i18n.T("a count of cases cannot be negative", "케이스의 수는 음수일 수 없습니다"),
			i18n.T("start the range at 0 or 1", "범위를 0이나 1에서 시작하세요"))
	}
	if p.accept("until") {
		p.until()
	}
}

// until parses the values that end the input.
func (p *parser) until() {
	at := p.peek().pos
	if p.peek().kind != quoted {
		p.fail(at, i18n.T("`until` takes the values that end the input, in quotes",
			"`until` 뒤에는 입력의 끝을 알리는 값을 따옴표로 감싸 적습니다"), write(untilExample))
	}
	values := strings.Fields(p.next().text)
	for _, value := range values {
		if v, err := strconv.ParseInt(value, 10, 64); err == nil {
			p.Cases.Until = append(p.Cases.Until, v)
		}
	}
	if len(values) == 0 || len(p.Cases.Until) < len(values) {
		p.fail(at, i18n.T("the end of the input must be integers", "입력의 끝 표시는 정수여야 합니다"), write(untilExample))
	}
	p.finalChecks = append(p.finalChecks, func() {
		first := slices.IndexFunc(p.Steps, Step.IsRead)
		startsWithInteger := first >= 0 && p.Steps[first].Kind == ReadValue && p.Steps[first].Type.Base != Character
		if !startsWithInteger {
			p.fail(at, i18n.T("with `until`, a case must start with an integer", "`until`을 쓰려면 케이스가 정수로 시작해야 합니다"),
				write("read n in 1..100"))
		}
	})
}

// read parses values, one array, or rows.
func (p *parser) read() {
	columnsAt := p.cursor
	if p.skipToFor() {
		p.rows(columnsAt)
		return
	}
	step := p.valueOrArray(true)
	for !step.EndsLine {
		step = p.valueOrArray(false)
	}
}

// valueOrArray parses and declares NAME DOMAIN, or NAME[RANGES] DOMAIN.
func (p *parser) valueOrArray(startsLine bool) Step {
	name := p.newName("read n in 1..1000")
	step := Step{Kind: ReadValue, Pos: name.pos, Name: name.text}
	if p.accept("[") {
		return p.array(name, startsLine)
	}
	p.domain(name, &step)
	p.declare(step)
	return step
}

// domain parses `in LO..HI`, `in "ABC"` or `in cells`. A comma after it means that the line goes on.
func (p *parser) domain(name token, step *Step) {
	if !p.accept("in") {
		p.fail(p.peek().pos, i18n.T("%s has no bounds", "%s의 범위가 없습니다", name),
			i18n.T("write `read %s in 1..1000`, with the least and greatest value",
				"`read %s in 1..1000`처럼 최솟값과 최댓값을 적으세요", p.since(name)))
	}
	switch {
	case p.peek().kind == quoted && !p.second().is(".."):
		step.Type = Type{Base: Character, Charset: p.charset()}
	case p.isPredeclared("cells"):
		p.needCells(p.next())
		step.Type = p.cellType()
		for _, axis := range p.Cells {
			step.Bounds = append(step.Bounds, axis.Range)
		}
	default:
		bounds := p.span("read " + name.text + " in 1..1000")
		step.Bounds = []Range{bounds}
		step.SoftHi = !p.dependsOnInput(bounds.Hi)
	}
	if p.peek().is(",") && p.second().kind == number {
		p.unexpected(withoutCommas())
	}
	step.EndsLine = !p.accept(",")
}

// charset parses the characters that a value may be.
func (p *parser) charset() string {
	t := p.next()
	characters := []rune(t.text)
	slices.Sort(characters)
	repeats := len(slices.Compact(characters)) < len([]rune(t.text))
	invisible := strings.ContainsFunc(t.text, func(c rune) bool { return unicode.IsSpace(c) || !unicode.IsGraphic(c) })
	if t.text == "" || repeats || invisible {
		p.fail(t.pos, i18n.T("a set of characters lists each once, without gaps", "문자 집합에는 각 문자를 빈칸 없이 한 번씩 적습니다"),
			write(`in ".#"`))
	}
	return t.text
}

// rows parses COLUMN, ... for NAME in LO..HI [if COND]. It starts at the `for`, and
// goes back for the columns once it knows the variable.
func (p *parser) rows(columnsAt cursor) {
	rows := &Rows{Loop: p.loop(), First: len(p.Steps)}
	if rows.Set.Kind != Span {
		p.fail(rows.Set.Pos, i18n.T("rows are numbered by a range", "행의 번호는 범위로 적습니다"), write(rowsExample))
		return
	}
	afterLoop := p.cursor
	p.seek(columnsAt)
	for more := true; more; {
		more = !p.column(rows).EndsLine
		rows.Columns++
	}
	p.expect("for", write(rowsExample))
	p.seek(afterLoop)
	if p.accept("if") {
		rows.If = p.intExpr()
	}
}

// column parses and declares NAME[i] DOMAIN, where i numbers the rows.
func (p *parser) column(rows *Rows) Step {
	name := p.newName(rowsExample)
	for _, part := range []string{"[", rows.Name, "]"} {
		p.expect(part, write(rowsExample))
	}
	step := Step{Kind: ReadColumn, Pos: name.pos, Name: name.text, Rows: rows}
	step.Indexes = []Range{{Lo: rows.Set.Args[0], Hi: rows.Set.Args[1]}}
	p.domain(name, &step)
	step.Type = step.Type.array(1)
	p.declare(step)
	return step
}
