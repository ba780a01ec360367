package expr

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
)

// Vars gives the ranges of a move's variables. A Var carries its own.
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

// Bound returns bounds on an expression whose variables stay in vars.
func Bound(e *Expr, vars Vars) Bounds {
	var args [3]Bounds
	for i, arg := range [...]*Expr{e.A, e.B, e.C} {
		if arg != nil {
			args[i] = Bound(arg, vars)
		}
	}
	return boundNode(e, vars, args[0], args[1], args[2])
}

// boundNode bounds a node, given the bounds of its arguments.
func boundNode(e *Expr, vars Vars, a, b, c Bounds) Bounds {
	switch e.Op {
	case Num:
		return between(e.Val, e.Val)
	case Huge:
		return wide
	case X:
		return Bounds{Range: vars.X}
	case K:
		return Bounds{Range: vars.K}
	case Y:
		return Bounds{Range: vars.Y}
	case Var:
		return Bounds{Range: e.Data.(arith.Range)}
	case Opaque: // it may even be too large to compute, so no analysis may skip it
		return Bounds{Range: arith.All, Wide: true, Partial: true}
	case Index:
		if e.Array().Len() == 0 {
			return Bounds{Partial: true}
		}
		return Bounds{Range: e.Array().Values, Partial: a.Partial || !a.Inside(e.Array().Indexes())}
	case Lookup:
		return Bounds{Range: arith.Range{Hi: int64(e.Data.(*Table).largest)}, Partial: a.Partial}
	case If:
		return Bounds{b.Including(c.Lo).Including(c.Hi), b.Wide || c.Wide, a.Partial || b.Partial || c.Partial}
	}
	result := combine(e.Op, a, b)
	result.Partial = a.Partial || b.Partial || !e.Op.Defined(a.Lo, b.Lo) || !e.Op.Defined(a.Lo, b.Clamp(0))
	return result
}

func combine(op Op, a, b Bounds) Bounds {
	switch op {
	case Not, And, Or:
		return corners(op, a.truth(), b.truth())
	case Guard:
		return a
	case Prime, Bit:
		return either
	case Digit:
		return between(0, 9)
	case Mod:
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
	case Eq, Ne:
		if a.Meet(b.Range).Empty() || a.Size() == 1 && b.Size() == 1 {
			return corners(op, a, b)
		}
		return either
	case Abs, Digits:
		if a.Lo == math.MinInt64 {
			return wide
		}
		return corners(op, between(max(a.Clamp(0), -a.Clamp(0)), max(-a.Lo, a.Hi)), b)
	case Sqrt:
		return corners(op, between(max(a.Lo, 0), max(a.Hi, 0)), b)
	case Xor, BitAnd, BitOr:
		if a.Lo < 0 || b.Lo < 0 {
			return Bounds{Range: arith.All}
		}
		return between(0, 1<<bits.Len64(uint64(a.Hi|b.Hi))-1)
	case Pow:
		if a.Lo < 1 || b.Hi < 0 {
			return wide
		}
		b.Lo = max(b.Lo, 0)
	case Div:
		if b.Has(0) {
			return corners(Mul, a, between(max(b.Lo, -1), min(b.Hi, 1))).withZero()
		}
	}
	return corners(op, a, b)
}

// corners bounds an operation that is monotonic in each argument.
func corners(op Op, a, b Bounds) Bounds {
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
