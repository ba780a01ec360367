package generic

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

type entry struct {
	key   problem.Cost
	state uint32
}

// A frontier pops the entry with the least key. Its queue is always in order.
type frontier struct {
	meter *limit.Meter
	queue []entry
	head  int
	heap  []entry
}

func (f *frontier) empty() bool { return f.head == len(f.queue) && len(f.heap) == 0 }

func (f *frontier) push(e entry) {
	if f.head < len(f.queue) && e.key < f.queue[len(f.queue)-1].key {
		f.heap = limit.Append(f.meter, f.heap, e)
		f.raise(len(f.heap)-1, e)
		return
	}
	if len(f.queue) == cap(f.queue) && f.head > len(f.queue)/2 {
		f.queue = f.queue[:copy(f.queue, f.queue[f.head:])]
		f.head = 0
	}
	f.queue = limit.Append(f.meter, f.queue, e)
}

func (f *frontier) pop() entry {
	if len(f.heap) == 0 || f.head < len(f.queue) && f.queue[f.head].key <= f.heap[0].key {
		f.head++
		return f.queue[f.head-1]
	}
	top, last, hole := f.heap[0], len(f.heap)-1, 0
	for child := 1; child < last; child = 2*hole + 1 {
		child += int(arith.Truth(f.heap[child+1].key < f.heap[child].key))
		f.heap[hole], hole = f.heap[child], child
	}
	f.raise(hole, f.heap[last])
	f.heap = f.heap[:last]
	return top
}

// raise puts e at the hole i, or above it.
func (f *frontier) raise(i int, e entry) {
	for i > 0 && e.key < f.heap[(i-1)/2].key {
		f.heap[i], i = f.heap[(i-1)/2], (i-1)/2
	}
	f.heap[i] = e
}
