package toolchain

import (
	"context"
	"embed"
	"os"
	"path/filepath"
	"sync"

	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// A warm runner is a process that has the program loaded. For each byte that it reads,
// it runs the program on input.txt in its folder, writes what that printed to the file
// below, and replies with + if it ended well and - if not.
const warmOutput = "warm.out"

//go:embed harness
var harnesses embed.FS

// maxLosses is how many warm runners may end unasked before no more are started.
const maxLosses = 3

// A warmPool has a warm runner for each goroutine that needs one. A nil pool has none.
type warmPool struct {
	spec process.Spec // in the folder that holds theirs

	mu     sync.Mutex
	idle   []warmRunner
	losses int
}

type warmRunner struct {
	*process.Server
	dir string
}

// keepWarm gives the program warm runners, unless it might start processes of its own.
func (b *builder) keepWarm(argv ...string) {
	starters := []string{
		"fork",
		"subprocess",
		"multiprocessing",
		"system(",
		"popen",
		"child_process",
		"Process",
		"exec(",
	}
	if os.Getenv("HOP_COLD") == "" && !b.mentions(starters...) {
		b.warm = &warmPool{
			spec: process.Spec{Argv: argv, Dir: b.temp, Env: b.env, Memory: b.traits.Limits.Memory + b.overhead},
		}
		b.traits.Quick = true
	}
}

// run reports false if the job needs a new process after all.
func (pool *warmPool) run(ctx context.Context, job runner.Job) (outcome runner.Outcome, ok bool) {
	w, ok := pool.take()
	if !ok {
		return outcome, false
	}
	reply := byte(0)
	if os.WriteFile(filepath.Join(w.dir, inputFile), []byte(job.Input), 0o600) == nil {
		reply, outcome = w.Ask(ctx, job.Time)
	}
	printed, err := os.ReadFile(filepath.Join(w.dir, warmOutput))
	outcome.Warm, outcome.Stdout = true, string(printed)
	if reply == '-' {
		outcome.Failure = "failed"
	}

	pool.mu.Lock()
	defer pool.mu.Unlock()
	if (reply == '+' || reply == '-') && err == nil {
		pool.idle = append(pool.idle, w)
		return outcome, true
	}
	w.Close()
	pool.losses++
	return outcome, outcome.Exceeded != runner.None
}

func (pool *warmPool) take() (w warmRunner, ok bool) {
	if pool == nil {
		return w, false
	}
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if last := len(pool.idle) - 1; last >= 0 {
		w, pool.idle = pool.idle[last], pool.idle[:last]
		return w, true
	}
	if pool.losses >= maxLosses {
		return w, false
	}
	spec := pool.spec
	dir, err := os.MkdirTemp(spec.Dir, "warm-")
	if err == nil {
		spec.Dir, w.dir = dir, dir
		w.Server, err = process.Serve(spec)
	}
	return w, err == nil
}

func (pool *warmPool) close() {
	if pool == nil {
		return
	}
	for _, w := range pool.idle {
		w.Close()
	}
	pool.idle = nil
}
