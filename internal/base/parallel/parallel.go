// Package parallel spreads independent jobs over the cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// MaxWorkers is the most jobs that run at once.
const MaxWorkers = 16

// Each calls job for 0..n-1, in no particular order, and returns when all have.
func Each(n int, job func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			job(int(i))
		}
	}
	var others sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0), MaxWorkers) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
