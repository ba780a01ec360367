package problem

import (
	"bytes"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Ends are where routes may start, or end. The zero Ends is nowhere.
type Ends struct {
	IsCell bool  // it is one cell, by its form and not by chance
	Cell   int64 // if IsCell
	Single bool  // it is one node, too

	Cond []expr.Func // otherwise the condition, as a list of one

	// Go code gives starts as a list, and goals as a test.
	List []int64
	Test func(node int64) bool
}

// At returns the ends that are one cell of a problem with no states.
func At(cell int64) Ends { return Ends{IsCell: true, Single: true, Cell: cell} }

func (p *Problem) ends(ev *lower.Evaluator, source syntax.Ends, role i18n.Text) Ends {
	if source.Which != syntax.One {
		return Ends{Cond: []expr.Func{expr.Compile(ev.Lower(source.Expr), expr.Vars{X: p.Cells})}}
	}
	point := ev.Point(source.Expr)
	cell, isCell := p.CellAt(point)
	if !isCell {
		cells := p.FormatCell(p.Cells.Lo) + ".." + p.FormatCell(p.Cells.Hi)
		limit.Abort(ev.Puzzle.Fault(source.Expr.Pos,
			i18n.T("%s %s is outside the cells %s", "%s %s이(가) 칸의 범위(%s) 밖입니다", role, FormatPoint(point), cells),
			i18n.T("widen `cells`, or narrow the input's bounds", "`cells`를 넓히거나 입력의 범위를 좁히세요")))
	}
	return Ends{IsCell: true, Cell: cell}
}

// Has reports whether a node is among some ends. It ignores the state of a start.
func (q *Query) Has(ends *Ends, node int64) bool {
	switch {
	case ends.IsCell:
		return q.Cell(node) == ends.Cell
	case ends.Test != nil:
		return ends.Test(node)
	}
	return ends.Cond != nil && q.Holds(ends.Cond, q.Enter(node), 0, 0)
}

// IsGoal reports whether a route may end at a node.
func (q *Query) IsGoal(node int64) bool { return q.Goal != nil && q.Has(q.Goal, node) }

// Starts yields the nodes where routes start, in order.
func (q *Query) Starts(yield func(node int64) bool) {
	q.EachCell(&q.Start, func(cell int64) bool { return yield(q.Node(cell, q.FirstState)) })
}

// EachCell yields the cells of some ends that do not depend on a state, in order.
func (q *Query) EachCell(ends *Ends, yield func(cell int64) bool) {
	switch {
	case ends.IsCell:
		yield(ends.Cell)
	case ends.Cond != nil:
		q.matching(q.NewCellTest([]*expr.Expr{ends.Cond[0].Expr}), q.Cells, yield)
	}
	for _, cell := range ends.List {
		if !yield(cell) {
			return
		}
	}
}

// matching yields the cells of r that pass a test. It halves r and drops each part
// where the test provably fails, so `from any x < 5` is quick among 10^18 cells.
func (q *Query) matching(test *CellTest, r arith.Range, yield func(int64) bool) bool {
	const scanned = 4096 // fewer cells are quicker to test than to reason about
	if r.Size() > scanned {
		if test.values == nil && expr.Bound(test.conds[0].Expr, expr.Vars{X: r}).Never() {
			return true
		}
		middle := r.Lo + int64(arith.Distance(r.Lo, r.Hi)/2)
		return q.matching(test, arith.Range{Lo: r.Lo, Hi: middle}, yield) &&
			q.matching(test, arith.Range{Lo: middle + 1, Hi: r.Hi}, yield)
	}
	if int64(len(test.flags)) < r.Size() {
		test.flags = make([]uint8, r.Size())
	}
	flags := test.flags[:r.Size()]
	test.Fill(flags, r.Lo)
	for at := 0; ; at++ {
		skipped := bytes.IndexByte(flags[at:], 1)
		if skipped < 0 {
			return true
		}
		at += skipped
		if !yield(r.Lo + int64(at)) {
			return false
		}
	}
}
