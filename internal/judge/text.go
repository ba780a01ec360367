package judge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/lesson"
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

// Headline returns the verdict with its name.
func (r *Report) Headline(l i18n.Lang) string {
	return fmt.Sprintf("%s (%s)", r.Verdict, verdictNames[r.Verdict].In(l))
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
		return l.Say("printed more than %s", "%s 넘게 출력했습니다", limit.FormatSize(int64(len(r.Failure.Outcome.Stdout))))
	case RuntimeError:
		how := r.Failure.Outcome.Failure
		return l.Say("%s", "비정상 종료 (%s)", how)
	}
	return ""
}

// Text returns the report for people.
func (r *Report) Text(l i18n.Lang, style term.Style, links Links) string {
	w := &writer{l: l, style: style}
	headline := r.Headline(l)
	switch r.Verdict {
	case Accepted:
		w.line(style.Good(headline))
		w.pass(r)
	case CompileError:
		w.line(style.Bad(headline))
		w.block(l.Say("The compiler says", "컴파일러 메시지"), r.Compiler, 40)
	default:
		w.line(style.Bad(headline) + ": " + r.Reason(l))
		w.failure(r.Failure, links.File)
	}
	for _, note := range r.Notes {
		w.paragraph(l.Say("Note: %s.", "참고: %s.", note.In(l)))
	}
	if f := r.Failure; f != nil {
		if hint := f.Hint.In(l); hint != "" {
			w.paragraph(l.Say("Hint: %s.", "힌트: %s.", hint))
		}
	}
	if links.Explain != "" {
		w.line("")
		w.line(style.Bold(l.Say("To see the search step by step", "탐색 과정을 단계별로 보려면")))
		w.line("  " + term.Safe(links.Explain))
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

// A Block is a text of a failure, with its title.
type Block struct {
	Title   i18n.Text
	Text    string
	isWhole bool // it is for pasting, so none of it may be left out
}

// Blocks returns the input first, and then what else there is to show.
func (f *Failure) Blocks() []Block {
	blocks := []Block{
		{Title: i18n.T("Failing input (a smaller one may exist)", "틀리는 입력 (더 작은 것이 있을 수 있습니다)"), Text: f.Input.Text},
	}
	if f.Smallest {
		blocks[0].Title = i18n.T("Smallest failing input", "틀리는 가장 작은 입력")
	}
	if f.Arguments != "" && len(f.Arguments) <= smallInput {
		title := i18n.T("As the function's arguments, to paste on the site", "함수의 인자로 쓰면 (사이트에 붙여 넣을 수 있습니다)")
		blocks = append(blocks, Block{title, f.Arguments, true})
	}
	blocks = append(blocks,
		Block{Title: i18n.T("Expected output", "정답"), Text: f.Expected},
		Block{Title: i18n.T("Your output", "프로그램의 출력"), Text: f.Outcome.Stdout})
	if strings.TrimSpace(f.Outcome.Stderr) != "" {
		blocks = append(blocks, Block{Title: i18n.T("Standard error", "표준 오류"), Text: f.Outcome.Stderr})
	}
	return blocks
}

// WrongCase returns the index of the first case whose output is not the expected one, word for word.
func (f *Failure) WrongCase() int {
	printed := strings.Fields(f.Outcome.Stdout)
	for i, c := range f.Cases {
		expected := strings.Fields(string(c.Output))
		if len(printed) < len(expected) || !slices.Equal(printed[:len(expected)], expected) {
			return i
		}
		printed = printed[len(expected):]
	}
	return 0
}

func (w *writer) failure(f *Failure, file string) {
	l := w.l
	for i, block := range f.Blocks() {
		if block.isWhole {
			w.line("")
			w.line(w.style.Bold(block.Title.In(l)))
			for line := range strings.Lines(block.Text) {
				w.line("  " + term.Safe(strings.TrimSpace(line)))
			}
			continue
		}
		w.block(block.Title.In(l), block.Text, 2*shownLines)
		if i == 0 && file != "" {
			w.line("  " + l.Say("(saved whole as %s)", "(전체 입력을 저장한 파일: %s)", term.Safe(file)))
		}
	}
	for i, s := range f.Cases[:min(len(f.Cases), 3)] {
		title := l.Say("A right route", "올바른 경로 하나")
		if !s.HasRoute() && !s.Failed() {
			title = l.Say("The right search", "올바른 탐색 결과")
		}
		if len(f.Cases) > 1 {
			title += l.Say(", case %d", " (%d번째 케이스)", i+1)
		}
		if lines := lesson.Sketch(s, l, shownLines); lines != nil {
			w.block(title, strings.Join(lines, "\n"), 4*shownLines)
		}
	}
}

func (w *writer) pass(r *Report) {
	l := w.l
	w.paragraph(l.Say("The program was right on every input tried:", "시험한 모든 입력에서 맞는 답을 냈습니다."))
	for _, stage := range r.Stages {
		if stage.Inputs > 0 {
			w.line(term.PadLeft(term.Grouped(stage.Inputs), 8) + "  " + stage.Title.In(l))
		}
	}
	w.paragraph(
		l.Say(
			"Its slowest run took %v of processor time; the limits were %v and %s.",
			"가장 오래 걸린 실행의 CPU 시간은 %v였고, 제한은 %v, %s입니다.",
			max(r.Slowest.Round(time.Millisecond), time.Millisecond),
			r.Limits.Time,
			limit.FormatSize(r.Limits.Memory),
		),
	)
	w.line(l.Say("This is evidence, not proof. Another --seed than %d, or a longer --budget, tries more.",
		"맞다는 증명은 아닙니다. --seed(지금은 %d)를 바꾸거나 --budget을 늘리면 더 많이 시험합니다.", r.Seed))
}
