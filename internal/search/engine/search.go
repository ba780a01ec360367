package engine

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// An Arrival is a node and a cost of reaching it.
type Arrival = problem.Arrival

// A search is what the node-by-node engines share. They differ only in the
// order in which they settle nodes.
type search struct {
	table
	trace      *Trace
	exhaustive bool // go on past the goal

	at       Arrival // the node whose moves are being tried
	weight   count   // the ways to it
	improved []Arrival
	relaxFn  problem.Visit // relax, bound once

	best  Arrival // the cheapest goal so far
	total count   // the ways to goals at that cost
}

func newSearch(p *problem.Query, trace *Trace, dense bool) *search {
	s := &search{table: newTable(p, dense), trace: trace, exhaustive: p.Exhaustive()}
	s.best.Cost = problem.Unreached
	s.relaxFn = s.relax
	return s
}

// starts yields each start once, having given it the cost 0.
func (s *search) starts(yield func(Arrival) bool) {
	for node := range s.p.Starts {
		i := s.slot(node)
		if s.costAt(i) == 0 {
			continue
		}
		s.setCost(i, 0)
		if s.p.Wants.Ways {
			s.ways[i] = count{small: 1}
		}
		if s.trace != nil {
			s.trace.start(node)
		}
		if !yield(Arrival{Node: node}) {
			return
		}
	}
}

// stale reports whether a cheaper entry for the same node has replaced e.
func (s *search) stale(e Arrival) bool { return e.Cost != s.cost(e.Node) }

// settle takes a node whose cost is final, and reports whether the search goes on.
func (s *search) settle(e Arrival) bool {
	p := s.p
	if e.Cost > s.best.Cost && !s.exhaustive {
		return false
	}
	s.at, s.improved = e, s.improved[:0]
	p.Meter.Tick(len(p.Moves))
	if p.Wants.Ways {
		i := s.slot(e.Node)
		s.weight.set(p.Meter, s.ways[i])
		s.ways[i] = count{}
	}
	isGoal := p.Goal != nil && e.Node == p.Goal.Cell
	if p.Goal != nil && !p.Goal.Single {
		isGoal = p.IsGoal(e.Node)
	}
	if s.trace != nil {
		s.trace.settle(e, isGoal, s.waysSoFar())
	}
	if !isGoal || e.Cost > s.best.Cost {
		return true
	}
	if e.Cost < s.best.Cost {
		s.best = e
		s.total.set(p.Meter, count{})
	}
	s.total.add(p.Meter, s.weight)
	return s.exhaustive || p.Wants.Ways && !p.Goal.Single
}

// expand tries moves from the node just settled, and returns the nodes that
// have become cheaper since it was.
func (s *search) expand(moves []*problem.Move) []Arrival {
	x := s.at.Node
	// relax does nothing for a move that improves no cost, unless ways are counted
	// or steps recorded. In a dense table, one look then saves the call.
	canSkip := s.slots == nil && s.ways == nil && s.trace == nil
	for _, m := range moves {
		if m.Affine == nil {
			s.p.Edges(m, s.at, s.relaxFn)
			continue
		}
		y := m.Affine.At(x)
		if m.Affine.Domain.Has(x) && (!canSkip || s.at.Cost.Plus(m.Price) < s.costAt(int(y-s.first))) {
			s.relax(m.Rule, y, m.Price)
		}
	}
	return s.improved
}

// relax tries one move. A node may be improved after it was first seen; marking
// it done at that moment would be right only for equal costs.
func (s *search) relax(rule int, y int64, price problem.Cost) {
	cost := s.at.Cost.Plus(price)
	if s.trace != nil {
		s.record(rule, y, price)
	}
	if cost > s.p.Limit {
		return
	}
	i := s.slot(y)
	if known := s.costAt(i); cost >= known {
		if cost == known && s.ways != nil {
			s.ways[i].add(s.p.Meter, s.weight)
		}
		return
	}
	s.setCost(i, cost)
	if s.from != nil {
		s.from[i], s.rule[i] = s.at.Node, int32(rule+1)
	}
	if s.ways != nil {
		s.ways[i].set(s.p.Meter, s.weight.share())
	}
	if len(s.improved) == cap(s.improved) {
		s.improved = limit.Grow(s.p.Meter, s.improved, 1)
	}
	s.improved = append(s.improved, Arrival{Cost: cost, Node: y})
}

func (s *search) result() Result {
	p, result := s.p, Result{Cost: s.best.Cost}
	if p.Wants.Route && result.Found() {
		result.Route = s.routeTo(s.best.Node)
	}
	if p.Wants.Ways {
		result.Ways = new(big.Int).Set(s.total.value(new(big.Int)))
	}
	if p.Wants.Reached {
		result.Reached = s.reachedCells()
	}
	if p.NeedsCosts() {
		costs := unreachedCosts(p)
		s.each(func(e Arrival) {
			least := &costs[p.Cell(e.Node)-p.Cells.Lo]
			*least = int64(min(problem.Cost(*least), e.Cost))
		})
		result.Costs = costArray(costs)
	}
	return result
}

// reachedCells counts a cell once, in however many states it was reached.
func (s *search) reachedCells() (cells int64) {
	p := s.p
	if s.slots != nil && p.States != nil {
		p.Meter.Hold(int64(len(s.slots)), hashedSize)
		seen := map[int64]bool{}
		s.each(func(e Arrival) { seen[p.Cell(e.Node)] = true })
		return int64(len(seen))
	}
	// The nodes of a cell are neighbours in a dense table.
	var last int64
	s.each(func(e Arrival) {
		if cell := p.Cell(e.Node); cells == 0 || cell != last {
			cells++
			last = cell
		}
	})
	return cells
}
