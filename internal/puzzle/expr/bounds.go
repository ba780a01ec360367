package expr

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
)

// This file is interval arithmetic. Bounds may be wider than the truth but never narrower,
// so a check that they prove needless can be left out. It takes one pass over the tree.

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
	wide      = Bounds{Range: arith.All, Wide: true}
	zeroOrOne = between(0, 1)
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
		return Bounds{
			Range:   b.Including(c.Lo).Including(c.Hi),
			Wide:    b.Wide || c.Wide,
			Partial: a.Partial || b.Partial || c.Partial,
		}
	}
	result := combine(e.Op, a, b)
	// Only a negative argument or a zero is ever refused, so the least values and the nearest to 0 tell.
	alwaysDefined := e.Op.Defined(a.Lo, b.Lo) && e.Op.Defined(a.Lo, b.Clamp(0))
	result.Partial = a.Partial || b.Partial || !alwaysDefined
	return result
}

// combine bounds the values of an operation, where it is defined.
func combine(op Op, a, b Bounds) Bounds {
	switch op {
	case Not, And, Or:
		return corners(op, a.truth(), b.truth())
	case Guard:
		return a
	case Prime, Bit:
		return zeroOrOne
	case Digit:
		return between(0, 9)
	case Mod:
		if !b.Wide {
			return between(min(b.Lo, -1)+1, max(b.Hi, 1)-1)
		}
	}
	switch {
	case (a.Wide || b.Wide) && op.IsComparison():
		return zeroOrOne
	case a.Wide || b.Wide:
		return wide
	}
	return combineNarrow(op, a, b)
}

// combineNarrow is combine for arguments within 64 bits. Where it can, it cuts them
// down to ranges on which the operation is monotonic.
func combineNarrow(op Op, a, b Bounds) Bounds {
	switch op {
	case Eq, Ne:
		areDisjoint := a.Meet(b.Range).Empty()
		if areDisjoint || a.Size() == 1 && b.Size() == 1 {
			return corners(op, a, b)
		}
		return zeroOrOne
	case Abs, Digits:
		if a.Lo == math.MinInt64 {
			return wide
		}
		nearest := a.Clamp(0)
		magnitudes := between(max(nearest, -nearest), max(-a.Lo, a.Hi))
		return corners(op, magnitudes, b)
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
		if b.Has(0) { // the quotient is furthest from 0 for a divisor of 1 or -1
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

// truth bounds a value as a condition, which is 0 or 1.
func (b Bounds) truth() Bounds { return between(arith.Truth(!b.Has(0)), arith.Truth(!b.Never())) }

func (b Bounds) withZero() Bounds {
	b.Range = b.Including(0)
	return b
}
