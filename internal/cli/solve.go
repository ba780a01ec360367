package cli

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve PUZZLE [FILE | NUMBER...]",
		Short: "Print the answer, exactly as a judge expects it",
		Long: `Solve prints the answer for an input, exactly as a judge expects it.

The input is FILE, the numbers themselves, or standard input. It may be pasted
from a problem page, headings and all.`,
		Example: `  hop solve 13549 5 17
  hop solve jump-jump input.txt --route
  hop solve my.hop --json --timeout 2s < input.txt`,
		Args:              takes(anyNumber, "PUZZLE"),
		ValidArgsFunction: completePuzzle,
	}
	route := cmd.Flags().Bool("route", false, "print the route too")
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object for each case")
	strict := cmd.Flags().Bool("strict", false, "refuse input past the puzzle's size limits, or that breaks a require")
	var engineName string
	engineFlag(cmd, &engineName, "one of "+strings.Join(engine.Names(), ", ")+" (default: the fastest that applies)")
	limits := limitFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		puzzle, err := loadPuzzle(args[0])
		if err != nil {
			return err
		}
		var out []byte // held back, so that an error prints no answer
		var solver *solve.Solver
		err = limits.run(cmd.Context(), func(ctx context.Context, budget limit.Budget) error {
			solver = solve.New(ctx, puzzle, budget)
			solver.Engine, solver.Route, solver.Strict = engineName, *route, *strict
			return withInput(puzzle, args[1:], func(in io.Reader, options input.Options) error {
				return solver.Each(in, options, func(s answer.Solution) {
					printed := printCase(s, *route, *asJSON)
					out = append(limit.Grow(solver.Meter, out, len(printed)), printed...)
				})
			})
		})
		if err != nil {
			return err
		}
		if solver.Note != "" {
			note("note: %s; solved anyway (--strict refuses)", solver.Note)
		}
		_, err = os.Stdout.Write(out)
		return err
	}
	return cmd
}

func printCase(s answer.Solution, route, asJSON bool) []byte {
	// Formatting a route takes about this much for each run, for a moment.
	const bytesPerRun = 256
	if runs := int64(len(s.Result.Route.Runs)); route {
		s.Problem.Meter.Hold(runs, bytesPerRun)
		defer s.Problem.Meter.Release(runs * bytesPerRun)
	}
	if asJSON {
		line, _ := json.Marshal(newCaseJSON(s, route)) // it holds nothing that can fail
		return append(line, '\n')
	}
	out := s.AppendTo(nil)
	if route && s.Result.Found() {
		for _, line := range term.Table(answer.RouteRows(s.Problem, s.Result.Route, i18n.English, math.MaxInt)) {
			out = append(append(out, line...), '\n')
		}
	}
	return out
}
