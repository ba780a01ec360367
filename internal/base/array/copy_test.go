package array

import (
	"math/rand/v2"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
)

// The vector routine takes bytes of either sign, with up to 64 different values.
func TestTranslateAndCountAgreeWithEachValue(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	var table [256]uint8
	for i := range table {
		table[i] = uint8(rng.IntN(256))
	}
	for range 500 {
		least, spread := rng.IntN(400)-140, []int{0, 2, 16, 63, 64}[rng.IntN(5)]
		values := []int{least, least + spread}
		for range rng.IntN(150) {
			values = append(values, least+rng.IntN(spread+1))
		}
		a := Of(limit.NewMeter(t.Context(), limit.Budget{}), 0, values)
		got := make([]uint8, len(values)-1)
		a.Translate(got, 1, &table)
		count := int64(1)
		for i, v := range values[1:] {
			if got[i] != table[uint8(v)] {
				t.Fatalf("value %d of %v became %d", i+1, values, got[i])
			}
			if v == least {
				count++
			}
		}
		if a.Count(int64(least)) != count {
			t.Fatalf("%v has %d of its first value, not %d", values, count, a.Count(int64(least)))
		}
	}
}
