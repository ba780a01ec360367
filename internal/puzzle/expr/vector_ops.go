package expr

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
)

func (v *Vector) unary(a Column, mask *Mask) Column {
	op := v.expr.Op
	if a.Values == nil {
		if result, ok := unaryOnRamp(op, a, mask.N); ok {
			return result
		}
	}
	out := sized(&v.out, mask.N)
	in := v.a.slice(a, mask.N)
	switch op {
	case Abs:
		lanes.Abs(out, in)
	case Prime:
		v.primes(out, in)
	case Digits:
		for i, u := range in[:len(out)] {
			out[i] = arith.Digits(u)
		}
	case Not:
		lanes.Equal(out, 0, in, 0)
	default:
		v.oneByOne(out, in, in, mask)
	}
	return Column{Values: &v.out}
}

// primes tests each value. If the argument has few values, it tests each of those only once.
func (v *Vector) primes(out, in []int64) {
	const fewValues = 1 << 16
	values := v.a.bounds
	if v.known == nil && values.Size() <= fewValues {
		v.known = make([]uint8, values.Size())
	}
	for i, u := range in[:len(out)] {
		at := uint64(u - values.Lo)
		switch {
		case v.known == nil:
			out[i] = arith.Truth(arith.Prime(u))
		case at < uint64(len(v.known)): // any other lane is out of bounds, and may hold anything
			if v.known[at] == 0 {
				v.known[at] = 1 + flag(arith.Prime(u))
			}
			out[i] = int64(v.known[at] - 1)
		}
	}
}

// oneByOne is for the operations that are rare, or slow anyway.
func (v *Vector) oneByOne(out, a, b []int64, mask *Mask) {
	op := v.expr.Op
	for i := range out {
		if op.Defined(a[i], b[i]) {
			out[i], _ = op.Apply(a[i], b[i])
		} else {
			mask.Flags()[i] = 0
		}
	}
}

func (v *Vector) binary(a, b Column, mask *Mask) Column {
	op := v.expr.Op
	if op == Guard {
		mask.Require(b)
		return a
	}
	if a.Values == nil && b.Values == nil {
		if result, ok := binaryOnRamps(op, a, b, mask.N); ok {
			return result
		}
	}
	out := sized(&v.out, mask.N)
	switch {
	case b.IsUniform() && withConstant(op, out, v.a.slice(a, mask.N), v.a.bounds, b.First): // it has filled out
	case a.IsUniform() && op == Sub:
		lanes.Minus(out, a.First, v.b.slice(b, len(out)))
	case a.IsUniform() && (op == Add || op == Mul || op == Eq || op == Ne):
		withConstant(op, out, v.b.slice(b, mask.N), v.b.bounds, a.First)
	case a.IsUniform() && op == Pow && v.b.bounds.Inside(arith.Range{Hi: mostExponent}):
		powers(out, a.First, v.b.slice(b, mask.N), v.b.bounds.Hi)
	default:
		v.elementwise(out, v.a.slice(a, mask.N), v.b.slice(b, mask.N), mask)
	}
	return Column{Values: &v.out}
}

// mostExponent is the highest that any base but 0, 1 and -1 can have.
const mostExponent = 63

// powers fills out with the powers of a base, for exponents up to the highest.
func powers(out []int64, base int64, exponents []int64, highest int64) {
	table := [mostExponent + 1]int64{1}
	for i := range highest {
		table[i+1] = table[i] * base
	}
	for i, exponent := range exponents[:len(out)] {
		out[i] = table[exponent&mostExponent]
	}
}

// lastPlace is the highest decimal place of a number that a lanes.Divisor takes.
const lastPlace = 9

// withConstant fills out with `a op c`, if the operation has a loop of its own for a
// constant, and reports whether it has.
func withConstant(op Op, out, a []int64, bounds Bounds, c int64) bool {
	a = a[:len(out)]
	isDividend := bounds.Inside(arith.Range{Hi: lanes.MaxDividend})
	isDivision := isDividend && 1 <= c && c <= lanes.MaxDividend
	switch {
	case op == Add:
		lanes.Plus(out, c, a)
	case op == Sub:
		lanes.Plus(out, -c, a)
	case op == Mul && bounds.Inside(narrow) && narrow.Has(c):
		lanes.Times(out, int32(c), a)
	case op == Mul:
		for i, u := range a {
			out[i] = u * c
		}
	case op == Eq, op == Ne:
		lanes.Equal(out, c, a, arith.Truth(op == Ne))
	case op == Div && isDivision:
		lanes.NewDivisor(c).Quotients(out, a)
	case op == Mod && isDivision:
		lanes.NewDivisor(c).Remainders(out, a)
	case op == Digit && isDividend && 0 <= c && c <= lastPlace:
		if c > 0 {
			power, _ := arith.Pow(10, c)
			lanes.NewDivisor(power).Quotients(out, a)
			a = out
		}
		lanes.NewDivisor(10).Remainders(out, a)
	default:
		return false
	}
	return true
}

// pairings are the operations that lanes has as they are.
var pairings = [...]struct {
	lanes.Pairing
	exists bool
}{
	Min: {lanes.Least, true}, Max: {lanes.Greatest, true},
	Xor: {lanes.BitXor, true}, BitAnd: {lanes.BitAnd, true}, BitOr: {lanes.BitOr, true},
	Eq: {lanes.IsEqual, true}, Ne: {lanes.Differs, true}, Lt: {lanes.IsLess, true}, Ge: {lanes.IsAtLeast, true},
	If: {},
}

var narrow = arith.Range{Lo: math.MinInt32, Hi: math.MaxInt32}

func (v *Vector) elementwise(out, a, b []int64, mask *Mask) {
	a, b = a[:len(out)], b[:len(out)]
	switch op := v.expr.Op; {
	case pairings[op].exists:
		pairings[op].Apply(out, a, b)
	case op == Gt:
		lanes.IsLess.Apply(out, b, a)
	case op == Le:
		lanes.IsAtLeast.Apply(out, b, a)
	case op == Add:
		lanes.Add(out, a, b)
	case op == Sub:
		lanes.Sub(out, a, b)
	case op == Mul && v.a.bounds.Inside(narrow) && v.b.bounds.Inside(narrow):
		lanes.NarrowProduct.Apply(out, a, b)
	case op == Mul:
		for i := range out {
			out[i] = a[i] * b[i]
		}
	case op == And: // b may hold anything where a decides
		lanes.Equal(out, 0, b, 1)
		lanes.Choose(out, a, out, a)
	case op == Or:
		lanes.BitOr.Apply(out, a, b)
		lanes.Equal(out, 0, out, 1)
	default:
		v.oneByOne(out, a, b, mask)
	}
}
