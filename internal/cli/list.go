package cli

import (
	"fmt"
	"math"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func (a app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list [WORD...]",
		Short: a.Say("List the built-in puzzles, or those that match some words", "내장 퍼즐을 보여 줍니다. 단어를 주면 맞는 것만 보여 줍니다"),
		Example: `  hop list
  hop list maze wall
  hop list 토마토 --lang ko`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(_ *cobra.Command, words []string) error { return a.list(words) },
	}
}

// list groups the puzzles by topic, in an order fit for study.
func (a app) list(words []string) error {
	var shown []*syntax.Puzzle
	var rows [][]string
	for _, p := range catalog.All() {
		if catalog.Matches(p, words) {
			shown = append(shown, p)
			about := p.About
			rows = append(
				rows,
				[]string{
					"  " + catalog.Name(p),
					about.Matches,
					about.Title.In(a.Lang) + ": " + about.Summary.In(a.Lang),
				},
			)
		}
	}
	if shown == nil {
		return fault.New(
			fault.Usage,
			"no built-in puzzle matches %s",
			"%s에 맞는 내장 퍼즐이 없습니다",
			term.Quote(strings.Join(words, " ")),
		)
	}

	style, width := stdoutStyle(), math.MaxInt16
	if isTerminal(os.Stdout) {
		width = max(style.Columns-1, 60)
	}
	var out strings.Builder
	for i, line := range term.Table(rows) {
		if topic := shown[i].About.Topic; i == 0 || topic != shown[i-1].About.Topic {
			out.WriteString("\n" + style.Bold(catalog.TopicTitle(topic).In(a.Lang)) + "\n")
		}
		out.WriteString(term.Cut(line, width) + "\n")
	}
	_, err := fmt.Print(out.String()[1:])
	return err
}
