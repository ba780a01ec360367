package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
)

func listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the built-in puzzles",
		Example: `  hop list
  hop list --lang ko`,
		Args:              takes(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	l := langFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		rows := [][]string{{l.Say("NAME", "이름"), l.Say("MATCHES", "같은 문제"), l.Say("SUMMARY", "요약")}}
		for _, name := range catalog.Names() {
			p, err := catalog.Find(name)
			if err != nil {
				return err
			}
			rows = append(rows, []string{name, p.About.Matches, p.About.Title.In(*l) + ": " + p.About.Summary.In(*l)})
		}
		lines := term.Table(rows)
		if isTerminal(os.Stdout) {
			width := max(columns(os.Stdout)-1, 60)
			for i := range lines {
				lines[i] = term.Cut(lines[i], width)
			}
		}
		_, err := fmt.Println(strings.Join(lines, "\n"))
		return err
	}
	return cmd
}
