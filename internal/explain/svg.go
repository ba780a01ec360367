package explain

import (
	_ "embed"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// Signature is near the start of every file that this package writes.
const Signature = "<!-- Made by hop explain -->"

//go:embed assets/picture.css
var pictureCSS string

// SVG returns one picture of the cells, their least costs and the route.
func (ls *Lesson) SVG() string {
	const pictureWidth, titleGlyph, lineHeight = 1000, 11, 19
	lay := ls.newLayout(pictureWidth, nil)
	heading := ls.title() + ": " + ls.outcome()
	width := max(lay.width(), 460, 2*margin+titleGlyph*float64(term.Width(heading)))
	wrapped := func(s string) []string { return term.Wrap(s, int((width-2*margin)/7.2)) }

	var c canvas
	y := margin + 18
	c.text("title", margin, y, heading)
	for _, line := range wrapped(ls.question()) {
		y += lineHeight + 2
		c.text("note", margin, y, line)
	}
	y = lay.stack(y+14, 6)
	c.rows(lay)
	for _, line := range wrapped(lay.caption()) {
		c.text("note", margin, y+10, line)
		y += lineHeight
	}
	return fmt.Sprintf(`%s
<svg xmlns="http://www.w3.org/2000/svg" class="picture" width="%.0[2]f" height="%.0[3]f" viewBox="0 0 %.0[2]f %.0[3]f" role="img" xml:lang="%s">
<title>%s</title>
<desc>%s</desc>
<style>
%s</style>
<rect class="paper" width="100%%" height="100%%"/>
%s</svg>
`, Signature, width, y+margin/2, ls.l, html.EscapeString(heading), html.EscapeString(ls.conclusion()), pictureCSS, c.String())
}

// caption says how to read what a picture holds.
func (lay *layout) caption() string {
	l := lay.l
	caption := l.Say("The cost row is each cell's least cost from the start", "비용 줄은 출발 칸에서 각 칸까지의 최소 비용입니다")
	if slices.ContainsFunc(lay.line, func(c column) bool { return !c.isFold() && lay.leastCost(c.Lo) == "-" }) {
		caption += l.Say("; a dash means that it cannot be reached", ". 갈 수 없는 칸은 줄표(-)로 나타냅니다")
	}
	if caption += "."; lay.omitted > 0 {
		caption += l.Say(" The middle of the route (%[1]s) is not drawn.", " 경로 가운데의 화살표 %[2]s개는 생략했습니다.", term.Count(lay.omitted, "arc"), term.Grouped(lay.omitted))
	}
	return caption
}

// A canvas collects SVG elements. All text goes through its text method, which
// escapes it.
type canvas struct{ strings.Builder }

func (c *canvas) text(class string, x, y float64, s string) {
	fmt.Fprintf(c, "<text class=%q x=\"%.1f\" y=\"%.1f\">%s</text>\n", class, x, y, html.EscapeString(s))
}

func (c *canvas) rows(lay *layout) {
	for _, r := range lay.rows {
		for i, name := range lay.factNames() {
			c.text("heading", lay.left-6, r.top+baseline(i), name)
		}
	}
	stops := map[int64]bool{}
	if lay.Result.Found() {
		for _, cell := range lay.stops(lay.runs, 0) {
			stops[cell] = true
		}
	}
	for i, col := range lay.line {
		r, x := lay.place(i)
		if col.isFold() {
			c.fold(lay, col, x, lay.rows[r].top)
		} else {
			c.card(lay, col.Lo, stops[col.Lo], x, lay.rows[r].top)
		}
	}
	c.WriteString("<g class=\"route\">\n")
	for _, draw := range []func(*layout, row, arc){c.arc, c.arcLabel} { // labels last, so that no line covers one
		for _, r := range lay.rows {
			for _, a := range r.arcs {
				draw(lay, r, a)
			}
		}
	}
	c.WriteString("</g>\n")
}

func baseline(fact int) float64 { return factHeight*float64(fact) + 17 }

func (c *canvas) card(lay *layout, cell int64, isStop bool, x, top float64) {
	class, facts, width := "card", lay.facts(cell), lay.pitch-cardGap
	if isStop {
		class += " stop"
	}
	if facts[len(facts)-1] == "-" {
		class += " unreached"
	}
	fmt.Fprintf(c, "<g class=%q data-cell=\"%d\">\n<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"6\"/>\n", class, cell, x-width/2, top, width, lay.cardHeight())
	for i, fact := range facts {
		class := "value"
		switch i {
		case 0:
			class = "cell"
		case len(facts) - 1:
			class = "cost"
		}
		c.text(class, x, top+baseline(i), fact)
	}
	if mark := lay.mark(cell); mark != "" {
		c.text("mark", x, top+lay.cardHeight()-5, mark)
	}
	c.WriteString("</g>\n")
}

func (c *canvas) fold(lay *layout, col column, x, top float64) {
	middle := top + lay.cardHeight()/2
	c.text("fold", x, middle, "···")
	if count := lay.l.Say("%s cells", "%s칸", term.Grouped(col.Size())); 5.2*float64(term.Width(count)) <= lay.pitch+cardGap/2 {
		c.text("folded", x, middle+14, count)
	}
}

// heights returns where an arc meets the cards, where it runs level, and the
// direction from the first to the second.
func heights(lay *layout, r row, a arc) (foot, level, out float64) {
	foot, out = r.top-2, -1
	if a.below {
		foot, out = r.top+lay.cardHeight()+2, 1
	}
	return foot, foot + out*(float64(a.lane)*laneHeight-16), out
}

func (c *canvas) arc(lay *layout, r row, a arc) {
	const headLength = 8
	foot, level, out := heights(lay, r, a)
	round := math.Copysign(min((a.right()-a.left())/2, 20), a.to-a.from)
	shoulder := level - out*17
	path := fmt.Sprintf("M%.1f %.1f", a.from, level)
	if a.leaves {
		path = fmt.Sprintf("M%.1f %.1fV%.1fQ%.1f %.1f %.1f %.1f", a.from, foot, shoulder, a.from, level, a.from+round, level)
	}
	if a.enters {
		path += fmt.Sprintf("H%.1fQ%.1f %.1f %.1f %.1fV%.1f", a.to-round, a.to, level, a.to, shoulder, foot+out*headLength/2)
		fmt.Fprintf(c, "<path class=\"head\" d=\"M%.1f %.1fl-4.5 %.1fh9z\"/>\n", a.to, foot, out*headLength)
	} else {
		path += fmt.Sprintf("H%.1f", a.to)
	}
	fmt.Fprintf(c, "<path class=\"arc\" d=%q/>\n", path)
}

// arcLabel writes the move outside an arc and its cost inside, and at an open
// end the cell that the arc goes on to.
func (c *canvas) arcLabel(lay *layout, r row, a arc) {
	_, level, out := heights(lay, r, a)
	outside, inside := level+4+out*10, level+4-out*11
	if a.labelled {
		x := lay.labelAt(a, r)
		c.text("label", x, outside, lay.arcLabel(a.Run))
		c.text("price", x, inside, "+"+showCost(a.Cost()))
	}
	end, other := a.to, itoa(a.To())
	if a.enters {
		end, other = a.from, itoa(a.From)
	}
	switch {
	case a.leaves && a.enters || len(other) > maxTag:
	case end == a.left():
		c.text("tag", end, inside, other)
	default:
		c.text("tag end", end, inside, other)
	}
}
