package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A place is where a node is drawn.
type place struct {
	layer    layer
	row, col int64
}

// A layer is one plane of a grid, in one state.
type layer struct {
	plane        int64      // the number of its first cell
	state        int64      // anyState for the least cost over all of them
	secondSearch *cellArray // if it shows these costs, and not those of the puzzle's own search
}

const anyState = -1

func compareLayers(a, b layer) int {
	return cmp.Or(cmp.Compare(a.state, b.state), cmp.Compare(a.plane, b.plane))
}

// A window is the part of a grid that a picture shows.
type window struct {
	layers     []layer
	rows, cols []int64
}

// places yields every place in the window, in the order of reading.
func (w window) places(yield func(place) bool) {
	for _, at := range w.layers {
		for _, row := range w.rows {
			for _, col := range w.cols {
				if !yield(place{at, row, col}) {
					return
				}
			}
		}
	}
}

// rowsAreStates reports whether the grid is really a line with state.
func (v Grid) rowsAreStates() bool { return len(v.Problem.Axes) == 1 }

// extent returns the ranges of the rows and of the columns.
func (v Grid) extent() (rows, cols arith.Range) {
	axes := v.Problem.Axes
	if v.rowsAreStates() {
		return arith.Range{Hi: v.Problem.StatesPerCell() - 1}, axes[0]
	}
	if v.isOnItsSide() {
		return axes[1], axes[0]
	}
	return axes[len(axes)-2], axes[len(axes)-1]
}

// isOnItsSide reports whether the first axis runs across. A tall, thin grid that is no map fits a screen better so.
func (v Grid) isOnItsSide() bool {
	axes := v.Problem.Axes
	return len(axes) == 2 && v.terrain == nil && axes[0].Size() > resultRows && axes[1].Size() <= sceneLayers
}

// planeSize returns how many places a layer has.
func (v Grid) planeSize() int64 {
	rows, cols := v.extent()
	return arith.Box{rows, cols}.Size()
}

func (v Grid) planeCount() int64 { return v.Problem.Cells.Size() / v.planeSize() }

func (v Grid) placeOf(node int64) place {
	p := v.Problem
	cell := p.Cell(node)
	if v.rowsAreStates() {
		return place{row: p.State(node), col: cell}
	}
	at := layer{plane: cell - cell%v.planeSize(), state: p.State(node)}
	coordinates := p.Point(cell)
	if v.isOnItsSide() {
		slices.Reverse(coordinates)
	}
	return place{at, coordinates[len(coordinates)-2], coordinates[len(coordinates)-1]}
}

func (v Grid) cellAt(at place) int64 {
	if v.rowsAreStates() {
		return at.col
	}
	if v.isOnItsSide() {
		return v.Problem.Axes.Number([]int64{at.col, at.row})
	}
	rows, cols := v.extent()
	return at.layer.plane + (at.row-rows.Lo)*cols.Size() + at.col - cols.Lo
}

// nodeAt returns the node at a place. For anyState it is the one in the first state.
func (v Grid) nodeAt(at place) int64 {
	cell := v.cellAt(at)
	switch {
	case v.rowsAreStates():
		return v.Problem.Node(cell, at.row)
	case at.layer.state == anyState:
		return v.firstNode(cell)
	}
	return v.Problem.Node(cell, at.layer.state)
}

// shownAt returns where a window has a node, if it does.
func (v Grid) shownAt(w window, node int64) (at place, ok bool) {
	at = v.placeOf(node)
	if !slices.Contains(w.layers, at.layer) {
		at.layer.state = anyState
	}
	ok = slices.Contains(w.layers, at.layer) && slices.Contains(w.rows, at.row) && slices.Contains(w.cols, at.col)
	return at, ok
}

// placesOf returns the places at which a window shows the nodes.
func (v Grid) placesOf(w window, nodes []int64) map[place]bool {
	places := map[place]bool{}
	for _, node := range nodes {
		if at, ok := v.shownAt(w, node); ok {
			places[at] = true
		}
	}
	return places
}

// spread returns the layers, rows and columns that some nodes are in, in the order met.
func (v Grid) spread(nodes []int64) (w window) {
	for _, node := range nodes {
		at := v.placeOf(node)
		w.layers = including(w.layers, at.layer)
		w.rows = including(w.rows, at.row)
		w.cols = including(w.cols, at.col)
	}
	return w
}

// windowOn returns a window of at most the given size that shows the first of some nodes.
func (v Grid) windowOn(nodes []int64, layers, rows, cols int) window {
	w := v.spread(nodes)
	w.layers = first(w.layers, layers)
	slices.SortFunc(w.layers, compareLayers)
	allRows, allCols := v.extent()
	if v.rowsAreStates() && allRows.Size() > sceneLayers { // states that nothing is in would only take room
		rows = min(rows, len(w.rows))
	}
	w.rows = widen(w.rows, allRows, rows)
	w.cols = widen(w.cols, allCols, cols)
	return w
}

// widen returns up to most values of a range, in order: the first of the keys, then the values
// between them if all of those fit, and then their neighbours.
func widen(keys []int64, all arith.Range, most int) []int64 {
	values := slices.Clone(first(keys, most))
	if span := (arith.Range{Lo: slices.Min(values), Hi: slices.Max(values)}); span.Size() <= int64(most) {
		values = slices.Collect(span.Each)
	}
	for i := 0; i < len(values); i++ {
		for _, next := range []int64{values[i] - 1, values[i] + 1} {
			if len(values) < most && all.Has(next) && !slices.Contains(values, next) {
				values = append(values, next)
			}
		}
	}
	slices.Sort(values)
	return values
}

// withSecondSearches adds a layer for each second search.
func (v Grid) withSecondSearches(w window) window {
	for i, a := range v.arrays {
		if a.step.Kind == syntax.SecondSearch && !v.rowsAreStates() {
			w.layers = append(w.layers, layer{plane: w.layers[0].plane, state: anyState, secondSearch: &v.arrays[i]})
		}
	}
	return w
}

// resultWindow shows the route. States get layers of their own if the costs in them are
// known, and otherwise share one.
func (v Grid) resultWindow(rows, cols int) window {
	nodes := append(v.routeNodes(maxRouteNodes), v.Landmarks(math.MaxInt)...)
	if len(v.Problem.Axes) > 2 {
		for plane := range min(v.planeCount(), resultLayers) {
			nodes = append(nodes, v.firstNode(plane*v.planeSize()))
		}
	}
	w := v.windowOn(nodes, resultLayers, rows, cols)

	// Only the trace has costs by state, so it must have kept every step.
	isTraceWhole := v.trace.Settled > 0 && v.trace.Settled == int64(len(v.trace.Steps))
	showsStates := v.Problem.States != nil && isTraceWhole && len(v.spread(nodes).layers) <= resultLayers
	if !showsStates && !v.rowsAreStates() {
		var planes []layer
		for _, at := range w.layers {
			planes = including(planes, layer{plane: at.plane, state: anyState})
		}
		w.layers = planes
	}
	return v.withSecondSearches(w)
}
