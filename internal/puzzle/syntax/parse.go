package syntax

import (
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/term"
)

// Limits on a puzzle's text. Real puzzles are far below each; together
// they keep every recursive or quadratic pass over a tree instant.
const (
	MaxSize   = 256 << 10 // bytes in the file
	maxTokens = 2000      // on one line
	maxDepth  = 200       // of brackets, calls and signs in one expression
	maxMoves  = 1000
)

// The judge's limits for a puzzle that gives none.
const (
	defaultTime   = 2 * time.Second
	defaultMemory = 256 << 20
)

// A parser reads one puzzle. It stops at the first fault by panicking with an
// *Error, which Parse recovers.
type parser struct {
	*Puzzle
	line   []rune
	tokens []token // what is left of the line
	last   token
	seen   map[string]Pos // the statements that may not repeat
	names
	depth int
}

// Parse parses the puzzle in src, which may be in any encoding that
// charset.Decode knows. Errors are of type *Error and call the puzzle file.
func Parse(file string, src []byte) (puzzle *Puzzle, err error) {
	p := &parser{Puzzle: &Puzzle{File: file}, seen: map[string]Pos{}}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Error:
			puzzle, err = nil, r
		default:
			panic(r)
		}
	}()
	if len(src) > MaxSize {
		p.fail(Pos{}, "give large data as input, with `read`", "a puzzle may have at most %d KB", MaxSize>>10)
	}
	p.Source = strings.TrimSuffix(charset.Decode(src), "\x1a") // DOS ends a file with Ctrl-Z
	p.Source = strings.ReplaceAll(strings.ReplaceAll(p.Source, "\r\n", "\n"), "\r", "\n")
	p.About.Time, p.About.Memory = defaultTime, defaultMemory
	p.Else = Item{Kind: Number, Expr: Literal(-1)}
	for i, line := range strings.Split(p.Source, "\n") {
		p.line = []rune(line)
		if at := slices.IndexFunc(p.line, charset.Binary); at >= 0 {
			p.fail(Pos{i + 1, at + 1}, "a puzzle is a text file", "binary data: control character %U", p.line[at])
		}
		if charset.IsFence(line) {
			continue
		}
		if p.tokens = p.scan(line, i+1); p.peek().kind != endOfLine {
			p.statement()
		}
	}
	p.checkWhole()
	return p.Puzzle, nil
}

func (p *parser) fail(pos Pos, hint, format string, args ...any) {
	panic(p.Fault(pos, hint, format, args...))
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	if p.last = p.tokens[0]; p.last.kind != endOfLine {
		p.tokens = p.tokens[1:]
	}
	return p.last
}

// is reports whether t is the given word or symbol.
func (t token) is(s string) bool { return t.kind != quoted && t.text == s }

func (t token) String() string {
	switch t.kind {
	case endOfLine:
		return "the end of the line"
	case quoted:
		return "a string"
	}
	return "`" + term.Cut(t.text, 40) + "`"
}

func (p *parser) accept(s string) bool {
	if !p.peek().is(s) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(s, hint string) {
	if !p.accept(s) {
		p.expected("`"+s+"`", hint)
	}
}

func (p *parser) expected(what, hint string) {
	p.fail(p.peek().pos, hint, "expected %s, found %s", what, p.peek())
}

// since returns the source from the start of t to the end of the last token taken.
func (p *parser) since(t token) string { return string(p.line[t.pos.Col-1 : p.last.end-1]) }

// checkWhole checks what no single line can show.
func (p *parser) checkWhole() {
	end := Pos{strings.Count(strings.TrimRight(p.Source, "\n"), "\n") + 1, 1}
	for _, needed := range []struct{ word, example string }{
		{"cells", "cells 1..n"}, {"move", "move x + 1"}, {"from", "from 1"},
	} {
		if _, ok := p.seen[needed.word]; !ok {
			p.fail(end, "add a line such as `"+needed.example+"`", "the puzzle ends without a `%s` line", needed.word)
		}
	}
	if len(p.Prints) == 0 {
		p.Prints = []Item{{Kind: Number, Pos: end, Expr: &Expr{Op: Cost}}}
	}
	for _, it := range p.Prints {
		goalless := it.Kind == CostList || it.Expr.Uses(Reached) && !it.Expr.Uses(Cost, Ways)
		if p.To == nil && !goalless {
			p.fail(it.Pos, "add a line such as `to n`; only `print reached` and `print costs` need none", "the puzzle has no `to` line")
		}
	}
	for _, m := range p.Moves {
		if cost, ok := m.Cost.Constant(); ok {
			if err := p.CheckCost(m, cost); err != nil {
				panic(err)
			}
		}
	}
}

// CheckCost returns an error if a move of p may not have the given cost.
func (p *Puzzle) CheckCost(m Move, cost int64) *Error {
	switch {
	case cost < 0:
		return p.Fault(m.Cost.Pos, "a cost is 0 or more: use `abs(...)` or `max(..., 0)`, or rule the move out with `if`",
			"the move %s has the negative cost %d", term.Quote(m.Label), cost)
	case cost == 0 && p.PrintsWord(Ways):
		return p.Fault(m.Cost.Pos, "give every move a cost of 1 or more, or do not print `ways`",
			"the move %s costs 0, so `ways` could be endless", term.Quote(m.Label))
	}
	return nil
}
