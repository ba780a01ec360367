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
				checkCuts(t, Line{mul, add}, bound)
			}
		}
	}
}

// checkCuts tries the values on both sides of each end of the two parts.
func checkCuts(t *testing.T, line Line, bound int64) {
	above := line.AtLeast(bound, All)
	below := line.AtMost(bound, All)
	values := slices.Clone(edges)
	for _, part := range []Range{above, below} {
		values = append(values, part.Lo-1, part.Lo, part.Hi, part.Hi+1)
	}
	for _, v := range values {
		y := new(big.Int).Mul(big.NewInt(line.Mul), big.NewInt(v))
		y.Add(y, big.NewInt(line.Add))
		order := y.Cmp(big.NewInt(bound))
		if above.Has(v) != (order >= 0) || below.Has(v) != (order <= 0) {
			t.Fatalf("%+v is %v at %d, but at least %d on %v and at most on %v", line, y, v, bound, above, below)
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

func TestEachStopsAtMaxInt64(t *testing.T) {
	got := slices.Collect(Range{math.MaxInt64 - 1, math.MaxInt64}.Each)
	if want := []int64{math.MaxInt64 - 1, math.MaxInt64}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNothingWrapsAtTheEnds(t *testing.T) {
	for _, c := range []struct {
		name      string
		got, want int64
	}{
		{"size of All", All.Size(), math.MaxInt64},
		{"size of None", None.Size(), 0},
		{"size of a huge box", Box{{1, 1 << 40}, {1, 1 << 40}}.Size(), math.MaxInt64},
		{"digits of MinInt64", Digits(math.MinInt64), 19},
		{"last digit of MinInt64", Digit(math.MinInt64, 0), 8},
		{"a digit beyond the first", Digit(math.MaxInt64, 20), 0},
		{"root of MaxInt64", Sqrt(math.MaxInt64), 3037000499},
		{"root just under a square", Sqrt(3037000499*3037000499 - 1), 3037000498},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, c.got, c.want)
		}
	}
}

func TestABoxNumbersItsPointsLastAxisFastest(t *testing.T) {
	box := Box{{1, 2}, {-1, 1}}
	for number, point := range [][]int64{{1, -1}, {1, 0}, {1, 1}, {2, -1}, {2, 0}, {2, 1}} {
		if got := box.Point(int64(number)); !slices.Equal(got, point) {
			t.Errorf("Point(%d) = %v, want %v", number, got, point)
		}
		if got := box.Number(point); got != int64(number) {
			t.Errorf("Number(%v) = %d, want %d", point, got, number)
		}
	}
}
