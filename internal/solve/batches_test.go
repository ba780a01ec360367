package solve

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// In each pair the first spelling takes a quick way, and the second, which means the same, cannot.
func TestQuickSpellingsAgreeWithSlowOnes(t *testing.T) {
	const (
		links = "read a[1..600] in 1..40; cells 1..40; "
		far   = links + "search f(s in %s); move a[k] -> a[k + 1] for k in 1..60 cost %s; from %s; end; "
		dense = links + "search f(s in cells); move k for k in cells if a[k + 9*x] < 3; from any a[s + x] < 4; end; "
		grid  = "read g[1..20, 1..30] in 1..40; cells r in 1..20, c in 1..30; "
		flood = grid + "move x + d for d in %s if g[y] > 18%s; from any g[x] > 12; print region, sizes, regions"
	)
	pairs := [][2]string{
		{dense + "print [f(s).reach[t] for s in cells for t in cells]", ""},
		{grid + "search f(s in cells); move x + d for d in sides if g[y] > 9; from s; end; print [max(f(p)) for p in cells]",
			grid + "search f(s in cells); move x + d for d in sides if g[y] > 9; from s; end; " +
				"print [max([v for v in f(p)]) for p in cells]"},
	}
	pairs[0][1] = strings.Replace(pairs[0][0], "< 3;", "< 3 + 0*s;", 1)
	for _, steps := range []string{"sides", "around", "[(0, 1), (2, -1)]"} {
		pairs = append(pairs, [2]string{fmt.Sprintf(flood, steps, ""), fmt.Sprintf(flood, steps, " + 0*g[x]")})
	}
	for _, cost := range []string{"1", "a[k]", "a[k]*1e11"} {
		for _, item := range []string{
			"[f(a[i])[a[601 - i]] + f(a[i]).reach[7] for i in 1..600]",
			"[f(a[i])[a[i + 1]] for i in 1..599 if f(a[i + 1]).reach[a[i]]]",
			"[max(f(s)) for s in cells]",
			"[max(f(s)) + min(f(s)) + len(f(s)) for s in cells]",
		} {
			pairs = append(pairs, [2]string{
				fmt.Sprintf(far, "cells", cost, "s") + "print " + item,
				fmt.Sprintf(far, "1..40", cost, "s + 0") + "let all = f(1); print " + item,
			})
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, pair := range pairs {
		var in strings.Builder
		for range 600 {
			fmt.Fprint(&in, 1+rng.IntN(40), " ")
		}
		got, want := outcome(t, pair[0], in.String(), Options{}), outcome(t, pair[1], in.String(), Options{})
		if got != want || strings.HasPrefix(got, "error") {
			t.Errorf("%s\ngot  %.200s\nwant %.200s", pair[0], got, want)
		}
	}
}
