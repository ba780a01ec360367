// Package bind runs a puzzle's read, let and require lines, giving the values of
// each case. They may come from text, from Go values, or from a generator.
package bind

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Source supplies values in the order that a puzzle reads them.
type Source interface {
	// Value returns one integer, character or coordinate.
	Value(input.Field) (int64, error)
	// Array returns the elements of an array, the last index fastest.
	Array(f input.Field, shape arith.Box) (*array.Array, error)
	// Rows fills the columns of some rows.
	Rows(*input.Rows) error
	// ListShape returns the lengths of an array that is given although the named
	// integer is not, or else nil. isNext says that no array is read before it.
	ListShape(missing string, f input.Field, indexes int, isNext bool) ([]int64, error)
	// Until reports whether the cases have ended, and whether without the given values.
	Until(values []int64) (ended, missing bool, err error)
}

// A Loader loads the cases of one input. Its methods return the errors in the input.
// The meter, and a fault in evaluating the puzzle, may stop them by limit.Abort instead.
type Loader struct {
	Puzzle *syntax.Puzzle
	Meter  *limit.Meter
	Strict bool // enforce the size limits and the promises
	// Searcher returns what will run the named search in a slot, if it is needed.
	Searcher func(scope *lower.Scope, slot int) lower.Searcher

	// OnCase, if set, is shown the scope of each case before it is filled.
	OnCase func(*lower.Scope)

	Notes    []i18n.Text // on liberties that the input took
	oversize bool        // a value has passed a size limit
}

// One loads a single case, with no count before it.
func (l *Loader) One(src Source, number int64) (*lower.Scope, error) {
	ev := lower.New(l.newScope(number), l.Meter)
	if l.OnCase != nil {
		l.OnCase(ev.Scope)
	}
	for slot := range firstDeferred(l.Puzzle) {
		if err := l.step(ev, slot, src); err != nil {
			return nil, l.Explain(err, ev.Scope, slot)
		}
	}
	return ev.Scope, nil
}

func (l *Loader) step(ev *lower.Evaluator, slot int, src Source) (err error) {
	defer limit.Recover(&err)
	if l.Puzzle.Steps[slot].IsRead() {
		return l.read(ev, slot, src)
	}
	return l.derive(ev, slot)
}

// firstDeferred returns the slot of the first named search after the last read, or the number of slots.
func firstDeferred(p *syntax.Puzzle) int {
	first := len(p.Steps)
	for slot := first - 1; slot >= 0 && !p.Steps[slot].IsRead(); slot-- {
		if p.Steps[slot].Kind == syntax.SecondSearch {
			first = slot
		}
	}
	return first
}

// Finish returns a case with the steps that loading left. They can be slow, so
// they wait until the whole input has proved readable.
func (l *Loader) Finish(scope *lower.Scope) (*lower.Scope, error) {
	return l.deriveFrom(scope, firstDeferred(l.Puzzle), len(scope.Values))
}

// Rebind returns a case that was loaded for another puzzle, which reads the same
// values, as if it had been loaded for this one.
func (l *Loader) Rebind(scope *lower.Scope) (*lower.Scope, error) {
	return l.deriveFrom(scope, 0, firstDeferred(l.Puzzle))
}

// deriveFrom returns a copy of a case, with the steps from first up to end run again.
func (l *Loader) deriveFrom(scope *lower.Scope, first, end int) (*lower.Scope, error) {
	if first == end && scope.Puzzle == l.Puzzle {
		return scope, nil
	}
	ev := lower.New(&lower.Scope{Puzzle: l.Puzzle, Case: scope.Case, Values: slices.Clone(scope.Values)}, l.Meter)
	for slot := first; slot < end; slot++ {
		if err := l.derive(ev, slot); err != nil {
			return nil, err
		}
	}
	return ev.Scope, nil
}

func (l *Loader) newScope(number int64) *lower.Scope {
	const scopeSize = 48 // bytes
	l.Meter.Tick(1)
	l.Meter.Hold(1, scopeSize)
	return &lower.Scope{
		Puzzle: l.Puzzle,
		Case:   number,
		Values: limit.Make[lower.Value](l.Meter, int64(len(l.Puzzle.Steps))),
	}
}

// derive runs a step that reads nothing.
func (l *Loader) derive(ev *lower.Evaluator, slot int) error {
	switch step := &l.Puzzle.Steps[slot]; step.Kind {
	case syntax.Let:
		ev.Values[slot] = ev.Value(step.Expr)
	case syntax.Require:
		return l.require(ev, slot)
	case syntax.SecondSearch:
		ev.Values[slot] = lower.Value{Runs: lower.NewRuns(ev.Scope, slot, l.Searcher(ev.Scope, slot))}
		if movesUseCosts(l.Puzzle, slot) {
			ev.Values[slot].List = ev.List(&syntax.Expr{Kind: syntax.Input, Val: int64(slot)})
		}
	}
	return nil
}

// movesUseCosts reports whether the main search needs the costs of a search that has no parameters.
// They are then an array like any that was read, which planners weigh and pictures show.
func movesUseCosts(p *syntax.Puzzle, slot int) bool {
	named := p.Steps[slot].Search
	mentions := func(e *syntax.Expr) bool { return e.Mentions(syntax.Input, int64(slot)) }
	return named.Parameters == nil && named.Asks(syntax.Costs) && slices.ContainsFunc(p.GraphExprs(), mentions)
}

// noteOversize notes the first value that passes a size limit.
func (l *Loader) noteOversize(name i18n.Text, value, limit int64) {
	if l.oversize {
		return
	}
	l.oversize = true
	l.Notes = append(l.Notes, i18n.T("%s is %d, past the puzzle's size limit of %d",
		"%s의 값 %d은(는) 퍼즐의 크기 제한(%d)을 넘습니다", name, value, limit))
}
