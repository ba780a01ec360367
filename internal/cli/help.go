package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// translate puts cobra's own flags, headings and errors in the user's language.
func (a app) translate(root *cobra.Command) {
	cobra.MousetrapHelpText = "" // a double click opens the practice page
	root.Flags().BoolP("version", "v", false, a.Say("print the version", "버전을 출력합니다"))
	root.PersistentFlags().BoolP("help", "h", false, a.Say("show this help", "이 도움말을 보여 줍니다"))
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, describeFlagError(err)) })
	root.Args = unknownCommand
	root.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		_, err := io.WriteString(cmd.OutOrStderr(), a.usage(cmd))
		return err
	})
}

// addCobrasCommands adds help and completion, in the user's language.
func (a app) addCobrasCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short = a.Say("Show the help of a command", "명령의 도움말을 보여 줍니다")
			cmd.Long = ""
			cmd.Example = "  hop help solve"
		case "completion":
			a.translateCompletion(cmd)
		}
	}
}

func (a app) translateCompletion(cmd *cobra.Command) {
	cmd.Short = a.Say("Print the script that completes hop's arguments in a shell", "셸 자동 완성 스크립트를 출력합니다")
	cmd.Long = ""
	cmd.Example = "  source <(hop completion bash)"
	loaders := map[string]string{
		"bash":       "source <(hop completion bash)",
		"zsh":        "source <(hop completion zsh)",
		"fish":       "hop completion fish | source",
		"powershell": "hop completion powershell | Out-String | Invoke-Expression",
	}
	for _, shell := range cmd.Commands() {
		shell.Short = a.Say("Print the script for %s", "%s용 스크립트를 출력합니다", shell.Name())
		shell.Long = a.Say("To use it in every session, put the example in the shell's start-up file.",
			"항상 쓰려면 아래 예시를 셸의 시작 파일에 넣으세요.")
		shell.Example = "  " + loaders[shell.Name()]
		if flag := shell.Flags().Lookup("no-descriptions"); flag != nil {
			flag.Usage = a.Say("leave out the descriptions", "설명을 뺍니다")
		}
	}
}

func (a app) usage(cmd *cobra.Command) string {
	line := strings.TrimSuffix(cmd.UseLine(), " [flags]")
	var commands [][]string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			commands = append(commands, []string{"  " + sub.Name(), sub.Short})
		}
	}
	if commands != nil {
		line += " COMMAND"
	}
	parts := []string{a.Say("Usage:", "사용법:") + "\n  " + line, a.Say("Examples:", "예시:") + "\n" + cmd.Example}
	if commands != nil {
		parts = append(parts, a.Say("Commands:", "명령:")+"\n"+strings.Join(term.Table(commands), "\n"))
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.AddFlagSet(cmd.LocalFlags())
	flags.AddFlagSet(cmd.InheritedFlags())
	return strings.Join(append(parts, a.Say("Flags:", "옵션:")+"\n"+flags.FlagUsages()), "\n\n")
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	root.SuggestionsMinimumDistance = 2
	advice := i18n.T("`hop --help` lists them", "`hop --help`로 목록을 볼 수 있습니다")
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		advice = i18n.T("the nearest: %s", "비슷한 명령: %s", strings.Join(near, ", "))
	}
	return fault.New(fault.Usage, "there is no command %s; %s", "%s 명령은 없습니다. %s", term.Quote(args[0]), advice)
}

func describeFlagError(err error) i18n.Text {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return i18n.T("there is no flag %s%s", "%s%s 옵션은 없습니다", dashes, unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return i18n.T("--%s needs a value", "--%s에는 값이 필요합니다", bare.GetFlag().Name)
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		why := i18n.T("it takes no value", "값을 받지 않는 옵션입니다")
		if ours, ok := errors.AsType[*fault.Error](err); ok {
			why = fault.Describe(ours)
		}
		return i18n.T("--%s cannot be %s: %s", "--%s에 %s은(는) 쓸 수 없습니다: %s",
			bad.GetFlag().Name, term.Quote(bad.GetValue()), why)
	}
	return i18n.T("a flag is written as --name or --name VALUE", "옵션은 --이름 또는 --이름 값의 형태로 적습니다")
}
