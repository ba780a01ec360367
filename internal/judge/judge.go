// Package judge looks for an input on which a program is wrong, makes that input
// as small as it can, and names the mistake when the evidence allows.
//
// It knows no operating system and no wording. Programs come as a runner.Runner, right
// answers from the suite's Oracle, and the time from Options.Now. What it learns goes out
// as events, and at the end as a Result. Only how many inputs are tried after the suite
// depends on the clock.
package judge

import (
	"context"
	"iter"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

// DefaultBudget is about how long the program runs, if nothing is found.
const DefaultBudget = 10 * time.Second

// Options adjust a run.
type Options struct {
	Budget time.Duration
	// Extra, if set, is how many inputs follow the suite, in place of those that the budget buys.
	Extra     int
	TimeLimit time.Duration // in place of the program's own, if set
	First     string        // an input to try before all others, if set

	Now     func() time.Time
	Workers int
	Emit    func(Event) // called from Run's goroutine; may be nil
}

// A session judges one program.
type session struct {
	suite.Spec
	suite   *suite.Suite // nil if its tests have all been run, or none is to be
	options Options
	program runner.Runner
	traits  runner.Traits
	inputs  *generate.Generator
	result  *Result

	// ctx ends when the caller's does, or by fail if judging cannot go on. Every loop then runs out.
	ctx  context.Context
	fail context.CancelCauseFunc

	activity   Activity
	shortLimit time.Duration // of a run on a tiny input; 0 before the first run
	// probeCharge is the work charged for making each input that may tell suspects apart, to make fewer.
	probeCharge int64
	history
	warmTrust
}

func newSession(ctx context.Context, spec suite.Spec, program runner.Runner, options Options) *session {
	s := &session{Spec: spec, options: options, program: program, traits: program.Traits()}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	if options.TimeLimit > 0 {
		s.traits.Limits.Time = options.TimeLimit
	}
	s.inputs = generate.New(s.ctx, spec.Puzzle, spec.Seed)
	s.history = newHistory()
	s.result = &Result{
		Verdict:     Accepted,
		Seed:        spec.Seed,
		Language:    s.traits.Language,
		Limits:      s.traits.Limits,
		Confinement: s.traits.Confinement,
		Tried:       map[suite.Group]int{},
	}
	return s
}

// Run judges a program. An error means that judging failed or was stopped. If a failure
// was confirmed before that, there is a Result too, with the smallest one so far.
func Run(ctx context.Context, tests *suite.Suite, program runner.Runner, options Options) (*Result, error) {
	began := options.Now()
	s := newSession(ctx, tests.Spec, program, options)
	defer s.fail(nil)
	s.suite = tests

	failure := s.searchSuite(tests)
	if failure == nil && s.ctx.Err() == nil {
		if s.passes > 0 {
			s.emit(Event{Kind: Passed, Tests: s.result.Inputs()})
		}
		failure = s.searchFurther()
	}
	switch {
	case s.ctx.Err() != nil:
	case failure != nil:
		s.examineFailure(failure)
	default:
		s.examinePass(tests)
	}

	err := context.Cause(s.ctx)
	if err != nil && s.result.Failure == nil {
		return nil, err
	}
	if err != nil {
		s.note(Interrupted{})
	}
	s.result.Elapsed = options.Now().Sub(began)
	s.result.Slowest = s.slowest
	return s.result, err
}

// searchSuite returns the first failure in the suite, or nil.
func (s *session) searchSuite(tests *suite.Suite) *trial {
	if in, err := s.inputs.Parse(s.options.First); s.options.First != "" && err == nil {
		if failure := s.searchGroup(suite.Mistake, testsOf(just(in)), nil); failure != nil {
			return failure
		}
	}
	s.begin(Choosing)
	for batch := range tests.Batches(s.ctx) {
		for len(batch) > 0 {
			group := leadingGroup(batch)
			if failure := s.searchGroup(group[0].Group, s.fromSuite(group), nil); failure != nil {
				return failure
			}
			batch = batch[len(group):]
		}
		s.begin(Choosing)
	}
	if _, _, err := tests.Wait(s.ctx); err != nil {
		s.fail(err)
	}
	return nil
}

// leadingGroup returns the tests at the start that are of one group.
func leadingGroup(tests []suite.Test) []suite.Test {
	length := 1
	for length < len(tests) && tests[length].Group == tests[0].Group {
		length++
	}
	return tests[:length]
}

// searchFurther spends what the suite has left of the budget. The time that it took us
// to make the suite is not charged to the program.
func (s *session) searchFurther() *trial {
	stages := []struct {
		group   suite.Group
		percent int // of what is left
		inputs  iter.Seq[*generate.Input]
	}{
		{suite.Bounds, 15, s.inputs.Bounds},
		{suite.Tiny, 35, s.inputs.Tiny},
		{suite.Random, 60, s.inputs.Small},
		{suite.Random, 100, s.inputs.Random},
	}
	used := s.spent / time.Duration(s.options.Workers)
	end := s.options.Now().Add(s.options.Budget - used)
	total := s.result.Inputs() + s.options.Extra
	for _, stage := range stages {
		enough := s.byClock(end, stage.percent)
		if s.options.Extra > 0 {
			enough = byCount((total - s.result.Inputs()) * stage.percent / 100)
		}
		if failure := s.searchGroup(stage.group, testsOf(stage.inputs), enough); failure != nil {
			return failure
		}
	}
	return nil
}

// byClock says enough once a part of the time until the end has passed.
func (s *session) byClock(end time.Time, percent int) func() bool {
	now := s.options.Now()
	deadline := now.Add(end.Sub(now) / 100 * time.Duration(percent))
	return func() bool { return !s.options.Now().Before(deadline) }
}

// byCount says enough once it has been asked so many times.
func byCount(left int) func() bool {
	return func() bool {
		left--
		return left < 0
	}
}

// searchGroup tries some inputs of one group, until there are no more or enough says so.
func (s *session) searchGroup(group suite.Group, tests iter.Seq[*test], enough func() bool) *trial {
	s.activity = Trying(group)
	return s.firstFailure(search{
		tests:  tests,
		enough: enough,
		cold:   group == suite.Large || group == suite.Example, // only a new process shows what a run really takes
		accept: func(t *trial) *trial {
			s.result.Tried[group]++
			return s.confirm(t)
		},
	})
}

// examineFailure announces a failure, shrinks it, and looks for its cause.
func (s *session) examineFailure(failure *trial) {
	if failure.verdict == RuntimeError && s.passes == 0 {
		if err := s.program.Verify(s.ctx); err != nil {
			s.fail(err)
			return
		}
	}
	s.announce(failure)
	s.checkWarmFailsToo(failure)
	isBounded := false
	switch {
	case failure.verdict != TimeLimit:
		failure, isBounded = s.shrink(failure)
	case !failure.isTiny(): // a hang is already shrunk
		failure = s.measureGrowth(failure)
	}
	if s.ctx.Err() != nil {
		return
	}
	s.result.Failure.Smallest = s.isSmallest(failure)
	if isBounded && !s.result.Failure.Smallest {
		s.note(ShrinkingStopped{})
	}
	s.noteSkipped(suite.Skipped{})
	s.begin(Diagnosing)
	s.diagnose(failure)
}

// examinePass says what a pass leaves in doubt.
func (s *session) examinePass(from *suite.Suite) {
	tests, summary, err := from.Wait(s.ctx)
	if err != nil { // the session has just been stopped
		s.fail(err)
		return
	}
	if s.passes == 0 {
		s.fail(fault.New(fault.Puzzle, "there is no input to judge on: %s", "채점할 입력이 없습니다: %s", s.skipped.Why))
		return
	}
	if summary.Starved != nil {
		s.result.Starved = true
		s.note(Starved{Tests: len(tests), Promise: *summary.Starved})
	}
	s.noteSkipped(summary.Skipped)
	if len(tests) > 0 {
		s.noteInputFile(tests[0])
	}
	s.noteMemoryFault(tests)
}
