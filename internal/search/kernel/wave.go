package kernel

import "github.com/hopline/hopline/internal/base/limit"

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

// Advance goes on to the next level.
func (w *Wave) Advance() {
	w.meter.Tick(len(w.Cells))
	// A cell is written before it is known to be new, so there is one place to spare.
	room := min(len(w.Cells)*len(w.offsets), len(w.open)) + 1
	if cap(w.spare) < room {
		w.spare = limit.Grow(w.meter, w.spare[:0], room)
	}
	next := w.spare[:room]
	var count int
	if len(w.offsets) == 4 {
		count = spreadFour(next, w.Cells, w.open, (*[4]int32)(w.offsets))
	} else {
		count = spread(next, w.Cells, w.open, w.offsets)
	}
	w.Cells, w.spare = next[:count], w.Cells
}

// RunTo advances until it enters an open cell, and returns the level, if that is at most last.
func (w *Wave) RunTo(goal int32, last uint64) (level uint64, found bool) {
	const pollEvery = 1 << 16 // levels of a corridor, between looks at the meter
	for w.open[goal] == 1 && len(w.Cells) > 0 && level < last {
		if len(w.Cells) == 1 {
			level += w.follow(goal, min(last-level, pollEvery))
		} else {
			w.Advance()
			level++
		}
	}
	return level, w.open[goal] == 0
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

// spread writes to next the open cells that some cells lead to, and closes them. No branch depends on the map.
func spread(next, cells []int32, open []uint8, offsets []int32) (count int) {
	for _, at := range cells {
		for _, offset := range offsets {
			to := at + offset
			next[count] = to
			count += int(open[to])
			open[to] = 0
		}
	}
	return count
}

// spreadFour is spread unrolled, for the four sides of a square.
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
