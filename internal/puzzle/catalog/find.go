package catalog

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Find returns the puzzle with a name, a title, an alias or a public problem's number, which
// may follow the name of its site. Its error lists the candidates, or suggests the nearest names.
func Find(key string) (*syntax.Puzzle, error) {
	if puzzle, err := load(key); err == nil {
		return puzzle, nil
	}
	switch candidates := Exact(key); len(candidates) {
	case 0:
		return nil, notFound(key)
	case 1:
		return load(candidates[0].Name)
	default:
		return nil, ambiguous(key, candidates)
	}
}

// Exact returns the puzzles that a key names outright. More than one share a title.
func Exact(key string) []Entry {
	q := parseQuery(key)
	if q.number != "" && q.rest == "" {
		return entriesWhere(q.admits)
	}
	// A closer likeness wins, and our own titles win over the originals'.
	for _, simplify := range []func(string) string{fold, letters} {
		for _, titlesOf := range []func(Entry, *syntax.Puzzle) []string{ownTitles, originalTitles} {
			if found := titled(key, titlesOf, simplify); found != nil {
				return found
			}
		}
	}
	return nil
}

// titled returns the puzzles that have a key as a title, with or without its site and number.
func titled(key string, titlesOf func(Entry, *syntax.Puzzle) []string, simplify func(string) string) (found []Entry) {
	q := parseQuery(key)
	whole := simplify(key)
	rest := simplify(q.rest)
	for entry, puzzle := range described {
		isTitle := func(typed string) bool {
			isTyped := func(title string) bool { return simplify(title) == typed }
			return typed != "" && slices.ContainsFunc(titlesOf(entry, puzzle), isTyped)
		}
		if isTitle(whole) || q.admits(entry) && isTitle(rest) {
			found = append(found, entry)
		}
	}
	return found
}

func ownTitles(e Entry, p *syntax.Puzzle) []string {
	return append([]string{e.Name, e.Matches, p.About.Title.En, p.About.Title.Ko}, p.About.Aliases...)
}

func originalTitles(e Entry, _ *syntax.Puzzle) []string { return []string{e.OriginalTitle, e.Number()} }

// described yields each entry with its puzzle.
func described(yield func(Entry, *syntax.Puzzle) bool) {
	puzzles := All()
	for entry := range Entries {
		if !yield(entry, puzzles[0]) {
			return
		}
		puzzles = puzzles[1:]
	}
}

func entriesWhere(holds func(Entry) bool) (entries []Entry) {
	for entry := range Entries {
		if holds(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Doubt returns a note if a key is a bare number that found another site's problem, and is
// likely to be meant as Baekjoon's, whose numbers have four or five digits.
func Doubt(key string, found Entry) (note i18n.Text, isInDoubt bool) {
	q := parseQuery(key)
	isBare := q.site == "" && q.rest == ""
	if !isBare || found.Site() == Baekjoon || len(q.number) < 4 || len(q.number) > 5 {
		return i18n.Text{}, false
	}
	return i18n.T("%s is taken as %s (%s); Baekjoon's problem of that number is not built in",
		"%s번을 %s(%s) 문제로 봅니다. 같은 번호의 백준 문제는 내장되어 있지 않습니다",
		q.number, found.Matches, found.Name), true
}

func ambiguous(key string, candidates []Entry) error {
	var names []string
	for _, entry := range candidates {
		names = append(names, entry.Name+" ("+entry.Matches+")")
	}
	return fault.New(fault.Usage, "%s could be any of these puzzles: %s", "%s에 해당하는 퍼즐이 여럿입니다: %s",
		term.Quote(key), strings.Join(names, ", "))
}

// notFound suggests names and titles, but never a number: the next number is another problem.
func notFound(key string) error {
	const mostSuggested = 4
	q := parseQuery(key)
	var known []string
	for entry, puzzle := range described {
		if q.admits(entry) {
			known = append(known, entry.Name, puzzle.About.Title.Ko, entry.OriginalTitle)
		}
	}
	slices.Sort(known)
	advice := i18n.T("`hop list` shows them all", "`hop list`로 목록을 볼 수 있습니다")
	if near := term.Nearest(q.rest, slices.Compact(known)); q.rest != "" && len(near) > 0 {
		advice = i18n.T("the nearest: %s", "비슷한 이름: %s", strings.Join(near[:min(len(near), mostSuggested)], ", "))
	}
	return fault.New(fault.Usage, "there is no built-in puzzle %s; %s", "%s에 해당하는 내장 퍼즐이 없습니다. %s",
		term.Quote(key), advice)
}
