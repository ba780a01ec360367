package judge

import (
	"slices"
)

// measureGrowth times a program that is too slow on ever larger halves of its failing input.
// It returns the first of those that is too slow as well, or else the failure. Cutting any
// finer is of no use: the smallest input that is too slow would only just be.
func (s *session) measureGrowth(failure *trial) *trial {
	const shown = 3
	defer s.begin(Shrinking)()
	if !s.parse(&failure.test) {
		return failure
	}
	growth := Growth{Passes: s.passes, Slowest: s.slowest}
	for _, in := range s.inputs.Halvings(failure.parsed) {
		t := s.run(s.ctx, testOf(in), s.fullJob())
		s.record(t)
		if t.verdict == TimeLimit {
			failure = t
			s.announce(t)
			break
		}
		growth.Halved = append(growth.Halved, t.outcome.CPU)
		if t.verdict != Accepted { // its time says nothing
			growth.Halved = nil
		}
	}
	slices.Reverse(growth.Halved)
	growth.Halved = growth.Halved[:min(len(growth.Halved), shown)]
	if !failure.outcome.Stalled && growth.Passes > 0 {
		s.note(growth)
	}
	return failure
}
