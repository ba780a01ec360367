package picture

import (
	"fmt"
	"strings"
)

// nodeTexts are what is written on a node besides its number.
type nodeTexts struct {
	pen        pen // of the value
	value      string
	mark, ways string
	word       string // that the input has for it
}

func (lay *layout) drawNode(c *canvas, cell int64, lk look, texts nodeTexts) {
	face := boxAround(lay.centres[cell], lay.nodeWidth, nodeHeight)
	x := real(lay.centres[cell])
	c.openCard(itoa(cell), lk, face, 14)
	c.text(cellPen, x, face.y+18, strings.TrimSpace(itoa(cell)+" "+texts.word))
	c.text(texts.pen, x, face.y+34, texts.value)
	c.text(smallMarkPen, x, face.y+46, texts.mark)
	if texts.ways != "" {
		c.text(waysPen, x, face.y+nodeHeight+11, texts.ways)
	}
	c.closeGroup()
}

// drawArrows draws the lines, then their labels, and then their heads, so that nothing hides a head.
func (lay *layout) drawArrows(c *canvas, arrows []arrow) {
	var curves []curve
	for _, a := range arrows {
		curves = append(curves, lay.curveOf(a))
	}
	for i, a := range arrows {
		// A page finds the line by its ends, to light it up when the search tries it.
		fmt.Fprintf(c, "<g class=\"link\" data-ends=\"%d %d\" data-two-way=\"%t\">\n", a.from, a.to, a.isTwoWay)
		if a.isOnRoute || a.isBackOnRoute {
			c.stroke("arc", curves[i].path(), accent, 2.5)
		} else {
			c.stroke("edge", curves[i].path(), quiet, 1.2)
		}
		c.closeGroup()
	}
	for i, b := range labelBoxes(arrows, curves) {
		if label := arrows[i].label; label != "" {
			c.rect("halo", b, 5, paper, outline)
			c.text(weightPen, b.x+b.width/2, b.y+b.height-4, label)
		}
	}
	for i, a := range arrows {
		way := curves[i]
		switch {
		case a.isOnRoute:
			c.arrowhead("arc-head", way[3], way[3]-way[2], accent)
		case !a.isTwoWay:
			c.arrowhead("edge-head", way[3], way[3]-way[2], quiet)
		}
		if a.isBackOnRoute {
			c.arrowhead("arc-head", way[0], way[0]-way[1], accent)
		}
	}
}
