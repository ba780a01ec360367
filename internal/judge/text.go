package judge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/solve/answer"
)

var verdictNames = map[Verdict]i18n.Text{
	Accepted:     {En: "accepted", Ko: "통과"},
	WrongAnswer:  {En: "wrong answer", Ko: "오답"},
	TimeLimit:    {En: "time limit exceeded", Ko: "시간 초과"},
	MemoryLimit:  {En: "memory limit exceeded", Ko: "메모리 초과"},
	RuntimeError: {En: "runtime error", Ko: "런타임 오류"},
	OutputLimit:  {En: "output limit exceeded", Ko: "출력 초과"},
	CompileError: {En: "compile error", Ko: "컴파일 오류"},
}

// Reason says in a phrase what the program did wrong, or nothing.
func (r *Report) Reason(l i18n.Lang) string {
	switch r.Verdict {
	case WrongAnswer:
		return r.Failure.Wrong.In(l)
	case TimeLimit:
		return l.Say("still running after %v", "%v 안에 끝나지 않았습니다", r.Limits.Time)
	case MemoryLimit:
		return l.Say("needs more than %s", "메모리를 %s 넘게 씁니다", limit.FormatSize(r.Limits.Memory))
	case OutputLimit:
		return l.Say("printed more than %s", "%s 넘게 출력했습니다", limit.FormatSize(int64(len(r.Failure.Stdout))))
	case RuntimeError:
		return r.Failure.Failure
	}
	return ""
}

// Text returns the report for people.
func (r *Report) Text(l i18n.Lang, style term.Style) string {
	w := &writer{l: l, style: style}
	headline := fmt.Sprintf("%s (%s)", r.Verdict, verdictNames[r.Verdict].In(l))
	switch r.Verdict {
	case Accepted:
		w.line(style.Good(headline))
		w.pass(r)
	case CompileError:
		w.line(style.Bad(headline))
		w.block(l.Say("The compiler says", "컴파일러 메시지"), r.Compiler, 40)
	default:
		w.line(style.Bad(headline) + ": " + r.Reason(l))
		w.failure(r.Failure)
	}
	for _, note := range r.Notes {
		w.paragraph(l.Say("Note: %s.", "참고: %s.", note.In(l)))
	}
	if f := r.Failure; f != nil {
		if hint := f.Hint.In(l); hint != "" {
			w.paragraph(l.Say("Hint: %s.", "힌트: %s.", hint))
		}
		w.line("")
		w.line(style.Bold(l.Say("To see the search step by step", "탐색 과정을 단계별로 보려면")))
		w.line("  " + term.Safe(f.Explain))
	}
	return w.String()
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
	if len(line) <= shownWidth || strings.Trim(line, "0123456789- ") != "" {
		return term.Short(line[:min(len(line), 8*shownWidth)], 2*shownWidth)
	}
	values := strings.Fields(line)
	summary := w.l.Say("(%s values)", "(값 %s개)", term.Grouped(len(values)))
	if len(values) > 1 && len(slices.Compact(slices.Clone(values))) == 1 {
		summary = w.l.Say("(%s values, all the same)", "(값 %s개, 모두 같음)", term.Grouped(len(values)))
	}
	return term.Wrap(line[:shownWidth], shownWidth/2)[0] + " ... " + summary
}

func (w *writer) failure(f *Failure) {
	l := w.l
	title := l.Say("Failing input, reduced (a smaller one may exist)", "틀리는 입력 (줄인 결과이며, 더 작은 것이 있을 수 있습니다)")
	if f.Smallest {
		title = l.Say("Smallest failing input", "틀리는 가장 작은 입력")
	}
	w.block(title, f.Input.Text, shownLines)
	if f.File != "" {
		w.line("  " + l.Say("(saved whole as %s)", "(전체 입력을 저장한 파일: %s)", term.Safe(f.File)))
	}
	w.block(l.Say("Expected output", "정답"), f.Expected, shownLines)
	w.block(l.Say("Your output", "프로그램의 출력"), f.Stdout, shownLines)
	if strings.TrimSpace(f.Stderr) != "" {
		w.block(l.Say("Standard error", "표준 오류"), f.Stderr, 2*shownLines)
	}
	for i, s := range f.Cases[:min(len(f.Cases), 3)] {
		title := l.Say("A right route", "올바른 경로 하나")
		if len(f.Cases) > 1 {
			title += l.Say(", case %d", " (%d번째 케이스)", i+1)
		}
		if s.Result.Found() {
			w.block(title, strings.Join(term.Table(answer.RouteRows(s.Problem, s.Result.Route, l, shownLines)), "\n"), 2*shownLines)
		} else if s.Failed() {
			w.block(title, l.Say("(there is none: the goal cannot be reached)", "(없습니다. 도착 칸에 갈 수 없습니다)"), 1)
		}
	}
}

func (w *writer) pass(r *Report) {
	l := w.l
	w.paragraph(l.Say("The program was right on every input tried:", "시험한 모든 입력에서 맞는 답을 냈습니다."))
	for _, stage := range r.Stages {
		w.line(term.PadLeft(term.Grouped(stage.Inputs), 8) + "  " + stage.Title.In(l))
	}
	w.paragraph(l.Say("Its slowest run took %v; the limits were %v and %s.", "가장 오래 걸린 실행은 %v였고, 제한은 %v, %s입니다.",
		max(r.Slowest.Round(time.Millisecond), time.Millisecond), r.Limits.Time, limit.FormatSize(r.Limits.Memory)))
	w.line(l.Say("This is evidence, not proof. Another --seed than %d, or a longer --budget, tries more.",
		"맞다는 증명은 아닙니다. --seed(지금은 %d)를 바꾸거나 --budget을 늘리면 더 많이 시험합니다.", r.Seed))
}
