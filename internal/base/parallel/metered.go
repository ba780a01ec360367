package parallel

import (
	"errors"
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/limit"
)

// Metered runs jobs 0..n-1, each under a meter of its own, and counts their work on m. The memory that a job
// holds is given back when it ends. A job must take all that memory before it changes what others see, since
// one that runs out of its share is run again, alone.
func Metered(m *limit.Meter, n int, job func(i int, m *limit.Meter)) {
	var work atomic.Int64
	attempt := func(i, sharers int) error {
		share := m.Share(int64(sharers), work.Load())
		defer func() { work.Add(share.Work()) }()
		return limit.Try(func() { job(i, share) })
	}
	errs := make([]error, n)
	Each(n, func(i int) { errs[i] = attempt(i, min(n, MaxWorkers)) })
	for i, err := range errs {
		if errors.Is(err, limit.ErrMemory) {
			err = attempt(i, 1)
		}
		if err != nil {
			limit.Abort(err)
		}
	}
	const mostAtOnce = 1 << 30 // fits an int everywhere
	for left := work.Load(); left > 0; left -= mostAtOnce {
		m.Tick(int(min(left, mostAtOnce)))
	}
}
