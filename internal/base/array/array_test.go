package array

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// Batches of int32 take the vector routines and batches of int64 the plain
// loops, so each is the other's twin.
func TestAppendWidensAndKeepsEveryValue(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	edges := []int64{0, 1, 127, 128, 255, 256, 32767, 32768, 65535, 65536, -1, math.MaxInt32, math.MinInt32}
	for range 2000 {
		m := limit.NewMeter(t.Context(), limit.Budget{})
		vector, plain := New(-3), New(-3)
		var want []int64
		for range 1 + rng.IntN(4) {
			kinds := 1 + rng.IntN(len(edges))
			wide := make([]int64, 1+rng.IntN(70))
			narrow := make([]int32, len(wide))
			for i := range wide {
				wide[i] = edges[rng.IntN(1+rng.IntN(kinds))]
				narrow[i] = int32(wide[i])
			}
			Append(m, vector, narrow, Extent(narrow), 0)
			Append(m, plain, wide, Extent(wide), 10)
			want = append(want, wide...)
		}
		for _, a := range []*Array{vector, plain} {
			var got []int64
			for i := range a.Indexes().Each {
				got = append(got, a.At(i))
			}
			if !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
			if extent := (arith.Range{Lo: slices.Min(want), Hi: slices.Max(want)}); a.Values != extent {
				t.Fatalf("the values span %v, want %v", a.Values, extent)
			}
		}
	}
}

// Each case has three values, of which the first and the last are equal.
var widths = []struct {
	values []int64
	bytes  int64 // a value
}{
	{[]int64{255, 2, 255}, 1},
	{[]int64{-128, 2, -128}, 1},
	{[]int64{256, 2, 256}, 2},
	{[]int64{-129, 2, -129}, 4},
	{[]int64{1 << 31, 2, 1 << 31}, 8},
}

func TestValuesTakeTheNarrowestType(t *testing.T) {
	for _, c := range widths {
		a := Of(limit.NewMeter(t.Context(), limit.Budget{}), 1, c.values)
		if got := a.Bytes(); got != 3*c.bytes {
			t.Errorf("%v take %d bytes, want %d", c.values, got, 3*c.bytes)
		}
	}
}

func TestEveryWidthIsReadAlike(t *testing.T) {
	for _, c := range widths {
		a := Of(limit.NewMeter(t.Context(), limit.Budget{}), 1, c.values)
		outer := c.values[0]
		check := func(name string, got []int64, want ...int64) {
			if !slices.Equal(got, want) {
				t.Errorf("%s of %v: got %v, want %v", name, c.values, got, want)
			}
		}
		check("Count", []int64{a.Count(outer), a.Count(2), a.Count(3)}, 2, 1, 0)
		check("Find", []int64{int64(a.Find(outer)), int64(a.Find(2)), int64(a.Find(3))}, 0, 1, -1)
		check("Slice", a.Slice(arith.Range{Lo: 2, Hi: 3}).Ints(), 2, outer)

		gathered := []int64{7, 7, 7, 7}
		a.Gather(gathered, []int64{0, 2, 3, 4})
		check("Gather", gathered[1:3], 2, outer) // the other two indexes are not valid

		translated := make([]uint8, 2)
		a.Translate(translated, 1, &[256]uint8{2: 9})
		check("Translate", []int64{int64(translated[0]), int64(translated[1])}, 9, 0)
	}
}
