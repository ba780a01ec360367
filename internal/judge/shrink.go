package judge

import (
	"cmp"
	"iter"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/inputs/generate"
)

// Shrinking is bounded by effort, which is counted in runs and their sizes and never by
// the clock. A unit is about a millisecond of an ordinary program's time.
const (
	cuttingEffort  = 4000 // on cuts that lose the failure
	proofEffort    = 2500 // on trying every smaller input
	samplingEffort = 300  // on smaller inputs that are unrelated to the failure
	maxCuts        = 200
)

func (s *session) effortOf(t *trial) int64 {
	effort := s.startEffort() + int64(len(t.Input.Text))/500 + t.Work()/100_000
	if t.verdict == TimeLimit || t.verdict == MemoryLimit {
		effort += 400
	}
	return effort
}

func (s *session) startEffort() int64 {
	if s.traits.Quick && s.falseAlarms < maxFalseAlarms {
		return 1
	}
	return 8
}

// A shrinking is the smallest failure so far, with the verdict to keep.
type shrinking struct {
	*session
	failure *trial
	left    int64 // effort
	// Until a new process has crashed too, a warm crash may be the runner's own, and hide the failure.
	hasCrashed bool
}

// improve looks for the same verdict among some smaller inputs.
func (sh *shrinking) improve(tests iter.Seq[*generate.Test]) bool {
	verdict := sh.failure.verdict
	smaller := sh.firstFailure(hunt{
		tests: tests, retry: verdict, fresh: verdict == TimeLimit || verdict == MemoryLimit,
		enough: func() bool { return sh.left <= 0 },
		counts: func(t *trial) *trial {
			if t.verdict == verdict || t.verdict == RuntimeError && !sh.hasCrashed {
				t = sh.inNewProcess(t)
				sh.hasCrashed = sh.hasCrashed || t.verdict == RuntimeError
			}
			effort := sh.effortOf(t)
			if t.verdict == verdict && verdict != TimeLimit && verdict != MemoryLimit {
				effort /= 4 // a cut that works is worth more of them
			}
			sh.left -= effort
			if t.verdict != verdict {
				return nil
			}
			return t
		},
	})
	sh.failure = cmp.Or(smaller, sh.failure)
	return smaller != nil
}

// shrink cuts an input down for as long as a cut keeps the verdict, or until the
// smaller inputs are so few that it can try them all, in order.
func (s *session) shrink(failure *trial) *trial {
	defer func(before i18n.Text) { s.activity = before }(s.activity)
	s.activity = i18n.T("shrinking a failing input", "틀린 입력을 줄이는 중")
	sh := &shrinking{session: s, failure: failure, left: samplingEffort}

	// Most faults show on some small input, and finding one saves many cuts.
	if !failure.Input.Tiny() && failure.verdict != MemoryLimit {
		sh.improve(sh.below(testsOf(s.inputs.Mixed(samplingEffort))))
	}
	if failure.verdict == WrongAnswer {
		sh.left = samplingEffort
		sh.improve(s.predictedBelow(sh.failure))
	}

	cutter := &generate.Shrinker{Generator: s.inputs}
	sh.left = cuttingEffort
	for range maxCuts {
		if sh.untriedBelow() <= samplingEffort || !sh.improve(testsOf(cutter.Smaller(sh.failure.Input))) {
			break
		}
	}
	sh.left = samplingEffort
	if sh.untriedBelow() <= proofEffort {
		sh.left = 2 * proofEffort // so as not to stop just short
	}
	sh.improve(testsOf(s.tinyBelow(sh.failure)))
	return sh.failure
}

// predictedBelow yields the smaller inputs on which the mistakes that explain a failure show. Our
// own solver finds them in far less time than runs of the program would.
func (s *session) predictedBelow(failure *trial) iter.Seq[*generate.Test] {
	const mostSuspects, mostWork = 3, 30_000_000
	return func(yield func(*generate.Test) bool) {
		suspects, work := s.eliminate(s.suspectsFor(failure), s.observed), int64(0)
		for test := range s.smallTests(s.tinyBelow(failure)) {
			if len(suspects) == 0 || len(suspects) > mostSuspects || work > mostWork {
				return
			}
			p := suspects[0].Predict(s.ctx, test.Cases)
			work += p.Work + test.Work()
			if p.MayDiffer && !yield(test) {
				return
			}
		}
	}
}

func (sh *shrinking) below(tests iter.Seq[*generate.Test]) iter.Seq[*generate.Test] {
	return func(yield func(*generate.Test) bool) {
		tests(func(t *generate.Test) bool { return t.Input.Size.Compare(sh.failure.Input.Size) >= 0 || yield(t) })
	}
}

func (s *session) tinyBelow(failure *trial) iter.Seq[*generate.Input] {
	return func(yield func(*generate.Input) bool) {
		s.inputs.Tiny(func(in *generate.Input) bool { return in.Size.Compare(failure.Input.Size) < 0 && yield(in) })
	}
}

// untriedBelow returns the effort of trying every smaller input, or more than proofEffort.
func (sh *shrinking) untriedBelow() (effort int64) {
	for in := range sh.inputs.Tiny {
		if in.Size.Compare(sh.failure.Input.Size) >= 0 {
			return effort
		}
		if sh.isNew(in, "") {
			effort += sh.startEffort()
		}
		if effort > proofEffort {
			break
		}
	}
	return proofEffort + 1
}

// isSmallest reports whether the program has passed every smaller legal input.
func (s *session) isSmallest(failure *trial) bool {
	for in := range s.inputs.Tiny {
		if in.Size.Compare(failure.Input.Size) >= 0 {
			return true
		}
		if s.verdicts[keyOf(in)] != Accepted {
			return false
		}
	}
	return false
}
