package catalog

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The sites whose problems have numbers.
const (
	Baekjoon    = "Baekjoon"
	LeetCode    = "LeetCode"
	Programmers = "Programmers"
)

// siteNames are the ways in which people write each site. The first is ours.
var siteNames = [...][]string{
	{Baekjoon, "boj", "bj", "백준"},
	{LeetCode, "lc", "리트코드", "릿코드"},
	{Programmers, "pgs", "pg", "프로그래머스"},
	{"Codeforces", "cf", "코드포스"},
	{"AtCoder", "앳코더"},
	{"CSES"},
}

// A query is what someone typed for a puzzle, such as "백준 2206번" or "45. Jump Game II".
// Any of its parts may be missing.
type query struct{ site, number, rest string }

func parseQuery(typed string) (q query) {
	const separators = " :#-_.,[]()"
	text := strings.Trim(normalize(typed), separators)
	q.site, text = cutSite(text)
	text = strings.TrimLeft(text, separators)

	afterDigits := strings.TrimLeftFunc(text, isDigit)
	rest := strings.TrimPrefix(strings.TrimPrefix(afterDigits, " 번"), "번")
	endsWord := rest == "" || strings.ContainsAny(rest[:1], separators)
	if afterDigits == text || !endsWord {
		q.rest = text
		return q
	}
	digits := strings.TrimSuffix(text, afterDigits)
	q.number = cmp.Or(strings.TrimLeft(digits, "0"), "0")
	q.rest = strings.TrimLeft(rest, separators)
	if q.site == "" { // as in "2206 백준"
		q.site, q.rest = cutSite(q.rest)
	}
	return q
}

// cutSite returns the site that a normalized text starts with, if any, and the rest.
func cutSite(text string) (site, rest string) {
	for _, names := range siteNames {
		for _, name := range names {
			rest, found := strings.CutPrefix(text, strings.ToLower(name))
			continuesWord := rest != "" && 'a' <= rest[0] && rest[0] <= 'z'
			if found && !continuesWord {
				return names[0], rest
			}
		}
	}
	return "", text
}

// admits reports whether an entry has the query's site and number, where it gives them.
func (q query) admits(e Entry) bool {
	return (q.site == "" || q.site == e.Site()) && (q.number == "" || q.number == e.Number())
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// normalize drops the differences that people do not mean: case, full-width forms, odd spaces,
// and macOS's decomposed Hangul.
func normalize(s string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(s)), " "))
}

// fold drops the spaces too.
func fold(s string) string { return strings.ReplaceAll(normalize(s), " ", "") }

// letters keeps only the letters and digits, so that "jump-game-ii" is "Jump Game II".
func letters(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, normalize(s))
}

// SiteOf returns the site that a word starts with, as people write it, or "".
func SiteOf(word string) string {
	site, _ := cutSite(normalize(word))
	return site
}
