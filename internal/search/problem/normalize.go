package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// normalize brings a move to normal form, and finds the shapes that it has.
func (p *Problem) normalize(rule int, source lower.Move) *Move {
	m := &Move{Rule: rule, Vars: expr.Vars{X: p.Cells, Y: p.Cells}, lowered: source}
	own := Conjuncts(source.Conds...)
	conds := append(Conjuncts(source.Inside...), own...)
	cost := source.Cost

	m.Opaque = isOpaque(source.Dest) || isOpaque(cost) || slices.ContainsFunc(conds, isOpaque)
	mayRewrite := !m.Opaque && len(source.Loops) <= 1
	m.Plain = mayRewrite && p.States == nil && source.Before == nil

	switch {
	case source.Loops == nil:
	case mayRewrite:
		loop := source.Loops[0]
		conds = m.rewriteConds(conds, &loop)
		cost = nameDestination(cost, source.Dest)
		m.bindLoops(loop)
		m.findProgression()
		m.findWindow()
	default:
		m.bindLoops(source.Loops[0])
	}
	m.Dest = m.Compile(source.Dest)
	p.bindCost(m, cost)
	p.bindConds(m, conds)
	for _, set := range source.Sets {
		m.Sets = append(m.Sets, Set{State: set.State, Value: m.Compile(set.Value), stride: p.States.Stride(set.State)})
	}
	if source.Before != nil {
		m.Before = new(m.Compile(source.Before))
	}
	p.findShapes(m, own)
	return m
}

func isOpaque(e *expr.Expr) bool { return e.Contains(expr.Opaque) }

// rewriteConds makes the conditions that bound k part of its loop, and returns the others in normal form.
func (m *Move) rewriteConds(conds []*expr.Expr, loop *lower.Loop) (others []*expr.Expr) {
	dest := m.lowered.Dest
	for _, cond := range conds {
		cond = separateResidue(nameDestination(cond, dest), dest)
		if m.narrow(loop, cond) {
			continue
		}
		others = append(others, cond)
		for _, limit := range m.impliedLimits(cond) {
			m.narrow(loop, limit)
		}
	}
	return others
}

// bindLoops compiles the loops, with outer in place of the first.
func (m *Move) bindLoops(outer lower.Loop) {
	m.Loop = &Loop{Lo: m.Compile(outer.Lo), Hi: m.Compile(outer.Hi)}
	m.Vars.K.Lo = m.Loop.Lo.Bounds.Lo
	m.Vars.K.Hi = max(m.Loop.Hi.Bounds.Hi, m.Vars.K.Lo)
	for _, inner := range m.lowered.Loops[1:] {
		slot := int(inner.Variable.Val)
		m.Inner = append(m.Inner, InnerLoop{Slot: slot, Lo: m.Compile(inner.Lo), Hi: m.Compile(inner.Hi)})
	}
}

func (m *Move) findProgression() {
	if base, step, ok := expr.SplitK(m.lowered.Dest); ok {
		m.Loop.Linear = true
		m.Loop.Base = m.Compile(base)
		m.Loop.Step = m.Compile(step)
	}
}

// findWindow recognises a progression over the same consecutive offsets from every cell, whether
// as `x + k for k in 1..9` or as `k for k in x+1..x+9`.
func (m *Move) findWindow() {
	loop := m.Loop
	modest := arith.Range{Lo: -1 << 60, Hi: 1 << 60}
	isRisky := func(f expr.Func) bool { return f.Bounds.Partial || !f.Bounds.Inside(modest) }
	if !m.HasUnitStep() || !modest.Covers(m.Vars.X) || slices.ContainsFunc([]expr.Func{loop.Lo, loop.Hi, loop.Base}, isRisky) {
		return
	}
	shiftAt := func(k expr.Func) expr.Sum {
		landing := expr.Binary(expr.Add, loop.Base.Expr, expr.Binary(expr.Mul, k.Expr, loop.Step.Expr))
		return expr.Linear(expr.Binary(expr.Sub, landing, expr.Source))
	}
	first, last := shiftAt(loop.Lo), shiftAt(loop.Hi)
	isConstant := len(first.Terms) == 0 && len(last.Terms) == 0
	if isConstant && (last.Const-first.Const)*loop.Step.Expr.Val >= 0 {
		loop.Window = new(arith.Point(first.Const).Including(last.Const))
	}
}

func (p *Problem) bindCost(m *Move, cost *expr.Expr) {
	m.Cost = m.Compile(cost)
	if cost.Op == expr.Num && p.allowedPrices().Has(cost.Val) {
		m.Fixed = true
		m.Price = Cost(cost.Val)
	}
}

// bindConds compiles the conditions that can fail.
func (p *Problem) bindConds(m *Move, conds []*expr.Expr) {
	for _, cond := range conds {
		compiled := m.Compile(cond)
		if compiled.Bounds.Always() {
			continue
		}
		m.Conds = append(m.Conds, compiled)
		// Staying put matters if it could improve a sum, or its cost could be an error.
		isIdle := m.Plain && m.onlyForbidsStaying(cond) && !p.Objective.IsSigned() && p.CostIsValid(m.Cost.Expr, m.Vars)
		if !isIdle {
			m.Essential = append(m.Essential, compiled)
		}
	}
}

// findShapes takes a move whose general fields are set, and the conditions that its rule spells out.
func (p *Problem) findShapes(m *Move, own []*expr.Expr) {
	if m.Loop != nil {
		usesK := func(f expr.Func) bool { return f.Expr.Uses(expr.UsesK) }
		m.Loop.usesK = !m.Plain || usesK(m.Cost) || slices.ContainsFunc(m.Conds, usesK)
		m.Loop.Join = p.join(m)
		return
	}
	m.Offset = p.offset(m.lowered, own)
	if m.Fixed && m.Plain {
		m.Affine = p.affine(m)
		m.Division = p.division(m)
	}
}

func (p *Problem) offset(source lower.Move, own []*expr.Expr) *Offset {
	if source.Offset != nil {
		return &Offset{By: source.Offset, Conds: own}
	}
	if line, ok := expr.Linear(source.Dest).Line(expr.X); ok && line.Mul == 1 && len(p.Axes) == 1 {
		return &Offset{By: []int64{line.Add}, Conds: own}
	}
	return nil
}

// Unrolled returns the moves, which must all be Plain, with one move for each value
// of a short, constant for. It returns false if some for is not like that, or
// gives a move that is neither Affine nor a Division.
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
		if lo.Op != expr.Num || hi.Op != expr.Num || ks.Size() > longest {
			return nil, false
		}
		for k := range ks.Each {
			one := p.withK(m, k)
			if one.Affine == nil && one.Division == nil {
				return nil, false
			}
			moves = append(moves, one)
		}
	}
	return moves, true
}

// withK returns a Plain move for one value of its k.
func (p *Problem) withK(m *Move, k int64) *Move {
	at := func(e *expr.Expr) *expr.Expr { return e.Replace(expr.Loop, expr.Literal(k)) }
	lowered := lower.Move{Dest: at(m.lowered.Dest), Cost: at(m.lowered.Cost)}
	for _, cond := range slices.Concat(m.lowered.Inside, m.lowered.Conds) {
		lowered.Conds = append(lowered.Conds, at(cond))
	}
	return p.normalize(m.Rule, lowered)
}
