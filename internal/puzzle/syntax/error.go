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

// CheckRules returns an error unless the puzzle HasRules, and so can be solved without a program.
func (p *Puzzle) CheckRules() error {
	switch {
	case p.HasRules():
		return nil
	case p.Reference != nil:
		return p.Fault(p.Reference.Pos,
			i18n.T("the answers come from a reference program, and the library never runs one",
				"이 퍼즐의 답은 기준 프로그램이 내는데, 라이브러리는 프로그램을 실행하지 않습니다"),
			i18n.T("the commands `hop solve`, `hop check` and `hop judge` do",
				"`hop solve`, `hop check`, `hop judge` 명령을 쓰세요"))
	}
	return p.Fault(p.lastLine(),
		i18n.T("the puzzle describes an input, but not its answer", "퍼즐에 입력만 있고, 답을 구하는 방법이 없습니다"),
		i18n.T("add `cells`, `move` and `from` lines, a `print` line or a `reference` line; or use `hop judge --against`",
			"`cells`, `move`, `from` 줄이나 `print` 줄, 또는 `reference` 줄을 넣으세요. `hop judge --against`를 써도 됩니다"))
}

// lastLine returns where to report that something is missing.
func (p *Puzzle) lastLine() fault.Place {
	return fault.Place{Line: strings.Count(strings.TrimRight(p.Source, "\n"), "\n") + 1, Col: 1}
}

// CheckCost returns an error if a move may not have the given cost. A search whose objective
// IsSigned does not ask.
func (p *Puzzle) CheckCost(m Move, cost int64, countsWays bool) *fault.Error {
	label := term.Quote(m.Label)
	switch {
	case cost < 0:
		return p.Fault(m.Cost.Pos,
			i18n.T("the move %s has the negative cost %d", "이동 %s의 비용이 음수(%d)입니다", label, cost),
			i18n.T("if negative costs are meant to be summed, add the line `minimize signed sum`; "+
				"otherwise use `abs(...)` or `max(..., 0)`, or rule the move out with `if`",
				"음수 비용을 더하려는 것이라면 `minimize signed sum` 줄을 넣으세요. "+
					"아니라면 `abs(...)`나 `max(..., 0)`을 쓰거나, `if`로 그 이동을 막으세요"))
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
