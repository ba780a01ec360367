package judge

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

const (
	// spareOutput is how far past the right answer's length an output may go.
	spareOutput = 4 << 20
	// smallInput is the bytes of an input on which a program's start is most of its time.
	smallInput = 2000
)

// A test is an input on its way to the program. Those from the suite come with their
// answers, and those from the generator with their values.
type test struct {
	suite.Test
	isAnswered bool
	work       int64           // that the answer took
	parsed     *generate.Input // nil for a long one from the suite, until it is needed
}

func (t *test) isTiny() bool { return t.parsed != nil && t.parsed.Tiny() }

func just(in *generate.Input) iter.Seq[*generate.Input] { return slices.Values([]*generate.Input{in}) }

func testOf(in *generate.Input) *test { return &test{Test: suite.Test{Input: in.Text}, parsed: in} }

func testsOf(inputs iter.Seq[*generate.Input]) iter.Seq[*test] {
	return func(yield func(*test) bool) {
		inputs(func(in *generate.Input) bool { return yield(testOf(in)) })
	}
}

func (s *session) fromSuite(tests []suite.Test) iter.Seq[*test] {
	return func(yield func(*test) bool) {
		for _, stored := range tests {
			t := &test{Test: stored, isAnswered: true}
			needsValues := len(t.Input) <= smallInput || s.Puzzle.Function != nil
			if needsValues && !s.parse(t) {
				return
			}
			if !yield(t) {
				return
			}
		}
	}
}

// parse gives a test its values. A suite's inputs are legal, so it fails only as the session does.
func (s *session) parse(t *test) bool {
	if t.parsed != nil {
		return true
	}
	var err error
	if t.parsed, err = s.inputs.Parse(t.Input); err != nil {
		s.fail(err)
	}
	return err == nil
}

// A trial is one run of the program, judged.
type trial struct {
	test
	outcome   runner.Outcome
	verdict   Verdict    // empty if there is an error
	wrong     *i18n.Text // why, for WrongAnswer
	unchecked error      // why the input has no right answer, or the output cannot be checked
	err       error      // why the program could not be run
}

func (t *trial) unlessAccepted() *trial {
	if t.verdict == Accepted || t.verdict == "" {
		return nil
	}
	return t
}

// usualJob gives a tiny input a short limit, so that a hang costs little.
func (s *session) usualJob(t *test, cold bool) runner.Job {
	job := s.fullJob()
	if t.isTiny() {
		job.Time = min(job.Time, s.shortLimit)
	}
	if !cold && s.mayRunWarm(t) {
		job.Mode = runner.Warm
	}
	return job
}

func (s *session) fullJob() runner.Job { return runner.Job{Time: s.traits.Limits.Time} }

// firstRun is not timed or judged: it may fill caches, or wait for a virus scanner. It
// shows about what a start takes.
func (s *session) firstRun(t *test) {
	const grace = 2 * time.Second
	s.shortLimit = time.Second
	first := s.run(s.ctx, t, runner.Job{Time: s.traits.Limits.Time + grace})
	if first.outcome.Exceeded != runner.Time {
		s.shortLimit = time.Second/2 + 4*first.outcome.CPU
	}
}

// run may be called from several goroutines.
func (s *session) run(ctx context.Context, given *test, job runner.Job) *trial {
	t := &trial{test: *given}
	if !t.isAnswered {
		answer, err := s.Oracle.Answer(s.ctx, t.Input)
		if err != nil {
			t.unchecked = err
			return t
		}
		t.Output = answer.Output
		t.Cost = answer.Cost
		t.work = answer.Work
		t.isAnswered = true
	}
	job.Input = t.Input
	job.Expected = t.Output
	job.Output = spareOutput + 4*len(t.Output)
	if s.traits.IsFunction {
		job.Input = fmt.Sprintln(len(s.Puzzle.Function.Args)) + t.parsed.Arguments()
	}
	if job.Mode == runner.Warm && s.traits.Quick && t.isTiny() {
		ctx = s.ctx // stopping a warm run would cost more than letting it end
	}
	t.outcome, t.err = s.program.Run(ctx, job)
	if t.err == nil {
		s.giveVerdict(t)
	}
	return t
}

var limitVerdicts = [...]Verdict{runner.Time: TimeLimit, runner.Memory: MemoryLimit, runner.Output: OutputLimit}

func (s *session) giveVerdict(t *trial) {
	isOverMemory := !t.outcome.Warm && t.outcome.Peak > s.traits.Limits.Memory
	switch {
	case t.outcome.Exceeded == runner.Time && isOverMemory:
		// A runtime whose heap is full collects garbage for a long time before it gives up.
		t.verdict = MemoryLimit
		return
	case t.outcome.Exceeded != runner.None:
		t.verdict = limitVerdicts[t.outcome.Exceeded]
		return
	case t.outcome.Failure != "":
		t.verdict = RuntimeError
		return
	}
	t.wrong, t.unchecked = s.Oracle.Check(s.ctx, t.Input, t.Output, t.outcome.Stdout)
	switch {
	case t.wrong != nil:
		t.verdict = WrongAnswer
	case t.unchecked == nil:
		t.verdict = Accepted
	}
}

// isRight reports whether the oracle accepts an output.
func (s *session) isRight(input, expected, output string) bool {
	wrong, err := s.Oracle.Check(s.ctx, input, expected, output)
	return wrong == nil && err == nil
}
