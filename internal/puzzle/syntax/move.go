package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// move parses [LABEL:] DEST [for NAME in SET]... [if COND] [cost EXPR] [set NAME = EXPR, ...] [before EXPR].
// DEST may be a link, A -> B or A <-> B.
func (p *parser) move() {
	m := Move{Pos: p.last.pos}
	if len(p.block.Moves) == maxMoves {
		p.fail(m.Pos, i18n.T("a puzzle may have at most %d moves", "이동은 %d개까지입니다", maxMoves),
			i18n.T("write a family of moves once, with `for`", "비슷한 이동은 `for`로 한 번에 적으세요"))
	}
	labelled := (p.peek().kind == word || p.peek().kind == quoted) && p.second().is(":")
	if labelled {
		m.Label = p.next().text
		p.next() // the colon
	}
	destination := p.destination(&m)
	if !labelled {
		m.Label = strings.Join(strings.FieldsFunc(destination, isBlank), "")
	}
	p.clauses(&m)
	if m.Link != nil {
		p.spellOutLink(&m)
	}
	p.block.Moves = append(p.block.Moves, m)
}

// clauses parses what may follow a move's destination and loops.
func (p *parser) clauses(m *Move) {
	p.allow(i18n.T("in a move", "이동에서는"), Here, There, StateVar)
	if p.accept("if") {
		m.If = p.intExpr()
	}
	m.Cost = &Expr{Kind: Number, Pos: m.Pos, Val: 1}
	if p.accept("cost") {
		m.Cost = p.intExpr()
	}
	for more := p.accept("set"); more; more = p.accept(",") {
		m.Sets = append(m.Sets, p.assignment(m.Sets))
	}
	if p.accept("before") {
		m.Before = p.intExpr()
	}
	if slices.ContainsFunc([]string{"for", "if", "cost", "set", "before"}, p.peek().is) {
		p.outOfOrder()
	}
}

func (p *parser) outOfOrder() {
	p.fail(p.peek().pos, i18n.T("%s is out of place", "%s의 자리가 틀렸습니다", p.peek()),
		i18n.T("write `move DEST for ... if ... cost ... set ... before ...` in that order",
			"`move 도착 for ... if ... cost ... set ... before ...` 순서로 적으세요"))
}

// destination parses DEST and the loops, and returns the text of DEST. The loops
// go first, since they declare the variables in it.
func (p *parser) destination(m *Move) string {
	destinationAt := p.cursor
	p.allow(i18n.T("in the range of a `for`", "`for`의 범위에서는"), Here, StateVar)
	hasLoops := p.skipToFor()
	for p.peek().is("for") {
		if len(m.Loops) == maxLoops {
			p.tooManyLoops(p.peek())
		}
		m.Loops = append(m.Loops, p.loop())
	}
	afterLoops := p.cursor
	p.seek(destinationAt)
	start := p.peek()
	p.allow(i18n.T("in a destination", "도착 칸의 식에서는"), Here, StateVar)
	m.Dest = p.need(p.expr(), p.cellType())
	text := p.since(start)
	if p.peek().is("->") || p.peek().is("<->") {
		text = p.link(m, start)
	}
	if hasLoops {
		if !p.peek().is("for") {
			p.outOfOrder()
		}
		p.seek(afterLoops)
	}
	return text
}

// assignment parses NAME = EXPR, after `set`.
func (p *parser) assignment(earlier []Set) Set {
	name := p.next()
	d, declared := p.lookUp(name.text)
	if !declared || d.block != p.block || name.kind != word {
		p.fail(name.pos, i18n.T("%s is not a state", "%s은(는) 상태가 아닙니다", name),
			i18n.T("declare it above, as in `state keys in 0..3 = 0`", "`state keys in 0..3 = 0`처럼 위에서 선언하세요"))
		return Set{}
	}
	state := int(d.value.Val)
	if slices.ContainsFunc(earlier, func(s Set) bool { return s.State == state }) {
		p.fail(name.pos, i18n.T("%s is set twice", "%s을(를) 두 번 바꿉니다", name), keepOne())
	}
	p.expect("=", write("set "+name.text+" = ..."))
	return Set{State: state, Value: p.intExpr()}
}

// link parses the arrow and the second end of a link, whose first end is in m.Dest and began at
// start. It returns the text that labels the move.
func (p *parser) link(m *Move, start token) string {
	m.Link = &Link{From: m.Dest, BothWays: p.next().is("<->")}
	second := p.peek()
	m.Link.To = p.need(p.expr(), p.cellType())
	if m.Link.BothWays {
		return p.since(start)
	}
	return p.since(second)
}

// spellOutLink gives a move the destination and the condition that its link stands for.
func (p *parser) spellOutLink(m *Move) {
	link := m.Link
	link.If = m.If
	cell := p.cellType()
	made := func(kind Kind, op expr.Op, t Type, args ...*Expr) *Expr {
		return &Expr{Kind: kind, Op: op, Type: t, Pos: link.From.Pos, Args: args}
	}
	here := made(Here, 0, cell)
	m.Dest = link.To
	m.If = made(Operation, expr.Eq, Type{}, link.From, here)
	if link.BothWays {
		bothEnds := made(Operation, expr.Add, cell, link.From, link.To)
		m.Dest = made(Operation, expr.Sub, cell, bothEnds, here)
		m.If = made(In, 0, Type{}, here, made(List, 0, cell.list(), link.From, link.To))
	}
	if link.If != nil {
		m.If = made(Operation, expr.And, Type{}, m.If, link.If)
	}
}

func linkForm() i18n.Text {
	return i18n.T("an arrow stands between the two ends of a move, as in `move a[k] -> b[k] for k in 1..m`",
		"화살표는 `move a[k] -> b[k] for k in 1..m`처럼 이동의 양 끝 사이에만 씁니다")
}
