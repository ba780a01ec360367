package bind

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func (l *Loader) read(ev *lower.Evaluator, slot int, src Source) error {
	step, value := &l.Puzzle.Steps[slot], &ev.Values[slot]
	switch {
	case step.Kind == syntax.ReadColumn && slot > step.Rows.First:
		return nil // it was read with the first column
	case step.Kind == syntax.ReadColumn:
		return l.readRows(ev, step.Rows, src)
	case step.Kind == syntax.ReadArray:
		shape := ev.Box(step.Indexes)
		values, err := src.Array(l.field(ev, slot, 0), shape)
		if err == nil {
			value.List = lower.ArrayOf(values, shape)
		}
		return err
	case step.Type.Axes > 0:
		for axis := range step.Type.Axes {
			v, err := src.Value(l.field(ev, slot, axis))
			if err != nil {
				return err
			}
			value.Point = append(value.Point, v)
		}
		return nil
	}
	f := l.field(ev, slot, 0)
	implied, err := l.implyLength(ev, f, src)
	if !implied && err == nil {
		value.Int, err = src.Value(f)
	}
	return err
}

// describe returns a field without its bounds.
func describe(p *syntax.Puzzle, slot, axis int) input.Field {
	step := &p.Steps[slot]
	f := input.Field{Name: step.Name, Slot: slot, Charset: step.Type.Charset, Axis: axis, Axes: step.Type.Axes}
	f.Bounds = arith.All
	if f.Charset != "" {
		characters := []rune(f.Charset)
		f.Bounds = arith.Range{Lo: int64(slices.Min(characters)), Hi: int64(slices.Max(characters))}
	}
	return f
}

func (l *Loader) field(ev *lower.Evaluator, slot, axis int) input.Field {
	step, f := &l.Puzzle.Steps[slot], describe(l.Puzzle, slot, axis)
	if f.Charset == "" && !variesByRow(step) {
		f.Bounds = bounds(ev, step.Bounds[axis])
	}
	if step.SoftHi && !l.Strict {
		f.Beyond = l.beyond
	}
	return f
}

// bounds evaluates a range. A bound beyond 64 bits, such as n*n, only means that
// no value is past it.
func bounds(ev *lower.Evaluator, r syntax.Range) arith.Range {
	if r.Lo.Kind == syntax.Number && r.Hi.Kind == syntax.Number {
		return arith.Range{Lo: r.Lo.Val, Hi: r.Hi.Val}
	}
	return ev.Range(syntax.Range{
		Lo: syntax.Apply(expr.Max, r.Lo, syntax.Literal(math.MinInt64)),
		Hi: syntax.Apply(expr.Min, r.Hi, syntax.Literal(math.MaxInt64)),
	})
}

// variesByRow reports whether a column's bounds use the row's number, or other columns.
func variesByRow(step *syntax.Step) bool {
	if step.Rows == nil {
		return false
	}
	for _, r := range step.Bounds {
		for _, end := range []*syntax.Expr{r.Lo, r.Hi} {
			for n := range end.Walk {
				if n.Kind == syntax.Local && n.Val == step.Rows.ID ||
					n.Kind == syntax.Input && int(n.Val) >= step.Rows.First {
					return true
				}
			}
		}
	}
	return false
}

func (l *Loader) readRows(ev *lower.Evaluator, source *syntax.Rows, src Source) error {
	rows := &input.Rows{Indexes: ev.Range(l.Puzzle.Steps[source.First].Indexes[0])}
	for slot := source.First; slot < source.First+source.Columns; slot++ {
		step, list := &l.Puzzle.Steps[slot], &lower.List{Shape: arith.Box{rows.Indexes}}
		for axis := range step.Type.Width() {
			list.Columns = append(list.Columns, array.New(rows.Indexes.Lo))
			rows.Fields = append(rows.Fields, l.field(ev, slot, axis))
		}
		rows.Columns = append(rows.Columns, list.Columns...)
		ev.Values[slot].List = list
		if variesByRow(step) {
			rows.Bounds = func(row int64, i int) arith.Range { return l.boundsInRow(ev.Scope, rows.Fields[i], row) }
		}
	}
	if err := src.Rows(rows); err != nil {
		return err
	}
	return l.checkRows(ev, source)
}

func (l *Loader) boundsInRow(scope *lower.Scope, f input.Field, row int64) arith.Range {
	step := &l.Puzzle.Steps[f.Slot]
	if !variesByRow(step) {
		return f.Bounds
	}
	ev := lower.New(scope, l.Meter) // a new one, since the columns have grown
	ev.Bind(step.Rows.Loop, row)
	return bounds(ev, step.Bounds[f.Axis])
}

// implyLength sets an integer that was left out, if it gives a length of a later
// array, and that array comes as a list.
func (l *Loader) implyLength(ev *lower.Evaluator, f input.Field, src Source) (bool, error) {
	isNext := f.Charset == ""
	for slot := f.Slot + 1; slot < len(l.Puzzle.Steps); slot++ {
		step := &l.Puzzle.Steps[slot]
		for axis, indexes := range step.Indexes {
			line, ok := l.lastOffset(ev, indexes, f.Slot)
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
			v, _ := line.Solve(lengths[axis]-1, false) // if it is inexact, the array's length is reported
			ev.Values[f.Slot].Int = v
			if why := f.Check(v); why != nil {
				return false, input.Error(
					fault.Place{},
					i18n.T("by the length of %s, %s", "%s의 길이에 따르면 %s", step.Name, why),
				)
			}
			return true, nil
		}
		isNext = isNext && step.Indexes == nil
	}
	return false, nil
}

// lastOffset returns HI - LO as a line in the integer of a slot, if it is one and
// needs no other value that is still to come.
func (l *Loader) lastOffset(ev *lower.Evaluator, indexes syntax.Range, slot int) (line arith.Line, ok bool) {
	if !indexes.Lo.Mentions(syntax.Input, int64(slot)) && !indexes.Hi.Mentions(syntax.Input, int64(slot)) {
		return line, false
	}
	const unknown = -1 // no loop has this ID
	ok = true
	offset := syntax.Apply(expr.Sub, indexes.Hi, indexes.Lo).Rewrite(func(e *syntax.Expr) *syntax.Expr {
		ok = ok && (e.Kind != syntax.Input || e.Val <= int64(slot)) && e.Kind != syntax.AllCells
		if e.Kind == syntax.Input && e.Val == int64(slot) {
			return &syntax.Expr{Kind: syntax.Local, Val: unknown}
		}
		return nil
	})
	// A fault in the range is reported when the array is read.
	if !ok || limit.Try(func() { line, ok = ev.LineIn(offset, unknown) }) != nil {
		return line, false
	}
	return line, ok && line.Mul != 0
}
