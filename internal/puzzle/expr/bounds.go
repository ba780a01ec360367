package expr

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Vars gives the range of each variable.
type Vars struct{ X, K, Y arith.Range }

// Bounds is what interval arithmetic proves about an expression.
type Bounds struct {
	arith.Range      // holds every value, unless Wide
	Wide        bool // a value may be beyond 64 bits; Range is then All
	Partial     bool // it may be undefined somewhere
}

// Inside reports whether every value is in r.
func (b Bounds) Inside(r arith.Range) bool { return !b.Wide && r.Covers(b.Range) }

// Always reports whether a condition is defined and true everywhere.
func (b Bounds) Always() bool { return !b.Partial && !b.Has(0) }

// Never reports whether a condition is true nowhere.
func (b Bounds) Never() bool { return b.Inside(arith.Point(0)) }

var (
	wide   = Bounds{Range: arith.All, Wide: true}
	either = between(0, 1)
)

func between(lo, hi int64) Bounds { return Bounds{Range: arith.Range{Lo: lo, Hi: hi}} }

// Bound returns bounds on a folded expression whose variables stay in vars.
func (s *Scope) Bound(e *syntax.Expr, vars Vars) Bounds {
	switch e.Op {
	case syntax.Num:
		return between(e.Val, e.Val)
	case syntax.X:
		return Bounds{Range: vars.X}
	case syntax.K:
		return Bounds{Range: vars.K}
	case syntax.Y:
		return Bounds{Range: vars.Y}
	}
	a, b := s.Bound(e.A, vars), between(0, 0)
	if e.Op == syntax.Index {
		values := s.Values[e.Val].Array
		if values.Len() == 0 {
			return Bounds{Partial: true}
		}
		return Bounds{Range: values.Values, Partial: a.Partial || !a.Inside(values.Indexes())}
	}
	if e.B != nil {
		b = s.Bound(e.B, vars)
	}
	result := combine(e.Op, a, b)
	result.Partial = a.Partial || b.Partial || !e.Op.Defined(b.Lo) || !e.Op.Defined(b.Clamp(0))
	return result
}

func combine(op syntax.Op, a, b Bounds) Bounds {
	switch op {
	case syntax.Not, syntax.And, syntax.Or:
		return corners(op, a.truth(), b.truth())
	case syntax.Prime:
		return either
	case syntax.Digit:
		return between(0, 9)
	case syntax.Mod:
		if !b.Wide {
			return between(min(b.Lo, -1)+1, max(b.Hi, 1)-1)
		}
	}
	switch {
	case (a.Wide || b.Wide) && op.IsComparison():
		return either
	case a.Wide || b.Wide:
		return wide
	}
	switch op {
	case syntax.Eq, syntax.Ne:
		if a.Meet(b.Range).Empty() || a.Size() == 1 && b.Size() == 1 {
			return corners(op, a, b)
		}
		return either
	case syntax.Abs, syntax.Digits:
		if a.Lo == math.MinInt64 {
			return wide
		}
		return corners(op, between(max(a.Clamp(0), -a.Clamp(0)), max(-a.Lo, a.Hi)), b)
	case syntax.Xor:
		if a.Lo < 0 || b.Lo < 0 {
			return Bounds{Range: arith.All}
		}
		return between(0, 1<<bits.Len64(uint64(a.Hi|b.Hi))-1)
	case syntax.Pow:
		if a.Lo < 1 || b.Hi < 0 {
			return wide
		}
		b.Lo = max(b.Lo, 0)
	case syntax.Div:
		if b.Has(0) {
			return corners(syntax.Mul, a, between(max(b.Lo, -1), min(b.Hi, 1))).withZero()
		}
	}
	return corners(op, a, b)
}

// corners bounds an operation that is monotonic in each argument.
func corners(op syntax.Op, a, b Bounds) Bounds {
	result := between(math.MaxInt64, math.MinInt64)
	for _, corner := range [][2]int64{{a.Lo, b.Lo}, {a.Lo, b.Hi}, {a.Hi, b.Lo}, {a.Hi, b.Hi}} {
		v, fits := op.Apply(corner[0], corner[1])
		if !fits {
			return wide
		}
		result = between(min(result.Lo, v), max(result.Hi, v))
	}
	return result
}

func (b Bounds) truth() Bounds { return between(arith.Truth(!b.Has(0)), arith.Truth(!b.Never())) }

func (b Bounds) withZero() Bounds {
	b.Lo, b.Hi = min(b.Lo, 0), max(b.Hi, 0)
	return b
}
