package engine

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A weighted offer is one with the ways to its source.
type weighted struct {
	slotRange
	source int64
	ways   count
}

func (a *weighted) compare(aSlot int64, b *weighted, bSlot int64) int {
	if a.slotList == b.slotList {
		return cmp.Compare(aSlot, bSlot)
	}
	return cmp.Or(cmp.Compare(a.step, b.step), cmp.Compare(a.residue, b.residue))
}

// deliverWays takes all the cheapest offers together. Each slot gets the sum of
// the ways of those that cover it, by one sweep over their ends.
func (f *rangeMove) deliverWays(s *search) {
	m, cost := s.p.Meter, f.offers[0].Cost
	var opening []weighted
	for len(f.offers) > 0 && f.offers[0].Cost == cost {
		x := f.offers.pop().Node
		offer := weighted{f.slotRange(s.p, x), x, f.weights[x]}
		delete(f.weights, x)
		m.Release(hashedSize)
		if m.Tick(1); offer.slots.Empty() || cost > s.p.Limit {
			offer.ways.set(m, count{})
		} else {
			opening = limit.Append(m, opening, offer)
		}
	}
	closing := append(limit.Grow(m, []weighted(nil), len(opening)), opening...)
	defer limit.Free(m, opening)
	defer limit.Free(m, closing)
	slices.SortFunc(opening, func(a, b weighted) int { return a.compare(a.slots.Lo, &b, b.slots.Lo) })
	slices.SortFunc(closing, func(a, b weighted) int { return a.compare(a.slots.Hi, &b, b.slots.Hi) })

	var (
		sum, scratch big.Int
		from         int64     // the slots before it are done
		longest      *weighted // the open offer that ends last, so it covers any slot they do
	)
	coverTo := func(last int64) {
		s.at = Arrival{Cost: cost, Node: longest.source}
		s.weight.set(m, countOf(m, &sum))
		f.cover(s, slotRange{longest.slotList, arith.Range{Lo: from, Hi: last}})
	}
	for i := range closing {
		closes := &closing[i]
		for ; len(opening) > 0 && closes.compare(closes.slots.Hi, &opening[0],
			opening[0].slots.Lo) >= 0; opening = opening[1:] {
			opens := &opening[0]
			if sum.Sign() > 0 && from < opens.slots.Lo {
				coverTo(opens.slots.Lo - 1)
			}
			from = opens.slots.Lo
			if sum.Sign() == 0 || opens.slots.Hi > longest.slots.Hi {
				longest = opens
			}
			sum.Add(&sum, opens.ways.value(&scratch))
		}
		if i == 0 || closes.compare(closes.slots.Hi, &closing[i-1], closing[i-1].slots.Hi) != 0 {
			coverTo(closes.slots.Hi)
		}
		from = closes.slots.Hi // it is claimed now, and one more could wrap
		sum.Sub(&sum, closes.ways.value(&scratch))
		closes.ways.set(m, count{})
	}
}
