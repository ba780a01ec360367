package process

import (
	"context"
	"time"

	"github.com/hopline/hopline/internal/run/runner"
)

// pollEvery lets a program pass its memory limit by some tens of megabytes.
const pollEvery = 10 * time.Millisecond

// A usage is what a group has used so far.
type usage struct {
	cpu      time.Duration
	resident int64
	runnable bool // the system says that it is waiting for a processor, or has one
}

// A stopwatch decides when a run is over time. Only the processor's time counts, so a
// busy machine makes no difference; a program that sleeps or blocks meets a backstop.
type stopwatch struct {
	limit time.Duration

	stalled   time.Duration // spent in long waits with no progress
	waiting   time.Duration // the current wait so far
	cpuBefore time.Duration // at its start
	wall      time.Duration
}

// tick takes a look at the program, some time after the last.
func (w *stopwatch) tick(passed time.Duration, now usage) (over, stalled bool) {
	const (
		longWait = 500 * time.Millisecond
		progress = 10 * time.Millisecond // even a crowded machine gives a program this much during a long wait
	)
	w.wall += passed
	w.waiting += min(passed, longWait/2) // a longer gap means that we were held up too
	switch {
	case now.cpu-w.cpuBefore > progress, now.runnable && w.waiting >= longWait:
		w.waiting, w.cpuBefore = 0, now.cpu
	case w.waiting >= longWait:
		w.stalled += w.waiting
		w.waiting, w.cpuBefore = 0, now.cpu
	}
	stalled = w.stalled >= 2*w.limit+time.Second || w.wall > 100*w.limit+time.Minute
	return now.cpu > w.limit || stalled, stalled
}

// watch returns when the program has ended or must be, or when done is ready. For a
// program that was already up, it counts the time from its first look.
func (c *child) watch(ctx context.Context, spec Spec, done <-chan struct{}, wasUp bool) (outcome runner.Outcome) {
	poll, clock := time.NewTicker(pollEvery), stopwatch{limit: spec.Time}
	defer poll.Stop()
	var before time.Duration
	for last := time.Now(); ; {
		select {
		case <-c.exited:
			return outcome
		case <-done:
			return outcome
		case <-ctx.Done():
			return outcome
		case <-poll.C:
		}
		now := c.group.usage()
		if wasUp {
			before, wasUp = now.cpu, false
		}
		outcome.CPU, outcome.Peak = max(outcome.CPU, now.cpu-before), max(outcome.Peak, now.resident)
		now.cpu = outcome.CPU
		over, stalled := clock.tick(time.Since(last), now)
		last = time.Now()
		switch {
		case spec.Memory > 0 && outcome.Peak > spec.Memory:
			outcome.Exceeded = runner.Memory
			return outcome
		case over:
			outcome.Exceeded, outcome.Stalled = runner.Time, stalled
			return outcome
		}
	}
}
