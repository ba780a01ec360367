package picture

import (
	"fmt"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/term"
)

// draw draws a layout that has been measured, with the stops of the route picked out.
func (lay *lineLayout) draw(stops []int64, headroom float64) Drawing {
	rows, height := lay.arrange(headroom)
	var c canvas
	for _, r := range rows {
		for i, heading := range lay.headings {
			c.text(headingPen, lay.left-6, r.top+baseline(i), heading)
		}
	}
	for i, col := range lay.columns {
		r, x := lay.place(i)
		if col.isFold() {
			lay.drawFold(&c, col, x, rows[r].top)
		} else {
			lay.drawCard(&c, col.Lo, slices.Contains(stops, col.Lo), x, rows[r].top)
		}
	}

	var labels canvas // last, so that no line covers one
	c.openGroup("route")
	for _, r := range rows {
		for _, a := range r.arcs {
			lay.drawArc(&c, r, a)
			lay.drawLabel(&labels, r, a)
		}
	}
	c.WriteString(labels.String())
	c.closeGroup()
	return Drawing{width: lay.width(), height: height, markup: c.String()}
}

// baseline returns how far below the top of a card a fact is written.
func baseline(fact int) float64 { return factHeight*float64(fact) + 17 }

func (lay *lineLayout) drawCard(c *canvas, cell int64, isStop bool, x, top float64) {
	facts := lay.facts(cell)
	costAt := len(facts) - 1
	if lay.showsWays {
		costAt--
	}
	isUnreached := lay.showsCosts && facts[costAt] == noRoute
	width := lay.pitch - cardGap
	c.openCard(itoa(cell), cardLook(isStop, isUnreached), box{x - width/2, top, width, lay.cardHeight()}, 6)
	for i, fact := range facts {
		p := valuePen
		switch {
		case i == 0:
			p = cellPen
		case i == costAt && lay.showsCosts:
			p = costPen
		case i > costAt:
			p = waysPen
		}
		c.text(p, x, top+baseline(i), fact)
	}
	if mark := lay.mark(cell); mark != "" {
		c.text(markPen, x, top+lay.cardHeight()-5, mark)
	}
	c.closeGroup()
}

func (lay *lineLayout) drawFold(c *canvas, col column, x, top float64) {
	middle := top + lay.cardHeight()/2
	c.text(foldPen, x, middle, "···")
	size := lay.names.Lang.Say("%s cells", "%s칸", term.Grouped(col.Size()))
	if foldSizeGlyph*float64(term.Width(size)) <= lay.pitch+cardGap/2 {
		c.text(foldSizePen, x, middle+14, size)
	}
}

// heights returns where an arc meets the cards, where it runs level, and the
// direction from the first to the second: -1 for up, and 1 for down.
func (lay *lineLayout) heights(r row, a arc) (foot, level, out float64) {
	const labelRoom = 16 // of a tier, outside its arc
	foot = r.top - 2
	out = -1
	if a.below {
		foot = r.top + lay.cardHeight() + 2
		out = 1
	}
	return foot, foot + out*(float64(a.tier)*tierHeight-labelRoom), out
}

// drawArc draws a level line, with a round corner and a leg at each end that is at a card.
func (lay *lineLayout) drawArc(c *canvas, r row, a arc) {
	const cornerWidth, cornerHeight = 20, 17
	foot, level, out := lay.heights(r, a)
	corner := math.Copysign(min(a.length()/2, cornerWidth), a.to-a.from)
	shoulder := level - out*cornerHeight
	onLevel := func(x float64) string { return xy(complex(x, level)) }

	path := "M" + onLevel(a.from)
	if a.leaves {
		path = fmt.Sprintf("M%.1f %.1fV%.1fQ%s %s", a.from, foot, shoulder, onLevel(a.from), onLevel(a.from+corner))
	}
	if a.enters {
		path += fmt.Sprintf("H%.1fQ%s %.1f %.1fV%.1f", a.to-corner, onLevel(a.to), a.to, shoulder, foot+out*4)
		c.arrowhead("head", complex(a.to, foot), complex(0, -out), accent)
	} else {
		path += fmt.Sprintf("H%.1f", a.to)
	}
	c.stroke("arc", path, accent, 2)
}

// drawLabel writes the move outside an arc and its price inside, and at an open
// end the cell that the arc goes on to.
func (lay *lineLayout) drawLabel(c *canvas, r row, a arc) {
	_, level, out := lay.heights(r, a)
	outside := level + 4 + out*10
	inside := level + 4 - out*11
	middle := lay.labelAt(a, r)
	if a.labelled {
		c.text(movePen, middle, outside, lay.label(a.Run))
	}
	if a.labelled && lay.showsCosts {
		c.text(pricePen, middle, inside, lay.price(a.Run))
	}
	if a.leaves && a.enters {
		return
	}

	openEnd := a.to
	tag := itoa(a.To())
	if a.enters {
		openEnd = a.from
		tag = itoa(a.From)
	}
	isCrowded := a.labelled && math.Abs(middle-openEnd) < lay.labelWidth(a.Run)/2+labelGlyph*float64(len(tag))
	switch {
	case isCrowded || len(tag) > maxTag:
	case openEnd == a.left():
		c.text(leftTagPen, openEnd, inside, tag)
	default:
		c.text(rightTagPen, openEnd, inside, tag)
	}
}
