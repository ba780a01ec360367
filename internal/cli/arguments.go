package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// languageOf returns the language that the arguments ask for, or else the locale's. It is
// needed before they are parsed, for the help and for errors in parsing them.
func languageOf(args []string) i18n.Lang {
	l := i18n.FromLocale(os.Getenv)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		value, isJoined := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			value = args[i+1]
		} else if !isJoined {
			continue
		}
		if asked := i18n.Lang(value); asked == i18n.English || asked == i18n.Korean {
			l = asked
		}
	}
	return l
}

func usageError(cmd *cobra.Command, why i18n.Text) error {
	return fault.New(fault.Usage, "%s\nusage: %s\nsee `%s --help`", "%s\n사용법: %s\n자세한 내용: `%s --help`",
		why, cmd.UseLine(), cmd.CommandPath())
}

const anyNumber = -1

// takes requires the named arguments, and allows some more.
func takes(optional int, names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return usageError(cmd, i18n.T("%s is missing", "%s이(가) 빠졌습니다", names[len(args)]))
		case optional != anyNumber && len(args) > len(names)+optional:
			extra := args[len(names)+optional]
			return usageError(cmd, i18n.T("unexpected argument %s", "필요 없는 인자: %s", term.Quote(extra)))
		}
		return nil
	}
}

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
		flag := cmd.Flag(strings.TrimPrefix(arg, "--"))
		takesValue := flag != nil && strings.HasPrefix(arg, "--") && flag.NoOptDefVal == ""
		isNegative := len(arg) > 1 && arg[0] == '-' && '0' <= arg[1] && arg[1] <= '9'
		switch {
		case takesValue || arg == "-o":
			i++
		case isNegative:
			protected[i] = " " + arg
		}
	}
	return protected
}
