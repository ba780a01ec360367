package study

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/study/markdown"
)

// A Page is all that is written about a puzzle in one language. Any part of it may be empty.
// A track's page has only a Title and a Story.
type Page struct {
	Title                string
	Story, Input, Output Passage
	Constraints, Notes   Passage
	Examples             Passage
	Hints                []Passage
	Editorial            Passage
}

// A Passage is some prose, with inputs in it.
type Passage []Part

// A Part is a block of prose, or else a Sample.
type Part struct {
	markdown.Block
	Sample *Sample
}

// A Sample is an input within the prose.
type Sample struct {
	Input  string
	Output string // empty if it is left to be derived
	Lesson string // on a track's page, the built-in puzzle whose lesson is shown on the input

	// Fault returns an error at the sample's line, with what to write instead.
	Fault func(msg, hint i18n.Text) *fault.Error
}

// Samples returns the inputs of a passage.
func (p Passage) Samples() (samples []Sample) {
	for _, part := range p {
		if part.Sample != nil {
			samples = append(samples, *part.Sample)
		}
	}
	return samples
}

func pageFile(l i18n.Lang) string { return string(l) + ".md" }

// Misfit returns the error for a sample that its puzzle does not take.
func (s Sample) Misfit(cause error) error {
	return s.Fault(
		i18n.T("the example does not fit the puzzle: %s", "예제가 퍼즐과 맞지 않습니다: %s", fault.Brief(cause)),
		i18n.T("correct the example, or remove it", "예제를 고치거나 지우세요"))
}

// Page returns the folder's page in a language, or else in the other one. Its examples are those
// of the rules' `example` lines if it has none of its own.
func (f *Folder) Page(l i18n.Lang) (*Page, error) {
	for _, l := range []i18n.Lang{l, i18n.English, i18n.Korean} {
		text, err := f.text(pageFile(l))
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(text) != "" {
			return f.ParsePage(l, text)
		}
	}
	return f.ParsePage(l, "")
}

// ParsePage returns the page that the folder would have in a language, if its file held a text.
func (f *Folder) ParsePage(l i18n.Lang, text string) (*Page, error) {
	page, err := parsePage(f.pathOf(pageFile(l)), text)
	if err == nil && len(page.Examples) == 0 {
		for _, example := range f.About.Examples {
			page.Examples = append(page.Examples, Part{Sample: f.sampleOf(example)})
		}
	}
	return page, err
}

func (f *Folder) sampleOf(example syntax.Example) *Sample {
	faultAt := func(msg, hint i18n.Text) *fault.Error { return f.Fault(example.Pos, msg, hint) }
	return &Sample{Input: example.Input, Output: example.Output, Fault: faultAt}
}

// Samples returns the inputs on the pages of both languages, each once: those of the examples,
// and the others, on which the editorial says that programs go wrong.
func (f *Folder) Samples() (examples, others []Sample, err error) {
	var all []Sample
	addNew := func(to *[]Sample, passage Passage) {
		for _, sample := range passage.Samples() {
			if !slices.ContainsFunc(all, func(s Sample) bool { return s.Input == sample.Input }) {
				all = append(all, sample)
				*to = append(*to, sample)
			}
		}
	}
	var editorials Passage
	for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
		page, err := f.Page(l)
		if err != nil {
			return nil, nil, err
		}
		addNew(&examples, page.Examples)
		editorials = append(editorials, page.Editorial...)
	}
	addNew(&others, editorials)
	return examples, others, nil
}

// HasHints reports whether a page of the folder has a hint.
func (f *Folder) HasHints() bool { return f.anyPage(func(p *Page) bool { return len(p.Hints) > 0 }) }

// HasEditorial reports whether a page of the folder has an editorial.
func (f *Folder) HasEditorial() bool {
	return f.anyPage(func(p *Page) bool { return len(p.Editorial) > 0 })
}

func (f *Folder) anyPage(has func(*Page) bool) bool {
	page, err := f.PageWith(i18n.English, has)
	return err == nil && has(page)
}

// PageWith is like Page, but takes the other language's page if only that has what is wanted.
func (f *Folder) PageWith(l i18n.Lang, has func(*Page) bool) (page *Page, err error) {
	for _, l := range []i18n.Lang{l, i18n.English, i18n.Korean} {
		if page, err = f.Page(l); err != nil || has(page) {
			break
		}
	}
	return page, err
}
