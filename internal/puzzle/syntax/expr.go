package syntax

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
)

// An Op is the kind of an expression node.
type Op uint8

// Leaves, then operations of one argument, then of two.
const (
	Num     Op = iota // Val
	Input             // the integer in slot Val
	X                 // the cell a move leaves
	K                 // the variable of a for, whatever its name
	Y                 // the cell a move lands on
	Cost              // in print
	Ways              // in print
	Reached           // in print

	Index // element A of the array in slot Val
	Neg
	Not
	Abs
	Digits
	Prime

	Add
	Sub
	Mul
	Div
	Mod
	Min
	Max
	Xor
	Pow
	Digit
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	And
	Or
)

// IsComparison reports whether op is one of == != < <= > >=.
func (op Op) IsComparison() bool { return Eq <= op && op <= Ge }

// An Expr is an expression. Its methods take nil as an expression that is absent.
type Expr struct {
	Op   Op
	Pos  Pos
	Val  int64
	A, B *Expr
}

// Literal returns the expression for v.
func Literal(v int64) *Expr { return &Expr{Op: Num, Val: v} }

// Binary returns the expression a op b.
func Binary(op Op, a, b *Expr) *Expr { return &Expr{Op: op, Pos: a.Pos, A: a, B: b} }

// Walk yields e and every node under it.
func (e *Expr) Walk(yield func(*Expr) bool) { e.walk(yield) }

func (e *Expr) walk(yield func(*Expr) bool) bool {
	return e == nil || yield(e) && e.A.walk(yield) && e.B.walk(yield)
}

// Uses reports whether e holds a node of any of the given kinds.
func (e *Expr) Uses(ops ...Op) bool {
	return e != nil && (slices.Contains(ops, e.Op) || e.A.Uses(ops...) || e.B.Uses(ops...))
}

// Equal reports whether e and f are written alike.
func (e *Expr) Equal(f *Expr) bool {
	if e == nil || f == nil {
		return e == f
	}
	return e.Op == f.Op && e.Val == f.Val && e.A.Equal(f.A) && e.B.Equal(f.B)
}

// Rewrite returns e with each outermost node replaced for which swap returns
// an expression. Untouched branches are shared.
func (e *Expr) Rewrite(swap func(*Expr) *Expr) *Expr {
	if e == nil {
		return nil
	}
	if swapped := swap(e); swapped != nil {
		return swapped
	}
	return e.With(e.A.Rewrite(swap), e.B.Rewrite(swap))
}

// With returns e with the arguments a and b.
func (e *Expr) With(a, b *Expr) *Expr {
	if a == e.A && b == e.B {
		return e
	}
	return &Expr{Op: e.Op, Pos: e.Pos, Val: e.Val, A: a, B: b}
}

// Replace returns e with value in place of a variable.
func (e *Expr) Replace(variable Op, value *Expr) *Expr {
	return e.Rewrite(func(n *Expr) *Expr {
		if n.Op == variable {
			return value
		}
		return nil
	})
}

// Constant returns the value of an expression that is made of literals alone,
// is defined, and stays within 64 bits.
func (e *Expr) Constant() (v int64, ok bool) {
	if e.Op <= Index {
		return e.Val, e.Op == Num
	}
	var a, b int64
	if a, ok = e.A.Constant(); ok && e.B != nil {
		b, ok = e.B.Constant()
	}
	if !ok || !e.Op.Defined(b) {
		return 0, false
	}
	return e.Op.Apply(a, b)
}

// Defined reports whether op accepts b as its second argument.
func (op Op) Defined(b int64) bool {
	switch op {
	case Div, Mod:
		return b != 0
	case Pow, Digit:
		return b >= 0
	}
	return true
}

// Apply returns the result of an operation that is Defined, and whether it fits.
func (op Op) Apply(a, b int64) (int64, bool) {
	switch op {
	case Neg:
		return arith.Sub(0, a)
	case Abs:
		return max(a, -a), max(a, -a) >= 0
	case Digits:
		return arith.Digits(a), true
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
	case Pow:
		return arith.Pow(a, b)
	case Digit:
		return arith.Digit(a, b), true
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
