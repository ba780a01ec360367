// Package judge looks for an input on which a program is wrong, makes that input
// as small as it can, and names the mistake when the evidence allows.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/judge/toolchain"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// DefaultBudget is about how long a run that finds nothing takes.
const DefaultBudget = 10 * time.Second

// Options adjust a run.
type Options struct {
	Seed     uint64
	Budget   time.Duration
	Progress func(activity i18n.Text, runs int) // may be nil
}

// A stage is one kind of input, with its share of the budget.
type stage struct {
	name   string
	title  i18n.Text
	share  time.Duration // 0 to try them all
	inputs iter.Seq[*testgen.Input]
}

// leastRuns is how many inputs a stage gets even when the budget is spent, so
// that a slow program still meets every kind.
const leastRuns = 2

// A session judges one program.
type session struct {
	ctx     context.Context
	puzzle  *syntax.Puzzle
	program *toolchain.Program
	options Options
	inputs  *testgen.Generator
	telling []*testgen.Input
	workers int
	end     time.Time // of the budget

	activity i18n.Text
	history
}

// Run judges a program. An error means that judging itself failed.
func Run(ctx context.Context, puzzle *syntax.Puzzle, prog *toolchain.Program, options Options) (*Report, error) {
	s := &session{ctx: ctx, puzzle: puzzle, program: prog, options: options, inputs: testgen.New(ctx, puzzle, options.Seed),
		workers: runtime.GOMAXPROCS(0), end: time.Now().Add(options.Budget), history: newHistory()}
	report := &Report{Verdict: Accepted, Seed: options.Seed, Language: prog.Language, Limits: prog.Limits}
	failure, err := s.search(report)
	if err == nil && failure != nil {
		err = s.describe(report, failure)
	} else if err == nil {
		err = s.describePass(report)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	report.Elapsed, report.Slowest = time.Since(s.end)+options.Budget, s.slowest
	return report, nil
}

// search goes through the stages, and returns the first failure.
func (s *session) search(report *Report) (*trial, error) {
	examples, err := s.inputs.Examples()
	if err != nil {
		return nil, err
	}
	// The tiny inputs that show likely mistakes go first, since a slow-starting
	// language gets few runs.
	s.telling = suite.Telling(s.ctx, s.puzzle, s.inputs)
	tiny := func(yield func(*testgen.Input) bool) {
		if !slices.ContainsFunc(s.telling, func(in *testgen.Input) bool { return !yield(in) }) {
			s.inputs.Tiny(yield)
		}
	}
	stages := []stage{
		{"examples", i18n.Text{En: "examples", Ko: "예제"}, 0, slices.Values(examples)},
		{"tiny", i18n.Text{En: "tiny inputs in order of size", Ko: "크기순으로 나열한 작은 입력"}, 35, tiny},
		{"bounds", i18n.Text{En: "bounds and their neighbours", Ko: "경계값과 그 이웃"}, 15, s.inputs.Bounds},
		{"large", i18n.Text{En: "hard inputs of the largest size", Ko: "최대 크기의 어려운 입력"}, 30, s.inputs.Large},
		{"random", i18n.Text{En: "random inputs", Ko: "무작위 입력"}, 20, s.inputs.Random},
	}
	shares := time.Duration(100)
	for _, st := range stages {
		var deadline time.Time
		if st.share > 0 {
			deadline = time.Now().Add(time.Until(s.end) / shares * st.share)
			shares -= st.share
		}
		s.activity = st.title
		before := len(s.verdicts)
		failure, err := s.firstFailure(hunt{inputs: st.inputs, deadline: deadline, least: leastRuns, retry: TimeLimit, limit: s.probeTime, counts: s.confirm})
		report.Stages = append(report.Stages, Stage{st.name, st.title, len(s.verdicts) - before})
		if failure != nil || err != nil {
			return failure, err
		}
	}
	return nil, nil
}

// confirm returns the failure that a suspect trial stands for, or nil if it only
// ran slowly. A timeout counts only at the full limit, with nothing else running.
func (s *session) confirm(suspect *trial) (*trial, error) {
	if suspect.verdict != TimeLimit {
		return suspect, nil
	}
	// A timeout on a tiny input is a hang. Shrinking it first, at the short
	// limit, saves waiting out the full limit twice.
	if suspect.Input.Tiny() {
		hang, err := s.shrink(suspect, s.probeTime, s.overtime())
		if err == nil && hang != suspect {
			hang, err = s.alone(hang)
		}
		if err != nil || hang != suspect && hang.verdict == TimeLimit {
			return hang, err
		}
	}
	again, err := s.alone(suspect)
	if err != nil || again.verdict == Accepted {
		return nil, err
	}
	return again, nil
}

func (s *session) describePass(report *Report) error {
	if len(s.verdicts) == 0 {
		return fmt.Errorf("there is no input to judge on: %w", cmp.Or(s.firstSkip, errors.New("none was found that meets the puzzle's bounds and requires")))
	}
	report.Notes = s.skipNote()
	if s.program.MayReadFile() {
		t := s.run(s.ctx, s.observed[0].input, s.fullTime(), true)
		if t.err == nil && t.verdict != Accepted {
			report.Notes = append(report.Notes, i18n.Text{
				En: "the program reads the file input.txt, which was provided here; a real judge gives only standard input",
				Ko: "프로그램이 input.txt 파일을 읽습니다. 여기서는 그 파일을 만들어 주었지만, 실제 채점기는 표준 입력만 줍니다",
			})
		}
	}
	return nil
}
