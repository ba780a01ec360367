package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

// line draws every cell if they have values, and otherwise those that the route spans.
// The bounds of such a line are often part of the method, so they are not shown.
func (ex *example) line() (Drawing, bool) {
	runs, ok := ex.runsBetweenCells()
	if !ok {
		return Drawing{}, false
	}
	var stops []int64
	if ex.HasRoute() {
		stops = append(stops, ex.Problem.Cell(ex.Result.Route.Start))
	}
	for _, run := range runs {
		stops = append(stops, run.To())
	}

	var columns []column
	switch cells := ex.Problem.Cells; {
	case ex.inputs != nil && cells.Size() <= exampleCards:
		columns = columnsAround(cells, []int64{cells.Lo}, exampleCards)
	case ex.inputs == nil && runs != nil:
		span := arith.Range{Lo: slices.Min(stops), Hi: slices.Max(stops)}
		columns = widestFitting(span, stops, func(columns []column) bool { return len(columns) <= exampleSpan })
	default:
		return Drawing{}, false
	}

	lay := &lineLayout{names: ex.names, facts: ex.facts, mark: ex.mark, runs: runs}
	lay.headings = []string{ex.lang.Say("cell", "칸")}
	for _, in := range ex.inputs {
		lay.headings = append(lay.headings, term.Short(in.name, maxHeading))
	}
	lay.measure(columns, exampleWidth)
	return lay.draw(stops, minHeadroom), true
}

func (ex *example) facts(cell int64) []string {
	facts := []string{itoa(cell)}
	for _, in := range ex.inputs {
		facts = append(facts, in.text(cell))
	}
	return facts
}

// runsBetweenCells returns the route without its states, and whether it is short enough to draw.
func (ex *example) runsBetweenCells() (runs []engine.Run, ok bool) {
	p := ex.Problem
	switch {
	case !ex.HasRoute():
		return nil, true
	case p.States == nil:
		runs, omitted := Line{ex.survey}.arcs(exampleArcs)
		return runs, omitted == 0
	case ex.Result.Route.Length() > exampleArcs:
		return nil, false
	}
	for move := range ex.Result.Route.Moves {
		from, to := p.Cell(move.From), p.Cell(move.To())
		if from == to { // it changes only a state, and the route would not add up without it
			return nil, false
		}
		runs = append(runs, engine.Run{Rule: move.Rule, From: from, Shift: to - from, Count: 1})
	}
	return runs, true
}
