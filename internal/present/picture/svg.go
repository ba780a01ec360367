package picture

import (
	_ "embed"
	"fmt"
	"html"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// Style gives pictures the colours of a page, in light and dark.
//
//go:embed picture.css
var Style string

// Element returns the drawing as an element for a page, with one more class. The page needs Style.
func (d Drawing) Element(class string) string {
	return fmt.Sprintf("<svg class=\"picture %s\" viewBox=\"0 0 %.0f %.0f\" aria-hidden=\"true\">\n%s</svg>",
		class, d.width, d.height, d.markup)
}

// A Figure is a drawing with the words that let it stand alone.
type Figure struct {
	Drawing
	Lang        i18n.Lang
	Title       string
	Description string   // for those who cannot see it
	Above       []string // paragraphs between the title and the drawing
	Below       []string
}

const figureFormat = `<svg xmlns="http://www.w3.org/2000/svg" ` +
	`width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f"
  role="img" xml:lang="%[3]s" font-family=%[4]q>
<title>%[5]s</title>
<desc>%[6]s</desc>
<rect width="%.0[1]f" height="%.0[2]f" fill="%[7]s"/>
%[8]s</svg>
`

// SVG returns the figure as a file.
func (f Figure) SVG() string {
	const (
		minWidth     = 560
		lineHeight   = 19
		maxParagraph = 600 // columns
	)
	width := max(f.width, minWidth, 2*margin+titleGlyph*float64(term.Width(f.Title)))
	columns := int((width - 2*margin) / noteGlyph)

	var c canvas
	y := margin + 18
	c.text(titlePen, margin, y, f.Title)
	y += 3
	write := func(paragraph string) {
		if paragraph == "" {
			return
		}
		for _, line := range term.Wrap(term.Cut(paragraph, maxParagraph), columns) {
			y += lineHeight
			c.text(notePen, margin, y, line)
		}
	}
	for _, paragraph := range f.Above {
		write(paragraph)
	}
	fmt.Fprintf(&c, "<g transform=\"translate(0 %.0f)\">\n%s</g>\n", y+12, f.markup)
	y += f.height + 2
	for _, paragraph := range f.Below {
		write(paragraph)
	}

	title := html.EscapeString(f.Title)
	description := html.EscapeString(f.Description)
	return fmt.Sprintf(figureFormat, width, y+margin, f.Lang, fonts, title, description, paper, c.String())
}
