// Package check compares somebody's output with the right answer. It goes token
// by token, and accepts what any least-cost route would print.
package check

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Output returns nil if an output is right, or else why not. An error means that
// it could not tell.
func Output(meter *limit.Meter, cases []answer.Solution, output string) (wrong *i18n.Text, err error) {
	defer limit.Recover(&err)
	expected := answer.Output(cases)
	if output == expected {
		return nil, nil
	}
	c := &checker{tokens: newTokens(output), meter: meter}
	if c.text == spaced(expected) {
		return nil, nil
	}

	// Where a list ends can be ambiguous, so every reading is followed.
	offsets := []int{1}
	for _, s := range cases {
		c.Solution, c.namesCase = s, len(cases) > 1
		offsets = c.oneCase(offsets)
	}
	c.namesCase = false
	for _, at := range offsets {
		if c.ended(at) {
			return nil, nil
		}
		c.fail(at, i18n.T("the output goes on after the answer, with %s", "답 뒤에 출력이 더 있습니다: %s", c.tokenAt(at)))
	}
	has, needs := countLines(output), countLines(expected)
	if 0 < has && has < needs && strings.Count(c.text, " ") < strings.Count(spaced(expected), " ") {
		c.why = i18n.T("a line is missing: the output has %d of %d; %s", "빠진 줄이 있습니다. %[2]d줄 중 %[1]d줄만 출력했습니다. %[3]s",
			has, needs, c.why)
	}
	return &c.why, nil
}

type checker struct {
	tokens
	meter *limit.Meter

	answer.Solution // the case being read
	query           *problem.Query
	namesCase       bool

	why      i18n.Text // the fault of the reading that got furthest
	furthest int
}

// A reading is one way to take the output of a case so far.
type reading struct {
	at      int
	started bool      // the current line has an element
	route   []int64   // its cells, once read
	moves   *moveSpan // if they came before the route
	claims  []claim   // on what cannot be compared until the route is known
}

func (c *checker) fail(at int, why i18n.Text) {
	if at <= c.furthest {
		return
	}
	c.furthest, c.why = at, why
	if c.namesCase {
		c.why = i18n.T("case %d: %s", "%d번째 케이스: %s", c.Scope.Case, why)
	}
}

// oneCase returns the offsets where a right output of the case can end.
func (c *checker) oneCase(offsets []int) (ends []int) {
	c.query = c.Ask(c.meter)
	printer := answer.NewPrinter(c.Scope, c.Words(), c.meter)
	var readings []reading
	for _, at := range offsets {
		readings = append(readings, reading{at: at})
	}
	for _, line := range c.Lines() {
		readings = advance(readings, func(r reading) []reading { return c.line(r, printer, line) })
	}
	for _, r := range readings {
		if !slices.Contains(ends, r.at) && c.claimsHold(r) {
			ends = append(ends, r.at)
		}
	}
	return ends
}

func advance(readings []reading, step func(reading) []reading) (next []reading) {
	for _, r := range readings {
		next = append(next, step(r)...)
	}
	return next
}

func (c *checker) line(r reading, printer answer.Printer, line syntax.Line) []reading {
	if !line.Uses(syntax.Route, syntax.Moves) {
		return c.fixedLines(r, string(printer.Line(nil, line)))
	}
	var unprinted []reading
	switch {
	case usesRoute(line.If):
		unprinted = append(unprinted, r.claiming(claim{cond: syntax.Not(line.If)}))
		r = r.claiming(claim{cond: line.If})
	case line.If != nil && !printer.Holds(line.If):
		return []reading{r}
	}
	r.started = false
	readings := []reading{r}
	for i, item := range line.Items {
		endsLine := i == len(line.Items)-1
		readings = advance(readings, func(r reading) []reading { return c.item(r, printer, line, item, endsLine) })
	}
	return append(unprinted, advance(readings, func(r reading) []reading { return c.fixed(r, "\n") })...)
}

func (c *checker) item(
	r reading,
	printer answer.Printer,
	line syntax.Line,
	item *syntax.Expr,
	endsLine bool,
) []reading {
	form := listForm{joint: answer.Separator(line), endsLine: endsLine}
	if r.started {
		form.before = form.joint
	}
	switch {
	case item.Kind == syntax.Route:
		return c.routes(r, form)
	case item.Kind == syntax.Moves:
		return c.moves(r, form)
	case usesRoute(item):
		return c.unknown(r, line, item)
	}
	text, started := printer.Item(nil, line, item, r.started)
	r.started = started
	return c.fixed(r, string(text))
}

func usesRoute(e *syntax.Expr) bool { return e.Uses(syntax.Route, syntax.Moves) }

// fixedLines reads lines that are the same for every route.
func (c *checker) fixedLines(r reading, text string) []reading {
	for line := range strings.Lines(text) {
		end, ok := c.match(r.at, line)
		if !ok {
			c.mismatch(r.at, end, line)
			return nil
		}
		r.at = end
	}
	return []reading{r}
}

// fixed reads a part of a line that is the same for every route.
func (c *checker) fixed(r reading, text string) []reading {
	end, ok := c.match(r.at, text)
	if !ok {
		c.mismatch(r.at, end, text)
		return nil
	}
	r.at = end
	return []reading{r}
}

// mismatch reports a text that was to start at an offset, and matched up to another.
// It quotes a short line whole, and of a long one the value that differs.
func (c *checker) mismatch(from, at int, text string) {
	const shortLine = 40
	words := strings.Fields(text)
	want, got := term.Quote(strings.Join(words, " ")), c.lineAt(from)
	place := i18n.Text{}
	if len(text) > shortLine && len(words) > 0 {
		n := min(strings.Count(c.text[from:at], " "), len(words)-1)
		want, got = term.Quote(words[n]), c.tokenAt(at)
		place = i18n.T(" as value %s of its line", " (그 줄의 %s번째 값)", term.Grouped(n+1))
	}
	switch {
	case c.ended(from):
		c.fail(at, i18n.T("the output ends where %s should come", "출력이 너무 일찍 끝납니다. 다음에 나와야 할 값: %s", want))
	case len(words) == 0:
		c.fail(at, i18n.T("the line should end before %s", "%s 앞에서 줄이 끝나야 합니다", c.tokenAt(at)))
	default:
		c.fail(at, i18n.T("expected %s%s, found %s", "정답은 %s%s인데 출력은 %s입니다", want, place, got))
	}
}
