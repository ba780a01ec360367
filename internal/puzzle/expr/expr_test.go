package expr

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func newScope(t *testing.T) *Scope {
	m := limit.NewMeter(t.Context(), limit.Budget{})
	return &Scope{Meter: m, Values: []Value{{Array: array.Of(m, -1, []int{3, -2, 0, 7})}}}
}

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
		s := newScope(t)
		f := s.Compile(s.Fold(p.Moves[0].Dest))
		if v, outcome := f.Eval(&Env{X: 2}); (result{v, outcome}) != want {
			t.Errorf("%s = %d with outcome %d, want %v", source, v, outcome, want)
		}
	}
}

var leaves = []int64{-3, -1, 0, 0, 1, 1, 2, 5, 10, 1 << 32, math.MaxInt64, math.MinInt64}

func randomExpr(rng *rand.Rand, depth int) *syntax.Expr {
	if depth == 0 || rng.IntN(6) == 0 {
		return []*syntax.Expr{{Op: syntax.X}, {Op: syntax.K}, syntax.Literal(leaves[rng.IntN(len(leaves))])}[rng.IntN(3)]
	}
	e := &syntax.Expr{Op: syntax.Index + syntax.Op(rng.IntN(int(syntax.Or-syntax.Index)+1)), A: randomExpr(rng, depth-1)}
	if rng.IntN(2) == 0 {
		e.Op = syntax.Add + syntax.Op(rng.IntN(3))
	}
	if e.Op >= syntax.Add {
		e.B = randomExpr(rng, depth-1)
	}
	return e
}

func show(e *syntax.Expr) string {
	if e == nil {
		return ""
	}
	return fmt.Sprintf("(op%d:%d%s%s)", e.Op, e.Val, show(e.A), show(e.B))
}

// The closures, the rewrites and the bounds must all agree with exact evaluation.
func TestAnalysesAgainstExactEvaluation(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(4, 4)), newScope(t)
	for range 20000 {
		e := randomExpr(rng, 3)
		lo := min(leaves[rng.IntN(len(leaves))], math.MaxInt64-3)
		vars := Vars{X: arith.Range{Lo: lo, Hi: lo + rng.Int64N(4)}, K: arith.Range{Lo: -rng.Int64N(2), Hi: rng.Int64N(2)}}
		folded := s.Fold(e)
		forms, bounds := []*syntax.Expr{e, folded, Simplify(folded)}, s.Bound(folded, vars)
		if base, step, ok := SplitK(folded); ok {
			forms = append(forms, syntax.Binary(syntax.Add, base, syntax.Binary(syntax.Mul, step, &syntax.Expr{Op: syntax.K})))
		}
		for x := range vars.X.Each {
			for k := range vars.K.Each {
				env := &Env{X: x, K: k}
				want, outcome := s.exactInt(e, env)
				if outcome == OK && !bounds.Has(want) || outcome == Undefined && !bounds.Partial || (outcome == Above || outcome == Below) && !bounds.Wide {
					t.Fatalf("%s at %+v is %d (%d), outside %+v", show(e), env, want, outcome, bounds)
				}
				for _, form := range forms {
					f := s.Compile(form)
					if got, o := f.Eval(env); o != TooLarge && outcome != TooLarge && (o != outcome || got != want) {
						t.Fatalf("%s at %+v is %d (%d), but as %s is %d (%d)", show(e), env, want, outcome, show(form), got, o)
					}
				}
			}
		}
	}
}
