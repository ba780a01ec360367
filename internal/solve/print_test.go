package solve

import (
	"strings"
	"testing"
)

// A sum in a list keeps it from being printed in batches.
func TestListsPrintAlikeInBatchesAndOneByOne(t *testing.T) {
	const grid = "cells r in 1..19, c in 1..31\nmove x + d for d in sides if (r + 2*c)%7 != 0\nfrom (1, 1)\n"
	const line = "cells -5..700\nmove x + 3\nfrom -5\n"
	for _, source := range []string{
		grid + "print [if(costs[p]%3 == 0, -1e9, costs[p]) PLUS for p in cells]",
		grid + "print 7, [costs[p] PLUS for p in cells if costs[p] > 20], 8",
		line + "print [p*p*p PLUS for p in cells if costs[p] >= 0] joined lines",
		line + "print [p PLUS for p in cells if costs[p] > 9999] joined lines",
		line + "print [100/(p - 900) PLUS for p in cells] joined \", \"",
	} {
		batched, err := solveOne(t, parse(t, strings.Replace(source, "PLUS", "", 1)), "", "", false)
		single, singleErr := solveOne(t, parse(t, strings.Replace(source, "PLUS", "+ sum([0])", 1)), "", "", false)
		if err != nil || singleErr != nil || string(batched.Output) != string(single.Output) {
			t.Errorf("%s\ngot %.200q, %v\nwant %.200q, %v", source, batched.Output, err, single.Output, singleErr)
		}
	}
}
