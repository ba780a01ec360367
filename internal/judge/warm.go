package judge

import (
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/run/runner"
)

// A warm run is far quicker than a new process, and can differ from one in both directions:
// it may keep state that a new process lacks, or flush output that a new process loses. So
// every warm failure is confirmed cold, and so is a sample of the warm passes.

const (
	// warmInput is the most bytes that a warm run is given.
	warmInput = 1 << 17
	// maxFalseAlarms is how often a warm run may fail where a new process does not.
	maxFalseAlarms = 2
	// maxSamples is how many forms of output have a warm pass confirmed.
	maxSamples = 8
)

// warmTrust is how far a session believes warm runs.
type warmTrust struct {
	falseAlarms  int
	hasFalsePass bool
	sampled      map[string]bool // by oracle.FormOf
}

func (w *warmTrust) trustsWarm() bool { return !w.hasFalsePass && w.falseAlarms < maxFalseAlarms }

func (s *session) mayRunWarm(t *test) bool { return s.trustsWarm() && len(t.Input) <= warmInput }

// confirmCold returns a trial as it is, unless it failed warm.
func (s *session) confirmCold(t *trial) *trial {
	if t.outcome.Warm && t.verdict != Accepted {
		return s.rerun(t)
	}
	return t
}

// sampleCold runs a warm pass again in a new process, if it is the first with its form of output.
func (s *session) sampleCold(t *trial) *trial {
	if !t.outcome.Warm || t.verdict != Accepted {
		return t
	}
	form := oracle.FormOf(t.Output)
	isNewForm := !s.sampled[form] && len(s.sampled) < maxSamples
	if !isNewForm && !s.hasFalsePass {
		return t
	}
	if s.sampled == nil {
		s.sampled = map[string]bool{}
	}
	s.sampled[form] = true
	return s.rerun(t)
}

// checkWarmFailsToo makes sure that warm runs can see a failure, before they are used to shrink it.
func (s *session) checkWarmFailsToo(failure *trial) {
	if failure.verdict.isCostly() || !s.mayRunWarm(&failure.test) {
		return
	}
	job := s.fullJob()
	job.Mode = runner.Warm
	if warm := s.run(s.ctx, &failure.test, job); warm.verdict == Accepted {
		s.compareWithCold(warm, failure)
	}
}

// compareWithCold weighs a trial against one of the same input in a new process.
func (s *session) compareWithCold(t, cold *trial) {
	switch {
	case !t.outcome.Warm || cold.verdict == t.verdict || cold.verdict == "":
	case t.verdict != Accepted:
		s.falseAlarms++
	case cold.verdict != TimeLimit: // which only says that a start takes time
		s.hasFalsePass = true
		s.forgetWarmPasses()
	}
}
