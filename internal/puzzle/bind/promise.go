package bind

import (
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A promise is a `require` line, or the `if` on some rows. Only a strict Loader checks them.

// A Broken is the error for an input that breaks a promise. It says how far the input
// got, so that a generator can mend it.
type Broken struct {
	Fault *fault.Error
	Scope *lower.Scope // the values so far
	Slot  int          // of the promise; past the last step for `require route`
	Part  int          // how many of its conjuncts hold
	Cond  *syntax.Expr // the one that does not; nil for `require route`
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
	err.Fault.Msg = i18n.T("the row with %s = %d breaks this requirement", "%s = %d인 행이 이 조건을 어깁니다",
		rows.Name, failing.Columns[0].Nth(0))
	return err
}
