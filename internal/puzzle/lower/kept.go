package lower

import (
	"math/bits"

	"github.com/hopline/hopline/internal/puzzle/expr"
)

// kept is what an Env keeps for the lists that are evaluated in it.
type kept struct {
	snapshots map[*whole]*snapshot
	batches   map[*walker]*batches
	results   map[*walker]*latestResult
}

func keptIn(env *expr.Env) *kept {
	if env.Kept == nil {
		env.Kept = &kept{snapshots: map[*whole]*snapshot{}, batches: map[*walker]*batches{}, results: map[*walker]*latestResult{}}
	}
	return env.Kept.(*kept)
}

// A stamp is the values of the variables for which something was last computed.
type stamp struct {
	values  []int64
	isValid bool // the computing has ended
}

// renew takes the present values of some variables. The stamp stays valid only if those are the same.
func (s *stamp) renew(env *expr.Env, reads expr.Slots) {
	if s.values == nil {
		s.values = make([]int64, bits.OnesCount64(uint64(reads)))
	}
	for i, rest := 0, uint64(reads); rest != 0; i, rest = i+1, rest&(rest-1) {
		if v := env.V[bits.TrailingZeros64(rest)]; v != s.values[i] {
			s.values[i] = v
			s.isValid = false
		}
	}
}

type latestResult struct {
	stamp
	value   int64
	outcome expr.Outcome
}

// remembering returns a computation on a walker that is not made again while the walker's variables stay.
func remembering(w *walker, compute computation) computation {
	return func(env *expr.Env) (int64, expr.Outcome) {
		results := keptIn(env).results
		latest := results[w]
		if latest == nil {
			latest = &latestResult{}
			results[w] = latest
		}
		latest.renew(env, w.reads)
		if !latest.isValid {
			latest.value, latest.outcome = compute(env)
			latest.isValid = true
		}
		return latest.value, latest.outcome
	}
}
