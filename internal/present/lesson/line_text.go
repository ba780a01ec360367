package lesson

import (
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

const (
	maxPanels    = 3
	maxPanelArcs = 16
)

// numberLine draws the cells, and under them each move on a row of its own. A
// route too wide for the terminal goes on in another panel.
func (w *textWriter) numberLine() {
	runs, omitted := w.arcs(2 * maxPanels * maxPanelArcs)
	for panels := 0; panels == 0 || len(runs) > 0 && panels < maxPanels; panels++ {
		p := w.widestPanel(runs)
		if p == nil {
			break
		}
		w.blank()
		p.draw()
		runs = runs[len(p.runs):]
	}
	if len(runs)+omitted > 0 {
		w.prose("  ", w.l.Say("(The rest of the route is in the table.)", "(나머지 경로는 아래 표에 있습니다.)"))
	}
}

type panel struct {
	*textWriter
	runs []engine.Run
	line []column
}

// widestPanel takes as many of the first runs as fit, and then as many cells.
func (w *textWriter) widestPanel(runs []engine.Run) *panel {
	for n := maxPanelArcs; n > 0; n-- {
		p := &panel{textWriter: w, runs: runs[:min(n, len(runs))]}
		fits := func(line []column) bool {
			ends := p.ends(line)
			return ends[len(ends)-1] <= w.style.Columns
		}
		p.line = widestFitting(w.Problem.Cells, w.stops(p.runs, n), fits)
		if fits(p.line) {
			return p
		}
	}
	return nil
}

func (p *panel) headings() []string {
	headings := append(p.factNames(), "")
	for _, run := range p.runs {
		headings = append(headings, term.Cut(runName(p.Case, run, p.l), p.style.Columns/3))
	}
	return headings
}

// entries returns a column's facts, and then its mark.
func (p *panel) entries(c column) []string {
	if c.isFold() {
		return []string{".."}
	}
	return append(p.facts(c.Lo), p.mark(c.Lo))
}

// ends returns where the headings end on the screen, and then each column.
func (p *panel) ends(line []column) []int {
	ends := []int{len("  ") + widest(p.headings())}
	for _, c := range line {
		ends = append(ends, ends[len(ends)-1]+max(widest(p.entries(c)), 2)+1)
	}
	return ends
}

func widest(entries []string) (width int) {
	for _, s := range entries {
		width = max(width, term.Width(s))
	}
	return width
}

func (p *panel) draw() {
	ends, rows := p.ends(p.line), p.headings()
	for i := range rows {
		rows[i] = "  " + rows[i]
	}
	for at, c := range p.line {
		for i, entry := range p.entries(c) {
			rows[i] = term.Pad(rows[i], ends[at+1]-term.Width(entry)) + entry
		}
	}
	for i, run := range p.runs {
		from, to := ends[indexOf(p.line, run.From)+1]-1, ends[indexOf(p.line, run.To())+1]-1
		shaft := strings.Repeat("-", max(from-to, to-from, 1)-1)
		arrow := "o" + shaft + ">"
		if to < from {
			arrow = "<" + shaft + "o"
		}
		row := &rows[len(rows)-len(p.runs)+i]
		*row = term.Pad(*row, min(from, to)) + p.style.Good(arrow)
	}
	for _, row := range rows {
		if strings.TrimSpace(row) != "" {
			p.textWriter.line(row)
		}
	}
}
