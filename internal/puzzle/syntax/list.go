package syntax

import (
	"fmt"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
)

// list parses [a, b, c], or [EXPR for NAME in SET [for NAME in SET] [if COND]].
func (p *parser) list() *Expr {
	start := p.next()
	closeIt := i18n.T("close the list with `]`; it may have `for` once or twice, and then one `if`",
		"리스트를 `]`로 닫으세요. `for`는 두 번까지, `if`는 그 뒤에 한 번만 쓸 수 있습니다")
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
	loops := []Loop{p.listLoop()}
	if p.peek().is("for") {
		loops = append(loops, p.listLoop())
	}
	afterLoops := p.cursor
	p.seek(elementAt)
	element := p.expr()
	p.expect("for", closeIt)
	p.seek(afterLoops)

	listType := p.common(element.Type.element(), element).list()
	over := func(kind Kind, loop Loop, args ...*Expr) *Expr {
		args = append([]*Expr{loop.Set}, args...)
		return p.node(Expr{Kind: kind, Pos: start.pos, Type: listType, Val: loop.ID, Text: loop.Name, Args: args})
	}
	body := []*Expr{element}
	if p.accept("if") {
		body = append(body, p.intExpr())
	}
	p.expect("]", closeIt)
	row := over(Comprehension, loops[len(loops)-1], body...)
	if len(loops) == 1 {
		return row
	}
	return over(Nested, loops[0], row)
}

// listLoop parses one loop of a list. A list in its SET is not inside it.
func (p *parser) listLoop() Loop {
	if p.nestedLists == maxLoops {
		p.tooManyLoops(p.peek())
	}
	loop := p.loop()
	p.nestedLists++
	return loop
}

func (p *parser) tooManyLoops(at token) {
	p.fail(at.pos, i18n.T("at most %d loops may be nested", "반복은 %d겹까지만 쓸 수 있습니다", maxLoops),
		i18n.T("loop once over all pairs, and take them apart with `k/m` and `k%m`",
			"모든 쌍을 한 번에 돌면서 `k/m`과 `k%m`으로 나누세요"))
}

// loop parses `for NAME in SET`, and brings the name into scope.
func (p *parser) loop() Loop {
	p.next() // the `for`
	return p.variable("for %s in 1..n")
}

// variable parses `NAME in SET`, and brings the name into scope. The example has %s for a name.
func (p *parser) variable(example string) Loop {
	name := p.newName(fmt.Sprintf(example, "k")).text
	p.expect("in", write(fmt.Sprintf(example, name)))
	loop := p.newLoop(name, p.set((*parser).expr))
	p.bring(loop)
	return loop
}

func (p *parser) newLoop(name string, set *Expr) Loop {
	p.lastLoopID++
	return Loop{Name: name, ID: p.lastLoopID, Set: set}
}

// bring brings the variable of a loop into scope.
func (p *parser) bring(loop Loop) {
	p.locals = append(slices.Clip(p.locals), local{loop.Name, loop.Variable()})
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
