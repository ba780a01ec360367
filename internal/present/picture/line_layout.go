package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

// Measures of a number line, in pixels.
const (
	minPitch    = 44.0
	cardGap     = 6.0
	cardPadding = 8.0
	factHeight  = 21.0
	markHeight  = 15.0 // of the strip in a card that says start or goal
	tierHeight  = 40.0
	legInset    = 7.0 // keeps the arcs that leave and reach one card apart
	rowGap      = 14.0
	minHeadroom = 6.0
)

// maxTag is the most digits of the cell number at an arc's open end.
const maxTag = 6

// A lineLayout places a number line in rows, as text wraps. An arc between rows runs
// off one and comes in on the other, as a slur does in music.
type lineLayout struct {
	// What to draw.
	names      Names
	headings   []string
	facts      func(cell int64) []string // one for each heading
	mark       func(cell int64) string
	showsCosts bool         // after the input's facts, and on the arcs
	showsWays  bool         // as the last fact
	runs       []engine.Run // between cells

	// These are set by measure.
	columns []column
	pitch   float64 // from one card to the next
	left    float64 // where the first card starts
	spill   float64 // the room for arcs at each end of a row
	perRow  int
}

// A row is the cards that are side by side, and the arcs over and under them.
type row struct {
	top  float64 // of its cards
	arcs []arc
}

// An arc is a run, or the part of it that is in one row.
type arc struct {
	engine.Run
	from, to       float64
	leaves, enters bool // it has that end at a card, and not at the row's edge
	labelled       bool
	below          bool // leftward arcs hang under the cards
	tier           int  // from 1, outward
}

func (a arc) left() float64   { return min(a.from, a.to) }
func (a arc) right() float64  { return max(a.from, a.to) }
func (a arc) length() float64 { return a.right() - a.left() }

func (a arc) overlaps(b arc) bool {
	return a.below == b.below && b.left() < a.right() && a.left() < b.right()
}

// label names a run on its arc.
func (lay *lineLayout) label(run engine.Run) string {
	if run.Count > 1 {
		return lay.names.Move(run.Rule) + " ×" + term.Grouped(run.Count)
	}
	return lay.names.Move(run.Rule)
}

// price is what is written under a label.
func (lay *lineLayout) price(run engine.Run) string {
	if !lay.showsCosts {
		return ""
	}
	price := lay.names.RunCost(run)
	if lay.names.objective().IsBottleneck() || strings.HasPrefix(price, "-") {
		return price
	}
	return "+" + price
}

func (lay *lineLayout) labelWidth(run engine.Run) float64 {
	return labelGlyph*float64(max(term.Width(lay.label(run)), len(lay.price(run)))) + 4
}

// measure finds the pitch at which every card holds its numbers and every arc
// its label, and then how many cards fit in a row.
func (lay *lineLayout) measure(columns []column, width float64) {
	lay.columns = columns
	lay.pitch = minPitch
	digits := 0
	for _, c := range columns {
		if !c.isFold() {
			lay.pitch = max(lay.pitch, digitGlyph*float64(term.Widest(lay.facts(c.Lo)))+cardPadding+cardGap)
			digits = max(digits, len(itoa(c.Lo)))
		}
	}
	for _, run := range lay.runs {
		span := indexOf(columns, run.To()) - indexOf(columns, run.From)
		lay.pitch = max(lay.pitch, lay.labelWidth(run)/float64(max(span, -span, 1)))
	}

	lay.left = margin + labelGlyph*float64(term.Widest(lay.headings)) + 10
	lay.spill = 0
	lay.perRow = len(columns)
	if lay.width() <= width {
		return
	}
	lay.spill = 12 + labelGlyph*float64(min(digits, maxTag))
	lay.left = max(lay.left, margin+lay.spill)
	fitting := max(int((width-lay.left-lay.spill-margin)/lay.pitch), 2)
	lay.perRow = evenRows(len(columns), fitting)
}

// evenRows returns how many of n things go in a row, so that the rows are as few as with
// most in each, and as even as can be.
func evenRows(n, most int) int { return divideUp(n, divideUp(n, most)) }

func divideUp[T int | int64](a, b T) T { return (a + b - 1) / b }

func (lay *lineLayout) rowCount() int { return divideUp(len(lay.columns), lay.perRow) }

func (lay *lineLayout) width() float64 {
	return lay.left + float64(lay.perRow)*lay.pitch + lay.spill + margin
}

func (lay *lineLayout) cardHeight() float64 {
	return factHeight*float64(len(lay.headings)) + markHeight
}

// place returns the row of a column, and the middle of its card.
func (lay *lineLayout) place(index int) (row int, x float64) {
	return index / lay.perRow, lay.left + (float64(index%lay.perRow)+0.5)*lay.pitch
}

// arrange returns the rows from the top down, each with at least headroom above it, and their height in all.
func (lay *lineLayout) arrange(headroom float64) (rows []row, height float64) {
	rows = make([]row, lay.rowCount())
	for _, run := range lay.runs {
		lay.addArcs(rows, run)
	}
	for i := range rows {
		assignTiers(rows[i].arcs)
		above := headroom
		below := 0.0
		for _, a := range rows[i].arcs {
			if room := float64(a.tier)*tierHeight + 4; a.below {
				below = max(below, room)
			} else {
				above = max(above, room)
			}
		}
		rows[i].top = height + above
		height += above + lay.cardHeight() + below + rowGap
	}
	return rows, height
}

// addArcs adds a run to its row. One between rows becomes two arcs, of which the longer is labelled.
func (lay *lineLayout) addArcs(rows []row, run engine.Run) {
	fromRow, from := lay.place(indexOf(lay.columns, run.From))
	toRow, to := lay.place(indexOf(lay.columns, run.To()))
	exitEdge := lay.width() - margin
	entryEdge := lay.left - lay.spill
	inset := legInset
	isLeftward := run.To() < run.From
	if isLeftward {
		exitEdge, entryEdge = entryEdge, exitEdge
		inset = -inset
	}
	from += inset
	to -= inset

	if fromRow == toRow {
		whole := arc{Run: run, from: from, to: to, leaves: true, enters: true, labelled: true, below: isLeftward}
		rows[toRow].arcs = append(rows[toRow].arcs, whole)
		return
	}
	leaving := arc{Run: run, from: from, to: exitEdge, leaves: true, below: isLeftward}
	entering := arc{Run: run, from: entryEdge, to: to, enters: true, below: isLeftward}
	leaving.labelled = leaving.length() >= entering.length()
	entering.labelled = !leaving.labelled
	rows[fromRow].arcs = append(rows[fromRow].arcs, leaving)
	rows[toRow].arcs = append(rows[toRow].arcs, entering)
}

// assignTiers sorts arcs by length, and puts each outside the shorter ones that it overlaps.
func assignTiers(arcs []arc) {
	// Lengths within a pixel count as equal, and keep the order of the route.
	slices.SortStableFunc(arcs, func(a, b arc) int { return int(a.length() - b.length()) })
	for i := range arcs {
		arcs[i].tier = 1
		for _, shorter := range arcs[:i] {
			if arcs[i].overlaps(shorter) {
				arcs[i].tier = max(arcs[i].tier, shorter.tier+1)
			}
		}
	}
}

// labelAt returns the middle of an arc's label: in the widest gap that the
// legs of outer arcs leave free, if it fits there.
func (lay *lineLayout) labelAt(a arc, r row) float64 {
	cuts := []float64{a.left(), a.right()}
	for _, other := range r.arcs {
		isOuter := other.below == a.below && other.tier > a.tier
		for _, leg := range []float64{other.from, other.to} {
			if isOuter && a.left() < leg && leg < a.right() {
				cuts = append(cuts, leg)
			}
		}
	}
	slices.Sort(cuts)

	needed := lay.labelWidth(a.Run)
	middle := (a.left() + a.right()) / 2
	widest := needed
	for i := range len(cuts) - 1 {
		if gap := cuts[i+1] - cuts[i]; gap >= widest {
			middle = (cuts[i] + cuts[i+1]) / 2
			widest = gap
		}
	}
	return min(max(middle, needed/2), lay.width()-needed/2)
}
