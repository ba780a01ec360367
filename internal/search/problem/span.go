package problem

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A Span is the values of k that are worth trying from one cell.
type Span struct {
	Ks arith.Range
	// Linear says that k lands on Line.At(k), a cell for every k in Ks.
	Linear bool
	Line   arith.Line
}

// Landings returns the least and greatest destination of a Linear span that is
// not empty.
func (s Span) Landings() arith.Range {
	first, last := s.Line.At(s.Ks.Lo), s.Line.At(s.Ks.Hi)
	return arith.Range{Lo: min(first, last), Hi: max(first, last)}
}

// Span returns the span of a move with a for, from x. A progression is clipped
// to the cells by arithmetic, so its range may be of any size.
func (q *Query) Span(m *Move, x int64) Span { return q.spanInto(m, x, q.Cells) }

// spanInto is Span for the destinations in a range of cells.
func (q *Query) spanInto(m *Move, x int64, target arith.Range) Span {
	loop := m.Loop
	none := Span{Ks: arith.None}
	q.env.V[expr.SlotX] = x
	lo, loOutcome := q.eval(&loop.Lo)
	hi, hiOutcome := q.eval(&loop.Hi)
	if loOutcome == expr.Undefined || hiOutcome == expr.Undefined {
		return none
	}
	span := Span{Ks: arith.Range{Lo: lo, Hi: hi}}
	if loop.Linear {
		base, baseOutcome := loop.Base.Eval(&q.env)
		step, stepOutcome := loop.Step.Eval(&q.env)
		if baseOutcome == expr.Undefined || stepOutcome == expr.Undefined {
			return none
		}
		span.Linear = baseOutcome == expr.OK && stepOutcome == expr.OK
		span.Line = arith.Line{Mul: step, Add: base}
	}
	if loOutcome != expr.OK || hiOutcome != expr.OK {
		q.checkClamped(m, span, loOutcome, hiOutcome)
	}
	if span.Linear {
		span.Ks = span.Line.Into(target, span.Ks)
	} else {
		span.Line = arith.Line{}
	}
	return span
}

// Landings returns the cells from the least to the greatest that a progression leads to from x. Its base must fit.
func (q *Query) Landings(m *Move, x int64) arith.Range {
	if m.Loop.Window != nil {
		return q.WindowFrom(m, x)
	}
	if span := q.Span(m, x); !span.Ks.Empty() {
		return span.Landings()
	}
	return arith.None
}

// WindowFrom returns the cells that a move with a Window leads to from x. It needs no evaluation and no division.
func (q *Query) WindowFrom(m *Move, x int64) arith.Range {
	window := m.Loop.Window
	return arith.Range{Lo: max(x+window.Lo, q.Cells.Lo), Hi: min(x+window.Hi, q.Cells.Hi)}
}

// checkClamped refuses a range that reaches beyond 64 bits, and so was clamped, unless it is empty
// or a progression that has left the cells by then.
func (q *Query) checkClamped(m *Move, span Span, lo, hi expr.Outcome) {
	if span.Ks.Empty() {
		return
	}
	if span.Linear && span.Line.Mul != 0 {
		cutAbove := (lo == expr.Above || hi == expr.Above) && !q.hasLeftCells(span.Line, math.MaxInt64)
		cutBelow := (lo == expr.Below || hi == expr.Below) && !q.hasLeftCells(span.Line, math.MinInt64)
		if !cutAbove && !cutBelow {
			return
		}
	}
	from := q.FormatCell(q.env.V[expr.SlotX])
	limit.Abort(q.scope.Puzzle.Fault(q.source.Moves[m.Rule].Loops[0].Set.Pos,
		i18n.T("the range does not fit in 64 bits, from cell %s", "칸 %s에서 범위가 64비트를 넘습니다", from),
		i18n.T("bound it with `min` or `max`", "`min`이나 `max`로 크기를 제한하세요")))
}

// hasLeftCells reports whether a progression is past the cells at k, and at every k farther from 0.
func (q *Query) hasLeftCells(line arith.Line, k int64) bool {
	if goesUp := (line.Mul > 0) == (k > 0); goesUp {
		return line.AtMost(q.Cells.Hi, arith.Point(k)).Empty()
	}
	return line.AtLeast(q.Cells.Lo, arith.Point(k)).Empty()
}
