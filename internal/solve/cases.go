package solve

import (
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

const (
	// shareFrom is how many cases it takes to repay sharing the work on their moves.
	shareFrom = 4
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
			if a.err != nil {
				return inCase(a.err, round[i], len(cases))
			}
			use(a.value)
			longestOutput = max(longestOutput, len(a.value.Output))
		}
		rest = rest[len(round):]
		size = max(roundSize>>(longestOutput/longOutput), 1)
	}
	return nil
}

// solveRound stops after the first case that fails.
func (s *Solver) solveRound(cases []*lower.Scope, shared *sharedMoves) []attempt[answer.Solution] {
	solve := func(i int, meter *limit.Meter) (answer.Solution, error) {
		worker := &Solver{s.puzzle, s.options, meter}
		return worker.solve(worker.search, cases[i], shared)
	}
	return onAllCores(s.meter, len(cases), solve, func(err error) bool { return err != nil })
}

// inCase makes an error name its case, if the input has several.
func inCase(err error, scope *lower.Scope, cases int) error {
	if cases == 1 {
		return err
	}
	return fault.Wrap(err, "case %d: %s", "%d번째 케이스: %s", scope.Case)
}
