package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A statementRule says how to parse what follows a statement's first word, and where the statement may stand.
type statementRule struct {
	parse    func(*parser)
	repeats  bool // there may be several
	inSearch bool // it may stand in a named search
}

var statements = map[string]statementRule{
	"cases":     {parse: (*parser).cases},
	"read":      {parse: (*parser).read, repeats: true},
	"let":       {parse: (*parser).let, repeats: true},
	"require":   {parse: (*parser).require, repeats: true},
	"cells":     {parse: (*parser).cells},
	"state":     {parse: (*parser).state, repeats: true, inSearch: true},
	"move":      {parse: (*parser).move, repeats: true, inSearch: true},
	"from":      {parse: (*parser).from, inSearch: true},
	"within":    {parse: (*parser).within, inSearch: true},
	"search":    {parse: (*parser).search, repeats: true},
	"end":       {parse: (*parser).end, repeats: true, inSearch: true},
	"to":        {parse: (*parser).to, inSearch: true},
	"minimize":  {parse: (*parser).objective, inSearch: true},
	"maximize":  {parse: (*parser).objective, inSearch: true},
	"print":     {parse: (*parser).print, repeats: true},
	"else":      {parse: (*parser).otherwise},
	"endless":   {parse: (*parser).endless},
	"reference": {parse: (*parser).reference},
	"function":  {parse: (*parser).signature, inSearch: true},

	"title":   {parse: (*parser).title, repeats: true},
	"summary": {parse: (*parser).summary, repeats: true},
	"name":    {parse: (*parser).name, repeats: true},
	"matches": {parse: (*parser).matches},
	"topic":   {parse: (*parser).topic},
	"alias":   {parse: (*parser).alias, repeats: true},
	"limits":  {parse: (*parser).limits},
	"example": {parse: (*parser).example, repeats: true},
}

// statement parses a line that is not empty.
func (p *parser) statement() {
	t := p.next()
	rule, ok := statements[t.text]
	if !ok || t.kind != word {
		p.notAStatement(t)
		return
	}
	if p.block.outer != nil && !rule.inSearch {
		p.fail(t.pos, i18n.T("%s cannot stand in a `search`", "%s은(는) `search` 안에 올 수 없습니다", t),
			i18n.T("a search holds `move`, `state`, `from`, `to`, `within` and an objective; close it with `end`",
				"`search` 안에는 `move`, `state`, `from`, `to`, `within`, `minimize`, `maximize`만 옵니다. `end`로 닫으세요"))
	}
	if first, again := p.block.seen[t.text]; again && !rule.repeats {
		p.fail(t.pos, i18n.T("a second %s; the first is on line %d", "%s이(가) 또 나옵니다. 첫 번째는 %d번째 줄에 있습니다",
			t, first.Line), keepOne())
	}
	p.block.seen[t.text] = t.pos
	p.scope = scope{where: i18n.T("in %s", "%s에서는", t), locals: slices.Clip(p.block.parameters)}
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
	if t.is("until") {
		hint = whereUntilGoes()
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
	case t.is("until"):
		return whereUntilGoes()
	case t.is("->") || t.is("<->"):
		return linkForm()
	case t.is("if") && statement == "read":
		return i18n.T("write a promise about single values on a line of its own, as in `require n != m`",
			"낱낱의 값에 대한 조건은 `require n != m`처럼 줄을 따로 적으세요")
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

func whereUntilGoes() i18n.Text {
	return i18n.T("`until` only says what ends an input of several cases: write `%s` above the first `read`",
		"`until`은 여러 케이스로 된 입력의 끝을 알릴 때만 씁니다. 첫 `read` 위에 `%s`처럼 적으세요", untilExample)
}

func withoutCommas() i18n.Text {
	return i18n.T("write thousands without commas, as in `100_000`", "큰 수는 `100_000`처럼 쉼표 없이 적으세요")
}

// let parses NAME = EXPR, or NAME(PARAMETER, ...) = EXPR.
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

// require parses COND, or the word `route`.
func (p *parser) require() {
	start := p.peek()
	if start.is("route") && p.second().kind == endOfLine {
		p.next()
		p.PromisesGoal = &start.pos
		return
	}
	p.declare(Step{Kind: Require, Pos: start.pos, Expr: p.intExpr()})
}

// reference parses an optional "FILE".
func (p *parser) reference() {
	const example = `reference "answer.py"`
	p.Reference = &Reference{Pos: p.last.pos}
	if p.peek().kind == endOfLine {
		return
	}
	at := p.peek().pos
	p.Reference.File = p.quoted(example)
	// A puzzle may come from a stranger, so it must not reach outside its own folder, on any system.
	if name := p.Reference.File; strings.Trim(name, ". ") == "" || strings.ContainsAny(name, `/\:`) {
		p.fail(at, i18n.T("a reference is a source file beside the puzzle's, named without a folder",
			"기준 프로그램은 퍼즐 파일과 같은 폴더에 있는 소스 파일이며, 폴더 없이 이름만 적습니다"), write(example))
	}
}
