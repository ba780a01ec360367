package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
)

const (
	maxTextSteps = 60 // a longer search is summed up
	openingSteps = 3  // after this many of its steps
	minColumns   = 30
	indent       = "  "
)

// Text returns the lesson for a terminal or a pipe. It is ASCII apart from its
// words, since Korean terminals disagree on how wide arrows and boxes are.
func (ls *Lesson) Text(style term.Style) string {
	style.Columns = max(style.Columns, minColumns)
	w := &textWriter{Lesson: ls, style: style}
	w.introduction()
	w.code()
	w.input()
	for _, earlier := range ls.before {
		w.paragraph(earlier.asEarlier())
		w.picture(earlier)
	}
	w.steps()
	w.result()
	if fastest := ls.whyFastest(); fastest != "" {
		w.paragraph(fastest)
	}
	return w.String()
}

// A textWriter writes a lesson, no line of it wider than its style allows.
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
func (w *textWriter) prose(prefix, s string) {
	const readable = 100
	for _, line := range term.Wrap(s, min(w.style.Columns, readable)-len(prefix)) {
		w.line(prefix + line)
	}
}

func (w *textWriter) paragraph(s string) {
	w.blank()
	w.prose("", s)
}

// table gives up its columns if they do not fit.
func (w *textWriter) table(rows [][]string) {
	for i, line := range term.Table(rows) {
		if term.Width(indent+line) > w.style.Columns {
			line = strings.Join(rows[i], "  ")
		}
		w.prose(indent, line)
	}
}

func (w *textWriter) introduction() {
	w.heading(w.title())
	w.prose("", w.question())
	if given := w.given(); given != "" {
		w.prose("", given)
	}
	w.paragraph(w.whyMethod())
}

// input shows a grid's map, without which the steps could not be followed.
func (w *textWriter) input() {
	grid, ok := w.view.(picture.Grid)
	if !ok {
		return
	}
	w.block(grid.Map(w.style.Columns - len(indent)))
}

// block writes lines that must not wrap, if there are any, after an empty one.
func (w *textWriter) block(lines []string) {
	if lines != nil {
		w.blank()
	}
	for _, line := range lines {
		w.line(term.Cut(indent+line, w.style.Columns))
	}
}

func (w *textWriter) code() {
	code := w.pseudocode()
	if code != nil {
		w.blank()
	}
	for _, line := range code {
		w.prose(strings.Repeat(indent, line.indent+1), strings.ReplaceAll(w.codeText(line), "→", "->"))
	}
}

func (w *textWriter) steps() {
	steps := w.trace.Steps
	if !w.finished || len(steps) > maxTextSteps {
		steps = first(steps, openingSteps)
	}
	if len(steps) > 0 && !w.floods() {
		w.paragraph(w.opening() + w.names.Say(" Below, each waiting cell has its %s after it, in brackets.",
			" 아래에서 대기 중인 칸 뒤의 괄호 안은 그 칸의 %s입니다.", w.numberName()))
	} else if about := w.aboutFamily(); about != "" {
		w.paragraph(about)
	}
	for i, step := range steps {
		w.blank()
		w.step(i, step)
	}
	if note := w.leftOut(len(steps)); note != "" {
		w.paragraph(note)
		if w.levelRows() != nil {
			w.blank()
			w.heading(w.names.Say("The cells taken, by %s", "꺼낸 칸을 %s별로 보면", w.numberName()))
			w.table(w.levelRows())
		}
	}
}

func (w *textWriter) step(i int, step engine.Step) {
	l := w.lang
	heading := l.Say("Step %d: take %s (%s)", "%d단계: %s(%s)", i+1, w.cell(step.Node), w.facts(step))
	if step.Round > 0 {
		heading = l.Say("Round %d, step %d: take %s (%s)", "%d라운드, %d단계: %s(%s)",
			step.Round, i+1, w.cell(step.Node), w.facts(step))
	}
	if step.Opens {
		heading += l.Say(". It opens the region.", ". 새 영역을 엽니다.")
	}
	if step.Goal && !w.inRounds() {
		heading += w.names.Say(". It is the goal.", ". 도착 칸입니다.")
	}
	w.heading(heading)
	if !step.Expanded {
		return
	}
	var rows [][]string
	var refused []tryRow
	for _, row := range w.tryRows(step) {
		switch {
		case row.isRefused:
			refused = append(refused, row)
			continue
		case row.sum != "":
			row.sum = w.numberName() + " " + row.sum
		}
		row.to = "-> " + row.to
		rows = append(rows, row.cells())
	}
	w.table(rows)
	for _, row := range refused { // outside the table, which their reasons would widen
		if row.to == "-" {
			w.prose(indent, l.Say("no %s: %s", "%s 불가: %s", row.move, row.result))
		} else {
			w.prose(indent, l.Say("no %s to %s: %s", "%s 불가, %s: %s", row.move, row.to, row.result))
		}
	}
	store := indent + w.storeName() + ": "
	w.line(store + w.waiting(i, w.style.Columns-term.Width(store)))
	for _, entry := range step.Skipped {
		w.blank()
		w.prose("", w.skipSentence(entry))
	}
}

// waiting shows the store after step i, or as much of it as fits in a width.
func (w *textWriter) waiting(i, width int) string {
	step := w.trace.Steps[i]
	if whole := w.wholeTable(i); whole != "" && len(whole) <= width {
		return whole
	}
	if step.Waiting == 0 {
		return w.lang.Say("(empty)", "(비어 있음)")
	}
	for shown := len(step.Frontier); ; shown-- {
		var parts []string
		for _, a := range step.Frontier[:shown] {
			parts = append(parts, w.entry(a))
		}
		if more := w.more(step.Waiting - int64(shown)); more != "" {
			parts = append(parts, more)
		}
		line := strings.TrimSuffix(strings.Join(parts, " "), ";")
		if w.uses(engine.Deque) && shown > 0 {
			line = w.lang.Say("front [%s] back", "앞 [%s] 뒤", line)
		}
		if term.Width(line) <= width || shown == 0 {
			return line
		}
	}
}

// entry writes a node that waits. A name with commas of its own ends in a semicolon.
func (w *textWriter) entry(e engine.QueueEntry) string {
	cost := w.cost(e.Cost)
	if e.IsStale() {
		cost += w.lang.Say(", stale", ", 낡음")
	}
	switch {
	case w.floods():
		return w.names.Node(e.Node)
	case w.Problem.IsLine():
		return itoa(e.Node) + "(" + cost + ")"
	}
	return w.names.Node(e.Node) + " [" + cost + "];"
}

// wholeTable shows every cell's cost after step i of a small table, with the
// step's own in brackets.
func (w *textWriter) wholeTable(i int) string {
	const maxCells = 40
	cells := w.Problem.Cells
	step := w.trace.Steps[i]
	isSmallTable := w.uses(engine.Table) && w.Problem.IsLine() && cells.Size() <= maxCells
	if !isSmallTable || step.Waiting > int64(len(step.Frontier)) {
		return ""
	}
	table := slices.Repeat([]string{"-"}, int(cells.Size()))
	for _, earlier := range w.trace.Steps[:i] {
		table[earlier.Node-cells.Lo] = w.cost(earlier.Cost)
	}
	for _, a := range step.Frontier {
		table[a.Node-cells.Lo] = w.cost(a.Cost)
	}
	for at := range table {
		table[at] = " " + table[at] + " "
	}
	table[step.Node-cells.Lo] = "[" + w.cost(step.Cost) + "]"
	return strings.Join(table, "")
}

func (w *textWriter) result() {
	w.blank()
	w.heading(w.lang.Say("Result: %s", "결과: %s", w.outcome()))
	w.picture(w.Lesson)
	if rows := w.routeRows(); rows != nil {
		w.blank()
		w.table(rows)
	}
	w.paragraph(w.conclusion())
	if w.family != nil {
		w.paragraph(w.aboutFamilyRows())
		w.table(w.familyRows())
		w.blank()
	}
	if printed := w.printed(); printed != "" {
		w.prose("", printed)
	}
}

// picture draws what a search found.
func (w *textWriter) picture(of *Lesson) {
	switch view := of.view.(type) {
	case picture.Line:
		w.panels(view)
	case picture.Grid:
		w.block(view.Text(w.style.Columns - len(indent)))
	case picture.Graph:
		rows, caption := view.Table()
		w.blank()
		w.table(rows)
		if !of.IsEndless() { // the cycle has a table of its own
			w.prose(indent, caption)
		}
	}
}

func (w *textWriter) panels(view picture.Line) {
	panels, isWhole := view.Panels(w.style)
	for _, panel := range panels {
		w.blank()
		for _, line := range panel {
			w.line(line)
		}
	}
	if !isWhole {
		w.prose(indent, w.lang.Say("(The rest of the route is in the table.)", "(나머지 경로는 아래 표에 있습니다.)"))
	}
}
