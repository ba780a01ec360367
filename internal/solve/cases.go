package solve

import (
	"errors"
	"math"
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

const (
	// shareFrom is how many cases it takes to repay sharing the work on their moves.
	shareFrom = 4
	// roundSize is how many cases are solved before any of them is passed on.
	roundSize = 128
	// longOutput is the bytes of output for each of which a round is halved, to bound its memory.
	longOutput = 1 << 16
)

// sharedMoves lets cases that have the same moves share the work on them. A nil one shares nothing.
type sharedMoves struct {
	first *problem.Problem // set by the first case, which is solved alone
}

func (shared *sharedMoves) problemOf(scope *lower.Scope, meter *limit.Meter) (*problem.Problem, error) {
	if shared != nil && shared.first != nil {
		return shared.first.Like(scope, meter)
	}
	p, err := problem.New(scope, meter)
	if shared != nil && err == nil {
		p.Shared = &problem.Memo{}
		shared.first = p
	}
	return p, err
}

// Cases passes on the solution of each case, in order. It uses all cores, and nothing
// that it returns depends on how many there are.
func (s *Solver) Cases(cases []*lower.Scope, use func(answer.Solution)) (err error) {
	defer limit.Recover(&err)
	var shared *sharedMoves
	if len(cases) >= shareFrom && problem.HasFixedMoves(s.puzzle) {
		shared = &sharedMoves{}
	}
	size := 1 // the first case makes what the others share, and shows how large they are
	for rest := cases; len(rest) > 0; {
		round := rest[:min(size, len(rest))]
		longestOutput := 0
		for i, a := range s.solveRound(round, shared) {
			if a.err != nil && len(cases) > 1 {
				return fault.Wrap(a.err, "case %d: %s", "%d번째 케이스: %s", round[i].Case)
			}
			if a.err != nil {
				return a.err
			}
			use(a.solution)
			longestOutput = max(longestOutput, len(a.solution.Output))
		}
		rest = rest[len(round):]
		size = max(roundSize>>(longestOutput/longOutput), 1)
	}
	return nil
}

type attempt struct {
	solution answer.Solution
	err      error
	work     int64
}

func (s *Solver) attempt(scope *lower.Scope, shared *sharedMoves) attempt {
	solution, err := s.solve(s.search, scope, shared)
	return attempt{solution, err, s.meter.Work()}
}

// solveRound stops after the first case that fails.
func (s *Solver) solveRound(cases []*lower.Scope, shared *sharedMoves) []attempt {
	if len(cases) == 1 {
		return []attempt{s.attempt(cases[0], shared)}
	}
	attempts := make([]attempt, len(cases))
	var work atomic.Int64 // so that no case starts once the budget is spent
	parallel.Each(len(cases), func(i int) {
		worker := &Solver{s.puzzle, s.options, s.meter.Share(parallel.MaxWorkers, work.Load())}
		attempts[i] = worker.attempt(cases[i], shared)
		work.Add(attempts[i].work)
	})
	for i, a := range attempts {
		switch {
		case errors.Is(a.err, limit.ErrMemory), errors.Is(a.err, limit.ErrWork): // its share may have been too small
			attempts[i] = s.attempt(cases[i], shared)
		case a.err == nil:
			attempts[i].err = limit.Try(func() { s.meter.Tick(int(min(a.work, math.MaxInt32))) })
		}
		if attempts[i].err != nil {
			return attempts[:i+1]
		}
	}
	return attempts
}
