package problem

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Move is a rule in normal form. The general fields always describe it; each
// shape that is set describes it too.
type Move struct {
	Rule  int // the index of its statement
	Dest  expr.Func
	Loop  *Loop       // nil without for
	Conds []expr.Func // all must hold
	Cost  expr.Func
	Vars  expr.Vars // bounds on x, k and y

	// Limits are the Conds that can change an answer: not `y != x`, which only
	// forbids a move that helps no route. An engine that goes by them must never
	// put a move from a cell to itself on a route.
	Limits []expr.Func
	// Fixed says that every use of the move costs Price.
	Fixed bool
	Price Cost

	Affine    *Map // a Fixed move from each x in Domain to At(x)
	Division  *Map // a Fixed move to each y in Domain from At(y)
	Generator Generator
}

// A Loop is the for of a move.
type Loop struct {
	Lo, Hi expr.Func
	// Linear makes the move a progression: Dest is Base + k*Step.
	Linear     bool
	Base, Step expr.Func
	usesK      bool // in a condition or the cost
}

func (p *Problem) bindMove(rule int, m syntax.Move) {
	m.Dest, m.If, m.Cost = p.Fold(m.Dest), p.Fold(m.If), p.Fold(m.Cost)
	if m.For != nil {
		m.For = &syntax.Range{Lo: p.Fold(m.For.Lo), Hi: p.Fold(m.For.Hi)}
	}
	if m.Cost.Op == syntax.Num {
		if err := p.Puzzle.CheckCost(p.Puzzle.Moves[rule], m.Cost.Val); err != nil {
			limit.Abort(err)
		}
	}
	p.Moves = append(p.Moves, p.normalize(rule, m))
}

// normalize takes a move whose expressions are folded.
func (p *Problem) normalize(rule int, source syntax.Move) *Move {
	p.Meter.Tick(1)
	m := &Move{Rule: rule, Dest: p.Compile(source.Dest), Vars: expr.Vars{X: p.Cells, Y: p.Cells}}
	conds, cost := Conjuncts(source.If), source.Cost
	if source.For != nil {
		conds, cost = p.bindLoop(m, *source.For, conds), nameDestination(cost, source.Dest)
		m.Loop.usesK = cost.Uses(syntax.K) || slices.ContainsFunc(conds, func(c *syntax.Expr) bool { return c.Uses(syntax.K) })
	}
	m.Cost = p.Compile(cost)
	if cost.Op == syntax.Num && p.allowedCosts().Has(cost.Val) {
		m.Fixed, m.Price = true, Cost(cost.Val)
	}
	for _, c := range conds {
		if p.Bound(c, m.Vars).Always() {
			continue
		}
		m.Conds = append(m.Conds, p.Compile(c))
		if !m.onlyForbidsStaying(c) || !p.CostIsValid(m.Cost.Expr, m.Vars) {
			m.Limits = append(m.Limits, m.Conds[len(m.Conds)-1])
		}
	}
	if m.Fixed && m.Loop == nil {
		m.Affine, m.Division = p.affine(m), p.division(m)
	}
	return m
}

// bindLoop sets the loop of m, and returns the conditions that are not part of it.
func (p *Problem) bindLoop(m *Move, ks syntax.Range, conds []*syntax.Expr) (others []*syntax.Expr) {
	for _, c := range conds {
		if c = nameDestination(c, m.Dest.Expr); !p.narrow(m, &ks, c) {
			others = append(others, c)
		}
	}
	m.Loop = &Loop{Lo: p.Compile(ks.Lo), Hi: p.Compile(ks.Hi)}
	if base, step, ok := expr.SplitK(m.Dest.Expr); ok {
		m.Loop.Linear, m.Loop.Base, m.Loop.Step = true, p.Compile(base), p.Compile(step)
	}
	m.Vars.K.Lo = p.Bound(ks.Lo, m.Vars).Lo
	m.Vars.K.Hi = max(p.Bound(ks.Hi, m.Vars).Hi, m.Vars.K.Lo)
	return others
}

func (p *Problem) allowedCosts() arith.Range {
	return arith.Range{Lo: arith.Truth(p.Wants.Ways), Hi: math.MaxInt64}
}

// CostIsValid reports whether a cost is provably never an error.
func (p *Problem) CostIsValid(cost *syntax.Expr, vars expr.Vars) bool {
	return p.Bound(cost, vars).Inside(p.allowedCosts())
}

// Unrolled returns the moves with one move for each value of a short, constant
// for, or false if some for is not like that.
func (p *Problem) Unrolled() ([]*Move, bool) {
	const longest = 256 // far more multipliers than a descent can afford
	var moves []*Move
	for _, m := range p.Moves {
		if m.Loop == nil {
			moves = append(moves, m)
			continue
		}
		lo, hi := m.Loop.Lo.Expr, m.Loop.Hi.Expr
		ks := arith.Range{Lo: lo.Val, Hi: hi.Val}
		if lo.Op != syntax.Num || hi.Op != syntax.Num || ks.Size() > longest {
			return nil, false
		}
		source := p.Puzzle.Moves[m.Rule]
		for k := range ks.Each {
			at := func(e *syntax.Expr) *syntax.Expr { return p.Fold(e.Replace(syntax.K, syntax.Literal(k))) }
			one := p.normalize(m.Rule, syntax.Move{Dest: at(source.Dest), If: at(source.If), Cost: at(source.Cost)})
			if one.Affine == nil && one.Division == nil {
				return nil, false
			}
			moves = append(moves, one)
		}
	}
	return moves, true
}
