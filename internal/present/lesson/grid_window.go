package lesson

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A gridView draws cells in rows and columns. A third axis, a state and a second
// search are layers side by side. On a line with state, the rows are the states.
type gridView struct{ *survey }

// A place is where a node is drawn.
type place struct {
	layer    layer
	row, col int64
}

// A layer is one plane of a grid, in one state.
type layer struct {
	plane int64 // the number of its first cell
	state int64 // anyState for the least cost over all of them
	// second is 1 more than the index of the second search's values that it shows, or 0.
	second int
}

const anyState = -1

// A window is the part of a grid that a picture shows.
type window struct {
	layers     []layer
	rows, cols []int64
}

// The most that a picture shows at a size fit to read.
const (
	sceneRows, sceneCols, sceneLayers = 12, 18, 4
	resultRows, resultCols            = 40, 48
	resultLayers                      = 6
)

func (v gridView) isFlat() bool { return len(v.Problem.Axes) == 1 }

// extent returns the ranges of the rows and of the columns.
func (v gridView) extent() (rows, cols arith.Range) {
	axes := v.Problem.Axes
	if v.isFlat() {
		return arith.Range{Hi: v.Problem.StatesPerCell() - 1}, axes[0]
	}
	return axes[len(axes)-2], axes[len(axes)-1]
}

func (v gridView) placeOf(node int64) place {
	p := v.Problem
	if v.isFlat() {
		return place{row: p.State(node), col: p.Cell(node)}
	}
	rows, cols := v.extent()
	cell, point := p.Cell(node), p.Point(p.Cell(node))
	at := layer{plane: cell - cell%(rows.Size()*cols.Size()), state: p.State(node)}
	return place{at, point[len(point)-2], point[len(point)-1]}
}

// nodeAt returns the node at a place. For anyState it is the one in the first state.
func (v gridView) nodeAt(at place) int64 {
	p := v.Problem
	if v.isFlat() {
		return p.Node(at.col, at.row)
	}
	rows, cols := v.extent()
	cell := at.layer.plane + (at.row-rows.Lo)*cols.Size() + at.col - cols.Lo
	if at.layer.state == anyState {
		return p.Node(cell, p.FirstState)
	}
	return p.Node(cell, at.layer.state)
}

// spread returns the layers, rows and columns that some nodes are in, in the order met.
func (v gridView) spread(nodes []int64) (w window) {
	for _, node := range nodes {
		at := v.placeOf(node)
		w.layers, w.rows, w.cols = including(w.layers, at.layer), including(w.rows, at.row), including(w.cols, at.col)
	}
	return w
}

// including adds a value to a short list. Beyond what any picture shows, it adds nothing.
func including[T comparable](list []T, value T) []T {
	if len(list) > 2*resultCols || slices.Contains(list, value) {
		return list
	}
	return append(list, value)
}

// windowOn returns a window of at most the given size that shows the first of some nodes.
func (v gridView) windowOn(nodes []int64, layers, rows, cols int) window {
	w := v.spread(nodes)
	allRows, allCols := v.extent()
	w.layers = w.layers[:min(len(w.layers), layers)]
	slices.SortFunc(
		w.layers,
		func(a, b layer) int { return cmp.Or(cmp.Compare(a.state, b.state), cmp.Compare(a.plane, b.plane)) },
	)
	if v.isFlat() && allRows.Size() > int64(rows) { // states that nothing is in would only take room
		rows = min(rows, len(w.rows))
	}
	w.rows, w.cols = widen(w.rows, allRows, rows), widen(w.cols, allCols, cols)
	return w
}

// widen returns up to most values of a range, in order: the first of the keys, and then their neighbours.
func widen(keys []int64, all arith.Range, most int) []int64 {
	values := slices.Clone(keys[:min(len(keys), most)])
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

// withSeconds adds a layer for each second search.
func (v gridView) withSeconds(w window) window {
	for i, values := range v.values {
		if v.puzzle().Steps[values.slot].Kind == syntax.SecondSearch && !v.isFlat() {
			w.layers = append(w.layers, layer{plane: w.layers[0].plane, state: anyState, second: i + 1})
		}
	}
	return w
}

// resultWindow shows the route. States get layers of their own if the costs in them are
// known, and otherwise share one.
func (v gridView) resultWindow(rows, cols int) window {
	nodes := append(v.routeNodes(maxGridRoute), v.landmarks(len(v.steps)+2)...)
	if len(v.Problem.Axes) > 2 {
		allRows, allCols := v.extent()
		for plane := range min(v.Problem.Cells.Size()/(allRows.Size()*allCols.Size()), resultLayers) {
			nodes = append(nodes, v.Problem.Node(plane*allRows.Size()*allCols.Size(), v.Problem.FirstState))
		}
	}
	w := v.windowOn(nodes, resultLayers, rows, cols)
	const fewSteps = 599 // a trace this short is the whole search
	isWhole := len(v.steps) > 0 && len(v.steps) <= fewSteps && len(v.spread(nodes).layers) <= resultLayers
	if !v.isFlat() && (v.Problem.States == nil || !isWhole) {
		var planes []layer
		for _, at := range w.layers {
			planes = including(planes, layer{plane: at.plane, state: anyState})
		}
		w.layers = planes
	}
	return v.withSeconds(w)
}

// layerName says what a layer shows, or nothing if the grid has only the one.
func (v gridView) layerName(at layer) string {
	if at.second > 0 {
		return term.Short(v.puzzle().About.Wording(v.values[at.second-1].name).In(v.l), 44)
	}
	var parts []string
	point := v.Problem.Point(at.plane)
	for axis := range len(point) - 2 {
		parts = append(parts, v.puzzle().Cells[axis].Name+" = "+itoa(point[axis]))
	}
	if at.state != anyState && v.Problem.States != nil && !v.isFlat() {
		parts = append(parts, stateName(v.Case, at.state, v.l))
	}
	return strings.Join(parts, ", ")
}

func (v gridView) rowName(row int64) string {
	if v.isFlat() {
		return stateName(v.Case, row, v.l)
	}
	return itoa(row)
}

// costAt returns the number to write at a place, and whether there is one to write.
func (v gridView) costAt(at place) (problem.Cost, bool) {
	node := v.nodeAt(at)
	switch {
	case at.layer.second > 0:
		return problem.Cost(v.values[at.layer.second-1].at(v.Problem.Cell(node))), true
	case at.layer.state == anyState || v.Problem.States == nil:
		return v.cellCost(v.Problem.Cell(node))
	}
	cost, ok := v.known[node]
	return cost, ok
}

// terrain returns the array that is the grid's map, if there is one, and its walls.
func (v gridView) terrain() (terrain *cellValues, walls []int64) {
	for i, values := range v.values {
		if v.puzzle().Steps[values.slot].IsRead() {
			return &v.values[i], roles.TerrainOf(v.puzzle(), values.slot).Walls
		}
	}
	return nil, nil
}

// shownAt returns where a window has a node, if it does.
func (v gridView) shownAt(w window, node int64) (at place, ok bool) {
	at = v.placeOf(node)
	if !slices.Contains(w.layers, at.layer) {
		at.layer.state = anyState
	}
	return at, slices.Contains(w.layers, at.layer) && slices.Contains(w.rows, at.row) && slices.Contains(w.cols, at.col)
}

// caption says how to read a window.
func (v gridView) caption(w window) string {
	caption := v.costCaption()
	rows, cols := v.extent()
	planes := v.Problem.Cells.Size() / rows.Size() / cols.Size()
	if w.layers[0].state == anyState && v.Problem.States != nil {
		caption += v.l.Say(" All states share one layer.", " 모든 상태를 한 층에 겹쳐 그렸습니다.")
	}
	if int64(len(w.rows)) < rows.Size() || int64(len(w.cols)) < cols.Size() || planes > resultLayers {
		caption += v.l.Say(" Only a part of the cells is shown.", " 칸의 일부만 그렸습니다.")
	}
	return caption
}

// maxGridRoute is how many nodes of a route a grid marks, counted from its start.
const maxGridRoute = 5000

// placesOf returns the places at which a window shows the nodes.
func (v gridView) placesOf(w window, nodes []int64) map[place]bool {
	places := map[place]bool{}
	for _, node := range nodes {
		at, _ := v.shownAt(w, node)
		places[at] = true
	}
	return places
}
