package kernel

import (
	"github.com/hopline/hopline/internal/array"
	"github.com/hopline/hopline/internal/limit"
)

// Reach returns the fewest jumps from the first cell to the last, or -1, when
// cell i can jump right by 1..reach[i]. If takeOff is not nil it is told each
// cell that one such route jumps from. It takes O(n) time and no memory.
//
// The cells within j jumps are a prefix, so a level of the breadth-first search
// is an interval, and all that matters about it is how far it reaches.
func Reach[T array.Element](m *limit.Meter, reach []T, takeOff func(cell int)) int {
	last := len(reach) - 1
	jumps := 0
	for first, end := 0, 0; end < last; jumps++ {
		level := reach[first : end+1]
		far := farthest(level, last-first)
		if first+far <= end {
			return -1
		}
		if takeOff != nil {
			i := 0
			for int64(level[i]) < int64(far-i) {
				i++
			}
			takeOff(first + i)
		}
		m.Tick(len(level))
		first, end = end+1, first+far
	}
	return jumps
}

// farthest returns the greatest i + level[i], up to most.
func farthest[T array.Element](level []T, most int) int {
	far := uint64(0) // unsigned, so that no sum wraps
	for i, r := range level {
		far = max(far, uint64(i)+uint64(max(r, 0)))
	}
	return int(min(far, uint64(most)))
}
