// Package catalog holds the built-in puzzles: a folder for each, an index that puts them in
// an order to study in, and the ways in which people find one.
package catalog

import (
	"embed"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// RulesFile is the one file that a puzzle's folder must have.
const RulesFile = "puzzle.hop"

//go:embed puzzles/*/puzzle.hop
var rules embed.FS

// Material holds the prose and the model solutions, under puzzles/NAME and tracks/NAME. It is
// apart from the rules so that the linker leaves it out of a program that only solves.
//
//go:embed puzzles/*/*.md puzzles/*/solution.* tracks
var Material embed.FS

// Names returns the names of the built-in puzzles, in alphabetical order.
func Names() []string {
	names := InStudyOrder()
	slices.Sort(names)
	return names
}

// InStudyOrder returns the names by track, each after all that it needs.
func InStudyOrder() (names []string) {
	for entry := range Entries {
		names = append(names, entry.Name)
	}
	return names
}

// All returns every puzzle, in study order.
var All = sync.OnceValue(func() (all []*syntax.Puzzle) {
	for entry := range Entries {
		puzzle, err := load(entry.Name)
		if err != nil {
			panic(err) // a test parses them all
		}
		all = append(all, puzzle)
	}
	return all
})

// Name returns the name of a puzzle: that of its folder, or else of its lone file.
func Name(p *syntax.Puzzle) string {
	folder, file := filepath.Split(p.File)
	if file == RulesFile && filepath.Clean(folder) != "." {
		return filepath.Base(folder)
	}
	return strings.TrimSuffix(file, filepath.Ext(file))
}

func load(name string) (*syntax.Puzzle, error) {
	src, err := rules.ReadFile("puzzles/" + name + "/" + RulesFile)
	if err != nil {
		return nil, err
	}
	return syntax.Parse(name+".hop", src)
}

// TopicTitle returns the heading for a puzzle's `topic` line.
func TopicTitle(topic string) i18n.Text {
	switch topic {
	case "line":
		return i18n.T("Searching a line (BFS)", "수직선 탐색 (BFS)")
	case "dp":
		return i18n.T("One way along a line (DP)", "한 방향 진행 (DP)")
	case "grid":
		return i18n.T("Grids", "격자")
	case "regions":
		return i18n.T("Regions and components", "영역과 연결 요소")
	case "state":
		return i18n.T("Searching with state", "상태가 있는 탐색")
	case "graph":
		return i18n.T("Graphs", "그래프")
	}
	return i18n.Plain(topic)
}

// firstReleased are the puzzles of the first release. Their names and aliases win over a
// file of the same name.
const firstReleased = `
a-to-b coin-change elevator equal-values escape four-digit-register frog-1 frog-2 frog
generate-string hide-and-seek-2 hide-and-seek-3 hide-and-seek-4 hide-and-seek jump-jump
jump-to-zero make-one-2 make-one oranges pay-to-win plus-minus-double reachable-stones
removing-digits stone-bridge two-buttons`

// WinsOverFile reports whether a key has found its puzzle since the first release.
func WinsOverFile(key string, p *syntax.Puzzle) bool {
	isFirstReleased := slices.Contains(strings.Fields(firstReleased), Name(p))
	return isFirstReleased && (key == Name(p) || slices.Contains(p.About.Aliases, key))
}
