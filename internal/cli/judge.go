package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// A judging is one use of the judge command.
type judging struct {
	app
	submit.Judge
	options   judge.Options
	folder    *study.Folder
	puzzleArg string
	against   string // the source that gives the answers, if one was given
	out       *printer

	asJSON, asEvents, watch bool
	confine, noConfine      bool
	csv                     output
}

func (a app) judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge PUZZLE (SOURCE... | FOLDER | -- COMMAND...)",
		Short: a.Say("Find the smallest input on which your program is wrong", "내 프로그램이 틀리는 가장 작은 입력을 찾습니다"),
		Long: a.Say(`Judge runs your program on inputs derived from the puzzle, and hands back the
smallest one that it gets wrong.

SOURCE is a file in Python, C, C++, Java, JavaScript, TypeScript, Go, Rust, Kotlin
or C#: a whole program, or a function as saved from LeetCode or Programmers. In
Ruby, PHP and Swift it is a whole program. A folder or several sources give one
table. After --, any command is run as it is.

One program runs as you, with all your rights and no sandbox. With --confine, and
by default in a table, it is kept from other people's files and from the network,
where the system can do that. The report says which protections held.`,
			`퍼즐에서 만들어 낸 입력으로 프로그램을 실행하여, 틀리는 가장 작은 입력을 알려 줍니다.

SOURCE는 Python, C, C++, Java, JavaScript, TypeScript, Go, Rust, Kotlin, C# 파일입니다.
완전한 프로그램도, LeetCode나 프로그래머스에서 저장한 함수도 됩니다. Ruby, PHP, Swift는
완전한 프로그램만 됩니다. 폴더나 여러 파일을 주면 표 하나로 보여 줍니다.
-- 뒤에 적은 명령은 그대로 실행합니다.

프로그램 하나를 채점할 때는 격리 없이 사용자의 권한 그대로 실행합니다. --confine을 주거나
여러 파일을 표로 채점할 때는, 시스템이 지원하면 다른 사람의 파일과 네트워크에 접근하지 못하게
격리합니다. 무엇을 막았는지는 결과에 나옵니다.`),
		Example: `  hop judge 13549 main.py
  hop judge 2206 Main.java --watch --lang ko
  hop judge input.hop main.py --against mine.cpp
  hop judge my.hop homework --csv marks.csv
  hop judge my.hop --json -- lua main.lua`,
		Args:              judgeArguments,
		ValidArgsFunction: a.completePuzzle,
	}
	j := &judging{app: a, options: judge.Options{Budget: judge.DefaultBudget}}
	var seed uint64
	flags := cmd.Flags()
	flags.BoolVar(&j.asJSON, "json", false, a.Say("print each report as one JSON object", "결과마다 JSON 객체 하나를 출력합니다"))
	flags.BoolVar(&j.asEvents, "events", false,
		a.Say("print each step as one JSON object, as it happens", "진행 상황을 그때그때 JSON 객체로 한 줄씩 출력합니다"))
	flags.BoolVar(&j.watch, "watch", false, a.Say("judge again each time the file is saved", "파일을 저장할 때마다 다시 채점합니다"))
	flags.BoolVar(&j.confine, "confine", false,
		a.Say("keep the program from other people's files and from the network", "프로그램이 다른 사람의 파일과 네트워크에 접근하지 못하게 합니다"))
	flags.BoolVar(&j.noConfine, "no-confine", false,
		a.Say("do not confine the programs of a folder or of several sources", "폴더나 여러 파일을 채점할 때도 격리하지 않습니다"))
	flags.StringVar(&j.csv.path, "csv", "",
		a.Say("write the table to `FILE`, for a spreadsheet", "표를 스프레드시트용 `FILE`로 저장합니다"))
	flags.StringVar(&j.against, "against", "",
		a.Say("take the right answers from the program `SOURCE`", "정답을 `SOURCE` 프로그램의 출력으로 삼습니다"))
	a.forceFlag(cmd, &j.csv)
	a.seedFlag(cmd, &seed)
	durationFlag(cmd, &j.options.Budget, "budget",
		a.Say("about how long to look for a failure; the suite always runs (default %v)",
			"틀리는 입력을 찾을 대략의 시간. 기본 테스트는 항상 실행합니다 (기본값 %v)", judge.DefaultBudget))
	durationFlag(cmd, &j.options.TimeLimit, "time-limit",
		a.Say("of processor time for one run (default: the puzzle's, by language)",
			"실행 한 번의 CPU 시간 제한 (기본값: 퍼즐의 제한에 언어별 추가 시간)"))

	cmd.RunE = a.withFolder(func(ctx context.Context, folder *study.Folder, args []string) error {
		ctx, j.out = newPrinter(ctx)
		j.folder = folder
		j.puzzleArg = args[0]
		answers, err := submit.AnswersOf(ctx, folder, j.against)
		if err != nil {
			return err
		}
		a.remark(answers.Note)
		if j.Judge, err = submit.OpenWith(ctx, folder, answers, seed); err != nil {
			return err
		}
		defer j.Close()
		err = j.run(ctx, cmd, args[1:])
		return cmp.Or(j.out.err, err)
	})
	return cmd
}

func (j *judging) run(ctx context.Context, cmd *cobra.Command, args []string) error {
	isCommand := cmd.ArgsLenAtDash() >= 0
	isClass := !isCommand && (len(args) > 1 || files.IsFolder(args[0]) || j.csv.path != "")
	j.Task.Confine = j.confine || isClass && !j.noConfine
	switch {
	case j.confine && j.noConfine:
		return usageError(cmd, i18n.T("give --confine or --no-confine, not both", "--confine과 --no-confine은 함께 쓸 수 없습니다"))
	case j.watch && (isCommand || isClass):
		return usageError(cmd, i18n.T("--watch takes one source file", "--watch에는 소스 파일 하나만 줄 수 있습니다"))
	case isCommand && j.csv.path != "":
		return usageError(cmd, i18n.T("--csv takes source files, or a folder", "--csv에는 소스 파일이나 폴더를 주세요"))
	case isClass:
		return j.class(ctx, args)
	case j.watch:
		return j.watching(ctx, args[0])
	case isCommand:
		return j.one(func(options judge.Options) (*judge.Result, error) { return j.Command(ctx, args, options) })
	}
	return j.one(func(options judge.Options) (*judge.Result, error) { return j.File(ctx, args[0], options) })
}

func judgeArguments(cmd *cobra.Command, args []string) error {
	switch dash := cmd.ArgsLenAtDash(); {
	case dash < 0:
		return takes(anyNumber, "PUZZLE", "SOURCE")(cmd, args)
	case dash == len(args):
		return usageError(cmd, i18n.T("COMMAND is missing after --", "-- 뒤에 COMMAND가 빠졌습니다"))
	default:
		return takes(0, "PUZZLE")(cmd, args[:dash])
	}
}

// one judges one program, and prints the report. One that is stopped still gets that of its failure so far.
func (j *judging) one(run func(judge.Options) (*judge.Result, error)) error {
	options, stop := j.follow(j.options, "", "")
	result, err := run(options)
	stop()
	if result == nil {
		return err
	}
	var links report.Links
	if result.Failure != nil {
		j.options.First = result.Failure.Input
		links = j.linksTo(result.Failure.Input)
	}
	// To agree with another program is not to have solved the puzzle.
	isSolved := result.Verdict == judge.Accepted && j.against == ""
	if isSolved && j.folder.IsBuiltIn() {
		_ = study.UserRecord().Add(j.folder.Name()) // a read-only home is no reason to fail
		links.Next = nextCommand(j.folder)
	}
	r := report.New(result, j.Puzzle, j.Lang, links)
	if j.isForPeople() {
		j.out.print(report.Text(r, stdoutStyle()))
	} else {
		j.out.print(string(report.JSON(r, j.envelope(""))))
	}
	if err != nil || result.Verdict == judge.Accepted {
		return err
	}
	return errRejected
}

// linksTo leads from a failing input to help, and saves a long one for its explain command.
func (j *judging) linksTo(input string) (links report.Links) {
	if j.folder.HasHints() {
		links.FirstHint = "hop hint " + shellPath(j.puzzleArg)
	}
	argument := inputArgument(input)
	if report.IsLong(input) {
		name := catalog.Name(j.Puzzle) + "-failing.txt"
		path, err := files.CreateUnused(name, []byte(input))
		if err != nil { // the folder may be read-only
			path, err = files.CreateUnused(filepath.Join(os.TempDir(), name), []byte(input))
		}
		if err != nil {
			j.remark(fault.Describe(err))
			return links
		}
		links.InputFile = path
		argument = shellPath(path)
	}
	if j.folder.HasRules() {
		links.Explain = strings.TrimSpace("hop explain " + shellPath(j.puzzleArg) + " " + argument)
	}
	return links
}

// watching judges a file on each save, the last failing input first, until it is interrupted.
func (j *judging) watching(ctx context.Context, path string) error {
	if _, err := files.Read(path, 0); err != nil {
		return err
	}
	for save := range submit.Watch(ctx, path) {
		if j.isForPeople() {
			j.out.line("=== " + time.Now().Format(time.TimeOnly) + "  " + term.Safe(path) + " ===")
		}
		err := j.one(func(options judge.Options) (*judge.Result, error) {
			result, err := j.Source(save.Current, path, save.Source, options)
			if isOutdated := save.Current.Err() != nil && ctx.Err() == nil; isOutdated {
				return nil, err
			}
			return result, err
		})
		switch {
		case save.Current.Err() != nil: // a newer save, or the end
			continue
		case err != nil && !errors.Is(err, errRejected):
			return err
		}
		j.note(i18n.T("waiting for the next save; Ctrl-C stops", "다음 저장을 기다립니다. 끝내려면 Ctrl-C"))
	}
	return ctx.Err()
}
