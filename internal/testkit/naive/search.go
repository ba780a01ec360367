package naive

import (
	"cmp"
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

func (in *interpreter) search(s *syntax.Search, to *syntax.Ends, countsWays bool) Answer {
	a := Answer{Moves: map[Node][]Move{}, Starts: map[Node]bool{}, Goals: map[Node]bool{}, least: map[Node]*big.Int{}}
	var ranges []syntax.Range
	first := &value{}
	for _, state := range s.States {
		ranges = append(ranges, state.Range)
		first.tuple = append(first.tuple, in.must(state.Start, nil).tuple[0])
	}
	cells, states := in.cells().list, points(in.ranges(ranges))
	exists := map[Node]bool{}
	for _, cell := range cells {
		for _, state := range states {
			exists[position{cell, state}.node()] = true
		}
	}
	var starts []Node
	for _, cell := range cells {
		for _, state := range states {
			p := position{cell, state}
			a.Moves[p.node()] = in.moves(s, p, exists, countsWays)
			a.Goals[p.node()] = to != nil && in.among(*to, p)
			if state.equals(first) && in.among(s.From, p) {
				a.Starts[p.node()], starts = true, append(starts, p.node())
			}
		}
	}
	if in.badCost {
		panic(undefinedValue{})
	}
	in.relax(&a, s.Within)
	for _, cell := range cells {
		var least *big.Int
		for _, state := range states {
			least = lesser(least, a.least[position{cell, state}.node()])
		}
		a.Costs = append(a.Costs, least)
		if least != nil {
			a.Reached++
		}
	}
	a.findCost(to)
	a.findRegions(starts)
	if countsWays && a.Cost != nil {
		a.Ways = new(big.Int)
		onward := map[Node]*big.Int{}
		for _, start := range starts {
			a.Ways.Add(a.Ways, a.waysFrom(start, onward))
		}
	}
	return a
}

func lesser(a, b *big.Int) *big.Int {
	if a == nil || b != nil && b.Cmp(a) < 0 {
		return b
	}
	return a
}

func (in *interpreter) among(ends syntax.Ends, p position) bool {
	if ends.Which == syntax.One {
		return in.must(ends.Expr, nil).equals(p.cell)
	}
	return in.eval(ends.Expr, p.vars()).holds()
}

func (in *interpreter) moves(s *syntax.Search, from position, exists map[Node]bool, countsWays bool) (moves []Move) {
	for rule, m := range s.Moves {
		for _, v := range in.loopValues(m.Loops, from.vars()) {
			move, ok := in.move(m, from, v)
			if !ok || !exists[move.To] {
				continue
			}
			move.Rule = rule
			in.badCost = in.badCost || move.Cost.Sign() < 0 || move.Cost.Sign() == 0 && countsWays
			if move.deadline == nil || move.deadline.Sign() >= 0 {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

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

func (in *interpreter) move(m syntax.Move, from position, v vars) (move Move, ok bool) {
	to := position{in.eval(m.Dest, v), &value{tuple: slices.Clone(from.states.tuple)}}
	v[variable{syntax.There, 0}] = to.cell
	if to.cell == nil || m.If != nil && !in.eval(m.If, v).holds() {
		return move, false
	}
	for _, set := range m.Sets {
		state := in.eval(set.Value, v)
		if state == nil {
			return move, false
		}
		to.states.tuple[set.State] = state.tuple[0]
	}
	cost, deadline := in.eval(m.Cost, v), small(-1)
	if m.Before != nil {
		deadline = in.eval(m.Before, v)
	}
	if cost == nil {
		return move, false
	}
	move = Move{To: to.node(), Cost: cost.tuple[0]}
	if deadline == nil || !deadline.equals(small(-1)) {
		move.deadline = cmp.Or(deadline, small(-2)).tuple[0]
	}
	return move, true
}

// relax tries every move until nothing changes.
func (in *interpreter) relax(a *Answer, within *syntax.Expr) {
	improve := func(node Node, cost *big.Int) bool {
		tooDear := within != nil && cost.Cmp(in.must(within, nil).tuple[0]) > 0
		if tooDear || lesser(a.least[node], cost) != cost {
			return false
		}
		a.least[node] = cost
		return true
	}
	for node := range a.Starts {
		improve(node, new(big.Int))
	}
	for changed := true; changed; {
		changed = false
		for node, cost := range a.least {
			for _, m := range a.Moves[node] {
				changed = m.InTime(cost) && improve(m.To, new(big.Int).Add(cost, m.Cost)) || changed
			}
		}
	}
}

func (a *Answer) findCost(to *syntax.Ends) {
	toAll := to != nil && to.Which == syntax.All
	if toAll {
		a.Cost = new(big.Int)
	}
	for node, isGoal := range a.Goals {
		switch cost := a.least[node]; {
		case !isGoal:
		case !toAll:
			a.Cost = lesser(a.Cost, cost)
		case cost == nil:
			a.Cost = nil
			return
		case cost.Cmp(a.Cost) > 0:
			a.Cost = cost
		}
	}
}

func (a *Answer) findRegions(starts []Node) {
	marked := map[Node]bool{}
	var mark func(Node) int64
	mark = func(node Node) (size int64) {
		if marked[node] {
			return 0
		}
		marked[node] = true
		for _, m := range a.Moves[node] {
			size += mark(m.To)
		}
		return size + 1
	}
	for _, start := range starts {
		if size := mark(start); size > 0 {
			a.Sizes = append(a.Sizes, size)
		}
	}
}

// waysFrom counts the ends of best routes that pass a node.
func (a *Answer) waysFrom(node Node, known map[Node]*big.Int) *big.Int {
	if known[node] != nil {
		return known[node]
	}
	here := a.least[node]
	known[node] = truth(a.Goals[node] && here.Cmp(a.Cost) == 0)
	for _, m := range a.Moves[node] {
		there := a.least[m.To]
		if there != nil && m.InTime(here) && there.Cmp(new(big.Int).Add(here, m.Cost)) == 0 {
			known[node].Add(known[node], a.waysFrom(m.To, known))
		}
	}
	return known[node]
}
