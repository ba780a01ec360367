package cli

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
)

// patience is how long a search runs before it says why it is slow.
const patience = 1500 * time.Millisecond

// limits are the flags that stop a search.
type limits struct {
	app
	timeout time.Duration
	memory  int64
}

func (a app) limitFlags(cmd *cobra.Command) *limits {
	l := &limits{app: a, memory: limit.DefaultMemory}
	durationFlag(cmd, &l.timeout, "timeout",
		a.Say("stop after this long, with status 3 (default: never)", "이 시간이 지나면 종료 코드 3으로 멈춥니다 (기본값: 없음)"))
	cmd.Flags().Var(parsedFlag[int64]{&l.memory, "SIZE", limit.ParseSize}, "max-memory",
		a.Say("stop before holding more than this, with status 3 (default %s)",
			"메모리가 이보다 더 필요하면 종료 코드 3으로 멈춥니다 (기본값 %s)", limit.FormatSize(l.memory)))
	return l
}

// run gives work a solver with the limits, and shows its progress. Work that is
// blocked on its input cannot notice the limits, and is left behind for the exit.
func (l *limits) run(
	ctx context.Context, puzzle *syntax.Puzzle, options solve.Options, work func(context.Context, *solve.Solver) error,
) error {
	if l.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.timeout)
		defer cancel()
	}
	const runtimeMemory = 16 << 20
	debug.SetMemoryLimit(l.memory + runtimeMemory) // so that garbage does not double the footprint
	const arenaSize = 32 << 20
	limit.OpenArena(min(arenaSize, l.memory/16)) // what is freed there stays, beside the limit
	// A short run ends before a collection could pay for itself.
	usual := debug.SetGCPercent(-1)
	time.AfterFunc(50*time.Millisecond, func() { debug.SetGCPercent(usual) })

	var done atomic.Int64
	defer showProgress(func() string {
		if done.Load() < 1e6 { // still waiting for input
			return ""
		}
		return l.Say("searching: %s steps", "탐색 중: %s단계", term.Grouped(done.Load()))
	})()
	options.Budget = limit.Budget{Memory: l.memory, Progress: done.Store}
	slow := make(chan i18n.Text, 1)
	var watch sync.Once
	options.OnPlan = func(plan engine.Plan) {
		watch.Do(func() { time.AfterFunc(patience, func() { slow <- plan.Slowness() }) })
	}

	result := make(chan error, 1)
	go func() {
		growStack(false)
		result <- work(ctx, solve.New(ctx, puzzle, options))
	}()
	for {
		select {
		case why := <-slow:
			l.remark(i18n.T("this search is slow: %s", "탐색이 오래 걸립니다: %s", why))
		case err := <-result:
			return l.explain(err)
		case <-ctx.Done():
			return l.explain(ctx.Err())
		}
	}
}

// explain adds the flag that would have allowed more.
func (l *limits) explain(err error) error {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		late := fault.New(fault.Limit, "time limit reached (%v) before an answer; --timeout allows more",
			"답을 내기 전에 시간 한도(%v)에 도달했습니다. --timeout으로 늘릴 수 있습니다", l.timeout)
		late.Cause = err
		return late
	case errors.Is(err, limit.ErrMemory):
		return fault.Wrap(err, "%s before an answer; --max-memory allows more", "%s. --max-memory로 늘릴 수 있습니다")
	}
	return err
}
