package lower

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestNumbersAreWrittenAsTheLibraryWritesThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	values := []int64{math.MinInt64, math.MaxInt64}
	for power := int64(1); power <= 1e10; power *= 10 {
		values = append(values, power-1, power, 1-power, -power, rng.Int64N(power))
	}
	for four := range int64(10000) {
		values = append(values, four*10000+9999-four)
	}
	for _, gap := range []string{"", " ", ", "} {
		got := appendIntegers(make([]byte, 0, 22*len(values)), values, gap, false)
		if want := strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", gap); string(got) != want {
			t.Errorf("with the gap %q, got %.300s", gap, got)
		}
	}
}
