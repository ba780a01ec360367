package expr

import (
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// An Expr is an integer expression. It is never changed once built. Its methods,
// except At and Array, take nil as an expression that is absent.
type Expr struct {
	Op      Op
	Pos     fault.Place
	Val     int64
	A, B, C *Expr // the arguments, as many as Op takes
	// Data is what the comment on Op names; for a Var its range, and for a Guard
	// the *i18n.Text that says why it can be undefined.
	Data any

	slots Slots // the variables in it
	size  int   // the nodes under it, with shared ones counted each time
}

// Indexed is an array with its name.
type Indexed struct {
	Name string
	*array.Array
	// IsGuarded says that a Guard round the index holds only where that is valid.
	IsGuarded bool
}

// A Routine is a value that Go code computes, such as the sum of a list that
// depends on x. No analysis looks inside one.
type Routine struct {
	// Run returns OK, Undefined or TooLarge.
	Run func(*Env) (int64, Outcome)
	// Why says why it can be undefined. If it is nil, the reason is a list's.
	Why *i18n.Text
	// Form, if set, tells the routine's maker what it computes.
	Form any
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
	sameData := e.Op == Guard || e.Data == f.Data // a Guard's is only its message
	sameNode := e.Op == f.Op && e.Val == f.Val && sameData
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
