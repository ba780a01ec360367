package picture

import (
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// Measures of a grid, in pixels.
const (
	squareHeight = 40.0
	layerHeading = 38.0 // its name, and the numbers of the columns
	layerGap     = 14.0
)

// A gridLayout places the layers of a window in rows.
type gridLayout struct {
	Grid
	window
	squareWidth float64
	left        float64 // the room for the names of the rows
	perRow      int     // layers
}

// layOut makes the squares wide enough for a text of so many columns, and the whole about aspect
// times as wide as it is high.
func (v Grid) layOut(w window, textWidth int, aspect float64) *gridLayout {
	lay := &gridLayout{Grid: v, window: w}
	lay.squareWidth = max(squareHeight, digitGlyph*float64(textWidth)+14)
	for _, col := range w.cols {
		lay.squareWidth = max(lay.squareWidth, axisGlyph*float64(len(itoa(col)))+6)
	}
	for _, row := range w.rows {
		lay.left = max(lay.left, labelGlyph*float64(term.Width(v.rowName(row)))+8)
	}
	least := math.Inf(1) // the width of the smallest box of that aspect that holds the layers
	for perRow := 1; perRow <= len(w.layers); perRow++ {
		rows := divideUp(len(w.layers), perRow)
		if needed := max(float64(perRow)*lay.layerWidth(), aspect*float64(rows)*lay.layerHeight()); needed < least {
			least = needed
			lay.perRow = perRow
		}
	}
	return lay
}

func (lay *gridLayout) layerHeight() float64 {
	return layerHeading + squareHeight*float64(len(lay.rows)) + layerGap
}

func (lay *gridLayout) layerWidth() float64 {
	width := lay.squareWidth * float64(len(lay.cols))
	for _, at := range lay.layers {
		width = max(width, layerGlyph*float64(term.Width(lay.layerName(at))))
	}
	return lay.left + width + layerGap
}

// corner returns the top left of the first square of the nth layer.
func (lay *gridLayout) corner(n int) point {
	x := margin + float64(n%lay.perRow)*lay.layerWidth() + lay.left
	y := float64(n/lay.perRow)*lay.layerHeight() + layerHeading
	return complex(x, y)
}

// square returns where a place is, in a layer that has its corner at a point.
func (lay *gridLayout) square(corner point, at place) box {
	x := real(corner) + float64(slices.Index(lay.cols, at.col))*lay.squareWidth
	y := imag(corner) + float64(slices.Index(lay.rows, at.row))*squareHeight
	return box{x, y, lay.squareWidth, squareHeight}
}

// draw draws the headings and the route, and leaves each square to drawSquare.
func (lay *gridLayout) draw(route []int64, drawSquare func(c *canvas, at place, square box)) Drawing {
	var c canvas
	for n, at := range lay.layers {
		corner := lay.corner(n)
		lay.drawHeadings(&c, at, corner)
		for place := range (window{[]layer{at}, lay.rows, lay.cols}).places {
			drawSquare(&c, place, lay.square(corner, place))
		}
		lay.drawBreaks(&c, corner)
	}
	lay.drawRoute(&c, route)
	return Drawing{
		width:  2*margin + float64(lay.perRow)*lay.layerWidth(),
		height: float64(divideUp(len(lay.layers), lay.perRow)) * lay.layerHeight(),
		markup: c.String(),
	}
}

func (lay *gridLayout) drawHeadings(c *canvas, at layer, corner point) {
	x, y := real(corner), imag(corner)
	c.text(layerPen, x, y-22, lay.layerName(at))
	for i, col := range lay.cols {
		c.text(axisPen, x+(float64(i)+0.5)*lay.squareWidth, y-5, itoa(col))
	}
	for i, row := range lay.rows {
		c.text(headingPen, x-5, y+(float64(i)+0.5)*squareHeight+4, lay.rowName(row))
	}
}

// drawBreaks draws a dashed line wherever rows or columns that are side by side are not neighbours.
func (lay *gridLayout) drawBreaks(c *canvas, corner point) {
	across := complex(lay.squareWidth*float64(len(lay.cols)), 0)
	down := complex(0, squareHeight*float64(len(lay.rows)))
	for i := 1; i < len(lay.rows) && !lay.rowsAreStates(); i++ {
		if lay.rows[i] != lay.rows[i-1]+1 {
			from := corner + complex(0, squareHeight*float64(i))
			c.dashes(from, from+across)
		}
	}
	for i := 1; i < len(lay.cols); i++ {
		if lay.cols[i] != lay.cols[i-1]+1 {
			from := corner + complex(lay.squareWidth*float64(i), 0)
			c.dashes(from, from+down)
		}
	}
}

// centre returns the middle of a node's square, if the window has it.
func (lay *gridLayout) centre(node int64) (point, bool) {
	at, ok := lay.shownAt(lay.window, node)
	if !ok {
		return 0, false
	}
	square := lay.square(lay.corner(slices.Index(lay.layers, at.layer)), at)
	return complex(square.x+square.width/2, square.y+square.height/2), true
}

// drawRoute draws each move as an arrow that stops short of the numbers.
func (lay *gridLayout) drawRoute(c *canvas, route []int64) {
	const clearance, bulge = 12, 36i
	c.openGroup("route")
	for i := 1; i < len(route); i++ {
		from, leaves := lay.centre(route[i-1])
		to, arrives := lay.centre(route[i])
		if !leaves || !arrives || from == to {
			continue
		}
		direction := unit(to - from)
		from += direction * clearance
		to -= direction * clearance
		path := "M" + xy(from) + "L" + xy(to-direction*4)
		if cmplx.Abs(to-from) > 2*lay.squareWidth { // it bends, so as not to strike out the numbers on its way
			bend := (from+to)/2 - direction*bulge
			path = "M" + xy(from) + "Q" + xy(bend) + " " + xy(to)
			direction = to - bend
		}
		c.stroke("arc", path, accent, 2)
		c.arrowhead("head", to, direction, accent)
	}
	c.closeGroup()
}

// openSquare starts the card of a square, a little smaller than it so that neighbours stay apart.
func (c *canvas) openSquare(name string, lk look, square box) {
	c.openCard(name, lk, box{square.x + 1, square.y + 1, square.width - 2, square.height - 2}, 3)
}

// markSquare writes start or goal at the foot of a square.
func (c *canvas) markSquare(square box, mark string) {
	if mark != "" {
		c.text(smallMarkPen, square.x+square.width/2, square.y+square.height-5, mark)
	}
}

// draw draws a window with the costs on its squares.
func (v Grid) draw(w window, aspect float64, route []int64) Drawing {
	costs := v.costsIn(w)
	onRoute := v.placesOf(w, route)
	textWidth := 0
	for at := range w.places {
		textWidth = max(textWidth, len(v.textAt(at)))
		if v.terrain != nil {
			textWidth = max(textWidth, len(v.terrain.text(v.cellAt(at)))*3/4) // its pen is smaller
		}
	}
	lay := v.layOut(w, textWidth, aspect)
	d := lay.draw(route, func(c *canvas, at place, square box) { v.drawSquare(c, at, square, onRoute[at], costs) })
	d.Caption = strings.TrimSpace(v.caption(w) + " " + v.Key())
	d.LeftOut = v.leftOut(w)
	return d
}

func (v Grid) drawSquare(c *canvas, at place, square box, isOnRoute bool, costs costRange) {
	cell := v.cellAt(at)
	isReached := v.costAt(at).isReached
	name := v.Card(v.nodeAt(at))
	mark := v.markAt(at, isReached)
	if at.layer.secondSearch != nil { // the steps on a page are not about its cards
		name = ""
		mark = ""
	}
	ground := v.groundAt(cell)
	if ground == wall && mark != "" {
		ground = landmark
	}

	c.openSquare(name, v.lookAt(at, ground, isOnRoute, costs), square)
	switch {
	case v.terrain == nil:
	case ground == wall && !isReached:
		c.text(wallCornerPen, square.x+9, square.y+13, v.terrain.text(cell))
	case ground == landmark || ground == gate:
		c.text(landmarkPen, square.x+3, square.y+14, v.terrain.text(cell))
	default:
		c.text(cornerPen, square.x+4, square.y+12, v.terrain.text(cell))
	}
	written := "" // a page fills it in
	if isReached {
		written = v.textAt(at)
	}
	c.text(costPen, square.x+square.width/2, square.y+26, written)
	if ways := v.waysText(v.nodeAt(at)); ways != "" && name != "" {
		c.text(cornerWaysPen, square.x+square.width-3, square.y+13, ways)
	}
	c.markSquare(square, mark)
	if deadlines := v.deadlines(); deadlines != nil && deadlines.at(cell) >= 0 {
		c.deadline(deadlines.at(cell))
	}
	c.closeGroup()
	if !v.rowsAreStates() {
		c.target(v.Problem.Point(cell), square)
	}
}

// lookAt returns the colours of a square, and the classes by which a page changes them.
func (v Grid) lookAt(at place, ground ground, isOnRoute bool, costs costRange) look {
	r := v.costAt(at)
	isReached := r.isReached
	second := at.layer.secondSearch
	lk := cardLook(isOnRoute, !isReached)
	switch {
	case isOnRoute:
	case isReached && second != nil && second == v.deadlines():
		lk = deadlineLook
	case isReached:
		lk = v.shade(r.cost, costs)
	case ground == wall:
		lk = wallLook
	case ground == gate:
		lk = gateLook
	}
	switch { // a page shows what the cell is until the search has come there
	case second != nil:
		lk.class += " second"
	case ground == wall:
		lk.class += " barred"
	case ground == gate:
		lk.class += " locked"
	}
	return lk
}

// markAt says whether a place is a start or a goal.
func (v Grid) markAt(at place, isReached bool) string {
	node := v.nodeAt(at)
	isStart, isGoal := v.ends(node)
	if at.layer.state == anyState {
		isStart, isGoal = v.cellEnds(v.cellAt(at))
	}
	isStart = isStart && v.Problem.State(node) == v.Problem.FirstState
	// A goal that is any cell of some kind, such as the border, includes walls that nobody can enter.
	isGoal = isGoal && (!v.isWall(v.cellAt(at)) || isReached || v.Problem.Goal.IsCell)
	return v.names.mark(isStart, isGoal)
}
