// Package statement words a puzzle as a problem to solve. Where the puzzle's folder has a page,
// the story and the layouts are the author's. All that could disagree with the judge is derived:
// the bounds, the limits, the function's signature and the examples' outputs. So is any part
// that nobody has written, from the rules.
package statement

import (
	"cmp"
	"context"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/example"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/study"
)

// Signature is near the start of every statement that is written to a file.
const Signature = "<!-- Made by hop statement -->"

// New returns the statement of a puzzle.
func New(ctx context.Context, f *study.Folder, l i18n.Lang) (*document.Document, error) {
	page, err := f.Page(l)
	if err != nil {
		return nil, err
	}
	return OfPage(ctx, f.Puzzle, page, l)
}

// Rules returns the statement that is derived from the rules alone, with the examples' inputs.
func Rules(ctx context.Context, f *study.Folder, l i18n.Lang) (*document.Document, error) {
	page, err := f.Page(l)
	if err != nil {
		return nil, err
	}
	bare := &study.Page{}
	for _, sample := range page.Examples.Samples() {
		bare.Examples = append(bare.Examples, study.Part{Sample: &sample})
	}
	return OfPage(ctx, f.Puzzle, bare, l)
}

// OfPage returns the statement that a page makes of a puzzle.
func OfPage(ctx context.Context, p *syntax.Puzzle, page *study.Page, l i18n.Lang) (*document.Document, error) {
	d := &document.Document{Lang: l, Title: cmp.Or(page.Title, Title(p, l)), Signature: Signature}
	w := newWriter(p, l)
	b := builder{example.NewWriter(ctx, p, d)}
	d.Facts(w.facts())

	isDerived := len(page.Story) == 0
	if isDerived {
		b.derived(section{heading: l.Say("Task", "문제"), lead: term.Safe(p.About.Summary.In(l))})
	}
	b.Passage(page.Story)
	b.writtenOr(page.Input, l.Say("Input", "입력"), w.input)
	if isDerived {
		b.derived(section{heading: l.Say("Rules", "규칙"), items: w.rules()})
	}
	b.writtenOr(page.Output, l.Say("Output", "출력"), w.output)

	var bounds []string
	if len(page.Input) > 0 { // the derived layout has the bounds in it
		bounds = w.constraints()
	}
	if len(bounds) > 0 || len(page.Constraints) > 0 {
		d.Heading(l.Say("Constraints", "제한"))
	}
	b.derived(section{items: bounds})
	b.Passage(page.Constraints)
	b.function(w)
	b.derived(w.glossary())

	if len(page.Examples) > 0 {
		d.Heading(l.Say("Examples", "예제"))
		b.Examples(page.Examples)
	}
	if len(page.Notes) > 0 {
		d.Heading(l.Say("Notes", "참고"))
		b.Passage(page.Notes)
	}
	return d, b.Err()
}

// Title returns a puzzle's title, or else its name.
func Title(p *syntax.Puzzle, l i18n.Lang) string {
	return term.Safe(cmp.Or(p.About.Title.In(l), catalog.Name(p)))
}

// A section is derived: a heading, a paragraph and a list. Its texts may hold formulas.
type section struct {
	heading string
	lead    string
	items   []string
}

// A builder adds the sections of a statement to its document.
type builder struct{ *example.Writer }

// derived adds a section, unless it is empty.
func (b builder) derived(s section) {
	if s.lead == "" && len(s.items) == 0 {
		return
	}
	if s.heading != "" {
		b.Heading(s.heading)
	}
	b.Say(toMarkdown(s.lead))
	var items []string
	for _, item := range s.items {
		items = append(items, toMarkdown(item))
	}
	b.List(items)
}

func (b builder) writtenOr(written study.Passage, heading string, derive func() section) {
	if len(written) > 0 {
		b.Heading(heading)
		b.Passage(written)
		return
	}
	s := derive()
	s.heading = heading
	b.derived(s)
}

// A writer words the parts of one puzzle.
type writer struct {
	*syntax.Puzzle
	i18n.Lang
	notation map[string]bool // the words and signs that its formulas have used
}

func newWriter(p *syntax.Puzzle, l i18n.Lang) *writer {
	return &writer{Puzzle: p, Lang: l, notation: map[string]bool{}}
}

func (w *writer) facts() string {
	facts := w.Say("Time limit %g s, memory limit %s.", "시간 제한 %g초, 메모리 제한 %s.",
		w.About.Time.Seconds(), limit.FormatSize(w.About.Memory))
	if w.About.Matches != "" {
		facts += w.Say(" Matches %s.", " 같은 문제: %s.", term.Safe(w.About.Matches))
	}
	return facts
}

// meaning returns " (what it is)" for a name that a `name` line describes.
func (w *writer) meaning(name string) string {
	if text := w.About.Names[name].In(w.Lang); text != "" && text != name {
		return " (" + term.Safe(text) + ")"
	}
	return ""
}
