package naive

import (
	"math/big"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// vars holds x, k, y and the words of print.
type vars map[syntax.Op]*big.Int

func truth(b bool) *big.Int {
	if b {
		return big.NewInt(1)
	}
	return big.NewInt(0)
}

// eval returns nil for a value that is undefined.
func (in *interpreter) eval(e *syntax.Expr, v vars) *big.Int {
	switch {
	case e.Op == syntax.Num:
		return big.NewInt(e.Val)
	case e.Op == syntax.Input:
		return in.ints[e.Val]
	case e.A == nil:
		return v[e.Op]
	}
	a := in.eval(e.A, v)
	switch {
	case a == nil:
		return nil
	case e.Op == syntax.Index:
		return in.arrays[e.Val][a.String()]
	case e.Op == syntax.And && a.Sign() == 0:
		return truth(false)
	case e.Op == syntax.Or && a.Sign() != 0:
		return truth(true)
	case e.B == nil:
		return unary(e.Op, a)
	}
	if b := in.eval(e.B, v); b != nil {
		return binary(e.Op, a, b)
	}
	return nil
}

func unary(op syntax.Op, a *big.Int) *big.Int {
	switch op {
	case syntax.Neg:
		return new(big.Int).Neg(a)
	case syntax.Not:
		return truth(a.Sign() == 0)
	case syntax.Abs:
		return new(big.Int).Abs(a)
	case syntax.Digits:
		return big.NewInt(int64(len(new(big.Int).Abs(a).String())))
	}
	return truth(a.ProbablyPrime(0))
}

func binary(op syntax.Op, a, b *big.Int) *big.Int {
	z, order := new(big.Int), a.Cmp(b)
	switch op {
	case syntax.Add:
		return z.Add(a, b)
	case syntax.Sub:
		return z.Sub(a, b)
	case syntax.Mul:
		return z.Mul(a, b)
	case syntax.Xor:
		return z.Xor(a, b)
	case syntax.Div, syntax.Mod:
		if b.Sign() == 0 {
			return nil
		}
		// Euclidean division rounds down when the divisor is positive.
		z.Div(z.Mul(a, big.NewInt(int64(b.Sign()))), new(big.Int).Abs(b))
		if op == syntax.Div {
			return z
		}
		return z.Sub(a, z.Mul(z, b))
	case syntax.Pow, syntax.Digit:
		if b.Sign() < 0 {
			return nil
		}
		if op == syntax.Pow {
			return z.Exp(a, b, nil)
		}
		ten := big.NewInt(10)
		for i := new(big.Int).Set(b); z.Abs(a).Sign() > 0 && i.Sign() > 0; i.Sub(i, big.NewInt(1)) {
			a = new(big.Int).Quo(a, ten)
		}
		return z.Mod(z, ten)
	case syntax.Min, syntax.Max:
		if (order < 0) == (op == syntax.Min) {
			return a
		}
		return b
	case syntax.And, syntax.Or:
		return truth(b.Sign() != 0)
	}
	return truth(map[syntax.Op]bool{
		syntax.Eq: order == 0, syntax.Ne: order != 0, syntax.Lt: order < 0,
		syntax.Le: order <= 0, syntax.Gt: order > 0, syntax.Ge: order >= 0,
	}[op])
}
