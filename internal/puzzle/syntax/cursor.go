package syntax

import "github.com/hopline/hopline/internal/base/i18n"

// A cursor is a position in a line. Copying it saves the position, and parser.seek returns to it.
type cursor struct {
	runes  []rune  // the whole line
	tokens []token // what is left of it; the last is an endOfLine
	last   token   // the one taken most recently
}

func (c *cursor) peek() token { return c.tokens[0] }

// second returns the token after the next.
func (c *cursor) second() token { return c.tokens[min(1, len(c.tokens)-1)] }

// next takes a token. At the end of the line it stays there.
func (c *cursor) next() token {
	c.last = c.tokens[0]
	if c.last.kind != endOfLine {
		c.tokens = c.tokens[1:]
	}
	return c.last
}

// accept takes the next token if it is the given word or symbol.
func (c *cursor) accept(s string) bool {
	if !c.peek().is(s) {
		return false
	}
	c.next()
	return true
}

// seek returns to a saved position. After an error it stays at the end of the line.
func (p *parser) seek(saved cursor) {
	if !p.failed() {
		p.cursor = saved
	}
}

// since returns the source from the start of t to the end of the last token taken.
func (p *parser) since(t token) string {
	if p.failed() {
		return ""
	}
	return string(p.runes[t.pos.Col-1 : p.last.end-1])
}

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
