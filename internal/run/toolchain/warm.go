package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"sync"

	"github.com/hopline/hopline/internal/run/process"
	"github.com/hopline/hopline/internal/run/runner"
)

// A warm runner is a process that has the program loaded. For each byte that it reads, it runs the program
// on inputFile in its folder, writes what that printed to warmOutput, and replies with one byte.
type warmRunner struct {
	*process.Server
	folder string
}

const (
	warmOutput = "warm.out"
	endedWell  = '+'
	endedBadly = '-'
)

// maxLosses is how many warm runners may end unasked before no more are started.
const maxLosses = 3

// A warmPool has a warm runner for each goroutine that needs one.
type warmPool struct {
	argv []string

	mu     sync.Mutex
	idle   []warmRunner
	losses int
}

// keepWarm gives the program warm runners, unless it might start processes of its own.
func (b *builder) keepWarm(argv ...string) {
	startsProcesses := b.mentions(
		"fork", "subprocess", "multiprocessing", "system(", "popen", "child_process", "Process", "exec(")
	if os.Getenv("HOP_COLD") == "" && !startsProcesses {
		b.warm = &warmPool{argv: argv}
		b.traits.Quick = true
	}
}

// runWarm reports false if the job needs a new process after all.
func (p *Program) runWarm(ctx context.Context, job runner.Job) (outcome runner.Outcome, ok bool) {
	w, ok := p.takeWarm()
	if !ok {
		return outcome, false
	}
	var reply byte
	if os.WriteFile(filepath.Join(w.folder, inputFile), []byte(job.Input), 0o600) == nil {
		reply, outcome = w.Ask(ctx, job.Time)
	}
	printed, err := os.ReadFile(filepath.Join(w.folder, warmOutput))
	outcome.Warm = true
	outcome.Stdout = string(printed)
	if p.traits.IsFunction {
		p.takeResults(w.folder, job, &outcome)
	}
	if reply == endedBadly {
		outcome.Failure = "failed"
	}
	if answered := reply == endedWell || reply == endedBadly; !answered || err != nil {
		p.warm.lose(w, ctx.Err() != nil)
		return outcome, outcome.Exceeded != runner.None
	}
	p.warm.keep(w)
	return outcome, true
}

// takeWarm returns an idle runner, or starts one.
func (p *Program) takeWarm() (w warmRunner, ok bool) {
	pool := p.warm
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if last := len(pool.idle) - 1; last >= 0 {
		w = pool.idle[last]
		pool.idle = pool.idle[:last]
		return w, true
	}
	if pool.losses >= maxLosses {
		return w, false
	}
	folder, err := os.MkdirTemp(p.temp, "warm-")
	if err != nil {
		return w, false
	}
	spec := p.spec(pool.argv)
	spec.Dir = folder
	server, err := process.Serve(spec)
	return warmRunner{server, folder}, err == nil
}

func (pool *warmPool) keep(w warmRunner) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	pool.idle = append(pool.idle, w)
}

// lose ends a runner. One whose run we stopped ourselves says nothing against the next.
func (pool *warmPool) lose(w warmRunner, wasStopped bool) {
	w.Close()
	if wasStopped {
		return
	}
	pool.mu.Lock()
	defer pool.mu.Unlock()
	pool.losses++
}

// close may be called on a nil pool.
func (pool *warmPool) close() {
	if pool == nil {
		return
	}
	for _, w := range pool.idle {
		w.Close()
	}
	pool.idle = nil
}
