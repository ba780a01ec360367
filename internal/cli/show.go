package cli

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/study"
)

func (a app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show PUZZLE",
		Short: a.Say("Print a puzzle's rules, or a model solution", "퍼즐의 규칙 파일이나 모범 답안을 출력합니다"),
		Example: `  hop show frog > my.hop
  hop show 1326 --solution python`,
		Args:              takes(0, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	var language string
	cmd.Flags().Var(parsedFlag[string]{&language, strings.Join(study.SolutionLanguages, "|"), solutionLanguage},
		"solution", a.Say("print the model solution in this language", "이 언어의 모범 답안을 출력합니다"))
	choiceFlag(cmd, "solution", study.SolutionLanguages)
	cmd.RunE = a.withFolder(func(_ context.Context, folder *study.Folder, _ []string) error {
		source := folder.Source
		if language != "" {
			solution, err := folder.Solution(language)
			if err != nil {
				return err
			}
			source = solution.Source
		}
		_, err := fmt.Print(asText(source))
		return err
	})
	return cmd
}

func solutionLanguage(typed string) (string, error) {
	language := strings.ToLower(typed)
	switch language {
	case "py":
		language = "python"
	case "c++":
		language = "cpp"
	}
	if !slices.Contains(study.SolutionLanguages, language) {
		return "", fault.New(fault.Usage, "the languages are python, java and cpp", "언어는 python, java, cpp입니다")
	}
	return language, nil
}

// asText keeps a source from steering a terminal. A file or a pipe gets it unchanged.
func asText(source string) string {
	if !isTerminal(os.Stdout) {
		return source
	}
	var text strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(source, "\t", "    ")) {
		text.WriteString(term.Safe(strings.TrimSuffix(line, "\n")) + "\n")
	}
	return text.String()
}
