package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/study"
)

type commandFunc = func(*cobra.Command, []string) error

// withFolder makes a command of a function that needs the puzzle in its first argument.
func (a app) withFolder(run func(context.Context, *study.Folder, []string) error) commandFunc {
	return func(cmd *cobra.Command, args []string) error {
		folder, err := study.Open(args[0])
		if err != nil {
			return err
		}
		a.remark(folder.Notes...)
		return run(cmd.Context(), folder, args)
	}
}

// withPuzzle is withFolder for a function that needs only the rules.
func (a app) withPuzzle(run func(context.Context, *syntax.Puzzle, []string) error) commandFunc {
	return a.withFolder(func(ctx context.Context, folder *study.Folder, args []string) error {
		return run(ctx, folder.Puzzle, args)
	})
}

func (a app) completePuzzle(_ *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var names []string
	for _, p := range catalog.All() {
		for _, known := range append([]string{catalog.Name(p)}, p.About.Aliases...) {
			if strings.HasPrefix(known, prefix) {
				names = append(names, cobra.CompletionWithDesc(known, p.About.Title.In(a.Lang)))
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
