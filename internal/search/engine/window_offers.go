package engine

import (
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A slidingWindow knows the least offer that covers each turn of a pass. A turn makes at most
// one offer, for a range of later turns, and the offer is known by the turn that made it.
type slidingWindow struct {
	meter  *limit.Meter
	offers []offer
	opens  []int32 // by turn: 1 + the latest offer whose range begins there

	// The open offers. From head on, those in the queue end in order and their sums rise, since one that is
	// no better and ends no later than another is dropped. An offer that ends out of order goes to the heap.
	queue []int32
	head  int
	heap  heap
}

type offer struct {
	sum     int64
	last    int32 // the last turn that it covers
	sibling int32 // 1 + the offer before it whose range begins at the same turn
}

func newSlidingWindow(m *limit.Meter, turns int64) *slidingWindow {
	return &slidingWindow{
		meter:  m,
		offers: limit.Make[offer](m, turns),
		opens:  limit.Make[int32](m, turns),
		queue:  limit.Make[int32](m, turns)[:0],
	}
}

// add makes an offer from one turn for the turns first..last.
func (w *slidingWindow) add(from, first, last int32, sum int64) {
	w.offers[from] = offer{sum: sum, last: last, sibling: w.opens[first]}
	w.opens[first] = from + 1
}

// best returns the least offer that covers a turn. It must be called for every turn in order.
func (w *slidingWindow) best(turn int32) (from int32, sum int64, covered bool) {
	for link := w.opens[turn]; link != 0; link = w.offers[link-1].sibling {
		w.open(link - 1)
	}
	for w.head < len(w.queue) && w.offers[w.queue[w.head]].last < turn {
		w.head++
	}
	for len(w.heap) > 0 && w.offers[w.heap[0].Node].last < turn {
		w.heap.pop()
	}

	if w.head < len(w.queue) {
		from = w.queue[w.head]
		covered = true
	}
	if len(w.heap) > 0 && (!covered || w.offers[w.heap[0].Node].sum < w.offers[from].sum) {
		from = int32(w.heap[0].Node)
		covered = true
	}
	return from, w.offers[from].sum, covered
}

func (w *slidingWindow) open(from int32) {
	const signBit = 1 << 63 // flipped, it puts signed numbers in the order of unsigned ones
	opened := w.offers[from]
	end := len(w.queue)
	if end > w.head && opened.last < w.offers[w.queue[end-1]].last {
		w.heap.push(w.meter, problem.Arrival{Cost: problem.Cost(opened.sum) ^ signBit, Node: int64(from)})
		return
	}
	for end > w.head && w.offers[w.queue[end-1]].sum >= opened.sum {
		end--
	}
	w.queue = append(w.queue[:end], from)
}
