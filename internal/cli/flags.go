package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/engine"
	"github.com/hopline/hopline/internal/lang"
	"github.com/hopline/hopline/internal/limit"
	"github.com/hopline/hopline/internal/text"
)

// A parsedFlag is a flag whose text goes through a function.
type parsedFlag[T any] struct {
	into  *T
	kind  string
	parse func(string) (T, error)
}

func (f parsedFlag[T]) String() string { return "" }
func (f parsedFlag[T]) Type() string   { return f.kind }

func (f parsedFlag[T]) Set(s string) (err error) {
	*f.into, err = f.parse(s)
	return err
}

func durationFlag(cmd *cobra.Command, into *time.Duration, name, usage string) {
	cmd.Flags().Var(parsedFlag[time.Duration]{into, "D", func(s string) (time.Duration, error) {
		if _, err := strconv.ParseFloat(s, 64); err == nil {
			s += "s"
		}
		d, err := time.ParseDuration(s)
		if err != nil || d <= 0 {
			return 0, errors.New("write a time above zero, such as 500ms, 2s or 1m")
		}
		return d, nil
	}}, name, usage)
}

func choiceFlag(cmd *cobra.Command, name string, choices []string) {
	// This fails only for a flag that is not there, which every transcript would show.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func engineFlag(cmd *cobra.Command, into *string, usage string) {
	cmd.Flags().Var(parsedFlag[string]{into, "NAME", func(s string) (string, error) { return s, engine.CheckName(s) }}, "engine", usage)
	choiceFlag(cmd, "engine", engine.Names())
}

func langFlag(cmd *cobra.Command) *lang.Lang {
	l := lang.FromLocale(os.Getenv)
	cmd.Flags().Var(parsedFlag[lang.Lang]{&l, "en|ko", func(s string) (lang.Lang, error) {
		if l := lang.Lang(s); l == lang.English || l == lang.Korean {
			return l, nil
		}
		return "", errors.New("the languages are en and ko")
	}}, "lang", "the language (default: from the locale)")
	choiceFlag(cmd, "lang", []string{"en", "ko"})
	return &l
}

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

	var done atomic.Int64
	defer showProgress(func() string {
		if done.Load() < 1e6 { // still waiting for input
			return ""
		}
		return "searching: " + text.Grouped(done.Load()) + " steps"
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
