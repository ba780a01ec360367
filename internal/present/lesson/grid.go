package lesson

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// Measures of a grid, in pixels.
const (
	squareHeight = 40.0
	layerHeading = 38.0 // its name, and the numbers of the columns
	layerGap     = 14.0
)

func (v gridView) card(node int64) string { return itoa(node) }

func (v gridView) holds(nodes []int64) bool {
	w := v.spread(nodes)
	return len(w.layers) <= sceneLayers && len(w.rows) <= sceneRows && len(w.cols) <= sceneCols
}

func (v gridView) scene(nodes []int64, aspect float64) picture {
	return v.draw(v.withSeconds(v.windowOn(nodes, sceneLayers+2, sceneRows, sceneCols)), aspect, nil)
}

func (v gridView) result(aspect float64) picture {
	rows, cols := v.extent()
	if !v.isFlat() && (rows.Size() > resultRows || cols.Size() > resultCols) && v.Problem.Cells.Size() <= maxCosted {
		return v.overview()
	}
	if v.isFlat() {
		return v.draw(v.resultWindow(resultRows/2, resultCols/2), aspect, v.routeNodes(maxGridRoute))
	}
	return v.draw(v.resultWindow(resultRows, resultCols), aspect, v.routeNodes(maxGridRoute))
}

// A sheet is a window with its measures.
type sheet struct {
	gridView
	window
	squareWidth float64
	left        float64 // the room for the names of the rows
	perRow      int     // layers
	dearest     problem.Cost
}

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

func (v gridView) measure(w window, aspect float64) *sheet {
	s := &sheet{gridView: v, window: w, squareWidth: squareHeight}
	for at := range w.places {
		if cost, ok := v.costAt(at); ok && cost != problem.Unreached {
			s.dearest = max(s.dearest, cost)
		}
	}
	s.squareWidth = max(s.squareWidth, digitGlyph*float64(len(showCost(s.dearest)))+14)
	for _, col := range w.cols {
		s.squareWidth = max(s.squareWidth, 6*float64(len(itoa(col)))+6)
	}
	for _, row := range w.rows {
		s.left = max(s.left, labelGlyph*float64(term.Width(v.rowName(row)))+8)
	}
	across := math.Sqrt(aspect * float64(len(w.layers)) * s.layerHeight() / s.layerWidth())
	lines := math.Ceil(float64(len(w.layers)) / max(math.Round(across), 1))
	s.perRow = int(math.Ceil(float64(len(w.layers)) / lines))
	return s
}

func (s *sheet) layerHeight() float64 {
	return layerHeading + squareHeight*float64(len(s.rows)) + layerGap
}

func (s *sheet) layerWidth() float64 {
	width := s.squareWidth * float64(len(s.cols))
	for _, at := range s.layers {
		width = max(width, 7.6*float64(term.Width(s.layerName(at))))
	}
	return s.left + width + layerGap
}

// corner returns the top left of the first square of the nth layer.
func (s *sheet) corner(n int) point {
	return complex(margin+float64(n%s.perRow)*s.layerWidth()+s.left, float64(n/s.perRow)*s.layerHeight()+layerHeading)
}

func (s *sheet) offset(at place) point {
	return complex(
		float64(slices.Index(s.cols, at.col))*s.squareWidth,
		float64(slices.Index(s.rows, at.row))*squareHeight,
	)
}

func (v gridView) draw(w window, aspect float64, route []int64) picture {
	s := v.measure(w, aspect)
	onRoute := v.placesOf(w, route)

	var c canvas
	terrain, walls := v.terrain()
	for n, at := range w.layers {
		corner := s.corner(n)
		s.drawHeadings(&c, at, corner)
		for square := range (window{[]layer{at}, w.rows, w.cols}).places {
			s.drawSquare(&c, square, corner+s.offset(square), onRoute[square], terrain, walls)
		}
	}
	s.drawRoute(&c, route)
	lines := (len(w.layers) + s.perRow - 1) / s.perRow
	return picture{
		2*margin + float64(s.perRow)*s.layerWidth(),
		float64(lines) * s.layerHeight(),
		c.String(),
		v.caption(w),
	}
}

func (s *sheet) drawHeadings(c *canvas, at layer, corner point) {
	x, y := real(corner), imag(corner)
	c.text("layer", x, y-22, s.layerName(at))
	for i, col := range s.cols {
		c.text("axis", x+(float64(i)+0.5)*s.squareWidth, y-5, itoa(col))
	}
	for i, row := range s.rows {
		c.text("heading", x-5, y+(float64(i)+0.5)*squareHeight+4, s.rowName(row))
	}
}

// shade returns the class and the fill of a cell that has a cost.
func (s *survey) shade(cost, dearest problem.Cost) (class, fill string) {
	if s.countsRegions() {
		n := int((cost - 1) % problem.Cost(len(regionFills)))
		return "region" + strconv.Itoa(n), regionFills[n]
	}
	n := int(float64(cost) / max(float64(dearest), 1) * float64(len(waveFills)-1))
	return "wave" + strconv.Itoa(n), waveFills[n]
}

func (s *sheet) drawSquare(c *canvas, at place, corner point, isStop bool, terrain *cellValues, walls []int64) {
	node, x, y := s.nodeAt(at), real(corner), imag(corner)
	cell := s.Problem.Cell(node)
	cost, isKnown := s.costAt(at)
	isReached := isKnown && cost != problem.Unreached
	isWall := terrain != nil && slices.Contains(walls, terrain.at(cell))
	isStart, isGoal := s.part(node)
	isStart = isStart && s.Problem.State(node) == s.Problem.FirstState

	// A goal that is any cell of some kind, such as the border, includes walls that nobody can enter.
	isGoal = isGoal && (!isWall || isReached || s.Problem.Goal.IsCell)
	isWall = isWall && !isStart && !isGoal

	class, fill, stroke := cardLook(isStop, !isReached)
	switch {
	case isWall && !isReached:
		class, fill = "wall", wallFill
	case isReached && !isStop:
		class, fill = s.shade(cost, s.dearest)
	}
	name := s.card(node)
	if at.layer.second > 0 {
		class, name, isStart, isGoal = class+" second", "", false, false
	}
	if isWall {
		class += " barred"
	}
	c.openCard(class, name)
	c.rect("face", box{x + 1, y + 1, s.squareWidth - 2, squareHeight - 2}, 3, fill, stroke)
	if terrain != nil {
		pen := "corner"
		if fill == wallFill {
			pen = "solid"
		}
		c.text(pen, x+4+3*float64(arith.Truth(pen == "solid")), y+12, s.show(*terrain, cell))
	}
	written := ""
	if isReached {
		written = showCost(cost)
	}
	c.text("cost", x+s.squareWidth/2, y+25, written)
	if isStart || isGoal {
		c.text("flag", x+s.squareWidth/2, y+squareHeight-5, s.partName(isStart, isGoal))
	}
	c.closeGroup()
	if !s.isFlat() {
		fmt.Fprintf(
			c,
			`<rect class="target" data-point="%s" x="%.1f" y="%.1f" width="%.1f" height="%g" fill="none"/>`+"\n",
			strings.Trim(fmt.Sprint(s.Problem.Point(cell)), "[]"),
			x,
			y,
			s.squareWidth,
			squareHeight,
		)
	}
}

// drawRoute draws each move as an arrow that stops short of the numbers.
func (s *sheet) drawRoute(c *canvas, route []int64) {
	const clearance = 12
	centre := func(node int64) (point, bool) {
		at, ok := s.shownAt(s.window, node)
		corner := s.corner(max(slices.Index(s.layers, at.layer), 0)) + s.offset(at)
		return corner + complex(s.squareWidth/2, squareHeight/2), ok
	}
	c.openGroup("route")
	for i := 1; i < len(route); i++ {
		from, leaves := centre(route[i-1])
		to, arrives := centre(route[i])
		if !leaves || !arrives || from == to {
			continue
		}
		heading := unit(to - from)
		from, to = from+heading*clearance, to-heading*clearance
		path := "M" + xy(from) + "L" + xy(to-heading*4)
		if cmplx.Abs(to-from) > 2*s.squareWidth { // it bends, so as not to strike out the numbers on its way
			bend := (from+to)/2 - heading*36i
			path, heading = "M"+xy(from)+"Q"+xy(bend)+" "+xy(to), to-bend
		}
		c.stroke("arc", path, accent, 2)
		c.head("head", to, heading, accent)
	}
	c.closeGroup()
}
