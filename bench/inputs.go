package main

import (
	"math"
	"math/rand/v2"
	"slices"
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

// characters writes a square grid with no gaps, after a first line.
func characters(first []int, side int, cell func(rng *rand.Rand, r, c int) byte) []byte {
	text, rng := lines(first), rand.New(rand.NewPCG(uint64(side), 2))
	for r := range side {
		for c := range side {
			text = append(text, cell(rng, r, c))
		}
		text = append(text, '\n')
	}
	return text
}

// isWall scatters walls, but for the two corners, which a few of them could shut in.
func isWall(rng *rand.Rand, side, r, c, percent int) bool {
	return rng.IntN(100) < percent && r+c > 8 && r+c < 2*side-10
}

func digit(isOne bool) byte {
	if isOne {
		return '1'
	}
	return '0'
}

func mazeInput(side int) []byte {
	return characters(
		[]int{side, side},
		side,
		func(rng *rand.Rand, r, c int) byte { return digit(!isWall(rng, side, r, c, 25)) },
	)
}

// corridorInput winds from side to side.
func corridorInput(side int) []byte {
	return characters([]int{side, side}, side, func(_ *rand.Rand, r, c int) byte {
		return digit(r%2 == 0 || r == side-1 || c == (side-1)*(1-r/2%2))
	})
}

func wallsInput(side int) []byte {
	return characters(
		[]int{side, side, 10},
		side,
		func(rng *rand.Rand, r, c int) byte { return digit(isWall(rng, side, r, c, 25)) },
	)
}

// tomatoInput has a few ripe tomatoes, and a tenth of its cells empty.
func tomatoInput(side int) []byte {
	cells := fill(side*side, func(rng *rand.Rand, _ int) int {
		if rng.IntN(100_000) == 0 {
			return 1
		}
		return -rng.IntN(10) / 9
	})
	return lines(append([][]int{{side, side}}, slices.Collect(slices.Chunk(cells, side))...)...)
}

// edgesInput has fifteen random edges for each node.
func edgesInput(edges int) []byte {
	nodes := edges / 15
	rows := fill(3*edges, func(rng *rand.Rand, i int) int { return 1 + rng.IntN([]int{nodes, nodes, 10}[i%3]) })
	for i := 0; i < len(rows); i += 3 {
		if rows[i] == rows[i+1] {
			rows[i] = rows[i]%nodes + 1
		}
	}
	return lines(append([][]int{{nodes, edges}, {1}}, slices.Collect(slices.Chunk(rows, 3))...)...)
}

func registerInput(cases int) []byte {
	pairs := fill(2*cases, func(rng *rand.Rand, i int) int { return rng.IntN(5000)*2 + i%2 })
	return lines(append([][]int{{cases}}, slices.Collect(slices.Chunk(pairs, 2))...)...)
}
