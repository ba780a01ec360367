package kernel

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

// A Mark is what a LeanWave keeps for a cell: its class in the low byte, and above that
// a bit for each state in which it is still worth entering.
type Mark interface{ uint16 | uint32 | uint64 }

// ClassBits is how many bits of a Mark are not for states.
const ClassBits = 8

// A LeanWave is a StateWave for states of which few are worth having at one cell and time, since the
// others are dominated. Words would then be nearly empty, so it moves one state at a time through a plain queue.
type LeanWave[T Mark] struct {
	meter   *limit.Meter
	marks   []T
	states  [64]leanState[T]
	mostNew int // nodes that one can lead to

	front, spare []leanNode
	count        int     // of the places of spare that are filled
	unsifted     int     // levels
	cells        []int32 // scratch
}

type leanNode struct {
	at    int32
	state uint32
}

// A leanState has sets of states as they stand in a Mark.
type leanState[T Mark] struct {
	dominated, betters T
	steps              []leanStep[T]
}

// A leanStep is a transition from one state: the states that it leads to, by the class of the cell that it lands on.
type leanStep[T Mark] struct {
	offset int
	after  *[1 << ClassBits]T
}

// NewLeanWave returns a wave on so many cells, all closed.
func NewLeanWave[T Mark](m *limit.Meter, size int64, transitions []Transition, d Dominance) *LeanWave[T] {
	w := &LeanWave[T]{meter: m, marks: limit.Make[T](m, size)}
	groups := groupTransitions(transitions)
	for s := range d {
		state := leanState[T]{dominated: T(d[s] << ClassBits), betters: T(d.betters(s) << ClassBits)}
		mostNew := 0
		for _, group := range groups {
			after := (*[1 << ClassBits]T)(limit.Make[T](m, 1<<ClassBits))
			var anywhere T
			for class := range group.byClass {
				after[class] = T(group.byClass[class].apply(1<<s) << ClassBits)
				anywhere |= after[class]
			}
			if anywhere == 0 {
				continue
			}
			for _, offset := range group.offsets {
				state.steps = append(state.steps, leanStep[T]{int(offset), after})
				mostNew += bits.OnesCount64(uint64(anywhere))
			}
		}
		w.mostNew = max(w.mostNew, mostNew)
		w.states[s] = state
	}
	return w
}

// Open opens a run of cells, with their classes.
func (w *LeanWave[T]) Open(at int32, classes []uint8) {
	run := w.marks[at:][:len(classes)]
	for i, class := range classes {
		run[i] = ^T(1<<ClassBits-1) | T(class)
	}
}

// Seed adds a cell to the current level.
func (w *LeanWave[T]) Seed(at int32, state int) {
	w.marks[at] &^= w.states[state].dominated
	w.front = limit.Append(w.meter, w.front, leanNode{at, uint32(state)})
}

// hasEntered reports whether an open cell has been entered, in any state.
func (w *LeanWave[T]) hasEntered(at int32) bool { return ^w.marks[at]>>ClassBits != 0 }

// Cells returns the cells of the current level, until the next call. One may come in several states.
func (w *LeanWave[T]) Cells() []int32 {
	w.cells = limit.Grow(w.meter, w.cells[:0], len(w.front))
	for _, node := range w.front {
		w.cells = append(w.cells, node.at)
	}
	return w.cells
}

// RunTo advances until it enters a cell, and returns the level, if that is at most last.
func (w *LeanWave[T]) RunTo(goal int32, last uint64) (level uint64, found bool) {
	for ; !w.hasEntered(goal) && len(w.front) > 0 && level < last; level++ {
		w.Advance()
	}
	return level, w.hasEntered(goal)
}

// Advance goes on to the next level.
func (w *LeanWave[T]) Advance() {
	const stretch = 256 // nodes for which room is made at a time
	w.meter.Tick(len(w.front)*w.mostNew/8 + 1)
	next := w.spare[:0]
	for rest := w.front; len(rest) > 0; rest = rest[min(stretch, len(rest)):] {
		some := rest[:min(stretch, len(rest))]
		if room := len(some) * w.mostNew; cap(next)-len(next) < room {
			next = limit.Grow(w.meter, next, room)
		}
		w.spare, w.count = next[:cap(next)], len(next)
		w.spread(some)
		next = next[:w.count]
	}
	if w.unsifted++; w.unsifted >= siftEvery {
		next = w.sift(next)
	}
	w.front, w.spare = next, w.front
}

// siftEvery is how many levels go by between siftings, while those find nothing.
const siftEvery = 8

// sift drops the nodes whose cells have since been entered in a better state, at the same level.
// Otherwise they would stay just ahead of that state all the way.
func (w *LeanWave[T]) sift(next []leanNode) []leanNode {
	marks := w.marks
	count := 0
	for _, node := range next {
		next[count] = node
		if w.states[node.state%64].betters&^marks[node.at] == 0 {
			count++
		}
	}
	if count == len(next) {
		w.unsifted = 0
	}
	return next[:count]
}

// spread writes to spare the new nodes that some nodes lead to. It calls nothing, and leaves in memory
// what only a new node needs, so that the rest stays in registers.
//
//go:noinline
func (w *LeanWave[T]) spread(nodes []leanNode) {
	marks := w.marks
	for _, from := range nodes {
		for _, step := range w.states[from.state%64].steps {
			to := int(from.at) + step.offset
			mark := marks[to]
			for fresh := step.after[uint8(mark)] & mark; fresh != 0; fresh &= mark {
				state := uint32(bits.TrailingZeros64(uint64(fresh)) - ClassBits)
				mark &^= w.states[state%64].dominated
				marks[to] = mark
				w.spare[w.count] = leanNode{int32(to), state}
				w.count++
			}
		}
	}
}
