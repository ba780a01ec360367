package catalog

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Search returns the puzzles that some words name outright, and then, in study order, the others
// that have each of the words in their description. With no words, that is all of them.
func Search(words string) (exact, others []Entry) {
	exact = Exact(words)
	q := parseQuery(words)
	// A number beside a site is that problem's. Elsewhere it may be part of a title.
	wanted := strings.Fields(q.rest)
	if q.site == "" && q.rest != "" {
		wanted = strings.Fields(normalize(words))
		q.number = ""
	}
	for entry, puzzle := range described {
		text := description(entry, puzzle)
		isMissing := func(word string) bool { return !hasWord(text, word) }
		if q.admits(entry) && !slices.ContainsFunc(wanted, isMissing) && !slices.Contains(exact, entry) {
			others = append(others, entry)
		}
	}
	return exact, others
}

func description(e Entry, p *syntax.Puzzle) string {
	parts := append(ownTitles(e, p), e.OriginalTitle, e.Track, p.About.Topic)
	for _, text := range []i18n.Text{p.About.Summary, TopicTitle(p.About.Topic), TrackTitle(e.Track)} {
		parts = append(parts, text.En, text.Ko)
	}
	return fold(strings.Join(parts, "|"))
}

// hasWord finds a word anywhere, but a number only whole, so that 45 is not found in 1345.
func hasWord(text, word string) bool {
	if strings.TrimFunc(word, isDigit) != "" {
		return strings.Contains(text, word)
	}
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
	return slices.Contains(numbers, word)
}

// TrackTitle returns the title of a track: the heading that opens its page.
func TrackTitle(track string) i18n.Text {
	heading := func(l i18n.Lang) string {
		page, _ := Material.ReadFile("tracks/" + track + "/" + string(l) + ".md") // a test reads them all
		first, _, _ := strings.Cut(string(page), "\n")
		return strings.TrimPrefix(first, "# ")
	}
	return i18n.Text{En: heading(i18n.English), Ko: heading(i18n.Korean)}
}
