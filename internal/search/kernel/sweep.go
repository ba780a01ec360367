package kernel

import (
	"math"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
)

// MaxSweep is the most cells of a sweep: a cell plus a stride fits in 32 bits.
const MaxSweep = math.MaxInt32 / 2

// A SweepQuery says what a sweep is to find.
type SweepQuery struct {
	Starts   []int32
	Goal     int // -1 to reach all that can be reached
	MaxJumps int
	Keep     bool // fill in Levels, which otherwise mean nothing
}

// Levels lists the cells by their distance. Level j is Cells[Ends[j-1]:Ends[j]].
// If a goal was found, its own level is left out.
type Levels struct{ Cells, Ends []int32 }

// Level returns the cells that are j jumps away.
func (l Levels) Level(j int) []int32 {
	if j == 0 {
		return l.Cells[:l.Ends[0]]
	}
	return l.Cells[l.Ends[j-1]:l.Ends[j]]
}

// Sweep returns the fewest jumps from a start to the goal, or -1, when cell i
// can jump either way by any multiple of strides[i] >= 1.
//
// It is a breadth-first search, a level at a time. Cells with the same stride
// and residue form a class and reach the same cells. A level starts on a plain
// queue, which is best for thin levels; once that has cost as much as one pass
// over the bitset, the rest is swept class by class (see classes.go). A class
// is swept in at most two levels, since its sweep leaves none of its cells
// unseen. The classes of one stride hold n cells in all, and a class of stride
// above √n holds under √n, so sweeping takes O(n√n) time, plus O(n/64) for each
// level that is not thin. Memory is at most 9 bytes a cell.
func Sweep[T array.Element](m *limit.Meter, strides []T, q SweepQuery) (int, Levels) {
	n := len(strides)
	seen := bitset(limit.Make[uint64](m, int64(n/64+1)))
	queue := limit.Make[int32](m, int64(n))[:0]
	for _, x := range q.Starts {
		seen.add(int(x))
		queue = append(queue, x)
	}
	var (
		levels Levels
		bulk   *classes // made for the first wide level
		head   int      // the cells before it in the queue are done
	)
	for jumps := 0; head < len(queue); jumps++ {
		if !q.Keep && head == len(queue)-1 {
			var made int
			queue[head], made = followChain(strides, seen, queue[head], q.Goal, min(q.MaxJumps-jumps, longestChain))
			jumps += made
			m.Tick(made)
		}
		if q.Goal >= 0 && seen.has(q.Goal) {
			levels.Cells = queue
			return jumps, levels
		}
		if q.Keep {
			levels.Ends = limit.Append(m, levels.Ends, int32(len(queue)))
		} else if head > recycleAfter {
			queue = queue[:copy(queue, queue[head:])]
			head = 0
		}
		if jumps == q.MaxJumps {
			break
		}
		end := len(queue)
		work := 0
		for ; head < end && work <= len(seen); head++ {
			x := int(queue[head])
			d := strideAt(strides, x)
			for y := x + d; y < n; y += d {
				queue = seen.visit(y, queue)
				work++
			}
			for y := x - d; y >= 0; y -= d {
				queue = seen.visit(y, queue)
				work++
			}
		}
		m.Tick(work + 1)
		switch rest := queue[head:end]; {
		case len(rest) == 0: // the level was thin
		case q.Goal >= 0 && JumpsTo(strides, rest, q.Goal) >= 0:
			queue = seen.visit(q.Goal, queue) // saves the last level, usually the widest
		default:
			if bulk == nil {
				bulk = newClasses(m, n)
			}
			queue = sweepClasses(bulk, strides, rest, seen, queue, q.Goal)
		}
		head = end
	}
	levels.Cells = queue
	return -1, levels
}

// longestChain is how many jumps followChain makes between looks at the meter.
const longestChain = 1 << 16

// followChain takes a level of one cell, and makes at most so many jumps while the next level is one cell too.
// It returns the cell that it stops at, which is the goal if it meets that.
func followChain[T array.Element](strides []T, seen bitset, from int32, goal, most int) (last int32, jumps int) {
	n := len(strides)
	x := int(from)
	for ; jumps < most && x != goal; jumps++ {
		// A stride must lead to one cell only, so that which way it goes is a branch, and is predicted.
		d := int64(strides[x])
		right, left := int64(n-1-x), int64(x) // the room on each side
		var y int
		if d <= right {
			if 2*d <= right || d <= left {
				break
			}
			y = x + int(d)
		} else {
			if d > left || 2*d <= left {
				break
			}
			y = x - int(d)
		}
		if seen.has(y) {
			break
		}
		seen.add(y)
		x = y
	}
	return int32(x), jumps
}

// recycleAfter keeps the queue of a long, thin search inside the cache.
const recycleAfter = 1024

// JumpsTo returns the first of cells that can jump to goal, or -1.
func JumpsTo[T array.Element](strides []T, cells []int32, goal int) int {
	for _, x := range cells {
		if (int32(goal)-x)%int32(strideAt(strides, int(x))) == 0 {
			return int(x)
		}
	}
	return -1
}

// strideAt caps a stride at n, which reaches nothing either.
func strideAt[T array.Element](strides []T, x int) int {
	return int(min(int64(strides[x]), int64(len(strides))))
}
