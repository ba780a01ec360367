package editorial

import (
	"context"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/example"
	"github.com/hopline/hopline/internal/study"
)

// Hints returns a puzzle's first hints, up to a count, and how many it has in all.
func Hints(ctx context.Context, f *study.Folder, l i18n.Lang, count int) (d *document.Document, all int, err error) {
	page, err := f.PageWith(l, func(p *study.Page) bool { return len(p.Hints) > 0 })
	if err != nil {
		return nil, 0, err
	}
	all = len(page.Hints)
	if all == 0 {
		return nil, 0, missing(f, i18n.T("hints", "힌트가"), i18n.T("Hint", "힌트"))
	}
	d = &document.Document{Lang: l, Title: titleOf(f, page, l)}
	w := example.NewWriter(ctx, f.Puzzle, d)
	for i, hint := range page.Hints[:min(count, all)] {
		d.Heading(l.Say("Hint %d of %d", "힌트 %d/%d", i+1, all))
		w.Passage(hint)
	}
	return d, all, w.Err()
}
