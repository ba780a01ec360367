package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// A Move is a rule in normal form. The general fields always describe it; each
// shape that is set describes it too.
type Move struct {
	Rule   int // the index of its statement, which may have several moves
	Dest   expr.Func
	Loop   *Loop // nil without for
	Inner  []InnerLoop
	Conds  []expr.Func // all must hold
	Cost   expr.Func
	Sets   []Set
	Before *expr.Func // nil without a deadline
	Vars   expr.Vars  // bounds on x, k and y

	// Opaque says that analysis cannot see into its destination, a condition or its cost.
	Opaque bool
	// Plain says that it has no variable but x, k and y, no deadline, and is not Opaque.
	Plain bool
	// Essential are the Conds that can change an answer: not `y != x`, which only
	// forbids a move that helps no route. An engine that goes by them must never
	// put a move from a cell to itself on a route.
	Essential []expr.Func
	// Fixed says that every use of the move costs Price.
	Fixed bool
	Price Cost

	// The shapes.
	Affine   *Map    // a Fixed move from each x in Domain to At(x)
	Division *Map    // a Fixed move to each y in Domain from At(y)
	Offset   *Offset // a move to x plus a constant

	// Generator, if set, is the whole of the move, and no other field is.
	Generator Generator

	lowered lower.Move
}

// A Loop is the outermost for of a move, whose variable is k.
type Loop struct {
	Lo, Hi expr.Func
	// Linear makes the move a progression: Dest is Base + k*Step.
	Linear     bool
	Base, Step expr.Func
	Join       *Join // nil if every k must be tried
	// Window is set if the move leads from every x to x plus each of the same consecutive offsets, and no such sum wraps.
	Window *arith.Range
	usesK  bool // it may matter to something besides Dest
}

// An InnerLoop is a later for.
type InnerLoop struct {
	Slot   int
	Lo, Hi expr.Func
}

// A Set gives a state its value after a move.
type Set struct {
	State int
	Value expr.Func

	stride int64 // of the state, in the states' numbering
}

// An Offset is a move by a constant along each axis.
type Offset struct {
	By    []int64
	Conds []*expr.Expr // the move's own, which say nothing of the grid's edges
}

// Compile compiles an expression of the move's variables.
func (m *Move) Compile(e *expr.Expr) expr.Func { return expr.Compile(e, m.Vars) }

// IsJoin reports whether an index finds the values of k from each cell.
func (m *Move) IsJoin() bool { return m.Loop != nil && m.Loop.Join != nil }

// HasUnitStep reports whether the move is a progression over consecutive cells.
func (m *Move) HasUnitStep() bool { return m.Loop != nil && m.Loop.Linear && isUnit(m.Loop.Step.Expr) }

// isUnit reports whether e is the number 1 or -1.
func isUnit(e *expr.Expr) bool { return e.Op == expr.Num && arith.Abs(e.Val) == 1 }

// Shift returns how far the move goes for one value of k, as an expression of x.
// With a nil k it is an expression of k too.
func (m *Move) Shift(k *expr.Expr) *expr.Expr {
	dest := m.Dest.Expr
	if k != nil {
		dest = dest.Replace(expr.Loop, k)
	}
	return expr.Simplify(expr.Binary(expr.Sub, dest, expr.Source))
}
