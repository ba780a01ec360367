// Package catalog holds the built-in puzzles, as embedded .hop files.
package catalog

import (
	"embed"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

//go:embed puzzles/*/puzzle.hop
var builtIn embed.FS

// index has a line for each puzzle, in an order fit for study: its name, and the
// number of the public problem. A run by name or number thus parses one file.
//
//go:embed index.txt
var index string

// Names returns the names of the built-in puzzles, in alphabetical order.
func Names() []string {
	names := InStudyOrder()
	slices.Sort(names)
	return names
}

// InStudyOrder returns the names by topic, the easier first.
func InStudyOrder() (names []string) {
	for line := range strings.Lines(index) {
		names = append(names, strings.Fields(line)[0])
	}
	return names
}

// All returns every puzzle, in study order.
var All = sync.OnceValue(func() (all []*syntax.Puzzle) {
	for _, name := range InStudyOrder() {
		puzzle, err := load(name)
		if err != nil {
			panic(err) // a test parses them all
		}
		all = append(all, puzzle)
	}
	return all
})

// Name returns the name of a puzzle: that of its file.
func Name(p *syntax.Puzzle) string {
	return strings.TrimSuffix(filepath.Base(p.File), filepath.Ext(p.File))
}

func load(name string) (*syntax.Puzzle, error) {
	src, err := builtIn.ReadFile("puzzles/" + name + "/puzzle.hop")
	if err != nil {
		return nil, err
	}
	return syntax.Parse(name+".hop", src)
}

// Find returns the puzzle with the given name, number, alias or title. Its error
// lists the candidates, or suggests the nearest names.
func Find(key string) (*syntax.Puzzle, error) {
	if puzzle, err := load(key); err == nil {
		return puzzle, nil
	}
	if before, _, found := strings.Cut(index, " "+key+"\n"); found {
		return load(before[strings.LastIndexByte(before, '\n')+1:])
	}
	var candidates []*syntax.Puzzle
	for _, p := range All() {
		titles := append([]string{p.About.Title.En, p.About.Title.Ko, p.About.Matches}, p.About.Aliases...)
		if slices.ContainsFunc(titles, func(title string) bool { return fold(title) == fold(key) }) {
			candidates = append(candidates, p)
		}
	}
	switch len(candidates) {
	case 0:
		return nil, notFound(key)
	case 1:
		return candidates[0], nil
	}
	var names []string
	for _, p := range candidates {
		names = append(names, Name(p)+" ("+p.About.Matches+")")
	}
	return nil, fault.New(fault.Usage, "%s could be any of these puzzles: %s", "%s에 해당하는 퍼즐이 여럿입니다: %s",
		term.Quote(key), strings.Join(names, ", "))
}

// fold drops the differences that people do not mean: case, spaces, and macOS's decomposed Hangul.
func fold(s string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(s)), ""))
}

func notFound(key string) error {
	known := Names()
	for _, p := range All() {
		known = append(append(known, p.About.Aliases...), p.About.Title.Ko)
	}
	advice := i18n.T("`hop list` shows them all", "`hop list`로 목록을 볼 수 있습니다")
	if near := term.Nearest(key, known); len(near) > 0 {
		advice = i18n.T("the nearest: %s", "비슷한 이름: %s", strings.Join(near[:min(len(near), 4)], ", "))
	}
	return fault.New(
		fault.Usage,
		"there is no built-in puzzle %s; %s",
		"내장 퍼즐 중에 %s은(는) 없습니다. %s",
		term.Quote(key),
		advice,
	)
}

// Matches reports whether each of some words is somewhere in a puzzle's description.
func Matches(p *syntax.Puzzle, words []string) bool {
	about, topic := p.About, TopicTitle(p.About.Topic)
	parts := []string{
		Name(p), about.Matches, about.Topic, topic.En, topic.Ko,
		about.Title.En, about.Title.Ko, about.Summary.En, about.Summary.Ko,
	}
	text := fold(strings.Join(append(parts, about.Aliases...), "|"))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, fold(word)) })
}

var topics = map[string]i18n.Text{
	"line":    i18n.T("Searching a line (BFS)", "수직선 탐색 (BFS)"),
	"dp":      i18n.T("One way along a line (DP)", "한 방향 진행 (DP)"),
	"grid":    i18n.T("Grids", "격자"),
	"regions": i18n.T("Regions and components", "영역과 연결 요소"),
	"state":   i18n.T("Searching with state", "상태가 있는 탐색"),
	"graph":   i18n.T("Graphs (Dijkstra)", "그래프 (다익스트라)"),
}

// TopicTitle returns the heading for a topic.
func TopicTitle(topic string) i18n.Text {
	if title, ok := topics[topic]; ok {
		return title
	}
	return i18n.Plain(topic)
}

// originals are the puzzles of the first release. Their names and aliases win over a
// file of the same name.
const originals = `
a-to-b coin-change elevator equal-values escape four-digit-register frog-1 frog-2 frog
generate-string hide-and-seek-2 hide-and-seek-3 hide-and-seek-4 hide-and-seek jump-jump
jump-to-zero make-one-2 make-one oranges pay-to-win plus-minus-double reachable-stones
removing-digits stone-bridge two-buttons`

// IsOriginal reports whether a key has found its puzzle since the first release.
func IsOriginal(key string, p *syntax.Puzzle) bool {
	isOriginal := slices.Contains(strings.Fields(originals), Name(p))
	return isOriginal && (key == Name(p) || slices.Contains(p.About.Aliases, key))
}
