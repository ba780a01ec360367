package document

import (
	"fmt"
	"html"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/study/markdown"
)

type prose struct{ block markdown.Block }

func (p prose) text(st term.Style) []string { return p.block.Text(st) }
func (p prose) markdown() string            { return p.block.Source }
func (p prose) html() string                { return p.block.HTML() }

type facts string

func (f facts) text(st term.Style) []string { return term.Wrap(term.Safe(string(f)), st.Columns) }
func (f facts) markdown() string            { return markdown.Paragraph(markdown.Escape(string(f))) }
func (f facts) html() string                { return `<p class="facts">` + html.EscapeString(string(f)) + "</p>\n" }

// onPageOnly is embedded in the parts that a terminal and Markdown leave out.
type onPageOnly struct{}

func (onPageOnly) text(term.Style) []string { return nil }
func (onPageOnly) markdown() string         { return "" }

type figure struct {
	onPageOnly
	svg, caption string
}

func (f figure) html() string {
	caption := ""
	if f.caption != "" {
		caption = "<figcaption>" + html.EscapeString(f.caption) + "</figcaption>"
	}
	return "<figure>" + f.svg + caption + "</figure>\n"
}

type fold struct {
	onPageOnly
	inside *Document
}

func (f fold) html() string {
	return "<details><summary>" + html.EscapeString(f.inside.Title) + "</summary>\n" + f.inside.Body() + "</details>\n"
}

// A Box is a text that is shown as it is, under a label.
type Box struct{ Label, Text string }

// A Case is an input and its right output. Arguments is the input as a function gets it, or zero.
type Case struct{ Input, Output, Arguments Box }

func (c Case) boxes() (boxes []Box) {
	for _, box := range []Box{c.Input, c.Output, c.Arguments} {
		if box.Label != "" {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// text does not indent a box, so that it can be copied as it is.
func (c Case) text(st term.Style) (lines []string) {
	for _, box := range c.boxes() {
		lines = append(lines, "", st.Bold(box.Label))
		lines = append(lines, markdown.SafeLines(box.Text)...)
	}
	return lines[1:]
}

func (c Case) markdown() string {
	var blocks []string
	for _, box := range c.boxes() {
		blocks = append(blocks, "**"+box.Label+"**", markdown.Fenced("", box.Text))
	}
	return strings.Join(blocks, "\n\n")
}

func (c Case) html() string {
	return `<div class="example">` + c.Input.html("input") + c.Output.html("output") + c.Arguments.html("arguments") +
		"</div>\n"
}

func (b Box) html(class string) string {
	if b.Label == "" {
		return ""
	}
	text := html.EscapeString(strings.Join(markdown.SafeLines(b.Text), "\n"))
	// A browser drops the first line break in a pre, which must not be one of the text's.
	return fmt.Sprintf("<div class=%q><div class=\"label-of\">%s</div><pre>\n%s</pre></div>", class, b.Label, text)
}

// An Option is one line of a choice.
type Option struct{ Name, Code string }

type choice []Option

func (c choice) text(term.Style) []string {
	var rows [][]string
	for _, option := range c {
		rows = append(rows, []string{"  " + option.Name, term.Safe(option.Code)})
	}
	return term.Table(rows)
}

func (c choice) markdown() string {
	var items []string
	for _, option := range c {
		items = append(items, "- "+markdown.Escape(option.Name)+": "+markdown.Code(option.Code))
	}
	return strings.Join(items, "\n")
}

// html folds all but the first few of a long choice.
func (c choice) html() string {
	const shown = 3
	if len(c) <= 2*shown {
		return c.list()
	}
	var others []string
	for _, option := range c[shown:] {
		others = append(others, option.Name)
	}
	summary := "<summary>" + html.EscapeString(strings.Join(others, ", ")) + "</summary>"
	return c[:shown].list() + "<details>" + summary + c[shown:].list() + "</details>\n"
}

func (c choice) list() string {
	var out strings.Builder
	for _, option := range c {
		fmt.Fprintf(&out, "<dt>%s</dt><dd><code>%s</code></dd>\n", html.EscapeString(option.Name), html.EscapeString(option.Code))
	}
	return "<dl>\n" + out.String() + "</dl>\n"
}
