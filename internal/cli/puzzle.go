package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// loadPuzzle takes a catalogue name, an alias or a path. The catalogue wins over
// a file of the same name, which ./NAME reaches.
func loadPuzzle(arg string) (*syntax.Puzzle, error) {
	if !strings.HasSuffix(strings.ToLower(arg), ".hop") && !strings.ContainsAny(arg, `/\`) {
		if puzzle, err := catalog.Find(arg); err == nil || !exists(arg) {
			return puzzle, err
		}
	}
	src, err := readFile(arg, syntax.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return syntax.Parse(arg, src)
}

func completePuzzle(_ *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var names []string
	for _, name := range catalog.Names() {
		if p, err := catalog.Find(name); err == nil {
			for _, known := range append([]string{name}, p.About.Aliases...) {
				if strings.HasPrefix(known, prefix) {
					names = append(names, cobra.CompletionWithDesc(known, p.About.Title.En))
				}
			}
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
