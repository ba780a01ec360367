package kernel

import (
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
)

// Reach returns the fewest jumps from the first cell to the last, or -1, when
// cell i can jump right by 1..reach[i], and no reach is above longest. If takeOff
// is not nil it is told each cell that one such route jumps from. It takes O(n)
// time and no memory.
//
// The cells within j jumps are a prefix, so a level of the breadth-first search
// is an interval, and all that matters about it is how far it reaches.
func Reach[T array.Element](m *limit.Meter, reach []T, longest int64, takeOff func(cell int)) int {
	last := len(reach) - 1
	jumps := 0
	for first, end := 0, 0; end < last; jumps++ {
		level := reach[first : end+1]
		far := int(min(farthest(level, uint64(max(longest, 0))), uint64(last-first)))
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

// farthest returns the greatest i + level[i]; unsigned, so that no sum wraps. It
// looks from the right, until even the longest jump could do no better, which
// on random input is after about √longest cells. It goes eight cells at a time,
// so that the loop's end is easier to predict.
//
// Inlined, its maxima would become branches.
//
//go:noinline
func farthest[T array.Element](level []T, longest uint64) (far uint64) {
	for len(level) >= 8 && uint64(len(level))+longest > far+1 {
		first := len(level) - 8
		b := (*[8]T)(level[first:])
		far = max(far, uint64(first)+max(
			max(max(jump(b[0]), 1+jump(b[1])), max(2+jump(b[2]), 3+jump(b[3]))),
			max(max(4+jump(b[4]), 5+jump(b[5])), max(6+jump(b[6]), 7+jump(b[7])))))
		level = level[:first]
	}
	for i := len(level) - 1; i >= 0 && uint64(i)+longest > far; i-- {
		far = max(far, uint64(i)+jump(level[i]))
	}
	return far
}

// jump returns how far a cell can jump, which is not at all if its reach is negative.
func jump[T array.Element](reach T) uint64 { return uint64(max(reach, 0)) }

// A ReachStream is Reach for cells that come a batch at a time, and are not kept.
type ReachStream struct {
	Last int64 // the offset of the goal

	next     int64 // the offset of the next cell
	end, far int64 // of the current level, and of what it reaches so far
	jumps    int64
	stuck    bool
}

// Feed takes the next cells, none of whose reaches is above longest.
func Feed[T array.Element](r *ReachStream, reach []T, longest int64) {
	for len(reach) > 0 && r.end < r.Last && !r.stuck {
		level := reach[:min(int64(len(reach)), r.end-r.next+1)]
		far := min(farthest(level, uint64(max(longest, 0))), uint64(r.Last-r.next))
		r.far = max(r.far, r.next+int64(far))
		r.next += int64(len(level))
		reach = reach[len(level):]
		if r.next > r.end { // the level is complete
			r.stuck = r.far <= r.end
			r.end = r.far
			r.jumps++
		}
	}
}

// Jumps returns the answer, or -1, once every cell has been fed.
func (r *ReachStream) Jumps() int64 {
	if r.stuck {
		return -1
	}
	return r.jumps
}
