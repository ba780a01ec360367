package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A short loop is unrolled into one move for each of its values, which makes
// `x + d for d in sides` four constant offsets.
const (
	shortList  = 128  // elements
	shortRange = 16   // values
	fewPowers  = 64   // values of an exponent
	maxCopies  = 1024 // of one move
)

// A Move is a move on numbered cells, in integer expressions.
type Move struct {
	Loops  []Loop // outermost first; the variable of the first is K
	Dest   *expr.Expr
	Offset []int64      // on a grid, if the move is x + Offset
	Inside []*expr.Expr // on a grid, these keep Dest from running into another row
	Conds  []*expr.Expr // all must hold
	Cost   *expr.Expr
	Sets   []Set
	Before *expr.Expr
}

// A Loop runs a variable through a range.
type Loop struct{ Variable, Lo, Hi *expr.Expr }

// A Set gives a state its value after a move.
type Set struct {
	State int
	Value *expr.Expr
}

// UseStates gives the states of the search being lowered their ranges. State i
// gets the slot expr.FirstVar + i.
func (ev *Evaluator) UseStates(ranges arith.Box) {
	ev.states = nil
	for i, r := range ranges {
		ev.states = append(ev.states, expr.Variable(expr.FirstVar+i, r))
	}
	ev.nextSlot = expr.FirstVar + len(ranges)
}

// Moves lowers a move statement, to any number of moves.
func (ev *Evaluator) Moves(source syntax.Move) (moves []Move) {
	ev.Cells() // from here on, ev.cells is set
	ev.lowerLoops(source, 0, Move{}, 1, func(m Move) { moves = append(moves, m) })
	return moves
}

// lowerLoops lowers the loops from the nth on, and then the rest of the move. m has what
// the earlier loops gave, and unrolling them has made so many copies of the move.
func (ev *Evaluator) lowerLoops(source syntax.Move, n int, m Move, copies int64, emit func(Move)) {
	if n == len(source.Loops) {
		emit(ev.finish(source, m))
		return
	}
	loop := source.Loops[n]
	v := ev.viewForMove(loop.Set)
	next := func(m Move, position *expr.Expr, copies int64) {
		element, keep := v.at(position)
		ev.bind(loop.ID, element)
		m.Conds = slices.Clip(m.Conds)
		if keep != nil {
			m.Conds = append(m.Conds, keep)
		}
		if whole := ev.wholeList(loop.Set, v); whole != nil {
			m.Conds = append(m.Conds, whole)
		}
		ev.lowerLoops(source, n+1, m, copies, emit)
	}
	if all, ok := ev.shortLoop(source, loop, v); ok && all.Size()*copies <= maxCopies {
		for position := range all.Each {
			next(m, expr.Literal(position), copies*all.Size())
		}
		return
	}
	variable := expr.Loop
	if m.Loops != nil {
		variable = ev.newVariable(loop.Set, v)
		defer func() { ev.nextSlot-- }()
	}
	m.Loops = append(slices.Clip(m.Loops), Loop{Variable: variable, Lo: v.lo, Hi: v.hi})
	next(m, variable, copies)
}

// viewForMove returns the set of a move's loop, in a form that the engines can see into.
func (ev *Evaluator) viewForMove(set *syntax.Expr) view {
	for set.Kind == syntax.Sorted && varies(set, nil) { // the order of the moves changes no answer
		set = set.Args[0]
	}
	ev.inMoveLoop = true
	defer func() { ev.inMoveLoop = false }()
	return ev.view(set)
}

// shortLoop returns the positions of a loop that is worth unrolling. A lone
// range on the line is not, since the tuned engines look for it.
func (ev *Evaluator) shortLoop(source syntax.Move, loop syntax.Loop, v view) (arith.Range, bool) {
	all := arith.Range{Lo: v.lo.Val, Hi: v.hi.Val}
	switch {
	case v.lo.Op != expr.Num || v.hi.Op != expr.Num:
		return all, false
	case loop.Set.Kind != syntax.Span:
		return all, all.Size() <= shortList
	case isExponentIn(source.Dest, loop): // each power then becomes a constant
		return all, all.Size() <= fewPowers
	}
	return all, all.Size() <= shortRange && (ev.Puzzle.IsGrid() || len(source.Loops) > 1)
}

// isExponentIn reports whether an expression raises something to the power of a loop's variable.
func isExponentIn(e *syntax.Expr, loop syntax.Loop) bool {
	for n := range e.Walk {
		if n.Is(expr.Pow) && n.Args[1].Mentions(syntax.Local, loop.ID) {
			return true
		}
	}
	return false
}

// wholeList returns a condition that is undefined where any element of a list
// that varies is, or nil if none can be.
func (ev *Evaluator) wholeList(list *syntax.Expr, v view) *expr.Expr {
	if list.Kind == syntax.Span || !varies(list, nil) {
		return nil
	}
	w := ev.walk(list, v)
	partial := func(f expr.Func) bool { return f.Bounds.Partial }
	if !slices.ContainsFunc(w.parts, partial) && (w.keep == nil || !partial(*w.keep)) {
		return nil
	}
	return ev.length(list)
}

// finish lowers all of a move but its loops, whose variables are now bound.
func (ev *Evaluator) finish(source syntax.Move, m Move) Move {
	ev.Meter.Tick(1)
	dest := ev.lower(source.Dest)
	m.Dest = dest.parts[0]
	if ev.Puzzle.IsGrid() {
		ev.placeOnGrid(&m, dest)
		ev.target = dest.parts
		defer func() { ev.target = nil }()
	}
	ev.noteShifts(m, dest)
	defer func() { ev.shifts = nil }()
	if source.If != nil {
		m.Conds = append(slices.Clip(m.Conds), ev.OfCell(source.If))
		ev.narrowBySight(&m)
	}
	m.Cost = ev.OfCell(source.Cost)
	m.Before = ev.Lower(source.Before)
	for _, set := range source.Sets {
		m.Sets = append(m.Sets, Set{State: set.State, Value: ev.Lower(set.Value)})
	}
	return m
}

// noteShifts lets endsOfMove work out how far a move goes.
func (ev *Evaluator) noteShifts(m Move, dest operand) {
	ev.moveVars = ev.vars()
	if m.Loops != nil {
		ev.moveVars.K.Lo = expr.Bound(m.Loops[0].Lo, ev.vars()).Lo
		ev.moveVars.K.Hi = max(expr.Bound(m.Loops[0].Hi, ev.vars()).Hi, ev.moveVars.K.Lo)
	}
	ev.shifts = func() (shifts []*expr.Expr) {
		for i, here := range ev.cell(expr.Source).parts {
			shifts = append(shifts, ev.withoutCancelled(expr.Binary(expr.Sub, dest.parts[i], here)))
		}
		return shifts
	}
}

// placeOnGrid numbers a destination. A number within the cells stands for the
// point if every coordinate but the first is in its range.
func (ev *Evaluator) placeOnGrid(m *Move, dest operand) {
	if dest.cell != nil && dest.cell != expr.Source {
		m.Dest = dest.cell
		return
	}
	here := ev.coordinates(expr.Source)
	relative := expr.Source // the destination, as x plus a shift along each axis
	constant := true        // every shift is
	for i, axis := range ev.cells {
		shift := ev.withoutCancelled(expr.Binary(expr.Sub, dest.parts[i], here[i]))
		relative = expr.Binary(expr.Add, relative, expr.Binary(expr.Mul, shift, expr.Literal(ev.cells.Stride(i))))
		constant = constant && shift.Op == expr.Num
		m.Offset = append(m.Offset, shift.Val)
		mayChange := shift.Op != expr.Num || shift.Val != 0
		if i > 0 && mayChange {
			m.Inside = append(m.Inside, inRange(dest.parts[i], expr.Literal(axis.Lo), expr.Literal(axis.Hi)))
		}
	}
	if !constant {
		m.Offset = nil
	}
	m.Dest = expr.Simplify(relative)
	if absolute := Pack(dest.parts, ev.cells); !constant && !absolute.Uses(expr.UsesX) {
		m.Dest = absolute
	}
}

// withoutCancelled simplifies e, and drops the terms that cancel and are always defined.
func (ev *Evaluator) withoutCancelled(e *expr.Expr) *expr.Expr {
	sum := expr.Linear(e)
	sum.Terms = slices.DeleteFunc(sum.Terms, func(t expr.Term) bool {
		return t.Times == 0 && !expr.Bound(t.Atom, ev.vars()).Partial
	})
	return sum.Expr()
}
