package submit

import (
	"context"
	"sync"
	"time"

	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/toolchain"
)

// A Machine is shared by the programs that are scored at once, so that one can be timed with none beside it.
type Machine struct{ turns sync.RWMutex }

// A lockedProgram holds a lock during each run.
type lockedProgram struct {
	runner.Runner
	lock sync.Locker
}

func (p lockedProgram) Run(ctx context.Context, job runner.Job) (runner.Outcome, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.Runner.Run(ctx, job)
}

// Score builds a source, and runs it on every test, on one core. Its results are those of judge.RunAll.
func (j Judge) Score(
	ctx context.Context, on *Machine, path string, source []byte, options judge.Options,
) (judge.Score, error) {
	on.turns.RLock()
	program, err := toolchain.Build(ctx, path, source, j.Task)
	on.turns.RUnlock()
	if err != nil {
		result, err := notBuilt(err, j.Seed, j.Task.Confinement())
		return judge.Score{Result: result}, err
	}
	defer program.Close()
	options.Now = time.Now
	shared, alone := lockedProgram{program, on.turns.RLocker()}, lockedProgram{program, &on.turns}
	return judge.RunAll(ctx, j.Suite, shared, alone, options)
}

// Store returns where this build of Hopline keeps what it can make again.
func Store() suite.Store { return newStore() }
