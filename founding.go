package hopline

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/kernel"
)

// MultipleJumps returns the fewest jumps from one index to another, or -1, when
// index i can jump left or right by any multiple of strides[i]. Strides are at
// least 1. It solves the built-in puzzle "frog" in O(n√n) time.
func MultipleJumps(strides []int, from, to int) (int, error) {
	n := len(strides)
	if n > kernel.MaxSweep {
		return 0, fmt.Errorf("hopline: there are %d strides, more than %d", n, kernel.MaxSweep)
	}
	if min(from, to) < 0 || max(from, to) >= n {
		return 0, fmt.Errorf("hopline: from is %d and to is %d, but the indexes are 0..%d", from, to, n-1)
	}
	if err := checkAtLeast("strides", strides, 1); err != nil {
		return 0, err
	}
	query := kernel.SweepQuery{Starts: []int32{int32(from)}, Goal: to, MaxJumps: len(strides)}
	var jumps int
	err := limit.Try(func() { jumps, _ = kernel.Sweep(unlimited(), strides, query) })
	return jumps, err
}

// WalkOrTeleport returns the fewest steps of +1 or -1 from one position to
// another, when doubling the position is free. Both are in 0..2^62-1. It solves
// the built-in puzzle "hide-and-seek-3" in O(1) time, and does not allocate.
func WalkOrTeleport(from, to int64) (int64, error) {
	if min(from, to) < 0 || max(from, to) > kernel.MaxDoubling {
		return 0, fmt.Errorf(
			"hopline: from is %d and to is %d, but the positions are 0..%d",
			from,
			to,
			int64(kernel.MaxDoubling),
		)
	}
	return kernel.FreeDoubling(from, to), nil
}

// RightJumps returns the fewest jumps from the first index to the last, or -1,
// when index i can jump right by at most limits[i]. There is at least one limit,
// and none is negative. It solves the built-in puzzle "jump-jump" in O(n) time.
func RightJumps(limits []int) (int, error) {
	if len(limits) == 0 {
		return 0, fmt.Errorf("hopline: limits is empty")
	}
	if err := checkAtLeast("limits", limits, 0); err != nil {
		return 0, err
	}
	return kernel.Reach(unlimited(), limits, int64(slices.Max(limits)), nil), nil
}

func checkAtLeast(name string, values []int, least int) error {
	for i, v := range values {
		if v < least {
			return fmt.Errorf("hopline: %s[%d] is %d, below its least value %d", name, i, v, least)
		}
	}
	return nil
}

// unlimited suits the plain calls, whose memory is in proportion to their arguments.
func unlimited() *limit.Meter {
	return limit.NewMeter(context.Background(), limit.Budget{Memory: math.MaxInt64})
}
