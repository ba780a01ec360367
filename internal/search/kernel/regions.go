package kernel

import (
	"encoding/binary"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

// Regions floods from each start that no earlier one has reached, and returns the size of each flood. The cells
// are those of a Wave, and starts has 1 for a start; it may be open itself. Both are cleared as cells are reached.
// Unless numbers is nil, each cell that is reached gets there the number of its region, from 1.
func Regions(m *limit.Meter, open, starts []uint8, offsets []int32, numbers []int32) (sizes []int32) {
	queue := limit.Make[int32](m, int64(len(open))+1) // a cell is written before it is known to be new
	defer limit.Free(m, queue)
	hasOwnStarts := &starts[0] != &open[0]
	m.Tick(len(open) / 16)
	for at := nextMarked(starts, 0); at < len(starts); at = nextMarked(starts, at+1) {
		region := flood(int32(at), queue, open, offsets)
		m.Tick(len(region))
		if len(sizes) == cap(sizes) {
			sizes = limit.Grow(m, sizes, 1)
		}
		sizes = append(sizes, int32(len(region)))
		if hasOwnStarts {
			for _, cell := range region {
				starts[cell] = 0
			}
		}
		if numbers != nil {
			for _, cell := range region {
				numbers[cell] = int32(len(sizes))
			}
		}
	}
	return sizes
}

// nextMarked returns the first place from at on whose mark is not 0, or the length.
func nextMarked(marks []uint8, at int) int {
	for ; at+8 <= len(marks); at += 8 {
		if word := binary.LittleEndian.Uint64(marks[at:]); word != 0 {
			return at + bits.TrailingZeros64(word)/8
		}
	}
	for at < len(marks) && marks[at] == 0 {
		at++
	}
	return at
}

// flood closes all that a start leads to, and returns those cells, in the queue. No branch depends on the map.
func flood(start int32, queue []int32, open []uint8, offsets []int32) []int32 {
	queue[0] = start
	open[start] = 0
	count := 1
	enter := func(to int32) {
		queue[count] = to
		count += int(open[to])
		open[to] = 0
	}
	if len(offsets) == 4 { // as the sides of a square are
		a, b, c, d := offsets[0], offsets[1], offsets[2], offsets[3]
		for done := 0; done < count; done++ {
			at := queue[done]
			enter(at + a)
			enter(at + b)
			enter(at + c)
			enter(at + d)
		}
		return queue[:count]
	}
	for done := 0; done < count; done++ {
		for _, offset := range offsets {
			enter(queue[done] + offset)
		}
	}
	return queue[:count]
}
