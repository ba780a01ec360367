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

func (h *radixHeap) pop() (key uint64, node int32, ok bool) {
	if h.used == 0 {
		return 0, 0, false
	}
	// Bucket 0 holds the keys that equal last. If it is empty, the lowest other is spread over those below it.
	if b := bits.TrailingZeros64(h.used); b > 0 {
		items := h.buckets[b]
		h.buckets[b] = items[:0]
		h.used &^= 1 << b
		h.last = math.MaxUint64
		for _, e := range items {
			h.last = min(h.last, e.key)
		}
		for _, e := range items {
			h.push(e.key, e.node)
		}
	}
	rest := len(h.buckets[0]) - 1
	e := h.buckets[0][rest]
	h.buckets[0] = h.buckets[0][:rest]
	if rest == 0 {
		h.used &^= 1
	}
	return e.key, e.node, true
}
