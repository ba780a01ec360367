package expr

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// An Env holds the variables of a move.
type Env struct {
	X, K, Y int64
	faults  uint8
}

// Faults are sticky: evaluation runs on with a wrong value, and Eval discards it.
const (
	undefined = 1 << iota
	overflowed
)

// A Func is a compiled expression. It runs as 64-bit closures, and again in
// exact arithmetic whenever those overflow.
type Func struct {
	Expr  *syntax.Expr
	scope *Scope
	run   closure
}

type closure func(*Env) int64

// Compile compiles an expression that Fold returned.
func (s *Scope) Compile(e *syntax.Expr) Func { return Func{e, s, s.closure(e)} }

// Eval returns the value of f, which means nothing unless the outcome is OK.
func (f *Func) Eval(env *Env) (int64, Outcome) {
	v := f.run(env)
	if env.faults == 0 {
		return v, OK
	}
	faults := env.faults
	env.faults = 0
	if faults == undefined {
		return 0, Undefined
	}
	return f.scope.exactInt(f.Expr, env)
}

func (env *Env) checked(v int64, fits bool) int64 {
	if !fits {
		env.faults |= overflowed
	}
	return v
}

func (s *Scope) closure(e *syntax.Expr) closure {
	switch e.Op {
	case syntax.Num:
		v := e.Val
		return func(*Env) int64 { return v }
	case syntax.X:
		return func(env *Env) int64 { return env.X }
	case syntax.K:
		return func(env *Env) int64 { return env.K }
	case syntax.Y:
		return func(env *Env) int64 { return env.Y }
	case syntax.Index:
		return s.indexClosure(e)
	}
	op, a := e.Op, s.closure(e.A)
	switch {
	case op == syntax.Abs:
		return func(env *Env) int64 {
			v := a(env)
			v = max(v, -v)
			return env.checked(v, v >= 0)
		}
	case e.B == nil:
		return func(env *Env) int64 { return env.checked(op.Apply(a(env), 0)) }
	}
	return binaryClosure(op, a, s.closure(e.B))
}

func binaryClosure(op syntax.Op, a, b closure) closure {
	switch op {
	case syntax.And:
		return func(env *Env) int64 { return arith.Truth(a(env) != 0 && b(env) != 0) }
	case syntax.Or:
		return func(env *Env) int64 { return arith.Truth(a(env) != 0 || b(env) != 0) }
	// The commonest operations skip the dispatch in Apply.
	case syntax.Add:
		return func(env *Env) int64 { return env.checked(arith.Add(a(env), b(env))) }
	case syntax.Sub:
		return func(env *Env) int64 { return env.checked(arith.Sub(a(env), b(env))) }
	case syntax.Mul:
		return func(env *Env) int64 { return env.checked(arith.Mul(a(env), b(env))) }
	case syntax.Eq:
		return func(env *Env) int64 { return arith.Truth(a(env) == b(env)) }
	}
	return func(env *Env) int64 {
		u, v := a(env), b(env)
		if !op.Defined(v) {
			env.faults |= undefined
			return 0
		}
		return env.checked(op.Apply(u, v))
	}
}

func (s *Scope) indexClosure(e *syntax.Expr) closure {
	a, index := s.Values[e.Val].Array, s.closure(e.A)
	switch {
	case a.U8 != nil:
		return lookup(a.U8, a.First, e.A.Op, index)
	case a.U16 != nil:
		return lookup(a.U16, a.First, e.A.Op, index)
	case a.I32 != nil:
		return lookup(a.I32, a.First, e.A.Op, index)
	}
	return lookup(a.I64, a.First, e.A.Op, index)
}

func lookup[T array.Element](values []T, first int64, indexOp syntax.Op, index closure) closure {
	switch indexOp {
	case syntax.X:
		return func(env *Env) int64 { return element(env, values, env.X-first) }
	case syntax.Y:
		return func(env *Env) int64 { return element(env, values, env.Y-first) }
	}
	return func(env *Env) int64 { return element(env, values, index(env)-first) }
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
