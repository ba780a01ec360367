package expr

import "github.com/hopline/hopline/internal/base/arith"

// This file computes the results that need no loop, because the arguments are ramps: columns that are not stored.
// An operation that is monotonic along a ramp, and has one value at both its ends, has that value in every lane.

// isModest reports whether c is a ramp so small that neither it nor its difference from another such wraps.
func (c Column) isModest() bool {
	return c.Values == nil && arith.Abs(c.First) < 1<<60 && arith.Abs(c.Step) < 1<<60/Lanes
}

// unaryOnRamp takes n lanes, and reports whether it has a result.
func unaryOnRamp(op Op, a Column, n int) (Column, bool) {
	if op == Neg {
		return Column{First: -a.First, Step: -a.Step}, true
	}
	isMonotonic := (op == Digits || op == Sqrt) && a.isModest() && min(a.First, a.At(n-1)) >= 0
	if isMonotonic || a.Step == 0 && op.Defined(a.First, 0) {
		return atBothEnds(op, a, Uniform(0), n)
	}
	return Column{}, false
}

// binaryOnRamps takes n lanes, and reports whether it has a result.
func binaryOnRamps(op Op, a, b Column, n int) (Column, bool) {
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
	case !a.isModest() || !b.isModest():
		return Column{}, false
	case op == Eq, op == Ne:
		first, last := a.First-b.First, a.At(n-1)-b.At(n-1)
		neverMeet := min(first, last) > 0 || max(first, last) < 0
		return Uniform(arith.Truth(op == Ne)), neverMeet
	case op.IsComparison():
		return atBothEnds(op, a, b, n)
	case b.Step != 0:
		return Column{}, false
	case op == Div && b.First != 0:
		return atBothEnds(Div, a, b, n)
	case op == Mod && b.First != 0:
		_, inOnePeriod := atBothEnds(Div, a, b, n)
		return Column{First: arith.Mod(a.First, b.First), Step: a.Step}, inOnePeriod
	case op == Digit && 0 <= b.First && b.First <= lastPlace && min(a.First, a.At(n-1)) >= 0:
		power, _ := arith.Pow(10, b.First)
		leading, ok := atBothEnds(Div, a, Uniform(power), n)
		return Uniform(leading.First % 10), ok
	}
	return Column{}, false
}

// atBothEnds applies an operation in the first lane and the last, and reports whether the results are equal.
func atBothEnds(op Op, a, b Column, n int) (Column, bool) {
	first, _ := op.Apply(a.First, b.First)
	last, _ := op.Apply(a.At(n-1), b.At(n-1))
	return Uniform(first), first == last
}
