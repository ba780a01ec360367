package syntax

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
)

// list parses [a, b, c], or [EXPR for NAME in SET if COND].
func (p *parser) list() *Expr {
	start := p.next()
	closeIt := i18n.T("close the list with `]`; it may have one `for` and one `if`",
		"리스트를 `]`로 닫으세요. `for`와 `if`는 하나씩만 쓸 수 있습니다")
	elementAt := p.cursor
	if p.skipToFor() {
		return p.comprehension(start, elementAt, closeIt)
	}
	e := Expr{Kind: List, Pos: start.pos}
	if !p.peek().is("]") {
		e.Args = p.exprs()
		e.Type = e.Args[0].Type.element()
	}
	p.expect("]", closeIt)
	for _, element := range e.Args {
		e.Type = p.common(e.Type, element)
	}
	e.Type = e.Type.list()
	return p.node(e)
}

// comprehension starts at the `for`, and goes back for the element once it knows
// the type of the variable.
func (p *parser) comprehension(start token, elementAt cursor, closeIt i18n.Text) *Expr {
	outer := p.scope
	defer func() { p.scope = outer }()
	p.nestedLists++
	if p.nestedLists > maxLoops {
		p.tooManyLoops(p.peek())
	}
	loop := p.loop()
	afterLoop := p.cursor
	p.seek(elementAt)
	element := p.expr()
	p.expect("for", closeIt)
	p.seek(afterLoop)

	e := Expr{Kind: Comprehension, Pos: start.pos, Val: loop.ID, Text: loop.Name, Args: []*Expr{loop.Set, element}}
	e.Type = p.common(element.Type.element(), element).list()
	if p.accept("if") {
		e.Args = append(e.Args, p.intExpr())
	}
	p.expect("]", closeIt)
	return p.node(e)
}

func (p *parser) tooManyLoops(at token) {
	p.fail(at.pos, i18n.T("at most %d loops may be nested", "반복은 %d겹까지만 쓸 수 있습니다", maxLoops),
		i18n.T("loop once over all pairs, and take them apart with `k/m` and `k%m`",
			"모든 쌍을 한 번에 돌면서 `k/m`과 `k%m`으로 나누세요"))
}

// loop parses `for NAME in SET`, and brings the name into scope.
func (p *parser) loop() Loop {
	p.next() // the `for`
	name := p.newName("for k in 1..n").text
	p.expect("in", write("for "+name+" in 1..n"))
	p.lastLoopID++
	loop := Loop{Name: name, ID: p.lastLoopID}
	loop.Set = p.set((*parser).expr)
	variable := &Expr{Kind: Local, Val: loop.ID, Type: loop.Set.Type.element()}
	p.locals = append(slices.Clip(p.locals), local{name, variable})
	return loop
}

// set parses LO..HI or a list, whose parts are parsed by part.
func (p *parser) set(part func(*parser) *Expr) *Expr {
	start := p.peek()
	p.checkLowerEnd("1..n")
	first := part(p)
	if !p.accept("..") {
		return p.needList(first)
	}
	p.checkUpperEnd("1..n")
	ends := []*Expr{p.integer(first), p.integer(part(p))}
	return p.node(Expr{Kind: Span, Pos: start.pos, Type: Type{}.list(), Args: ends})
}
