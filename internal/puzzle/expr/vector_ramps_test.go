package expr_test

import (
	"math/rand/v2"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	. "github.com/hopline/hopline/internal/puzzle/expr"
)

// Each operation is tried on ramps and on stored values, close to where its result changes or its shortcut ends.
func TestShortcutsAgreeWithExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	edges := []int64{0, 2, 10, 97, 1000, -1000, 1e9, 1<<31 - 1, -1 << 31, 1 << 32, 1 << 60}
	near := func() int64 { return edges[rng.IntN(len(edges))] + rng.Int64N(13) - 6 }
	for range 60000 {
		n := 1 + rng.IntN(9)
		ramp := func() (Column, arith.Range) {
			c := Column{First: near(), Step: []int64{0, 0, 1, -1, 3}[rng.IntN(5)]}
			values := arith.Point(c.First).Including(c.At(n - 1))
			if rng.IntN(4) == 0 {
				c = Column{Values: new(c.Slice(new([]int64), n))}
			}
			return c, values
		}
		x, xs := ramp()
		k, ks := ramp()
		op := Neg + Op(rng.IntN(int(Or-Neg+1)))
		e := Binary(op, Source, Loop)
		if op < Add {
			e = Unary(op, Source)
		}
		vector := Vectorize(e, Vars{X: xs, K: ks})
		if vector == nil {
			continue
		}
		var mask Mask
		mask.Reset(n)
		got := vector.Eval([]Column{SlotX: x, SlotK: k}, &mask)
		for lane, flag := range mask.Flags() {
			want, outcome := Exact(e, newEnv(t, x.At(lane), k.At(lane)))
			if (flag == 1) != (outcome == OK) || flag == 1 && got.At(lane) != want {
				t.Fatalf("%s at %d, %d is %d (%d), but its lane has %d", show(e), x.At(lane), k.At(lane), want, outcome, got.At(lane))
			}
		}
	}
}
