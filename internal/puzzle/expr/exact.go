package expr

import (
	"fmt"
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// The most bits that a product or power is computed to. A move may be tried
// billions of times, a printed value once; either way no single operation
// takes long enough to delay a timeout.
const (
	moveBits    = 1 << 12
	printedBits = 1 << 22
)

// An Answer holds the words that a printed expression may use.
type Answer struct {
	Cost, Reached int64
	Ways          *big.Int
}

// Big evaluates an expression of input values and the answer exactly. It must
// be defined.
func (s *Scope) Big(e *syntax.Expr, answer Answer) (*big.Int, error) {
	ev := evaluator{Scope: s, env: &Env{}, answer: answer, maxBits: printedBits}
	v, ok := ev.eval(e)
	switch {
	case ev.outcome == Undefined:
		return nil, s.Puzzle.Fault(ev.at.Pos, "only a move or an `any` condition may be undefined; guard it with `and`, or narrow the bounds", "%s", ev.cause())
	case !ok || v.atLeast:
		return nil, s.TooLarge(e)
	}
	return v.Int, nil
}

// TooLarge returns the error for an expression with that outcome.
func (s *Scope) TooLarge(e *syntax.Expr) error {
	return s.Puzzle.Fault(e.Pos, "keep the powers and products in it smaller", "the expression is too large to compute exactly")
}

func (s *Scope) exactInt(e *syntax.Expr, env *Env) (int64, Outcome) {
	ev := evaluator{Scope: s, env: env, maxBits: moveBits}
	v, ok := ev.eval(e)
	switch {
	case !ok:
		return 0, ev.outcome
	case v.IsInt64():
		return v.Int64(), OK
	case v.Sign() > 0:
		return 0, Above
	}
	return 0, Below
}

// A number is exact, or else atLeast: the true value has the same sign and at
// least this magnitude, which is beyond 64 bits. That is enough to know that
// x + pow(2, 1e9) is no cell.
type number struct {
	*big.Int
	atLeast bool
}

func small(v int64) number { return number{Int: big.NewInt(v)} }

type evaluator struct {
	*Scope
	env     *Env
	answer  Answer
	maxBits int

	// Why and where evaluation failed.
	outcome Outcome
	at      *syntax.Expr
	operand *big.Int
}

func (ev *evaluator) fail(outcome Outcome, at *syntax.Expr, operand number) (number, bool) {
	ev.outcome, ev.at, ev.operand = outcome, at, operand.Int
	return number{}, false
}

func (ev *evaluator) cause() string {
	switch ev.at.Op {
	case syntax.Index:
		index := "beyond 64 bits"
		if ev.operand.IsInt64() {
			index = ev.operand.String()
		}
		return fmt.Sprintf("the index %s is outside %s[%v]", index, ev.Puzzle.Steps[ev.at.Val].Name, ev.Values[ev.at.Val].Array.Indexes())
	case syntax.Div, syntax.Mod:
		return "division by zero"
	}
	return "the second argument is negative"
}

func (ev *evaluator) eval(e *syntax.Expr) (number, bool) {
	if e.A == nil {
		return ev.leaf(e), true
	}
	a, ok := ev.eval(e.A)
	b := small(0)
	switch {
	case !ok:
		return a, false
	case e.Op == syntax.Index:
		values := ev.Values[e.Val].Array
		if !a.IsInt64() || !values.Indexes().Has(a.Int64()) {
			return ev.fail(Undefined, e, a)
		}
		return small(values.At(a.Int64())), true
	case e.Op == syntax.And && a.Sign() == 0, e.Op == syntax.Or && a.Sign() != 0:
		return small(arith.Truth(a.Sign() != 0)), true
	case e.B != nil:
		if b, ok = ev.eval(e.B); !ok {
			return b, false
		}
	}
	if !e.Op.Defined(int64(b.Sign())) {
		return ev.fail(Undefined, e, b)
	}
	if a.IsInt64() && b.IsInt64() {
		if v, fits := e.Op.Apply(a.Int64(), b.Int64()); fits {
			return small(v), true
		}
	}
	v := ev.apply(e.Op, a, b)
	if v.Int == nil || v.atLeast && v.IsInt64() {
		return ev.fail(TooLarge, e, a)
	}
	ev.Meter.Tick(1 + max(a.BitLen(), v.BitLen())/64)
	return v, true
}

func (ev *evaluator) leaf(e *syntax.Expr) number {
	switch e.Op {
	case syntax.Input:
		return small(ev.Values[e.Val].Int)
	case syntax.X:
		return small(ev.env.X)
	case syntax.K:
		return small(ev.env.K)
	case syntax.Y:
		return small(ev.env.Y)
	case syntax.Cost:
		return small(ev.answer.Cost)
	case syntax.Reached:
		return small(ev.answer.Reached)
	case syntax.Ways:
		return number{Int: ev.answer.Ways}
	}
	return small(e.Val)
}
