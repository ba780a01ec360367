package expr_test

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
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
		"pow(1 - x, pow(x, 100))":        {1, OK},
		"pow(2 - x, pow(x, 100))":        {0, OK},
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
		a := lower.ArrayOf(values, arith.Box{values.Indexes()})
		scope := &lower.Scope{Puzzle: p, Values: []lower.Value{{List: a}}}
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
	op := Lookup + Op(rng.IntN(int(If-Lookup)+1))
	a := randomExpr(rng, depth-1)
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

// forRandomExprs calls check with random expressions, each with a few values for x and k.
func forRandomExprs(check func(*Expr, Vars)) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 10_000 {
		e := randomExpr(rng, 3)
		lo := min(leaves[rng.IntN(len(leaves))], math.MaxInt64-3)
		check(e, Vars{
			X: arith.Range{Lo: lo, Hi: lo + rng.Int64N(4)},
			K: arith.Range{Lo: -rng.Int64N(2), Hi: rng.Int64N(2)},
		})
	}
}

// envs yields each choice of x and k.
func envs(t *testing.T, vars Vars) iter.Seq[*Env] {
	return func(yield func(*Env) bool) {
		for x := range vars.X.Each {
			for k := range vars.K.Each {
				if !yield(newEnv(t, x, k)) {
					return
				}
			}
		}
	}
}

func TestBoundsHoldEveryValue(t *testing.T) {
	forRandomExprs(func(e *Expr, vars Vars) {
		bounds := Bound(e, vars)
		for env := range envs(t, vars) {
			v, outcome := Exact(e, env)
			holds := true
			switch outcome {
			case OK:
				holds = bounds.Has(v)
			case Undefined:
				holds = bounds.Partial
			case Above, Below:
				holds = bounds.Wide
			}
			if !holds {
				t.Fatalf("%s at %v is %d (%d), outside %+v", show(e), env.V[:2], v, outcome, bounds)
			}
		}
	})
}

func TestClosuresAndRewritesAgreeWithExact(t *testing.T) {
	forRandomExprs(func(e *Expr, vars Vars) {
		forms := []Func{Compile(e, vars), Compile(Simplify(e), vars)}
		if base, step, ok := SplitK(e); ok {
			forms = append(forms, Compile(Binary(Add, base, Binary(Mul, step, Loop)), vars))
		}
		for env := range envs(t, vars) {
			want, wantOutcome := Exact(e, env)
			for _, f := range forms {
				got, outcome := f.Eval(env)
				areKnown := outcome != TooLarge && wantOutcome != TooLarge
				if areKnown && (outcome != wantOutcome || got != want) {
					t.Fatalf("%s at %v is %d (%d), but as %s is %d (%d)",
						show(e), env.V[:2], want, wantOutcome, show(f.Expr), got, outcome)
				}
			}
		}
	})
}

func TestVectorsAgreeWithExact(t *testing.T) {
	forRandomExprs(func(e *Expr, vars Vars) {
		vector := Vectorize(e, vars)
		if vector == nil {
			return
		}
		xs := slices.Collect(vars.X.Each)
		for _, x := range []Column{Ramp(xs[0]), {Values: &xs}} {
			var mask Mask
			mask.Reset(len(xs))
			got := vector.Eval([]Column{SlotX: x, SlotK: Uniform(vars.K.Lo)}, &mask)
			for lane, flag := range mask.Flags() {
				want, outcome := Exact(e, newEnv(t, xs[lane], vars.K.Lo))
				isDefined := flag == 1
				if isDefined != (outcome == OK) || isDefined && got.At(lane) != want {
					t.Fatalf("%s at %d, %d is %d (%d), but its lane has %d (defined: %v)",
						show(e), xs[lane], vars.K.Lo, want, outcome, got.At(lane), isDefined)
				}
			}
		}
	})
}

func TestBoundsAreTight(t *testing.T) {
	vars := Vars{X: arith.Range{Lo: -3, Hi: 10}, K: arith.Range{Lo: 0, Hi: 2}}
	for _, c := range []struct {
		e       *Expr
		lo, hi  int64
		partial bool
	}{
		{Binary(Mul, Source, Loop), -6, 20, false},
		{Unary(Abs, Source), 0, 10, false},
		{Binary(Mod, Source, Literal(4)), 0, 3, false},
		{Binary(Div, Source, Loop), -3, 10, true},
		{Binary(Lt, Loop, Literal(3)), 1, 1, false},
		{Element(Indexed{Array: values}, Loop), -2, 7, false},
		{Element(Indexed{Array: values}, Source), -2, 7, true},
	} {
		want := Bounds{Range: arith.Range{Lo: c.lo, Hi: c.hi}, Partial: c.partial}
		if got := Bound(c.e, vars); got != want {
			t.Errorf("%s: got %#v, want %#v", show(c.e), got, want)
		}
	}
}

func TestLinearGathersLikeTerms(t *testing.T) {
	e := Binary(Add, Binary(Mul, Literal(3), Binary(Sub, Source, Literal(1))), Source) // 3*(x - 1) + x
	if line, ok := Linear(e).Line(X); !ok || line != (arith.Line{Mul: 4, Add: -3}) {
		t.Errorf("got %+v, %v; want 4x - 3", line, ok)
	}
	if line, ok := Linear(Binary(Mul, Source, Source)).Line(X); ok {
		t.Errorf("x*x is the line %+v", line)
	}
}
