package syntax

import (
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// Fault returns an error at a place in p, with what to write instead.
func (p *Puzzle) Fault(pos fault.Place, msg, hint i18n.Text) *fault.Error {
	return &fault.Error{Kind: fault.Puzzle, File: p.File, Place: pos, Source: p.line(pos.Line), Msg: msg, Hint: hint}
}

func (p *Puzzle) line(number int) string {
	for line := range strings.SplitSeq(p.Source, "\n") {
		number--
		if number == 0 {
			return line
		}
	}
	return ""
}

// TextOf returns an expression as the puzzle's file spells it.
func (p *Puzzle) TextOf(e *Expr) string {
	if e.from.Line == 0 {
		return ""
	}
	return string([]rune(p.line(e.from.Line))[e.from.Col-1 : e.to.Col-1])
}

// CheckCost returns an error if a move may not have the given cost.
func (p *Puzzle) CheckCost(m Move, cost int64, countsWays bool) *fault.Error {
	label := term.Quote(m.Label)
	switch {
	case cost < 0:
		return p.Fault(m.Cost.Pos,
			i18n.T("the move %s has the negative cost %d", "이동 %s의 비용이 음수(%d)입니다", label, cost),
			i18n.T("a cost is 0 or more: use `abs(...)` or `max(..., 0)`, or rule the move out with `if`",
				"비용은 0 이상이어야 합니다. `abs(...)`나 `max(..., 0)`을 쓰거나, `if`로 그 이동을 막으세요"))
	case cost == 0 && countsWays:
		return p.Fault(m.Cost.Pos,
			i18n.T("the move %s costs 0, so `ways` could be endless", "이동 %s의 비용이 0이어서 `ways`가 무한할 수 있습니다", label),
			i18n.T("give every move a cost of 1 or more, or do not print `ways`",
				"모든 이동의 비용을 1 이상으로 하거나, `ways`를 출력하지 마세요"))
	}
	return nil
}

// fail records an error, unless there is one already, and drops the rest of the line.
func (p *parser) fail(pos fault.Place, msg, hint i18n.Text) { p.failWith(p.Fault(pos, msg, hint)) }

func (p *parser) failWith(err *fault.Error) {
	if p.failed() {
		return
	}
	p.err = err
	p.tokens = []token{{kind: endOfLine}}
}

func (p *parser) failed() bool { return p.err != nil }

// invalid returns a stand-in for an expression that could not be parsed. Its type passes every check.
func invalid() *Expr { return &Expr{Kind: Local, Type: Type{Base: unknown}} }

// textOf is TextOf for messages. After an error places mean nothing, and no message is kept.
func (p *parser) textOf(e *Expr) string {
	if p.failed() {
		return ""
	}
	return p.TextOf(e)
}

func (p *parser) quote(e *Expr) string { return "`" + term.Short(p.textOf(e), maxQuoted) + "`" }

// maxQuoted is the most characters of source that a message repeats.
const maxQuoted = 40

// write is the hint that shows some code.
func write(code string) i18n.Text { return i18n.T("write `%s`", "`%s`처럼 쓰세요", code) }

func keepOne() i18n.Text { return i18n.T("keep one of the two", "둘 중 하나만 남기세요") }

func moveCellsUp() i18n.Text {
	return i18n.T("move `cells` above this line", "`cells`를 이 줄보다 위로 옮기세요")
}

// note records something that is legal, and probably not meant.
func (p *parser) note(pos fault.Place, msg i18n.Text) {
	p.Notes = append(p.Notes, i18n.T("%s:%d: %s", "%s:%d: %s", term.Safe(p.File), pos.Line, msg))
}
