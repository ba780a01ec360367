package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// withPuzzle makes a command of a function that needs the puzzle in its first argument.
func (a app) withPuzzle(
	run func(context.Context, *syntax.Puzzle, []string) error,
) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		puzzle, err := loadPuzzle(args[0])
		if err != nil {
			return err
		}
		a.remark(puzzle.Notes...)
		return run(cmd.Context(), puzzle, args)
	}
}

// loadPuzzle takes a catalogue name, number or title, or a path. If a name is both, a file
// that holds a puzzle wins over the catalogue's newer names, so that a growing catalogue
// changes no command that worked.
func loadPuzzle(arg string) (*syntax.Puzzle, error) {
	if strings.HasSuffix(strings.ToLower(arg), ".hop") || strings.ContainsAny(arg, `/\`) {
		return readPuzzle(arg)
	}
	builtIn, notBuiltIn := catalog.Find(arg)
	if !files.Exists(arg) || notBuiltIn == nil && catalog.WinsOverFile(arg, builtIn) {
		return builtIn, notBuiltIn
	}
	own, err := readPuzzle(arg)
	if err != nil && notBuiltIn == nil { // such as a program called maze
		return builtIn, nil
	}
	return own, err
}

func readPuzzle(path string) (*syntax.Puzzle, error) {
	src, err := files.Read(path, syntax.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return syntax.Parse(path, src)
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
