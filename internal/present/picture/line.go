package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

// A Line draws cells as a row of cards that wraps as text does, with the route as arcs.
type Line struct{ *survey }

const (
	sceneCards = 44  // what a scene shows unless one step needs more
	maxCards   = 260 // of any scene
	maxArcs    = 72
	maxRows    = 9    // of a picture at full width
	fullWidth  = 1000 // in pixels
)

// Card names a card by its cell.
func (v Line) Card(node int64) string { return itoa(node) }

// Holds reports whether the nodes, with a fold for each gap between them, are few enough.
func (v Line) Holds(nodes []int64) bool {
	return len(columnsAround(v.Problem.Cells, nodes, 0)) <= sceneCards
}

// Answer fits the route in a width, with as many cells round it as need no further row.
func (v Line) Answer(aspect float64) Drawing {
	const (
		minArcs = 4
		height  = 480 // that aspect is taken to be of
	)
	cells := v.Problem.Cells
	lay := v.newLayout()
	rowsOf := func(columns []column) int {
		lay.measure(columns, fullWidth)
		return lay.rowCount()
	}

	var key []int64
	var omitted, rows int
	for most := maxArcs; ; most = most * 2 / 3 {
		lay.runs, omitted = v.arcs(most)
		key = v.stops(lay.runs, most/3)
		rows = rowsOf(columnsAround(cells, key, 0))
		if rows <= maxRows || most <= minArcs {
			break
		}
	}
	if wider := rowsOf(columnsAround(cells, key, 1)); wider <= maxRows && len(v.arrays) > 0 {
		rows = wider // the values next to a route help to read it
	}
	columns := widestFitting(cells, key, func(columns []column) bool { return rowsOf(columns) <= rows })
	lay.measure(columns, min(fullWidth, height*aspect))
	return v.draw(lay, minHeadroom, omitted)
}

// Scene draws the nodes with no route, in as many rows as give the aspect.
func (v Line) Scene(nodes []int64, aspect float64) Drawing {
	const (
		headroom = 38  // for the arcs that the page draws
		slack    = 105 // for the headings, the margins, and a last row that is not full
	)
	cells := v.Problem.Cells
	for len(columnsAround(cells, nodes, 0)) > maxCards {
		nodes = nodes[:len(nodes)*3/4]
	}
	columns := widestFitting(cells, nodes, func(columns []column) bool { return len(columns) <= sceneCards })
	lay := v.newLayout()
	lay.measure(columns, math.Inf(1))
	area := float64(len(columns)) * lay.pitch * (lay.cardHeight() + headroom + rowGap)
	lay.measure(columns, math.Sqrt(area*aspect)+slack*aspect)
	return v.draw(lay, headroom, 0)
}

func (v Line) newLayout() *lineLayout {
	lay := &lineLayout{names: v.names, headings: v.headings(), facts: v.facts, mark: v.mark, showsCosts: true}
	lay.showsWays = v.showsWays()
	return lay
}

func (v Line) draw(lay *lineLayout, headroom float64, omittedArcs int) Drawing {
	var stops []int64
	if v.route != nil {
		stops = v.stops(lay.runs, 0)
	}
	d := lay.draw(stops, headroom)
	d.Caption = v.caption(lay.columns)
	if omittedArcs > 0 {
		d.LeftOut = v.lang.Say("The middle of the route (%s) is not drawn.", "경로 가운데의 %s는 생략했습니다.",
			i18n.Count(omittedArcs, "arc", "화살표"))
	}
	return d
}

// maxHeading is the most columns of an array's name beside its row.
const maxHeading = 10

// headings name the facts on each card.
func (v Line) headings() []string {
	headings := []string{v.lang.Say("cell", "칸")}
	for _, a := range v.arrays {
		headings = append(headings, term.Short(a.step.Name, maxHeading))
	}
	headings = append(headings, v.names.Cost())
	if v.showsWays() {
		headings = append(headings, v.lang.Say("ways", "경우"))
	}
	return headings
}

func (v Line) facts(cell int64) []string {
	facts := []string{itoa(cell)}
	for _, a := range v.arrays {
		facts = append(facts, a.text(cell))
	}
	facts = append(facts, v.costText(cell))
	if v.showsWays() {
		facts = append(facts, v.waysText(cell))
	}
	return facts
}

// mark also picks out the cells that no move may land on.
func (v Line) mark(cell int64) string {
	mark := v.survey.mark(cell)
	if mark == "" && v.isClosed(cell) {
		return v.lang.Say("shut", "막힘")
	}
	return mark
}

func (v Line) caption(columns []column) string {
	l := v.lang
	caption := v.costCaption(false)
	if slices.ContainsFunc(columns, func(c column) bool { return !c.isFold() && v.isUnreached(c.Lo) }) {
		caption += l.Say(" A dash means that it cannot be reached.", " 갈 수 없는 칸은 줄표(-)로 나타냅니다.")
	}
	if slices.ContainsFunc(columns, column.isFold) {
		caption += l.Say(" Dots stand for cells that are not drawn.", " 점으로 나타낸 곳은 생략한 칸들입니다.")
	}
	return strings.TrimSpace(caption + " " + v.Key())
}

// Key says what the rows of values are.
func (v Line) Key() string {
	var rows []string
	for _, a := range v.arrays {
		meaning := cmp.Or(v.names.Meaning(a.step.Name), v.lang.Say("from the input", "입력의 값"))
		rows = append(rows, v.lang.Say("Row %s is %s.", "%s 줄: %s.", a.step.Name, meaning))
	}
	return strings.Join(rows, " ")
}

// arcs returns up to most runs to draw, from both ends of the route. A short run is
// taken apart into its moves if there is room.
func (v Line) arcs(most int) (runs []engine.Run, omitted int) {
	const short = 4
	if v.route == nil {
		return nil, 0
	}
	runs = v.route.Runs
	if len(runs) > most {
		last := most / 3
		return slices.Concat(runs[:most-last], runs[len(runs)-last:]), len(runs) - most
	}
	var apart []engine.Run
	for _, run := range runs {
		if run.Count > short {
			apart = append(apart, run)
		} else {
			apart = slices.AppendSeq(apart, engine.Route{Runs: []engine.Run{run}}.Moves)
		}
	}
	if len(apart) > most {
		return runs, 0
	}
	return apart, 0
}

// stops returns the cells that runs join or, if there is no route, so many landmarks.
func (v Line) stops(runs []engine.Run, landmarks int) (cells []int64) {
	if v.route == nil {
		return v.Landmarks(landmarks)
	}
	for _, run := range runs {
		cells = append(cells, run.From, run.To())
	}
	if cells == nil {
		cells = append(cells, v.route.Start)
	}
	return cells
}
