package judge

import (
	"context"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

// This file scores a program for a gradebook. Every test of the suite is run and no other counts, so
// nothing depends on the clock.
//
// A runaway program would use up the time limit on every test. So once it has overrun twice, its other
// tests get a tenth of the limit. The small tests and the large are counted apart, since a hang on the
// former says nothing of how long the latter need.

const (
	fullOverruns = 2 // how often a program may use up a full limit, on small tests and again on large
	hurryFactor  = 10
	// leastHurried leaves the slowest runtime room to start.
	leastHurried = 500 * time.Millisecond
	// mostProbed is how many inputs of each kind are made in naming a mistake. The suite is evidence too.
	mostProbed = 60
)

// A Score is a Result with the count of the suite's tests that passed. Its verdict is that of the
// first test that did not.
type Score struct {
	*Result
	Passed, Tests int
	Hurried       int           // of the failed tests, those that were stopped at HurriedLimit
	HurriedLimit  time.Duration // the shorter limit
}

// Percent returns the share of the tests that passed, rounded down, so that only Accepted has 100.
func (s Score) Percent() int { return 100 * s.Passed / max(s.Tests, 1) }

// A scoring is a session that runs one test at a time.
type scoring struct {
	*session
	alone runner.Runner
	score Score

	smallOverruns, largeOverruns int
	failure                      *trial // the shortest with the verdict of the first
}

// RunAll scores a program. alone is the same program, run with no other beside it. Of the options, only
// TimeLimit, Now and Emit count.
func RunAll(ctx context.Context, from *suite.Suite, program, alone runner.Runner, options Options) (Score, error) {
	tests, _, err := from.Wait(ctx)
	if err != nil {
		return Score{}, err
	}
	began := options.Now()
	options.Workers = 1
	s := &scoring{session: newSession(ctx, from.Spec, program, options), alone: alone}
	defer s.fail(nil)
	s.score = Score{Result: s.result, Tests: len(tests)}
	s.score.HurriedLimit = min(max(s.traits.Limits.Time/hurryFactor, leastHurried), s.traits.Limits.Time)
	s.shortLimit = s.score.HurriedLimit
	s.probeCharge = probeWork / mostProbed

	s.runUntried(tests)
	if s.hasFalsePass { // the warm passes before it were forgotten
		s.runUntried(tests)
	}
	for _, t := range tests {
		s.result.Tried[t.Group]++
		if s.verdictOn(t.Input) == Accepted {
			s.score.Passed++
		}
	}
	switch {
	case s.ctx.Err() != nil:
	case s.failure != nil:
		s.examineBriefly()
	default:
		s.examineSuite(from)
	}
	if err := context.Cause(s.ctx); err != nil {
		return Score{}, err
	}
	s.result.Elapsed = options.Now().Sub(began)
	s.result.Slowest = s.slowest
	return s.score, nil
}

func (s *scoring) runUntried(tests []suite.Test) {
	for t := range s.fromSuite(tests) {
		if s.ctx.Err() != nil {
			return
		}
		if s.verdictOn(t.Input) == "" {
			s.activity = Trying(t.Group)
			s.runTest(t)
			s.emit(Event{Kind: Progress})
		}
	}
}

func (s *scoring) runTest(t *test) {
	isLarge := t.Group == suite.Medium || t.Group == suite.Large
	overruns := &s.smallOverruns
	if isLarge {
		overruns = &s.largeOverruns
	}
	isHurried := *overruns >= fullOverruns
	job := s.fullJob()
	if isHurried {
		job.Time = s.score.HurriedLimit
	}

	mayBeWarm := t.Group != suite.Large && t.Group != suite.Example && *overruns == 0
	result := s.runSurely(t, job, mayBeWarm)
	if result.verdict == TimeLimit && s.failure == nil { // the verdict hangs on it
		result = s.runAlone(t)
	}
	if result.unchecked != nil { // to leave the test out would give this program another suite
		s.fail(result.unchecked)
	}
	s.record(result)
	if result.verdict.isCostly() {
		*overruns++
	}
	switch {
	case result.unlessAccepted() == nil:
	case isHurried && result.verdict == TimeLimit:
		s.score.Hurried++
	case s.failure == nil, result.verdict == s.failure.verdict && len(t.Input) < len(s.failure.Input):
		s.failure = result
	}
}

// runSurely returns a trial in a new process, or else a warm pass that is to be trusted.
func (s *scoring) runSurely(t *test, job runner.Job, mayBeWarm bool) *trial {
	if !mayBeWarm || !s.mayRunWarm(t) {
		return s.run(s.ctx, t, job)
	}
	warm := s.run(s.ctx, t, runner.Job{Time: s.score.HurriedLimit, Mode: runner.Warm})
	if warm.verdict == Accepted {
		return s.sampleCold(warm)
	}
	if isFinal := !warm.outcome.Warm && warm.outcome.Exceeded != runner.Time; isFinal {
		return warm
	}
	cold := s.run(s.ctx, t, job)
	s.compareWithCold(warm, cold)
	return cold
}

func (s *scoring) runAlone(t *test) *trial {
	defer s.begin(Rerunning)()
	shared := s.program
	s.program = s.alone
	defer func() { s.program = shared }()
	return s.run(s.ctx, t, s.fullJob())
}

// examineSuite says what the suite leaves in doubt about a pass.
func (s *scoring) examineSuite(from *suite.Suite) {
	tests, summary, _ := from.Wait(s.ctx) // it has ended well
	if len(tests) == 0 {
		s.examinePass(from) // which says that there is nothing to judge on
		return
	}
	if summary.Starved != nil {
		s.result.Starved = true
		s.note(Starved{Tests: len(tests), Promise: *summary.Starved})
	}
	s.noteInputFile(tests[0])
}

// examineBriefly is examineFailure at a fraction of its effort, since a class has many failures.
func (s *scoring) examineBriefly() {
	failure := s.failure
	if failure.verdict == RuntimeError && s.passes == 0 {
		if err := s.program.Verify(s.ctx); err != nil {
			s.fail(err)
			return
		}
	}
	if !s.parse(&failure.test) {
		return
	}
	s.announce(failure)
	// Each step of shrinking such a failure, or such a program's, may use up a limit.
	if mayOverrun := s.smallOverruns > 0 || failure.verdict.isCostly(); !mayOverrun {
		s.checkWarmFailsToo(failure)
		failure = s.shrinkBriefly(failure)
	}
	s.result.Failure.Smallest = s.isSmallest(failure)
	s.begin(Diagnosing)
	s.diagnose(failure)
}

func (s *scoring) shrinkBriefly(failure *trial) *trial {
	const onSampling, onCutting = 80, 400 // effort
	defer s.begin(Shrinking)()
	sh := &shrinking{session: s.session, failure: failure}
	if !sh.failure.isTiny() {
		sh.improve(onCutting, slices.Values(s.inputs.Halvings(sh.failure.parsed)))
	}
	if failure.verdict == WrongAnswer {
		sh.improve(onSampling, sh.predicted())
	}
	shrinker := &generate.Shrinker{Generator: s.inputs}
	for sh.left = onCutting; sh.left > 0; {
		if !sh.improve(sh.left, shrinker.Smaller(sh.failure.parsed)) {
			break
		}
		sh.left-- // a cut that works may cost nothing
	}
	sh.improve(onSampling, sh.tinyBelow())
	return sh.failure
}
