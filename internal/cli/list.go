package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
)

func (a app) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list [WORD...]",
		Short: a.Say("List the built-in puzzles in study order, or search them", "내장 퍼즐을 공부할 순서대로 보여 주거나 검색합니다"),
		Long: a.Say(`List shows the puzzles by track, each with a level from 1 to 5. It marks those that
you have solved with *, and the one to try next with >.`,
			`퍼즐을 트랙별로 보여 줍니다. 난이도는 1부터 5까지이고, 푼 퍼즐에는 *, 다음에 풀 퍼즐에는 >가 붙습니다.`),
		Example: `  hop list
  hop list maze wall
  hop list 백준 2206번 --lang ko`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := cmd.Flags().Bool("json", false, a.Say("print one JSON object for each puzzle", "퍼즐마다 JSON 객체 하나를 출력합니다"))
	cmd.RunE = func(_ *cobra.Command, words []string) error {
		typed := strings.Join(words, " ")
		puzzles := study.List(typed, a.Lang, study.Solved("."))
		switch {
		case puzzles == nil:
			return fault.New(fault.Usage, "no built-in puzzle matches %s", "%s에 맞는 내장 퍼즐이 없습니다", term.Quote(typed))
		case *asJSON:
			return printEach(puzzles)
		}
		_, err := fmt.Print(a.listing(puzzles, len(words) == 0))
		return err
	}
	return cmd
}

func printEach(puzzles []study.Listing) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	for _, puzzle := range puzzles {
		if err := encoder.Encode(puzzle); err != nil {
			return err
		}
	}
	return nil
}

// listing puts each run of puzzles under the heading of its track.
func (a app) listing(puzzles []study.Listing, isWhole bool) string {
	var rows [][]string
	for _, p := range puzzles {
		level := strconv.Itoa(p.Level) + " " + markOf(p)
		rows = append(rows, []string{"  " + p.Name, level, p.Matches, p.Title + ": " + p.Summary})
	}
	style := stdoutStyle()
	width := math.MaxInt16
	if isTerminal(os.Stdout) {
		width = max(style.Columns-1, 60)
	}
	var lines []string
	for i, line := range term.Table(rows) {
		if track := puzzles[i].Track; i == 0 || track != puzzles[i-1].Track {
			lines = append(lines, "", style.Bold(catalog.TrackTitle(track).In(a.Lang))+"  (hop track "+track+")")
		}
		lines = append(lines, term.Cut(line, width))
	}
	if isWhole {
		lines = append(lines, "", a.progress(puzzles))
	}
	return strings.Join(lines[1:], "\n") + "\n"
}

func markOf(p study.Listing) string {
	switch {
	case p.IsSolved:
		return "*"
	case p.IsNext:
		return ">"
	}
	return " "
}

func (a app) progress(all []study.Listing) string {
	solved := 0
	for _, p := range all {
		if p.IsSolved {
			solved++
		}
	}
	line := a.Say("Levels go from 1 to 5. Solved (*): %d of %d.", "난이도는 1부터 5까지입니다. 푼 퍼즐(*): %[2]d개 중 %[1]d개.",
		solved, len(all))
	if next := slices.IndexFunc(all, func(p study.Listing) bool { return p.IsNext }); next >= 0 {
		line += a.Say(" Next (>): %s", " 다음 퍼즐(>): %s", "hop statement "+all[next].Name)
	}
	return line
}
