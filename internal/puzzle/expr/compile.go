package expr

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
)

// An Env holds the values of the variables, by slot. It belongs to one goroutine.
type Env struct {
	V      [MaxSlots]int64
	Meter  *limit.Meter
	Kept   any // what routines keep from one call to the next
	faults uint8
}

// The bits of Env.faults. They are sticky: evaluation runs on with a wrong value, and
// Eval discards it. So a closure returns one integer, and tests nothing on the way back.
const (
	undefined = 1 << iota
	overflowed
)

// A Func is a compiled expression, which goroutines may share. It runs as 64-bit
// closures, and again in exact arithmetic whenever those overflow.
type Func struct {
	Expr   *Expr
	Bounds Bounds
	run    closure
	first  closure // of its first argument, if it has one
}

type closure func(*Env) int64

// Compile compiles an expression whose variables will stay in vars. The checks
// that its bounds prove needless are left out.
func Compile(e *Expr, vars Vars) Func {
	var args [3]Func
	for i, arg := range [...]*Expr{e.A, e.B, e.C} {
		if arg != nil {
			args[i] = Compile(arg, vars)
		}
	}
	bounds := boundNode(e, vars, args[0].Bounds, args[1].Bounds, args[2].Bounds)
	return Func{Expr: e, Bounds: bounds, run: closureOf(e, bounds, args[0], args[1], args[2]), first: args[0].run}
}

// Eval returns the value of f, which means nothing unless the outcome is OK.
func (f *Func) Eval(env *Env) (int64, Outcome) {
	v := f.run(env)
	if env.faults != 0 {
		return f.afterFault(env)
	}
	return v, OK
}

// afterFault clears the faults. After an overflow even "undefined" may be wrong, so it evaluates again.
func (f *Func) afterFault(env *Env) (int64, Outcome) {
	faults := env.faults
	env.faults = 0
	if faults == undefined {
		return 0, Undefined
	}
	return Exact(f.Expr, env)
}

func (env *Env) checked(v int64, fits bool) int64 {
	if !fits {
		env.faults |= overflowed
	}
	return v
}

// closureOf returns the closure for a node, given its compiled arguments.
func closureOf(e *Expr, bounds Bounds, first, second, third Func) closure {
	a, b, c := first.run, second.run, third.run
	switch e.Op {
	case Num:
		v := e.Val
		return func(*Env) int64 { return v }
	case Huge:
		return func(env *Env) int64 { return env.checked(0, false) }
	case X, K, Y, Var:
		slot := slotOf(e)
		return func(env *Env) int64 { return env.V[slot%MaxSlots] }
	case Opaque:
		return routineClosure(e.Data.(*Routine))
	case Index:
		return indexClosure(e.Array(), first)
	case Lookup:
		table := e.Data.(*Table)
		return func(env *Env) int64 { return table.At(a(env)) }
	case If:
		return func(env *Env) int64 {
			if a(env) != 0 {
				return b(env)
			}
			return c(env)
		}
	case Not:
		return func(env *Env) int64 { return arith.Truth(a(env) == 0) }
	case Abs:
		return func(env *Env) int64 {
			v := a(env)
			v = max(v, -v)
			return env.checked(v, v >= 0)
		}
	}
	if e.B == nil {
		return generalClosure(e.Op, a, func(*Env) int64 { return 0 })
	}
	if e.B.Op == Num && !bounds.Wide {
		if run := closureWithLiteral(e.Op, first, e.B.Val); run != nil {
			return run
		}
	}
	if values, ok := rangeTested(e); ok {
		tested := first.first
		return func(env *Env) int64 { return arith.Truth(values.Has(tested(env))) }
	}
	if e.Op == Add && e.A.Op.IsVariable() && e.B.Op.IsVariable() && !bounds.Wide {
		u, v := slotOf(e.A), slotOf(e.B)
		return func(env *Env) int64 { return env.V[u%MaxSlots] + env.V[v%MaxSlots] }
	}
	return binaryClosure(e.Op, a, b, bounds)
}

// rangeTested returns LO..HI if e is `v >= LO and v <= HI`, as the test of every index on a grid is.
func rangeTested(e *Expr) (arith.Range, bool) {
	if e.Op != And || e.A.Op != Ge || e.B.Op != Le {
		return arith.None, false
	}
	lo, hi := e.A.B, e.B.B
	return arith.Range{Lo: lo.Val, Hi: hi.Val}, e.A.A == e.B.A && lo.Op == Num && hi.Op == Num
}

// slotOf returns the index of a variable in Env.V. The closures take it modulo MaxSlots,
// which changes nothing but spares them a bounds check.
func slotOf(variable *Expr) uint { return uint(variable.Val) }

func routineClosure(routine *Routine) closure {
	return func(env *Env) int64 {
		outer := env.faults // the routine's own evaluations must neither see nor clear them
		env.faults = 0
		v, outcome := routine.Run(env)
		env.faults = outer
		if outcome == Undefined {
			env.faults |= undefined
		}
		return env.checked(v, outcome != TooLarge)
	}
}

// closureWithLiteral returns `first op v` for a result that is known to fit, or
// nil if that operation has no short form.
func closureWithLiteral(op Op, first Func, v int64) closure {
	a := first.run
	switch {
	case op == Add && first.Expr.Op.IsVariable():
		slot := slotOf(first.Expr)
		return func(env *Env) int64 { return env.V[slot%MaxSlots] + v }
	case op == Add:
		return func(env *Env) int64 { return a(env) + v }
	case op == Sub:
		return func(env *Env) int64 { return a(env) - v }
	case op == Mul:
		return func(env *Env) int64 { return a(env) * v }
	case op == Eq:
		return func(env *Env) int64 { return arith.Truth(a(env) == v) }
	case op == Ne:
		return func(env *Env) int64 { return arith.Truth(a(env) != v) }
	case op == Div && canMultiplyInstead(first.Bounds, v):
		inverse := inverseOf(v)
		return func(env *Env) int64 { return quotient(a(env), inverse) }
	case op == Mod && canMultiplyInstead(first.Bounds, v):
		inverse := inverseOf(v)
		return func(env *Env) int64 {
			u := a(env)
			return u - v*quotient(u, inverse)
		}
	}
	return nil
}

// canMultiplyInstead reports whether a division may use inverseOf. Rounding the
// inverse up errs by less than u/2^64 < 1/v, which cannot reach the next integer.
func canMultiplyInstead(dividend Bounds, v int64) bool {
	return dividend.Inside(arith.Range{Hi: 1<<32 - 1}) && 2 <= v && v < 1<<32
}

// inverseOf returns 2^64/v, rounded up.
func inverseOf(v int64) uint64 { return ^uint64(0)/uint64(v) + 1 }

// quotient returns u/v, given inverseOf(v).
func quotient(u int64, inverse uint64) int64 {
	hi, _ := bits.Mul64(uint64(u), inverse)
	return int64(hi)
}

// binaryClosure gives the commonest operations closures of their own, which
// skip the dispatch in Apply.
func binaryClosure(op Op, a, b closure, bounds Bounds) closure {
	switch {
	case op == And:
		return func(env *Env) int64 { return arith.Truth(a(env) != 0 && b(env) != 0) }
	case op == Or:
		return func(env *Env) int64 { return arith.Truth(a(env) != 0 || b(env) != 0) }
	case op == Add && !bounds.Wide:
		return func(env *Env) int64 { return a(env) + b(env) }
	case op == Sub && !bounds.Wide:
		return func(env *Env) int64 { return a(env) - b(env) }
	case op == Mul && !bounds.Wide:
		return func(env *Env) int64 { return a(env) * b(env) }
	case op == Min:
		return func(env *Env) int64 { return min(a(env), b(env)) }
	case op == Max:
		return func(env *Env) int64 { return max(a(env), b(env)) }
	case op == Guard:
		return func(env *Env) int64 {
			v := a(env)
			if b(env) == 0 {
				env.faults |= undefined
				return 0
			}
			return v
		}
	case op == Eq:
		return func(env *Env) int64 { return arith.Truth(a(env) == b(env)) }
	case op == Lt:
		return func(env *Env) int64 { return arith.Truth(a(env) < b(env)) }
	case op == Le:
		return func(env *Env) int64 { return arith.Truth(a(env) <= b(env)) }
	case op == Ge:
		return func(env *Env) int64 { return arith.Truth(a(env) >= b(env)) }
	}
	return generalClosure(op, a, b)
}

func generalClosure(op Op, a, b closure) closure {
	return func(env *Env) int64 {
		u, v := a(env), b(env)
		if !op.Defined(u, v) {
			env.faults |= undefined
			return 0
		}
		return env.checked(op.Apply(u, v))
	}
}

func indexClosure(a *array.Array, index Func) closure {
	switch {
	case a.U8 != nil:
		return indexInto(a.U8, a.First, index)
	case a.I8 != nil:
		return indexInto(a.I8, a.First, index)
	case a.U16 != nil:
		return indexInto(a.U16, a.First, index)
	case a.I32 != nil:
		return indexInto(a.I32, a.First, index)
	}
	return indexInto(a.I64, a.First, index)
}

func indexInto[T array.Element](values []T, first int64, index Func) closure {
	if index.Expr.Op.IsVariable() {
		slot := slotOf(index.Expr)
		return func(env *Env) int64 { return element(env, values, env.V[slot%MaxSlots]-first) }
	}
	run := index.run
	return func(env *Env) int64 { return element(env, values, run(env)-first) }
}

// element takes an offset that may have wrapped. Every valid index fits in 64
// bits, so a wrapped offset is never below the length.
func element[T array.Element](env *Env, values []T, offset int64) int64 {
	if uint64(offset) < uint64(len(values)) {
		return int64(values[offset])
	}
	env.faults |= undefined
	return 0
}
