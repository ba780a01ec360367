package limit

import (
	"context"
	"errors"
	"math"
	"testing"
)

func TestParseSize(t *testing.T) {
	for s, want := range map[string]int64{
		"512": 512, "64MB": 64 << 20, "64m": 64 << 20, "1.5 GiB": 3 << 29, "0.5k": 512,
		"": 0, "0": 0, "-1G": 0, "MB": 0, "1X": 0, "1MM": 0, "NaN": 0, "1e30": 0,
	} {
		if got, err := ParseSize(s); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v", s, got, err)
		}
	}
}

func TestMemoryIsCountedBeforeItIsTaken(t *testing.T) {
	m := NewMeter(t.Context(), Budget{Memory: 1000})
	if err := Try(func() { Make[int64](m, math.MaxInt64) }); !errors.Is(err, ErrMemory) {
		t.Errorf("got %v", err)
	}
	var s []int64
	err := Try(func() {
		for range 1000 {
			s = Append(m, s, 0)
		}
	})
	Free(m, s)
	if !Reached(err) || len(s) != 64 || m.Held() != 0 {
		t.Errorf("stopped at %d with %v, holding %d", len(s), err, m.Held())
	}
}

func TestALargeSliceIsWholeAndZero(t *testing.T) {
	m := NewMeter(t.Context(), Budget{})
	for _, n := range []int64{4 << 20 / 24, 4<<20/24 + 1, 6 << 20 / 24, 1e6} {
		if s := Make[[3]int64](m, n); int64(len(s)) != n || cap(s) != len(s) || s[0] != s[n-1] {
			t.Errorf("asked for %d, got %d of %d", n, len(s), cap(s))
		}
	}
}

func TestWorkStopsJustPastItsBudget(t *testing.T) {
	m := NewMeter(t.Context(), Budget{Work: 5000})
	err := Try(func() {
		for range 10_000 {
			m.Tick(1)
		}
	})
	if !errors.Is(err, ErrWork) || m.Work() != 5001 {
		t.Errorf("stopped after %d ticks with %v", m.Work(), err)
	}
}

func TestAnEndedContextStopsTheFirstTick(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Try(func() { NewMeter(ctx, Budget{}).Tick(1) }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOtherPanicsPass(t *testing.T) {
	defer func() {
		if r := recover(); r != "a bug" {
			t.Errorf("recovered %v", r)
		}
	}()
	_ = Try(func() { panic("a bug") })
}
