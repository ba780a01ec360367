package engine

import (
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A ring is a double-ended queue. Its capacity is a power of two.
type ring struct {
	meter      *limit.Meter
	items      []problem.Arrival
	head, size int
}

// index returns where the ith item from the front is.
func (r *ring) index(i int) int { return (r.head + i) & (len(r.items) - 1) }

func (r *ring) pushBack(a problem.Arrival) {
	if r.size == len(r.items) {
		r.grow()
	}
	r.items[r.index(r.size)] = a
	r.size++
}

func (r *ring) pushFront(a problem.Arrival) {
	if r.size == len(r.items) {
		r.grow()
	}
	r.head = r.index(-1)
	r.items[r.head] = a
	r.size++
}

func (r *ring) popFront() problem.Arrival {
	a := r.items[r.head]
	r.head = r.index(1)
	r.size--
	return a
}

// grow doubles a ring that is full.
func (r *ring) grow() {
	const smallest = 16
	grown := limit.Make[problem.Arrival](r.meter, max(2*int64(r.size), smallest))
	n := copy(grown, r.items[r.head:])
	copy(grown[n:], r.items[:r.head])
	limit.Free(r.meter, r.items)
	r.items = grown
	r.head = 0
}

// all yields the items from front to back.
func (r *ring) all(yield func(problem.Arrival) bool) {
	for i := range r.size {
		if !yield(r.items[r.index(i)]) {
			return
		}
	}
}

// A heap pops the cheapest arrival, and of those the leftmost. Unlike
// container/heap it does not box an item, which would double Dijkstra's time.
type heap []problem.Arrival

func precedes(a, b problem.Arrival) bool {
	return a.Cost < b.Cost || a.Cost == b.Cost && a.Node < b.Node
}

func (h *heap) push(m *limit.Meter, a problem.Arrival) {
	*h = limit.Append(m, *h, a)
	h.siftUp(len(*h)-1, a)
}

// siftUp puts a in a hole, or above it.
func (h heap) siftUp(hole int, a problem.Arrival) {
	for hole > 0 && precedes(a, h[(hole-1)/2]) {
		h[hole] = h[(hole-1)/2]
		hole = (hole - 1) / 2
	}
	h[hole] = a
}

// pop moves the hole at the top down to a leaf, and sifts the last item up from there.
// That item belongs near the bottom, so this saves half of the comparisons.
func (h *heap) pop() problem.Arrival {
	items := *h
	top := items[0]
	last := len(items) - 1
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		if child+1 < last && precedes(items[child+1], items[child]) {
			child++
		}
		items[hole] = items[child]
		hole = child
	}
	items.siftUp(hole, items[last])
	*h = items[:last]
	return top
}
