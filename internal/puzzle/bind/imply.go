package bind

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// implyLength sets an integer that was left out, if it gives a length of a later
// array, and that array comes as a list. So `[4, 5, 6]` may stand for `3` and `4 5 6`.
func (l *Loader) implyLength(ev *lower.Evaluator, f input.Field, src Source) (isImplied bool, err error) {
	isNext := f.Charset == ""
	for slot := f.Slot + 1; slot < len(l.Puzzle.Steps); slot++ {
		step := &l.Puzzle.Steps[slot]
		for axis, indexes := range step.Indexes {
			offset, ok := lastOffset(ev, indexes, f.Slot)
			if !ok {
				continue
			}
			lengths, err := src.ListShape(f.Name, describe(l.Puzzle, slot, 0), len(step.Indexes), isNext)
			if err != nil {
				return false, err
			}
			if lengths == nil {
				break
			}
			v, _ := offset.Solve(lengths[axis]-1, false) // if it is inexact, the array's length is reported
			ev.Values[f.Slot].Int = v
			if why := f.Check(v); why != nil {
				msg := i18n.T("by the length of %s, %s", "%s의 길이에 따르면 %s", step.Name, why)
				return false, input.Error(fault.Place{}, msg)
			}
			return true, nil
		}
		isNext = isNext && step.Indexes == nil
	}
	return false, nil
}

// lastOffset returns HI - LO as a linear function of the integer in a slot, if it
// is one and needs no other value that is still to come.
func lastOffset(ev *lower.Evaluator, indexes syntax.Range, slot int) (line arith.Line, ok bool) {
	if !indexes.Lo.Mentions(syntax.Input, int64(slot)) && !indexes.Hi.Mentions(syntax.Input, int64(slot)) {
		return line, false
	}
	const unknown = -1 // no loop has this ID
	needsLater := false
	offset := syntax.Apply(expr.Sub, indexes.Hi, indexes.Lo).Rewrite(func(e *syntax.Expr) *syntax.Expr {
		switch {
		case e.Kind == syntax.Input && e.Val == int64(slot):
			return &syntax.Expr{Kind: syntax.Local, Val: unknown}
		case e.Kind == syntax.Input && e.Val > int64(slot), e.Kind == syntax.AllCells:
			needsLater = true
		}
		return nil
	})
	if needsLater {
		return line, false
	}
	if err := limit.Try(func() { line, ok = ev.LineIn(offset, unknown) }); err != nil {
		return line, false // it comes again when the array is read
	}
	return line, ok && line.Mul != 0
}
