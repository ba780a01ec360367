package engine

import "github.com/hopline/hopline/internal/base/limit"

// A ring is a double-ended queue. Its capacity is a power of two.
type ring struct {
	meter      *limit.Meter
	entries    []Arrival
	head, size int
}

func (r *ring) index(i int) int { return (r.head + i) & (len(r.entries) - 1) }

func (r *ring) pushBack(e Arrival) {
	if r.size == len(r.entries) {
		r.grow()
	}
	r.entries[r.index(r.size)] = e
	r.size++
}

func (r *ring) pushFront(e Arrival) {
	if r.size == len(r.entries) {
		r.grow()
	}
	r.head = r.index(-1)
	r.entries[r.head] = e
	r.size++
}

func (r *ring) popFront() Arrival {
	e := r.entries[r.head]
	r.head = r.index(1)
	r.size--
	return e
}

func (r *ring) grow() {
	grown := limit.Make[Arrival](r.meter, max(2*int64(r.size), 16))
	copy(grown[copy(grown, r.entries[r.head:]):], r.entries[:r.head])
	limit.Free(r.meter, r.entries)
	r.entries, r.head = grown, 0
}

func (r *ring) all(yield func(Arrival) bool) {
	for i := 0; i < r.size && yield(r.entries[r.index(i)]); i++ {
	}
}

// A heap pops the cheapest entry, and of those the leftmost. Unlike
// container/heap it does not box an entry, which would double Dijkstra's time.
type heap []Arrival

func before(e, f Arrival) bool { return e.Cost < f.Cost || e.Cost == f.Cost && e.Node < f.Node }

func (h *heap) push(m *limit.Meter, e Arrival) {
	*h = limit.Append(m, *h, e)
	h.raise(len(*h)-1, e)
}

// raise puts e at the hole i, or above it.
func (h heap) raise(i int, e Arrival) {
	for i > 0 && before(e, h[(i-1)/2]) {
		h[i], i = h[(i-1)/2], (i-1)/2
	}
	h[i] = e
}

func (h *heap) pop() Arrival {
	entries, n := *h, len(*h)-1
	top, hole := entries[0], 0
	for child := 1; child < n; child = 2*hole + 1 {
		if child+1 < n && before(entries[child+1], entries[child]) {
			child++
		}
		entries[hole], hole = entries[child], child
	}
	entries.raise(hole, entries[n])
	*h = entries[:n]
	return top
}
