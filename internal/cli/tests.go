package cli

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/export"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

func (a app) testsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tests PUZZLE (DIR | FILE.zip)",
		Short: a.Say("Write a compact test suite, or a package for another judge", "테스트 묶음이나 다른 채점기용 패키지를 만듭니다"),
		Long: a.Say(`Tests writes a suite to a folder or a zip file: the examples, tiny inputs, bounds,
random and largest inputs, and an input for each likely mistake. The same seed
gives the same suite. No file is overwritten.

  oj    NAME.in and NAME.out, for oj (online-judge-tools)
  flat  1.in, 1.out, 2.in..., which nearly every judge imports
  icpc  a problem package for DOMjudge and its relatives, with the statement,
        the limits, validators and the model solutions`,
			`폴더나 zip 파일에 테스트를 만듭니다. 예제, 작은 입력, 경계값, 무작위 입력,
최대 크기 입력, 그리고 흔한 실수마다 그것을 드러내는 입력이 들어갑니다.
시드가 같으면 테스트도 같습니다. 어떤 파일도 덮어쓰지 않습니다.

  oj    oj(online-judge-tools)가 읽는 NAME.in, NAME.out
  flat  거의 모든 채점기가 읽는 1.in, 1.out, 2.in...
  icpc  DOMjudge 계열의 문제 패키지. 지문, 제한, 검증기, 모범 답안이 들어갑니다`),
		Example: `  hop tests 1326 tests
  oj test -d tests -c "python3 main.py"
  hop tests mud.hop mud.zip --format icpc`,
		Args:              takes(0, "PUZZLE", "DIR"),
		ValidArgsFunction: a.completePuzzle,
	}
	var seed uint64
	a.seedFlag(cmd, &seed)
	format := export.OJ
	cmd.Flags().Var(parsedFlag[string]{&format, strings.Join(export.Formats(), "|"), parseFormat}, "format",
		a.Say("the layout of the files (default oj)", "파일의 형식 (기본값 oj)"))
	choiceFlag(cmd, "format", export.Formats())

	cmd.RunE = a.withFolder(func(ctx context.Context, puzzle *study.Folder, args []string) error {
		request := export.Request{Puzzle: puzzle, Format: format, Lang: a.Lang, To: args[1]}
		if err := request.Check(); err != nil {
			return err
		}
		j, err := submit.Open(ctx, puzzle, seed)
		if err != nil {
			return err
		}
		defer j.Close()
		a.remark(j.Answers.Note)
		stop := showProgress(func() string { return a.Say("choosing tests", "테스트를 고르는 중") })
		count, summary, err := export.Write(ctx, j, request)
		stop()
		if err != nil {
			return err
		}

		fmt.Println(a.Say("Wrote %s to %s.", "%[2]s에 %[1]s를 만들었습니다.", i18n.Count(count, "test", "테스트"), term.Safe(request.To)))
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
		a.sayWhatTheJudgeNeeds(request, args[0])
		return nil
	})
	return cmd
}

func parseFormat(name string) (string, error) {
	if !slices.Contains(export.Formats(), name) {
		return "", fault.New(fault.Usage, "the formats are %s", "형식은 %s 중 하나입니다", strings.Join(export.Formats(), ", "))
	}
	return name, nil
}

func (a app) sayWhatTheJudgeNeeds(r export.Request, puzzleArg string) {
	hasSeveral := export.HasSeveralAnswers(r.Puzzle.Puzzle)
	switch {
	case r.Format == export.OJ && hasSeveral:
		fmt.Println(a.Say(`Several routes can be right, so give oj --judge-command "hop check %s".`,
			`맞는 경로가 여럿일 수 있으니 oj에 --judge-command "hop check %s"를 주세요.`, term.Safe(shellPath(puzzleArg))))
	case r.Format == export.Flat && hasSeveral:
		fmt.Println(a.Say(
			"Several routes can be right, so a judge that only compares outputs will reject right programs. Give it\n"+
				"\"hop check %s INPUT OUTPUT\" as its checker, or use --format icpc.",
			"맞는 경로가 여럿일 수 있어, 출력을 비교하기만 하는 채점기는 맞는 프로그램도 틀렸다고 합니다.\n"+
				"\"hop check %s INPUT OUTPUT\"을 체커로 쓰거나 --format icpc로 만드세요.", term.Safe(shellPath(puzzleArg))))
	case r.Format == export.ICPC && hasSeveral:
		fmt.Println(a.Say(
			"Several routes can be right, so judging needs hop: put its Linux build on the judge's PATH, or beside\n"+
				"`run` in output_validators/hopline. The input validator needs it too.",
			"맞는 경로가 여럿일 수 있어 채점에 hop이 필요합니다. Linux용 hop을 채점기의 PATH에 두거나,\n"+
				"output_validators/hopline의 `run` 옆에 두세요. 입력 검증기에도 hop이 필요합니다."))
	case r.Format == export.ICPC:
		fmt.Println(a.Say(
			"Judging needs nothing more. To run the input validator, put hop on the PATH, or beside its `run`.",
			"채점에는 더 필요한 것이 없습니다. 입력 검증기를 실행하려면 hop을 PATH에 두거나 `run` 옆에 두세요."))
	}
	if r.Format != export.ICPC {
		return
	}
	if accepted, _ := export.Accepted(r.Puzzle); accepted == nil { // it has just been read
		a.remark(i18n.T("the puzzle has no model solution, so add a right program under submissions/accepted",
			"모범 답안이 없는 퍼즐입니다. submissions/accepted에 맞는 프로그램을 넣으세요"))
	}
	if runtime.GOOS == "windows" && !r.IsZip() {
		a.remark(i18n.T("Windows cannot mark `run` as executable; write a .zip file instead, which can",
			"Windows에서는 `run`에 실행 권한을 줄 수 없습니다. .zip 파일로 만들면 권한이 유지됩니다"))
	}
}
