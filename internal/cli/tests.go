package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

func (a app) testsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tests PUZZLE DIR",
		Short: a.Say("Write a compact test suite, as NAME.in and NAME.out", "테스트 묶음을 NAME.in, NAME.out 파일로 만듭니다"),
		Long: a.Say(`Tests writes a suite to DIR in the layout of oj (online-judge-tools): the
examples, tiny inputs, bounds, random and largest inputs, and an input for each
likely mistake. The same seed gives the same suite. No file is overwritten.`,
			`oj(online-judge-tools)의 형식으로 DIR에 테스트를 만듭니다. 예제, 작은 입력, 경계값, 무작위 입력,
최대 크기 입력, 그리고 흔한 실수마다 그것을 드러내는 입력이 들어갑니다.
시드가 같으면 테스트도 같습니다. 어떤 파일도 덮어쓰지 않습니다.`),
		Example: `  hop tests 1326 tests
  oj test -d tests -c "python3 main.py"`,
		Args:              takes(0, "PUZZLE", "DIR"),
		ValidArgsFunction: a.completePuzzle,
	}
	var seed uint64
	a.seedFlag(cmd, &seed)
	cmd.RunE = a.withFolder(func(ctx context.Context, puzzle *study.Folder, args []string) error {
		dir := args[1]
		if err := files.CanWriteIn(dir); err != nil {
			return err
		}
		j, err := submit.Open(ctx, puzzle, seed)
		if err != nil {
			return err
		}
		defer j.Close()
		a.remark(j.Answers.Note)
		stop := showProgress(func() string { return a.Say("choosing tests", "테스트를 고르는 중") })
		count, summary, err := j.Export(ctx, dir)
		stop()
		if err != nil {
			return err
		}

		fmt.Println(a.Say("Wrote %s to %s.", "%[2]s에 %[1]s를 만들었습니다.", i18n.Count(count, "test", "테스트"), term.Safe(dir)))
		if summary.Caught > 0 {
			fmt.Println(a.Say("They catch each of the %d derived mistakes that changed an answer on any input tried.",
				"시험한 입력에서 답을 바꾸는 것으로 확인된 실수 %d가지를 모두 잡아냅니다.", summary.Caught))
		}
		if summary.Skipped.Count > 0 {
			a.remark(report.Skipped(summary.Skipped))
		}
		if summary.Starved != nil {
			a.remark(report.Starved(count, *summary.Starved))
		}
		if puzzle.PrintsAny(syntax.Route, syntax.Moves) {
			fmt.Println(a.Say(`Several routes can be right, so give oj --judge-command "hop check %s".`,
				`맞는 경로가 여럿일 수 있으니 oj에 --judge-command "hop check %s"를 주세요.`, term.Safe(shellPath(args[0]))))
		}
		return nil
	})
	return cmd
}
