package picture

import (
	"math"
)

// Measures of a graph, in pixels.
const (
	minNodeWidth = 44.0
	nodeHeight   = 52.0
	nodeGap      = 50.0 // along the ellipse
	minRadius    = 90.0
)

// A ring places nodes on an ellipse, clockwise from the left.
type ring struct {
	width, height float64
	nodeWidth     float64
	centres       map[int64]point
}

// newRing makes the nodes wide enough for a text of so many columns.
func newRing(cells []int64, textWidth int, aspect float64) ring {
	r := ring{nodeWidth: max(minNodeWidth, digitGlyph*float64(textWidth)+12), centres: map[int64]point{}}
	down := max(minRadius, float64(len(cells))*(r.nodeWidth+nodeGap)/(2*math.Pi))
	across := down * math.Sqrt(aspect) * 1.1
	middle := complex(across, down) + complex(r.nodeWidth/2+margin, nodeHeight/2+8)
	for i, cell := range cells {
		sin, cos := math.Sincos(math.Pi + 2*math.Pi*float64(i)/float64(len(cells)))
		r.centres[cell] = middle + complex(across*cos, down*sin)
	}
	r.width = 2 * real(middle)
	r.height = 2*imag(middle) + 8
	return r
}

// drawNode draws a cell's number, a text under it, and its mark.
func (r ring) drawNode(c *canvas, cell int64, lk look, p pen, text, mark string) {
	x := real(r.centres[cell])
	top := imag(r.centres[cell]) - nodeHeight/2
	c.openCard(itoa(cell), lk, box{x - r.nodeWidth/2, top, r.nodeWidth, nodeHeight}, 14)
	c.text(cellPen, x, top+18, itoa(cell))
	c.text(p, x, top+34, text)
	c.text(smallMarkPen, x, top+46, mark)
	c.closeGroup()
}

// rim returns where a line from the centre of one node to that of another leaves the first.
func (r ring) rim(cell, towards int64) point {
	const clearance = 2
	direction := unit(r.centres[towards] - r.centres[cell])
	toSide := (r.nodeWidth/2 + clearance) / math.Abs(real(direction))
	toTop := (nodeHeight/2 + clearance) / math.Abs(imag(direction))
	return r.centres[cell] + direction*complex(min(toSide, toTop), 0)
}

func (r ring) drawArrows(c *canvas, arrows []arrow) {
	const labelAt = 0.36 // of the way along, since the middle is where lines cross
	var labels canvas    // last, so that no line covers one
	for _, a := range arrows {
		from := r.rim(a.from, a.to)
		to := r.rim(a.to, a.from)
		if a.isBeside {
			aside := unit(to-from) * 5i
			from += aside
			to += aside
		}
		path := "M" + xy(from) + "L" + xy(to)
		switch {
		case a.isOnRoute:
			c.stroke("arc", path, accent, 2.5)
			c.arrowhead("arc-head", to, to-from, accent)
		case a.isTwoWay:
			c.stroke("edge", path, quiet, 1.2)
		default:
			c.stroke("edge", path, quiet, 1.2)
			c.arrowhead("edge-head", to, to-from, quiet)
		}
		if a.label != "" {
			labels.weight(from+(to-from)*labelAt, a.label)
		}
	}
	c.WriteString(labels.String())
}

// weight writes a label on a patch of paper, which hides the line under it.
func (c *canvas) weight(at point, label string) {
	const height = 14
	width := labelGlyph*float64(len(label)) + 4
	c.rect("halo", box{real(at) - width/2, imag(at) - height/2, width, height}, 4, paper, "none")
	c.text(weightPen, real(at), imag(at)+4, label)
}
