package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/toolchain"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// maxSource is far more than any judge accepts.
const maxSource = 16 << 20

type judging struct {
	judge.Options
	timeLimit time.Duration
	lang      *i18n.Lang
}

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge PUZZLE (SOURCE | -- COMMAND...)",
		Short: "Find the smallest input on which your program is wrong",
		Long: `Judge runs your program on inputs derived from the puzzle, and hands back the
smallest one that it gets wrong.

SOURCE is a file in Python, C, C++, Java, JavaScript, Go, Rust or Kotlin, which
is built once in a temporary folder. After --, any command is run as it is.

The program runs as you, with all your rights. This is no sandbox: judge only
code that you would run yourself.`,
		Example: `  hop judge 13549 main.py
  hop judge frog Main.java --budget 30s --lang ko
  hop judge my.hop --json -- ruby main.rb`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch dash := cmd.ArgsLenAtDash(); {
			case dash < 0:
				return takes(0, "PUZZLE", "SOURCE")(cmd, args)
			case dash == len(args):
				return usageError(cmd, "COMMAND is missing after --")
			default:
				return takes(0, "PUZZLE")(cmd, args[:dash])
			}
		},
		ValidArgsFunction: completePuzzle,
	}
	j := judging{Options: judge.Options{Budget: judge.DefaultBudget}, lang: langFlag(cmd)}
	asJSON, seed := cmd.Flags().Bool("json", false, "print the report as one JSON object"), seedFlag(cmd)
	durationFlag(cmd, &j.Budget, "budget", "about how long to look for a failure (default "+judge.DefaultBudget.String()+")")
	durationFlag(cmd, &j.timeLimit, "time-limit", "for one run (default: the puzzle's, with the language's allowance)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		puzzle, err := loadPuzzle(args[0])
		if err != nil {
			return err
		}
		j.Seed = *seed
		report, err := j.run(cmd.Context(), puzzle, args[1:], cmd.ArgsLenAtDash() >= 0)
		if err != nil {
			return err
		}
		if report.Failure != nil {
			if err := pointTo(report.Failure, args[0], puzzle); err != nil {
				return err
			}
		}
		var shown []byte
		if *asJSON {
			if shown, err = report.JSON(*j.lang); err != nil {
				return err
			}
			shown = append(shown, '\n')
		} else {
			shown = []byte(report.Text(*j.lang, stdoutStyle()))
		}
		if _, err = os.Stdout.Write(shown); err == nil && report.Verdict != judge.Accepted {
			return errRejected
		}
		return err
	}
	return cmd
}

func (j judging) run(ctx context.Context, puzzle *syntax.Puzzle, args []string, isCommand bool) (*judge.Report, error) {
	var status atomic.Value
	status.Store(j.lang.Say("building", "빌드하는 중"))
	defer showProgress(func() string { return status.Load().(string) })()
	j.Progress = func(activity i18n.Text, runs int) {
		status.Store(j.lang.Say("%s runs: %s", "%s회 실행: %s", term.Grouped(runs), activity.In(*j.lang)))
	}

	prog, err := prepare(ctx, toolchain.Limits{Time: puzzle.About.Time, Memory: puzzle.About.Memory}, args, isCommand)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &judge.Report{Verdict: judge.CompileError, Compiler: failure.Output, Seed: j.Seed}, nil
	} else if err != nil {
		return nil, err
	}
	defer prog.Close()
	if j.timeLimit > 0 {
		prog.Limits.Time = j.timeLimit
	}
	return judge.Run(ctx, puzzle, prog, j.Options)
}

func prepare(ctx context.Context, limits toolchain.Limits, args []string, isCommand bool) (*toolchain.Program, error) {
	if isCommand {
		return toolchain.Command(args, limits)
	}
	source, err := readFile(args[0], maxSource)
	if err != nil {
		return nil, err
	}
	return toolchain.Build(ctx, args[0], source, limits)
}

// pointTo gives a failure its explain command, saving a long input for it.
func pointTo(f *judge.Failure, puzzleArg string, puzzle *syntax.Puzzle) (err error) {
	input := strings.Join(strings.Fields(f.Input.Text), " ")
	if f.Long() {
		name := strings.TrimSuffix(filepath.Base(puzzle.File), filepath.Ext(puzzle.File)) + "-failing"
		if f.File, err = saveUnused(name, f.Input.Text); err != nil { // the folder may be read-only
			f.File, err = saveUnused(filepath.Join(os.TempDir(), name), f.Input.Text)
		}
		input = shellWord(f.File)
	}
	f.Explain = strings.TrimSpace("hop explain " + shellWord(puzzleArg) + " " + input)
	return err
}
