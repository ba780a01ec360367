package expr

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
)

func (v *Vector) unary(a Column, mask *Mask) Column {
	op := v.expr.Op
	if op == Neg && a.Values == nil {
		return Column{First: -a.First, Step: -a.Step}
	}
	out := sized(&v.out, mask.N)
	in := v.a.slice(a, mask.N)
	switch op {
	case Abs:
		lanes.Abs(out, in)
	case Prime:
		for i, u := range in[:len(out)] {
			out[i] = arith.Truth(arith.Prime(u))
		}
	case Digits:
		for i, u := range in[:len(out)] {
			out[i] = arith.Digits(u)
		}
	case Not:
		for i, u := range in[:len(out)] {
			out[i] = arith.Truth(u == 0)
		}
	default:
		v.oneByOne(out, in, in, mask)
	}
	return Column{Values: &v.out}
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
	if a.Values == nil && b.Values == nil {
		if result, ok := onRamps(op, a, b); ok {
			return result
		}
	}
	out := sized(&v.out, mask.N)
	switch {
	case b.IsUniform() && v.withConstant(out, v.a.slice(a, mask.N), b.First): // it has filled out
	case a.IsUniform() && op == Sub:
		lanes.Minus(out, a.First, v.b.slice(b, len(out)))
	case a.IsUniform() && op == Add:
		lanes.Plus(out, a.First, v.b.slice(b, len(out)))
	default:
		v.elementwise(out, v.a.slice(a, mask.N), v.b.slice(b, mask.N), mask)
	}
	return Column{Values: &v.out}
}

// onRamps computes the results that need no loop.
func onRamps(op Op, a, b Column) (Column, bool) {
	switch {
	case op == Add:
		return Column{First: a.First + b.First, Step: a.Step + b.Step}, true
	case op == Sub:
		return Column{First: a.First - b.First, Step: a.Step - b.Step}, true
	case op == Mul && (a.Step == 0 || b.Step == 0):
		return Column{First: a.First * b.First, Step: a.Step*b.First + a.First*b.Step}, true
	case a.Step == 0 && b.Step == 0 && op.Defined(a.First, b.First):
		result, _ := op.Apply(a.First, b.First)
		return Uniform(result), true
	}
	return Column{}, false
}

// withConstant fills out with `a op c`, if the operation has a loop of its own for a
// constant, and reports whether it has.
func (v *Vector) withConstant(out, a []int64, c int64) bool {
	a = a[:len(out)]
	switch op := v.expr.Op; {
	case op == Add:
		lanes.Plus(out, c, a)
	case op == Sub:
		lanes.Plus(out, -c, a)
	case op == Mul:
		for i, u := range a {
			out[i] = u * c
		}
	case op == Eq, op == Ne:
		negated := arith.Truth(op == Ne)
		for i, u := range a {
			out[i] = arith.Truth(u == c) ^ negated
		}
	case op == Div && canMultiplyInstead(v.a.bounds, c):
		inverse := inverseOf(c)
		for i, u := range a {
			out[i] = quotient(u, inverse)
		}
	case op == Mod && canMultiplyInstead(v.a.bounds, c):
		inverse := inverseOf(c)
		for i, u := range a {
			out[i] = u - c*quotient(u, inverse)
		}
	case op == Digit && 0 <= c && c <= 9 && canMultiplyInstead(v.a.bounds, 10):
		digits(out, a, c)
	default:
		return false
	}
	return true
}

// digits fills out with one decimal digit of each value, which must be below 2^32.
func digits(out, a []int64, place int64) {
	tenth := inverseOf(10)
	if place > 0 {
		power, _ := arith.Pow(10, place)
		inverse := inverseOf(power)
		for i, u := range a {
			out[i] = quotient(u, inverse)
		}
		a = out
	}
	for i, u := range a {
		out[i] = u - 10*quotient(u, tenth)
	}
}

func (v *Vector) elementwise(out, a, b []int64, mask *Mask) {
	op := v.expr.Op
	switch op {
	case Gt:
		op = Lt
		a, b = b, a
	case Ge:
		op = Le
		a, b = b, a
	}
	a, b = a[:len(out)], b[:len(out)]
	switch op {
	case Add:
		lanes.Add(out, a, b)
	case Sub:
		lanes.Sub(out, a, b)
	case Mul:
		for i := range out {
			out[i] = a[i] * b[i]
		}
	case Min:
		for i := range out {
			out[i] = min(a[i], b[i])
		}
	case Max:
		for i := range out {
			out[i] = max(a[i], b[i])
		}
	case BitOr:
		for i := range out {
			out[i] = a[i] | b[i]
		}
	case Eq, Ne:
		negated := arith.Truth(op == Ne)
		for i := range out {
			out[i] = arith.Truth(a[i] == b[i]) ^ negated
		}
	case Lt:
		for i := range out {
			out[i] = arith.Truth(a[i] < b[i])
		}
	case Le:
		for i := range out {
			out[i] = arith.Truth(a[i] <= b[i])
		}
	case And:
		for i := range out {
			out[i] = arith.Truth(a[i] != 0) & arith.Truth(b[i] != 0)
		}
	case Or:
		for i := range out {
			out[i] = arith.Truth(a[i]|b[i] != 0)
		}
	default:
		v.oneByOne(out, a, b, mask)
	}
}
