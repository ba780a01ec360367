package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A Map pairs each cell of Domain with the cell that the line takes it to.
type Map struct {
	arith.Line
	Domain arith.Range
}

// affine recognises a*x + b, under conditions that only bound x or y.
func (p *Problem) affine(m *Move) *Map {
	line, ok := expr.Linear(m.Dest.Expr).Line(expr.X)
	if !ok {
		return nil
	}
	var conds []*expr.Expr
	for _, c := range m.Conds {
		conds = append(conds, c.Expr.Replace(expr.Target, m.Dest.Expr))
	}
	return mapWithin(p.Cells, line, conds)
}

// division recognises (x+c)/d under a condition that fixes x modulo d, and
// others that only bound x or y. Such a move is an affine one run backwards.
func (p *Problem) division(m *Move) *Map {
	shift, divisor, ok := shiftedBy(expr.Div, m.Dest.Expr)
	if !ok {
		return nil
	}
	for i, cond := range m.Conds {
		residue, ok := fixedResidue(cond.Expr, divisor)
		shifted, fits := arith.Add(residue, shift)
		if !ok || !fits {
			continue
		}
		// The source is divisor*y, plus the remainder that the division drops, less the shift.
		add, fits := arith.Sub(arith.Mod(shifted, divisor), shift)
		if !fits {
			return nil
		}
		others := slices.Concat(m.Conds[:i], m.Conds[i+1:])
		return p.backwardMap(arith.Line{Mul: divisor, Add: add}, others)
	}
	return nil
}

// backwardMap is mapWithin for a line that takes the destination of a move to its source.
func (p *Problem) backwardMap(line arith.Line, conds []expr.Func) *Map {
	// In the map, the variable called x is the destination.
	source := expr.Sum{Const: line.Add, Terms: []expr.Term{{Times: line.Mul, Atom: expr.Source}}}.Expr()
	var renamed []*expr.Expr
	for _, cond := range conds {
		renamed = append(renamed, cond.Expr.Replace(expr.Source, source).Replace(expr.Target, expr.Source))
	}
	return mapWithin(p.Cells, line, renamed)
}

// shiftedBy recognises (x+shift) op divisor.
func shiftedBy(op expr.Op, e *expr.Expr) (shift, divisor int64, ok bool) {
	if e.Op != op || e.B.Op != expr.Num || e.B.Val == 0 {
		return 0, 0, false
	}
	line, ok := expr.Linear(e.A).Line(expr.X)
	return line.Add, e.B.Val, ok && line.Mul == 1
}

// fixedResidue returns r if cond holds exactly when x is r modulo divisor.
func fixedResidue(cond *expr.Expr, divisor int64) (int64, bool) {
	difference, op := Comparison(cond)
	sum := expr.Linear(difference)
	if op == expr.Eq && len(sum.Terms) == 2 && sum.Const == 0 {
		return 0, isRoundingLoss(sum.Terms[0], sum.Terms[1], divisor)
	}
	if len(sum.Terms) != 1 {
		return 0, false
	}
	shift, modulus, ok := shiftedBy(expr.Mod, sum.Terms[0].Atom)
	if !ok || arith.Abs(modulus) != arith.Abs(divisor) {
		return 0, false
	}
	remainders := arith.Range{Lo: min(modulus, -1) + 1, Hi: max(modulus, 1) - 1} // they have the sign of the modulus
	remainders, ok = where(arith.Line{Mul: sum.Terms[0].Times, Add: sum.Const}, op, remainders)
	residue, fits := arith.Sub(remainders.Lo, shift)
	return residue, ok && fits && remainders.Size() == 1
}

// isRoundingLoss reports whether two terms are x - x/divisor*divisor, in either order and with either sign.
func isRoundingLoss(x, quotient expr.Term, divisor int64) bool {
	if quotient.Atom.Op == expr.X {
		x, quotient = quotient, x
	}
	if x.Atom.Op != expr.X || arith.Abs(x.Times) != 1 {
		return false
	}
	if shift, d, ok := shiftedBy(expr.Div, quotient.Atom); !ok || shift != 0 || d != divisor {
		return false
	}
	times, fits := arith.Mul(-x.Times, divisor)
	return fits && quotient.Times == times
}

// mapWithin returns a line on the part of r that it keeps in r, and where conds hold, if that is a range.
func mapWithin(r arith.Range, line arith.Line, conds []*expr.Expr) *Map {
	domain := line.Into(r, r)
	for _, c := range conds {
		difference, op := Comparison(c)
		guard, ok := expr.Linear(difference).Line(expr.X)
		if !ok {
			return nil
		}
		domain, ok = where(guard, op, domain)
		if !ok {
			return nil
		}
	}
	return &Map{line, domain}
}

// where returns the part of r in which `line op 0`, if that is a range.
func where(line arith.Line, op expr.Op, r arith.Range) (arith.Range, bool) {
	switch op {
	case expr.Eq:
		return line.Into(arith.Point(0), r), true
	case expr.Lt:
		return line.AtMost(-1, r), true
	case expr.Le:
		return line.AtMost(0, r), true
	case expr.Gt:
		return line.AtLeast(1, r), true
	case expr.Ge:
		return line.AtLeast(0, r), true
	}
	// What is not 0 is a range only if it is all on one side.
	below, above := line.AtMost(-1, r), line.AtLeast(1, r)
	if below.Empty() {
		return above, true
	}
	return below, above.Empty()
}
