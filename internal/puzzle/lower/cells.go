package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// Cells returns the range of each axis.
func (ev *Evaluator) Cells() arith.Box {
	if ev.cells != nil {
		return ev.cells
	}
	var cells arith.Box
	if ev.Puzzle.Cells == nil { // nothing in the puzzle can tell, and its empty main search needs a cell
		cells = arith.Box{arith.Point(0)}
	}
	for _, axis := range ev.Puzzle.Cells {
		r := ev.Range(axis.Range)
		if r.Empty() {
			ev.fail(axis.Lo.Pos, i18n.T("the cells %v are empty for this input", "이 입력에서는 칸의 범위(%v)가 비어 있습니다", r),
				i18n.T("there must be a cell for every legal input", "어떤 입력에서든 칸이 하나는 있어야 합니다"))
		}
		cells = append(cells, r)
	}
	if len(cells) > 1 && cells.Size() > MaxNodes {
		ev.fail(ev.Puzzle.Cells[0].Lo.Pos, i18n.T("the grid has more than 2^62 cells", "격자의 칸이 2^62개를 넘습니다"),
			i18n.T("narrow its axes", "축의 범위를 줄이세요"))
	}
	ev.cells = cells
	return cells
}

// Numbers returns the numbers of the cells. On a line a cell is its own number;
// on a grid they are numbered from 0, with the last axis fastest.
func Numbers(cells arith.Box) arith.Range {
	if len(cells) == 1 {
		return cells[0]
	}
	return arith.Range{Hi: cells.Size() - 1}
}

// vars bounds a move's variables, as far as they are known here.
func (ev *Evaluator) vars() expr.Vars {
	if ev.cells == nil {
		return expr.Vars{X: arith.All, K: arith.All, Y: arith.All}
	}
	return expr.Vars{X: Numbers(ev.cells), K: arith.All, Y: Numbers(ev.cells)}
}

// cell returns the cell that has a number.
func (ev *Evaluator) cell(number *expr.Expr) operand {
	if !ev.Puzzle.IsGrid() {
		return operand{parts: []*expr.Expr{number}, cell: number}
	}
	return operand{parts: ev.coordinates(number), cell: number}
}

// coordinates unpacks the number of a cell. Those of x and y are asked for many times in each move, and so are kept.
func (ev *Evaluator) coordinates(number *expr.Expr) []*expr.Expr {
	if number != expr.Source && number != expr.Target {
		return Unpack(number, ev.Cells())
	}
	kept := &ev.unpacked[number.Val]
	if *kept == nil {
		*kept = Unpack(number, ev.Cells())
	}
	return slices.Clone(*kept)
}

// cellNumber returns the number of a point that is sure to be a cell, or nil.
func (ev *Evaluator) cellNumber(point operand) *expr.Expr {
	isWrittenAs := func(parts []*expr.Expr) bool { return slices.EqualFunc(point.parts, parts, (*expr.Expr).Equal) }
	switch {
	case point.cell != nil:
		return point.cell
	case len(point.parts) != len(ev.cells) || !ev.Puzzle.IsGrid():
		return nil
	case isWrittenAs(ev.coordinates(expr.Source)):
		return expr.Source
	case isWrittenAs(ev.target), isWrittenAs(ev.coordinates(expr.Target)):
		return expr.Target
	}
	return nil
}

// Unpack returns the coordinates of the point that has a number in a box.
func Unpack(number *expr.Expr, box arith.Box) (parts []*expr.Expr) {
	for i, axis := range box {
		part := number
		if stride := box.Stride(i); stride > 1 {
			part = expr.Binary(expr.Div, part, expr.Literal(stride))
		}
		if i > 0 {
			part = expr.Binary(expr.Mod, part, expr.Literal(max(axis.Size(), 1)))
		}
		parts = append(parts, plus(part, axis.Lo))
	}
	return parts
}

// Pack returns the number in a box of a point that is inside it.
func Pack(parts []*expr.Expr, box arith.Box) *expr.Expr {
	var number *expr.Expr
	for i, axis := range box {
		offset := expr.Binary(expr.Sub, parts[i], expr.Literal(axis.Lo))
		if i == 0 {
			number = offset
			continue
		}
		number = expr.Binary(expr.Add, expr.Binary(expr.Mul, number, expr.Literal(axis.Size())), offset)
	}
	return number
}

// inside returns whether a box holds a point. It evaluates every coordinate.
func inside(parts []*expr.Expr, box arith.Box) *expr.Expr {
	var tests []*expr.Expr
	for i, axis := range box {
		tests = append(tests, inRange(parts[i], expr.Literal(axis.Lo), expr.Literal(axis.Hi)))
	}
	return allOf(tests)
}

// numberIfInside returns the number of a point in a box, or -1 if it is outside.
func numberIfInside(parts []*expr.Expr, box arith.Box) *expr.Expr {
	return expr.Choose(inside(parts, box), Pack(parts, box), expr.Literal(-1))
}

func inRange(v, lo, hi *expr.Expr) *expr.Expr {
	both := expr.Min
	if hi.Op == expr.Num { // then stopping early hides nothing that is undefined
		both = expr.And
	}
	return expr.Binary(both, expr.Binary(expr.Ge, v, lo), expr.Binary(expr.Le, v, hi))
}

func plus(e *expr.Expr, v int64) *expr.Expr {
	if v == 0 {
		return e
	}
	return expr.Binary(expr.Add, e, expr.Literal(v))
}

// allOf and anyOf join tests that are 0 or 1. Unlike `and` and `or` they never stop
// early, so the result is undefined wherever one of the tests is.
func allOf(tests []*expr.Expr) *expr.Expr { return foldAll(expr.Min, tests) }
func anyOf(tests []*expr.Expr) *expr.Expr { return foldAll(expr.Max, tests) }

// foldAll joins one or more expressions by an operation.
func foldAll(op expr.Op, all []*expr.Expr) *expr.Expr {
	result := all[0]
	for _, e := range all[1:] {
		result = expr.Binary(op, result, e)
	}
	return result
}

// MaxNodes is the most cells on a grid, and the most cells times states.
const MaxNodes = 1 << 62
