package bind

import (
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func TestAPlainBoundIsWhatLoweringGives(t *testing.T) {
	for bound, wantPlain := range map[string]bool{
		"a[i] + 1":                   true,
		"n - i + a[i - 1]":           true,
		"a[a[2] - 3]":                true,
		"a[i + 1]":                   false,
		"a[i] + 9223372036854775807": false,
		"2*a[i]":                     false,
		"max([a[j] for j in 2..i])":  false,
	} {
		puzzle, err := syntax.Parse("p.hop", []byte("read n in 1..9\nread a[i] in 0..9, b[i] in 0.."+bound+" for i in 2..n"))
		if err != nil {
			t.Fatal(err)
		}
		meter := limit.NewMeter(t.Context(), limit.Budget{})
		a := &lower.List{Shape: arith.Box{{Lo: 2, Hi: 4}}, Columns: []*array.Array{array.Of(meter, 2, []int64{5, 7, 1})}}
		scope := &lower.Scope{Puzzle: puzzle, Values: []lower.Value{{Int: 4}, {List: a}, {}}}
		const row = 4
		b := puzzle.Steps[2]
		got, isPlain := plainValue(scope, b.Bounds[0].Hi, row)
		ev := lower.New(scope, meter)
		ev.Bind(b.Rows.Loop, row)
		if isPlain != wantPlain || isPlain && got != ev.Int(b.Bounds[0].Hi) {
			t.Errorf("%s: got %d, %v", bound, got, isPlain)
		}
	}
}
