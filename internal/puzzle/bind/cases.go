package bind

import (
	"errors"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// All loads every case. The named searches after the last read are left to Finish.
func (l *Loader) All(src Source) ([]*lower.Scope, error) {
	switch cases := l.Puzzle.Cases; {
	case cases == nil:
		scope, err := l.One(src, 1)
		return []*lower.Scope{scope}, err
	case cases.Until == nil:
		return l.counted(src)
	}
	return l.untilEnd(src)
}

// counted loads a number of cases, and then that many.
func (l *Loader) counted(src Source) (cases []*lower.Scope, err error) {
	count, err := src.Value(l.countField())
	for err == nil && int64(len(cases)) < count {
		cases, err = l.appendCase(cases, src)
	}
	return cases, err
}

// untilEnd loads cases up to the values that end the input.
func (l *Loader) untilEnd(src Source) (cases []*lower.Scope, err error) {
	countField := l.countField()
	for {
		ended, missing, err := src.Until(l.Puzzle.Cases.Until)
		if err != nil {
			return nil, err
		}
		if ended {
			return cases, l.checkEnd(countField, int64(len(cases)), missing)
		}
		if cases, err = l.appendCase(cases, src); err != nil {
			return nil, err
		}
	}
}

func (l *Loader) appendCase(cases []*lower.Scope, src Source) ([]*lower.Scope, error) {
	number := int64(len(cases)) + 1
	scope, err := l.One(src, number)
	if err != nil {
		return nil, inCase(err, number)
	}
	return limit.Append(l.Meter, cases, scope), nil
}

// checkEnd checks an input that has ended after count cases, perhaps with its end values missing.
func (l *Loader) checkEnd(countField input.Field, count int64, missing bool) error {
	if missing {
		lacks := i18n.T("the input lacks the values that should end it", "입력의 끝을 알리는 값이 없습니다")
		if l.Strict {
			return input.Error(fault.Place{}, lacks)
		}
		l.Notes = append(l.Notes, lacks)
	}
	if why := countField.Check(count); why != nil {
		return input.Error(fault.Place{}, *why)
	}
	return nil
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
	for slot, step := range l.Puzzle.Steps {
		if step.IsRead() {
			break
		}
		if step.Kind == syntax.Let {
			ev.Values[slot] = ev.Value(step.Expr)
		}
	}
	f := input.Field{Slot: input.CountSlot, Bounds: bounds(ev, l.Puzzle.Cases.Range)}
	f.Bounds.Lo = max(f.Bounds.Lo, 0)
	if !l.Strict {
		f.Beyond = l.noteOversize
	}
	return f
}
