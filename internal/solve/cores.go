package solve

import (
	"errors"
	"math"
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
)

// roundSize is how many jobs are done before the outcome of any is looked at.
const roundSize = 128

// An attempt is the outcome of one job.
type attempt[T any] struct {
	value T
	err   error
}

// onAllCores does some jobs, each on a share of the meter, and then counts on that their work and the memory that
// they still hold. It returns the outcomes in order, up to the first whose error isFinal. They do not depend on how
// many cores there are.
func onAllCores[T any](
	meter *limit.Meter,
	jobs int,
	do func(job int, meter *limit.Meter) (T, error),
	isFinal func(error) bool,
) []attempt[T] {
	attempts := make([]attempt[T], jobs)
	attemptOn := func(job int, m *limit.Meter) { attempts[job].value, attempts[job].err = do(job, m) }
	if jobs == 1 {
		attemptOn(0, meter)
		return attempts
	}
	shares := make([]*limit.Meter, jobs)
	var work atomic.Int64 // so that no job starts once the budget is spent
	parallel.Each(jobs, func(job int) {
		shares[job] = meter.Share(parallel.MaxWorkers, work.Load())
		attemptOn(job, shares[job])
		work.Add(shares[job].Work())
	})
	for job, share := range shares {
		switch err := attempts[job].err; {
		case errors.Is(err, limit.ErrMemory), errors.Is(err, limit.ErrWork): // its share may have been too small
			attemptOn(job, meter)
		case err == nil:
			attempts[job].err = limit.Try(func() {
				meter.Tick(int(min(share.Work(), math.MaxInt32)))
				meter.Hold(share.Held(), 1)
			})
		}
		if isFinal(attempts[job].err) {
			return attempts[:job+1]
		}
	}
	return attempts
}
