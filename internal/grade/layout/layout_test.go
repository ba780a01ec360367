package layout

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/grade/intake"
	"github.com/hopline/hopline/internal/study"
)

// Each line is a path, its student and its puzzle. A ? marks a guess, "outside" a problem that is not to be
// judged, and - any other file that is not.
var layouts = []struct{ name, set, lines string }{
	{"by hand", "", `
		kim/2206.py | kim | break-one-wall
		2206/lee.py | lee | break-one-wall
		park_2206.cpp | park | break-one-wall
		park_2206_final (2).cpp | park | break-one-wall
		BOJ_2206_김철수.java | 김철수 | break-one-wall
		1697번 이영희 20231234.py | 이영희 20231234 | hide-and-seek
		2206-jung.py | jung | break-one-wall
		s01_1697.py | s01 | hide-and-seek
		2206/20231234.py | 20231234 | break-one-wall
		2206/choi.txt | choi | -
		han/week3/boj2206/Main.java | han | break-one-wall
		Ruby/2206.py | Ruby | break-one-wall
		Knight/2206.py | Knight | break-one-wall
		José Gold_1697.py | José Gold | hide-and-seek
		kim/1697_2206.py | kim | -
		kim/토마토.py | kim | -
		README.md | | -`},
	{"one person by hand", "", `
		week3/boj2206/Main.java | | break-one-wall
		week4/1697_숨바꼭질.py | | hide-and-seek
		bfs/maze.py | | maze
		bfs/숨바꼭질 3.py | | hide-and-seek-3?
		bfs/숨바꼭질 77.py | | outside
		maze/1000.py | | outside
		leetcode/45.py | | fewest-jumps
		45. Jump Game II.py | | fewest-jumps
		1654.py | | outside
		boj/1654.py | | outside
		lc1654.py | | bug-goes-home
		leetcode/1697.py | | outside
		swea/2206.py | | outside
		1844.py | | outside
		43162.py | | components-of-programmers
		scripts/update.py | | -`},
	{"a course site", "2206 1697", `
		Week 3/Kim Minsu_1697_assignsubmission_file_/2206.py | Kim Minsu_1697 | break-one-wall
		Week 3/Kim Minsu_1697_assignsubmission_file_/main.py | Kim Minsu_1697 | -
		Week 3/Kim Minsu_1698_assignsubmission_file_/hw.zip/src/1697.c | Kim Minsu_1698 | hide-and-seek
		Week 3/이영희(20231234)/2178.py | 이영희(20231234) | outside
		Week 3/notebook/2206.ipynb | notebook | -
		Week 3/nothing/ | nothing | -
		Week 3/packed_hw3.7z | packed | -
		Week 3/zipped_hw3.zip/hide-and-seek.py | zipped | hide-and-seek
		Week 3/leejo_late_4321_987654_2206-1.py | leejo_4321 | break-one-wall
		Week 3/HW 3_jdoe_attempt_2026-03-01-10-00-00_1697.py | jdoe | hide-and-seek`},
	{"the site's own list", "2206", `
		kim/main.py | kim | break-one-wall?
		kim/1000.py | kim | outside
		lee/report.txt | lee | -
		roster.csv | | -`},
	{"one student", "", `
		kim/2206.py | kim | break-one-wall
		kim/1697.py | kim | hide-and-seek`},
	{"sections", "", `
		monday/kim/2206.py | monday/kim | break-one-wall
		monday/lee/2206.py | monday/lee | break-one-wall
		friday/kim/2206.py | friday/kim | break-one-wall
		friday/han/2206.py | friday/han | break-one-wall`},
	{"a number that was set", "leetcode:1654 maze", `
		kim/1654.py | kim | bug-goes-home
		lee/boj1654.py | lee | outside
		lee/maze_2.py | lee | maze?`},
	{"tools", "", `
		백준/Gold/2206.` + "\u2005벽\u2005부수고\u2005이동하기/벽\u2005부수고\u2005이동하기" + `.py | | break-one-wall
		백준/Gold/7569. 토마토/토마토.cc | | tomatoes-3d
		백준/Gold/7569. 토마토/README.md | | -
		백준/Silver/1654. 랜선 자르기/랜선 자르기.py | | outside
		백준/Gold/29999. 토마토/토마토.py | | outside
		프로그래머스/2/1844. 게임 맵 최단거리/게임 맵 최단거리.java | | game-map
		SWEA/D4/1697. 문제/문제.py | | outside
		0045-jump-game-ii/0045-jump-game-ii.py | | fewest-jumps
		1036-rotting-oranges/1036-rotting-oranges.py | | rotting-oranges
		1697-strings-differ/1697-strings-differ.py | | outside
		0045-another-problem/0045-another-problem.py | | outside
		python/0045.jump-game-ii/solution.py | | fewest-jumps
		python/2206.divide-array/solution.py | | outside`},
	{"an archive by topic", "", `
		walls/2206.py | | break-one-wall
		hiding/1697.py | | hide-and-seek
		sums/1000.py | | outside
		sums/1001.py | | outside
		stars/2438_stars.py | | outside`},
}

func TestLayouts(t *testing.T) {
	network, _ := study.BuiltIn("programmers:43162")
	for _, layout := range layouts {
		t.Run(layout.name, func(t *testing.T) {
			want := map[string]string{}
			var files []intake.File
			lines := strings.ReplaceAll(layout.lines, "components-of-programmers", network.Name())
			for line := range strings.Lines(strings.TrimSpace(lines)) {
				name, place, _ := strings.Cut(strings.TrimSpace(line), " |")
				want[path.Clean(name)] = strings.TrimSpace(place)
				files = append(files, intake.File{Path: path.Clean(name), IsFolder: strings.HasSuffix(name, "/")})
				for dir := path.Dir(path.Clean(name)); dir != "."; dir = path.Dir(dir) {
					files = append(files, intake.File{Path: dir, IsFolder: true})
				}
			}
			slices.SortFunc(files, func(a, b intake.File) int { return strings.Compare(a.Path, b.Path) })
			var set []*study.Folder
			for key := range strings.FieldsSeq(layout.set) {
				folder, _ := study.BuiltIn(key)
				set = append(set, folder)
			}
			for _, p := range Arrange("handed-in", files, set, func(string) bool { return false }) {
				if got := strings.TrimSpace(p.Student + " | " + column(p)); got != want[p.Path] {
					t.Errorf("%s: got %q, want %q", p.Path, got, want[p.Path])
				}
				delete(want, p.Path)
			}
			if len(want) > 0 {
				t.Errorf("these vanished: %v", want)
			}
		})
	}
}

func column(p Place) string {
	switch {
	case p.Puzzle != nil && !p.Guess.IsZero():
		return p.Puzzle.Name() + "?"
	case p.Puzzle != nil:
		return p.Puzzle.Name()
	case p.Why.IsZero():
		return "no reason"
	case p.IsOutside:
		return "outside"
	}
	return "-"
}
