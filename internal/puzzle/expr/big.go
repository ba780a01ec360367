package expr

import (
	"math/big"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// unknown is the result of an operation that an atLeast number cannot settle.
var unknown = number{}

// apply performs a defined operation on numbers of any size.
func (ev *evaluator) apply(op syntax.Op, a, b number) number {
	switch op {
	case syntax.Not, syntax.And, syntax.Or:
		v, _ := op.Apply(int64(a.Sign()), int64(b.Sign()))
		return small(v)
	case syntax.Neg:
		return a.negated()
	case syntax.Abs:
		return number{new(big.Int).Abs(a.Int), a.atLeast}
	case syntax.Add:
		return add(a, b)
	case syntax.Sub:
		return add(a, b.negated())
	case syntax.Mul:
		if a.Sign() == 0 || b.Sign() == 0 {
			return small(0)
		}
		if a.BitLen()+b.BitLen()-2 > ev.maxBits {
			return ev.huge(a.Sign() != b.Sign())
		}
		return number{new(big.Int).Mul(a.Int, b.Int), a.atLeast || b.atLeast}
	case syntax.Pow:
		return ev.pow(a, b)
	case syntax.Div, syntax.Mod:
		return divide(op, a, b)
	case syntax.Xor, syntax.Digits, syntax.Digit, syntax.Prime:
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

func add(a, b number) number {
	sum := new(big.Int).Add(a.Int, b.Int)
	if a.atLeast && sum.Sign() != a.Sign() || b.atLeast && sum.Sign() != b.Sign() {
		return unknown
	}
	return number{sum, a.atLeast || b.atLeast}
}

func (ev *evaluator) pow(base, exp number) number {
	switch {
	case exp.Sign() == 0:
		return small(1)
	case base.Sign() < 0 && exp.atLeast: // the sign needs the exponent's parity
		return unknown
	case base.BitLen() <= 1:
		return number{Int: new(big.Int).Exp(base.Int, big.NewInt(2-int64(exp.Bit(0))), nil)}
	case !exp.IsInt64() || exp.Int64() > int64(ev.maxBits/(base.BitLen()-1)):
		return ev.huge(base.Sign() < 0 && exp.Bit(0) == 1)
	}
	return number{new(big.Int).Exp(base.Int, exp.Int, nil), base.atLeast}
}

func divide(op syntax.Op, a, b number) number {
	q, r := new(big.Int).QuoRem(a.Int, b.Int, new(big.Int))
	if b.atLeast && (a.atLeast || q.Sign() != 0) || a.atLeast && op == syntax.Mod {
		return unknown
	}
	roundDown := r.Sign() != 0 && r.Sign() != b.Sign()
	switch {
	case op == syntax.Mod && roundDown:
		return add(number{Int: r}, b)
	case op == syntax.Mod:
		return number{Int: r}
	case roundDown:
		q.Sub(q, big.NewInt(1))
	}
	return number{q, a.atLeast}
}

// byDigits performs the operations that need every digit of their argument.
func byDigits(op syntax.Op, a, b number) number {
	switch {
	case op == syntax.Prime && a.Sign() < 0:
		return small(0)
	case a.atLeast || b.atLeast || op == syntax.Prime: // no quick primality test is exact beyond 64 bits
		return unknown
	case op == syntax.Xor:
		return number{Int: new(big.Int).Xor(a.Int, b.Int)}
	}
	decimal := new(big.Int).Abs(a.Int).String()
	length := int64(len(decimal))
	switch {
	case op == syntax.Digits:
		return small(length)
	case !b.IsInt64() || b.Int64() >= length:
		return small(0)
	}
	return small(int64(decimal[length-1-b.Int64()] - '0'))
}

// compare performs the comparisons, min and max.
func compare(op syntax.Op, a, b number) number {
	order := a.Cmp(b.Int)
	if a.atLeast && order != a.Sign() || b.atLeast && order != -b.Sign() {
		return unknown
	}
	switch {
	case op.IsComparison():
		v, _ := op.Apply(int64(order), 0)
		return small(v)
	case (op == syntax.Min) == (order < 0):
		return a
	}
	return b
}
