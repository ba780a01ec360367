package lesson

import (
	"fmt"
	"html"
	"math/cmplx"
	"strings"
)

// The colours of a picture on paper. A page has its own, for light and dark.
const (
	ink        = "#1b2430"
	quiet      = "#566273"
	paper      = "#ffffff"
	panelFill  = "#f3f5f8"
	rule       = "#c3cbd6"
	accent     = "#1d5fd1"
	accentSoft = "#e1edff"
	costInk    = "#a24400"
	wallFill   = "#3d4654"
)

const fonts = "Helvetica Neue, Arial, Apple SD Gothic Neo, Malgun Gothic, Noto Sans CJK KR, sans-serif"

// regionFills are light shades of Okabe and Ito's palette, which colour-blind readers can
// tell apart. A region's number is written on it as well.
var regionFills = []string{"#f3c566", "#9ad2f2", "#7fcfb9", "#f7f08e", "#e0afca", "#eb9d66", "#79a9d8"}

// waveFills shade the cells from the cheapest to the dearest.
var waveFills = []string{"#fffbe6", "#fdf0c4", "#e9f0c0", "#cfe9c8", "#b7e0d6", "#a9d3e4", "#a9c3ea"}

// A pen is how one class of text is written.
type pen struct {
	size   int
	fill   string
	anchor string
	bold   bool
}

var pens = map[string]pen{
	"title":   {19, ink, "start", true},
	"note":    {13, quiet, "start", false},
	"layer":   {13, ink, "start", true},
	"heading": {12, quiet, "end", false},
	"axis":    {10, quiet, "middle", false},
	"cell":    {14, ink, "middle", true},
	"value":   {14, ink, "middle", false},
	"corner":  {10, quiet, "start", false},
	"solid":   {12, rule, "middle", false},
	"cost":    {14, costInk, "middle", true},
	"mark":    {11, accent, "middle", true},
	"flag":    {9, accent, "middle", true},
	"fold":    {18, quiet, "middle", false},
	"folded":  {9, quiet, "middle", false},
	"label":   {12, accent, "middle", false},
	"price":   {11, costInk, "middle", false},
	"weight":  {12, ink, "middle", false},
	"tag":     {10, quiet, "start", false},
	"tag end": {10, quiet, "end", false},
}

// A canvas collects SVG elements. Each carries its own look in plain attributes, since
// slide programs ignore style sheets. All text goes through the text method, which escapes it.
type canvas struct{ strings.Builder }

func (c *canvas) text(class string, x, y float64, s string) {
	p, weight := pens[class], ""
	if p.bold {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(c, `<text class=%q x="%.1f" y="%.1f" font-size="%d" fill=%q text-anchor=%q%s>%s</text>`+"\n",
		class, x, y, p.size, p.fill, p.anchor, weight, html.EscapeString(s))
}

// A box is a rectangle: its top left corner, and its size.
type box struct{ x, y, width, height float64 }

func (c *canvas) rect(class string, b box, radius float64, fill, stroke string) {
	fmt.Fprintf(c, `<rect class=%q x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%g" fill=%q stroke=%q/>`+"\n",
		class, b.x, b.y, b.width, b.height, radius, fill, stroke)
}

// openCard starts the group of one cell. Its first child is its outline.
func (c *canvas) openCard(class, name string) {
	fmt.Fprintf(c, "<g class=%q data-card=%q>\n", strings.TrimSpace("card "+class), name)
}

func (c *canvas) openGroup(class string) { fmt.Fprintf(c, "<g class=%q>\n", class) }
func (c *canvas) closeGroup()            { c.WriteString("</g>\n") }

func (c *canvas) stroke(class, path, colour string, width float64) {
	fmt.Fprintf(c, `<path class=%q d=%q fill="none" stroke=%q stroke-width="%g" stroke-linejoin="round"/>`+"\n",
		class, path, colour, width)
}

// A point is a place in a picture, as x + yi, so that directions can be added and turned.
type point = complex128

func xy(p point) string { return fmt.Sprintf("%.1f %.1f", real(p), imag(p)) }

func unit(p point) point { return p / complex(max(cmplx.Abs(p), 1e-9), 0) }

// head draws an arrowhead with its tip at a point.
func (c *canvas) head(class string, tip, direction point, colour string) {
	back := unit(direction)
	fmt.Fprintf(c, `<path class=%q d="M%sL%sL%sz" fill=%q/>`+"\n",
		class, xy(tip), xy(tip-back*(8+4.5i)), xy(tip-back*(8-4.5i)), colour)
}
