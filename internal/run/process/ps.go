//go:build darwin || linux

package process

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// parsePS adds up lines such as "  5120   1:02.35 R+": kilobytes, processor time and state.
func parsePS(out string) (total usage) {
	for line := range strings.Lines(out) {
		var kilobytes int64
		var clock, state string
		if _, err := fmt.Sscan(line, &kilobytes, &clock, &state); err != nil {
			continue
		}
		seconds := 0.0
		for part := range strings.SplitSeq(clock, ":") {
			v, _ := strconv.ParseFloat(part, 64)
			seconds = 60*seconds + v
		}
		total.cpu += time.Duration(seconds * float64(time.Second))
		total.resident += kilobytes << 10
		total.runnable = total.runnable || state[0] == 'R'
	}
	return total
}
