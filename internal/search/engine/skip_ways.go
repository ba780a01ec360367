package engine

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A countedOffer is an offer with the ways to its source.
type countedOffer struct {
	slotRange
	source int64
	ways   count
}

// A slotPlace is one slot of one list.
type slotPlace struct {
	slotList
	slot int64
}

func (o *countedOffer) first() slotPlace { return slotPlace{o.slotList, o.slots.Lo} }
func (o *countedOffer) last() slotPlace  { return slotPlace{o.slotList, o.slots.Hi} }

// compare orders places by list, and then by slot.
func (a slotPlace) compare(b slotPlace) int {
	if a.slotList == b.slotList {
		return cmp.Compare(a.slot, b.slot)
	}
	return cmp.Or(cmp.Compare(a.step, b.step), cmp.Compare(a.residue, b.residue))
}

// deliverWays takes all the cheapest offers together. Each slot gets the sum of
// the ways of those that cover it, by one sweep over their ends.
func (r *rangeMove) deliverWays(s *search) {
	m := s.q.Meter
	cost := r.offers[0].Cost
	byFirst := r.popOffers(s.q, cost)
	defer limit.Free(m, byFirst)
	byLast := append(limit.Grow(m, []countedOffer(nil), len(byFirst)), byFirst...)
	defer limit.Free(m, byLast)
	slices.SortFunc(byFirst, func(a, b countedOffer) int { return a.first().compare(b.first()) })
	slices.SortFunc(byLast, func(a, b countedOffer) int { return a.last().compare(b.last()) })

	line := sweepLine{search: s, move: r, cost: cost}
	unopened := byFirst
	for i := range byLast {
		ending := &byLast[i]
		for len(unopened) > 0 && unopened[0].first().compare(ending.last()) <= 0 {
			line.open(&unopened[0])
			unopened = unopened[1:]
		}
		if isNewEnd := i == 0 || ending.last() != byLast[i-1].last(); isNewEnd {
			line.coverTo(ending.slots.Hi)
		}
		line.close(ending)
	}
}

// popOffers removes the offers of the least cost, and returns those that can lead anywhere.
func (r *rangeMove) popOffers(q *problem.Query, cost problem.Cost) (offers []countedOffer) {
	m := q.Meter
	for len(r.offers) > 0 && r.offers[0].Cost == cost {
		x := r.offers.pop().Node
		offer := countedOffer{slotRange: r.slotsFrom(q, x), source: x, ways: r.ways[x]}
		delete(r.ways, x)
		m.Release(hashedSize)
		m.Tick(1)
		if offer.slots.Empty() || cost > q.Limit {
			offer.ways.set(m, count{})
			continue
		}
		offers = limit.Append(m, offers, offer)
	}
	return offers
}

// A sweepLine passes over the slots, and keeps the sum of the ways of the offers that are open where it stands.
type sweepLine struct {
	search *search
	move   *rangeMove
	cost   problem.Cost // of every offer

	at           int64         // the slots before it are done
	longest      *countedOffer // the open offer that ends last, so it covers any slot that the others do
	sum, scratch big.Int
}

// open moves the line to the first slot of an offer, and counts the offer in.
func (l *sweepLine) open(o *countedOffer) {
	anyOpen := l.sum.Sign() > 0
	if anyOpen && l.at < o.slots.Lo {
		l.coverTo(o.slots.Lo - 1)
	}
	l.at = o.slots.Lo
	if !anyOpen || o.slots.Hi > l.longest.slots.Hi {
		l.longest = o
	}
	l.sum.Add(&l.sum, o.ways.value(&l.scratch))
}

// close counts out an offer whose last slot has been covered.
func (l *sweepLine) close(o *countedOffer) {
	l.at = o.slots.Hi // covering that slot again does nothing, and the one after it could wrap
	l.sum.Sub(&l.sum, o.ways.value(&l.scratch))
	o.ways.set(l.search.q.Meter, count{})
}

// coverTo gives the sum to the slots from the line up to last.
func (l *sweepLine) coverTo(last int64) {
	s := l.search
	s.at = problem.Arrival{Cost: l.cost, Node: l.longest.source}
	s.atWays.set(s.q.Meter, countOf(s.q.Meter, &l.sum))
	l.move.cover(s, slotRange{l.longest.slotList, arith.Range{Lo: l.at, Hi: last}})
}
