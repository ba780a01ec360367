package engine

import (
	"math/big"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// An Entry is a cell and a cost of reaching it.
type Entry struct {
	Cost problem.Cost
	Cell int64
}

// A search is what the cell-by-cell engines share. They differ only in the
// order in which they settle cells.
type search struct {
	table
	trace      *Trace
	exhaustive bool // go on past the goal

	at       Entry // the cell whose moves are being tried
	weight   count // the ways to it
	improved []Entry
	relaxFn  func(rule int, y int64, price problem.Cost) // relax, bound once

	best    Entry // the cheapest goal so far
	total   count // the ways to goals at that cost
	reached int64
}

func newSearch(p *problem.Problem, trace *Trace, dense bool) *search {
	s := &search{table: newTable(p, dense), trace: trace, exhaustive: p.Wants.Exhaustive(), best: Entry{Cost: problem.Unreached}}
	s.relaxFn = s.relax
	return s
}

// starts yields each start once, having given it the cost 0.
func (s *search) starts(yield func(Entry) bool) {
	for cell := range s.p.Start.All {
		i := s.slot(cell)
		if s.costAt(i) == 0 {
			continue
		}
		if s.setCost(i, 0); s.p.Wants.Ways {
			s.ways[i] = count{small: 1}
		}
		if s.trace != nil {
			s.trace.start(cell)
		}
		if !yield(Entry{0, cell}) {
			return
		}
	}
}

// stale reports whether a cheaper entry for the same cell has replaced e.
func (s *search) stale(e Entry) bool { return e.Cost != s.cost(e.Cell) }

// settle takes a cell whose cost is final, and reports whether the search goes on.
func (s *search) settle(e Entry) bool {
	p := s.p
	if e.Cost > s.best.Cost && !s.exhaustive {
		return false
	}
	s.at, s.improved = e, s.improved[:0]
	s.reached++
	p.Meter.Tick(len(p.Moves))
	if p.Wants.Ways {
		i := s.slot(e.Cell)
		s.weight.set(p.Meter, s.ways[i])
		s.ways[i] = count{}
	}
	isGoal := p.Goal != nil && (p.Goal.Single && e.Cell == p.Goal.Cell || !p.Goal.Single && p.Goal.Has(e.Cell))
	if s.trace != nil {
		s.trace.settle(e, isGoal)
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

// expand tries moves from the cell just settled, and returns the cells that
// have become cheaper since it was.
func (s *search) expand(moves []*problem.Move) []Entry {
	x, plain := s.at.Cell, s.slots == nil && s.ways == nil && s.trace == nil
	for _, m := range moves {
		if m.Affine == nil {
			s.p.Edges(m, x, s.relaxFn)
			continue
		}
		// Most moves improve nothing, and where that is all there is to know, the
		// call is worth saving.
		y := m.Affine.At(x)
		if m.Affine.Domain.Has(x) && (!plain || s.at.Cost.Plus(m.Price) < s.costAt(int(y-s.first))) {
			s.relax(m.Rule, y, m.Price)
		}
	}
	return s.improved
}

// relax tries one move. A cell may be improved after it was first seen; marking
// it done at that moment would be right only for equal costs.
func (s *search) relax(rule int, y int64, price problem.Cost) {
	cost := s.at.Cost.Plus(price)
	if s.trace != nil {
		s.trace.try(Try{Rule: rule, To: y, Price: price, Cost: cost, Was: s.cost(y)}, s.p.Limit)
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
		s.from[i], s.rule[i] = s.at.Cell, int32(rule+1)
	}
	if s.ways != nil {
		s.ways[i].set(s.p.Meter, s.weight.share())
	}
	if len(s.improved) == cap(s.improved) {
		s.improved = limit.Grow(s.p.Meter, s.improved, 1)
	}
	s.improved = append(s.improved, Entry{cost, y})
}

func (s *search) result() Result {
	wants, result := s.p.Wants, Result{Cost: s.best.Cost}
	if wants.Route && result.Found() {
		result.Route = s.routeTo(s.best.Cell)
	}
	if wants.Ways {
		result.Ways = new(big.Int).Set(s.total.value(new(big.Int)))
	}
	if wants.Reached {
		result.Reached = s.reached
	}
	if wants.Costs {
		result.Costs = unreachedCosts(s.p)
		for i := range result.Costs {
			s.p.Meter.Tick(1)
			result.Costs[i] = s.cost(s.first + int64(i))
		}
	}
	return result
}
