package judge

import (
	"context"
	"iter"

	"github.com/hopline/hopline/internal/inputs/generate"
)

// lookahead is how many inputs are under way at once. It does not depend on the cores,
// so that neither does which inputs are made.
const lookahead = 8

// A hunt is a search of some inputs for a failure.
type hunt struct {
	tests  iter.Seq[*generate.Test] // those with no Cases are still to be solved
	enough func() bool              // asked before each new input, if set
	fresh  bool                     // no run may be warm
	retry  Verdict                  // run again the inputs known to get this; others run once
	// counts returns the failure that a trial stands for, or nil. Unless the trial
	// passed, nothing else runs meanwhile.
	counts func(*trial) *trial
}

func testsOf(inputs iter.Seq[*generate.Input]) iter.Seq[*generate.Test] {
	return func(yield func(*generate.Test) bool) {
		inputs(func(in *generate.Input) bool { return yield(&generate.Test{Input: in}) })
	}
}

// firstFailure tries new inputs on all cores, and takes their results in order. What
// comes after the first failure is thrown away, so nothing depends on which run ends first.
func (s *session) firstFailure(h hunt) *trial {
	pull, stop := iter.Pull(h.tests)
	defer stop()
	crew := newCrew(s.ctx, s.options.Workers)
	defer crew.dismiss()

	var underWay []*task
	issued := map[key]bool{}
	for exhausted := false; ; underWay = underWay[1:] {
		for !exhausted && len(underWay) < lookahead {
			test, ok := pull()
			if ok && (issued[keyOf(test.Input)] || !s.isNew(test.Input, h.retry)) {
				continue
			}
			exhausted = !ok || h.enough != nil && h.enough()
			if !exhausted {
				issued[keyOf(test.Input)] = true
				s.warmUp(test)
				job := s.usualJob(test.Input, h.fresh)
				underWay = append(
					underWay,
					crew.start(func(ctx context.Context) *trial { return s.run(ctx, test, job) }),
				)
			}
		}
		if len(underWay) == 0 {
			return nil
		}
		t := underWay[0].wait()
		s.record(t)
		s.show(s.activity)
		if t.unsolved != nil {
			continue
		}
		if t.verdict != Accepted {
			crew.pause()
		}
		if failure := h.counts(t); failure != nil {
			return failure
		}
		crew.resume()
	}
}
