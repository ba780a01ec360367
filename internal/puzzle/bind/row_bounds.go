package bind

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the bounds of a column that differ from row to row, as in b[i] in a[i]+1..n.

// variesByRow reports whether a column's bounds use the row's number, or other columns.
func variesByRow(step *syntax.Step) bool {
	if step.Rows == nil {
		return false
	}
	for _, r := range step.Bounds {
		for _, end := range []*syntax.Expr{r.Lo, r.Hi} {
			for n := range end.Walk {
				isRowNumber := n.Kind == syntax.Local && n.Val == step.Rows.ID
				isColumn := n.Kind == syntax.Input && int(n.Val) >= step.Rows.First
				if isRowNumber || isColumn {
					return true
				}
			}
		}
	}
	return false
}

// boundsByRow returns the Bounds of rows with some fields, or nil if every row has the same.
func (l *Loader) boundsByRow(scope *lower.Scope, fields []input.Field) func(row int64, field int) arith.Range {
	var varies []bool
	for _, f := range fields {
		varies = append(varies, variesByRow(&l.Puzzle.Steps[f.Slot]))
	}
	if !slices.Contains(varies, true) {
		return nil
	}
	return func(row int64, field int) arith.Range {
		if !varies[field] {
			return fields[field].Bounds
		}
		return l.boundsInRow(scope, fields[field], row)
	}
}

func (l *Loader) boundsInRow(scope *lower.Scope, f input.Field, row int64) arith.Range {
	step := &l.Puzzle.Steps[f.Slot]
	r := step.Bounds[f.Axis]
	lo, isLoPlain := plainValue(scope, r.Lo, row)
	hi, isHiPlain := plainValue(scope, r.Hi, row)
	if isLoPlain && isHiPlain {
		return arith.Range{Lo: lo, Hi: hi}
	}
	ev := lower.New(scope, l.Meter) // a new one, since the columns have grown
	ev.Bind(step.Rows.Loop, row)
	return bounds(ev, r)
}

// plainValue evaluates a sum or a difference of numbers, single values, the row's number and elements of columns.
// Most bounds are such, and to lower them for every row would take half the time of making an input.
func plainValue(scope *lower.Scope, e *syntax.Expr, row int64) (v int64, isPlain bool) {
	switch {
	case e.Type.Base == syntax.PointType:
	case e.Kind == syntax.Number:
		return e.Val, true
	case e.Kind == syntax.Local: // outside a list, the row's number is the only one
		return row, true
	case e.Kind == syntax.Input && scope.Puzzle.Steps[e.Val].Kind == syntax.ReadValue:
		return scope.Values[e.Val].Int, true
	case e.Kind == syntax.Element && e.Args[0].Kind == syntax.Input && scope.Puzzle.Steps[e.Args[0].Val].Rows != nil:
		column := scope.Values[e.Args[0].Val].List.Columns[0]
		if index, isPlain := plainValue(scope, e.Args[1], row); isPlain && column.Indexes().Has(index) {
			return column.At(index), true
		}
	case e.Is(expr.Add), e.Is(expr.Sub):
		a, isAPlain := plainValue(scope, e.Args[0], row)
		b, isBPlain := plainValue(scope, e.Args[1], row)
		v, fits := e.Op.Apply(a, b)
		return v, isAPlain && isBPlain && fits
	}
	return 0, false
}
