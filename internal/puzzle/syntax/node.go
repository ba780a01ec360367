package syntax

import (
	"slices"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A Kind is the kind of an expression node.
type Kind uint8

// The kinds. Where there are arguments, the comment lists them.
const (
	Number   Kind = iota // Val
	String               // Text; and Val, if it is one character
	Input                // the value in slot Val
	Here                 // x
	There                // y
	Local                // the variable of the loop whose ID is Val
	StateVar             // state number Val
	Case
	AllCells

	// The words of the answer.
	Cost
	Ways
	Reached
	Costs
	Route
	Moves
	Regions
	Sizes
	Reach
	Region

	Operation     // Op, on one or two integers or points
	Point         // its coordinates
	Coordinate    // a point, of which this is axis Val
	Element       // a list, then a point or an integer for each index
	List          // its elements; Text names a predeclared one
	Span          // LO, HI
	Comprehension // SET, EXPR and perhaps COND, for the loop whose ID is Val
	In            // a value, a list
	If            // a condition, two values
	Extreme       // Op, Min or Max, of integers and lists
	Sum           // a list
	Len           // a list
	Sorted        // a list
	Count         // a list, a value
	Find          // a list, a value
	Distinct      // lists
	Unique        // a list
	Connected     // two lists, the ends of some links
	Acyclic       // likewise
	// Nested is a list with two loops: SET, and the Comprehension that gives a row for each
	// value of the loop whose ID is Val.
	Nested
	// OfSearch is a word of the answer of a named search, which Word tells: the Input that is the
	// search, and then a value for each of its parameters. The costs of a search that has no
	// parameters are that Input alone.
	OfSearch
)

// An Expr is an expression. Its methods, except Constant, take nil as an expression that is absent.
type Expr struct {
	Kind Kind
	Op   expr.Op
	Type Type
	Val  int64
	Text string
	Args []*Expr

	Pos      fault.Place // where errors point
	from, to fault.Place // its text; zero if it was not parsed
	size     int         // the nodes under it
	isPassed bool        // it is an argument, standing where a function has its parameter
}

// Literal returns the expression for v.
func Literal(v int64) *Expr { return &Expr{Kind: Number, Val: v} }

// Apply returns an operation on integers.
func Apply(op expr.Op, args ...*Expr) *Expr {
	return &Expr{Kind: Operation, Op: op, Pos: args[0].Pos, Args: args}
}

// Not returns the opposite of a condition.
func Not(cond *Expr) *Expr { return Apply(expr.Not, cond) }

// IsPassed reports whether e is the argument of a function, in the place of a parameter.
func (e *Expr) IsPassed() bool { return e.isPassed }

// Word returns which word of the answer an OfSearch is, such as Cost or Reach.
func (e *Expr) Word() Kind { return Kind(e.Val) }

// Filter returns the condition of a Comprehension, or nil.
func (e *Expr) Filter() *Expr {
	if len(e.Args) < 3 {
		return nil
	}
	return e.Args[2]
}

// Walk yields e and every node under it.
func (e *Expr) Walk(yield func(*Expr) bool) { e.walk(yield) }

func (e *Expr) walk(yield func(*Expr) bool) bool {
	if e == nil {
		return true
	}
	if !yield(e) {
		return false
	}
	for _, arg := range e.Args {
		if !arg.walk(yield) {
			return false
		}
	}
	return true
}

// Uses reports whether e holds a node of any of the given kinds.
func (e *Expr) Uses(kinds ...Kind) bool {
	return !e.walk(func(n *Expr) bool { return !slices.Contains(kinds, n.Kind) })
}

// Mentions reports whether e holds a node of a kind with the given Val.
func (e *Expr) Mentions(kind Kind, val int64) bool {
	return !e.walk(func(n *Expr) bool { return n.Kind != kind || n.Val != val })
}

// Is reports whether e is the given operation.
func (e *Expr) Is(op expr.Op) bool { return e != nil && e.Kind == Operation && e.Op == op }

// Equal reports whether e and f are written alike.
func (e *Expr) Equal(f *Expr) bool {
	if e == nil || f == nil {
		return e == f
	}
	sameNode := e.Kind == f.Kind && e.Op == f.Op && e.Val == f.Val && e.Text == f.Text
	return sameNode && slices.EqualFunc(e.Args, f.Args, (*Expr).Equal)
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
	changed := *e
	changed.Args = nil
	for _, arg := range e.Args {
		changed.Args = append(changed.Args, arg.Rewrite(swap))
	}
	if slices.Equal(changed.Args, e.Args) {
		return e
	}
	return &changed
}

// Conjuncts returns the parts of a condition that `and` joins.
func (e *Expr) Conjuncts() []*Expr {
	switch {
	case e == nil:
		return nil
	case e.Is(expr.And):
		return append(e.Args[0].Conjuncts(), e.Args[1].Conjuncts()...)
	}
	return []*Expr{e}
}

// Constant returns the value of an integer that is made of literals alone, is
// defined, and stays within 64 bits.
func (e *Expr) Constant() (int64, bool) {
	switch {
	case e.Kind == Number, e.Kind == String && e.Type.Base == Character:
		return e.Val, true
	case e.Kind == Extreme && len(e.Args) == 1:
		return e.Args[0].Constant()
	case e.Kind == Extreme:
		ofTheRest := &Expr{Kind: Extreme, Op: e.Op, Args: e.Args[1:]}
		return Apply(e.Op, e.Args[0], ofTheRest).Constant()
	case e.Kind != Operation:
		return 0, false
	}
	var args [2]int64
	for i, arg := range e.Args {
		v, ok := arg.Constant()
		if !ok {
			return 0, false
		}
		args[i] = v
	}
	if !e.Op.Defined(args[0], args[1]) {
		return 0, false
	}
	return e.Op.Apply(args[0], args[1])
}

// PointOf returns the literal for a point, or for an integer if it has one coordinate.
func PointOf(coordinates []int64) *Expr {
	if len(coordinates) == 1 {
		return Literal(coordinates[0])
	}
	point := &Expr{Kind: Point, Type: Type{Base: PointType, Axes: len(coordinates)}}
	for _, v := range coordinates {
		point.Args = append(point.Args, Literal(v))
	}
	return point
}
