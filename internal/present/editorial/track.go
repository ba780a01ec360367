package editorial

import (
	"context"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/example"
	"github.com/hopline/hopline/internal/present/lesson"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/study"
)

// TrackSignature is near the start of every track's page that is written to a file.
const TrackSignature = "<!-- Made by hop track -->"

// Track returns the page on a track's technique. leadTo adds the front end's own way to step
// through the lesson that the page is built on.
func Track(
	ctx context.Context, track string, l i18n.Lang, leadTo func(*document.Document, study.Sample),
) (*document.Document, error) {
	page, err := study.TrackPage(track, l)
	if err != nil {
		return nil, err
	}
	d := &document.Document{Lang: l, Title: page.Title, Signature: TrackSignature}
	for _, part := range page.Story {
		if part.Sample == nil {
			d.Prose(part.Block)
			continue
		}
		f, err := study.BuiltIn(part.Sample.Lesson)
		if err != nil {
			return nil, err
		}
		w := example.NewWriter(ctx, f.Puzzle, d)
		w.Sample(*part.Sample)
		if err := w.Err(); err != nil {
			return nil, err
		}
		drawSearch(ctx, d, f.Puzzle, part.Sample.Input, "")
		leadTo(d, *part.Sample)
	}
	return d, nil
}

// drawSearch adds the picture that ends the lesson on an input, if the puzzle has lessons.
func drawSearch(ctx context.Context, d *document.Document, p *syntax.Puzzle, text, lead string) {
	solver := solve.New(ctx, p, solve.Options{Budget: example.Budget})
	cases, err := solver.Read(strings.NewReader(text), input.Options{})
	if err != nil || len(cases) == 0 {
		return
	}
	taught, err := lesson.New(ctx, solver, cases[0], d.Lang)
	if err != nil {
		return
	}
	svg, caption := taught.Inline()
	d.Picture(svg, strings.TrimSpace(lead+" "+caption))
}
