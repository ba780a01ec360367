package problem

import (
	"iter"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Place is the cells where routes may start, or end.
type Place struct {
	Single bool  // it is one cell, by its form and not by chance
	Cell   int64 // if Single
	All    iter.Seq[int64]
	Has    func(cell int64) bool
}

// At returns the place that is one cell.
func At(cell int64) Place {
	return Place{Single: true, Cell: cell, All: arith.Point(cell).Each, Has: func(x int64) bool { return x == cell }}
}

func (p *Problem) place(role string, place syntax.Place) Place {
	if !place.Any {
		cell := p.value(place.Expr)
		if !p.Cells.Has(cell) {
			limit.Abort(p.Puzzle.Fault(place.Expr.Pos, "widen `cells`, or narrow the input's bounds", "the %s %d is outside the cells %v", role, cell, p.Cells))
		}
		return At(cell)
	}
	p.checkCoverage(place.Expr)
	cond := []expr.Func{p.Compile(p.Fold(place.Expr))}
	has := func(x int64) bool { return p.Holds(cond, x, 0, 0) }
	return Place{Has: has, All: func(yield func(int64) bool) { p.matching(cond[0].Expr, has, p.Cells, yield) }}
}

// matching yields the cells of r where cond holds. It halves r and drops each
// part where cond provably fails, so `from any x < 5` is quick among 10^18 cells.
func (p *Problem) matching(cond *syntax.Expr, has func(int64) bool, r arith.Range, yield func(int64) bool) bool {
	const scanned = 256 // fewer cells are quicker to test than to reason about
	if r.Size() > scanned {
		middle := r.Lo + int64(arith.Distance(r.Lo, r.Hi)/2)
		return p.Bound(cond, expr.Vars{X: r}).Never() ||
			p.matching(cond, has, arith.Range{Lo: r.Lo, Hi: middle}, yield) && p.matching(cond, has, arith.Range{Lo: middle + 1, Hi: r.Hi}, yield)
	}
	for x := range r.Each {
		if p.Meter.Tick(1); has(x) && !yield(x) {
			return false
		}
	}
	return true
}
