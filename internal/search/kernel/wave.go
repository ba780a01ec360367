package kernel

import (
	"bytes"

	"github.com/hopline/hopline/internal/base/limit"
)

// A Wave is the front of a breadth-first search by constant offsets. A cell's byte
// is 1 while it may be entered, and no offset leads from a cell out of the array.
type Wave struct {
	Cells []int32 // those of the current level

	meter   *limit.Meter
	open    []uint8
	offsets []int32
	spare   []int32
}

// NewWave returns a wave with no cells.
func NewWave(m *limit.Meter, open []uint8, offsets []int32) *Wave {
	return &Wave{meter: m, open: open, offsets: offsets}
}

// Seed adds a cell to the current level.
func (w *Wave) Seed(at int32) {
	w.open[at] = 0
	w.Cells = limit.Append(w.meter, w.Cells, at)
}

// SeedAll adds to the current level every cell whose mark is 1, and not 0.
func (w *Wave) SeedAll(marks []uint8) {
	count := len(w.Cells)
	// A cell is written before it is known to be marked, so there is one place to spare.
	cells := limit.Grow(w.meter, w.Cells, bytes.Count(marks, []byte{1})+1)
	cells = cells[:cap(cells)]
	const stretch = 64 // cells that are taken with no branch, once one of them is marked
	for first := 0; first < len(marks); first += stretch {
		skipped := bytes.IndexByte(marks[first:], 1)
		if skipped < 0 {
			break
		}
		first += skipped
		some := marks[first:min(first+stretch, len(marks))]
		open := w.open[first:][:len(some)]
		for i, mark := range some {
			cells[count] = int32(first + i)
			count += int(mark)
			open[i] &^= mark
		}
	}
	w.Cells = cells[:count]
}

// Advance goes on to the next level.
func (w *Wave) Advance() {
	w.meter.Tick(len(w.Cells))
	// A cell is written before it is known to be new, so there is one place to spare.
	room := min(len(w.Cells)*len(w.offsets), len(w.open)) + 1
	if cap(w.spare) < room {
		w.spare = limit.Grow(w.meter, w.spare[:0], room)
	}
	next := w.spare[:room]
	count := 0
	offsets := w.offsets
	for ; len(offsets) >= 4; offsets = offsets[4:] {
		count += spreadFour(next[count:], w.Cells, w.open, (*[4]int32)(offsets))
	}
	for ; len(offsets) > 0; offsets = offsets[min(2, len(offsets)):] {
		count += spreadTwo(next[count:], w.Cells, w.open, offsets[0], offsets[min(1, len(offsets)-1)])
	}
	w.Cells, w.spare = next[:count], w.Cells
}

// RunTo advances until it enters an open cell, and returns the level, if that is at most last.
func (w *Wave) RunTo(goal int32, last uint64) (level uint64, found bool) {
	const pollEvery = 1 << 16 // levels of a corridor, between looks at the meter
	for w.open[goal] == 1 && len(w.Cells) > 0 && level < last {
		switch {
		case len(w.Cells) == 1:
			level += w.follow(goal, min(last-level, pollEvery))
		case len(w.Cells) <= thinFront:
			level += w.trickle(goal, min(last-level, pollEvery))
		default:
			w.Advance()
			level++
		}
	}
	return level, w.open[goal] == 0
}

// RunOut advances until no cell is left, and returns how many it has reached. Unless levels
// is nil, each of them gets there 1 + its level.
func (w *Wave) RunOut(levels []int32) (reached int64) {
	for level := int32(1); len(w.Cells) > 0; level++ {
		if len(w.Cells) <= thinFront {
			var passed int64
			level, passed = w.trickleOut(levels, level)
			reached += passed
		}
		reached += int64(len(w.Cells))
		if levels != nil {
			for _, at := range w.Cells {
				levels[at] = level
			}
		}
		w.Advance()
	}
	return reached
}

// trickleOut is trickle for RunOut. It takes the mark of the front, and returns that of the new one.
func (w *Wave) trickleOut(levels []int32, level int32) (_ int32, passed int64) {
	open, offsets := w.open, w.offsets
	queue := w.thinQueue()
	head, tail := 0, len(w.Cells)
	for ; head < tail && tail-head <= thinFront && tail <= thinRoom; level++ {
		for end := tail; head < end; head++ {
			if levels != nil {
				levels[queue[head]] = level
			}
			tail = enterAround(queue, tail, queue[head], open, offsets)
		}
	}
	w.meter.Tick(head)
	w.Cells = queue[:copy(queue, queue[head:tail])]
	return level, int64(head)
}

// follow advances a front of one cell, for at least one level and at most so many. In a
// corridor the branches are predictable, and so quicker than avoiding them.
func (w *Wave) follow(goal int32, most uint64) (levels uint64) {
	w.Cells = limit.Grow(w.meter, w.Cells, len(w.offsets))
	open := w.open
	offsets := w.offsets
	next := w.Cells[:len(offsets)]
	at := w.Cells[0]
	count := 1
	for ; count == 1 && levels < most && at != goal; levels++ {
		from := at
		count = 0
		for _, offset := range offsets {
			if to := from + offset; open[to] != 0 {
				open[to] = 0
				next[count] = to
				at = to
				count++
			}
		}
	}
	w.meter.Tick(int(levels))
	w.Cells = next[:count]
	return levels
}

// thinFront is the most cells of a level that cost less than a call of Advance.
const thinFront = 4

// thinRoom is how many cells the levels of a thin front may leave behind in their queue.
const thinRoom = 256

// thinQueue returns the front, with room for thinRoom cells and one more thin level.
func (w *Wave) thinQueue() []int32 {
	size := thinRoom + thinFront*len(w.offsets)
	return limit.Grow(w.meter, w.Cells, size)[:size]
}

// enterAround closes and queues the open cells that one leads to, and returns the new end of the queue.
func enterAround(queue []int32, tail int, from int32, open []uint8, offsets []int32) int {
	for _, offset := range offsets {
		if to := from + offset; open[to] != 0 {
			open[to] = 0
			queue[tail] = to
			tail++
		}
	}
	return tail
}

// trickle advances a thin front in one queue, for at least one level and at most so many.
func (w *Wave) trickle(goal int32, most uint64) (levels uint64) {
	open, offsets := w.open, w.offsets
	queue := w.thinQueue()
	head, tail := 0, len(w.Cells)
	for ; head < tail && tail-head <= thinFront && tail <= thinRoom && levels < most && open[goal] != 0; levels++ {
		for end := tail; head < end; head++ {
			tail = enterAround(queue, tail, queue[head], open, offsets)
		}
	}
	w.meter.Tick(head)
	w.Cells = queue[:copy(queue, queue[head:tail])]
	return levels
}

// spreadTwo writes to next the open cells that some cells lead to by two offsets, which may be the same,
// and closes them. No branch depends on the map.
//
//go:noinline
func spreadTwo(next, cells []int32, open []uint8, first, second int32) (count int) {
	enter := func(to int32) {
		next[count] = to
		count += int(open[to])
		open[to] = 0
	}
	for _, at := range cells {
		enter(at + first)
		enter(at + second)
	}
	return count
}

// spreadFour is spreadTwo for four offsets, such as the sides of a square.
func spreadFour(next, cells []int32, open []uint8, offsets *[4]int32) (count int) {
	enter := func(to int32) {
		next[count] = to
		count += int(open[to])
		open[to] = 0
	}
	for _, at := range cells {
		enter(at + offsets[0])
		enter(at + offsets[1])
		enter(at + offsets[2])
		enter(at + offsets[3])
	}
	return count
}
