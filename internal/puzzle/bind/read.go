package bind

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// read fills the slot of a step that takes its value from the source.
func (l *Loader) read(ev *lower.Evaluator, slot int, src Source) error {
	switch step := &l.Puzzle.Steps[slot]; {
	case step.Kind == syntax.ReadColumn && slot > step.Rows.First:
		return nil // it was read with the first column
	case step.Kind == syntax.ReadColumn:
		return l.readRows(ev, step.Rows, src)
	case step.Kind == syntax.ReadArray:
		return l.readArray(ev, slot, src)
	case step.Type.Axes > 0:
		return l.readPoint(ev, slot, src)
	}
	return l.readScalar(ev, slot, src)
}

// readScalar reads an integer or a character.
func (l *Loader) readScalar(ev *lower.Evaluator, slot int, src Source) error {
	f := l.field(ev, slot, 0)
	isImplied, err := l.implyLength(ev, f, src)
	if isImplied || err != nil {
		return err
	}
	ev.Values[slot].Int, err = src.Value(f)
	return err
}

func (l *Loader) readPoint(ev *lower.Evaluator, slot int, src Source) error {
	value := &ev.Values[slot]
	for axis := range l.Puzzle.Steps[slot].Type.Axes {
		v, err := src.Value(l.field(ev, slot, axis))
		if err != nil {
			return err
		}
		value.Point = append(value.Point, v)
	}
	return nil
}

func (l *Loader) readArray(ev *lower.Evaluator, slot int, src Source) error {
	shape := ev.Box(l.Puzzle.Steps[slot].Indexes)
	values, err := src.Array(l.field(ev, slot, 0), shape)
	if err != nil {
		return err
	}
	ev.Values[slot].List = lower.ArrayOf(values, shape)
	return l.checkElements(ev, slot)
}

// describe returns a field as it is known before the input: an integer has no bounds yet.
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

// field returns a field with its bounds, unless those vary by row.
func (l *Loader) field(ev *lower.Evaluator, slot, axis int) input.Field {
	step := &l.Puzzle.Steps[slot]
	f := describe(l.Puzzle, slot, axis)
	if f.Charset == "" && !variesByRow(step) {
		f.Bounds = bounds(ev, step.Bounds[axis])
	}
	if step.SoftHi && !l.Strict {
		f.Beyond = l.noteOversize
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

// readRows reads all the columns of some rows. They are in the scope while they
// fill, so that a value's bounds may use those before it.
func (l *Loader) readRows(ev *lower.Evaluator, source *syntax.Rows, src Source) error {
	rows := &input.Rows{Indexes: ev.Range(l.Puzzle.Steps[source.First].Indexes[0])}
	for slot := source.First; slot < source.First+source.Columns; slot++ {
		step := &l.Puzzle.Steps[slot]
		list := &lower.List{Shape: arith.Box{rows.Indexes}}
		for axis := range step.Type.Width() {
			list.Columns = append(list.Columns, array.New(rows.Indexes.Lo))
			rows.Fields = append(rows.Fields, l.field(ev, slot, axis))
		}
		rows.Columns = append(rows.Columns, list.Columns...)
		ev.Values[slot].List = list
	}
	rows.Bounds = l.boundsByRow(ev.Scope, rows.Fields)
	if err := src.Rows(rows); err != nil {
		return err
	}
	return l.checkRows(ev, source)
}
