package syntax

import (
	"maps"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

type statementRule struct {
	parse    func(*parser)
	repeats  bool
	inSearch bool // it may stand in a second search
}

var statements = map[string]statementRule{
	"cases":    {parse: (*parser).cases},
	"read":     {parse: (*parser).read, repeats: true},
	"let":      {parse: (*parser).let, repeats: true},
	"require":  {parse: (*parser).require, repeats: true},
	"cells":    {parse: (*parser).cells},
	"state":    {parse: (*parser).state, repeats: true, inSearch: true},
	"move":     {parse: (*parser).move, repeats: true, inSearch: true},
	"from":     {parse: (*parser).from, inSearch: true},
	"within":   {parse: (*parser).within, inSearch: true},
	"search":   {parse: (*parser).search, repeats: true},
	"end":      {parse: (*parser).end, repeats: true, inSearch: true},
	"to":       {parse: (*parser).to},
	"print":    {parse: (*parser).print, repeats: true},
	"else":     {parse: (*parser).otherwise},
	"function": {parse: (*parser).signature, inSearch: true},

	"title":   {parse: (*parser).title, repeats: true},
	"summary": {parse: (*parser).summary, repeats: true},
	"name":    {parse: (*parser).name, repeats: true},
	"matches": {parse: (*parser).matches},
	"topic":   {parse: (*parser).topic},
	"alias":   {parse: (*parser).alias, repeats: true},
	"limits":  {parse: (*parser).limits},
	"example": {parse: (*parser).example, repeats: true},
}

func (p *parser) statement() {
	t := p.next()
	rule, ok := statements[t.text]
	if !ok || t.kind != word {
		p.notAStatement(t)
	}
	if p.block.outer != nil && !rule.inSearch {
		p.fail(t.pos, i18n.T("%s cannot stand in a `search`", "%s은(는) `search` 안에 올 수 없습니다", t),
			i18n.T("a search holds `move`, `state`, `from` and `within`; close it with `end`",
				"`search` 안에는 `move`, `state`, `from`, `within`만 옵니다. `end`로 닫으세요"))
	}
	if first, again := p.block.seen[t.text]; again && !rule.repeats {
		p.fail(t.pos, i18n.T("a second %s; the first is on line %d", "%s이(가) 또 나옵니다. 첫 번째는 %d번째 줄에 있습니다",
			t, first.Line), keepOne())
	}
	p.block.seen[t.text] = t.pos
	p.scope = scope{where: i18n.T("in %s", "%s에서는", t)}
	rule.parse(p)
	if p.peek().kind != endOfLine {
		p.unexpected(p.afterStatement(t.text))
	}
}

func (p *parser) notAStatement(t token) {
	hint := i18n.T("a line starts with a word such as read, cells, move, from, to or print; a comment with #",
		"줄은 read, cells, move, from, to, print 같은 단어로 시작하고, 주석은 #으로 시작합니다")
	if near := term.Nearest(t.text, slices.Sorted(maps.Keys(statements))); len(near) > 0 {
		hint = write(near[0])
	}
	p.fail(t.pos, i18n.T("%s is not a statement", "%s(으)로 시작하는 문장은 없습니다", t), hint)
}

// afterStatement guesses what was meant by the token that a statement leaves over.
func (p *parser) afterStatement(statement string) i18n.Text {
	switch t := p.peek(); {
	case t.is(",") && statement == "move":
		return i18n.T("write each move on a `move` line of its own", "이동마다 `move` 줄을 따로 적으세요")
	case t.is(",") && (statement == "from" || statement == "to"):
		return i18n.T("write `%s any x in [A, B]` for several cells", "여러 칸은 `%s any x in [A, B]`로 적으세요", statement)
	case t.is(",") && p.last.kind == number:
		return withoutCommas()
	case t.is("else") && statement == "move":
		return i18n.T("write two moves: `move A if C` and `move B if not (C)`",
			"`move A if C`와 `move B if not (C)`로 이동을 두 개 적으세요")
	case t.is("else"):
		return i18n.T("write `else` on a line of its own", "`else`는 줄을 따로 적으세요")
	case t.is("if"):
		return i18n.T("choose a value with `if(c, a, b)`", "값은 `if(c, a, b)`로 고르세요")
	case t.is(")") || t.is("]"):
		return i18n.T("remove it, or open it earlier", "지우거나, 앞에서 괄호를 여세요")
	}
	return oneALine()
}

func withoutCommas() i18n.Text {
	return i18n.T("write thousands without commas, as in `100_000`", "큰 수는 `100_000`처럼 쉼표 없이 적으세요")
}

// span parses LO..HI, which may not be empty for every input.
func (p *parser) span(example string) Range {
	start := p.peek()
	r := p.looseSpan(example)
	if lo, hi, ok := r.constant(); ok && lo > hi {
		p.emptyRange(start, lo, hi)
	}
	return r
}

func (p *parser) emptyRange(at token, lo, hi int64) {
	p.fail(at.pos, i18n.T("the range %d..%d is empty", "범위 %d..%d이(가) 비어 있습니다", lo, hi),
		i18n.T("write the lesser end first; a range always counts upward", "작은 쪽 끝을 먼저 적으세요. 범위는 항상 커지는 방향입니다"))
}

func (p *parser) looseSpan(example string) Range {
	p.checkLowerEnd(example)
	lo := p.intExpr()
	p.expect("..", bothEnds(example))
	p.checkUpperEnd(example)
	return Range{lo, p.intExpr()}
}

func bothEnds(example string) i18n.Text {
	return i18n.T("write both ends, as in `%s`; a range may be huge, up to 1e18 and more",
		"`%s`처럼 양 끝을 모두 적으세요. 범위는 1e18 이상으로 커도 됩니다", example)
}

func (p *parser) checkLowerEnd(example string) {
	if p.peek().is("..") {
		p.fail(p.peek().pos, i18n.T("the range has no lower end", "범위의 시작이 없습니다"), bothEnds(example))
	}
}

func (p *parser) checkUpperEnd(example string) {
	t := p.peek()
	if t.kind == endOfLine || t.is(",") || t.is("]") || t.is("cost") || t.is("if") && !p.second().is("(") {
		p.fail(t.pos, i18n.T("the range has no upper end", "범위의 끝이 없습니다"), bothEnds(example))
	}
}

func (r Range) constant() (lo, hi int64, ok bool) {
	lo, loOK := r.Lo.Constant()
	hi, hiOK := r.Hi.Constant()
	return lo, hi, loOK && hiOK
}

func (p *parser) let() {
	name := p.newName("let half = n/2")
	if p.accept("(") {
		p.define(name)
		return
	}
	p.expect("=", write("let "+name.text+" = ..."))
	value := p.expr()
	if value.Type.Base == TextType {
		// A text has no value to keep, so its name stands for its expression.
		p.names[name.text] = declaration{line: name.pos.Line, value: value}
		return
	}
	p.declare(Step{Kind: Let, Pos: name.pos, Name: name.text, Type: value.Type, Expr: value})
}

func (p *parser) require() {
	start := p.peek()
	if start.is("route") && p.second().kind == endOfLine {
		p.next()
		p.PromisesGoal = &start.pos
		return
	}
	p.declare(Step{Kind: Require, Pos: start.pos, Expr: p.intExpr()})
}

// cells parses LO..HI, or two to four times NAME in LO..HI.
func (p *parser) cells() {
	const example = "cells r in 1..n, c in 1..m"
	statement := p.last
	if !p.second().is("in") {
		p.Cells = []Axis{{Range: p.span("cells 0..n")}}
		if p.peek().is(",") && p.second().kind != number || p.peek().is(",") && len(p.tokens) > 3 {
			p.unexpected(i18n.T("name each axis, as in `%s`", "`%s`처럼 축마다 이름을 붙이세요", example))
		}
		return
	}
	var axes []Axis
	for more := true; more; more = p.accept(",") {
		name := p.newName(example)
		if len(axes) == maxAxes {
			p.tooManyAxes(name)
		}
		p.expect("in", write(example))
		coordinate := &Expr{Kind: Coordinate, Val: int64(len(axes)), Args: []*Expr{{Kind: Here}}}
		axes = append(axes, Axis{name.text, p.span(example)})
		p.names[name.text] = declaration{line: name.pos.Line, value: coordinate}
	}
	if len(axes) == 1 {
		p.fail(statement.pos, i18n.T("a line has no named axis: its position is `x`", "직선에는 축 이름이 없고, 위치는 `x`입니다"),
			write("cells 1..n"))
	}
	for _, earlier := range []string{"move", "from", "to", "print"} {
		if pos, ok := p.seen[earlier]; ok {
			p.fail(pos, i18n.T("`%s` comes before the axes are known", "축이 정해지기 전에 `%s`이(가) 나옵니다", earlier),
				i18n.T("move `cells` above this line", "`cells`를 이 줄보다 위로 옮기세요"))
		}
	}
	p.Cells = axes
	for _, axis := range axes {
		p.names[axis.Name].value.Args[0].Type = p.cellType()
	}
}
