package expr

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
)

// An Op is the kind of an expression node.
type Op uint8

// The kinds of node. IsVariable and IsComparison rely on their order.
const (
	// Leaves.
	Num    Op = iota // Val
	Huge             // a *big.Int that does not fit in 64 bits
	X                // the cell that a move leaves
	K                // the variable of a move's outermost loop that is not unrolled
	Y                // the cell that a move lands on
	Var              // any other variable, in slot Val
	Opaque           // a *Routine

	// Operations on A.
	Index  // element A of an Indexed array
	Lookup // what a *Table holds for A
	Neg
	Not
	Abs
	Digits
	Prime
	Sqrt

	// Operations on A and B.
	Add
	Sub
	Mul
	Div // rounds down
	Mod // has the sign of B
	Min
	Max
	Xor
	BitAnd
	BitOr
	Bit // binary digit B of A, from 0
	Pow
	Digit // decimal digit B of A, from 0
	Guard // A, but undefined where B is 0
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	And // B is not evaluated where A decides
	Or  // likewise

	If // B where A holds, and otherwise C
)

// IsComparison reports whether op is one of == != < <= > >=.
func (op Op) IsComparison() bool { return Eq <= op && op <= Ge }

// IsVariable reports whether op is one of X, K, Y and Var.
func (op Op) IsVariable() bool { return X <= op && op <= Var }

// Defined reports whether op accepts its arguments. Only their signs matter.
func (op Op) Defined(a, b int64) bool {
	switch op {
	case Div, Mod, Guard:
		return b != 0
	case Pow, Digit, Bit:
		return b >= 0
	case Sqrt:
		return a >= 0
	}
	return true
}

// Apply returns the result of an operation that is Defined, and whether it fits.
// An operation of one argument ignores b.
func (op Op) Apply(a, b int64) (int64, bool) {
	switch op {
	case Neg:
		return arith.Sub(0, a)
	case Abs:
		magnitude := max(a, -a) // negative only for the least integer
		return magnitude, magnitude >= 0
	case Digits:
		return arith.Digits(a), true
	case Sqrt:
		return arith.Sqrt(a), true
	case Add:
		return arith.Add(a, b)
	case Sub:
		return arith.Sub(a, b)
	case Mul:
		return arith.Mul(a, b)
	case Div:
		return arith.Div(a, b)
	case Mod:
		return arith.Mod(a, b), true
	case Min:
		return min(a, b), true
	case Max:
		return max(a, b), true
	case Xor:
		return a ^ b, true
	case BitAnd:
		return a & b, true
	case BitOr:
		return a | b, true
	case Bit:
		return a >> min(b, 63) & 1, true
	case Pow:
		return arith.Pow(a, b)
	case Digit:
		return arith.Digit(a, b), true
	case Guard:
		return a, true
	}
	return arith.Truth(op.holds(a, b)), true
}

func (op Op) holds(a, b int64) bool {
	switch op {
	case Not:
		return a == 0
	case Prime:
		return arith.Prime(a)
	case Eq:
		return a == b
	case Ne:
		return a != b
	case Lt:
		return a < b
	case Le:
		return a <= b
	case Gt:
		return a > b
	case Ge:
		return a >= b
	case And:
		return a != 0 && b != 0
	}
	return a != 0 || b != 0
}

// Allows returns the values v for which `v op c` holds, where op is any comparison but !=.
func (op Op) Allows(c int64) arith.Range {
	switch {
	case op == Eq:
		return arith.Point(c)
	case op == Le:
		return arith.Range{Lo: math.MinInt64, Hi: c}
	case op == Ge:
		return arith.Range{Lo: c, Hi: math.MaxInt64}
	case op == Lt && c > math.MinInt64:
		return Le.Allows(c - 1)
	case op == Gt && c < math.MaxInt64:
		return Ge.Allows(c + 1)
	}
	return arith.None
}
