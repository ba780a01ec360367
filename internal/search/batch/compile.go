package batch

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/search/problem"
)

// Compiled is a move compiled for batches.
type Compiled struct {
	*problem.Move
	dest, cost *expr.Vector
	conds      []*expr.Vector // they include the ranges of the states

	// These are set where they apply.
	lo, hi  *expr.Vector   // of the loop
	sources []*expr.Vector // of a join that goes by rows: for each key, the cell that a row leaves
	node    *expr.Vector   // the destination with its states
	before  *expr.Vector
}

// compile returns nil for a move that cannot be evaluated in batches.
func compile(p *problem.Problem, m *problem.Move, common *expr.Common) *Compiled {
	if m.Generator != nil || m.Inner != nil || !p.CostIsValid(m.Cost.Expr, m.Vars) {
		return nil
	}
	if m.Loop != nil && !hasModestEnds(m.Loop) {
		return nil
	}
	failed := false
	vector := func(e *expr.Expr) *expr.Vector {
		v := common.Vectorize(e, m.Vars)
		failed = failed || v == nil
		return v
	}

	c := &Compiled{Move: m, dest: vector(m.Dest.Expr), cost: vector(m.Cost.Expr)}
	if m.Before != nil {
		c.before = vector(m.Before.Expr)
	}
	if m.Loop != nil {
		c.lo, c.hi = vector(m.Loop.Lo.Expr), vector(m.Loop.Hi.Expr)
	}
	for _, source := range m.RowSources() {
		c.sources = append(c.sources, vector(source))
	}
	conds := m.Conds
	if c.sources != nil {
		conds = m.Loop.Join.Rest
	}
	for _, cond := range conds {
		c.conds = append(c.conds, vector(cond.Expr))
	}
	if p.States != nil {
		node, inRange := nextNode(p, m)
		for _, cond := range inRange {
			c.conds = append(c.conds, vector(cond))
		}
		c.node = vector(node)
	}
	if failed {
		return nil
	}
	return c
}

// hasModestEnds reports whether no difference of the ends of a loop can wrap.
func hasModestEnds(loop *problem.Loop) bool {
	modest := arith.Range{Lo: -1 << 61, Hi: 1 << 61}
	return loop.Lo.Bounds.Inside(modest) && loop.Hi.Bounds.Inside(modest)
}

// nextNode returns the node after a move, and the conditions that keep its states in range.
func nextNode(p *problem.Problem, m *problem.Move) (node *expr.Expr, inRange []*expr.Expr) {
	parts := []*expr.Expr{expr.Target}
	for i, r := range p.States {
		parts = append(parts, expr.Variable(expr.FirstVar+i, r))
	}
	for _, set := range m.Sets {
		value := set.Value.Expr
		parts[1+set.State] = value
		if r := p.States[set.State]; !set.Value.Bounds.Inside(r) {
			inRange = append(inRange,
				expr.Binary(expr.Ge, value, expr.Literal(r.Lo)),
				expr.Binary(expr.Le, value, expr.Literal(r.Hi)))
		}
	}
	return lower.Pack(parts, nodeBox(p)), inRange
}

// nodeBox returns the ranges of the parts of a node: its cell, and then each state.
func nodeBox(p *problem.Problem) arith.Box { return append(arith.Box{p.Cells}, p.States...) }
