package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

const (
	maxPanels    = 3
	maxPanelArcs = 16
	panelIndent  = "  "
)

// Panels draws the line for a terminal: the cells, and under them each move on a row of its own.
// A route that is too wide goes on in another panel. isWhole reports whether all of it is shown.
func (v Line) Panels(style term.Style) (panels [][]string, isWhole bool) {
	// With runs to spare, the panels end before any middle that arcs leaves out.
	runs, omitted := v.arcs(2 * maxPanels * maxPanelArcs)
	for len(panels) < maxPanels {
		p := v.widestPanel(runs, style)
		if p == nil {
			break
		}
		panels = append(panels, p.draw())
		runs = runs[len(p.runs):]
		if len(runs) == 0 {
			break
		}
	}
	return panels, len(runs) == 0 && omitted == 0
}

// A panel is as much of a line and its route as fits across a terminal.
type panel struct {
	Line
	style   term.Style
	runs    []engine.Run
	columns []column
}

// widestPanel takes as many of the first runs as fit, and then as many cells. It is nil if nothing fits.
func (v Line) widestPanel(runs []engine.Run, style term.Style) *panel {
	for n := maxPanelArcs; n > 0; n-- {
		p := &panel{Line: v, style: style, runs: first(runs, n)}
		p.columns = widestFitting(v.Problem.Cells, v.stops(p.runs, n), p.fits)
		if p.fits(p.columns) {
			return p
		}
	}
	return nil
}

func (p *panel) fits(columns []column) bool {
	return p.rightEdges(columns)[len(columns)-1] <= p.style.Columns
}

// rowHeadings name the facts, the row of marks, and each run.
func (p *panel) rowHeadings() []string {
	headings := append(p.headings(), "")
	for _, run := range p.runs {
		headings = append(headings, term.Cut(p.names.Run(run), p.style.Columns/3))
	}
	return headings
}

// entries returns a column's facts, and then its mark.
func (p *panel) entries(c column) []string {
	if c.isFold() {
		return []string{".."}
	}
	entries := p.facts(c.Lo)
	if p.showsWays() { // the sign is not ASCII, and the row has a heading
		entries[len(entries)-1] = strings.TrimPrefix(entries[len(entries)-1], "×")
	}
	return append(entries, p.mark(c.Lo))
}

// rightEdges returns where each column ends on the screen.
func (p *panel) rightEdges(columns []column) (edges []int) {
	const minWidth, gap = 2, 1
	edge := len(panelIndent) + term.Widest(p.rowHeadings())
	for _, c := range columns {
		edge += gap + max(term.Widest(p.entries(c)), minWidth)
		edges = append(edges, edge)
	}
	return edges
}

func (p *panel) draw() []string {
	edges := p.rightEdges(p.columns)
	rows := p.rowHeadings()
	for i := range rows {
		rows[i] = panelIndent + rows[i]
	}
	for at, c := range p.columns {
		for i, entry := range p.entries(c) {
			rows[i] = term.Pad(rows[i], edges[at]-term.Width(entry)) + entry
		}
	}
	runRows := rows[len(rows)-len(p.runs):]
	for i, run := range p.runs {
		from := edges[indexOf(p.columns, run.From)] - 1
		to := edges[indexOf(p.columns, run.To())] - 1
		runRows[i] = term.Pad(runRows[i], min(from, to)) + p.style.Good(textArrow(to-from))
	}
	return slices.DeleteFunc(rows, func(row string) bool { return strings.TrimSpace(row) == "" })
}

// textArrow returns an arrow whose tip is so many columns to the right of its tail.
func textArrow(shift int) string {
	shaft := strings.Repeat("-", max(shift, -shift, 1)-1)
	if shift < 0 {
		return "<" + shaft + "o"
	}
	return "o" + shaft + ">"
}
