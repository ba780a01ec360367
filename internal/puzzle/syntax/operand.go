package syntax

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/i18n"
)

// postfix parses an operand with any indexes, coordinates and words of a search after it.
func (p *parser) postfix() *Expr {
	start := p.peek()
	e := p.operand()
	for {
		switch {
		case p.peek().is("["):
			e = p.element(start, e)
		case p.peek().is(".") && p.searchOf(e) != nil:
			e = p.searchWord(start, e)
		case p.peek().is("."):
			e = p.coordinate(start, e)
		default:
			return e
		}
	}
}

// element parses the [INDEX, ...] after an array, or any other list.
func (p *parser) element(start token, array *Expr) *Expr {
	if array.Kind == String {
		array = characters(array)
	}
	if !array.Type.IsList && array.Type.Base != unknown {
		hint := i18n.T("declare an array as in `read a[1..n] in 1..1000`", "배열은 `read a[1..n] in 1..1000`처럼 선언하세요")
		if array.Kind == Element {
			hint = i18n.T("write all the indexes in one bracket, as in `g[i, j]`", "`g[i, j]`처럼 인덱스를 한 괄호에 적으세요")
		}
		p.fail(start.pos, i18n.T("%s is not an array", "%s은(는) 배열이 아닙니다", p.quote(array)), hint)
	}
	p.next() // the [
	indexes := p.exprs()
	p.expect("]", i18n.T("close the index with `]`", "인덱스를 `]`로 닫으세요"))
	p.checkIndexes(array, indexes)
	args := append([]*Expr{array}, indexes...)
	return p.node(Expr{Kind: Element, Pos: start.pos, Type: array.Type.element(), Args: args})
}

// checkIndexes requires an integer for each index of an array, or one point for all of them.
func (p *parser) checkIndexes(array *Expr, indexes []*Expr) {
	want := array.Type.Indexes
	if array.Type.IsList {
		want = max(want, 1)
	}
	given := len(indexes)
	switch first := indexes[0].Type; {
	case given == 1 && first.isPoint():
		given = first.Axes
	case given == 1 && first.Base == unknown:
		given = want
	default:
		for _, index := range indexes {
			p.integer(index)
		}
	}
	if given != want && want > 0 {
		p.fail(indexes[0].Pos,
			i18n.T("%s has %d indexes, and is given %d", "%s의 인덱스는 %d개인데 %d개를 주었습니다", p.quote(array), want, given),
			i18n.T("give one for each of its ranges, as in `g[i, j]`, or a point with as many coordinates",
				"`g[i, j]`처럼 범위마다 하나씩 주거나, 좌표 수가 같은 점을 주세요"))
	}
}

// coordinate parses the .AXIS after a point.
func (p *parser) coordinate(start token, point *Expr) *Expr {
	if !point.Type.isPoint() && point.Type.Base != unknown {
		p.unexpected(i18n.T("only integers exist; a range has two dots, as in `1..n`, and only a point has coordinates",
			"수는 정수뿐입니다. 범위는 `1..n`처럼 점 두 개로 적고, 좌표는 점에만 있습니다"))
	}
	if point.Type.Base == unknown && p.isSearchWord(p.second()) { // a parameter, which may stand for a search
		p.next()
		p.next()
		return invalid()
	}
	p.needCells(p.next())
	axis := slices.IndexFunc(p.Cells, func(a Axis) bool { return a.Name != "" && p.peek().is(a.Name) })
	if axis < 0 {
		p.expected(i18n.T("the name of an axis", "축의 이름"),
			i18n.T("the axes are named in `cells`, as in `cells r in 1..n, c in 1..m`",
				"축의 이름은 `cells r in 1..n, c in 1..m`처럼 `cells`에서 정합니다"))
	}
	p.next()
	p.need(point, p.cellType())
	return p.node(Expr{Kind: Coordinate, Pos: start.pos, Val: int64(axis), Args: []*Expr{point}})
}

func (p *parser) operand() *Expr {
	t := p.peek()
	isName := t.kind == word && !slices.Contains(keywords, t.text)
	switch {
	case t.kind == number:
		return p.number()
	case t.kind == quoted:
		return p.stringLiteral()
	case t.is("("):
		return p.bracketed()
	case t.is("["):
		return p.list()
	case (isName || t.is("if")) && p.second().is("("):
		return p.call()
	case isName:
		return p.named(p.next())
	}
	p.expected(i18n.T("a value", "값"), insteadOfOperand(t))
	return invalid()
}

// insteadOfOperand says what to write where t stands in place of an operand.
func insteadOfOperand(t token) i18n.Text {
	switch {
	case t.is("+"):
		return i18n.T("write the whole destination, as in `x + 1`; a number needs no `+`",
			"`x + 1`처럼 도착 칸 전체를 적으세요. 수 앞에는 `+`를 붙이지 않습니다")
	case t.is("->") || t.is("<->"):
		return linkForm()
	case t.is("not"):
		return write("(not ...)")
	}
	return i18n.T("write a number, a name or an expression such as `x + 1`", "수, 이름, 또는 `x + 1` 같은 식을 적으세요")
}

func (p *parser) number() *Expr {
	t := p.next()
	v := p.magnitude(t)
	if v > math.MaxInt64 {
		p.tooLarge(t)
	}
	if p.peek().is("(") {
		p.fail(p.peek().pos, i18n.T("an operator is missing before `(`", "`(` 앞에 연산자가 없습니다"), write(t.text+"*(...)"))
	}
	return p.node(Expr{Kind: Number, Pos: t.pos, Val: int64(v)})
}

func (p *parser) stringLiteral() *Expr {
	t := p.next()
	e := Expr{Kind: String, Pos: t.pos, Text: t.text, Type: Type{Base: TextType}}
	if c, size := utf8.DecodeRuneInString(t.text); size > 0 && size == len(t.text) {
		e.Type.Base = Character
		e.Val = int64(c)
	}
	return p.node(e)
}

// bracketed parses an expression in round brackets, or a point.
func (p *parser) bracketed() *Expr {
	start := p.next()
	parts := p.exprs()
	if p.peek().is("if") {
		p.unexpected(i18n.T("write `if(c, a, b)`, or two moves, each with its own `if`",
			"`if(c, a, b)`를 쓰거나, `if`가 붙은 이동을 두 개 적으세요"))
	}
	p.expect(")", i18n.T("close the bracket with `)`", "괄호를 `)`로 닫으세요"))
	if len(parts) == 1 {
		return p.spanning(start, parts[0])
	}
	if len(parts) > maxAxes {
		p.tooManyAxes(start)
	}
	for _, part := range parts {
		p.integer(part)
	}
	return p.node(Expr{Kind: Point, Pos: start.pos, Type: Type{Base: PointType, Axes: len(parts)}, Args: parts})
}

func (p *parser) tooManyAxes(at token) {
	p.fail(at.pos, i18n.T("there may be at most %d axes", "축은 %d개까지입니다", maxAxes),
		i18n.T("make the others a `state`", "나머지는 `state`로 나타내세요"))
}
