package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/study"
)

func (a app) statementCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "statement PUZZLE",
		Short: a.Say("Print the problem, as text, Markdown or a handout", "문제를 글, 마크다운, 인쇄용 페이지로 보여 줍니다"),
		Long: a.Say(`Statement prints a puzzle as a problem: the story, the input, the output, the
limits and the examples. Where a puzzle of your own has no page, all of that is
derived from its rules.`,
			`퍼즐을 문제의 형태로 보여 줍니다. 이야기, 입력, 출력, 제한, 예제가 나옵니다.
직접 만든 퍼즐에 설명 파일이 없으면 규칙에서 문제를 만들어 냅니다.`),
		Example: `  hop statement 2206
  hop statement my.hop -o handout.html --lang ko`,
		Args:              takes(0, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	out := a.documentFlags(cmd)
	fromRules := cmd.Flags().Bool("rules", false,
		a.Say("derive it from the rules, which may give the method away", "규칙에서 만들어 낸 문제를 보여 줍니다. 풀이가 드러날 수 있습니다"))
	cmd.RunE = a.withFolder(func(ctx context.Context, folder *study.Folder, _ []string) error {
		word := statement.New
		if *fromRules {
			word = statement.Rules
		}
		problem, err := word(ctx, folder, a.Lang)
		if err != nil {
			return err
		}
		return out.show(problem)
	})
	return cmd
}
