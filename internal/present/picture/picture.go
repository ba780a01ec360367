// Package picture draws a solved case, in SVG and in text for a terminal.
//
// New gathers what there is to show (survey.go) and chooses a View: a number line (line*.go),
// a grid (grid*.go) or a graph (graph*.go). Example draws an input with the same layouts, but
// without what the search found out. A picture has a bounded size, however large the case,
// and says when it shows only a part.
package picture

import (
	"context"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Drawing is SVG elements, from (0, 0).
type Drawing struct {
	width, height float64
	markup        string
	Caption       string // how to read it
	LeftOut       string // what it does not show, if anything
}

// Legend returns the caption, and what is left out.
func (d Drawing) Legend() string { return strings.TrimSpace(d.Caption + " " + d.LeftOut) }

// The shapes of a drawing: its width over its height.
const (
	Wide   = 2.3
	Narrow = 1.0
	Medium = (Wide + Narrow) / 2
)

// A View draws one kind of puzzle: it is a Line, a Grid or a Graph. Each cell that it shows
// is a card, which a page finds by its name and changes as the search goes on.
// A View belongs to one goroutine.
type View interface {
	// Answer draws the costs and the route, about aspect times as wide as it is high.
	Answer(aspect float64) Drawing
	// Holds reports whether one scene can show all these nodes at a size fit to read.
	Holds(nodes []int64) bool
	// Scene draws the nodes and what is round them. If they are too many, it keeps the first.
	Scene(nodes []int64, aspect float64) Drawing
	// Key says what the picture shows of the input, where that is not plain.
	Key() string
	// Card returns the name of a node's card.
	Card(node int64) string
	// Landmarks returns up to most nodes that matter when there is no route to draw.
	Landmarks(most int) []int64
}

// New returns the view that suits a solution. The trace of its search may be empty.
//
// It searches once more, for the cost of every cell, and gives that up if ctx ends. The view
// does not keep ctx, so it draws the same however long afterwards it is asked.
func New(ctx context.Context, solution answer.Solution, trace engine.Trace, l i18n.Lang) View {
	s := newSurvey(solution, trace, l)
	s.findCosts(ctx)
	switch {
	case s.names.IsGraph:
		return newGraph(s)
	case s.Problem.IsLine():
		return Line{s}
	}
	return newGrid(s)
}

// Beside returns the view of another search of the same case. If both are of one graph, its nodes keep their places.
func Beside(ctx context.Context, other View, solution answer.Solution, l i18n.Lang) View {
	view := New(ctx, solution, engine.Trace{}, l)
	graph, isGraph := view.(Graph)
	if otherGraph, ok := other.(Graph); ok && isGraph {
		graph.placements = otherGraph.placements
		return graph
	}
	return view
}

// Budget is what a search may use that is only there to be shown, a second or so.
// The answer itself has the user's limits.
var Budget = limit.Budget{Work: 20_000_000, Memory: 128 << 20}
