// Package cli is the hop command: one file for each subcommand, and the few
// things that they share.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
)

const version = "0.1.0"

// The exit statuses.
const (
	exitOK          = 0
	exitRejected    = 1 // the judged program is at fault
	exitBadInput    = 2
	exitLimit       = 3
	exitInterrupted = 130
)

// errRejected ends a command that has already reported a failing verdict.
var errRejected = errors.New("rejected")

// Main runs the command in os.Args and returns its exit status.
func Main() int {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...) // they stay caught until the exit
	root := newRoot()
	root.SetArgs(protectNegatives(root, os.Args[1:]))
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errRejected):
		return exitRejected
	case ctx.Err() != nil:
		note("interrupted")
		return exitInterrupted
	}
	note("%v", err)
	if limit.Reached(err) {
		return exitLimit
	}
	return exitBadInput
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "hop",
		Short: "Solve, explain and judge jump puzzles on the integer line",
		Long: `Hop finds exact least-cost routes in jump puzzles on the integer line, shows why
they are least, and finds the smallest input on which your own program is wrong.

PUZZLE is a name from "hop list", its Baekjoon number, or the path of a .hop file.

Exit status: 0 answered or accepted; 1 the judged program is at fault; 2 bad
usage, puzzle or input; 3 a time or memory limit came before an answer.`,
		Example: `  hop solve 13549 5 17
  hop explain 13549 5 17
  hop judge 13549 main.py`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(solveCommand(), explainCommand(), judgeCommand(), testsCommand(), checkCommand(), listCommand(), showCommand())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, err.Error()) })
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if example, ok := map[string]string{"help": "hop help solve", "completion": "source <(hop completion bash)"}[cmd.Name()]; ok {
			cmd.Example = "  " + example
		}
	}
	return root
}

// note writes a message to standard error. Whatever it quotes stays text.
func note(format string, args ...any) {
	lines := strings.Split(strings.TrimRight(fmt.Sprintf(format, args...), "\n"), "\n")
	for i, line := range lines {
		lines[i] = term.Safe(line)
	}
	fmt.Fprintln(os.Stderr, "hop: "+strings.Join(lines, "\n"))
}

func usageError(cmd *cobra.Command, why string) error {
	return fmt.Errorf("%s\nusage: %s\nsee `%s --help`", why, cmd.UseLine(), cmd.CommandPath())
}

// takes requires the named arguments, and allows some more.
func takes(optional int, names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return usageError(cmd, names[len(args)]+" is missing")
		case optional != anyNumber && len(args) > len(names)+optional:
			return usageError(cmd, "unexpected argument "+term.Quote(args[len(names)+optional]))
		}
		return nil
	}
}

const anyNumber = -1

// protectNegatives puts a space before each argument like -5, which would
// otherwise be taken for a flag, unless it is a flag's value or part of a command.
func protectNegatives(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args)
	if err != nil {
		return args
	}
	protected := append([]string{}, args...)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg := args[i]
		flag := cmd.Flags().Lookup(strings.TrimPrefix(arg, "--"))
		switch {
		case flag != nil && strings.HasPrefix(arg, "--") && flag.NoOptDefVal == "", arg == "-o":
			i++
		case len(arg) > 1 && arg[0] == '-' && '0' <= arg[1] && arg[1] <= '9':
			protected[i] = " " + arg
		}
	}
	return protected
}
