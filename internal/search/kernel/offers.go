package kernel

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// MaxOffer is above the sum of any offer and any price, and low enough that no sum of two absent ones wraps.
const MaxOffer = 1 << 60

// absent stands for no offer, or no price. Any sum with it is at least MaxOffer.
const absent = 2 * MaxOffer

// Offers is a segment tree over slots that each have a price. It finds the slot, and the
// offer covering it, whose sum is least. Every operation takes O(log n) time.
type Offers struct {
	meter  *limit.Meter
	leaves int
	nodes  []offerNode // the root is 1
}

type offerNode struct {
	least     int64 // the least sum of an offer at or under the node, and a price under that
	price     int64 // the least of the slots under it that are still there
	everPrice int64 // the same, with those that were popped
	offer     int64 // the least made to all of the node
	source    int32 // of that offer
}

// NewOffers returns a tree of the slots 0..n-1 that have a price.
func NewOffers(m *limit.Meter, n int, price func(slot int) (int64, bool)) *Offers {
	leaves := 1 << bits.Len(uint(n-1))
	t := &Offers{meter: m, leaves: leaves, nodes: limit.Make[offerNode](m, 2*int64(leaves))}
	for i := 2*leaves - 1; i > 0; i-- {
		m.Tick(1)
		least := int64(absent)
		switch {
		case i < leaves:
			least = min(t.nodes[2*i].price, t.nodes[2*i+1].price)
		case i-leaves < n:
			if own, ok := price(i - leaves); ok {
				least = own
			}
		}
		t.nodes[i] = offerNode{least: absent, price: least, everPrice: least, offer: absent}
	}
	return t
}

// Least returns the least sum, or at least MaxOffer if there is none.
func (t *Offers) Least() int64 { return t.nodes[1].least }

// Offer covers the slots lo..hi. It returns the least price that any of them ever had.
func (t *Offers) Offer(source int32, lo, hi int, offer int64) (leastPrice int64) {
	leastPrice = absent
	cover := func(i int) {
		node := &t.nodes[i]
		leastPrice = min(leastPrice, node.everPrice)
		if offer < node.offer {
			node.offer = offer
			node.source = source
			node.least = min(node.least, offer+node.price)
		}
	}
	// The nodes that make up the range exactly, from the leaves up.
	for left, right := lo+t.leaves, hi+t.leaves+1; left < right; left, right = (left+1)/2, right/2 {
		if left%2 == 1 {
			cover(left)
		}
		if right%2 == 1 {
			cover(right - 1)
		}
	}
	t.refresh(lo + t.leaves)
	t.refresh(hi + t.leaves)
	return leastPrice
}

// refresh recomputes the nodes above a leaf.
func (t *Offers) refresh(leaf int) {
	const work = 4 // moves that could be tried in the time
	t.meter.Tick(work)
	for i := leaf / 2; i > 0; i /= 2 {
		node := &t.nodes[i]
		left, right := &t.nodes[2*i], &t.nodes[2*i+1]
		node.price = min(left.price, right.price)
		node.least = min(left.least, right.least, node.offer+node.price)
	}
}

// Pop removes the slot of the least sum, and returns it with the source of its offer.
func (t *Offers) Pop() (source int32, slot int) {
	// Down to the node whose own offer makes the least sum.
	i := 1
	for t.nodes[i].offer+t.nodes[i].price != t.nodes[i].least {
		i = 2*i + int(arith.Truth(t.nodes[2*i].least != t.nodes[i].least))
	}
	source = t.nodes[i].source
	// Then down to the cheapest slot under it.
	for i < t.leaves {
		i = 2*i + int(arith.Truth(t.nodes[2*i].price != t.nodes[i].price))
	}
	t.nodes[i].price = absent
	t.nodes[i].least = absent
	t.refresh(i)
	return source, i - t.leaves
}
