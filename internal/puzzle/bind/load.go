// Package bind runs a puzzle's read, let and require lines, giving the values
// of each case. They may come from text, from Go values, or from a generator.
package bind

import (
	"fmt"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Source supplies values in the order that a puzzle reads them.
type Source interface {
	Int(input.Field) (int64, error)
	Array(f input.Field, indexes arith.Range) (*array.Array, error)
	// ListLength reports whether the named array comes next, although the
	// integer that gives its length has not come, and how long it is.
	ListLength(name string) (length int64, isList bool, err error)
}

// A Loader loads the cases of one input.
type Loader struct {
	Puzzle *syntax.Puzzle
	Meter  *limit.Meter
	Strict bool   // enforce the size limits and the requires
	Note   string // set by the first value that passes a size limit
}

// A Broken is an input that fails a require.
type Broken struct {
	Fault *syntax.Error
	Step  syntax.Step
	Scope *expr.Scope // the values up to Step
}

func (b *Broken) Error() string { return b.Fault.Error() }
func (b *Broken) Unwrap() error { return b.Fault }

// CountName is what the count of cases is called.
const CountName = "the number of cases"

// Names returns the names that p reads, in order.
func Names(p *syntax.Puzzle) []string {
	var names []string
	for _, step := range p.Steps {
		if step.IsRead() {
			names = append(names, step.Name)
		}
	}
	return names
}

// All loads every case.
func (l *Loader) All(src Source) ([]*expr.Scope, error) {
	count, err := l.count(src)
	var cases []*expr.Scope
	for ; err == nil && count > 0; count-- {
		var scope *expr.Scope
		scope, err = l.One(src)
		cases = limit.Append(l.Meter, cases, scope)
	}
	return cases, err
}

func (l *Loader) count(src Source) (int64, error) {
	if l.Puzzle.Cases == nil {
		return 1, nil
	}
	// The range may use the lets that come before any read.
	scope := l.newScope()
	for slot := 0; slot < len(scope.Values) && !l.Puzzle.Steps[slot].IsRead(); slot++ {
		if err := l.step(scope, slot, src); err != nil {
			return 0, err
		}
	}
	f, err := l.field(scope, syntax.Step{Name: CountName, Bounds: *l.Puzzle.Cases, SoftHi: true})
	if err != nil {
		return 0, err
	}
	f.Bounds.Lo = max(f.Bounds.Lo, 0)
	return src.Int(f)
}

// One loads a single case, with no count before it.
func (l *Loader) One(src Source) (*expr.Scope, error) {
	scope := l.newScope()
	for slot := range l.Puzzle.Steps {
		if err := l.step(scope, slot, src); err != nil {
			return nil, err
		}
	}
	return scope, nil
}

func (l *Loader) newScope() *expr.Scope {
	const scopeSize = 48
	l.Meter.Tick(1)
	l.Meter.Hold(1, scopeSize)
	return &expr.Scope{Puzzle: l.Puzzle, Meter: l.Meter, Values: limit.Make[expr.Value](l.Meter, int64(len(l.Puzzle.Steps)))}
}

func (l *Loader) step(scope *expr.Scope, slot int, src Source) (err error) {
	step, value := l.Puzzle.Steps[slot], &scope.Values[slot]
	switch step.Kind {
	case syntax.Let:
		value.Int, err = scope.Int(step.Expr)
		return err
	case syntax.Require:
		return l.require(scope, step)
	}
	f, err := l.field(scope, step)
	if err != nil {
		return err
	}
	if step.Kind == syntax.ReadArray {
		indexes, err := Range(scope, step.Indexes)
		if err == nil {
			value.Array, err = src.Array(f, indexes)
		}
		return err
	}
	if implied, err := l.implyLength(scope, slot, f, src); implied || err != nil {
		return err
	}
	value.Int, err = src.Int(f)
	return err
}

func (l *Loader) require(scope *expr.Scope, step syntax.Step) error {
	if !l.Strict {
		return nil
	}
	holds, err := scope.Big(step.Expr, expr.Answer{})
	if err == nil && holds.Sign() == 0 {
		return &Broken{l.Puzzle.Fault(step.Pos, "", "the input breaks this requirement"), step, scope}
	}
	return err
}

// Range evaluates a range of input values.
func Range(scope *expr.Scope, r syntax.Range) (arith.Range, error) {
	lo, err := scope.Int(r.Lo)
	if err != nil {
		return arith.None, err
	}
	hi, err := scope.Int(r.Hi)
	return arith.Range{Lo: lo, Hi: hi}, err
}

func (l *Loader) field(scope *expr.Scope, step syntax.Step) (input.Field, error) {
	// A bound beyond 64 bits, such as n*n, only means that no value is past it.
	bounds, err := Range(scope, syntax.Range{
		Lo: syntax.Binary(syntax.Max, step.Bounds.Lo, syntax.Literal(math.MinInt64)),
		Hi: syntax.Binary(syntax.Min, step.Bounds.Hi, syntax.Literal(math.MaxInt64)),
	})
	f := input.Field{Name: step.Name, Bounds: bounds}
	if step.SoftHi && !l.Strict {
		f.Beyond = l.beyond
	}
	return f, err
}

func (l *Loader) beyond(name string, value, limit int64) {
	if l.Note == "" {
		l.Note = fmt.Sprintf("%s is %d, past the puzzle's size limit of %d", name, value, limit)
	}
}

// implyLength sets an integer that was left out, if it is the length of the
// array read next and that array comes as a list.
func (l *Loader) implyLength(scope *expr.Scope, slot int, f input.Field, src Source) (bool, error) {
	later := l.Puzzle.Steps[slot+1:]
	i := slices.IndexFunc(later, syntax.Step.IsRead)
	if i < 0 || later[i].Kind != syntax.ReadArray {
		return false, nil
	}
	next := later[i]
	// With x for the missing integer, and k for any let that is not known yet.
	span := syntax.Binary(syntax.Sub, next.Indexes.Hi, next.Indexes.Lo).Rewrite(func(e *syntax.Expr) *syntax.Expr {
		switch {
		case e.Op != syntax.Input || e.Val < int64(slot):
			return nil
		case e.Val == int64(slot):
			return &syntax.Expr{Op: syntax.X}
		}
		return &syntax.Expr{Op: syntax.K}
	})
	line, ok := expr.Linear(scope.Fold(span)).Line(syntax.X)
	if !ok || line.Mul == 0 {
		return false, nil
	}
	length, isList, err := src.ListLength(next.Name)
	if err != nil || !isList {
		return false, err
	}
	scope.Values[slot].Int, _ = line.Solve(length-1, false) // if inexact, the array's length is reported
	if why := f.Check(f.Name, scope.Values[slot].Int); why != "" {
		return false, &input.Error{Msg: fmt.Sprintf("by the length of %s, %s", next.Name, why)}
	}
	return true, nil
}
