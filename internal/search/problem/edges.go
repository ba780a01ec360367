package problem

import (
	"fmt"
	"math"

	"github.com/hopline/hopline/internal/base/arith"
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
func (p *Problem) Span(m *Move, x int64) Span { return p.spanInto(m, x, p.Cells) }

func (p *Problem) spanInto(m *Move, x int64, target arith.Range) Span {
	loop, none := m.Loop, Span{Ks: arith.None}
	p.env.X = x
	lo, loOutcome := p.eval(&loop.Lo)
	hi, hiOutcome := p.eval(&loop.Hi)
	if loOutcome == expr.Undefined || hiOutcome == expr.Undefined {
		return none
	}
	span := Span{Ks: arith.Range{Lo: lo, Hi: hi}}
	if loop.Linear {
		base, baseOutcome := loop.Base.Eval(&p.env)
		step, stepOutcome := loop.Step.Eval(&p.env)
		if baseOutcome == expr.Undefined || stepOutcome == expr.Undefined {
			return none
		}
		if span.Linear = baseOutcome == expr.OK && stepOutcome == expr.OK; span.Linear {
			span.Line = arith.Line{Mul: step, Add: base}
		}
	}
	if loOutcome != expr.OK || hiOutcome != expr.OK {
		p.checkClamped(m, span, loOutcome, hiOutcome)
	}
	if span.Linear {
		span.Ks = span.Line.Into(target, span.Ks)
	}
	return span
}

// checkClamped refuses a range that reaches beyond 64 bits, unless it is empty
// or a progression that has left the cells by then.
func (p *Problem) checkClamped(m *Move, span Span, lo, hi expr.Outcome) {
	if span.Ks.Empty() {
		return
	}
	leaves := func(k int64, upward bool) bool {
		if (span.Line.Mul > 0) == upward {
			return span.Line.AtMost(p.Cells.Hi, arith.Point(k)).Empty()
		}
		return span.Line.AtLeast(p.Cells.Lo, arith.Point(k)).Empty()
	}
	above, below := lo == expr.Above || hi == expr.Above, lo == expr.Below || hi == expr.Below
	if !span.Linear || span.Line.Mul == 0 || above && !leaves(math.MaxInt64, true) || below && !leaves(math.MinInt64, false) {
		limit.Abort(p.Puzzle.Fault(p.Puzzle.Moves[m.Rule].For.Lo.Pos, "bound it with `min` or `max`", "the range does not fit in 64 bits, from cell %d", p.env.X))
	}
}

// eval evaluates f, giving the nearest 64-bit value for one that does not fit.
func (p *Problem) eval(f *expr.Func) (int64, expr.Outcome) {
	v, outcome := f.Eval(&p.env)
	switch outcome {
	case expr.Above:
		v = math.MaxInt64
	case expr.Below:
		v = math.MinInt64
	case expr.TooLarge:
		limit.Abort(p.TooLarge(f.Expr))
	}
	return v, outcome
}

// Eval returns the value of f for a move's variables, and whether it is
// defined and fits.
func (p *Problem) Eval(f *expr.Func, x, k, y int64) (int64, bool) {
	p.env.X, p.env.K, p.env.Y = x, k, y
	v, outcome := p.eval(f)
	return v, outcome == expr.OK
}

// Holds reports whether every condition is defined and true.
func (p *Problem) Holds(conds []expr.Func, x, k, y int64) bool {
	p.env.X, p.env.K, p.env.Y = x, k, y
	for i := range conds {
		if v, outcome := p.eval(&conds[i]); v == 0 || outcome == expr.Undefined {
			return false
		}
	}
	return true
}

// CostOf evaluates the cost of a move that exists, or a part of that cost. It
// returns false if the cost is undefined.
func (p *Problem) CostOf(m *Move, cost *expr.Func, x, k, y int64) (Cost, bool) {
	p.env.X, p.env.K, p.env.Y = x, k, y
	v, outcome := p.eval(cost)
	switch {
	case outcome == expr.Undefined:
		return 0, false
	case outcome == expr.Above:
		return Over, true
	case v < 0 || v == 0 && p.Wants.Ways:
		err := p.Puzzle.CheckCost(p.Puzzle.Moves[m.Rule], v)
		err.Msg += fmt.Sprintf(" (from cell %d to cell %d)", x, y)
		limit.Abort(err)
	}
	return Cost(v), true
}

// Edges yields every use of a move from x, in order of k.
func (p *Problem) Edges(m *Move, x int64, yield func(rule int, y int64, cost Cost)) {
	if m.Generator != nil {
		m.Generator(x, yield)
		return
	}
	p.edgesInto(m, x, p.Cells, yield)
}

func (p *Problem) edgesInto(m *Move, x int64, target arith.Range, yield func(rule int, y int64, cost Cost)) {
	span := Span{Ks: arith.Point(0)}
	if m.Loop != nil {
		span = p.spanInto(m, x, target)
		// With a step of 0 every k is the same move, which only ways tells apart.
		if span.Linear && span.Line.Mul == 0 && !m.Loop.usesK && (!p.Wants.Ways || span.Line.Add == x) {
			span.Ks.Hi = min(span.Ks.Hi, span.Ks.Lo)
		}
	}
	for k := range span.Ks.Each {
		p.Meter.Tick(1)
		y, ok := span.Line.At(k), true
		if !span.Linear {
			y, ok = p.Eval(&m.Dest, x, k, 0)
		}
		if !ok || !target.Has(y) || m.Conds != nil && !p.Holds(m.Conds, x, k, y) {
			continue
		}
		cost := m.Price
		if !m.Fixed {
			cost, ok = p.CostOf(m, &m.Cost, x, k, y)
		}
		if ok {
			yield(m.Rule, y, cost)
		}
	}
}

// Cheapest returns the first cheapest move from x to the cell y. The cost is
// Unreached if there is none.
func (p *Problem) Cheapest(x, y int64) (rule int, cost Cost) {
	cost = Unreached
	for _, m := range p.Moves {
		p.edgesInto(m, x, arith.Point(y).Meet(p.Cells), func(r int, _ int64, c Cost) {
			if c < cost {
				rule, cost = r, c
			}
		})
	}
	return rule, cost
}
