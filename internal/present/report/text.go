package report

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
)

// Text shows a report in a terminal.
func Text(r *Report, style term.Style) string {
	l := r.Lang
	w := &writer{l: l, style: style}
	switch {
	case r.Verdict == judge.Accepted:
		w.line(style.Good(r.Headline))
	case r.Reason == "":
		w.line(style.Bad(r.Headline))
	default:
		w.line(style.Bad(r.Headline) + ": " + r.Reason)
	}
	w.line(term.Safe(r.Subject))
	if r.Confinement.Asked {
		w.line(Protections(r.Confinement, l))
	}
	w.pass(r)
	w.failure(r)
	for _, note := range r.Notes {
		w.paragraph(l.Say("Note: %s.", "참고: %s.", note))
	}
	if r.Hint != "" {
		w.paragraph(l.Say("Hint: %s.", "힌트: %s.", r.Hint))
	}
	w.command(l.Say("For a first hint on the method", "풀이 방법의 첫 번째 힌트를 보려면"), r.FirstHint)
	w.command(l.Say("To see the search step by step", "탐색 과정을 단계별로 보려면"), r.Explain)
	w.command(l.Say("The next puzzle", "다음 퍼즐"), r.Next)
	return w.String()
}

func (w *writer) pass(r *Report) {
	if r.Counts == nil {
		return
	}
	w.paragraph(w.l.Say("The program was right on every input tried:", "시험한 모든 입력에서 맞는 답을 냈습니다."))
	for _, count := range r.Counts {
		w.line(term.PadLeft(term.Grouped(count.Inputs), 8) + "  " + count.Title)
	}
	w.line("")
	for _, remark := range r.Remarks {
		w.line(remark)
	}
}

func (w *writer) failure(r *Report) {
	const compilerLines = 40
	for _, b := range r.Blocks {
		switch b.Kind {
		case Arguments:
			w.command(b.Title, b.Text)
		case Compiler:
			w.block(b.Title, b.Text, compilerLines)
		default:
			w.block(b.Title, b.Text, 2*shownLines)
		}
		if b.Kind == Input && r.InputFile != "" {
			w.line("  " + w.l.Say("(saved whole as %s)", "(전체 입력을 저장한 파일: %s)", term.Safe(r.InputFile)))
		}
	}
	for _, route := range r.routes() {
		w.block(route.Title, route.Text, 4*shownLines)
	}
}

// command shows a text that is to be pasted, whole.
func (w *writer) command(title, text string) {
	if text == "" {
		return
	}
	w.line("")
	w.line(w.style.Bold(title))
	for line := range strings.Lines(text) {
		w.line("  " + term.Safe(strings.TrimSpace(line)))
	}
}

type writer struct {
	strings.Builder
	l     i18n.Lang
	style term.Style
}

func (w *writer) line(s string) { w.WriteString(strings.TrimRight(s, " ") + "\n") }

func (w *writer) paragraph(s string) {
	w.line("")
	w.line(strings.Join(term.Wrap(term.Safe(s), max(w.style.Columns, shownWidth)), "\n"))
}

// block shows a program's or a test's text, with the middle left out if it is long.
func (w *writer) block(title, body string, most int) {
	w.line("")
	w.line(w.style.Bold(title))
	if strings.TrimSpace(body) == "" {
		w.line("  " + w.l.Say("(nothing)", "(없음)"))
		return
	}
	lines := strings.Split(strings.TrimRight(body, "\r\n"), "\n")
	omitted := len(lines) - most
	for i, line := range lines {
		switch {
		case i < most/2 || i >= most/2+omitted:
			w.line("  " + w.excerpt(strings.TrimSuffix(line, "\r")))
		case i == most/2:
			w.line("  " + w.l.Say("(%s more lines)", "(%s줄 생략)", term.Grouped(omitted)))
		}
	}
}

// excerpt shortens a line, and sums up a long list of numbers.
func (w *writer) excerpt(line string) string {
	var values []string
	if isNumbers := strings.Trim(line, "0123456789- ") == ""; isNumbers && len(line) > shownWidth {
		values = strings.Fields(line)
	}
	if len(values) < 2 {
		return term.Short(line[:min(len(line), 8*shownWidth)], 2*shownWidth)
	}
	count := term.Grouped(len(values))
	summary := w.l.Say("(%s values)", "(값 %s개)", count)
	if len(slices.Compact(values)) == 1 {
		summary = w.l.Say("(%s values, all the same)", "(값 %s개, 모두 같음)", count)
	}
	return term.Wrap(line[:shownWidth], shownWidth/2)[0] + " ... " + summary
}
