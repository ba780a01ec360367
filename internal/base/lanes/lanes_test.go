package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Lengths that are no multiple of four run both the vector routine and the loop.
func TestEachLaneIsWhatOneOperationGives(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func() int64 { return int64(rng.Uint64()) >> rng.IntN(64) }
	for n := range 300 {
		size := n % 23
		c := random()
		a := make([]int64, size)
		b := make([]int64, size+1) // out is a copy, whose last lane must stay 0
		bytes, words, longs := make([]uint8, size), make([]uint16, size), make([]int32, size)
		for i := range a {
			a[i], b[i] = random(), random()
			bytes[i], words[i], longs[i] = uint8(a[i]), uint16(a[i]), int32(a[i])
		}
		check := func(name string, operate func(out []int64), want func(i int) int64) {
			out := slices.Clone(b)
			operate(out[:size])
			for i, got := range out {
				if i < size && got != want(i) || i == size && got != 0 {
					t.Fatalf("%s of %v, %v and %d: got %v", name, a, b, c, out)
				}
			}
		}
		check("Add", func(out []int64) { Add(out, a, b) }, func(i int) int64 { return a[i] + b[i] })
		check("Sub", func(out []int64) { Sub(out, a, b) }, func(i int) int64 { return a[i] - b[i] })
		check("Plus", func(out []int64) { Plus(out, c, a) }, func(i int) int64 { return c + a[i] })
		check("Minus", func(out []int64) { Minus(out, c, a) }, func(i int) int64 { return c - a[i] })
		check("Ramp", func(out []int64) { Ramp(out, 7, c) }, func(i int) int64 { return 7 + c*int64(i) })
		check("Abs", func(out []int64) { Abs(out, a) }, func(i int) int64 { return max(a[i], -a[i]) })
		check("Lower", func(out []int64) { Lower(out, c, a) }, func(i int) int64 { return min(b[i], c+a[i]) })
		check("Widen", func(out []int64) { Widen(out, bytes) }, func(i int) int64 { return int64(bytes[i]) })
		check("Widen", func(out []int64) { Widen(out, words) }, func(i int) int64 { return int64(words[i]) })
		check("Widen", func(out []int64) { Widen(out, longs) }, func(i int) int64 { return int64(longs[i]) })
	}
}
