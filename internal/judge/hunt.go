package judge

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/judge/testgen"
)

// A hunt is a search of some inputs for a failure.
type hunt struct {
	inputs   iter.Seq[*testgen.Input]
	deadline time.Time // after which no run starts; zero for none
	least    int       // runs that start in any case
	abandon  bool      // stop the runs in progress at the deadline too
	retry    Verdict   // run again the inputs known to get this; others run once
	limit    func() time.Duration
	// counts returns the failure that a trial which did not pass stands for, or nil.
	counts func(*trial) (*trial, error)
}

// firstFailure tries new inputs on all cores. It returns the failure that comes
// first in their order, so the result does not depend on which run ends first.
// While counts is called nothing else runs.
func (s *session) firstFailure(h hunt) (*trial, error) {
	ctx := s.ctx
	if h.abandon {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, h.deadline)
		defer cancel()
	}
	pull, stop := iter.Pull(h.inputs)
	defer stop()
	finished := make(chan *trial)
	started, running := 0, 0
	issued := map[key]bool{}
	start := func() bool {
		for ctx.Err() == nil && (h.deadline.IsZero() || started < h.least || time.Now().Before(h.deadline)) {
			in, ok := pull()
			if !ok {
				break
			}
			if k := keyOf(in); !issued[k] && (!s.tried(k) || s.verdicts[k] == h.retry) {
				issued[k] = true
				started, running = started+1, running+1
				go func(order int, limit time.Duration) {
					t := s.run(ctx, in, limit, false)
					t.order = order
					finished <- t
				}(started, h.limit())
				return true
			}
		}
		return false
	}
	for {
		var suspects []*trial
		for {
			if len(suspects) == 0 && running < s.workers && start() {
				continue
			}
			if running == 0 {
				break
			}
			t := <-finished
			running--
			s.record(t)
			s.show(s.activity)
			if t.err != nil && ctx.Err() == nil || t.err == nil && t.unsolved == nil && t.verdict != Accepted {
				suspects = append(suspects, t)
			}
		}
		if len(suspects) == 0 {
			return nil, s.ctx.Err()
		}
		slices.SortFunc(suspects, func(a, b *trial) int { return a.order - b.order })
		for _, t := range suspects {
			if t.err != nil {
				return nil, t.err
			}
			if failure, err := h.counts(t); failure != nil || err != nil {
				return failure, err
			}
		}
	}
}
