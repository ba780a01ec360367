package expr

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
)

// A Sum is an expression as Const plus multiples of atoms, the parts that are
// not linear. It makes `x+x` and `2*x` the same.
//
// An atom that cancels stays as a term with Times 0, unless it is a variable:
// `x + a[k] - a[k]` is still undefined where a[k] is.
type Sum struct {
	Const int64
	Terms []Term
}

// A Term is Times * Atom.
type Term struct {
	Times int64
	Atom  *Expr
}

// Linear returns an expression as a Sum. It always can: a part whose
// coefficients would overflow becomes an atom.
func Linear(e *Expr) Sum {
	var sum Sum
	ok := false
	switch e.Op {
	case Num:
		return Sum{Const: e.Val}
	case Neg:
		sum, ok = Sum{}.plus(-1, Linear(e.A))
	case Add:
		sum, ok = Linear(e.A).plus(1, Linear(e.B))
	case Sub:
		sum, ok = Linear(e.A).plus(-1, Linear(e.B))
	case Div:
		if e.B.Op == Num && arith.Abs(e.B.Val) == 1 {
			sum, ok = Sum{}.plus(e.B.Val, Linear(e.A))
		}
	case Mul:
		switch a, b := Linear(e.A), Linear(e.B); {
		case len(a.Terms) == 0:
			sum, ok = Sum{}.plus(a.Const, b)
		case len(b.Terms) == 0:
			sum, ok = Sum{}.plus(b.Const, a)
		}
	}
	if !ok {
		return Sum{Terms: []Term{{Times: 1, Atom: e}}}
	}
	return sum
}

// plus returns s + times*t, reusing the memory of s, and whether every coefficient fits.
func (s Sum) plus(times int64, t Sum) (Sum, bool) {
	ok := true
	accumulate := func(into *int64, v int64) {
		product, productFits := arith.Mul(times, v)
		sum, sumFits := arith.Add(*into, product)
		*into = sum
		ok = ok && productFits && sumFits
	}
	accumulate(&s.Const, t.Const)
	for _, term := range t.Terms {
		i := slices.IndexFunc(s.Terms, func(u Term) bool { return u.Atom.Equal(term.Atom) })
		if i < 0 {
			i = len(s.Terms)
			s.Terms = append(s.Terms, Term{Atom: term.Atom})
		}
		accumulate(&s.Terms[i].Times, term.Times)
	}
	s.Terms = slices.DeleteFunc(s.Terms, func(u Term) bool { return u.Times == 0 && u.Atom.Op.IsVariable() })
	return s, ok
}

// Expr returns the sum as an expression again.
func (s Sum) Expr() *Expr {
	var e *Expr
	if s.Const != 0 || len(s.Terms) == 0 {
		e = Literal(s.Const)
	}
	for _, t := range s.Terms {
		term := t.Atom
		if t.Times != 1 {
			term = Binary(Mul, term, Literal(t.Times))
		}
		e = join(Add, term, e)
	}
	return e
}

// Simplify returns e with its like terms gathered.
func Simplify(e *Expr) *Expr { return Linear(e).Expr() }

// Line returns the sum as a line in one variable, if it is one.
func (s Sum) Line(variable Op) (arith.Line, bool) {
	if len(s.Terms) == 1 && s.Terms[0].Atom.Op == variable {
		return arith.Line{Mul: s.Terms[0].Times, Add: s.Const}, true
	}
	return arith.Line{Add: s.Const}, len(s.Terms) == 0
}

// Offset returns s - t if the two have the same terms.
func (s Sum) Offset(t Sum) (int64, bool) {
	for _, u := range s.Terms {
		if !slices.ContainsFunc(t.Terms, func(v Term) bool { return u.Times == v.Times && u.Atom.Equal(v.Atom) }) {
			return 0, false
		}
	}
	offset, fits := arith.Sub(s.Const, t.Const)
	return offset, fits && len(s.Terms) == len(t.Terms)
}

// SplitK writes e as base + k*step, with no k in base or step, if it is linear
// in k. Together they are defined exactly where e is.
func SplitK(e *Expr) (base, step *Expr, ok bool) {
	base, step, ok = splitK(e)
	if !ok {
		return nil, nil, false
	}
	zero := Literal(0)
	return Simplify(join(Add, base, zero)), Simplify(join(Add, step, zero)), true
}

// splitK uses nil for a part that is absent.
func splitK(e *Expr) (base, step *Expr, ok bool) {
	switch {
	case !e.Uses(UsesK):
		return e, nil, true
	case e.Op == K:
		return nil, Literal(1), true
	case e.Op == Neg:
		return splitK(Binary(Mul, e.A, Literal(-1)))
	case e.Op == Add || e.Op == Sub:
		baseA, stepA, okA := splitK(e.A)
		baseB, stepB, okB := splitK(e.B)
		return join(e.Op, baseA, baseB), join(e.Op, stepA, stepB), okA && okB
	case e.Op != Mul || e.A.Uses(UsesK) && e.B.Uses(UsesK):
		return nil, nil, false
	}
	withK, factor := e.A, e.B
	if factor.Uses(UsesK) {
		withK, factor = factor, withK
	}
	base, step, ok = splitK(withK)
	if base != nil {
		base = Binary(Mul, base, factor)
	}
	if step != nil {
		step = Binary(Mul, step, factor)
	}
	return base, step, ok
}

// join returns a+b or a-b, where nil is zero.
func join(op Op, a, b *Expr) *Expr {
	switch {
	case b == nil:
		return a
	case a == nil && op == Add:
		return b
	case a == nil:
		a = Literal(0)
	}
	return Binary(op, a, b)
}
