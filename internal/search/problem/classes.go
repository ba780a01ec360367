package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file finds moves that are affine once a few values are fixed, such as a parity, whether that is
// spelled as a state or as a short axis. The nodes that agree on all but their first coordinate are a class.
// With c classes, the node at offset c*t + r is member t of class r.

// mostClasses keeps the rewriting of each move for each class cheap.
const mostClasses = 8

// MapsByClass returns, for each class, the maps of the moves that its members can make. A map takes the number
// of a member to the offset of a node. The result is nil unless every move is Fixed, and affine in every class.
func (p *Problem) MapsByClass() [][]Map {
	classes := p.Axes.Stride(0) * p.perCell
	if classes > mostClasses {
		return nil
	}
	byClass := make([][]Map, classes)
	for class := range classes {
		for _, m := range p.Moves {
			own := p.mapInClass(m, class)
			if own == nil {
				return nil
			}
			if !own.Domain.Empty() {
				byClass[class] = append(byClass[class], *own)
			}
		}
	}
	return byClass
}

// mapInClass returns nil if a move is not affine in a class.
func (p *Problem) mapInClass(m *Move, class int64) *Map {
	if !m.Fixed || m.Opaque || m.Loop != nil || m.Before != nil {
		return nil
	}
	state := class % p.perCell
	values := p.States.Point(state)
	source := expr.Sum{
		Const: p.Cells.Lo + class/p.perCell,
		Terms: []expr.Term{{Times: p.Axes.Stride(0), Atom: expr.Source}},
	}.Expr()
	inClass := func(e *expr.Expr) *expr.Expr { // from here on, x is the member's number
		e = e.Replace(expr.Target, m.Dest.Expr).Replace(expr.Source, source)
		for i, v := range values {
			e = e.Replace(expr.Variable(expr.FirstVar+i, p.States[i]), expr.Literal(v))
		}
		return withoutEvenDivisions(e)
	}

	for _, set := range m.Sets {
		value := inClass(set.Value.Expr)
		if value.Op != expr.Num {
			return nil
		}
		if !p.States[set.State].Has(value.Val) {
			return &Map{Domain: arith.None}
		}
		state += (value.Val - values[set.State]) * set.stride
	}
	cell := expr.Binary(expr.Sub, inClass(m.Dest.Expr), expr.Literal(p.Cells.Lo))
	node := expr.Sum{Const: state, Terms: []expr.Term{{Times: p.perCell, Atom: cell}}}.Expr()
	line, isLine := expr.Linear(node).Line(expr.X)
	if !isLine {
		return nil
	}
	var conds []*expr.Expr
	for _, cond := range m.Conds {
		conds = append(conds, inClass(cond.Expr))
	}
	return mapWithin(arith.Range{Hi: p.Nodes.Size() - 1}, line, conds)
}

// withoutEvenDivisions works out each quotient and remainder of a*x + b by a positive constant that divides a.
func withoutEvenDivisions(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(n *expr.Expr) *expr.Expr {
		if n.Op != expr.Div && n.Op != expr.Mod || n.B.Op != expr.Num || n.B.Val <= 0 {
			return nil
		}
		divisor := n.B.Val
		line, isLine := expr.Linear(withoutEvenDivisions(n.A)).Line(expr.X)
		switch {
		case !isLine || line.Mul%divisor != 0:
			return n
		case n.Op == expr.Mod:
			return expr.Literal(arith.Mod(line.Add, divisor))
		}
		quotient, _ := arith.Div(line.Add, divisor)
		return expr.Sum{Const: quotient, Terms: []expr.Term{{Times: line.Mul / divisor, Atom: expr.Source}}}.Expr()
	})
}
