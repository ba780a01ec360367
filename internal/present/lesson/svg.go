package lesson

import (
	"fmt"
	"html"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/statement"
)

// Signature is near the start of every file that this package writes.
const Signature = "<!-- Made by hop explain -->"

// The shapes of a picture: its width over its height.
const (
	wide   = 2.1
	narrow = 1.0
)

// SVG returns one picture that stands alone: the rules, the cells with their least
// costs, the route and the output.
func (ls *Lesson) SVG() string {
	const titleGlyph, noteGlyph, lineHeight, mostMoves = 11, 7.2, 19, 8
	drawing := ls.view().result(wide)
	heading := ls.title() + ": " + ls.outcome()
	width := max(drawing.width, 560, 2*margin+titleGlyph*float64(term.Width(heading)))

	var c canvas
	y := margin + 18
	c.text("title", margin, y, heading)
	write := func(notes ...string) {
		for _, note := range notes {
			for _, line := range term.Wrap(term.Cut(note, 400), int((width-2*margin)/noteGlyph)) {
				y += lineHeight
				c.text("note", margin, y, line)
			}
		}
	}
	y += 3
	moves := statement.Moves(ls.puzzle(), ls.l)
	write(ls.question())
	write(moves[:min(len(moves), mostMoves)]...)
	fmt.Fprintf(&c, "<g transform=\"translate(0 %.0f)\">\n%s</g>\n", y+12, drawing.markup)
	y += drawing.height + 2
	write(strings.TrimSpace(drawing.caption + " " + ls.printed()))

	return fmt.Sprintf(`%s
<svg xmlns="http://www.w3.org/2000/svg" width="%.0[2]f" height="%.0[3]f" viewBox="0 0 %.0[2]f %.0[3]f"
  role="img" xml:lang="%s" font-family=%q>
<title>%s</title>
<desc>%s</desc>
<rect width="%.0[2]f" height="%.0[3]f" fill="%[8]s"/>
%s</svg>
`, Signature, width, y+margin, ls.l, fonts, html.EscapeString(heading), html.EscapeString(ls.conclusion()), paper,
		c.String())
}

// Inline returns the answer's picture as an element for a page, and how to read it.
// The page needs picture.Style.
func (ls *Lesson) Inline() (svg, caption string) {
	drawing := ls.view().result((wide + narrow) / 2)
	return drawing.element("final"), drawing.caption
}

func (p picture) element(class string) string {
	return fmt.Sprintf("<svg class=\"picture %s\" viewBox=\"0 0 %.0f %.0f\" aria-hidden=\"true\">\n%s</svg>",
		class, p.width, p.height, p.markup)
}
