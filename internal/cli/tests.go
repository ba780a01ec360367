package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func testsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tests PUZZLE DIR",
		Short: "Write a compact test suite, as NAME.in and NAME.out",
		Long: `Tests writes a suite to DIR in the layout of oj (online-judge-tools): the
examples, tiny inputs, bounds, random and largest inputs, and an input for each
likely mistake. The same seed gives the same suite. No file is overwritten.`,
		Example: `  hop tests 1326 tests
  oj test -d tests -c "python3 main.py"`,
		Args:              takes(0, "PUZZLE", "DIR"),
		ValidArgsFunction: completePuzzle,
	}
	seed := seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		puzzle, err := loadPuzzle(args[0])
		if err != nil {
			return err
		}
		stop := showProgress(func() string { return "choosing tests" })
		tests, err := suite.Build(cmd.Context(), puzzle, *seed)
		stop()
		if err != nil {
			return err
		}
		if err := writeSuite(args[1], tests); err != nil {
			return err
		}
		fmt.Printf("Wrote %s to %s.\n", term.Count(len(tests.Tests), "test"), term.Safe(args[1]))
		fmt.Printf("They catch %d of %d derived mistakes", tests.Told, tests.Variants)
		if tests.Told < tests.Variants {
			fmt.Print("; no input tried showed the others")
		}
		fmt.Println(".")
		if puzzle.Lists(syntax.RouteList) || puzzle.Lists(syntax.MoveList) {
			fmt.Printf("Several routes can be right, so give oj --judge-command \"hop check %s\".\n", term.Safe(shellWord(args[0])))
		}
		return nil
	}
	return cmd
}

// writeSuite writes every file or, if one of them exists, none.
func writeSuite(dir string, s suite.Suite) error {
	var paths, contents []string
	for _, t := range s.Tests {
		paths = append(paths, filepath.Join(dir, t.Name+".in"), filepath.Join(dir, t.Name+".out"))
		contents = append(contents, t.Input, t.Output)
	}
	for _, path := range paths {
		if exists(path) {
			return fmt.Errorf("%s already exists, so nothing was written; choose another folder", path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i, path := range paths {
		if err := create(path, contents[i]); err != nil {
			return err
		}
	}
	return nil
}
