package mistake

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve/answer"
)

// This file has the mistakes in how far a line goes.

func isLine(p *syntax.Puzzle) bool {
	return p.HasSearch() && p.HasRules() && !p.IsGrid() && roles.EdgesOf(p) == nil
}

func (d *deriver) cuts() {
	if !isLine(d.Puzzle) {
		return
	}
	landing := func(allowed expr.Op, edge *syntax.Expr) edit {
		return func(p *syntax.Puzzle) {
			for i := range p.Moves {
				restrict(&p.Moves[i], syntax.Apply(allowed, there, edge))
			}
		}
	}
	start := d.From.Expr
	hasStart := d.From.Which == syntax.One
	hasGoal := d.To != nil && d.To.Which == syntax.One
	if hasStart && hasGoal {
		lo := syntax.Apply(expr.Min, start, d.To.Expr)
		hi := syntax.Apply(expr.Max, start, d.To.Expr)
		d.add(of(NoCellsRightOfEnds), endAt(hi))
		d.add(of(NoCellsLeftOfEnds), func(p *syntax.Puzzle) { p.Cells[0].Lo = lo })
		d.add(of(OnlyCellsBetweenEnds), func(p *syntax.Puzzle) { p.Cells[0].Range = syntax.Range{Lo: lo, Hi: hi} })
	}
	if hasGoal {
		d.add(of(NoLandingRightOfGoal), landing(expr.Le, d.To.Expr))
		d.add(of(NoLandingLeftOfGoal), landing(expr.Ge, d.To.Expr))
	}
	if hasStart {
		d.add(of(NoLandingLeftOfStart), landing(expr.Ge, start))
		d.add(of(NoLandingRightOfStart), landing(expr.Le, start))
	}
}

func endAt(last *syntax.Expr) edit { return func(p *syntax.Puzzle) { p.Cells[0].Hi = last } }

// MayEndTooSoon reports whether a solution has to decide how far the cells go: they are a line
// with one start and one goal, and the input does not give their number.
func MayEndTooSoon(p *syntax.Puzzle) bool {
	hasBothEnds := p.From.Which == syntax.One && p.To != nil && p.To.Which == syntax.One
	if !isLine(p) || !hasBothEnds || p.Objective != syntax.LeastSum {
		return false
	}
	last := p.Cells[0].Hi
	isAnEnd := last.Equal(p.From.Expr) || last.Equal(p.To.Expr)
	isIndexed := slices.ContainsFunc(p.Steps, func(step syntax.Step) bool {
		return len(step.Indexes) == 1 && step.Indexes[0].Hi.Equal(last)
	})
	return !isAnEnd && !isIndexed && last.Kind != syntax.Input
}

// shortCells adds a last cell that lacks one term of its sum.
func (d *deriver) shortCells() {
	if !MayEndTooSoon(d.Puzzle) {
		return
	}
	terms := termsOf(d.Cells[0].Hi)
	for i := 1; i < len(terms); i++ {
		others := slices.Delete(slices.Clone(terms), i, i+1)
		last := others[0]
		for _, term := range others[1:] {
			last = syntax.Apply(expr.Add, last, term)
		}
		d.add(of(CellsEndTooSoon), endAt(last))
	}
}

func termsOf(sum *syntax.Expr) []*syntax.Expr {
	if !sum.Is(expr.Add) {
		return []*syntax.Expr{sum}
	}
	return append(termsOf(sum.Args[0]), termsOf(sum.Args[1])...)
}

// EndingAt returns the mistake of a line with no cells past one of some last ones.
func EndingAt(puzzle *syntax.Puzzle, lasts ...int64) Mistake {
	d := newDeriver(puzzle)
	var edits []edit
	for _, last := range lasts {
		edits = append(edits, endAt(syntax.Apply(expr.Min, puzzle.Cells[0].Hi, syntax.Literal(last))))
	}
	d.add(of(CellsEndTooSoon), edits...)
	return d.mistakes[0]
}

// Furthest returns the last cell that an input's answer needs, if that lies past both the
// floor and the ends of its routes, and else the floor. The puzzle must be one that MayEndTooSoon.
func (t Truth) Furthest(ctx context.Context, floor int64) (cell, work int64) {
	tooSoon, enough := floor, floor
	for _, s := range t.cases {
		tooSoon = max(tooSoon, s.Problem.Start.Cell, s.Problem.Goal.Cell)
		enough = max(enough, lastCellOf(s))
	}
	failsAt := func(last int64) bool {
		p := EndingAt(t.cases[0].Scope.Puzzle, last).Predict(ctx, t)
		work += p.Work
		return p.Differs
	}
	if tooSoon >= enough || !failsAt(tooSoon) {
		return floor, work
	}
	// More cells never make a route dearer, so there is one place where the answer turns right.
	for enough-tooSoon > 1 {
		middle := tooSoon + (enough-tooSoon)/2
		if failsAt(middle) {
			tooSoon = middle
		} else {
			enough = middle
		}
	}
	return enough, work
}

// lastCellOf returns a cell past which a case's answer needs none.
func lastCellOf(s answer.Solution) int64 {
	if s.Failed() {
		return s.Problem.Cells.Lo
	}
	const longestRoute = 1 << 16
	if !s.HasRoute() || s.Wants.Ways || s.Result.Route.Length() > longestRoute {
		return s.Problem.Cells.Hi
	}
	last := s.Problem.Cells.Lo
	for node := range s.Result.Route.Nodes {
		last = max(last, s.Problem.Cell(node))
	}
	return last
}
