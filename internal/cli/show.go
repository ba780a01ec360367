package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

func showCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show PUZZLE",
		Short: "Print a puzzle's file, ready to be saved and changed",
		Example: `  hop show 1326
  hop show frog > my.hop`,
		Args:              takes(0, "PUZZLE"),
		ValidArgsFunction: completePuzzle,
		RunE: func(_ *cobra.Command, args []string) error {
			puzzle, err := loadPuzzle(args[0])
			if err == nil {
				_, err = fmt.Print(puzzle.Source)
			}
			return err
		},
	}
}
