package judge

import (
	"cmp"
	"context"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/process"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/judge/toolchain"
	"github.com/hopline/hopline/internal/solve/answer"
)

// spareOutput is how far past the right answer's length an output may go.
const spareOutput = 4 << 20

// A trial is one run of the program, judged.
type trial struct {
	*testgen.Test // nil if unsolved
	process.Result
	order    int
	verdict  Verdict
	wrong    *i18n.Text // why, for WrongAnswer
	unsolved error      // why the input has no right answer
	err      error
}

// run may be called from several goroutines.
func (s *session) run(ctx context.Context, in *testgen.Input, limit time.Duration, stdinOnly bool) *trial {
	t := &trial{}
	if t.Test, t.unsolved = s.inputs.Solve(in); t.unsolved != nil {
		return t
	}
	t.Result, t.err = s.program.Run(ctx, toolchain.Run{Input: in.Text, Time: limit, Output: spareOutput + 4*len(t.Expected), StdinOnly: stdinOnly})
	switch {
	case t.err != nil:
	case t.Exceeded != process.None:
		t.verdict = map[process.Limit]Verdict{process.Time: TimeLimit, process.Memory: MemoryLimit, process.Output: OutputLimit}[t.Exceeded]
	case t.Failure != "":
		t.verdict = RuntimeError
	default:
		if t.wrong, t.unsolved = answer.Check(t.Cases, t.Stdout); t.wrong != nil {
			t.verdict = WrongAnswer
		} else {
			t.verdict = Accepted
		}
	}
	return t
}

// alone runs a trial again at the full time limit, with nothing beside it.
func (s *session) alone(t *trial) (*trial, error) {
	s.show(i18n.Text{En: "running a slow input again, alone", Ko: "느린 입력을 단독으로 다시 실행하는 중"})
	again := s.run(s.ctx, t.Input, s.fullTime(), false)
	s.record(again)
	return again, cmp.Or(again.err, again.unsolved)
}

// probeTime is the time limit for runs side by side. It is short, so that a hang
// costs little, and grows with the slowest run that has passed.
func (s *session) probeTime() time.Duration {
	if s.slowest == 0 {
		return min(time.Second, s.program.Limits.Time)
	}
	return min(250*time.Millisecond+4*s.slowest, s.program.Limits.Time)
}

func (s *session) fullTime() time.Duration { return s.program.Limits.Time }

func (s *session) show(activity i18n.Text) {
	if s.options.Progress != nil {
		s.options.Progress(activity, s.runs)
	}
}
