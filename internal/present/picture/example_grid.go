package picture

import (
	"slices"
)

// grid draws each plane once, with all the states of a cell on one square.
func (ex *example) grid() (Drawing, bool) {
	v := newGrid(ex.survey)
	rows, cols := v.extent()
	isSmall := max(rows.Size(), cols.Size()) <= exampleSide && v.planeCount() <= examplePlanes
	isBlank := ex.inputs == nil && ex.route == nil
	if !isSmall || isBlank || len(ex.route) > exampleMoves {
		return Drawing{}, false
	}
	w := window{rows: slices.Collect(rows.Each), cols: slices.Collect(cols.Each)}
	for plane := range v.planeCount() {
		w.layers = append(w.layers, layer{plane: plane * v.planeSize(), state: anyState})
	}
	onRoute := v.placesOf(w, ex.route)

	return v.layOut(w, ex.textWidth(), Wide).draw(ex.route, func(c *canvas, at place, square box) {
		cell := v.cellAt(at)
		lk := cardLook(onRoute[at], false)
		p := valuePen
		mark := ""
		switch {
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
