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
)

// Cases passes on the solution of each case, in order. It uses all cores, and nothing
// that it returns depends on how many there are.
func (s *Solver) Cases(cases []*lower.Scope, use func(answer.Solution)) (err error) {
	defer limit.Recover(&err)
	s.sharing = len(cases) >= shareFrom && problem.HasFixedMoves(s.Puzzle)
	defer func() { s.sharing, s.model = false, nil }()

	// The first case goes alone: it makes what the others share, and shows how large they are.
	for done, size := 0, 1; done < len(cases); {
		round := cases[done:min(done+size, len(cases))]
		outputs := 0
		for _, t := range s.solveRound(round) {
			if t.err != nil && len(cases) > 1 {
				return fault.Wrap(t.err, "case %d: %s", "%d번째 케이스: %s", cases[done].Case)
			}
			if t.err != nil {
				return t.err
			}
			use(t.solution)
			done, outputs = done+1, max(outputs, len(t.solution.Output))
		}
		size = max(roundSize>>(outputs>>16), 1)
	}
	return nil
}

type attempt struct {
	solution answer.Solution
	err      error
	work     int64
}

// solveRound stops after the first case that fails.
func (s *Solver) solveRound(cases []*lower.Scope) []attempt {
	attempts := make([]attempt, len(cases))
	if len(cases) == 1 {
		attempts[0].solution, attempts[0].err = s.Solve(cases[0])
		return attempts
	}
	var work atomic.Int64 // so that no case starts once the budget is spent
	parallel.Each(len(cases), func(i int) {
		t, helper := &attempts[i], *s
		helper.Meter = s.Meter.Share(parallel.MaxWorkers, work.Load())
		t.solution, t.err = helper.Solve(cases[i])
		t.work = helper.Meter.Work()
		work.Add(t.work)
	})
	for i := range attempts {
		t := &attempts[i]
		switch {
		case errors.Is(t.err, limit.ErrMemory), errors.Is(t.err, limit.ErrWork): // its share may have been too small
			t.solution, t.err = s.Solve(cases[i])
		case t.err == nil:
			t.err = limit.Try(func() { s.Meter.Tick(int(min(t.work, math.MaxInt32))) })
		}
		if t.err != nil {
			return attempts[:i+1]
		}
	}
	return attempts
}
