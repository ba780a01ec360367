package problem

import (
	"github.com/hopline/hopline/internal/base/i18n"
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

// bindStart sets Start and Limit.
func (p *Problem) bindStart(ev *lower.Evaluator) error {
	start, err := p.ends(ev, p.source.From, i18n.T("the start", "출발 칸"))
	if err != nil {
		return err
	}
	start.Single = start.IsCell // every start is in FirstState
	p.Start = start
	if p.source.Within == nil {
		return nil
	}
	within := ev.Int(p.source.Within)
	p.Limit = Cost(max(within, 0))
	if within < 0 { // even staying put costs too much
		p.Start = Ends{}
	}
	return nil
}

// bindGoal sets Goal or Targets, if the puzzle has a `to` line.
func (p *Problem) bindGoal(ev *lower.Evaluator) error {
	to := p.to
	if to == nil {
		return nil
	}
	goal, err := p.ends(ev, *to, i18n.T("the goal", "도착 칸"))
	if err != nil {
		return err
	}
	if to.Which == syntax.All {
		p.Targets = &goal
		return nil
	}
	goal.Single = goal.IsCell && len(p.States) == 0
	p.Goal = &goal
	return nil
}

// ends evaluates a `from` or `to` line, which an error calls by its role.
func (p *Problem) ends(ev *lower.Evaluator, source syntax.Ends, role i18n.Text) (Ends, error) {
	if source.Which != syntax.One {
		cond := expr.Compile(ev.OfCell(source.Expr), expr.Vars{X: p.Cells})
		return Ends{Cond: []expr.Func{cond}}, nil
	}
	point := ev.Point(source.Expr)
	cell, isCell := p.CellAt(point)
	if !isCell {
		cells := p.FormatCell(p.Cells.Lo) + ".." + p.FormatCell(p.Cells.Hi)
		return Ends{}, ev.Puzzle.Fault(source.Expr.Pos,
			i18n.T("%s %s is outside the cells %s", "%s %s이(가) 칸의 범위(%s) 밖입니다", role, FormatPoint(point), cells),
			i18n.T("widen `cells`, or narrow the input's bounds", "`cells`를 넓히거나 입력의 범위를 좁히세요"))
	}
	return Ends{IsCell: true, Cell: cell}, nil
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
		q.NewCellTest([]*expr.Expr{ends.Cond[0].Expr}).each(q.Cells, yield)
	default:
		for _, cell := range ends.List {
			if !yield(cell) {
				return
			}
		}
	}
}
