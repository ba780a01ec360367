package judge

import (
	"iter"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/testgen"
)

// overtime returns the end of the budget, or a while from now if that is later:
// a failure that was found late still deserves to be shrunk.
func (s *session) overtime() time.Time {
	if late := time.Now().Add(max(s.options.Budget/3, time.Second)); late.After(s.end) {
		return late
	}
	return s.end
}

// minimize returns the smallest failure with the same verdict that it can find.
func (s *session) minimize(failure *trial) (*trial, error) {
	switch {
	case failure.verdict == TimeLimit && failure.Input.Tiny():
		return failure, nil // confirm has shrunk it
	case failure.verdict == MemoryLimit:
		return s.shrink(failure, s.fullTime, s.end)
	case failure.verdict != TimeLimit:
		return s.shrink(failure, func() time.Duration { return min(s.probeTime()+4*failure.Elapsed, s.fullTime()) }, s.overtime())
	}
	smaller, err := s.shrink(failure, s.fullTime, s.end.Add(-s.fullTime()))
	if err == nil && smaller != failure {
		smaller, err = s.alone(smaller)
	}
	if err != nil || smaller.verdict != TimeLimit {
		return failure, err
	}
	return smaller, nil
}

// shrink cuts an input down for as long as a cut keeps the verdict, or until the
// smaller inputs are so few that it can try them all, in order.
func (s *session) shrink(failure *trial, limit func() time.Duration, deadline time.Time) (*trial, error) {
	defer func(before i18n.Text) { s.activity = before }(s.activity)
	s.activity = i18n.Text{En: "shrinking a failing input", Ko: "틀린 입력을 줄이는 중"}
	h := hunt{deadline: deadline, abandon: true, retry: failure.verdict, limit: limit, counts: func(t *trial) (*trial, error) {
		if t.verdict != failure.verdict {
			return nil, nil
		}
		return t, nil
	}}
	var err error
	improve := func(inputs iter.Seq[*testgen.Input]) bool {
		var smaller *trial
		h.inputs = inputs
		if smaller, err = s.firstFailure(h); smaller != nil {
			failure = smaller
		}
		return smaller != nil
	}
	// Most faults show on some small input, and finding one saves many cuts.
	if failure.verdict != TimeLimit && failure.verdict != MemoryLimit {
		improve(below(failure, slices.Values(s.telling)))
		if err == nil && !failure.Input.Tiny() {
			improve(below(failure, s.inputs.Mixed(40)))
		}
	}
	allowance := max(s.options.Budget/4, time.Second)
	for err == nil && !s.canTryAllBelow(failure, allowance) && improve(s.inputs.Smaller(failure.Input)) {
	}
	if err != nil {
		return nil, err
	}
	if s.canTryAllBelow(failure, allowance) {
		allowance *= 2 // so as not to stop just short
	} else {
		allowance /= 5
	}
	if soon := time.Now().Add(allowance); soon.Before(deadline) {
		h.deadline = soon
	}
	improve(s.tinyBelow(failure))
	return failure, err
}

func below(failure *trial, inputs iter.Seq[*testgen.Input]) iter.Seq[*testgen.Input] {
	return func(yield func(*testgen.Input) bool) {
		inputs(func(in *testgen.Input) bool { return in.Size.Compare(failure.Input.Size) >= 0 || yield(in) })
	}
}

func (s *session) tinyBelow(failure *trial) iter.Seq[*testgen.Input] {
	return func(yield func(*testgen.Input) bool) {
		s.inputs.Tiny(func(in *testgen.Input) bool { return in.Size.Compare(failure.Input.Size) < 0 && yield(in) })
	}
}

// canTryAllBelow estimates whether the smaller inputs fit in a time.
func (s *session) canTryAllBelow(failure *trial, allowance time.Duration) bool {
	const overhead = 2 * time.Millisecond // of making and checking a test
	for in := range s.tinyBelow(failure) {
		if !s.tried(keyOf(in)) {
			allowance -= (s.fastest*5/4 + overhead) / time.Duration(s.workers)
		}
		if allowance < 0 {
			return false
		}
	}
	return true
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
