package naive

import (
	"math/big"

	"github.com/hopline/hopline/internal/puzzle/expr"
)

func truth(b bool) *big.Int {
	if b {
		return big.NewInt(1)
	}
	return big.NewInt(0)
}

// unary and binary return nil for a value that is undefined.
func unary(op expr.Op, a *big.Int) *big.Int {
	switch op {
	case expr.Neg:
		return new(big.Int).Neg(a)
	case expr.Not:
		return truth(a.Sign() == 0)
	case expr.Abs:
		return new(big.Int).Abs(a)
	case expr.Digits:
		return big.NewInt(int64(len(new(big.Int).Abs(a).String())))
	case expr.Prime:
		return truth(a.ProbablyPrime(0))
	}
	if a.Sign() < 0 {
		return nil
	}
	return new(big.Int).Sqrt(a)
}

func binary(op expr.Op, a, b *big.Int) *big.Int {
	z := new(big.Int)
	order := a.Cmp(b)
	switch op {
	case expr.Add:
		return z.Add(a, b)
	case expr.Sub:
		return z.Sub(a, b)
	case expr.Mul:
		return z.Mul(a, b)
	case expr.Xor:
		return z.Xor(a, b)
	case expr.BitAnd:
		return z.And(a, b)
	case expr.BitOr:
		return z.Or(a, b)
	case expr.Div, expr.Mod:
		return divide(op, a, b)
	case expr.Pow, expr.Digit, expr.Bit:
		return byPower(op, a, b)
	case expr.Min, expr.Max:
		if (order < 0) == (op == expr.Min) {
			return a
		}
		return b
	}
	return truth(map[expr.Op]bool{
		expr.Eq: order == 0, expr.Ne: order != 0, expr.Lt: order < 0,
		expr.Le: order <= 0, expr.Gt: order > 0, expr.Ge: order >= 0,
	}[op])
}

func divide(op expr.Op, a, b *big.Int) *big.Int {
	if b.Sign() == 0 {
		return nil
	}
	// Euclidean division rounds down when the divisor is positive.
	z := new(big.Int).Mul(a, big.NewInt(int64(b.Sign())))
	z.Div(z, new(big.Int).Abs(b))
	if op == expr.Div {
		return z
	}
	return z.Sub(a, z.Mul(z, b))
}

// byPower evaluates pow, digit or bit, whose second operand is an exponent.
func byPower(op expr.Op, a, b *big.Int) *big.Int {
	if b.Sign() < 0 {
		return nil
	}
	if op == expr.Pow {
		return new(big.Int).Exp(a, b, nil)
	}
	base := big.NewInt(2)
	z := new(big.Int).Set(a)
	if op == expr.Digit {
		base = big.NewInt(10)
		z.Abs(a)
	}
	// After more divisions than a has bits, z stays 0 or -1, so a huge b takes no longer.
	for i := int64(0); i <= int64(a.BitLen()) && big.NewInt(i).Cmp(b) < 0; i++ {
		z.Div(z, base)
	}
	return z.Mod(z, base)
}
