package picture

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Grid draws cells in rows and columns. A third axis, a state and a second
// search are layers side by side. On a line with state, the rows are the states.
type Grid struct {
	*survey
	terrain *cellArray       // the input's map, or nil
	grounds map[int64]ground // by its values
}

// The most that a picture shows at a size fit to read.
const (
	sceneRows, sceneCols, sceneLayers    = 16, 26, 4
	resultRows, resultCols, resultLayers = 40, 48, 6
)

func newGrid(s *survey) Grid {
	for i, a := range s.arrays {
		if a.step.IsRead() {
			return Grid{s, &s.arrays[i], groundsOf(s.names, &s.arrays[i])}
		}
	}
	return Grid{survey: s}
}

func (v Grid) groundAt(cell int64) ground {
	if v.terrain != nil {
		if g := v.grounds[v.terrain.at(cell)]; g != floor {
			return g
		}
	}
	if v.isClosed(cell) {
		return wall
	}
	return floor
}

func (v Grid) isWall(cell int64) bool { return v.groundAt(cell) == wall }

// deadlines returns the second search whose costs are the moves' deadlines, or nil.
func (v Grid) deadlines() *cellArray {
	for _, m := range Rules(v.Case).Moves {
		slot, ok := ArrayAt(m.Before, syntax.There)
		for i, a := range v.arrays {
			if ok && a.slot == slot {
				return &v.arrays[i]
			}
		}
	}
	return nil
}

// Card names a card by its node.
func (v Grid) Card(node int64) string { return itoa(node) }

// Holds reports whether the nodes are in few enough layers, rows and columns.
func (v Grid) Holds(nodes []int64) bool {
	w := v.spread(nodes)
	fitsAcross := len(w.cols) <= sceneCols
	fitsDown := len(w.rows) <= sceneRows
	// Layers share the room, unless they are small.
	isLegible := len(w.layers)*v.sceneSize() <= 2*sceneRows*sceneCols
	return len(w.layers) <= sceneLayers && fitsAcross && fitsDown && isLegible
}

// sceneSize returns how many places one layer of a scene has.
func (v Grid) sceneSize() int {
	rows, cols := v.extent()
	return int(min(rows.Size(), sceneRows) * min(cols.Size(), sceneCols))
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
	const maxSlimness = 20 // beyond which the whole would be a hairline
	isSlim := max(rows.Size(), cols.Size())/min(rows.Size(), cols.Size()) > maxSlimness
	switch {
	case v.rowsAreStates(), isLarge && isSlim:
		return v.draw(v.resultWindow(resultRows/2, resultCols/2), aspect, v.routeNodes(maxRouteNodes))
	case isLarge && v.Problem.Cells.Size() <= maxCosted:
		return v.overview()
	}
	return v.draw(v.resultWindow(resultRows, resultCols), aspect, v.routeNodes(maxRouteNodes))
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

// costAt returns the cost at a place.
func (v Grid) costAt(at place) reading {
	cell := v.cellAt(at)
	switch totals := v.routeTotals[cell]; {
	case at.layer.secondSearch != nil:
		return readingOf(at.layer.secondSearch.at(cell))
	case at.layer.state == anyState && v.showsTotals() && totals != nil:
		return reached(totals[len(totals)-1].Cost())
	case at.layer.state == anyState || v.Problem.States == nil:
		return v.cellCost(cell)
	}
	return v.nodeCost(v.nodeAt(at))
}

// textAt returns the number to write at a place that is reached.
func (v Grid) textAt(at place) string {
	if at.layer.state == anyState && at.layer.secondSearch == nil {
		return v.costText(v.cellAt(at))
	}
	return v.text(v.costAt(at))
}

// costsIn returns the range of the costs that a window shows.
func (v Grid) costsIn(w window) (costs costRange) {
	for at := range w.places {
		if r := v.costAt(at); r.isReached {
			costs = costs.including(r.cost)
		}
	}
	return costs
}

// shade returns the look of a cell that is reached.
func (v Grid) shade(cost problem.Cost, costs costRange) look {
	if CountsRegions(v.Case) {
		return regionLook(cost)
	}
	return costLook(costs.share(cost))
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
		parts = append(parts, v.names.State(at.state))
	}
	return strings.Join(parts, ", ")
}

func (v Grid) rowName(row int64) string {
	if v.rowsAreStates() {
		return v.names.State(row)
	}
	return itoa(row)
}

// caption says how to read a window.
func (v Grid) caption(w window) string {
	isMerged := w.layers[0].state == anyState && v.Problem.States != nil
	caption := v.costCaption(isMerged)
	for at := range w.places {
		if !v.costAt(at).isKnown && !v.isWall(v.cellAt(at)) && !v.IsEndless() {
			caption += v.lang.Say(" A cell with no number had not been taken when the search stopped.",
				" 수가 없는 칸은 탐색이 끝날 때까지 꺼내지 않은 칸입니다.")
			break
		}
	}
	return caption
}

// Key says what the values of the map mean, and the axes if the puzzle names them.
func (v Grid) Key() string {
	axes := v.puzzle().Cells
	if len(axes) == 1 {
		return v.mapKey()
	}
	rows := v.names.Meaning(axes[len(axes)-2].Name)
	cols := v.names.Meaning(axes[len(axes)-1].Name)
	if v.isOnItsSide() {
		rows, cols = cmp.Or(cols, axes[1].Name), cmp.Or(rows, axes[0].Name)
	}
	if rows == "" || cols == "" {
		return v.mapKey()
	}
	return strings.TrimSpace(v.lang.Say("Rows: %s. Columns: %s. %s", "행: %s. 열: %s. %s", rows, cols, v.mapKey()))
}

func (v Grid) mapKey() string {
	if v.terrain == nil {
		return ""
	}
	name := v.terrain.step.Name
	meaning := []rune(v.names.Meaning(name))
	if len(meaning) == 0 {
		return v.lang.Say("The map is the input's %s.", "지도는 입력의 %s입니다.", name)
	}
	meaning[0] = unicode.ToUpper(meaning[0])
	if v.lang == i18n.Korean { // there a full stop ends the map's name, and could be taken for a symbol
		return strings.Replace(string(meaning), ". ", ": ", 1) + "."
	}
	return string(meaning) + "."
}

// leftOut says which rows, columns and planes a window lacks.
func (v Grid) leftOut(w window) string {
	l := v.lang
	rows, cols := v.extent()
	var shown []string
	switch {
	case int64(len(w.rows)) == rows.Size():
	case v.rowsAreStates():
		shown = append(shown, l.Say("%d of the %s states", "상태 %[2]s가지 중 %[1]d가지", len(w.rows), term.Grouped(rows.Size())))
	default:
		shown = append(shown, l.Say("rows %s (of %v)", "%s행(전체 %v)", formatRuns(w.rows), rows))
	}
	if int64(len(w.cols)) < cols.Size() {
		shown = append(shown, l.Say("columns %s (of %v)", "%s열(전체 %v)", formatRuns(w.cols), cols))
	}
	var planes []int64
	for _, at := range w.layers {
		planes = including(planes, at.plane)
	}
	if all := v.planeCount(); !v.rowsAreStates() && int64(len(planes)) < all {
		shown = append(shown, l.Say("%d of the %s layers", "%[2]s개 층 중 %[1]d개", len(planes), term.Grouped(all)))
	}
	if shown == nil {
		return ""
	}
	return l.Say("Only a part is drawn: %s.", "일부만 그렸습니다: %s.", v.names.List(shown))
}

// formatRuns writes increasing numbers as ranges, as in "1..4, 9".
func formatRuns(numbers []int64) string {
	const most = 4
	var runs []string
	for start, i := 0, 1; i <= len(numbers); i++ {
		if i < len(numbers) && numbers[i] == numbers[i-1]+1 {
			continue
		}
		run := itoa(numbers[start])
		if i-1 > start {
			run += ".." + itoa(numbers[i-1])
		}
		runs = append(runs, run)
		start = i
	}
	if len(runs) > most {
		runs = append(runs[:most], "...")
	}
	return strings.Join(runs, ", ")
}
