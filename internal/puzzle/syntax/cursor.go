package syntax

import (
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A cursor is a position in a line. Copying it saves the position.
type cursor struct {
	runes  []rune
	tokens []token // what is left of the line; the last is an endOfLine
	last   token
}

func (c *cursor) peek() token { return c.tokens[0] }

// second returns the token after the next.
func (c *cursor) second() token { return c.tokens[min(1, len(c.tokens)-1)] }

func (c *cursor) next() token {
	c.last = c.tokens[0]
	if c.last.kind != endOfLine {
		c.tokens = c.tokens[1:]
	}
	return c.last
}

func (c *cursor) accept(s string) bool {
	if !c.peek().is(s) {
		return false
	}
	c.next()
	return true
}

// since returns the source from the start of t to the end of the last token taken.
func (c *cursor) since(t token) string { return string(c.runes[t.pos.Col-1 : c.last.end-1]) }

// skipToFor moves to the next `for` that is not inside brackets, if there is one
// before the bracket that the cursor is in closes.
func (c *cursor) skipToFor() bool {
	depth := 0
	for i, t := range c.tokens {
		switch {
		case t.is("(") || t.is("["):
			depth++
		case t.is(")") || t.is("]"):
			depth--
		case t.is("for") && depth == 0:
			c.tokens = c.tokens[i:]
			return true
		}
		if depth < 0 {
			break
		}
	}
	return false
}

// is reports whether t is the given word or symbol.
func (t token) is(s string) bool { return t.kind != quoted && t.text == s }

// In names the token, for a message.
func (t token) In(l i18n.Lang) string {
	switch t.kind {
	case endOfLine:
		return l.Say("the end of the line", "줄의 끝")
	case quoted:
		return l.Say("a string", "문자열")
	}
	return "`" + term.Cut(t.text, 40) + "`"
}

func (p *parser) expect(s string, hint i18n.Text) {
	if !p.accept(s) {
		p.expected(i18n.Plain("`"+s+"`"), hint)
	}
}

func (p *parser) expected(what, hint i18n.Text) {
	p.fail(p.peek().pos, i18n.T("expected %s, found %s", "%s이(가) 와야 하는데 %s이(가) 있습니다", what, p.peek()), hint)
}

func (p *parser) unexpected(hint i18n.Text) {
	p.fail(p.peek().pos, i18n.T("unexpected %s", "여기에 올 수 없는 %s", p.peek()), hint)
}

// quoted takes a string.
func (p *parser) quoted(example string) string {
	if p.peek().kind != quoted {
		p.expected(i18n.T("a string", "문자열"), write(example))
	}
	return p.next().text
}

// node finishes a node whose last token has just been taken. It starts at its
// Pos, unless the caller widens it with spanning.
func (p *parser) node(e Expr) *Expr {
	e.from, e.to = e.Pos, fault.Place{Line: p.last.pos.Line, Col: p.last.end}
	for _, arg := range e.Args {
		e.size += 1 + arg.size
	}
	if e.size > maxNodes {
		p.tooComplex(e.Pos)
	}
	return &e
}

// spanning returns e with all the text from start on as its own.
func (p *parser) spanning(start token, e *Expr) *Expr {
	whole := *e
	whole.from, whole.to = start.pos, fault.Place{Line: start.pos.Line, Col: p.last.end}
	return &whole
}

func (p *parser) tooComplex(pos fault.Place) {
	p.fail(pos, i18n.T("the expression is too long, with its calls written out", "함수 호출을 풀어 쓰면 식이 너무 깁니다"),
		i18n.T("call fewer functions inside each other", "함수를 겹쳐 부르는 횟수를 줄이세요"))
}
