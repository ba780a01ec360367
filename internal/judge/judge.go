// Package judge looks for an input on which a program is wrong, makes that input
// as small as it can, and names the mistake when the evidence allows.
//
// It knows no operating system: programs come as a runner.Runner, and the time from
// Options.Now. Only how many inputs are tried after the suite depends on the clock.
package judge

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
)

// DefaultBudget is about how long the program runs, if nothing is found.
const DefaultBudget = 10 * time.Second

// Options adjust a run.
type Options struct {
	Seed   uint64
	Budget time.Duration
	// Extra, if set, is how many inputs follow the suite, in place of those that the budget buys.
	Extra     int
	TimeLimit time.Duration   // in place of the program's own, if set
	First     *generate.Input // to try before all others, if set

	Now      func() time.Time
	Workers  int
	Progress func(activity i18n.Text, runs int) // may be nil
}

// A session judges one program.
type session struct {
	ctx     context.Context
	puzzle  *syntax.Puzzle
	suite   *suite.Suite
	inputs  *generate.Generator
	program runner.Runner
	traits  runner.Traits
	options Options
	report  *Report

	activity    i18n.Text
	small       []*generate.Test // the suite's, so far
	falseAlarms int              // failures of warm runs that a new process did not have
	history
}

// Run judges a program on a suite's puzzle. An error means that judging itself failed.
func Run(ctx context.Context, tests *suite.Suite, program runner.Runner, options Options) (*Report, error) {
	began := options.Now()
	s := &session{
		ctx: ctx, puzzle: tests.Puzzle, suite: tests, inputs: tests.Inputs, program: program, traits: program.Traits(),
		options: options, history: newHistory(),
	}
	s.traits.Limits.Time = cmp.Or(options.TimeLimit, s.traits.Limits.Time)
	s.report = &Report{
		Verdict: Accepted, Seed: options.Seed, Language: s.traits.Language, Limits: s.traits.Limits,
		Stages: newStages(),
	}
	// A session's methods stop by limit.Abort if a run cannot be made.
	err := limit.Try(func() {
		if failure := s.search(); failure != nil {
			s.describeFailure(failure)
		} else {
			s.describePass()
		}
	})
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	s.report.Elapsed, s.report.Slowest = options.Now().Sub(began), s.slowest
	return s.report, nil
}

// search returns the first failure: in the suite, or else among more inputs.
func (s *session) search() *trial {
	if s.options.First != nil {
		if failure := s.stage(suite.Mistake, testsOf(slices.Values([]*generate.Input{s.options.First})),
			nil); failure != nil {
			return failure
		}
	}
	s.show(choosingInputs)
	for part := range s.suite.Parts {
		for _, test := range part {
			if len(test.Input.Text) <= smallInput {
				s.small = append(s.small, test.Test)
			}
		}
		for len(part) > 0 {
			var tests []*generate.Test
			kind := part[0].Kind
			for ; len(part) > 0 && part[0].Kind == kind; part = part[1:] {
				tests = append(tests, part[0].Test)
			}
			if failure := s.stage(kind, slices.Values(tests), nil); failure != nil {
				return failure
			}
		}
		s.show(choosingInputs)
	}
	if err := s.suite.Err(); err != nil {
		limit.Abort(err)
	}
	return s.searchFurther()
}

var choosingInputs = i18n.T("choosing inputs", "입력을 고르는 중")

// searchFurther spends what the suite has left of the budget. The time that it took us
// to make the suite is not charged to the program.
func (s *session) searchFurther() *trial {
	stages := []struct {
		kind   suite.Kind
		share  int // in hundredths of what is left
		inputs iter.Seq[*generate.Input]
	}{
		{suite.Bounds, 15, s.inputs.Bounds},
		{suite.Tiny, 35, s.inputs.Tiny},
		{suite.Random, 60, s.inputs.Small},
		{suite.Random, 100, s.inputs.Random},
	}
	end := s.options.Now().Add(s.options.Budget - s.spent/time.Duration(s.options.Workers))
	last := s.report.Tried() + s.options.Extra
	for _, stage := range stages {
		now := s.options.Now()
		deadline := now.Add(end.Sub(now) / 100 * time.Duration(stage.share))
		enough := func() bool { return !s.options.Now().Before(deadline) }
		if s.options.Extra > 0 {
			left := (last - s.report.Tried()) * stage.share / 100
			enough = func() bool {
				left--
				return left < 0
			}
		}
		if failure := s.stage(stage.kind, testsOf(stage.inputs), enough); failure != nil {
			return failure
		}
	}
	return nil
}

// stage tries some inputs of one kind, until there are no more or enough says so.
func (s *session) stage(kind suite.Kind, tests iter.Seq[*generate.Test], enough func() bool) *trial {
	counted := s.report.stage(kind)
	s.activity = counted.Title
	// Only a new process shows what a run really takes.
	h := hunt{tests: tests, enough: enough, fresh: kind == suite.Large || kind == suite.Example}
	h.counts = func(t *trial) *trial {
		counted.Inputs++
		return s.confirm(t)
	}
	return s.firstFailure(h)
}

// confirm returns the failure that a trial stands for, or nil. A failure counts only
// in a new process, and a timeout only at the full limit with nothing else running.
func (s *session) confirm(t *trial) *trial {
	if t.verdict != TimeLimit {
		return s.inNewProcess(t).unlessAccepted()
	}
	// A timeout on a tiny input is a hang. Shrinking it first, at a short limit, saves
	// waiting out the full limit twice.
	if t.Input.Tiny() {
		if hang := s.shrink(t); hang != t && s.alone(hang).verdict == TimeLimit {
			return hang
		}
	}
	return s.alone(t).unlessAccepted()
}
