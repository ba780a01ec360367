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
// The caller is one of the workers, so a single job starts no goroutine.
func Each(n int, job func(i int)) {
	var taken atomic.Int64
	work := func() {
		for {
			i := taken.Add(1) - 1
			if i >= int64(n) {
				return
			}
			job(int(i))
		}
	}
	workers := min(n, runtime.GOMAXPROCS(0), MaxWorkers)
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
