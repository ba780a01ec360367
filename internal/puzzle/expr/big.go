package expr

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
)

// This file is arithmetic on numbers beyond 64 bits, some of which are known only by a bound.

// undecided is the result of an operation that an atLeast number cannot settle.
var undecided = number{}

// apply performs a defined operation on numbers of any size.
func (ev *evaluator) apply(op Op, a, b number) number {
	switch op {
	case Not, And, Or:
		v, _ := op.Apply(int64(a.Sign()), int64(b.Sign()))
		return small(v)
	case Neg:
		return a.negated()
	case Abs:
		return number{new(big.Int).Abs(a.Int), a.atLeast}
	case Add:
		return add(a, b)
	case Sub:
		return add(a, b.negated())
	case Mul:
		return ev.mul(a, b)
	case Pow:
		return ev.pow(a, b)
	case Div, Mod:
		return divide(op, a, b)
	case Guard:
		return a
	case Xor, BitAnd, BitOr, Bit, Sqrt, Digits, Digit, Prime:
		return byDigits(op, a, b)
	}
	return compare(op, a, b)
}

func (n number) negated() number { return number{new(big.Int).Neg(n.Int), n.atLeast} }

// huge stands for a value whose magnitude is at least 2^maxBits.
func (ev *evaluator) huge(negative bool) number {
	n := number{new(big.Int).Lsh(big.NewInt(1), uint(ev.maxBits)), true}
	if negative {
		return n.negated()
	}
	return n
}

// add is undecided where a bound is outweighed, since the true value may or may not be.
func add(a, b number) number {
	sum := new(big.Int).Add(a.Int, b.Int)
	isOutweighed := func(n number) bool { return n.atLeast && sum.Sign() != n.Sign() }
	if isOutweighed(a) || isOutweighed(b) {
		return undecided
	}
	return number{sum, a.atLeast || b.atLeast}
}

func (ev *evaluator) mul(a, b number) number {
	if a.Sign() == 0 || b.Sign() == 0 {
		return small(0)
	}
	if a.BitLen()+b.BitLen()-2 > ev.maxBits {
		return ev.huge(a.Sign() != b.Sign())
	}
	return number{new(big.Int).Mul(a.Int, b.Int), a.atLeast || b.atLeast}
}

func (ev *evaluator) pow(base, exp number) number {
	switch {
	case exp.Sign() == 0:
		return small(1)
	case base.Sign() < 0 && exp.atLeast: // the sign needs the exponent's parity
		return undecided
	case base.BitLen() <= 1: // of -1, 0 and 1, an odd power is itself and an even one its square
		if exp.Bit(0) == 1 {
			return number{Int: base.Int}
		}
		return small(int64(base.BitLen()))
	case !exp.IsInt64() || exp.Int64() > int64(ev.maxBits/(base.BitLen()-1)):
		return ev.huge(base.Sign() < 0 && exp.Bit(0) == 1)
	}
	return number{new(big.Int).Exp(base.Int, exp.Int, nil), base.atLeast}
}

// divide performs Div and Mod. A divisor that is only a bound will do if it exceeds an exact
// dividend, and a dividend that is only a bound gives a bound on the quotient.
func divide(op Op, a, b number) number {
	q, r := new(big.Int).QuoRem(a.Int, b.Int, new(big.Int))
	needsExactDivisor := a.atLeast || q.Sign() != 0
	if b.atLeast && needsExactDivisor || a.atLeast && op == Mod {
		return undecided
	}
	roundDown := r.Sign() != 0 && r.Sign() != b.Sign()
	switch {
	case op == Mod && roundDown:
		return add(number{Int: r}, b)
	case op == Mod:
		return number{Int: r}
	case roundDown:
		q.Sub(q, big.NewInt(1))
	}
	return number{q, a.atLeast}
}

// byDigits performs the operations that need every digit of their argument.
func byDigits(op Op, a, b number) number {
	switch {
	case op == Prime && a.Sign() < 0:
		return small(0)
	case a.atLeast || b.atLeast || op == Prime: // no quick primality test is exact beyond 64 bits
		return undecided
	case op == Xor:
		return number{Int: new(big.Int).Xor(a.Int, b.Int)}
	case op == BitAnd:
		return number{Int: new(big.Int).And(a.Int, b.Int)}
	case op == BitOr:
		return number{Int: new(big.Int).Or(a.Int, b.Int)}
	case op == Sqrt:
		return number{Int: new(big.Int).Sqrt(a.Int)}
	case op == Bit && b.IsInt64() && b.Int64() <= int64(a.BitLen()):
		return small(int64(a.Bit(int(b.Int64()))))
	case op == Bit: // past its digits, a number is all sign
		return small(arith.Truth(a.Sign() < 0))
	}
	decimal := new(big.Int).Abs(a.Int).String()
	length := int64(len(decimal))
	switch {
	case op == Digits:
		return small(length)
	case !b.IsInt64() || b.Int64() >= length:
		return small(0)
	}
	return small(int64(decimal[length-1-b.Int64()] - '0'))
}

// compare performs the comparisons, min and max.
func compare(op Op, a, b number) number {
	order := a.Cmp(b.Int)
	// A bound settles the order only if it is already the further out of the two.
	if a.atLeast && order != a.Sign() || b.atLeast && order != -b.Sign() {
		return undecided
	}
	switch {
	case op.IsComparison():
		v, _ := op.Apply(int64(order), 0)
		return small(v)
	case (op == Min) == (order < 0):
		return a
	}
	return b
}
