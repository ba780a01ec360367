// Package cli is the hop command: one file for each subcommand, and the few
// things that they share. It words errors, and holds no logic of its own.
package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
)

const version = "0.2.0"

// The exit statuses.
const (
	exitOK          = 0
	exitRejected    = 1 // the judged program is at fault
	exitBadInput    = 2
	exitLimit       = 3
	exitInterrupted = 130
	exitBrokenPipe  = 141 // as a shell reports a program that SIGPIPE has ended
)

// errRejected ends a command that has already reported a failing verdict.
var errRejected = errors.New("rejected")

// errUnread ends a command whose output nobody reads any more.
var errUnread = errors.New("unread")

// An app is one run of hop, in the user's language.
type app struct{ i18n.Lang }

// Main runs the command in os.Args and returns its exit status.
func Main() int {
	growStack(false)
	args := os.Args[1:]
	isClicked := len(args) == 0 && startedByDoubleClick()
	if isClicked {
		args = []string{"serve", practiceFolder()}
	}
	if len(args) > 0 && slices.Contains([]string{"judge", "grade", "tests", "serve"}, args[0]) { // which generate inputs
		limit.CollectLessOften(64 << 20)
		debug.SetGCPercent(35) // large inputs are quick to collect, and would otherwise take twice their room
	}
	a := app{languageOf(args)}
	ctx := interruptible(args)
	root := a.root(args)
	root.SetArgs(protectNegatives(root, args))
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errRejected):
		return exitRejected
	case errors.Is(err, errUnread):
		return exitBrokenPipe
	case ctx.Err() != nil:
		a.note(i18n.T("interrupted", "중단했습니다"))
		return exitInterrupted
	}
	a.note(fault.Describe(err))
	if isClicked { // or its window would close unread
		a.note(i18n.T("press Enter to close", "Enter를 누르면 닫힙니다"))
		_, _ = fmt.Scanln()
	}
	if limit.Reached(err) {
		return exitLimit
	}
	return exitBadInput
}

// commands are the subcommands. A run makes only the one that it names.
var commands = []struct {
	name string
	make func(app) *cobra.Command
}{
	{"list", app.listCommand},
	{"track", app.trackCommand},
	{"statement", app.statementCommand},
	{"hint", app.hintCommand},
	{"editorial", app.editorialCommand},
	{"show", app.showCommand},
	{"solve", app.solveCommand},
	{"explain", app.explainCommand},
	{"judge", app.judgeCommand},
	{"check", app.checkCommand},
	{"serve", app.serveCommand},
	{"new", app.newCommand},
	{"tests", app.testsCommand},
	{"grade", app.gradeCommand},
	{"validate", app.validateCommand},
}

func (a app) root(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "hop",
		Short: a.Say("Solve, explain and judge shortest-route puzzles", "최단 경로 문제를 풀고, 설명하고, 채점합니다"),
		Long: a.Say(`Hop finds exact least-cost routes on a line, a grid or a graph, shows why they are
least, and finds the smallest input on which your own program is wrong.

PUZZLE is a name, a title or a problem number from "hop list", such as 2206 or
leetcode:45, or your own folder or .hop file.

Exit status: 0 answered or accepted; 1 the judged program is at fault; 2 bad
usage, puzzle or input; 3 a time or memory limit came before an answer.`,
			`hop은 수직선, 격자, 그래프에서 최소 비용 경로를 정확히 구하고, 왜 최소인지 보여 주며,
내 프로그램이 틀리는 가장 작은 입력을 찾아 줍니다.

PUZZLE은 "hop list"에 나오는 이름, 제목, 문제 번호(2206, leetcode:45 등)이거나
직접 만든 폴더 또는 .hop 파일입니다.

종료 코드: 0 답을 냈거나 통과, 1 채점한 프로그램이 틀림, 2 사용법, 퍼즐, 입력의 오류,
3 답을 내기 전에 시간이나 메모리 한도에 도달.`),
		Example: `  hop serve
  hop list
  hop statement 13549
  hop judge 13549 main.py
  hop hint 13549
  hop explain 13549 5 17`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	a.langFlag(root)
	a.translate(root)
	for _, command := range commands {
		if len(args) > 0 && args[0] == command.name {
			root.CompletionOptions.DisableDefaultCmd = true
			root.AddCommand(command.make(a))
			return root
		}
	}
	for _, command := range commands {
		root.AddCommand(command.make(a))
	}
	a.addCobrasCommands(root)
	return root
}

// note writes a message to standard error. Whatever it quotes stays text.
func (a app) note(message i18n.Text) {
	lines := strings.Split(strings.TrimRight(message.In(a.Lang), "\n"), "\n")
	for i, line := range lines {
		lines[i] = term.Safe(line)
	}
	fmt.Fprintln(os.Stderr, "hop: "+strings.Join(lines, "\n"))
}

// remark notes things that did not stop the command.
func (a app) remark(notes ...i18n.Text) {
	for _, note := range notes {
		if !note.IsZero() {
			a.note(i18n.T("note: %s", "참고: %s", note))
		}
	}
}
