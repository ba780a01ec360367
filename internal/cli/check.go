package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PUZZLE INPUT OUTPUT [EXPECTED]",
		Short: "Judge one output, replaying any route in it",
		Long: `Check judges the file OUTPUT as an answer to the file INPUT, and exits 0 if it is
right and 1 if not. It compares tokens, and accepts any least-cost route.

Hop solves the input itself. EXPECTED is there for oj's --judge-command; if it is
wrong, the test is at fault and the status is 2.`,
		Example: `  hop check 13913 input.txt output.txt
  oj test -d tests -c ./a.out --judge-command "hop check 13913"`,
		Args:              takes(1, "PUZZLE", "INPUT", "OUTPUT"),
		ValidArgsFunction: completePuzzle,
	}
	l, limits := langFlag(cmd), limitFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		puzzle, err := loadPuzzle(args[0])
		if err != nil {
			return err
		}
		var wrong *i18n.Text
		err = limits.run(cmd.Context(), func(ctx context.Context, budget limit.Budget) (err error) {
			wrong, err = checkFiles(solve.New(ctx, puzzle, budget), budget.Memory, args[1], args[2], args[3:])
			return err
		})
		switch {
		case err != nil:
			return err
		case wrong != nil:
			fmt.Println(stdoutStyle().Bad("WA") + ": " + wrong.In(*l))
			return errRejected
		}
		_, err = fmt.Println(stdoutStyle().Good("AC"))
		return err
	}
	return cmd
}

func checkFiles(solver *solve.Solver, memory int64, inputPath, outputPath string, expectedPaths []string) (*i18n.Text, error) {
	in, err := openFile(inputPath)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	var cases []answer.Solution
	if err := solver.Each(in, input.Options{}, func(s answer.Solution) { cases = append(cases, s) }); err != nil {
		return nil, err
	}
	check := func(path string) (*i18n.Text, error) {
		most := memory / 16 // splitting into tokens takes several times the size
		output, err := readFile(path, most+1)
		if err != nil {
			return nil, err
		}
		if int64(len(output)) > most {
			return nil, fmt.Errorf("%s is too large: %w (%s)", path, limit.ErrMemory, limit.FormatSize(memory))
		}
		return answer.Check(cases, charset.Decode(output))
	}
	for _, path := range expectedPaths {
		if wrong, err := check(path); err != nil {
			return nil, err
		} else if wrong != nil {
			return nil, fmt.Errorf("the expected output %s is itself wrong: %s", path, wrong.En)
		}
	}
	return check(outputPath)
}
