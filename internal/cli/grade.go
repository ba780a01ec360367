package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/grade"
	"github.com/hopline/hopline/internal/present/gradebook"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// A grading is one use of the grade command.
type grading struct {
	app
	options           grade.Options
	asJSON, noConfine bool
	csv, html         output
}

func (a app) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade (FOLDER | FILE.zip) [PUZZLE...]",
		Short: a.Say("Make a gradebook of a class's files, or of an archive", "반 전체의 제출물이나 풀이 모음을 채점해 성적표를 만듭니다"),
		Long: a.Say(`Grade works out from each file's path which puzzle it solves and whose it is, and
scores it by the share of the puzzle's tests that it passes. It reads paths as
people, course sites, BaekjoonHub, LeetHub and leetgo write them. Each PUZZLE is
one that was set; with none, every built-in puzzle is looked for.

Programs are confined where the system can do that, and the report says which
protections held. If it is interrupted, the same command goes on from there.`,
			`파일의 경로를 보고 어느 퍼즐의 풀이인지, 누구의 것인지 알아낸 뒤, 통과한 테스트의 비율로
점수를 매깁니다. 직접 붙인 이름은 물론 강의 사이트, 백준허브, LeetHub, leetgo의 경로도 읽습니다.
PUZZLE에는 출제한 퍼즐을 적습니다. 적지 않으면 모든 내장 퍼즐에서 찾습니다.

시스템이 지원하면 프로그램을 격리하며, 무엇을 막았는지는 결과에 나옵니다.
도중에 멈추어도 같은 명령을 다시 실행하면 이어서 채점합니다.`),
		Example: `  hop grade week3.zip 2178 7576 mud.hop --csv marks.csv --html marks.html
  hop grade my-solutions`,
		Args: takes(anyNumber, "FOLDER"),
	}
	g := &grading{app: a}
	flags := cmd.Flags()
	flags.StringVar(&g.csv.path, "csv", "", a.Say("write the scores to `FILE`, for a spreadsheet", "점수를 스프레드시트용 `FILE`로 저장합니다"))
	flags.StringVar(&g.html.path, "html", "",
		a.Say("write a page that opens each failure to `FILE`", "틀린 내용까지 볼 수 있는 페이지를 `FILE`로 저장합니다"))
	flags.BoolVar(&g.asJSON, "json", false, a.Say("print one JSON object for each file", "파일마다 JSON 객체 하나를 출력합니다"))
	flags.BoolVar(&g.noConfine, "no-confine", false, a.Say("run the programs with all your rights", "격리하지 않고 사용자의 권한 그대로 실행합니다"))
	flags.BoolVar(&g.options.Again, "again", false,
		a.Say("judge even the files that an earlier run has judged", "전에 채점한 파일도 다시 채점합니다"))
	a.forceFlag(cmd, &g.csv)
	a.seedFlag(cmd, &g.options.Seed)
	durationFlag(cmd, &g.options.TimeLimit, "time-limit",
		a.Say("of processor time for one run (default: the puzzle's, by language)",
			"실행 한 번의 CPU 시간 제한 (기본값: 퍼즐의 제한에 언어별 추가 시간)"))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g.html.force = g.csv.force
		g.options.Confine = !g.noConfine
		if isSameFile(g.csv.path, g.html.path) || isSameFile(g.csv.path, args[0]) || isSameFile(g.html.path, args[0]) {
			return usageError(cmd, i18n.T("give --csv and --html each a file of its own", "--csv와 --html에는 각각 별도의 파일을 주세요"))
		}
		// A table may have had marks added to it since, so even our own is not replaced unasked.
		if err := cmp.Or(g.csv.check(""), g.html.check(gradebook.Signature)); err != nil {
			return err
		}
		var set []*study.Folder
		for _, arg := range args[1:] {
			folder, err := study.Open(arg)
			if err != nil {
				return err
			}
			a.remark(folder.Notes...)
			set = append(set, folder)
		}
		plan, err := grade.Plan(cmd.Context(), args[0], set)
		if err != nil {
			return err
		}
		if err := g.run(cmd.Context(), plan); err != nil {
			return err
		}
		return g.finish(plan.Book, args[0])
	}
	return cmd
}

func isSameFile(a, b string) bool {
	wholeA, _ := filepath.Abs(a) // without a current folder, nothing can be written either
	wholeB, _ := filepath.Abs(b)
	return a != "" && b != "" && wholeA == wholeB
}

// run judges, and prints each line as soon as it and those before it are known.
func (g *grading) run(ctx context.Context, plan *grade.Grading) error {
	ctx, out := newPrinter(ctx)
	book := plan.Book
	table := gradebook.NewTable(book, g.Lang, stdoutStyle())
	unprinted := book.Entries()
	next := func() (text string) {
		if !g.asJSON {
			return table.Next()
		}
		for ; len(unprinted) > 0 && !unprinted[0].IsPending(); unprinted = unprinted[1:] {
			text += string(book.JSON(unprinted[0], g.Lang))
		}
		return text
	}
	// Said first, while there is still time to stop.
	if held := (toolchain.Task{Confine: g.options.Confine}).Confinement(); held.Asked && !held.IsWhole() {
		g.note(i18n.Plain(report.Protections(held, g.Lang)))
	}

	var done atomic.Int64
	status := func() string {
		return g.Say("judged %d of %d files", "파일 %[2]d개 중 %[1]d개 채점", done.Load(), plan.Solutions())
	}
	stop := showProgress(status)
	show := func(print func()) {
		stop()
		print()
		stop = showProgress(status)
	}
	fromBefore := 0
	g.options.Remark = func(note i18n.Text) { show(func() { g.remark(note) }) }
	g.options.Judged = func(_ *gradebook.Entry, isFromBefore bool) {
		done.Add(1)
		if isFromBefore {
			fromBefore++
		}
		if text := next(); text != "" {
			show(func() { out.print(text) })
		}
	}
	err := plan.Run(ctx, g.options)
	stop()
	if out.err != nil {
		return out.err
	}
	if ctx.Err() != nil {
		g.remark(i18n.T("%s; the same command goes on from there", "%s. 같은 명령을 다시 실행하면 이어서 채점합니다", status()))
	}
	if err != nil {
		return err
	}
	out.print(next())
	if !g.asJSON {
		out.print(table.Summary())
	}
	if fromBefore > 0 {
		g.remark(i18n.T("%d of the marks were already known for the same file and tests; --again judges afresh",
			"파일과 테스트가 같은 %d개는 이미 채점한 결과를 썼습니다. 다시 채점하려면 --again을 붙이세요", fromBefore))
	}
	return nil
}

// finish writes the files, and returns the command's result.
func (g *grading) finish(book *gradebook.Book, root string) error {
	var csvErr, htmlErr error
	if g.csv.path != "" {
		csvErr = g.csv.write(string(book.CSV(g.Lang)))
	}
	if g.html.path != "" {
		htmlErr = g.html.write(book.HTML(g.Lang))
	}
	switch count := book.Count(); {
	case csvErr != nil || htmlErr != nil:
		return cmp.Or(csvErr, htmlErr)
	case count.Judged == 0:
		return fault.New(fault.Usage, "nothing in %s could be judged; if the paths name no puzzle, give the one that was set",
			"%s에서 아무것도 채점하지 못했습니다. 경로에 퍼즐이 적혀 있지 않다면 출제한 퍼즐을 함께 적으세요", term.Safe(root))
	case count.Accepted < count.Judged || count.Failed > 0:
		return errRejected
	}
	return nil
}
