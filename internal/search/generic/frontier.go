package generic

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// An item is a state that waits to be settled.
type item struct {
	key   problem.Cost // its cost, plus the estimate
	toGo  uint32       // grows with the estimate
	state uint32       // its number
}

func newItem(state uint32, cost problem.Cost, estimate int64) item {
	// The bits of a positive float are in the order of its values, and fit an estimate of any size in 32 bits.
	return item{key: cost.Plus(problem.Cost(estimate)), toGo: math.Float32bits(float32(estimate)), state: state}
}

// precedes returns 1 if a is to be taken before b, and else 0, without a branch. Of equal keys, the one nearer to a goal
// is first. On open ground very many states share the least key, and A* then follows one route instead of all.
func (a item) precedes(b item) uint64 {
	_, borrow := bits.Sub64(uint64(a.toGo), uint64(b.toGo), 0)
	_, borrow = bits.Sub64(uint64(a.key), uint64(b.key), borrow)
	return borrow
}

// A frontier pops an item that no other precedes. An item goes to the queue if that keeps the queue
// in order, and otherwise to the heap.
type frontier struct {
	meter *limit.Meter
	queue []item
	head  int
	heap  []item
}

// reset empties the frontier, and keeps its memory.
func (f *frontier) reset() {
	f.queue = f.queue[:0]
	f.head = 0
	f.heap = f.heap[:0]
}

func (f *frontier) empty() bool { return f.head == len(f.queue) && len(f.heap) == 0 }

func (f *frontier) push(e item) {
	if outOfOrder := f.head < len(f.queue) && e.precedes(f.queue[len(f.queue)-1]) == 1; outOfOrder {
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
	if len(f.heap) == 0 || f.head < len(f.queue) && f.heap[0].precedes(f.queue[f.head]) == 0 {
		f.head++
		return f.queue[f.head-1]
	}
	// The hole at the top goes down to a leaf, and the last item is sifted up from there.
	top := f.heap[0]
	last := len(f.heap) - 1
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		child += int(f.heap[child+1].precedes(f.heap[child]))
		f.heap[hole] = f.heap[child]
		hole = child
	}
	f.siftUp(hole, f.heap[last])
	f.heap = f.heap[:last]
	return top
}

// siftUp puts e in a hole, or above it.
func (f *frontier) siftUp(hole int, e item) {
	for hole > 0 && e.precedes(f.heap[(hole-1)/2]) == 1 {
		f.heap[hole] = f.heap[(hole-1)/2]
		hole = (hole - 1) / 2
	}
	f.heap[hole] = e
}
