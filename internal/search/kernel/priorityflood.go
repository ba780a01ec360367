package kernel

import (
	"math"

	"github.com/hopline/hopline/internal/base/limit"
)

// A PriorityFlood is a Wave for a bottleneck whose Keys belong to the cells. Like rising water it covers
// all that it can at one level, and then rises to the lowest cell on its shore.
//
// Any move into a cell has the same key, and the level only rises, so the first move to touch a cell is
// the best. Each cell is therefore queued once, and only those above the level go through a heap.
//
// The same holds for a sum of such keys, where a cell's own is added to the level.
type PriorityFlood[K FloodKey] struct {
	// Marks is 0 for a closed cell and 1 for an open one, as in a Wave. The flood writes there how it came to a cell.
	Marks []uint8
	// Keys is that of entering each cell, and becomes that of the best route to it.
	Keys    []K
	Offsets []int32 // at most MaxFloodOffsets

	summed      uint32 // all ones if a route's key is a sum, and otherwise 0
	level       uint32
	front, next []int32 // cells at the level
	justAbove   []int32 // cells at level+1. Where keys count days they are most of the shore, and need no heap.
	shore       radixHeap
}

// A FloodKey holds the keys of a PriorityFlood. It waits for memory, so the narrower is quicker.
type FloodKey interface{ uint16 | uint32 }

// The marks of a PriorityFlood, after those of a Wave.
const (
	markOpen     = 1
	markStart    = 2
	markByOffset = 3 // plus the index of the offset
)

// MaxFloodOffsets is how many offsets a mark can tell apart.
const MaxFloodOffsets = math.MaxUint8 + 1 - markByOffset

// UseSums makes the key of a route the sum of its cells' keys, and not the greatest. Every sum must fit in K.
func (f *PriorityFlood[K]) UseSums(greatestKey int64) {
	f.summed = math.MaxUint32
	f.shore.isRing = greatestKey < ringSize
}

// Seed adds a start.
func (f *PriorityFlood[K]) Seed(m *limit.Meter, at int32) {
	f.Marks[at] = markStart
	f.Keys[at] = 0
	f.front = limit.Append(m, f.front, at)
}

// Run calls visit with the cells in order of their keys, a front at a time, for as long as it returns true.
func (f *PriorityFlood[K]) Run(m *limit.Meter, visit func(cells []int32) bool) {
	f.shore.meter = m
	for len(f.front) > 0 && visit(f.front) {
		f.spread(m)
		if len(f.front) == 0 {
			f.rise(m)
		}
	}
}

// spread replaces the front by its neighbours that are not above the level, and leaves the others waiting.
func (f *PriorityFlood[K]) spread(m *limit.Meter) {
	m.Tick(len(f.front))
	room := min(len(f.front)*len(f.Offsets), len(f.Marks))
	touched := limit.Grow(m, f.next[:0], room)[:room]
	touched = touched[:touch(touched, f.front, f.Marks, f.Offsets)]

	// Each cell is read before its place is written, so the next front can take the same memory.
	next := touched[:0]
	justAbove := limit.Grow(m, f.justAbove, len(touched))
	keys, level := f.Keys, f.level
	spent := level & f.summed
	for _, to := range touched {
		key := max(uint32(keys[to])+spent, level)
		keys[to] = K(key)
		switch {
		case key == level:
			next = append(next, to)
		case key == level+1:
			justAbove = append(justAbove, to)
		default:
			f.shore.push(uint64(key), to)
		}
	}
	f.justAbove = justAbove
	f.front, f.next = next, f.front
}

// touch marks and lists the open neighbours of a front. It calls nothing, so its variables stay in registers.
//
//go:noinline
func touch(touched, front []int32, marks []uint8, offsets []int32) (count int) {
	enter := func(to int32, mark uint8) {
		if marks[to] == markOpen {
			marks[to] = mark
			touched[count] = to
			count++
		}
	}
	if len(offsets) == 4 { // as the sides of a square are
		sides := (*[4]int32)(offsets)
		for _, at := range front {
			enter(at+sides[0], markByOffset)
			enter(at+sides[1], markByOffset+1)
			enter(at+sides[2], markByOffset+2)
			enter(at+sides[3], markByOffset+3)
		}
		return count
	}
	for _, at := range front {
		for i, offset := range offsets {
			enter(at+offset, uint8(markByOffset+i))
		}
	}
	return count
}

// rise fills the empty front with the cells of the next level that has any.
func (f *PriorityFlood[K]) rise(m *limit.Meter) {
	f.level++
	f.front, f.justAbove = f.justAbove, f.front
	if len(f.front) == 0 && !f.shore.empty() {
		key, at, _ := f.shore.pop()
		f.level = uint32(key)
		f.front = limit.Append(m, f.front, at)
	}
	for f.shore.has(uint64(f.level)) {
		_, at, _ := f.shore.pop()
		f.front = limit.Append(m, f.front, at)
	}
}

// Reached reports whether the flood has found the best route to a cell.
func (f *PriorityFlood[K]) Reached(at int32) bool { return f.Marks[at] >= markStart }

// Before returns the cell before a reached one on its route, unless it is a start.
func (f *PriorityFlood[K]) Before(at int32) (before int32, ok bool) {
	if f.Marks[at] == markStart {
		return 0, false
	}
	return at - f.Offsets[f.Marks[at]-markByOffset], true
}
