package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

var statementFormats = map[string]func(*statement.Statement) string{
	".md": (*statement.Statement).Markdown, ".html": (*statement.Statement).HTML, ".htm": (*statement.Statement).HTML,
}

func (a app) statementCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "statement PUZZLE",
		Short: a.Say("Print the problem, as text, Markdown or a handout", "문제를 글, 마크다운, 인쇄용 페이지로 보여 줍니다"),
		Long: a.Say(`Statement words a puzzle as a problem: the task, the input line by line, the
rules, the output, the limits and the examples. It works on your own file too.`,
			`퍼즐을 문제의 형태로 보여 줍니다. 할 일, 줄 단위의 입력 형식, 규칙, 출력, 제한, 예제가 나옵니다.
직접 만든 퍼즐 파일에도 쓸 수 있습니다.`),
		Example: `  hop statement 2206
  hop statement my.hop -o handout.html --lang ko`,
		Args:              takes(0, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	out := a.outputFlags(cmd, a.Say("write `FILE`.md or FILE.html instead of text", "글 대신 `FILE`.md나 FILE.html을 만듭니다"))
	cmd.RunE = a.withPuzzle(func(_ context.Context, puzzle *syntax.Puzzle, _ []string) error {
		problem := statement.New(puzzle, a.Lang)
		if !cmd.Flags().Changed("output") {
			return out.write(problem.Text(stdoutStyle()))
		}
		format := statementFormats[out.extension()]
		if format == nil {
			return usageError(cmd, i18n.T("-o takes a name that ends in .md or .html", "-o에는 .md나 .html로 끝나는 이름을 적으세요"))
		}
		if err := out.check(statement.Signature); err != nil {
			return err
		}
		return out.write(format(problem))
	})
	return cmd
}
