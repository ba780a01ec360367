package main

import (
	"math"
	"math/rand/v2"
	"strconv"
)

// fill returns n values, the same on every run.
func fill(n int, value func(rng *rand.Rand, i int) int) []int {
	rng := rand.New(rand.NewPCG(uint64(n), 1))
	values := make([]int, n)
	for i := range values {
		values[i] = value(rng, i)
	}
	return values
}

func uniform(n, lo, hi int) []int {
	return fill(n, func(rng *rand.Rand, _ int) int { return lo + rng.IntN(hi-lo+1) })
}

// lines writes each list as one line of input.
func lines(lists ...[]int) (text []byte) {
	for _, list := range lists {
		for _, v := range list {
			text = append(strconv.AppendInt(text, int64(v), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func jumpInput(n int) []byte { return lines([]int{n}, uniform(n, 1, 100)) }

// The hard inputs of 1326 count cells from 0 and start there.
func frogInput(strides []int, goal int) []byte {
	return lines([]int{len(strides)}, strides, []int{1, goal + 1})
}

func randomFrog(n int) []byte { return frogInput(uniform(n, 1, 10000), n-1) }

// splitFrog makes a search visit every even cell but n/2, each with an even
// stride in lo..hi, and never an odd one.
func splitFrog(n, lo, hi int) []byte {
	half := n / 2
	return frogInput(fill(n, func(rng *rand.Rand, x int) int {
		for x%2 == 0 {
			if stride := lo + 2*rng.IntN((hi-lo)/2+1); x == half || (half-x)%stride != 0 {
				return stride
			}
		}
		return 2
	}), half+1)
}

// split has strides from √n to 2√n, the worst for sweeping class by class.
func split(n int) []byte {
	root := int(math.Sqrt(float64(n))) &^ 1
	return splitFrog(n, root+2, 2*root)
}

func thin(n int) []byte { return splitFrog(n, 5002, 10000) }

// deep is one chain of about n levels.
func deep(n int) []byte {
	return frogInput(fill(n, func(_ *rand.Rand, x int) int { return n/2 + 1 - x/(n/2) }), n-1)
}
