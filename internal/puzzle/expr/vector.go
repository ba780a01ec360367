package expr

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
)

// This file evaluates an expression for many values of its variables at once. The
// cost of walking the tree is then shared, and each operation is a tight loop.

// A Vector is an expression compiled for batches. It belongs to one goroutine.
//
// It never overflows in a lane whose variables are within their bounds. Other lanes
// may hold anything: every operation is safe on any value.
type Vector struct {
	expr    *Expr
	bounds  Bounds
	a, b, c *Vector

	out     []int64 // the result, if it is stored
	scratch []int64 // for a result that is not, when the parent needs a slice
	branch  Mask    // for an argument that only some lanes need
	known   []uint8 // of a test for primes: 1 + its result for each value of the argument, once that is met

	kept *keptColumn // if several expressions share this part; see Common
}

// Vectorize returns nil for an expression that may pass 64 bits, or that calls a Routine.
func Vectorize(e *Expr, vars Vars) *Vector { return vectorize(e, vars, nil) }

// vectorize shares what it can through common, unless that is nil.
func vectorize(e *Expr, vars Vars, common *Common) *Vector {
	var args [3]*Vector
	var bounds [3]Bounds
	for i, arg := range [...]*Expr{e.A, e.B, e.C} {
		if arg == nil {
			continue
		}
		args[i] = vectorize(arg, vars, common)
		if args[i] == nil {
			return nil
		}
		bounds[i] = args[i].bounds
	}
	own := boundNode(e, vars, bounds[0], bounds[1], bounds[2])
	switch {
	case own.Wide:
		return nil
	case common != nil && !own.Partial:
		return common.part(e, own, args)
	}
	return &Vector{expr: e, bounds: own, a: args[0], b: args[1], c: args[2]}
}

// Bounds returns the bounds of the value, in the lanes that count.
func (v *Vector) Bounds() Bounds { return v.bounds }

// Eval takes the variables by slot, and drops from the mask the lanes in which the
// value is undefined. The result holds until the next call.
func (v *Vector) Eval(vars []Column, mask *Mask) Column {
	e := v.expr
	switch {
	case e.Op == Num:
		return Uniform(e.Val)
	case e.Op.IsVariable():
		return vars[e.Val]
	case v.kept != nil:
		return v.evalOnce(vars, mask)
	}
	return v.compute(vars, mask)
}

// Filter drops from the mask the lanes in which a condition is undefined or fails. A
// comparison with a constant is then one test of a range, and has no column of its own.
func (v *Vector) Filter(vars []Column, mask *Mask) {
	switch e := v.expr; {
	case e.Op == And:
		v.a.Filter(vars, mask)
		v.b.Filter(vars, mask)
	case e.Op.IsComparison() && e.Op != Ne && e.B.Op == Num:
		mask.Confine(v.a.Eval(vars, mask), e.Op.Allows(e.B.Val))
	default:
		mask.Require(v.Eval(vars, mask))
	}
}

// compute is Eval for an operation.
func (v *Vector) compute(vars []Column, mask *Mask) Column {
	e := v.expr
	a := v.a.Eval(vars, mask)
	switch e.Op {
	case Index:
		return v.index(a, mask)
	case Lookup:
		table := e.Data.(*Table)
		if a.IsUniform() {
			return Uniform(table.At(a.First))
		}
		out := sized(&v.out, mask.N)
		for i, key := range v.a.slice(a, mask.N) {
			out[i] = table.At(key)
		}
		return Column{Values: &v.out}
	case If:
		return v.choose(a, vars, mask)
	case And, Or:
		if a.IsUniform() && (a.First != 0) == (e.Op == Or) {
			return Uniform(arith.Truth(e.Op == Or))
		}
		if a.IsUniform() { // every lane needs the other side
			return v.binary(a, v.b.Eval(vars, mask), mask)
		}
		b := v.b.evalWhere(v.a.slice(a, mask.N), e.Op == And, vars, mask)
		return v.binary(a, b, mask)
	}
	if v.b == nil {
		return v.unary(a, mask)
	}
	return v.binary(a, v.b.Eval(vars, mask), mask)
}

// slice returns a result of v as n stored values.
func (v *Vector) slice(result Column, n int) []int64 { return result.Slice(&v.scratch, n) }

// evalWhere evaluates a branch. Its being undefined counts only in the lanes that take it.
func (v *Vector) evalWhere(cond []int64, taken bool, vars []Column, mask *Mask) Column {
	v.branch.Reset(mask.N)
	result := v.Eval(vars, &v.branch)
	if !v.branch.IsFull() {
		flags := mask.Flags()
		for i, defined := range v.branch.Flags() {
			flags[i] &= defined | flag((cond[i] != 0) != taken)
		}
	}
	return result
}

func (v *Vector) choose(test Column, vars []Column, mask *Mask) Column {
	switch {
	case test.IsUniform() && test.First != 0:
		return v.b.Eval(vars, mask)
	case test.IsUniform():
		return v.c.Eval(vars, mask)
	}
	cond := v.a.slice(test, mask.N)
	then := v.b.slice(v.b.evalWhere(cond, true, vars, mask), mask.N)
	otherwise := v.c.slice(v.c.evalWhere(cond, false, vars, mask), mask.N)
	lanes.Choose(sized(&v.out, mask.N), cond, then, otherwise)
	return Column{Values: &v.out}
}

func (v *Vector) index(at Column, mask *Mask) Column {
	values := v.expr.Array()
	out := sized(&v.out, mask.N)
	indexes := values.Indexes()
	switch {
	case indexes.Empty():
		clear(mask.Flags())
		return Uniform(0)
	case at.IsUniform() && indexes.Has(at.First):
		return Uniform(values.At(at.First))
	case at.Values == nil && at.Step == 1 && indexes.Has(at.First) && indexes.Has(at.At(mask.N-1)): // consecutive
		values.CopyTo(out, int(at.First-indexes.Lo))
		return Column{Values: &v.out}
	case v.bounds.Partial:
		mask.Confine(at, indexes)
	}
	values.Gather(out, v.a.slice(at, mask.N))
	return Column{Values: &v.out}
}
