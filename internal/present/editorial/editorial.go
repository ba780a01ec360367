// Package editorial gives help in growing doses: the page on a track's technique, a puzzle's
// hints one by one, and its editorial.
package editorial

import (
	"cmp"
	"context"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/example"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/study/markdown"
)

// Signature is near the start of every editorial that is written to a file.
const Signature = "<!-- Made by hop editorial -->"

// New returns a puzzle's editorial, and nothing else.
func New(ctx context.Context, f *study.Folder, l i18n.Lang) (*document.Document, error) {
	return write(ctx, f, l, func(w *example.Writer, page *study.Page) error {
		w.Passage(page.Editorial)
		return nil
	})
}

// Whole returns the editorial as a document that stands alone. On a page the statement is folded
// before it, and a picture of the search and the folded model solutions follow.
func Whole(ctx context.Context, f *study.Folder, l i18n.Lang) (*document.Document, error) {
	return write(ctx, f, l, func(w *example.Writer, page *study.Page) error {
		problem, err := statement.OfPage(ctx, f.Puzzle, page, l)
		if err != nil {
			return err
		}
		problem.Title = l.Say("The problem", "문제 보기")
		w.Fold(problem)
		w.Passage(page.Editorial)
		if examples := page.Examples.Samples(); len(examples) > 0 {
			drawSearch(ctx, w.Document, f.Puzzle, examples[0].Input,
				l.Say("The search on the first example.", "첫 번째 예제의 탐색입니다."))
		}
		return foldSolutions(w.Document, f)
	})
}

func write(
	ctx context.Context, f *study.Folder, l i18n.Lang, fill func(*example.Writer, *study.Page) error,
) (*document.Document, error) {
	page, err := f.PageWith(l, func(p *study.Page) bool { return len(p.Editorial) > 0 })
	if err != nil {
		return nil, err
	}
	if len(page.Editorial) == 0 {
		return nil, missing(f, i18n.T("editorial", "풀이가"), i18n.T("Editorial", "풀이"))
	}
	d := &document.Document{Lang: l, Title: l.Say("%s: editorial", "%s 풀이", titleOf(f, page, l)), Signature: Signature}
	w := example.NewWriter(ctx, f.Puzzle, d)
	err = fill(w, page)
	return d, cmp.Or(err, w.Err())
}

func titleOf(f *study.Folder, page *study.Page, l i18n.Lang) string {
	return cmp.Or(page.Title, statement.Title(f.Puzzle, l))
}

// missing returns the error for a part that nobody has written.
func missing(f *study.Folder, part, heading i18n.Text) error {
	err := fault.New(fault.Usage, "%s has no %s", "%s에는 %s 없습니다", term.Quote(f.Name()), part)
	err.Hint = i18n.T("write `## %s` in en.md, in a puzzle's folder; `hop new` starts one",
		"퍼즐 폴더의 ko.md에 `## %s` 절을 쓰세요. 폴더는 `hop new`로 만들 수 있습니다", heading)
	return err
}

var languageNames = map[string]string{"python": "Python", "java": "Java", "cpp": "C++"}

func foldSolutions(d *document.Document, f *study.Folder) error {
	solutions, err := f.Solutions()
	for _, solution := range solutions {
		code := &document.Document{Title: d.Lang.Say("Model solution in %s", "%s 모범 답안", languageNames[solution.Language])}
		code.Say(markdown.Fenced(solution.Language, solution.Source))
		d.Fold(code)
	}
	return err
}
