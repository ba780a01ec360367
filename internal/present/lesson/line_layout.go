package lesson

import (
	"slices"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

// Measures of a picture, in pixels. A glyph is the most that one terminal column
// of text takes at that size, in any common sans-serif font.
const (
	digitGlyph = 8.4 // in cards
	labelGlyph = 6.9 // on arcs
	cardGap    = 6.0
	factHeight = 21.0
	markHeight = 15.0 // of the strip in a card that says start or goal
	laneHeight = 40.0
	legInset   = 7.0 // keeps the arcs that leave and reach one card apart
	rowGap     = 14.0
	margin     = 16.0
)

const (
	maxArcs = 72
	maxRows = 9 // of a picture at full width
)

// A layout places a number line in rows, as text wraps. An arc between rows runs
// off one and comes in on the other, as a slur does in music.
type layout struct {
	*survey
	line    []column
	runs    []engine.Run
	omitted int // runs that are not drawn

	pitch  float64 // from one card to the next
	left   float64 // where the first card starts
	spill  float64 // the room for arcs at each end of a row
	perRow int
	rows   []row
}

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
	lane           int  // from 1, outward
}

func (a arc) left() float64  { return min(a.from, a.to) }
func (a arc) right() float64 { return max(a.from, a.to) }

// arcLabel names a run on its arc.
func (s *survey) arcLabel(run engine.Run) string {
	if run.Count > 1 {
		return s.label(run.Rule) + " ×" + term.Grouped(run.Count)
	}
	return s.label(run.Rule)
}

func (s *survey) labelRoom(run engine.Run) float64 {
	return labelGlyph*float64(max(term.Width(s.arcLabel(run)), len(showCost(run.Cost()))+1)) + 4
}

// routeLayout fits the route in a width, with as many cells round it as need no further row.
func (s *survey) routeLayout(width float64) *layout {
	const fullWidth = 1000
	lay, cells := &layout{survey: s}, s.Problem.Cells
	rowsOf := func(line []column) int {
		lay.measure(line, fullWidth)
		return (len(line) + lay.perRow - 1) / lay.perRow
	}

	var key []int64
	for most := maxArcs; ; most = most * 2 / 3 {
		lay.runs, lay.omitted = s.arcs(most)
		key = s.stops(lay.runs, most/3)
		if rowsOf(columnsAround(cells, key, 0)) <= maxRows || most <= 4 {
			break
		}
	}
	rows, wider := rowsOf(lay.line), rowsOf(columnsAround(cells, key, 1))
	if wider <= maxRows && len(s.values) > 0 {
		rows = wider // the values next to a route help to read it
	}
	lay.measure(widestFitting(cells, key, func(line []column) bool { return rowsOf(line) <= rows }), width)
	lay.placeArcs()
	return lay
}

// measure finds the pitch at which every card holds its numbers and every arc
// its label, and then how many cards fit in a row.
func (lay *layout) measure(line []column, width float64) {
	lay.line, lay.pitch = line, 44
	digits := 0
	for _, c := range line {
		if !c.isFold() {
			lay.pitch = max(lay.pitch, digitGlyph*float64(widest(lay.facts(c.Lo)))+8+cardGap)
			digits = max(digits, len(itoa(c.Lo)))
		}
	}
	for _, run := range lay.runs {
		span := indexOf(line, run.To()) - indexOf(line, run.From)
		lay.pitch = max(lay.pitch, lay.labelRoom(run)/float64(max(span, -span, 1)))
	}
	lay.left, lay.spill = margin+labelGlyph*float64(widest(lay.factNames()))+10, 0
	lay.perRow = len(line)
	if lay.width() > width {
		lay.spill = 12 + labelGlyph*float64(min(digits, maxTag))
		lay.left = max(lay.left, margin+lay.spill)
		most := max(int((width-lay.left-lay.spill-margin)/lay.pitch), 2)
		rows := (len(line) + most - 1) / most
		lay.perRow = (len(line) + rows - 1) / rows
	}
}

// maxTag is the most digits of the cell number at an arc's open end.
const maxTag = 6

func (lay *layout) width() float64 {
	return lay.left + float64(lay.perRow)*lay.pitch + lay.spill + margin
}

func (lay *layout) cardHeight() float64 { return factHeight*float64(len(lay.factNames())) + markHeight }

// place returns the row of a column, and the middle of its card.
func (lay *layout) place(index int) (row int, x float64) {
	return index / lay.perRow, lay.left + (float64(index%lay.perRow)+0.5)*lay.pitch
}

func (lay *layout) placeArcs() {
	lay.rows = make([]row, (len(lay.line)+lay.perRow-1)/lay.perRow)
	for _, run := range lay.runs {
		fromRow, from := lay.place(indexOf(lay.line, run.From))
		toRow, to := lay.place(indexOf(lay.line, run.To()))
		exit, entry, inset := lay.width()-margin, lay.left-lay.spill, legInset
		if run.To() < run.From {
			exit, entry, inset = entry, exit, -inset
		}
		whole := arc{
			Run:      run,
			from:     from + inset,
			to:       to - inset,
			leaves:   true,
			enters:   true,
			labelled: true,
			below:    inset < 0,
		}
		if fromRow != toRow {
			first := whole
			first.to, first.enters = exit, false
			whole.from, whole.leaves = entry, false
			first.labelled = first.right()-first.left() >= whole.right()-whole.left()
			whole.labelled = !first.labelled
			lay.rows[fromRow].arcs = append(lay.rows[fromRow].arcs, first)
		}
		lay.rows[toRow].arcs = append(lay.rows[toRow].arcs, whole)
	}
	for r := range lay.rows {
		arcs := lay.rows[r].arcs
		slices.SortStableFunc(arcs, func(a, b arc) int { return int(a.right() - a.left() - b.right() + b.left()) })
		for i := range arcs {
			arcs[i].lane = 1
			for _, shorter := range arcs[:i] {
				if shorter.below == arcs[i].below && shorter.left() < arcs[i].right() &&
					arcs[i].left() < shorter.right() {
					arcs[i].lane = max(arcs[i].lane, shorter.lane+1)
				}
			}
		}
	}
}

// stack gives each row its height, from top down, and returns the bottom. Each
// row has at least headroom above it.
func (lay *layout) stack(top, headroom float64) float64 {
	for r := range lay.rows {
		above, below := headroom, 0.0
		for _, a := range lay.rows[r].arcs {
			if room := float64(a.lane)*laneHeight + 4; a.below {
				below = max(below, room)
			} else {
				above = max(above, room)
			}
		}
		lay.rows[r].top = top + above
		top += above + lay.cardHeight() + below + rowGap
	}
	return top
}

// labelAt returns the middle of an arc's label: in the widest gap that the
// legs of higher arcs leave free, if it fits there.
func (lay *layout) labelAt(a arc, r row) float64 {
	cuts := []float64{a.left(), a.right()}
	for _, higher := range r.arcs {
		for _, leg := range []float64{higher.from, higher.to} {
			if higher.below == a.below && higher.lane > a.lane && a.left() < leg && leg < a.right() {
				cuts = append(cuts, leg)
			}
		}
	}
	slices.Sort(cuts)
	room := lay.labelRoom(a.Run)
	middle, best := (a.left()+a.right())/2, room
	for i := range cuts[1:] {
		if free := cuts[i+1] - cuts[i]; free >= best {
			middle, best = (cuts[i]+cuts[i+1])/2, free
		}
	}
	return min(max(middle, room/2), lay.width()-room/2)
}
