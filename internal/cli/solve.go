package cli

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/lesson"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/study"
)

// A solving is one use of the solve command.
type solving struct {
	app
	route, asJSON, strict bool
	engine                string
}

func (a app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve PUZZLE [FILE | NUMBER...]",
		Short: a.Say("Print the answer, exactly as a judge expects it", "채점기가 기대하는 그대로 정답을 출력합니다"),
		Long: a.Say(`Solve prints the answer for an input, exactly as a judge expects it.

The input is FILE, the numbers themselves, or standard input. It may be pasted
from a problem page, headings and all.`,
			`입력에 대한 정답을 채점기가 기대하는 그대로 출력합니다.

입력은 FILE이거나, 명령줄에 적은 수들이거나, 표준 입력입니다. 문제 페이지에서 제목까지
통째로 복사해 붙여 넣어도 됩니다.`),
		Example: `  hop solve 13549 5 17
  hop solve maze input.txt --route
  hop solve my.hop --json --timeout 2s < input.txt`,
		Args:              takes(anyNumber, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	s := &solving{app: a}
	limits := a.limitFlags(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&s.route, "route", false, a.Say("print the route too", "경로도 출력합니다"))
	flags.BoolVar(&s.asJSON, "json", false, a.Say("print one JSON object for each case", "케이스마다 JSON 객체 하나를 출력합니다"))
	flags.BoolVar(&s.strict, "strict", false,
		a.Say("refuse input past the puzzle's size limits, or that breaks a require",
			"퍼즐의 크기 제한을 넘거나 require를 어기는 입력을 거부합니다"))
	engineFlag(cmd, &s.engine,
		a.Say("one of %s (default: the fastest that applies)", "%s 중 하나 (기본값: 쓸 수 있는 것 중 가장 빠른 것)",
			strings.Join(engine.Names(), ", ")))

	cmd.RunE = a.withFolder(func(ctx context.Context, folder *study.Folder, args []string) error {
		if folder.Reference != nil {
			return s.byReference(ctx, limits, folder, args[1:])
		}
		return s.byRules(ctx, limits, folder.Puzzle, args[1:])
	})
	return cmd
}

func (s *solving) byRules(ctx context.Context, limits *limits, puzzle *syntax.Puzzle, args []string) error {
	var out []byte // held back, so that an error prints no answer
	var notes []i18n.Text
	options := solve.Options{Engine: s.engine, Route: s.route, Strict: s.strict}
	options.OnNote = func(note i18n.Text) { notes = append(notes, note) }
	err := limits.run(ctx, puzzle, options, func(_ context.Context, solver *solve.Solver) error {
		return s.withInput(puzzle, args, func(in io.Reader, options input.Options) error {
			return solver.Each(in, options, func(solution answer.Solution) {
				printed := s.print(solution, solver.Meter())
				out = append(limit.Grow(solver.Meter(), out, len(printed)), printed...)
			})
		})
	})
	if err != nil {
		return err
	}
	for _, note := range notes {
		s.remark(i18n.T("%s; solved anyway (--strict refuses)", "%s. 그래도 풀었습니다 (--strict는 거부합니다)", note))
	}
	_, err = os.Stdout.Write(out)
	return err
}

// byReference prints what the puzzle's reference program does. Its JSON is one object for the whole input.
func (s *solving) byReference(ctx context.Context, limits *limits, folder *study.Folder, args []string) error {
	if s.route || s.engine != "" {
		s.remark(i18n.T("a reference program gives this puzzle's answers, so there is no route and no engine",
			"이 퍼즐의 답은 기준 프로그램이 내므로 경로도 엔진도 없습니다"))
	}
	var output string
	err := s.withInput(folder.Puzzle, args, func(in io.Reader, options input.Options) (err error) {
		output, err = limits.referenceAnswer(ctx, folder, in, options)
		return err
	})
	if err != nil {
		return err
	}
	if s.asJSON {
		return json.NewEncoder(os.Stdout).Encode(caseJSON{Status: "found", Engine: "reference", Output: output})
	}
	_, err = os.Stdout.WriteString(asText(output))
	return err
}

func (s *solving) print(solution answer.Solution, meter *limit.Meter) []byte {
	// Formatting a route takes about this much for each run, for a moment.
	const bytesPerRun = 256
	showsRoute := s.route && solution.HasRoute()
	if runs := int64(len(solution.Result.Route.Runs)); showsRoute {
		meter.Hold(runs, bytesPerRun)
		defer meter.Release(runs * bytesPerRun)
	}
	if s.asJSON {
		line, _ := json.Marshal(newCaseJSON(solution, showsRoute)) // it holds nothing that can fail
		return append(line, '\n')
	}
	if !showsRoute {
		return solution.Output
	}
	table := term.Table(lesson.RouteRows(solution, s.Lang, math.MaxInt))
	return append(slices.Clip(solution.Output), strings.Join(table, "\n")+"\n"...)
}
