package gradebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/report"
)

// A Table shows a book in a terminal while it fills up, so its columns have fixed widths. A class has a
// line for each student, and one person a line for each solution.
type Table struct {
	book  *Book
	l     i18n.Lang
	style term.Style

	widths []int
	lines  []tableLine // those that are still to be shown
}

type tableLine struct {
	waitsFor []*Entry
	cells    func() []string
}

// NewTable returns the table of a book.
func NewTable(b *Book, l i18n.Lang, style term.Style) *Table {
	const widestCell = len("100 AC?")
	t := &Table{book: b, l: l, style: style}
	headings := []string{l.Say("puzzle", "퍼즐"), l.Say("score", "점수"), l.Say("file", "파일")}
	if b.IsClass() {
		headings = b.headings(l)
	}
	for _, heading := range headings {
		t.widths = append(t.widths, max(term.Width(term.Safe(heading)), widestCell))
	}
	add := func(first string, line tableLine) {
		if t.lines == nil {
			t.lines = []tableLine{{cells: func() []string { return headings }}}
		}
		t.widths[0] = max(t.widths[0], term.Width(term.Safe(first)))
		t.lines = append(t.lines, line)
	}
	for _, row := range b.Rows {
		if b.IsClass() {
			add(row.name(l), tableLine{row.Entries, func() []string { return t.student(row) }})
			continue
		}
		for _, e := range row.Entries {
			if e.Kind == Solution {
				add(e.Puzzle, tableLine{[]*Entry{e}, func() []string { return []string{e.Puzzle, e.cell().String(), e.File} }})
			}
		}
	}
	return t
}

func (t *Table) student(row *Row) []string {
	cells := []string{row.name(t.l)}
	for _, p := range t.book.Puzzles {
		cells = append(cells, row.cell(p.Name).String())
	}
	return append(cells, fmt.Sprint(row.total(t.book.Puzzles)))
}

// Next returns the lines that have become known since it was last called.
func (t *Table) Next() string {
	var out strings.Builder
	for ; len(t.lines) > 0 && !slices.ContainsFunc(t.lines[0].waitsFor, (*Entry).IsPending); t.lines = t.lines[1:] {
		line := ""
		for i, cell := range t.lines[0].cells() {
			line += term.Pad(term.Safe(cell), t.widths[i]) + "  "
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

// Summary returns what follows the last line.
func (t *Table) Summary() string {
	b, l := t.book, t.l
	var lines []string
	section := func(title string, body []string) {
		if body != nil {
			lines = append(append(lines, "", t.style.Bold(title)), body...)
		}
	}
	section(l.Say("What went wrong", "틀린 이유"), t.mistakes())
	section(l.Say("Guessed (?)", "추정한 파일 (?)"), t.files(b.guesses(l)))
	section(l.Say("Several files for one puzzle: the best counts", "한 퍼즐에 파일이 여럿이면 최고 점수로 매깁니다"),
		t.files(b.repeats(l)))
	section(l.Say("Not judged (!)", "채점하지 않은 파일 (!)"), t.files(b.unjudged(l)))
	lines = append(lines, "")
	for _, sentence := range b.totals(l) {
		lines = append(lines, t.wrap("", sentence)...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (t *Table) mistakes() (lines []string) {
	for _, p := range t.book.Puzzles {
		for _, g := range t.book.mistakes(p.Name, t.l) {
			lines = append(lines, t.wrap("  ", p.Name+": "+g.about)...)
			if t.book.IsClass() {
				var students []string
				for _, e := range g.entries {
					students = append(students, e.owner())
				}
				lines = append(lines, t.wrap("    ", strings.Join(students, ", "))...)
			}
		}
	}
	return lines
}

// files lists each group. An archive has hundreds of notes, so one person's lists are cut short.
func (t *Table) files(groups []group) (lines []string) {
	most := 5
	if t.book.IsClass() {
		most = 40
	}
	for _, g := range groups {
		for line := range strings.Lines(g.about) {
			lines = append(lines, t.wrap("  ", strings.TrimSuffix(line, "\n"))...)
		}
		for _, e := range g.entries[:min(len(g.entries), most)] {
			lines = append(lines, "    "+term.Safe(e.File))
		}
		if more := len(g.entries) - most; more > 0 {
			lines = append(lines, "    "+t.l.Say("and %d more, which --json lists", "외 %d개 (--json으로 모두 볼 수 있습니다)", more))
		}
	}
	return lines
}

func (t *Table) wrap(indent, text string) []string {
	const narrowest = 100
	lines := term.Wrap(term.Safe(text), max(t.style.Columns, narrowest)-len(indent))
	for i := range lines {
		lines[i] = indent + lines[i]
	}
	return lines
}

// repeats groups the judged files that share a student's cell.
func (b *Book) repeats(l i18n.Lang) (groups []group) {
	for _, row := range b.Rows {
		groups = append(groups, groupBy(row.Entries, func(e *Entry) string {
			if e.Mark == nil || !b.IsClass() || row.cell(e.Puzzle).judged < 2 {
				return ""
			}
			return row.name(l) + ", " + e.Puzzle
		})...)
	}
	return groups
}

// totals returns the sentences that end a book.
func (b *Book) totals(l i18n.Lang) []string {
	c := b.Count()
	whose := l.Say("Read as one person's files.", "한 사람의 파일로 보았습니다.")
	if b.IsClass() {
		whose = l.Say("A class of %d.", "학생 %d명.", len(b.Rows))
	}
	accepted := l.Say("Accepted: %d of %d judged files.", "채점한 파일 %[2]d개 중 %[1]d개 통과.", c.Accepted, c.Judged)
	sentences := []string{whose + " " + accepted}
	if c.Outside > 0 {
		sentences = append(sentences, l.Say("Solutions to problems that are not built in, or were not set: %s.",
			"내장되지 않았거나 출제하지 않은 문제의 풀이: %s개.", term.Grouped(c.Outside)))
	}
	var puzzles []string
	for _, p := range b.Puzzles {
		puzzles = append(puzzles, p.String())
	}
	if puzzles != nil {
		sentences = append(sentences, l.Say("Puzzles: %s", "퍼즐: %s", strings.Join(puzzles, ", ")))
	}
	switch {
	case c.Judged == 0:
	case b.Confinement.Asked:
		sentences = append(sentences, report.Protections(b.Confinement, l))
	default:
		sentences = append(sentences, l.Say("NOT confined, as you asked: code ran with all your rights.",
			"격리되지 않음: 요청한 대로 코드를 사용자의 권한 그대로 실행했습니다."))
	}
	return sentences
}
