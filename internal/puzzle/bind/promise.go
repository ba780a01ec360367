package bind

import (
	"slices"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A promise is a `require` line, or the `if` of a read. Only a strict Loader checks them.

// A Broken is the error for an input that breaks a promise. It says how far the input
// got, so that a generator can mend it.
type Broken struct {
	Fault *fault.Error
	Scope *lower.Scope // the values so far
	Slot  int          // of the promise; past the last step for `require route`
	Part  int          // how many of its conjuncts hold
	Cond  *syntax.Expr // the one that does not; nil for `require route`
	Index []int64      // of the element or the row, for the `if` of a read
}

func (b *Broken) Error() string { return b.Fault.Error() }
func (b *Broken) Unwrap() error { return b.Fault }

// In words the error.
func (b *Broken) In(l i18n.Lang) string { return b.Fault.In(l) }

func broken(scope *lower.Scope, slot, part int, cond *syntax.Expr, pos fault.Place) *Broken {
	msg := i18n.T("the input breaks this requirement", "입력이 이 조건을 어깁니다")
	return &Broken{Fault: scope.Puzzle.Fault(pos, msg, i18n.Text{}), Scope: scope, Slot: slot, Part: part, Cond: cond}
}

// NoRoute returns the error for an input that breaks `require route`.
func NoRoute(scope *lower.Scope) *Broken {
	return broken(scope, len(scope.Values), 0, nil, *scope.Puzzle.PromisesGoal)
}

func (l *Loader) require(ev *lower.Evaluator, slot int) error {
	if !l.Strict {
		return nil
	}
	defer l.releaseTo(l.Meter.Held())
	ev = lower.New(ev.Scope, l.Meter) // so that the lists it computes are dropped with it
	for part, cond := range l.Puzzle.Steps[slot].Expr.Conjuncts() {
		if !ev.Holds(cond) {
			return broken(ev.Scope, slot, part, cond, cond.Pos)
		}
	}
	return nil
}

func (l *Loader) releaseTo(held int64) { l.Meter.Release(l.Meter.Held() - held) }

// checkRows checks the promise about each row.
func (l *Loader) checkRows(ev *lower.Evaluator, rows *syntax.Rows) error {
	if !l.Strict || rows.If == nil {
		return nil
	}
	defer l.releaseTo(l.Meter.Held())
	// The failing rows are [i for i in ROWS if not COND].
	index := &syntax.Expr{Kind: syntax.Local, Val: rows.ID}
	failing := lower.New(ev.Scope, l.Meter).List(&syntax.Expr{
		Kind: syntax.Comprehension, Pos: rows.If.Pos, Val: rows.ID,
		Args: []*syntax.Expr{rows.Set, index, syntax.Not(rows.If)},
	})
	if failing.Len() == 0 {
		return nil
	}
	err := broken(ev.Scope, rows.First, 0, rows.If, rows.If.Pos)
	err.Index = []int64{failing.Columns[0].Nth(0)}
	err.Fault.Msg = i18n.T("the row with %s = %d breaks this requirement", "%s = %d인 행이 이 조건을 어깁니다",
		rows.Name, err.Index[0])
	return err
}

// checkElements checks the promise about each element of an array.
func (l *Loader) checkElements(ev *lower.Evaluator, slot int) error {
	step := &l.Puzzle.Steps[slot]
	if !l.Strict || step.Elements == nil {
		return nil
	}
	defer l.releaseTo(l.Meter.Held())
	index := lower.New(ev.Scope, l.Meter).FirstFailure(step.Elements, ev.Values[slot].List.Shape)
	if index == nil {
		return nil
	}
	err := broken(ev.Scope, slot, 0, step.Elements.If, step.Elements.If.Pos)
	err.Index = index
	err.Fault.Msg = i18n.T("%s breaks this requirement", "%s의 값이 이 조건을 어깁니다", describe(l.Puzzle, slot, 0).Title(index...))
	return err
}

// Explain returns the error to report for a fault of the puzzle that showed on a case, whose steps up to
// end have their values. A puzzle may rely on its promises, so if the case breaks one, that is the cause.
func (l *Loader) Explain(err error, scope *lower.Scope, end int) error {
	if l.Strict || fault.KindOf(err) != fault.Puzzle {
		return err
	}
	strict := *l
	strict.Strict = true
	ev := lower.New(&lower.Scope{Puzzle: l.Puzzle, Case: scope.Case, Values: slices.Clone(scope.Values)}, l.Meter)
	var cause error
	stopped := limit.Try(func() {
		for slot := 0; slot < end && cause == nil; slot++ {
			cause = strict.checkAgain(ev, slot)
		}
	})
	if stopped != nil || cause == nil {
		return err
	}
	return cause
}

// checkAgain runs a step of a case that has been read.
func (l *Loader) checkAgain(ev *lower.Evaluator, slot int) error {
	switch step := &l.Puzzle.Steps[slot]; {
	case step.Kind == syntax.ReadArray:
		return l.checkElements(ev, slot)
	case step.Rows != nil && slot == step.Rows.First:
		return l.checkRows(ev, step.Rows)
	}
	return l.derive(ev, slot)
}
