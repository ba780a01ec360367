// Package grade fills a gradebook. Package intake copies what was handed in, and package layout says
// whose each file is and which puzzle it solves; Plan makes the empty book of that, and Run judges it.
package grade

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/grade/intake"
	"github.com/hopline/hopline/internal/grade/layout"
	"github.com/hopline/hopline/internal/present/gradebook"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
)

// A Grading is a book, and the solutions in it that are to be judged.
type Grading struct {
	Book *gradebook.Book

	root      string
	solutions []*solution // in the book's order
}

// A solution is a copy of a source and of the files that it imports, taken before any program ran.
type solution struct {
	layout.Place
	helpers []intake.File
	entry   *gradebook.Entry
}

// Plan reads a folder or a zip file, and runs nothing. If any puzzles were set, they are the columns.
func Plan(ctx context.Context, root string, set []*study.Folder) (*Grading, error) {
	set, err := distinct(set)
	if err != nil {
		return nil, err
	}
	files, err := intake.Read(ctx, root)
	if err != nil {
		return nil, err
	}
	whole, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	title := filepath.Base(whole)
	places := layout.Arrange(strings.TrimSuffix(title, ".zip"), files, set, importedAmong(files))
	columns := set
	if set == nil {
		columns = solvedIn(places)
	}
	slices.SortStableFunc(places, func(a, b layout.Place) int {
		return cmp.Or(
			strings.Compare(strings.ToLower(a.Student), strings.ToLower(b.Student)), strings.Compare(a.Student, b.Student),
			slices.Index(columns, a.Puzzle)-slices.Index(columns, b.Puzzle))
	})

	g := &Grading{Book: &gradebook.Book{Title: title}, root: root}
	for _, puzzle := range columns {
		g.Book.Puzzles = append(g.Book.Puzzles, gradebook.Puzzle{Name: puzzle.Name(), Matches: puzzle.About.Matches})
	}
	helpers, importers := findHelpers(places, func(p layout.Place) bool { return p.Puzzle != nil })
	for i, place := range places {
		entry := entryOf(place, importers[place.Path])
		g.list(entry)
		if entry.IsPending() {
			g.solutions = append(g.solutions, &solution{place, helpers[i], entry})
		}
	}
	return g, nil
}

// distinct drops a puzzle that is given twice, and refuses two that would share a column's name.
func distinct(set []*study.Folder) (kept []*study.Folder, err error) {
	for _, puzzle := range set {
		i := slices.IndexFunc(kept, func(other *study.Folder) bool { return other.Name() == puzzle.Name() })
		switch {
		case i < 0:
			kept = append(kept, puzzle)
		case kept[i].Source != puzzle.Source:
			return nil, fault.New(fault.Usage, "two of the puzzles are called %s; rename one",
				"이름이 같은 퍼즐이 둘 있습니다(%s). 하나의 이름을 바꾸세요", term.Quote(puzzle.Name()))
		}
	}
	return kept, nil
}

// solvedIn returns the built-in puzzles that some file solves, in study order.
func solvedIn(places []layout.Place) (puzzles []*study.Folder) {
	solved := map[string]*study.Folder{}
	for _, place := range places {
		if place.Puzzle != nil {
			solved[place.Puzzle.Name()] = place.Puzzle
		}
	}
	for entry := range catalog.Entries {
		if puzzle := solved[entry.Name]; puzzle != nil {
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles
}

func entryOf(place layout.Place, importer string) *gradebook.Entry {
	e := &gradebook.Entry{File: place.Path, Student: place.Student, Why: place.Why}
	if place.Named != nil {
		e.Puzzle = place.Named.Name()
	}
	switch {
	case place.Err != nil:
		e.Kind = gradebook.Refused
		e.Why = fault.Brief(place.Err)
	case importer != "":
		e.Kind = gradebook.Helper
		e.Why = i18n.T("a solution imports it, and it is judged as a part of that", "다른 풀이가 불러 쓰는 파일이어서 그 풀이와 함께 채점합니다")
	case place.Puzzle != nil:
		e.Guess = place.Guess
	case place.IsOutside:
		e.Kind = gradebook.Outside
	default:
		e.Kind = gradebook.Other
	}
	return e
}

// list puts a file in its student's row. The files must come student by student.
func (g *Grading) list(e *gradebook.Entry) {
	b := g.Book
	if e.Student == "" && e.Kind != gradebook.Solution {
		b.Loose = append(b.Loose, e)
		return
	}
	if len(b.Rows) == 0 || b.Rows[len(b.Rows)-1].Student != e.Student {
		b.Rows = append(b.Rows, &gradebook.Row{Student: e.Student})
	}
	row := b.Rows[len(b.Rows)-1]
	row.Entries = append(row.Entries, e)
}

// Solutions returns how many files are to be judged.
func (g *Grading) Solutions() int { return len(g.solutions) }
