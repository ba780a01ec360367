package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

const (
	maxTextSteps = 60 // a longer search is summed up
	openingSteps = 3  // after this many of its steps
	maxRouteRows = 130
	minColumns   = 30
)

// Text returns the lesson for a terminal or a pipe. It is ASCII apart from its
// words, since Korean terminals disagree on how wide arrows and boxes are.
func (ls *Lesson) Text(style term.Style) string {
	style.Columns = max(style.Columns, minColumns)
	w, l := &textWriter{Lesson: ls, style: style}, ls.l
	w.heading(ls.title())
	w.prose("", ls.question())
	for _, note := range ls.methodNotes() {
		w.blank()
		w.prose("", note)
	}
	w.code()
	w.search()

	w.blank()
	w.heading(l.Say("Result: %s", "결과: %s", ls.outcome()))
	switch view := ls.view().(type) {
	case lineView:
		w.numberLine()
	case gridView:
		w.blank()
		for _, line := range view.text(style.Columns - 2) {
			w.line(term.Cut("  "+line, style.Columns))
		}
	case graphView:
		w.blank()
		w.table("  ", view.rows())
	}
	if ls.HasRoute() {
		w.blank()
		w.table("  ", RouteRows(ls.Solution, l, maxRouteRows))
	}
	w.blank()
	w.prose("", ls.conclusion())
	if printed := ls.printed(); printed != "" {
		w.prose("", printed)
	}
	return w.String()
}

type textWriter struct {
	*Lesson
	strings.Builder
	style term.Style
}

func (w *textWriter) line(s string) { w.WriteString(strings.TrimRight(s, " ") + "\n") }
func (w *textWriter) blank()        { w.line("") }

func (w *textWriter) heading(s string) {
	for _, line := range term.Wrap(s, w.style.Columns) {
		w.line(w.style.Bold(line))
	}
}

// prose wraps s at the terminal's width, or sooner where lines would be hard to read.
func (w *textWriter) prose(indent, s string) {
	const readable = 100
	for _, line := range term.Wrap(s, min(w.style.Columns, readable)-len(indent)) {
		w.line(indent + line)
	}
}

// table gives up its columns if they do not fit.
func (w *textWriter) table(indent string, rows [][]string) {
	for i, line := range term.Table(rows) {
		if term.Width(indent+line) > w.style.Columns {
			line = strings.Join(rows[i], "  ")
		}
		w.prose(indent, line)
	}
}

func (w *textWriter) code() {
	for i, line := range w.pseudocode() {
		if i == 0 {
			w.blank()
		}
		w.prose(strings.Repeat("  ", line.indent+1), strings.ReplaceAll(line.text.In(w.l), "→", "->"))
	}
}

func (w *textWriter) search() {
	l, steps := w.l, w.trace.Steps
	if !w.finished || len(steps) > maxTextSteps {
		steps = steps[:min(len(steps), openingSteps)]
	}
	if len(steps) > 0 && !w.floods() {
		w.blank()
		w.prose("", w.opening()+l.Say(" Below, each waiting cell has its cost after it, in brackets.",
			" 아래에서 대기 중인 칸 뒤의 괄호 안은 그 칸의 비용입니다."))
	}
	for i, step := range steps {
		w.blank()
		w.step(i, step)
	}
	if note := w.leftOut(len(steps)); note != "" {
		w.blank()
		w.prose("", note)
		if w.trace.Settled > 0 {
			w.blank()
			w.heading(l.Say("The cells taken, by cost", "꺼낸 칸을 비용별로 보면"))
			w.table("  ", w.levelRows())
		}
	}
}

func (w *textWriter) step(i int, step engine.Step) {
	l := w.l
	heading := l.Say("Step %d: take %s", "%d단계: %s", i+1, w.taken(step))
	if step.Opens {
		heading += l.Say(". It opens the region.", ". 새 영역을 엽니다.")
	}
	if step.Goal {
		heading += l.Say(". It is the goal.", ". 도착 칸입니다.")
	}
	w.heading(heading)
	if !step.Expanded {
		return
	}
	rows := w.tryRows(step)
	for _, row := range rows {
		if row[2] != "" {
			row[1], row[2] = "-> "+row[1], l.Say("cost %s", "비용 %s", row[2])
		}
	}
	w.table("  ", rows)
	store := "  " + w.storeName() + ": "
	w.line(store + w.waiting(i, w.style.Columns-term.Width(store)))
}

// waiting shows the store after step i, in the given width.
func (w *textWriter) waiting(i, width int) string {
	l, step := w.l, w.trace.Steps[i]
	if whole := w.wholeTable(i); whole != "" && len(whole) <= width {
		return whole
	}
	if step.Waiting == 0 {
		return l.Say("(empty)", "(비어 있음)")
	}
	for shown := len(step.Frontier); ; shown-- {
		var parts []string
		for _, e := range step.Frontier[:shown] {
			parts = append(parts, w.entry(e))
		}
		if rest := step.Waiting - int64(shown); rest > 0 {
			parts = append(parts, l.Say("+%s more", "외 %s개", term.Grouped(rest)))
		}
		line := strings.Join(parts, " ")
		if w.uses(engine.Deque) && shown > 0 {
			line = l.Say("front [%s] back", "앞 [%s] 뒤", line)
		}
		if term.Width(line) <= width || shown == 0 {
			return line
		}
	}
}

func (w *textWriter) entry(e problem.Arrival) string {
	if w.Problem.IsLine() {
		return itoa(e.Node) + "(" + showCost(e.Cost) + ")"
	}
	return w.name(e.Node) + " [" + showCost(e.Cost) + "];"
}

// wholeTable shows every cell's cost after step i of a small table, with the
// step's own in brackets.
func (w *textWriter) wholeTable(i int) string {
	cells, step := w.Problem.Cells, w.trace.Steps[i]
	if !w.uses(engine.Table) || !w.Problem.IsLine() || cells.Size() > 40 || step.Waiting > int64(len(step.Frontier)) {
		return ""
	}
	table := slices.Repeat([]string{showCost(problem.Unreached)}, int(cells.Size()))
	for _, earlier := range w.trace.Steps[:i] {
		table[earlier.Node-cells.Lo] = showCost(earlier.Cost)
	}
	for _, e := range step.Frontier {
		table[e.Node-cells.Lo] = showCost(e.Cost)
	}
	for at := range table {
		table[at] = " " + table[at] + " "
	}
	table[step.Node-cells.Lo] = "[" + showCost(step.Cost) + "]"
	return strings.Join(table, "")
}
