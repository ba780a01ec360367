package judge

import (
	"iter"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/inputs/generate"
)

// Shrinking is bounded by effort, and never by the clock. A unit is about a millisecond of
// an ordinary program's time, counted from the size of each run. Only near a limit of time
// or memory, where no size tells what a run takes, is the program's processor time added.
const (
	cuttingEffort  = 4000 // on cuts that lose the failure
	costlyEffort   = 8000 // the same, for a limit of time or memory
	proofEffort    = 2500 // on trying every smaller input
	samplingEffort = 300  // on smaller inputs that are unrelated to the failure
	maxCuts        = 200
)

// startEffort returns the effort of a run on a tiny input.
func (s *session) startEffort() int64 {
	if s.traits.Quick && s.trustsWarm() {
		return 1
	}
	return 8
}

// A shrinking is the smallest failure so far, whose verdict is to be kept.
type shrinking struct {
	*session
	failure *trial
	left    int64 // effort
	// Until a new process has crashed too, a warm crash may be the runner's own, and hide the failure.
	hasCrashed bool
}

// shrink cuts an input down for as long as a cut keeps the verdict, or until the smaller inputs
// are so few that it can try them all, in order. It reports whether its bound stopped it first.
func (s *session) shrink(failure *trial) (smallest *trial, isBounded bool) {
	defer s.begin(Shrinking)()
	if !s.parse(&failure.test) {
		return failure, false
	}
	sh := &shrinking{session: s, failure: failure}

	// Most faults show on some small input, and finding one saves many cuts.
	if !sh.failure.isTiny() && !failure.verdict.isCostly() {
		sh.improve(samplingEffort, sh.below(s.inputs.Mixed(samplingEffort)))
	}
	if !sh.failure.isTiny() {
		sh.improve(costlyEffort, slices.Values(s.inputs.Halvings(sh.failure.parsed)))
	}
	if failure.verdict == WrongAnswer && sh.untriedBelow() > samplingEffort {
		sh.improve(samplingEffort, sh.below(slices.Values(s.witnesses())))
	}
	if failure.verdict == WrongAnswer {
		sh.improve(samplingEffort, sh.predicted())
	}
	isBounded = sh.cut()
	if failure.verdict == WrongAnswer && sh.untriedBelow() > proofEffort && sh.improve(samplingEffort, sh.predicted()) {
		isBounded = sh.cut() // the runs of the first cuts have ruled out more mistakes
	}

	effort := int64(samplingEffort)
	if sh.untriedBelow() <= proofEffort {
		effort = 2 * proofEffort // so as not to stop just short
	}
	sh.improve(effort, sh.tinyBelow())
	if failure.verdict == WrongAnswer && sh.failure.isTiny() {
		sh.improve(samplingEffort, sh.predictedShorter())
	}
	return sh.failure, isBounded
}

// cut takes each smaller version of the failure that fails too, and reports whether its bound stopped it.
func (sh *shrinking) cut() (isBounded bool) {
	shrinker := &generate.Shrinker{Generator: sh.inputs}
	sh.left = cuttingEffort
	if sh.failure.verdict.isCostly() {
		sh.left = costlyEffort
	}
	for range maxCuts {
		if sh.untriedBelow() <= samplingEffort {
			return false
		}
		if !sh.improve(sh.left, shrinker.Smaller(sh.failure.parsed)) {
			return sh.left <= 0 || shrinker.Spent()
		}
	}
	return true
}

// improve spends some effort on looking for the same verdict among smaller inputs.
func (sh *shrinking) improve(effort int64, inputs iter.Seq[*generate.Input]) bool {
	sh.left = effort
	smaller := sh.firstFailure(search{
		tests:  testsOf(inputs),
		retry:  sh.failure.verdict,
		cold:   sh.failure.verdict.isCostly(),
		enough: func() bool { return sh.left <= 0 },
		accept: sh.sameFailure,
	})
	if smaller == nil {
		return false
	}
	sh.failure = smaller
	if sh.result.Failure != nil { // else it is a hang, which is still to be confirmed
		sh.announce(smaller)
	}
	return true
}

// sameFailure charges a trial, and returns it if a new process gets the verdict that is to be kept.
func (sh *shrinking) sameFailure(t *trial) *trial {
	verdict := sh.failure.verdict
	mayHideIt := t.verdict == RuntimeError && !sh.hasCrashed
	if t.verdict == verdict || mayHideIt {
		t = sh.confirmCold(t)
		sh.hasCrashed = sh.hasCrashed || t.verdict == RuntimeError
	}
	sh.left -= sh.effortOf(t)
	if t.verdict != verdict {
		return nil
	}
	return t
}

func (sh *shrinking) effortOf(t *trial) int64 {
	const bytesForAUnit, workForAUnit, usingUpALimit = 500, 100_000, 400
	effort := sh.startEffort() + int64(len(t.Input))/bytesForAUnit + t.work/workForAUnit
	if t.verdict.isCostly() {
		effort += usingUpALimit
	}
	switch {
	case sh.failure.verdict.isCostly():
		effort += int64(t.outcome.CPU / time.Millisecond)
	case t.verdict == sh.failure.verdict:
		effort /= 4 // a cut that works is worth more of them
	}
	return effort
}

func isSmaller(in *generate.Input, than *trial) bool { return in.Size.Compare(than.parsed.Size) < 0 }

func (sh *shrinking) below(inputs iter.Seq[*generate.Input]) iter.Seq[*generate.Input] {
	return func(yield func(*generate.Input) bool) {
		inputs(func(in *generate.Input) bool { return !isSmaller(in, sh.failure) || yield(in) })
	}
}

func (sh *shrinking) tinyBelow() iter.Seq[*generate.Input] {
	return func(yield func(*generate.Input) bool) {
		sh.inputs.Tiny(func(in *generate.Input) bool { return isSmaller(in, sh.failure) && yield(in) })
	}
}

// untriedBelow returns the effort of trying every smaller input, or more than proofEffort.
func (sh *shrinking) untriedBelow() (effort int64) {
	for in := range sh.inputs.Tiny {
		if !isSmaller(in, sh.failure) {
			return effort
		}
		if sh.verdictOn(in.Text) == "" {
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
		if !isSmaller(in, failure) {
			return true
		}
		if s.verdictOn(in.Text) != Accepted {
			return false
		}
	}
	return false
}
