package judge

import (
	"context"
	"iter"
)

// lookahead is how many inputs are under way at once. It does not depend on the cores,
// so that neither does which inputs are made.
const lookahead = 8

// A search goes through some tests for a failure.
type search struct {
	tests  iter.Seq[*test]
	enough func() bool // asked before each new input, if set
	cold   bool        // no run may be warm
	retry  Verdict     // inputs known to get this are run again; others run once
	// accept returns the failure that a trial stands for, or nil. Unless the trial
	// passed, nothing else runs meanwhile.
	accept func(*trial) *trial
}

// firstFailure tries new inputs on all cores, and takes their results in order. What
// comes after the first failure is thrown away, so nothing depends on which run ends first.
func (s *session) firstFailure(of search) *trial {
	next, stop := iter.Pull(s.untried(of))
	defer stop()
	workers := newPool(s.ctx, s.options.Workers)
	defer workers.pause()

	var underWay []*task
	for s.ctx.Err() == nil {
		for len(underWay) < lookahead {
			t, ok := next()
			if !ok {
				break
			}
			underWay = append(underWay, s.start(workers, t, of.cold))
		}
		if len(underWay) == 0 {
			break
		}
		t := underWay[0].wait()
		underWay = underWay[1:]
		s.record(t)
		t = s.sampleCold(t)
		s.emit(Event{Kind: Progress})
		if t.verdict == "" {
			continue
		}
		if t.verdict != Accepted {
			workers.pause()
		}
		if failure := of.accept(t); failure != nil {
			return failure
		}
		workers.resume()
	}
	return nil
}

// untried yields the tests of a search that are worth a run, each once.
func (s *session) untried(of search) iter.Seq[*test] {
	return func(yield func(*test) bool) {
		issued := map[key]bool{}
		for t := range of.tests {
			known := s.verdictOn(t.Input)
			isSettled := known != "" && known != of.retry
			if isSettled || issued[keyOf(t.Input)] {
				continue
			}
			issued[keyOf(t.Input)] = true
			hasEnough := of.enough != nil && of.enough()
			if hasEnough || !yield(t) {
				return
			}
		}
	}
}

func (s *session) start(workers *pool, t *test, cold bool) *task {
	if s.shortLimit == 0 {
		s.firstRun(t)
	}
	job := s.usualJob(t, cold)
	return workers.start(func(ctx context.Context) *trial { return s.run(ctx, t, job) })
}
