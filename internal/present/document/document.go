// Package document lays out what a learner reads: prose, with worked inputs among it. One
// Document is shown as text for a terminal, as Markdown, and as a page.
package document

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/study/markdown"
)

// A Document is a title and a list of parts.
type Document struct {
	Lang  i18n.Lang
	Title string
	// Signature is a comment near the start of its files, by which a command knows one as its own.
	Signature string
	// Notes are for the author, on what had to be corrected.
	Notes []i18n.Text

	parts []part
}

// A part can be shown in each of the three ways. It may show nothing in some.
type part interface {
	text(term.Style) []string
	markdown() string
	html() string
}

// Heading starts a section.
func (d *Document) Heading(words string) { d.Say("## " + markdown.Escape(words)) }

// Say adds Markdown.
func (d *Document) Say(text string) {
	for _, block := range markdown.Parse(text) {
		d.Prose(block)
	}
}

// List adds a list whose items are Markdown.
func (d *Document) List(items []string) {
	if len(items) > 0 {
		d.Say("- " + strings.Join(items, "\n- "))
	}
}

// Prose adds a block as it is.
func (d *Document) Prose(block markdown.Block) { d.parts = append(d.parts, prose{block}) }

// Case adds an input with its output.
func (d *Document) Case(c Case) { d.parts = append(d.parts, c) }

// Picture adds an SVG element of our own making. Only a page shows it.
func (d *Document) Picture(svg, caption string) {
	d.parts = append(d.parts, figure{svg: svg, caption: caption})
}

// Fold adds another document that the reader of a page can open. Only a page shows it.
func (d *Document) Fold(inside *Document) { d.parts = append(d.parts, fold{inside: inside}) }

// Choice adds texts of which a reader needs one, such as the same code in several languages.
func (d *Document) Choice(options []Option) { d.parts = append(d.parts, choice(options)) }

// Facts adds a quiet line, such as the limits under a title.
func (d *Document) Facts(words string) { d.parts = append(d.parts, facts(words)) }

// Text returns the document for a terminal.
func (d *Document) Text(st term.Style) string {
	const narrowest, widest = 30, 100 // a longer line is hard to read
	st.Columns = min(max(st.Columns, narrowest), widest)
	paragraphs := []string{st.Bold(d.Title)}
	for _, p := range d.parts {
		if lines := p.text(st); len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, "\n"))
		}
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

// Markdown returns the document as CommonMark, with tables.
func (d *Document) Markdown() string {
	blocks := []string{d.Signature, "# " + markdown.Escape(d.Title)}
	for _, p := range d.parts {
		if block := p.markdown(); block != "" {
			blocks = append(blocks, block)
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}
