package picture

import (
	"fmt"
	"html"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// The most that an example shows. Beyond these it would not be taken in at a glance.
const (
	exampleCards  = 40 // on a line whose cells have values
	exampleSpan   = 18 // cards and folds on a line whose cells have none
	exampleArcs   = 24
	exampleSide   = 16 // rows or columns of a grid
	examplePlanes = 4
	exampleMoves  = 400 // of a route on a grid or a graph
	exampleNodes  = 14
	exampleEdges  = 40
	exampleWidth  = 720 // pixels, at which a line wraps
)

// Example draws one case of an input for a problem statement, as an SVG element for a page:
// its cells, values, walls or edges, its start and goal, and the solution's route if it has one.
// It shows nothing that the search found out besides: no costs, regions, states or second searches.
//
// It returns "" if there is no sensible picture: if the case is too large to show whole, or
// if a list in the input has no place in one.
//
// The element has its own colours, for paper. With Style it takes those of the page, and
// shrinks to fit.
func Example(solution answer.Solution, l i18n.Lang) string {
	if puzzle := solution.Scope.Puzzle; !puzzle.HasSearch() || !puzzle.HasRules() {
		return Input(solution.Scope, l)
	}
	solution.Result.Cycle = nil
	return newExample(newSurvey(solution, engine.Trace{}, l)).element()
}

func (ex *example) element() string {
	l := ex.lang
	var d Drawing
	var ok bool
	switch {
	case ex.names.IsGraph:
		d, ok = ex.graph()
	case ex.hasOtherLists && !ex.isBare:
	case len(ex.Problem.Axes) == 1:
		d, ok = ex.line()
	default:
		d, ok = ex.grid()
	}
	if !ok {
		return ""
	}
	if len(ex.route) > 1 {
		return d.example(l.Say("The example's input, with one best route", "예제 입력과 최적 경로 하나"))
	}
	return d.example(l.Say("The example's input", "예제 입력"))
}

func (d Drawing) example(label string) string {
	return fmt.Sprintf(exampleFormat, d.width, d.height, html.EscapeString(label), fonts, d.markup)
}

const exampleFormat = `<svg class="picture of-example" width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f" ` +
	`role="img" aria-label="%[3]s" font-family=%[4]q>` + "\n%[5]s</svg>"

// An example is a case with only what a statement may show. Its survey has no costs.
type example struct {
	*survey
	route         []int64 // nodes; more than exampleMoves of them if it is too long
	inputs        []cellInput
	hasOtherLists bool // the input has lists that say nothing of single cells
	isBare        bool // it has no main search, so where a search starts or ends is part of the method
}

// A cellInput is a list of the input that says something of each cell.
type cellInput struct {
	name string
	text func(cell int64) string
}

func newExample(s *survey) *example {
	ex := &example{survey: s, route: s.routeNodes(exampleMoves + 1)}
	for slot, step := range s.puzzle().Steps {
		if !step.IsRead() || s.Scope.Values[slot].List == nil {
			continue
		}
		if text := ex.cellTexts(slot); text != nil {
			ex.inputs = append(ex.inputs, cellInput{step.Name, text})
		} else {
			ex.hasOtherLists = true
		}
	}
	return ex
}

// cellTexts returns what the list in a slot puts on each cell: its value there, or a dot
// if the list is of cells and has that one. It is nil for any other list.
func (ex *example) cellTexts(slot int) func(cell int64) string {
	for _, a := range ex.arrays {
		if a.slot == slot {
			return a.text
		}
	}
	rows := ex.puzzle().Steps[slot].Rows
	isAlone := rows == nil || rows.Columns == 1
	if !isAlone || !roles.NamesCells(ex.puzzle(), slot) {
		return nil
	}
	list := ex.Scope.Values[slot].List
	dots := map[int64]string{}
	for i := range list.Len() {
		if cell, ok := ex.Problem.CellAt(Nth(list, i)); ok {
			dots[cell] = "●"
		}
	}
	return func(cell int64) string { return dots[cell] }
}

// textAt joins what the input says of a cell.
func (ex *example) textAt(cell int64) string {
	var texts []string
	for _, in := range ex.inputs {
		texts = append(texts, in.text(cell))
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}

// textWidth returns the most columns that textAt takes.
func (ex *example) textWidth() (columns int) {
	for cell := range ex.Problem.Cells.Each {
		columns = max(columns, term.Width(ex.textAt(cell)))
	}
	return columns
}

// routeCells returns the cell of each node of the route.
func (ex *example) routeCells() (cells []int64) {
	for _, node := range ex.route {
		cells = append(cells, ex.Problem.Cell(node))
	}
	return cells
}

// mark says whether a cell is a start or a goal, if the puzzle's own question does. To start from
// many cells at once, with no goal, is a method.
func (ex *example) mark(cell int64) string {
	if ex.isBare || !ex.Problem.Start.IsCell && ex.Problem.Goal == nil {
		return ""
	}
	return ex.survey.mark(cell)
}
