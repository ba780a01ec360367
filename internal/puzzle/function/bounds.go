package function

import (
	"math"

	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// integerFor returns the narrowest integer that holds values up to a magnitude.
func integerFor(largest float64) signature.Scalar {
	if largest <= math.MaxInt32 {
		return signature.Int
	}
	return signature.Long
}

// unbounded stands for any 64-bit value. It is finite, so that a product with 0 is 0.
const unbounded = float64(math.MaxInt64)

// bounds gives an upper bound on the magnitude of a puzzle's values, over all legal inputs.
// One that is too high only declares 64 bits where 32 would do.
type bounds struct{ *syntax.Puzzle }

func (b bounds) ofStep(step syntax.Step) (largest float64) {
	switch {
	case step.Expr != nil:
		return b.of(step.Expr)
	case step.Search != nil:
		return b.ofCost(step.Search)
	case step.Type.Base == syntax.Character:
		return math.MaxUint16
	case len(step.Bounds) == 0:
		return unbounded
	}
	for _, r := range step.Bounds {
		largest = max(largest, b.of(r.Lo, r.Hi))
	}
	return largest
}

// of returns a bound on all of some expressions, and on the elements of those that are lists.
func (b bounds) of(exprs ...*syntax.Expr) (largest float64) {
	for _, e := range exprs {
		if e != nil {
			largest = max(largest, min(b.ofOne(e), unbounded))
		}
	}
	return largest
}

func (b bounds) ofOne(e *syntax.Expr) float64 {
	if v, ok := e.Constant(); ok {
		return math.Abs(float64(v))
	}
	switch e.Kind {
	case syntax.Input:
		return b.ofStep(b.Steps[e.Val])
	case syntax.Cost, syntax.Costs:
		return b.ofCost(&b.Search)
	case syntax.Here, syntax.There, syntax.Route, syntax.AllCells:
		return b.ofCoordinates()
	case syntax.Case, syntax.Reached, syntax.Regions, syntax.Region, syntax.Sizes, syntax.Len, syntax.Count, syntax.Find:
		return math.MaxInt32 / 2 // they count what is held in memory
	case syntax.In, syntax.Distinct, syntax.Reach, syntax.Connected, syntax.Acyclic:
		return 1
	case syntax.Element, syntax.Coordinate, syntax.Sorted, syntax.Unique:
		return b.of(e.Args[0])
	case syntax.Point, syntax.List, syntax.Span, syntax.Extreme:
		return b.of(e.Args...)
	case syntax.If:
		return b.of(e.Args[1:]...)
	case syntax.OfSearch:
		if word := e.Word(); word != syntax.Cost && word != syntax.Costs {
			return b.of(&syntax.Expr{Kind: word})
		}
		return b.of(e.Args[0])
	case syntax.Comprehension, syntax.Nested:
		return b.of(withSetFor(e.Val, e.Args[0], e.Args[1]))
	case syntax.Sum:
		return b.ofLength(e.Args[0]) * b.of(e.Args[0])
	case syntax.Operation:
		return b.ofOperation(e)
	}
	return unbounded
}

// ofLength bounds how many elements a list has.
func (b bounds) ofLength(list *syntax.Expr) float64 {
	switch list.Kind {
	case syntax.AllCells:
		return b.ofCellCount()
	case syntax.Span:
		return b.ofSize(syntax.Range{Lo: list.Args[0], Hi: list.Args[1]})
	case syntax.Comprehension:
		return b.ofLength(list.Args[0])
	}
	return unbounded
}

func (b bounds) ofSize(r syntax.Range) float64 { return b.of(r.Lo) + b.of(r.Hi) + 1 }

func (b bounds) ofCellCount() float64 {
	count := 1.0
	for _, axis := range b.Cells {
		count *= b.ofSize(axis.Range)
	}
	return count
}

// withSetFor puts a loop's set in the place of its variable, since the same bound holds for both.
func withSetFor(loop int64, set, body *syntax.Expr) *syntax.Expr {
	return body.Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e.Kind == syntax.Local && e.Val == loop {
			return set
		}
		return nil
	})
}

func (b bounds) ofOperation(e *syntax.Expr) float64 {
	switch e.Op {
	case expr.Add, expr.Sub:
		return b.of(e.Args[0]) + b.of(e.Args[1])
	case expr.Mul:
		return b.of(e.Args[0]) * b.of(e.Args[1])
	case expr.Neg, expr.Abs, expr.Div:
		return b.of(e.Args[0])
	case expr.Mod:
		return b.of(e.Args[1])
	case expr.Eq, expr.Ne, expr.Lt, expr.Le, expr.Gt, expr.Ge, expr.And, expr.Or, expr.Not:
		return 1
	}
	return unbounded
}

func (b bounds) ofCoordinates() (largest float64) {
	for _, axis := range b.Cells {
		largest = max(largest, b.of(axis.Lo, axis.Hi))
	}
	return largest
}

// ofCost bounds a cheapest route, which visits no cell twice in the same state.
func (b bounds) ofCost(search *syntax.Search) float64 {
	places := b.ofCellCount()
	for _, state := range search.States {
		places *= b.ofSize(state.Range)
	}
	dearest := 1.0
	for _, move := range search.Moves {
		price := move.Cost
		for i := len(move.Loops) - 1; i >= 0 && price != nil; i-- {
			price = withSetFor(move.Loops[i].ID, move.Loops[i].Set, price)
		}
		dearest = max(dearest, b.of(price))
	}
	if search.Objective == syntax.LeastMax {
		return dearest
	}
	return places * dearest
}
