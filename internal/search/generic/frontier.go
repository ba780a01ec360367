package generic

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// An item is a state that waits to be settled.
type item struct {
	key   problem.Cost // its cost, plus the estimate
	state uint32       // its number
}

// A frontier pops the item with the least key. An item goes to the queue if that keeps the queue
// in order, and otherwise to the heap.
type frontier struct {
	meter *limit.Meter
	queue []item
	head  int
	heap  []item
}

func (f *frontier) empty() bool { return f.head == len(f.queue) && len(f.heap) == 0 }

func (f *frontier) push(e item) {
	if outOfOrder := f.head < len(f.queue) && e.key < f.queue[len(f.queue)-1].key; outOfOrder {
		f.heap = limit.Append(f.meter, f.heap, e)
		f.siftUp(len(f.heap)-1, e)
		return
	}
	if len(f.queue) == cap(f.queue) && f.head > len(f.queue)/2 { // there is room at the front
		f.queue = f.queue[:copy(f.queue, f.queue[f.head:])]
		f.head = 0
	}
	f.queue = limit.Append(f.meter, f.queue, e)
}

func (f *frontier) pop() item {
	if len(f.heap) == 0 || f.head < len(f.queue) && f.queue[f.head].key <= f.heap[0].key {
		f.head++
		return f.queue[f.head-1]
	}
	// The hole at the top goes down to a leaf, and the last item is sifted up from there.
	top := f.heap[0]
	last := len(f.heap) - 1
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		child += int(arith.Truth(f.heap[child+1].key < f.heap[child].key))
		f.heap[hole] = f.heap[child]
		hole = child
	}
	f.siftUp(hole, f.heap[last])
	f.heap = f.heap[:last]
	return top
}

// siftUp puts e in a hole, or above it.
func (f *frontier) siftUp(hole int, e item) {
	for hole > 0 && e.key < f.heap[(hole-1)/2].key {
		f.heap[hole] = f.heap[(hole-1)/2]
		hole = (hole - 1) / 2
	}
	f.heap[hole] = e
}
