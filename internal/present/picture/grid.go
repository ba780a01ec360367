package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Grid draws cells in rows and columns. A third axis, a state and a second
// search are layers side by side. On a line with state, the rows are the states.
type Grid struct {
	*survey
	terrain *cellArray // the input's map, or nil
	walls   []int64    // those of its values that are walls
}

// The most that a picture shows at a size fit to read.
const (
	sceneRows, sceneCols, sceneLayers    = 12, 18, 4
	resultRows, resultCols, resultLayers = 40, 48, 6

	maxGridRoute = 5000 // nodes of a route, counted from its start
)

func newGrid(s *survey) Grid {
	for i, a := range s.arrays {
		if a.step.IsRead() {
			return Grid{s, &s.arrays[i], roles.TerrainOf(s.puzzle(), a.slot).Walls}
		}
	}
	return Grid{survey: s}
}

func (v Grid) isWall(cell int64) bool {
	return v.terrain != nil && slices.Contains(v.walls, v.terrain.at(cell))
}

// Card names a card by its node.
func (v Grid) Card(node int64) string { return itoa(node) }

// Holds reports whether the nodes are in few enough layers, rows and columns.
func (v Grid) Holds(nodes []int64) bool {
	w := v.spread(nodes)
	return len(w.layers) <= sceneLayers && len(w.rows) <= sceneRows && len(w.cols) <= sceneCols
}

// Scene draws the layers that the nodes are in, and any second search.
func (v Grid) Scene(nodes []int64, aspect float64) Drawing {
	const spareLayers = 2 // for a single step that enters more than a scene holds
	w := v.windowOn(nodes, sceneLayers+spareLayers, sceneRows, sceneCols)
	return v.draw(v.withSecondSearches(w), aspect, nil)
}

// Answer draws the costs and the route. A large grid is drawn in colour alone.
func (v Grid) Answer(aspect float64) Drawing {
	rows, cols := v.extent()
	isLarge := rows.Size() > resultRows || cols.Size() > resultCols
	switch {
	case v.rowsAreStates():
		return v.draw(v.resultWindow(resultRows/2, resultCols/2), aspect, v.routeNodes(maxGridRoute))
	case isLarge && v.Problem.Cells.Size() <= maxCosted:
		return v.overview()
	}
	return v.draw(v.resultWindow(resultRows, resultCols), aspect, v.routeNodes(maxGridRoute))
}

// A Layer is a scene of one plane in one state.
type Layer struct {
	Name string
	Drawing
}

// Layers draws up to most of the layers that some nodes are in, each alone. It returns none
// if one scene can show them all.
func (v Grid) Layers(nodes []int64, most int, aspect float64) (layers []Layer) {
	entered := v.spread(nodes).layers
	if len(entered) <= sceneLayers {
		return nil
	}
	for _, at := range first(entered, most) {
		isElsewhere := func(node int64) bool { return v.placeOf(node).layer != at }
		inLayer := slices.DeleteFunc(slices.Clone(nodes), isElsewhere)
		layers = append(layers, Layer{v.layerName(at), v.Scene(inLayer, aspect)})
	}
	return layers
}

// costAt returns the cost at a place, and whether it is known. It may be Unreached.
func (v Grid) costAt(at place) (problem.Cost, bool) {
	switch {
	case at.layer.secondSearch != nil:
		return problem.Cost(at.layer.secondSearch.at(v.cellAt(at))), true
	case at.layer.state == anyState || v.Problem.States == nil:
		return v.cellCost(v.cellAt(at))
	}
	cost, ok := v.nodeCosts[v.nodeAt(at)]
	return cost, ok
}

// reachedAt returns the cost at a place, and whether it is known to be reached.
func (v Grid) reachedAt(at place) (problem.Cost, bool) {
	cost, ok := v.costAt(at)
	return cost, ok && cost != problem.Unreached
}

// dearestIn returns the greatest cost that a window shows.
func (v Grid) dearestIn(w window) (dearest problem.Cost) {
	for at := range w.places {
		if cost, ok := v.reachedAt(at); ok {
			dearest = max(dearest, cost)
		}
	}
	return dearest
}

// shade returns the look of a cell that is reached.
func (v Grid) shade(cost, dearest problem.Cost) look {
	if CountsRegions(v.Case) {
		return regionLook(cost)
	}
	return costLook(cost, dearest)
}

// layerName says what a layer shows, or nothing if the grid has only the one.
func (v Grid) layerName(at layer) string {
	const maxName = 44 // columns
	if at.secondSearch != nil {
		return v.names.wording(at.secondSearch.step.Name, maxName)
	}
	var parts []string
	coordinates := v.Problem.Point(at.plane)
	for axis := range len(coordinates) - 2 {
		parts = append(parts, v.puzzle().Cells[axis].Name+" = "+itoa(coordinates[axis]))
	}
	if at.state != anyState && v.Problem.States != nil && !v.rowsAreStates() {
		parts = append(parts, v.names.state(at.state))
	}
	return strings.Join(parts, ", ")
}

func (v Grid) rowName(row int64) string {
	if v.rowsAreStates() {
		return v.names.state(row)
	}
	return itoa(row)
}

// caption says how to read a window.
func (v Grid) caption(w window) string {
	caption := v.names.costCaption()
	if w.layers[0].state == anyState && v.Problem.States != nil {
		caption += v.lang.Say(" All states share one layer.", " 모든 상태를 한 층에 겹쳐 그렸습니다.")
	}
	rows, cols := v.extent()
	if int64(len(w.rows)) < rows.Size() || int64(len(w.cols)) < cols.Size() || v.planeCount() > resultLayers {
		caption += v.lang.Say(" Only a part of the cells is shown.", " 칸의 일부만 그렸습니다.")
	}
	return caption
}
