package expr

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// The most bits that a product or power is computed to. A move may be tried
// billions of times, a printed value once; either way no single operation
// takes long enough to delay a timeout.
const (
	moveBits    = 1 << 12
	printedBits = 1 << 22
)

// An Outcome says whether an evaluation gave a 64-bit value, and if not, why.
type Outcome uint8

// The outcomes.
const (
	OK        Outcome = iota
	Undefined         // a bad index, a zero divisor, a negative exponent or the like
	Above             // exactly known to be above MaxInt64
	Below             // exactly known to be below MinInt64
	TooLarge          // it depends on a value too large to compute
)

// A Failure says where and why an expression has no value.
type Failure struct {
	Outcome Outcome // Undefined or TooLarge
	Pos     fault.Place
	Why     i18n.Text // if it is Undefined
}

// Big evaluates e exactly, at any size that can be printed.
func Big(e *Expr, env *Env) (*big.Int, *Failure) {
	ev := evaluator{env: env, maxBits: printedBits}
	v, ok := ev.eval(e)
	switch {
	case ev.outcome == Undefined:
		return nil, &Failure{Undefined, ev.at.Pos, ev.whyUndefined()}
	case !ok || v.atLeast:
		return nil, &Failure{Outcome: TooLarge, Pos: e.Pos}
	}
	return v.Int, nil
}

// Exact evaluates e without compiling it. Its parts may pass 64 bits.
func Exact(e *Expr, env *Env) (int64, Outcome) {
	ev := evaluator{env: env, maxBits: moveBits}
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

// An evaluator walks a tree with big integers.
type evaluator struct {
	env     *Env
	maxBits int

	// Why and where evaluation failed.
	outcome Outcome
	at      *Expr
	operand *big.Int
}

func (ev *evaluator) fail(outcome Outcome, at *Expr, operand number) (number, bool) {
	ev.outcome = outcome
	ev.at = at
	ev.operand = operand.Int
	return number{}, false
}

func (ev *evaluator) whyUndefined() i18n.Text {
	switch ev.at.Op {
	case Index:
		of := ev.at.Data.(Indexed)
		if !ev.operand.IsInt64() {
			return i18n.T("the index of %s is beyond 64 bits", "%s의 인덱스가 64비트를 넘습니다", of.Name)
		}
		return i18n.T("the index %v is outside %s[%v]", "인덱스 %v은(는) %s[%v]의 범위 밖입니다",
			ev.operand, of.Name, of.Indexes())
	case Div, Mod:
		return i18n.T("division by zero", "0으로 나눕니다")
	case Sqrt:
		return i18n.T("the argument is negative", "인자가 음수입니다")
	case Guard:
		return *ev.at.Data.(*i18n.Text)
	case Opaque:
		if why := ev.at.Data.(*Routine).Why; why != nil {
			return *why
		}
		return i18n.T("the list has an undefined element, or lacks the value asked for",
			"리스트에 정의되지 않는 원소가 있거나, 찾는 값이 없습니다")
	}
	return i18n.T("the second argument is negative", "두 번째 인자가 음수입니다")
}

// eval returns the value of e, or records why it has none.
func (ev *evaluator) eval(e *Expr) (number, bool) {
	if e.A == nil {
		return ev.leaf(e)
	}
	a, ok := ev.eval(e.A)
	if !ok {
		return a, false
	}
	switch holds := a.Sign() != 0; {
	case e.Op == Index && a.IsInt64() && e.Array().Indexes().Has(a.Int64()):
		return small(e.Array().At(a.Int64())), true
	case e.Op == Index:
		return ev.fail(Undefined, e, a)
	case e.Op == Lookup && a.IsInt64():
		return small(e.Data.(*Table).At(a.Int64())), true
	case e.Op == Lookup:
		return small(0), true
	case e.Op == If && holds:
		return ev.eval(e.B)
	case e.Op == If:
		return ev.eval(e.C)
	case e.Op == And && !holds, e.Op == Or && holds:
		return small(arith.Truth(holds)), true
	case e.B == nil:
		return ev.operate(e, a, small(0))
	}
	b, ok := ev.eval(e.B)
	if !ok {
		return b, false
	}
	return ev.operate(e, a, b)
}

// operate applies the operation of e to its evaluated arguments.
func (ev *evaluator) operate(e *Expr, a, b number) (number, bool) {
	if !e.Op.Defined(int64(a.Sign()), int64(b.Sign())) {
		return ev.fail(Undefined, e, b)
	}
	if a.IsInt64() && b.IsInt64() {
		if v, fits := e.Op.Apply(a.Int64(), b.Int64()); fits {
			return small(v), true
		}
	}
	v := ev.apply(e.Op, a, b)
	if v == undecided || v.atLeast && v.IsInt64() { // a bound that small settles nothing
		return ev.fail(TooLarge, e, a)
	}
	ev.env.Meter.Tick(1 + max(a.BitLen(), v.BitLen())/64)
	return v, true
}

func (ev *evaluator) leaf(e *Expr) (number, bool) {
	switch e.Op {
	case Num:
		return small(e.Val), true
	case Huge:
		return number{Int: e.Data.(*big.Int)}, true
	case Opaque:
		v, outcome := e.Data.(*Routine).Run(ev.env)
		if outcome != OK {
			return ev.fail(outcome, e, small(0))
		}
		return small(v), true
	}
	return small(ev.env.V[e.Val]), true
}
