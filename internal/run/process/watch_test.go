package process

import (
	"testing"
	"time"
)

func TestOnlyProcessorTimeCounts(t *testing.T) {
	for name, c := range map[string]struct {
		share    float64 // of a processor
		runnable bool
		over     time.Duration // by the clock
		stalled  bool
	}{
		"alone":               {1, true, time.Second, false},
		"on a busy machine":   {0.05, false, 20 * time.Second, false},
		"on a swamped one":    {0.01, true, 100 * time.Second, false},
		"asleep":              {0, false, 3 * time.Second, true},
		"waking now and then": {0.002, false, 3 * time.Second, true},
	} {
		clock, wall := stopwatch{limit: time.Second}, time.Duration(0)
		over, stalled := false, false
		for !over {
			wall += pollEvery
			over, stalled = clock.tick(
				pollEvery,
				usage{cpu: time.Duration(c.share * float64(wall)), runnable: c.runnable},
			)
		}
		if (wall-c.over).Abs() > 2*pollEvery || stalled != c.stalled {
			t.Errorf("%s: over after %v, stalled %v", name, wall, stalled)
		}
	}
}
