package kernel

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

// A radixHeap is a priority queue whose keys are never below the last one popped. Bucket
// b holds the keys whose highest bit that differs from that one is bit b-1, so an item
// only ever moves to a lower bucket: O(log C) times, for keys within C of one another.
type radixHeap struct {
	meter   *limit.Meter
	last    uint64
	used    uint64 // a bit for each bucket that is not empty
	buckets [64][]keyed
}

type keyed struct {
	key  uint64
	node int32
}

// push takes a key below 2^63.
func (h *radixHeap) push(key uint64, node int32) {
	b := bits.Len64(key^h.last) % 64
	h.used |= 1 << b
	h.buckets[b] = limit.Append(h.meter, h.buckets[b], keyed{key, node})
}

func (h *radixHeap) empty() bool { return h.used == 0 }

// has reports whether the heap holds a key, which is below no other that it holds or will be given.
func (h *radixHeap) has(key uint64) bool {
	if b := bits.Len64(key^h.last) % 64; b > 0 && h.used&(1<<b) != 0 {
		h.advance(b, key)
	}
	return h.last == key && h.used&1 != 0
}

// advance raises last to a key of the lowest bucket in use, which is b, and spreads that over the buckets below.
func (h *radixHeap) advance(b int, key uint64) {
	items := h.buckets[b]
	h.buckets[b] = items[:0]
	h.used &^= 1 << b
	h.last = key
	for _, e := range items {
		h.push(e.key, e.node)
	}
}

func (h *radixHeap) pop() (key uint64, node int32, ok bool) {
	if h.empty() {
		return 0, 0, false
	}
	// Bucket 0 holds the keys that equal last.
	if b := bits.TrailingZeros64(h.used); b > 0 {
		least := uint64(math.MaxUint64)
		for _, e := range h.buckets[b] {
			least = min(least, e.key)
		}
		h.advance(b, least)
	}
	rest := len(h.buckets[0]) - 1
	e := h.buckets[0][rest]
	h.buckets[0] = h.buckets[0][:rest]
	if rest == 0 {
		h.used &^= 1
	}
	return e.key, e.node, true
}
