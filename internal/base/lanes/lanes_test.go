package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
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
		check("LowerByDistance", func(out []int64) { LowerByDistance(out, c, a, 9) },
			func(i int) int64 { return min(b[i], c+max(a[i]-9, 9-a[i])) })
		check("Times", func(out []int64) { Times(out, int32(c), a) },
			func(i int) int64 { return int64(int32(c)) * int64(longs[i]) })
		check("Equal", func(out []int64) { Equal(out, -1, a, 1) }, func(i int) int64 { return int64(min(uint64(a[i]+1), 1)) })
		check("Widen", func(out []int64) { Widen(out, bytes) }, func(i int) int64 { return int64(bytes[i]) })
		check("Widen", func(out []int64) { Widen(out, words) }, func(i int) int64 { return int64(words[i]) })
		check("Widen", func(out []int64) { Widen(out, longs) }, func(i int) int64 { return int64(longs[i]) })
	}
}

func TestADivisorIsExactUpToTheGreatestDividend(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		value := min(max(1<<rng.IntN(32)+rng.Int64N(1<<rng.IntN(31))-1, 1), MaxDividend)
		top := MaxDividend / value * value // errors are greatest at the last multiple
		a := []int64{top - 1, top, MaxDividend, 0, value - 1, value, rng.Int64N(MaxDividend), 1, top - 1, MaxDividend}
		quotients, remainders := make([]int64, len(a)), make([]int64, len(a))
		NewDivisor(value).Quotients(quotients, a)
		NewDivisor(value).Remainders(remainders, a)
		for i, v := range a {
			if quotients[i] != v/value || remainders[i] != v%value {
				t.Fatalf("%d by %d gave %d and %d", v, value, quotients[i], remainders[i])
			}
		}
	}
}

func TestKeepAndOrGoLaneByLane(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := range 1000 {
		lo, width := int64(rng.Uint64())>>rng.IntN(64), rng.Uint64()>>rng.IntN(64)
		var a []int64
		var flags, want []uint8
		var bits, others, union []uint64
		keepsAll := true
		for range n % 14 {
			above := []uint64{0, width, width / 2, width + 1, 1<<64 - 1}[rng.IntN(3+n%3)]
			flag := uint8(rng.IntN(2))
			a, flags = append(a, lo+int64(above)), append(flags, flag)
			if above > width {
				flag, keepsAll = 0, false
			}
			want = append(want, flag)
			u, v := rng.Uint64(), rng.Uint64()
			bits, others, union = append(bits, u), append(others, v), append(union, u|v)
		}
		if Keep(flags, a, lo, width) != keepsAll || !slices.Equal(flags, want) {
			t.Fatalf("%v within %d of %d: got %v, want %v", a, width, lo, flags, want)
		}
		if Or(bits, others); !slices.Equal(bits, union) {
			t.Fatalf("got %x, want %x", bits, union)
		}
	}
}

func TestPairsAndWordsGoLaneByLane(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	values := []int64{0, 1, -1, 7, 1 << 31, -1 << 31, 1<<63 - 1, -1 << 63}
	random := func(n int) (list []int64) {
		for range n {
			list = append(list, values[rng.IntN(len(values))])
		}
		return list
	}
	for n := range 650 {
		a, b, cond, out := random(n%65), random(n%65), random(n%65), make([]int64, n%65)
		lo, width, word := random(1)[0], uint64(random(1)[0]), rng.Uint64()
		check := func(name any, want func(i int) int64) {
			for i, got := range out {
				if got != want(i) {
					t.Fatalf("%v of %v and %v: lane %d is %d", name, a, b, i, got)
				}
			}
		}
		for p, want := range map[Pairing]func(u, v int64) int64{
			Least:         func(u, v int64) int64 { return min(u, v) },
			Greatest:      func(u, v int64) int64 { return max(u, v) },
			NarrowProduct: func(u, v int64) int64 { return int64(int32(u)) * int64(int32(v)) },
			BitAnd:        func(u, v int64) int64 { return u & v },
			BitOr:         func(u, v int64) int64 { return u | v },
			BitXor:        func(u, v int64) int64 { return u ^ v },
			IsLess:        func(u, v int64) int64 { return arith.Truth(u < v) },
			IsAtLeast:     func(u, v int64) int64 { return arith.Truth(u >= v) },
			IsEqual:       func(u, v int64) int64 { return arith.Truth(u == v) },
			Differs:       func(u, v int64) int64 { return arith.Truth(u != v) },
		} {
			p.Apply(out, a, b)
			check(p, func(i int) int64 { return want(a[i], b[i]) })
		}
		Choose(out, cond, a, b)
		check("Choose", func(i int) int64 { return []int64{b[i], a[i]}[arith.Truth(cond[i] != 0)] })
		ChooseByWord(out, word, a, b)
		check("ChooseByWord", func(i int) int64 { return []int64{b[i], a[i]}[word>>i&1] })

		var want [3]uint64
		for i := range a {
			for j, holds := range []bool{uint64(a[i]-lo) <= width, a[i] == b[i], a[i] < b[i]} {
				want[j] |= uint64(arith.Truth(holds)) << i
			}
		}
		if got := [3]uint64{WordWithin(a, lo, width), WordEqual(a, b), WordLess(a, b)}; got != want {
			t.Fatalf("%v and %v: got %x, want %x", a, b, got, want)
		}
	}
}
