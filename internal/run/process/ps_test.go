//go:build darwin || linux

package process

import (
	"testing"
	"time"
)

func TestTheOutputOfPS(t *testing.T) {
	want := usage{cpu: 62750 * time.Millisecond, resident: 6 << 20, runnable: true}
	if got := parsePS("  5120   1:02.25 S\n 1024 0:00.50 R+\n"); got != want {
		t.Errorf("got %+v", got)
	}
}
