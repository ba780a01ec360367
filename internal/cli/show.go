package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func (a app) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show PUZZLE",
		Short: a.Say("Print a puzzle's file, ready to be saved and changed", "퍼즐 파일을 출력합니다. 저장해서 고쳐 쓸 수 있습니다"),
		Example: `  hop show 1326
  hop show frog > my.hop`,
		Args:              takes(0, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
		RunE: a.withPuzzle(func(_ context.Context, puzzle *syntax.Puzzle, _ []string) error {
			_, err := fmt.Print(puzzle.Source)
			return err
		}),
	}
}
