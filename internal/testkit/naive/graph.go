package naive

import (
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A position is a cell and a tuple of states.
type position struct{ cell, states *value }

func (p position) node() Node { return Node(p.cell.key() + " " + p.states.key()) }

func (p position) vars() vars {
	v := vars{{syntax.Here, 0}: p.cell}
	for i, state := range p.states.tuple {
		v[variable{syntax.StateVar, int64(i)}] = integer(state)
	}
	return v
}

// A graph is a search with all its positions listed.
type graph struct {
	*interpreter
	rules      *syntax.Search
	countsWays bool
	cells      []*value
	states     []*value
	firstState *value // that of every start
	exists     map[Node]bool
}

func (in *interpreter) newGraph(s *syntax.Search, countsWays bool) (*graph, error) {
	g := &graph{interpreter: in, rules: s, countsWays: countsWays, firstState: &value{}, exists: map[Node]bool{}}
	var ranges []syntax.Range
	for _, state := range s.States {
		start, err := in.defined(state.Start, nil)
		if err != nil {
			return nil, err
		}
		g.firstState.tuple = append(g.firstState.tuple, start.tuple[0])
		ranges = append(ranges, state.Range)
	}
	cells := in.cells()
	shape, err := in.ranges(ranges)
	if cells == nil || err != nil {
		return nil, errUndefined
	}
	g.cells = cells.list
	g.states = points(shape)
	for p := range g.positions {
		g.exists[p.node()] = true
	}
	return g, nil
}

// positions yields each cell in each state, in order.
func (g *graph) positions(yield func(position) bool) {
	for _, cell := range g.cells {
		for _, state := range g.states {
			if !yield(position{cell, state}) {
				return
			}
		}
	}
}

// among returns the test of whether a position is among some ends, which may be nil.
func (g *graph) among(ends *syntax.Ends) (func(position) bool, error) {
	switch {
	case ends == nil:
		return func(position) bool { return false }, nil
	case ends.Which == syntax.One:
		cell, err := g.defined(ends.Expr, nil)
		if err == nil && count(g.cells, cell) == 0 {
			err = errUndefined
		}
		return func(p position) bool { return p.cell.equals(cell) }, err
	}
	return func(p position) bool { return g.eval(ends.Expr, p.vars()).holds() }, nil
}

// movesFrom returns every use of every rule from a position.
func (g *graph) movesFrom(from position) (moves []Move) {
	for rule, m := range g.rules.Moves {
		if !g.varies(m.Cost) && g.forbids(g.eval(m.Cost, nil)) { // even if the move is never made
			g.met.BadCost = true
		}
		for _, v := range g.loopValues(m.Loops, from.vars()) {
			move, ok := g.move(m, from, v)
			if !ok || !g.exists[move.To] {
				continue
			}
			if g.forbids(integer(move.Cost)) {
				g.met.BadCost = true
				continue
			}
			move.Rule = rule
			if move.deadline == nil || move.deadline.Sign() >= 0 {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// varies reports whether an expression has a variable, other than the parameters of the search.
func (g *graph) varies(e *syntax.Expr) bool {
	for n := range e.Walk {
		if n.Kind == syntax.Local && g.parameters[n.Val] == nil {
			return true
		}
	}
	return e.Uses(syntax.Here, syntax.There, syntax.StateVar)
}

// forbids reports whether a price is defined, and one that no move may have.
func (g *graph) forbids(price *value) bool {
	if price == nil || g.rules.Objective.IsSigned() {
		return false
	}
	sign := price.tuple[0].Sign()
	return sign < 0 || sign == 0 && g.countsWays
}

// loopValues returns v with each combination of the loops' values.
func (in *interpreter) loopValues(loops []syntax.Loop, v vars) (all []vars) {
	if len(loops) == 0 {
		return []vars{v}
	}
	if set := in.eval(loops[0].Set, v); set != nil {
		for _, element := range set.list {
			all = append(all, in.loopValues(loops[1:], v.with(syntax.Local, loops[0].ID, element))...)
		}
	}
	return all
}

// move returns the use of a rule for some values of its loops, if its condition holds
// and its parts are defined.
func (in *interpreter) move(m syntax.Move, from position, v vars) (move Move, ok bool) {
	to := position{in.eval(m.Dest, v), &value{tuple: slices.Clone(from.states.tuple)}}
	v[variable{syntax.There, 0}] = to.cell
	if to.cell == nil || m.If != nil && !in.eval(m.If, v).holds() {
		return Move{}, false
	}
	for _, set := range m.Sets {
		state := in.eval(set.Value, v)
		if state == nil {
			return Move{}, false
		}
		to.states.tuple[set.State] = state.tuple[0]
	}
	cost := in.eval(m.Cost, v)
	if cost == nil {
		return Move{}, false
	}
	return Move{To: to.node(), Cost: cost.tuple[0], deadline: in.deadline(m.Before, v)}, true
}

// deadline returns nil if there is none, and a negative number for one that cannot be met.
func (in *interpreter) deadline(before *syntax.Expr, v vars) *big.Int {
	if before == nil {
		return nil
	}
	switch deadline := in.eval(before, v); {
	case deadline == nil:
		return big.NewInt(-1)
	case deadline.equals(small(-1)): // a second search never comes there
		return nil
	default:
		return deadline.tuple[0]
	}
}
