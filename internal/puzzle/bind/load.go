// Package bind runs a puzzle's read, let and require lines, giving the values of
// each case. They may come from text, from Go values, or from a generator.
package bind

import (
	"errors"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Source supplies values in the order that a puzzle reads them.
type Source interface {
	Value(input.Field) (int64, error)
	Array(f input.Field, shape arith.Box) (*array.Array, error)
	Rows(*input.Rows) error
	// ListShape returns the lengths of an array that is given although the named
	// integer is not, or else nil. isNext says that no array is read before it.
	ListShape(missing string, f input.Field, indexes int, isNext bool) ([]int64, error)
	// Until reports whether the cases have ended, and whether without the given values.
	Until(values []int64) (ended, missing bool, err error)
}

// A Loader loads the cases of one input. Its methods may stop by limit.Abort.
type Loader struct {
	Puzzle *syntax.Puzzle
	Meter  *limit.Meter
	Strict bool // enforce the size limits and the promises
	// Search returns the least costs of a second search.
	Search func(*lower.Scope, *syntax.Search, *limit.Meter) (*array.Array, error)

	// OnCase, if set, is shown the scope of each case before it is filled.
	OnCase func(*lower.Scope)

	Notes    []i18n.Text // on liberties that the input took
	oversize bool
}

// All loads every case. The second searches after the last read are left to Finish.
func (l *Loader) All(src Source) (cases []*lower.Scope, err error) {
	if l.Puzzle.Cases == nil {
		scope, err := l.One(src, 1)
		return []*lower.Scope{scope}, err
	}
	counted, until := l.countField(), l.Puzzle.Cases.Until
	count := int64(0)
	if until == nil {
		count, err = src.Value(counted)
	}
	for number := int64(1); err == nil && (until != nil || number <= count); number++ {
		ended := false
		if until != nil {
			ended, err = l.atEnd(src, counted, number-1)
		}
		if ended || err != nil {
			break
		}
		scope, err := l.One(src, number)
		if err != nil {
			return nil, inCase(err, number)
		}
		cases = limit.Append(l.Meter, cases, scope)
	}
	return cases, err
}

func (l *Loader) atEnd(src Source, counted input.Field, count int64) (bool, error) {
	ended, missing, err := src.Until(l.Puzzle.Cases.Until)
	if !ended || err != nil {
		return false, err
	}
	if missing {
		lacks := i18n.T("the input lacks the values that should end it", "입력의 끝을 알리는 값이 없습니다")
		if l.Strict {
			return true, input.Error(fault.Place{}, lacks)
		}
		l.Notes = append(l.Notes, lacks)
	}
	if why := counted.Check(count); why != nil {
		return true, input.Error(fault.Place{}, *why)
	}
	return true, nil
}

// inCase makes an error in the input name its case.
func inCase(err error, number int64) error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Kind == fault.Input {
		refusal.Msg = i18n.T("case %d: %s", "%d번째 케이스: %s", number, refusal.Msg)
	}
	return err
}

// CaseCounts returns how many cases an input may have.
func (l *Loader) CaseCounts() arith.Range {
	if l.Puzzle.Cases == nil {
		return arith.Point(1)
	}
	return l.countField().Bounds
}

// countField returns the field for the number of cases.
func (l *Loader) countField() input.Field {
	// Its range may use the lets that come before any read.
	ev := lower.New(l.newScope(1), l.Meter)
	for slot := 0; slot < len(ev.Values) && !l.Puzzle.Steps[slot].IsRead(); slot++ {
		if l.Puzzle.Steps[slot].Kind == syntax.Let {
			ev.Values[slot] = ev.Value(l.Puzzle.Steps[slot].Expr)
		}
	}
	f := input.Field{Slot: input.CountSlot, Bounds: bounds(ev, l.Puzzle.Cases.Range)}
	f.Bounds.Lo = max(f.Bounds.Lo, 0)
	if !l.Strict {
		f.Beyond = l.noteOversize
	}
	return f
}

// One loads a single case, with no count before it.
func (l *Loader) One(src Source, number int64) (*lower.Scope, error) {
	ev := lower.New(l.newScope(number), l.Meter)
	if l.OnCase != nil {
		l.OnCase(ev.Scope)
	}
	for slot, step := range l.Puzzle.Steps[:deferred(l.Puzzle)] {
		var err error
		if step.IsRead() {
			err = l.read(ev, slot, src)
		} else {
			err = l.derive(ev, slot)
		}
		if err != nil {
			return nil, err
		}
	}
	return ev.Scope, nil
}

// deferred returns the slot of the first second search after the last read.
func deferred(p *syntax.Puzzle) int {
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
	return l.deriveFrom(scope, deferred(l.Puzzle), len(scope.Values))
}

// Rebind returns a case that was loaded for another puzzle, which reads the same
// values, as if it had been loaded for this one.
func (l *Loader) Rebind(scope *lower.Scope) (*lower.Scope, error) {
	return l.deriveFrom(scope, 0, deferred(l.Puzzle))
}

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
	const scopeSize = 48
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
		costs, err := l.Search(ev.Scope, step.Search, l.Meter)
		if err != nil {
			return err
		}
		ev.Values[slot].List = lower.ArrayOf(costs, ev.Cells())
	}
	return nil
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
