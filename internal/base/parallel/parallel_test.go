package parallel

import (
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestEveryJobRunsOnce(t *testing.T) {
	for _, n := range []int{0, 1, 2, 1000} {
		runs := make([]atomic.Int32, n)
		Each(n, func(i int) { runs[i].Add(1) })
		for i := range runs {
			if got := runs[i].Load(); got != 1 {
				t.Fatalf("job %d of %d ran %d times", i, n, got)
			}
		}
	}
}

func TestAJobRunsOnEachCoreUpToMaxWorkers(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, want := range map[int]int32{1: 1, 3: 3, MaxWorkers + 4: MaxWorkers} {
		runtime.GOMAXPROCS(cores)
		synctest.Test(t, func(t *testing.T) {
			var started atomic.Int32
			finish := make(chan struct{})
			go Each(100, func(int) {
				started.Add(1)
				<-finish
			})
			synctest.Wait()
			if got := started.Load(); got != want {
				t.Errorf("%d jobs run at once on %d cores, want %d", got, cores, want)
			}
			close(finish)
		})
	}
}
