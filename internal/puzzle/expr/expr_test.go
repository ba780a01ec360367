package expr_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	. "github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func newEnv(t *testing.T, x, k int64) *Env {
	return &Env{V: [MaxSlots]int64{SlotX: x, SlotK: k}, Meter: limit.NewMeter(t.Context(), limit.Budget{})}
}

var values = &array.Array{First: -1, I32: []int32{3, -2, 0, 7}, Values: arith.Range{Lo: -2, Hi: 7}}

func TestBeyond64Bits(t *testing.T) {
	type result struct {
		v       int64
		outcome Outcome
	}
	for source, want := range map[string]result{ // with x = 2
		"x*9e18/4e18":                    {4, OK},
		"pow(x, 200) % 1000":             {376, OK},
		"digits(pow(10*x, 100))":         {131, OK},
		"x*9e18":                         {0, Above},
		"x + pow(x, 1e18)":               {0, Above},
		"x - 3*pow(x, 1e18)/7":           {0, Below},
		"pow(-x, 1e18 + 1)":              {0, Below},
		"pow(1 - x, pow(x, 100) + 1)":    {-1, OK},
		"min(pow(x, 1e18), 5)":           {5, OK},
		"pow(x, 1e18) > x":               {1, OK},
		"0*pow(x, 1e18)":                 {0, OK},
		"-x/pow(x, 1e18)":                {-1, OK},
		"x % pow(x, 1e18)":               {2, OK},
		"pow(x, 1e18) % 7":               {0, TooLarge},
		"pow(x, 1e18) - pow(x, 1e18)":    {0, TooLarge},
		"pow(x, 1e18) > pow(3, 1e17)":    {0, TooLarge},
		"pow(x, 1e18) / pow(x, 4090)":    {0, TooLarge},
		"prime(x*9e18 + 1)":              {0, TooLarge},
		"a[x*4294967296*2147483648 + 1]": {0, Undefined},
		"x == 2 or 1/0":                  {1, OK},
		"1/(x - 2) or 1":                 {0, Undefined},
	} {
		p, err := syntax.Parse("p.hop", []byte("read a[-1..2] in -9..9\ncells 0..1\nfrom 0\nto 1\nmove "+source))
		if err != nil {
			t.Fatal(err)
		}
		env := newEnv(t, 2, 0)
		scope := &lower.Scope{
			Puzzle: p,
			Values: []lower.Value{
				{List: &lower.List{Columns: []*array.Array{values}, Shape: arith.Box{values.Indexes()}}},
			},
		}
		f := Compile(lower.New(scope, env.Meter).Lower(p.Moves[0].Dest), Vars{X: arith.All})
		if v, outcome := f.Eval(env); (result{v, outcome}) != want {
			t.Errorf("%s = %d with outcome %d, want %v", source, v, outcome, want)
		}
	}
}

var leaves = []int64{-3, -1, 0, 0, 1, 1, 2, 5, 10, 1 << 32, math.MaxInt64, math.MinInt64}

func randomExpr(rng *rand.Rand, depth int) *Expr {
	if depth == 0 || rng.IntN(6) == 0 {
		return []*Expr{Source, Loop, Literal(leaves[rng.IntN(len(leaves))])}[rng.IntN(3)]
	}
	op, a := Lookup+Op(rng.IntN(int(If-Lookup)+1)), randomExpr(rng, depth-1)
	if rng.IntN(2) == 0 {
		op = Add + Op(rng.IntN(3))
	}
	switch {
	case op == Lookup:
		return Element(Indexed{Name: "a", Array: values}, a)
	case op < Add:
		return Unary(op, a)
	case op == Guard:
		return Guarded(a, randomExpr(rng, depth-1), &i18n.Text{})
	case op == If:
		return Choose(a, randomExpr(rng, depth-1), randomExpr(rng, depth-1))
	}
	return Binary(op, a, randomExpr(rng, depth-1))
}

func show(e *Expr) string {
	if e == nil {
		return ""
	}
	return fmt.Sprintf("(op%d:%d%s%s%s)", e.Op, e.Val, show(e.A), show(e.B), show(e.C))
}

// The closures, the rewrites and the bounds must all agree with exact evaluation.
func TestAnalysesAgainstExactEvaluation(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 20000 {
		e := randomExpr(rng, 3)
		lo := min(leaves[rng.IntN(len(leaves))], math.MaxInt64-3)
		vars := Vars{
			X: arith.Range{Lo: lo, Hi: lo + rng.Int64N(4)},
			K: arith.Range{Lo: -rng.Int64N(2), Hi: rng.Int64N(2)},
		}
		forms, bounds := []*Expr{e, Simplify(e)}, Bound(e, vars)
		if base, step, ok := SplitK(e); ok {
			forms = append(forms, Binary(Add, base, Binary(Mul, step, Loop)))
		}
		for x := range vars.X.Each {
			for k := range vars.K.Each {
				env := newEnv(t, x, k)
				want, outcome := Exact(e, env)
				isWide := outcome == Above || outcome == Below
				if outcome == OK && !bounds.Has(want) || outcome == Undefined && !bounds.Partial ||
					isWide && !bounds.Wide {
					t.Fatalf("%s at %d, %d is %d (%d), outside %+v", show(e), x, k, want, outcome, bounds)
				}
				for _, form := range forms {
					f := Compile(form, vars)
					if got, o := f.Eval(env); o != TooLarge && outcome != TooLarge && (o != outcome || got != want) {
						t.Fatalf(
							"%s at %d, %d is %d (%d), but as %s is %d (%d)",
							show(e),
							x,
							k,
							want,
							outcome,
							show(form),
							got,
							o,
						)
					}
				}
			}
		}
	}
}
