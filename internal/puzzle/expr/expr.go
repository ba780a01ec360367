// Package expr is arithmetic on integers: what is left of a puzzle's expressions
// once its input is known and its points and lists are taken apart. It evaluates
// them exactly, and reasons about their linear form and their bounds.
package expr

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// An Expr is an integer expression. It is never changed once built. Its methods
// take nil as an expression that is absent.
type Expr struct {
	Op      Op
	Pos     fault.Place
	Val     int64
	A, B, C *Expr
	// Data is what the comment on Op names; for a Var its range, and for a Guard
	// the *i18n.Text that says why it can be undefined.
	Data any

	slots Slots // the variables in it
	size  int   // its nodes, with shared ones counted each time
}

// Indexed is an array with its name.
type Indexed struct {
	Name string
	*array.Array
}

// A Routine is a value that Go code computes, such as the sum of a list that
// depends on x. No analysis looks inside one.
type Routine struct {
	// Run returns OK, Undefined or TooLarge.
	Run func(*Env) (int64, Outcome)
}

// Slots is a set of variables, with a bit for the slot of each.
type Slots uint64

// The slots of X, K and Y. Those from FirstVar up to MaxSlots are for a Var.
const (
	SlotX = iota
	SlotK
	SlotY
	FirstVar
	MaxSlots = 64
)

// The sets of one variable.
const (
	UsesX Slots = 1 << iota
	UsesK
	UsesY
)

// The variables of a move.
var (
	Source = &Expr{Op: X, Val: SlotX, slots: UsesX}
	Loop   = &Expr{Op: K, Val: SlotK, slots: UsesK}
	Target = &Expr{Op: Y, Val: SlotY, slots: UsesY}
)

// Literal returns the expression for v.
func Literal(v int64) *Expr { return &Expr{Op: Num, Val: v} }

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

func build(e Expr) *Expr {
	if folded := e.fold(); folded != nil {
		return folded
	}
	e.slots = e.A.Slots() | e.B.Slots() | e.C.Slots()
	e.size = e.A.Size() + e.B.Size() + e.C.Size()
	return &e
}

// fold returns a simpler form of a node whose deciding arguments are literals, or nil.
func (e *Expr) fold() *Expr {
	if e.Op == Guard && e.B.Op == Num && e.B.Val != 0 {
		return e.A
	}
	if e.A.Op != Num {
		return nil
	}
	a, b := e.A.Val, int64(0)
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

// At returns e with the place that errors in it point to.
func (e *Expr) At(pos fault.Place) *Expr {
	placed := *e
	placed.Pos = pos
	return &placed
}

// Array returns the array of an Index node.
func (e *Expr) Array() *array.Array { return e.Data.(Indexed).Array }

// Size returns the number of nodes that evaluating e may visit.
func (e *Expr) Size() int {
	if e == nil {
		return 0
	}
	return 1 + e.size
}

// Slots returns the variables in e.
func (e *Expr) Slots() Slots {
	if e == nil {
		return 0
	}
	return e.slots
}

// Uses reports whether e has any of the given variables.
func (e *Expr) Uses(slots Slots) bool { return e.Slots()&slots != 0 }

// OnlyUses reports whether e has no variable but the given ones.
func (e *Expr) OnlyUses(slots Slots) bool { return e.Slots()&^slots == 0 }

// Contains reports whether e has a node of the given kind.
func (e *Expr) Contains(op Op) bool {
	return e != nil && (e.Op == op || e.A.Contains(op) || e.B.Contains(op) || e.C.Contains(op))
}

// Equal reports whether e and f are written alike.
func (e *Expr) Equal(f *Expr) bool {
	if e == nil || f == nil {
		return e == f
	}
	sameNode := e.Op == f.Op && e.Val == f.Val && (e.Op == Guard || e.Data == f.Data)
	return sameNode && e.A.Equal(f.A) && e.B.Equal(f.B) && e.C.Equal(f.C)
}

// Rewrite returns e with each outermost node replaced for which swap returns an
// expression. Untouched branches are shared.
func (e *Expr) Rewrite(swap func(*Expr) *Expr) *Expr {
	if e == nil {
		return nil
	}
	if swapped := swap(e); swapped != nil {
		return swapped
	}
	a, b, c := e.A.Rewrite(swap), e.B.Rewrite(swap), e.C.Rewrite(swap)
	if a == e.A && b == e.B && c == e.C {
		return e
	}
	return build(Expr{Op: e.Op, Pos: e.Pos, A: a, B: b, C: c, Data: e.Data})
}

// Replace returns e with value in place of a variable. It cannot reach into a
// Routine, so e must have none that reads the variable.
func (e *Expr) Replace(variable, value *Expr) *Expr {
	return e.Rewrite(func(n *Expr) *Expr {
		switch {
		case !n.Uses(variable.slots):
			return n
		case n.Op.IsVariable():
			return value
		}
		return nil
	})
}
