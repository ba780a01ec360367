package web

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// catalogue lists the puzzles that the words in Text find. With no words that is all, in study order.
func (s *Server) catalogue(c *call) (any, error) {
	solved := s.folder.solved()
	var languages, tracks [][2]string
	for _, language := range toolchain.Languages() {
		languages = append(languages, [2]string{language.Name, language.Extension()})
	}
	for _, track := range catalog.Tracks() {
		tracks = append(tracks, [2]string{track, catalog.TrackTitle(track).In(c.Lang)})
	}
	own, err := s.ownListings(c.Text, c.Lang, solved)
	return map[string]any{
		"puzzles":   append([]study.Listing{}, study.List(c.Text, c.Lang, solved)...),
		"own":       own,
		"tracks":    tracks,
		"languages": languages,
		"folder":    s.folder.path,
		"lang":      c.Lang,
	}, err
}

// ownPuzzles returns the rules' file of each of the user's own puzzles.
func (f *folder) ownPuzzles() ([]string, error) {
	stamps, err := f.stamps()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(stamps)), func(name string) bool { return !isOwnPuzzle(name) }), err
}

// ownListings lists the user's own puzzles that have each of some words in their name, title or summary.
func (s *Server) ownListings(words string, l i18n.Lang, solved []string) ([]study.Listing, error) {
	ids, err := s.folder.ownPuzzles()
	listings := []study.Listing{}
	for _, id := range ids {
		listing := study.Listing{Name: id, Title: stemOf(id), IsSolved: slices.Contains(solved, id)}
		about := []string{stemOf(id)}
		// A puzzle with a mistake in it is listed too, so that it can be mended.
		if puzzle, err := s.puzzleOf(&call{Puzzle: id}); err == nil {
			titles := inBoth(func(l i18n.Lang) string { return titleOf(puzzle, l) })
			summary := puzzle.About.Summary
			listing.Title = titles[l]
			listing.Summary = summary.In(l)
			about = append(about, titles[i18n.English], titles[i18n.Korean], summary.En, summary.Ko)
		}
		text := strings.ToLower(strings.Join(about, " "))
		isMissing := func(word string) bool { return !strings.Contains(text, word) }
		if !slices.ContainsFunc(strings.Fields(strings.ToLower(words)), isMissing) {
			listings = append(listings, listing)
		}
	}
	return listings, err
}

func titleOf(puzzle *study.Folder, l i18n.Lang) string {
	written := ""
	if page, err := puzzle.Page(l); err == nil {
		written = page.Title
	}
	return cmp.Or(written, statement.Title(puzzle.Puzzle, l))
}

// isOwnPuzzle reports whether a file is a puzzle's rules, and not merely a copy of them in its folder.
func isOwnPuzzle(name string) bool {
	dir, file := path.Split(name)
	return isPuzzleFile(name) && (dir == "" || file == catalog.RulesFile)
}

// homeOf returns the lone file or the folder that a user's own puzzle is.
func homeOf(id string) string {
	home, _, _ := strings.Cut(id, "/")
	return home
}

// stemOf returns the name of a puzzle, which those of its solutions start with.
func stemOf(id string) string {
	if home := homeOf(id); home != id || !isPuzzleFile(id) {
		return home
	}
	return strings.TrimSuffix(id, path.Ext(id))
}
