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
			kinds, wide := 1+rng.IntN(len(edges)), make([]int64, 1+rng.IntN(70))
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
			if extent := (arith.Range{Lo: slices.Min(want), Hi: slices.Max(want)}); !slices.Equal(got, want) ||
				a.Values != extent ||
				(a.U8 != nil) != (extent.Lo >= 0 && extent.Hi < 256) {
				t.Fatalf("got %+v, want %v", a, want)
			}
		}
	}
}
