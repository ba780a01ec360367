package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
)

// limits are the flags that stop a search.
type limits struct {
	timeout time.Duration
	memory  int64
}

func limitFlags(cmd *cobra.Command) *limits {
	l := &limits{memory: limit.DefaultMemory}
	durationFlag(cmd, &l.timeout, "timeout", "stop after this long, with status 3 (default: never)")
	cmd.Flags().Var(parsedFlag[int64]{&l.memory, "SIZE", limit.ParseSize}, "max-memory",
		"stop before holding more than this, with status 3 (default "+limit.FormatSize(l.memory)+")")
	return l
}

// run does work under the limits, with progress on a terminal. Work that is
// blocked on its input cannot notice them, and is left behind for the exit.
func (l *limits) run(ctx context.Context, work func(context.Context, limit.Budget) error) error {
	if l.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.timeout)
		defer cancel()
	}
	const runtimeMemory = 16 << 20
	debug.SetMemoryLimit(l.memory + runtimeMemory) // so that garbage does not double the footprint
	// A short run ends before a collection could pay for itself.
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(50*time.Millisecond, func() { debug.SetGCPercent(usual) })

	var done atomic.Int64
	defer showProgress(func() string {
		if done.Load() < 1e6 { // still waiting for input
			return ""
		}
		return "searching: " + term.Grouped(done.Load()) + " steps"
	})()
	result := make(chan error, 1)
	go func() { result <- work(ctx, limit.Budget{Memory: l.memory, Progress: done.Store}) }()

	var err error
	select {
	case err = <-result:
	case <-ctx.Done():
		err = ctx.Err()
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return timedOut(l.timeout)
	case errors.Is(err, limit.ErrMemory):
		return fmt.Errorf("%w before an answer; --max-memory allows more", err)
	}
	return err
}

type timedOut time.Duration

func (t timedOut) Unwrap() error { return context.DeadlineExceeded }

func (t timedOut) Error() string {
	return fmt.Sprintf("time limit reached (%v) before an answer; --timeout allows more", time.Duration(t))
}
