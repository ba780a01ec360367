package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// grid draws each plane once, with all the states of a cell on one square.
func (ex *example) grid() (Drawing, bool) {
	v := newGrid(ex.survey)
	rows, cols := v.extent()
	isSmall := max(rows.Size(), cols.Size()) <= exampleSide && v.planeCount() <= examplePlanes
	// With no map, the grid is a board only if the input has places on it. Otherwise it is the method's.
	isPlace := func(step syntax.Step) bool { return step.Kind == syntax.ReadValue && step.Type.Axes > 0 }
	isBlank := ex.inputs == nil && (ex.route == nil || !slices.ContainsFunc(ex.puzzle().Steps, isPlace))
	if !isSmall || isBlank || len(ex.route) > exampleMoves {
		return Drawing{}, false
	}
	w := window{rows: slices.Collect(rows.Each), cols: slices.Collect(cols.Each)}
	for plane := range v.planeCount() {
		w.layers = append(w.layers, layer{plane: plane * v.planeSize(), state: anyState})
	}
	onRoute := v.placesOf(w, ex.route)
	var symbols []int64
	if v.terrain != nil {
		symbols = roles.TerrainOf(ex.puzzle(), v.terrain.slot).Values
	}

	return v.layOut(w, ex.textWidth(), Wide).draw(ex.route, func(c *canvas, at place, square box) {
		cell := v.cellAt(at)
		lk := cardLook(onRoute[at], false)
		p := valuePen
		mark := ""
		switch {
		case Rules(ex.Case).Moves == nil && v.terrain != nil:
			lk = lookBySymbol(symbols, v.terrain.at(cell))
		case v.groundAt(cell) == gate:
			lk = gateLook
		case v.isWall(cell):
			lk = wallLook
			p = wallValuePen
		case ex.Problem.Goal != nil: // otherwise, where the search starts is part of the method
			mark = ex.mark(cell)
		}
		c.openSquare(itoa(cell), lk, square)
		c.text(p, square.x+square.width/2, square.y+24, ex.textAt(cell))
		c.markSquare(square, mark)
		c.closeGroup()
	}), true
}

// lookBySymbol tells the few symbols of a map apart by colour, where no move says what they are. The first is plain.
func lookBySymbol(symbols []int64, v int64) look {
	if nth := slices.Index(symbols, v); nth > 0 && len(symbols) <= len(regionFills) {
		return regionLook(problem.Cost(nth))
	}
	return plainLook
}
