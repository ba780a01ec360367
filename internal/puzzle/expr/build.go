package expr

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
)

// Literal returns the expression for v.
func Literal(v int64) *Expr {
	if v >= -1 && v <= 1 {
		return &commonLiterals[v+1]
	}
	return &Expr{Op: Num, Val: v}
}

// commonLiterals are a large part of all the nodes that are made, and so are shared.
var commonLiterals = [...]Expr{{Op: Num, Val: -1}, {Op: Num, Val: 0}, {Op: Num, Val: 1}}

// BigLiteral returns the expression for a value of any size.
func BigLiteral(v *big.Int) *Expr {
	if v.IsInt64() {
		return Literal(v.Int64())
	}
	return &Expr{Op: Huge, Data: v}
}

// Variable returns the variable in a slot, whose values stay in a range.
func Variable(slot int, values arith.Range) *Expr {
	return &Expr{Op: Var, Val: int64(slot), Data: values, slots: 1 << slot}
}

// Call returns a routine that reads the given variables.
func Call(routine *Routine, reads Slots) *Expr { return &Expr{Op: Opaque, Data: routine, slots: reads} }

// Unary returns the expression op a. Like every constructor, it computes an
// operation on literals if that is defined and fits.
func Unary(op Op, a *Expr) *Expr { return build(Expr{Op: op, Pos: a.Pos, A: a}) }

// Binary returns the expression a op b.
func Binary(op Op, a, b *Expr) *Expr { return build(Expr{Op: op, Pos: a.Pos, A: a, B: b}) }

// Choose returns the expression if(cond, a, b).
func Choose(cond, a, b *Expr) *Expr { return build(Expr{Op: If, Pos: cond.Pos, A: cond, B: a, C: b}) }

// Element returns an element of an array.
func Element(of Indexed, index *Expr) *Expr { return build(Expr{Op: Index, A: index, Data: of}) }

// TableAt returns what a table holds for a key.
func TableAt(table *Table, key *Expr) *Expr { return build(Expr{Op: Lookup, A: key, Data: table}) }

// Guarded returns value, undefined for the given reason where cond fails.
func Guarded(value, cond *Expr, why *i18n.Text) *Expr {
	return build(Expr{Op: Guard, Pos: value.Pos, A: value, B: cond, Data: why})
}

// build finishes a node that has arguments.
func build(e Expr) *Expr {
	if folded := e.fold(); folded != nil {
		return folded
	}
	e.slots = e.A.Slots() | e.B.Slots() | e.C.Slots()
	e.size = e.A.Size() + e.B.Size() + e.C.Size()
	return new(e) // with &e, a node that folds would be allocated too
}

// fold returns a simpler form of a node whose deciding arguments are literals, or nil.
func (e *Expr) fold() *Expr {
	if e.Op == Guard && e.B.Op == Num && e.B.Val != 0 {
		return e.A
	}
	if e.A.Op != Num {
		return nil
	}
	a := e.A.Val
	var b int64 // stays 0 for an operation of one argument
	switch {
	case e.Op == If && a != 0:
		return e.B
	case e.Op == If:
		return e.C
	case e.Op == And && a == 0, e.Op == Or && a != 0:
		return Literal(arith.Truth(a != 0))
	case e.Op == Lookup:
		return Literal(e.Data.(*Table).At(a))
	case e.Op == Index && e.Array().Indexes().Has(a):
		return Literal(e.Array().At(a))
	case e.Op == Index, e.B != nil && e.B.Op != Num:
		return nil
	case e.B != nil:
		b = e.B.Val
	}
	if !e.Op.Defined(a, b) {
		return nil
	}
	if v, fits := e.Op.Apply(a, b); fits {
		return Literal(v)
	}
	return nil
}
