package kernel

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

// A radixHeap is a priority queue whose keys are never below the last one popped. Bucket
// b holds the keys whose highest bit that differs from that one is bit b-1, so an item
// only ever moves to a lower bucket: O(log C) times, for keys within C of one another.
//
// If no key is ever ringSize above the last one popped, the buckets can be a ring instead, with one for each
// key, and no item moves.
type radixHeap struct {
	meter *limit.Meter
	// If stored is set, it has 1 + the present key of each node, and lower may be used.
	stored  []uint64
	isRing  bool
	last    uint64
	used    uint64 // a bit for each bucket that is not empty
	buckets [ringSize][]keyed
}

const ringSize = 64

type keyed struct {
	key  uint64
	node int32
}

// push takes a key below 2^63.
func (h *radixHeap) push(key uint64, node int32) {
	b := bits.Len64(key^h.last) % 64
	if h.isRing {
		b = int(key % ringSize)
	}
	h.used |= 1 << b
	bucket := &h.buckets[b]
	if len(*bucket) == cap(*bucket) {
		*bucket = limit.Grow(h.meter, *bucket, 1)
	}
	*bucket = append(*bucket, keyed{key, node})
}

// lower is push for a node that had another key, or else MaxUint64. If both keys belong in one
// bucket, the item that is there will do, since keys are read again before a bucket is spread.
func (h *radixHeap) lower(old, key uint64, node int32) {
	if h.isRing || bits.Len64(old^h.last) != bits.Len64(key^h.last) {
		h.push(key, node)
	}
}

// refresh brings the keys of the lowest bucket in use up to date, and drops the nodes that have been popped since.
func (h *radixHeap) refresh(b int) {
	items := h.buckets[b]
	count := 0
	for _, e := range items {
		e.key = h.stored[e.node] - 1
		items[count] = e
		if e.key > h.last {
			count++
		}
	}
	h.buckets[b] = items[:count]
	if count == 0 {
		h.used &^= 1 << b
	}
}

func (h *radixHeap) empty() bool { return h.used == 0 }

// has reports whether the heap holds a key, which is below no other that it holds or will be given.
func (h *radixHeap) has(key uint64) bool {
	if h.isRing {
		h.last = key
		return h.used>>(key%ringSize)&1 != 0
	}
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
	for h.stored != nil && !h.isRing && h.used != 0 && h.used&1 == 0 {
		b := bits.TrailingZeros64(h.used)
		if h.refresh(b); len(h.buckets[b]) > 0 {
			break
		}
	}
	if h.empty() {
		return 0, 0, false
	}
	lowest := uint64(0) // the bucket of the keys that equal last
	if h.isRing {
		h.last += uint64(bits.TrailingZeros64(bits.RotateLeft64(h.used, -int(h.last%ringSize))))
		lowest = h.last % ringSize
	} else if b := bits.TrailingZeros64(h.used); b > 0 {
		least := uint64(math.MaxUint64)
		for _, e := range h.buckets[b] {
			least = min(least, e.key)
		}
		h.advance(b, least)
	}
	bucket := &h.buckets[lowest]
	rest := len(*bucket) - 1
	e := (*bucket)[rest]
	*bucket = (*bucket)[:rest]
	if rest == 0 {
		h.used &^= 1 << lowest
	}
	return e.key, e.node, true
}
