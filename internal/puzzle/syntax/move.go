package syntax

import (
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/charset"
)

// move parses [LABEL:] DEST [for NAME in LO..HI] [if COND] [cost EXPR].
func (p *parser) move() {
	m := Move{Pos: p.last.pos}
	if len(p.Moves) == maxMoves {
		p.fail(m.Pos, "write a family of moves once, with `for`", "a puzzle may have at most %d moves", maxMoves)
	}
	labelled := (p.peek().kind == word || p.peek().kind == quoted) && p.tokens[1].is(":")
	if labelled {
		m.Label = p.next().text
		p.next()
	}
	p.findLoopName()
	start := p.peek()
	p.allow("in a destination", X, K)
	m.Dest = p.expr()
	if !labelled {
		m.Label = strings.Join(strings.FieldsFunc(p.since(start), func(r rune) bool { return unicode.IsSpace(r) || charset.Invisible(r) }), "")
	}
	if p.accept("for") {
		m.For = p.loop()
	}
	p.allow("in a move", X, K, Y)
	if p.accept("if") {
		m.If = p.expr()
	}
	m.Cost = &Expr{Op: Num, Pos: m.Pos, Val: 1}
	if p.accept("cost") {
		m.Cost = p.expr()
	}
	if t := p.peek(); t.is("for") || t.is("if") || t.is("cost") {
		p.fail(t.pos, "write `move DEST for ... if ... cost ...` in that order, each part at most once", "%s is out of place", t)
	}
	p.loopName = ""
	p.Moves = append(p.Moves, m)
}

// findLoopName looks ahead, since DEST comes before the `for` that declares
// its variable.
func (p *parser) findLoopName() {
	for i, t := range p.tokens {
		if !t.is("for") || p.tokens[i+1].kind != word {
			continue
		}
		if p.loopName != "" {
			p.fail(t.pos, "loop once over all pairs, and take them apart with `k/m` and `k%m`", "a move has only one `for`")
		}
		p.checkNew(p.tokens[i+1])
		p.loopName = p.tokens[i+1].text
	}
}

func (p *parser) loop() *Range {
	name := p.newName("for k in 1..n").text
	p.expect("in", "write `for "+name+" in 1..n`")
	t := p.peek()
	if slot, ok := p.slots[t.text]; ok && t.kind == word && p.Steps[slot].Kind == ReadArray && !p.tokens[1].is("[") {
		p.fail(t.pos, "loop over its indexes, as in `for "+name+" in 1..n`, and use `"+t.text+"["+name+"]`", "`for` takes a range, and %s is an array", t)
	}
	p.allow("in the range of a `for`", X)
	r := p.span("for " + name + " in 1..n")
	return &r
}
