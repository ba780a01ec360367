package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/check"
	"github.com/hopline/hopline/internal/study"
)

func (a app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PUZZLE INPUT OUTPUT [EXPECTED]",
		Short: a.Say("Judge one output, replaying any route in it", "출력 하나를 채점합니다. 경로가 있으면 따라가 봅니다"),
		Long: a.Say(`Check judges the file OUTPUT as an answer to the file INPUT, and exits 0 if it is
right and 1 if not. It compares tokens, and accepts any least-cost route.

Hop solves the input itself. EXPECTED is there for oj's --judge-command; if it is
wrong, the test is at fault and the status is 2.`,
			`OUTPUT 파일이 INPUT 파일의 답인지 채점하여, 맞으면 0, 틀리면 1로 끝납니다.
토큰 단위로 비교하며, 최소 비용 경로라면 어느 것이든 인정합니다.

정답은 hop이 직접 구합니다. EXPECTED는 oj의 --judge-command를 위한 것으로,
그것이 틀렸다면 테스트의 잘못이므로 종료 코드는 2입니다.`),
		Example: `  hop check 13913 input.txt output.txt
  oj test -d tests -c ./a.out --judge-command "hop check 13913"`,
		Args:              takes(1, "PUZZLE", "INPUT", "OUTPUT"),
		ValidArgsFunction: a.completePuzzle,
	}
	limits := a.limitFlags(cmd)
	cmd.RunE = a.withFolder(func(ctx context.Context, folder *study.Folder, args []string) error {
		wrong, err := limits.check(ctx, folder, args[1], args[2], args[3:])
		switch {
		case err != nil:
			return err
		case wrong != nil:
			fmt.Println(stdoutStyle().Bad("WA") + ": " + wrong.In(a.Lang))
			return errRejected
		}
		_, err = fmt.Println(stdoutStyle().Good("AC"))
		return err
	})
	return cmd
}

// check returns why the output in a file is wrong, or nil.
func (l *limits) check(
	ctx context.Context, folder *study.Folder, inputPath, outputPath string, expected []string,
) (*i18n.Text, error) {
	in, err := files.Open(inputPath)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	if folder.Reference != nil {
		answer, err := l.referenceAnswer(ctx, folder, in, input.Options{})
		if err != nil {
			return nil, err
		}
		return checkFiles(l.memory, outputPath, expected, func(output string) (*i18n.Text, error) {
			return check.Tokens(answer, output), nil
		})
	}
	var wrong *i18n.Text
	err = l.run(ctx, folder.Puzzle, solve.Options{}, func(_ context.Context, solver *solve.Solver) error {
		cases, err := solver.All(in)
		if err != nil {
			return err
		}
		wrong, err = checkFiles(l.memory, outputPath, expected, func(output string) (*i18n.Text, error) {
			return check.Output(solver.Meter(), cases, output)
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	return wrong, nil
}

func checkFiles(
	memory int64, outputPath string, expected []string, judge func(output string) (*i18n.Text, error),
) (*i18n.Text, error) {
	checkFile := func(path string) (*i18n.Text, error) {
		most := memory / 16 // splitting into tokens takes several times the size
		output, err := files.Read(path, most+1)
		if err != nil {
			return nil, err
		}
		if int64(len(output)) > most {
			return nil, fault.Wrap(limit.OutOfMemory(memory), "%s is too large: %s", "%s이(가) 너무 큽니다: %s", path)
		}
		return judge(charset.Decode(output))
	}
	for _, path := range expected {
		wrong, err := checkFile(path)
		if err != nil {
			return nil, err
		}
		if wrong != nil {
			return nil, fault.New(fault.Input, "the expected output %s is itself wrong: %s", "정답 파일 %s부터 틀렸습니다: %s",
				path, wrong)
		}
	}
	return checkFile(outputPath)
}
