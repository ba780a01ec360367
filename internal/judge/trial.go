package judge

import (
	"context"
	"fmt"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/solve/check"
)

const (
	// spareOutput is how far past the right answer's length an output may go.
	spareOutput = 4 << 20
	// smallInput is the bytes of an input on which a program's start is most of its time.
	smallInput = 2000
	// warmInput is the most bytes that a warm run is given.
	warmInput = 1 << 17
	// maxFalseAlarms is how often a warm run may differ from a new process.
	maxFalseAlarms = 2
)

// A trial is one run of the program, judged.
type trial struct {
	*generate.Test
	outcome  runner.Outcome
	verdict  Verdict
	wrong    *i18n.Text // why, for WrongAnswer
	unsolved error      // why the input has no right answer, or the output cannot be checked
	err      error
}

func (t *trial) unlessAccepted() *trial {
	if t.verdict == Accepted || t.unsolved != nil {
		return nil
	}
	return t
}

// usualJob gives a tiny input a short limit, so that a hang costs little.
func (s *session) usualJob(in *generate.Input, fresh bool) runner.Job {
	job := runner.Job{Time: s.traits.Limits.Time}
	if in.Tiny() {
		job.Time = min(job.Time, s.shortLimit)
	}
	if !fresh && len(in.Text) <= warmInput && s.falseAlarms < maxFalseAlarms {
		job.Mode = runner.Warm
	}
	return job
}

// warmUp makes the first run, which is not timed or judged: it may fill caches, or wait
// for a virus scanner. A second shows what a start really takes.
func (s *session) warmUp(test *generate.Test) {
	if s.shortLimit > 0 {
		return
	}
	s.shortLimit = time.Second
	first := s.run(s.ctx, test, runner.Job{Time: s.traits.Limits.Time + 2*time.Second})
	if first.outcome.Exceeded != runner.Time {
		s.shortLimit = time.Second/2 + 4*first.outcome.CPU
	}
}

// run may be called from several goroutines.
func (s *session) run(ctx context.Context, test *generate.Test, job runner.Job) *trial {
	t := &trial{Test: test}
	if test.Cases == nil {
		solved, err := s.inputs.Solve(test.Input)
		if err != nil {
			t.unsolved, t.err = err, s.ctx.Err()
			return t
		}
		t.Test = solved
	}
	job.Input, job.Output = test.Input.Text, spareOutput+4*len(t.Expected)
	if s.traits.IsFunction {
		job.Input = fmt.Sprintln(len(s.puzzle.Function.Args)) + test.Input.Arguments()
	}
	if job.Mode == runner.Warm && s.traits.Quick {
		ctx = s.ctx // stopping a warm run would cost more than letting it end
	}
	t.outcome, t.err = s.program.Run(ctx, job)
	switch {
	case t.err != nil:
	case t.outcome.Exceeded != runner.None:
		t.verdict = limitVerdicts[t.outcome.Exceeded]
	case t.outcome.Failure != "":
		t.verdict = RuntimeError
	default:
		t.verdict = Accepted
		t.wrong, t.unsolved = check.Output(s.meter(), t.Cases, t.outcome.Stdout)
		if t.wrong != nil {
			t.verdict = WrongAnswer
		}
	}
	return t
}

var limitVerdicts = [...]Verdict{runner.Time: TimeLimit, runner.Memory: MemoryLimit, runner.Output: OutputLimit}

// meter bounds the work of checking one output.
func (s *session) meter() *limit.Meter {
	return limit.NewMeter(s.ctx, limit.Budget{Work: 1_000_000_000})
}

// alone runs a trial again in a new process, at the full time limit.
func (s *session) alone(t *trial) *trial {
	if t.verdict == TimeLimit {
		s.show(i18n.T("running a slow input again, alone", "느린 입력을 단독으로 다시 실행하는 중"))
	}
	again := s.run(s.ctx, t.Test, runner.Job{Time: s.traits.Limits.Time})
	s.record(again)
	if t.outcome.Warm && again.verdict != t.verdict {
		s.falseAlarms++
	}
	if again.verdict == TimeLimit {
		t.outcome = again.outcome
	}
	return again
}

// inNewProcess returns a trial as it is, unless it failed warm.
func (s *session) inNewProcess(t *trial) *trial {
	if t.outcome.Warm && t.verdict != Accepted {
		return s.alone(t)
	}
	return t
}

func (s *session) show(activity i18n.Text) {
	if s.options.Progress != nil {
		s.options.Progress(activity, s.runs)
	}
}
