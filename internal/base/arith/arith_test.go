package arith

import (
	"math"
	"math/big"
	"slices"
	"testing"
)

var edges = []int64{math.MinInt64, math.MinInt64 + 1, -1 << 62, -3037000500, -10, -7, -2, -1, 0, 1, 2, 3, 9, 10, 63,
	3037000499, 3037000500, 1 << 32, 1e18, 1 << 62, math.MaxInt64 - 1, math.MaxInt64}

func TestOperationsAgainstBig(t *testing.T) {
	floorDiv := func(z, a, b *big.Int) *big.Int {
		return z.Div(z.Mul(a, big.NewInt(int64(b.Sign()))), new(big.Int).Abs(b))
	}
	for _, a := range edges {
		for _, b := range edges {
			check := func(name string, op func(a, b int64) (int64, bool), exact func(z, a, b *big.Int) *big.Int) {
				want := exact(new(big.Int), big.NewInt(a), big.NewInt(b))
				if got, fits := op(a, b); fits != want.IsInt64() || fits && got != want.Int64() {
					t.Errorf("%s(%d, %d) = %d, %v; want %v", name, a, b, got, fits, want)
				}
			}
			check("Add", Add, (*big.Int).Add)
			check("Sub", Sub, (*big.Int).Sub)
			check("Mul", Mul, (*big.Int).Mul)
			if b != 0 {
				check("Div", Div, floorDiv)
				check("Mod", func(a, b int64) (int64, bool) { return Mod(a, b), true },
					func(z, a, b *big.Int) *big.Int { return z.Sub(a, z.Mul(floorDiv(z, a, b), b)) })
			}
			if 0 <= b && b < 100 {
				check("Pow", Pow, func(z, a, b *big.Int) *big.Int { return z.Exp(a, b, nil) })
			}
		}
	}
}

func TestLineCutsExactly(t *testing.T) {
	for _, mul := range edges {
		for _, add := range edges {
			for _, bound := range edges {
				line := Line{mul, add}
				above, below := line.AtLeast(bound, All), line.AtMost(bound, All)
				for _, v := range append([]int64{above.Lo, above.Lo - 1, above.Hi, above.Hi + 1, below.Lo, below.Lo - 1, below.Hi, below.Hi + 1}, edges...) {
					y := new(big.Int).Mul(big.NewInt(mul), big.NewInt(v))
					order := y.Add(y, big.NewInt(add)).Cmp(big.NewInt(bound))
					if above.Has(v) != (order >= 0) || below.Has(v) != (order <= 0) {
						t.Fatalf(
							"%+v against %d: at least on %v, at most on %v, but it is %v at %d",
							line,
							bound,
							above,
							below,
							y,
							v,
						)
					}
				}
			}
		}
	}
}

func TestPrime(t *testing.T) {
	liars := []int64{2047, 1373653, 25326001, 3215031751, 3825123056546413051}
	for _, start := range append(append(liars, edges...), 1000, 1<<61-1) {
		for v := range (Range{start, start + min(500, math.MaxInt64-max(start, 0))}).Each {
			if want := big.NewInt(v).ProbablyPrime(0); Prime(v) != want {
				t.Errorf("Prime(%d) = %v", v, !want)
			}
		}
	}
}

func TestRangeAtTheEnds(t *testing.T) {
	if got := slices.Collect(Range{math.MaxInt64 - 1, math.MaxInt64}.Each); len(got) != 2 {
		t.Errorf("Each gave %v", got)
	}
	if All.Size() != math.MaxInt64 || None.Size() != 0 || Digits(math.MinInt64) != 19 || Digit(math.MinInt64, 0) != 8 {
		t.Error("a size or digit wrapped")
	}
}
