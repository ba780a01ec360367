package syntax

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// cellType returns the type of x.
func (p *parser) cellType() Type {
	if p.IsGrid() {
		return Type{Base: PointType, Axes: len(p.Cells)}
	}
	return Type{}
}

// need refuses e unless it has the wanted type, which is an integer or a point. It returns e.
func (p *parser) need(e *Expr, want Type) *Expr {
	if !e.Type.fits(want) {
		p.fail(e.Pos,
			i18n.T("%s is %s, and %s is needed here", "%s은(는) %s인데, 여기에는 %s이(가) 와야 합니다", p.quote(e), e.Type, want),
			p.howToConvert(e, want))
	}
	return e
}

func (p *parser) howToConvert(e *Expr, want Type) i18n.Text {
	source := p.textOf(e)
	switch got := e.Type; {
	case got.Indexes > 0:
		return i18n.T("write `%s[x]`, or another index", "`%s[x]`처럼 인덱스를 붙이세요", source)
	case got.IsList:
		return i18n.T("write `len(%[1]s)`, `max(%[1]s)` or `v in %[1]s`",
			"`len(%[1]s)`, `max(%[1]s)`, `v in %[1]s`처럼 쓰세요", source)
	case want.isPoint() && len(p.Cells) == 0:
		return moveCellsUp()
	case want.isPoint():
		example := "(1" + strings.Repeat(", 1", want.Axes-1) + ")"
		return i18n.T("write a point with one coordinate for each axis, as in `%s`",
			"`%s`처럼 축마다 좌표를 하나씩 적은 점을 쓰세요", example)
	case got.isPoint() && p.IsGrid():
		return i18n.T("take one coordinate, as in `x.%s`", "`x.%s`처럼 좌표 하나를 꺼내 쓰세요", p.Cells[0].Name)
	case got.isPoint():
		return i18n.T("for a grid, write `cells r in 1..n, c in 1..m` above this line",
			"격자라면 이 줄보다 위에 `cells r in 1..n, c in 1..m`을 적으세요")
	}
	return i18n.T("a text of several characters can only be printed, or stand after `in`",
		"여러 글자로 된 문자열은 출력하거나 `in` 뒤에만 쓸 수 있습니다")
}

func (p *parser) integer(e *Expr) *Expr { return p.need(e, Type{}) }

// needList refuses e unless it is a list of integers or points. A string is the
// list of its characters.
func (p *parser) needList(e *Expr) *Expr {
	switch {
	case e.Kind == String:
		return characters(e)
	case e.Type.Base == unknown, e.Type.IsList && e.Type.Base != TextType:
		return e
	case e.Type.IsList:
		p.fail(e.Pos, i18n.T("%s is a list of texts", "%s은(는) 문자열의 리스트입니다", p.quote(e)),
			i18n.T("print it as it is", "그대로 출력만 할 수 있습니다"))
	default:
		p.fail(e.Pos,
			i18n.T("%s is %s, and a list is needed here", "%s은(는) %s인데, 여기에는 리스트가 와야 합니다", p.quote(e), e.Type),
			i18n.T("write an array, a list such as `[1, 2]`, or a range such as `1..n`",
				"배열, `[1, 2]` 같은 리스트, `1..n` 같은 범위를 쓰세요"))
	}
	return invalid()
}

// characters returns a string as a list. Each element keeps the place of the whole.
func characters(s *Expr) *Expr {
	list := *s
	list.Kind = List
	list.Type = Type{Base: Character}.list()
	list.Text = ""
	for _, c := range s.Text {
		character := *s
		character.Type = Type{Base: Character}
		character.Text = string(c)
		character.Val = int64(c)
		list.Args = append(list.Args, &character)
	}
	return &list
}

// common returns the type that two values share: those of a list, or of an if.
func (p *parser) common(first Type, e *Expr) Type {
	second := e.Type
	switch {
	case first.Base == unknown || second.Base == unknown:
		return Type{Base: unknown}
	case second.IsList:
		p.integer(e) // fails: lists do not nest
	case first.Base == TextType || second.Base == TextType:
		return Type{Base: TextType}
	}
	p.need(e, first)
	if first.Base != second.Base {
		return Type{}
	}
	if first.Charset != second.Charset {
		first.Charset = ""
	}
	return first
}

// operation returns op on its arguments, which are integers unless op works on points.
func (p *parser) operation(op expr.Op, start token, args ...*Expr) *Expr {
	e := p.node(Expr{Kind: Operation, Op: op, Pos: start.pos, Args: args})
	first, last := args[0], args[len(args)-1]
	additive := op == expr.Add || op == expr.Sub || op == expr.Neg
	switch {
	case first.Type.Base == unknown || last.Type.Base == unknown:
		if additive || op == expr.Mul {
			e.Type.Base = unknown
		}
	case first.Type.isPoint() && additive:
		e.Type = p.need(last, first.Type).Type
	case first.Type.isPoint() && (op == expr.Eq || op == expr.Ne):
		p.need(last, first.Type)
	case first.Type.isPoint() && op == expr.Mul:
		p.integer(last)
		e.Type = first.Type
	case last.Type.isPoint() && op == expr.Mul:
		p.integer(first)
		e.Type = last.Type
	default:
		p.integer(first)
		p.integer(last)
	}
	if op.IsComparison() && !p.failed() {
		p.checkComparable(first.Type, last)
		p.checkComparable(last.Type, first)
	}
	return e
}

// checkMember refuses a value that could never be in a list.
func (p *parser) checkMember(list, value *Expr) {
	p.need(value, list.Type.element())
	p.checkComparable(list.Type, value)
	p.checkComparable(value.Type, list)
}

// checkComparable refuses to compare the input's characters with what they can never be.
func (p *parser) checkComparable(characters Type, other *Expr) {
	set := characters.Charset
	switch {
	case set == "":
	case other.Kind == List:
		for _, element := range other.Args {
			p.checkComparable(characters, element)
		}
	case other.Kind == String && !strings.Contains(set, other.Text):
		p.fail(other.Pos, i18n.T("the character %s is never read", "문자 %s은(는) 입력에 나오지 않습니다", term.Quote(other.Text)),
			i18n.T("the characters are %s", "나올 수 있는 문자는 %s입니다", term.Quote(set)))
	case other.Type.Base == Integer && !hasCharacter(other):
		p.fail(other.Pos, i18n.T("a character is compared with a number", "문자를 수와 비교합니다"),
			i18n.T("write a character in quotes, as in `\"%c\"`", "`\"%c\"`처럼 문자를 따옴표 안에 적으세요", []rune(set)[0]))
	}
}

// hasCharacter reports whether an integer is made from a character, as "a" + k is.
func hasCharacter(e *Expr) bool {
	for n := range e.Walk {
		if n.Type.Base == Character || n.Type.Base == unknown {
			return true
		}
	}
	return false
}
