package syntax

import (
	"github.com/hopline/hopline/internal/base/arith"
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
	e.Type = e.Type.list(0)
	return p.node(e)
}

// comprehension starts at the `for`, and goes back for the element once it knows
// the type of the variable.
func (p *parser) comprehension(start token, elementAt cursor, closeIt i18n.Text) *Expr {
	outer := p.scope
	defer func() { p.scope = outer }()
	p.nested++
	if p.nested > maxLoops {
		p.tooManyLoops(p.peek())
	}
	loop := p.loop()
	rest := p.cursor
	p.cursor = elementAt
	element := p.expr()
	p.expect("for", closeIt)
	p.cursor = rest

	e := Expr{Kind: Comprehension, Pos: start.pos, Val: loop.ID, Text: loop.Name, Args: []*Expr{loop.Set, element}}
	e.Type = p.common(element.Type.element(), element).list(0)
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
	p.next()
	name := p.newName("for k in 1..n").text
	p.expect("in", write("for "+name+" in 1..n"))
	p.loops++
	loop := Loop{Name: name, ID: p.loops}
	loop.Set = p.set((*parser).expr)
	variable := &Expr{Kind: Local, Val: loop.ID, Type: loop.Set.Type.element()}
	p.locals = append(p.locals[:len(p.locals):len(p.locals)], local{name, variable})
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
	return p.node(Expr{Kind: Span, Pos: start.pos, Type: Type{}.list(0), Args: ends})
}

// stepLists are the predeclared lists of steps to a cell's neighbours.
var stepLists = []string{"sides", "around", "knight"}

// Steps returns a predeclared list of steps on the given number of axes, in
// increasing order.
func Steps(name string, axes int) *Expr {
	list := &Expr{Kind: List, Text: name, Type: Type{}.list(0)}
	if axes > 1 {
		list.Type = Type{Base: PointType, Axes: axes}.list(0)
	}
	box := make(arith.Box, axes)
	for i := range box {
		box[i] = arith.Range{Lo: -2, Hi: 2}
	}
	for number := range box.Size() {
		step := box.Point(number)
		var byLength [3]int // how many axes it moves 0, 1 and 2 along
		for _, d := range step {
			byLength[arith.Abs(d)]++
		}
		ones, twos := byLength[1], byLength[2]
		if name == "sides" && ones == 1 && twos == 0 ||
			name == "around" && ones > 0 && twos == 0 ||
			name == "knight" && ones == 1 && twos == 1 {
			list.Args = append(list.Args, PointOf(step))
		}
	}
	list.size = len(list.Args) * (axes + 1)
	return list
}

// PointOf returns the literal for a point, or for an integer if it has one coordinate.
func PointOf(coordinates []int64) *Expr {
	if len(coordinates) == 1 {
		return Literal(coordinates[0])
	}
	point := &Expr{Kind: Point, Type: Type{Base: PointType, Axes: len(coordinates)}}
	for _, v := range coordinates {
		point.Args = append(point.Args, Literal(v))
	}
	return point
}

func (p *parser) stepList(t token) *Expr {
	p.needCells(t)
	list := Steps(t.text, len(p.Cells))
	if len(list.Args) == 0 {
		p.fail(t.pos, i18n.T("%s needs two axes", "%s에는 축이 두 개 필요합니다", t), write("cells r in 1..n, c in 1..m"))
	}
	return list
}
