package randpuzzle

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

const lineHeader = `read lo in -9223372036854775808..9223372036854775807, hi in lo..9223372036854775807
let n = hi - lo + 1
read a[lo..hi] in -9..99
read b[lo..hi] in -9..99
read s in lo..hi, t in lo..hi
cells lo..hi
`

// Line returns the case for a seed. Its puzzle reads the cells lo..hi, of which
// there are n, the arrays a and b over them, and the cells s and t.
func Line(seed uint64) Case {
	w := writer{rand.New(rand.NewPCG(seed, 0))}
	input := w.lineInput()
	countsWays := w.oneIn(5)
	moves := pick(w, w.scalings, w.scalings, w.jumps, w.strides, w.loops, w.loops, w.arbitraryMoves)

	source := lineHeader
	for _, move := range moves() {
		if countsWays { // which forbids free moves
			move = strings.ReplaceAll(move, "cost 0", "cost 2")
		}
		source += "move " + move + "\n"
	}
	source += w.lineQuestion(countsWays)
	return Case{source, input}
}

// lineInput puts the cells near 0, on either side of it, or at an end of int64.
func (w writer) lineInput() string {
	n := 1 + w.Int64N(pick[int64](w, 4, 12, 40, 90))
	lo := pick(w, 0, 0, 1, 1, 1, 3, 10, -n/2, -n/2, -n-4, math.MaxInt64-n+1, math.MinInt64)
	hi := lo + n - 1
	input := fmt.Sprintln(lo, hi)
	input += w.array(n)
	input += w.array(n)
	return input + fmt.Sprintln(lo+w.Int64N(n), lo+w.Int64N(n))
}

func (w writer) array(n int64) string {
	least := pick[int64](w, 1, 1, 1, 0, 0, 2, -2)
	spread := pick[int64](w, 1, 2, 3, 6, 30)
	var line []string
	for range n {
		line = append(line, strconv.FormatInt(least+w.Int64N(spread), 10))
	}
	return strings.Join(line, " ") + "\n"
}
