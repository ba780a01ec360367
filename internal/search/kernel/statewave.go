package kernel

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Word has a bit for each state of a cell.
type Word interface{ uint16 | uint64 }

// A Turn moves some states along by the same number.
type Turn struct {
	States uint64
	By     int
}

// An Effect is what a step does to a set of states: the union of its turns. Few need more than two.
type Effect struct {
	usual [2]Turn
	more  []Turn
}

// Add makes a turn part of the effect.
func (e *Effect) Add(turn Turn) {
	for _, turns := range [][]Turn{e.usual[:], e.more} {
		for i, known := range turns {
			if known.By == turn.By || known.States == 0 {
				turns[i] = Turn{known.States | turn.States, turn.By}
				return
			}
		}
	}
	e.more = append(e.more, turn)
}

func (t *Turn) apply(states uint64) uint64 { return bits.RotateLeft64(states&t.States, t.By) }

// A Step is an offset, with its effect for each class of the cell that it lands on.
type Step struct {
	Offset  int32
	ByClass []Effect
}

// A StateWave is a Wave in which all the states that reach a cell together move together.
type StateWave[T Word] struct {
	Cells  []int32 // those of the current level
	States []uint64

	meter   *limit.Meter
	steps   []Step
	classes []uint8
	marks   []marks[T]
	spare   []int32
}

type marks[T Word] struct {
	unseen T // the states that may still be entered
	fresh  T // those entered on the next level
}

// NewStateWave returns a wave on so many cells, all closed.
func NewStateWave[T Word](m *limit.Meter, size int64, steps []Step) *StateWave[T] {
	return &StateWave[T]{meter: m, steps: steps, classes: limit.Make[uint8](m, size), marks: limit.Make[marks[T]](m, size)}
}

// Open opens a run of cells, and returns their classes for the caller to fill.
func (w *StateWave[T]) Open(at int32, count int) []uint8 {
	run := w.marks[at:][:count]
	for i := range run {
		run[i].unseen = ^T(0)
	}
	return w.classes[at:][:count]
}

// Seed adds a cell to the current level.
func (w *StateWave[T]) Seed(at int32, states uint64) {
	w.marks[at].unseen &^= T(states)
	w.Cells, w.States = limit.Append(w.meter, w.Cells, at), limit.Append(w.meter, w.States, states)
}

// Advance goes on to the next level.
func (w *StateWave[T]) Advance() {
	w.meter.Tick(len(w.Cells) * len(w.steps))
	room := min(len(w.Cells)*len(w.steps), len(w.marks)) + 1
	next, count := limit.Grow(w.meter, w.spare[:0], room)[:room], 0
	for i := range w.steps {
		count = w.take(&w.steps[i], next, count)
	}
	w.Cells, w.spare = next[:count], w.Cells
	w.States = limit.Grow(w.meter, w.States[:0], count)[:count]
	for i, at := range w.Cells {
		w.States[i] = uint64(w.marks[at].fresh)
		w.marks[at].fresh = 0
	}
}

// take makes one step from every cell of the level. It adds to the count cells of next.
func (w *StateWave[T]) take(step *Step, next []int32, count int) int {
	states, marks, classes, effects := w.States[:len(w.Cells)], w.marks, w.classes, step.ByClass
	for i, at := range w.Cells {
		to := at + step.Offset
		effect, mark := &effects[classes[to]], &marks[to]
		after := effect.usual[0].apply(states[i]) | effect.usual[1].apply(states[i])
		for j := range effect.more {
			after |= effect.more[j].apply(states[i])
		}
		entered := T(after) & mark.unseen
		next[count] = to
		count += int(arith.Truth(entered != 0) & arith.Truth(mark.fresh == 0))
		mark.unseen &^= entered
		mark.fresh |= entered
	}
	return count
}
