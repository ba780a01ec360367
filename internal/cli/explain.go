package cli

import (
	"context"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/lesson"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
)

// shownCases is how many cases of one input a terminal gets unasked.
const shownCases = 3

var pictureFormats = map[string]func(*lesson.Lesson) string{
	".svg": (*lesson.Lesson).SVG, ".html": (*lesson.Lesson).HTML, ".htm": (*lesson.Lesson).HTML,
}

type explaining struct {
	app
	only   uint64                      // the case asked for, from 1; or 0
	format func(*lesson.Lesson) string // nil for text
	output string
	notes  []i18n.Text
}

func (a app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain PUZZLE [FILE | NUMBER...]",
		Short: a.Say("Show the search step by step, as text, a picture or a page", "탐색 과정을 글, 그림, 웹 페이지로 한 단계씩 보여 줍니다"),
		Long: a.Say(`Explain shows the search that a learner would write, step by step, and why the
route it ends with is least. A search too large for that is summed up by cost.

With -o it writes an SVG picture, or a page to step through that works offline.
It replaces a file that it made itself, and any other only with --force.`,
			`교과서에 나오는 방법 그대로 탐색을 한 단계씩 보여 주고, 찾은 경로가 왜 최소인지 설명합니다.
탐색이 너무 크면 비용별로 요약합니다.

-o를 주면 SVG 그림이나, 인터넷 없이도 넘겨 볼 수 있는 웹 페이지를 만듭니다.
hop이 만든 파일은 덮어쓰고, 다른 파일은 --force가 있어야 덮어씁니다.`),
		Example: `  hop explain 13549 5 17
  hop explain maze input.txt -o lesson.html --lang ko
  hop explain 13549 5 17 --engine dijkstra -o route.svg`,
		Args:              takes(anyNumber, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	e := &explaining{app: a}
	limits := a.limitFlags(cmd)
	out := a.outputFlags(cmd, a.Say("write `FILE`.svg or FILE.html instead of text", "글 대신 `FILE`.svg나 FILE.html을 만듭니다"))
	numberFlag(cmd, &e.only, "case", math.MaxInt32,
		a.Say("explain only case N of an input that has several", "N번째 케이스만 설명합니다"))
	var engineName string
	engineFlag(cmd, &engineName,
		a.Say("bfs, deque, dp, dijkstra, flood, bottleneck, order and bellman have steps (default: the simplest)",
			"bfs, deque, dp, dijkstra, flood, bottleneck, order, bellman은 단계를 보여 줍니다 (기본값: 가장 단순한 것)"))

	cmd.RunE = a.withPuzzle(func(ctx context.Context, puzzle *syntax.Puzzle, args []string) error {
		e.format = pictureFormats[out.extension()]
		if e.format == nil && cmd.Flags().Changed("output") {
			return usageError(cmd, i18n.T("-o takes a name that ends in .svg or .html", "-o에는 .svg나 .html로 끝나는 이름을 적으세요"))
		}
		if err := out.check(lesson.Signature); err != nil {
			return err
		}
		options := solve.Options{Engine: engineName}
		err := limits.run(ctx, puzzle, options, func(ctx context.Context, solver *solve.Solver) error {
			return a.withInput(puzzle, args[1:], func(in io.Reader, options input.Options) error {
				cases, err := solver.Read(in, options)
				if err != nil {
					return err
				}
				return e.render(ctx, solver, cases)
			})
		})
		if err != nil {
			return err
		}
		defer a.remark(e.notes...)
		return out.write(e.output)
	})
	return cmd
}

// render explains the case asked for, or else the first ones.
func (e *explaining) render(ctx context.Context, solver *solve.Solver, cases []*lower.Scope) error {
	first := max(int(e.only), 1)
	count := min(len(cases), shownCases)
	if first > len(cases) {
		return fault.New(fault.Usage, "there is no case %d: the input has %s", "%d번째 케이스는 없습니다. 입력에는 %s가 있습니다",
			first, i18n.Count(len(cases), "case", "케이스"))
	}
	if e.only > 0 || e.format != nil {
		count = 1
	}
	if e.only == 0 && count < len(cases) {
		e.notes = append(e.notes, i18n.T("shown: %d of %d cases; --case N picks another",
			"케이스 %[2]d개 중 %[1]d개만 설명했습니다. 다른 케이스는 --case N으로 고르세요", count, len(cases)))
	}

	var parts []string
	for n := first; n < first+count; n++ {
		taught, err := lesson.New(ctx, solver, cases[n-1], e.Lang)
		switch {
		case err != nil:
			return err
		case e.format != nil:
			parts = append(parts, e.format(taught))
		case len(cases) > 1:
			parts = append(parts, e.Say("=== Case %d ===\n", "=== %d번째 케이스 ===\n", n), taught.Text(stdoutStyle()))
		default:
			parts = append(parts, taught.Text(stdoutStyle()))
		}
	}
	e.output = strings.Join(parts, "\n")
	return nil
}
