package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
)

// This file finds the puzzle that a path names.

// pastBaekjoon is above every number of Baekjoon's, so a bare number past it can only be Programmers'.
const pastBaekjoon = 40_000

// mostWords is more than any title has.
const mostWords = 16

// A known puzzle is one that a path can name.
type known struct {
	*study.Folder
	site, number string
	titles       []string // its own, and then that of the public problem; each as joined words
	original     string   // the latter
	isSet        bool
}

func know(folder *study.Folder, isSet bool) *known {
	about := folder.About
	entry := catalog.Entry{Matches: about.Matches}
	k := &known{Folder: folder, site: entry.Site(), number: entry.Number(), isSet: isSet}
	k.original = joined(parse(folder.Entry.OriginalTitle).words)
	titles := append([]string{folder.Name(), about.Title.En, about.Title.Ko, k.original, k.number}, about.Aliases...)
	for _, title := range titles {
		// A built-in puzzle's number counts only with its site.
		title = joined(parse(title).words)
		isNumber := strings.Trim(title, "0123456789") == ""
		if title != "" && (!isNumber || !folder.IsBuiltIn() && title != k.number) {
			k.titles = append(k.titles, title)
		}
	}
	return k
}

// A finder knows the puzzles that were set, and the rest of the catalogue.
type finder struct {
	set      []*known
	byNumber map[string][]*known
	byTitle  map[string][]*known
}

func newFinder(set []*study.Folder) *finder {
	f := &finder{byNumber: map[string][]*known{}, byTitle: map[string][]*known{}}
	for _, folder := range set {
		f.set = append(f.set, know(folder, true))
	}
	all := slices.Clone(f.set)
	for _, puzzle := range catalog.All() {
		entry, _ := catalog.EntryOf(catalog.Name(puzzle))
		if !slices.ContainsFunc(set, func(s *study.Folder) bool { return s.Entry == entry }) {
			all = append(all, know(&study.Folder{Puzzle: puzzle, Entry: entry}, false))
		}
	}
	for _, k := range all {
		f.byNumber[k.number] = append(f.byNumber[k.number], k)
		for _, title := range k.titles {
			if !slices.Contains(f.byTitle[title], k) {
				f.byTitle[title] = append(f.byTitle[title], k)
			}
		}
	}
	delete(f.byNumber, "")
	return f
}

// A match is what a name says of a puzzle. The zero match says nothing.
type match struct {
	puzzles   []*known // several, if it could be any of them
	isGuess   bool
	isOutside bool // it surely names a problem that is not known
	hasNumber bool // it has a number that may be such a problem's
	isByTool  bool // a tool wrote the name, so it holds nobody's, and neither does any below it
}

func (m match) isDecided() bool { return m.puzzles != nil || m.isOutside }

// find returns what a path's names say, the one nearest the file first, and the index of the name that says it.
func (f *finder) find(names []name, outerSite string) (m match, at int) {
	for i := range names {
		if m, ok := f.asToolsWrite(names, i, siteAt(names, i, outerSite)); ok {
			return m, i
		}
	}
	hasNumber := false
	for i, n := range slices.Backward(names) {
		m := f.in(n, siteAt(names, i, outerSite))
		// In "2206/1234.py" the other number may be a student's. In "maze/1234.py" it is rather a problem's.
		if hasNumber && m.puzzles != nil {
			if !m.puzzles[0].isSet && !n.hasNumber(m.puzzles[0].number) {
				break
			}
			m.isGuess = true
		}
		if m.isDecided() {
			return m, i
		}
		hasNumber = hasNumber || m.hasNumber
	}
	return match{hasNumber: hasNumber}, len(names)
}

func (n name) hasNumber(number string) bool {
	return slices.ContainsFunc(n.words, func(w word) bool { return w.number() == number })
}

// siteAt returns the site that is named nearest to a name.
func siteAt(names []name, at int, outer string) string {
	site := outer
	for _, n := range names[:at+1] {
		site = cmp.Or(n.site(), site)
	}
	for _, n := range names[at+1:] {
		site = cmp.Or(site, n.site())
	}
	return site
}

// asToolsWrite reads a name that BaekjoonHub, LeetHub or leetgo wrote.
func (f *finder) asToolsWrite(names []name, at int, site string) (m match, ok bool) {
	n := names[at]
	if len(n.words) < 2 || !n.words[0].isNumber() || n.words[0].start > 0 || len(n.words[0].text) > 6 {
		return m, false
	}
	number := n.words[0]
	rest := n.text[number.end:]
	isFolder := at < len(names)-1

	if strings.HasPrefix(rest, ". ") && isFolder && site != "" { // "2206. Title"
		m.puzzles = f.numbered(number, site)
		return match{puzzles: m.puzzles, isOutside: m.puzzles == nil, isByTool: true}, true
	}

	// LeetHub's number may be the site's internal one, so the words are trusted.
	isSlug := strings.ContainsAny(rest[:1], "-.") && strings.Trim(rest[1:], "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	if !isSlug || site != "" && site != catalog.LeetCode || len(number.text) > 4 {
		return m, false
	}
	slug := joined(n.words[1:])
	m.puzzles = where(f.byTitle[slug], func(k *known) bool { return k.site == catalog.LeetCode && k.original == slug })
	if m.puzzles == nil && f.byTitle[slug] != nil && number.text[0] != '0' && site == "" { // "2178-maze"
		return m, false
	}
	file := names[len(names)-1].text
	holdsItsFile := isFolder && (file == n.text || file == "solution" && rest[0] == '.')
	isPadded := number.text[0] == '0' && len(number.text) == 4
	isLongerThanAName := len(n.words) > 4 || len(n.words) > 2 && (site != "" || isPadded)
	m.isOutside = m.puzzles == nil
	m.isByTool = true
	return m, m.puzzles != nil || holdsItsFile || isLongerThanAName
}

// in reads a name that a person wrote.
func (f *finder) in(n name, site string) (m match) {
	titled, from, to := f.longestTitle(n, site)
	for i, w := range n.words {
		if isInTitle := from <= i && i < to; isInTitle || !w.isNumber() {
			continue
		}
		if agreed := where(titled, func(k *known) bool { return k.number == w.number() }); agreed != nil {
			return match{puzzles: preferSet(agreed)}
		}
		if isCount := i > 0 && w.isCount() && n.words[i-1].isIn(fillers); isCount { // "week3"
			continue
		}
		for _, k := range f.numbered(w, site) {
			if !slices.Contains(m.puzzles, k) {
				m.puzzles = append(m.puzzles, k)
			}
		}
		isAfterSite := i > 0 && n.words[i-1].site() != "" && len(w.text) <= 6
		m.hasNumber = m.hasNumber || w.mayBeProblem()
		m.isOutside = m.isOutside || isAfterSite && site != ""
	}
	if m.puzzles != nil {
		return match{puzzles: preferSet(m.puzzles), isGuess: titled != nil && to-from > 1}
	}
	if titled == nil || m.isOutside {
		return m
	}
	isSequel := to < len(n.words) && (n.words[to].isCount() || n.words[to].isIn(sequels))
	if !titled[0].isSet && (isSequel || m.hasNumber) {
		return match{isOutside: true}
	}
	isWhole := to-from == len(n.words)
	isSure := titled[0].isSet && !isSequel || isWhole && n.text == titled[0].Name()
	return match{puzzles: titled, isGuess: !isSure}
}

// numbered returns the puzzles with a number. With no site, it is that of a puzzle which was set, or else
// Baekjoon's: LeetCode's numbers overlap those, and are never guessed.
func (f *finder) numbered(w word, site string) []*known {
	value, _ := strconv.Atoi(w.text) // one that is too long is in no table
	return preferSet(where(f.byNumber[w.number()], func(k *known) bool {
		if site != "" {
			return k.site == site
		}
		return k.isSet || k.site == catalog.Baekjoon || k.site == catalog.Programmers && value > pastBaekjoon
	}))
}

// longestTitle returns the puzzles whose title is the longest run of a name's words, and the run.
func (f *finder) longestTitle(n name, site string) (puzzles []*known, from, to int) {
	longest := 0
	for i := range n.words {
		for j := i + 1; j <= min(len(n.words), i+mostWords); j++ {
			title := joined(n.words[i:j])
			found := where(f.byTitle[title], func(k *known) bool { return site == "" || k.site == site || !k.IsBuiltIn() })
			if found != nil && len(title) > longest {
				named := where(found, func(k *known) bool { return k.isSet || k.titles[0] == title })
				if named != nil {
					found = named
				}
				puzzles, longest = preferSet(found), len(title)
				from, to = i, j
			}
		}
	}
	return puzzles, from, to
}

func preferSet(puzzles []*known) []*known {
	if set := where(puzzles, func(k *known) bool { return k.isSet }); set != nil {
		return set
	}
	return puzzles
}

func where(puzzles []*known, holds func(*known) bool) (found []*known) {
	for _, k := range puzzles {
		if holds(k) {
			found = append(found, k)
		}
	}
	return found
}
