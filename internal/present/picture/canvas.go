package picture

import (
	"fmt"
	"html"
	"math/cmplx"
	"strings"
)

// A canvas collects SVG elements. Each carries its own look in plain attributes, since
// slide programs ignore style sheets. All text goes through the text method, which escapes it.
type canvas struct{ strings.Builder }

// A point is a place in a picture, as x + yi, so that directions can be added and turned.
type point = complex128

// xy writes a point for a path.
func xy(p point) string { return fmt.Sprintf("%.1f %.1f", real(p), imag(p)) }

// unit returns the direction of p, or 0 if it has none.
func unit(p point) point { return p / complex(max(cmplx.Abs(p), 1e-9), 0) }

// A box is a rectangle: its top left corner, and its size.
type box struct{ x, y, width, height float64 }

func (c *canvas) text(p pen, x, y float64, s string) {
	weight := ""
	if p.bold {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(c, `<text class=%q x="%.1f" y="%.1f" font-size="%d" fill=%q text-anchor=%q%s>%s</text>`+"\n",
		p.class, x, y, p.size, p.fill, p.anchor, weight, html.EscapeString(s))
}

func (c *canvas) rect(class string, b box, radius float64, fill, stroke string) {
	fmt.Fprintf(c, `<rect class=%q x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%g" fill=%q stroke=%q/>`+"\n",
		class, b.x, b.y, b.width, b.height, radius, fill, stroke)
}

// openCard starts the group of one cell. A page takes its first child for its outline.
func (c *canvas) openCard(name string, lk look, face box, radius float64) {
	fmt.Fprintf(c, "<g class=%q data-card=%q>\n", strings.TrimSpace("card "+lk.class), name)
	c.rect("face", face, radius, lk.fill, lk.stroke)
}

func (c *canvas) openGroup(class string) { fmt.Fprintf(c, "<g class=%q>\n", class) }
func (c *canvas) closeGroup()            { c.WriteString("</g>\n") }

// deadline tells a page the time from which the open card cannot be entered.
func (c *canvas) deadline(time int64) { fmt.Fprintf(c, "<g data-deadline=\"%d\"/>\n", time) }

// target adds an unseen box that tells a page the coordinates of the cell that is clicked.
func (c *canvas) target(coordinates []int64, b box) {
	fmt.Fprintf(c, `<rect class="target" data-point="%s" x="%.1f" y="%.1f" width="%.1f" height="%g" fill="none"/>`+"\n",
		strings.Trim(fmt.Sprint(coordinates), "[]"), b.x, b.y, b.width, b.height)
}

func (c *canvas) stroke(class, path, colour string, width float64) {
	fmt.Fprintf(c, `<path class=%q d=%q fill="none" stroke=%q stroke-width="%g" stroke-linejoin="round"/>`+"\n",
		class, path, colour, width)
}

// dashes draws the line that stands for something left out.
func (c *canvas) dashes(from, to point) {
	fmt.Fprintf(c, `<path class="break" d="M%sL%s" stroke=%q stroke-width="3" stroke-dasharray="5 4"/>`+"\n",
		xy(from), xy(to), costInk)
}

func (c *canvas) arrowhead(class string, tip, direction point, colour string) {
	const length, halfWidth = 8, 4.5i
	ahead := unit(direction)
	left := tip - ahead*(length+halfWidth)
	right := tip - ahead*(length-halfWidth)
	fmt.Fprintf(c, `<path class=%q d="M%sL%sL%sz" fill=%q/>`+"\n", class, xy(tip), xy(left), xy(right), colour)
}
