package kernel

import (
	"math/bits"
	"slices"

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
//
// An effect turns a union of states into the union of its results. So the steps with the
// same effects first pour their states into the cells that they land on, and each such cell
// then applies its effect once.
type StateWave[T Word] struct {
	Cells  []int32 // those of the current level; one may come once for each group of steps
	States []uint64

	meter  *limit.Meter
	groups []stepGroup
	marks  []marks[T]

	landed, spareCells []int32
	spareStates        []uint64
}

type stepGroup struct {
	offsets []int32
	byClass []Effect
}

type marks[T Word] struct {
	unseen T // the states that may still be entered
	poured T // those of the cells that step here
	class  uint8
}

// NewStateWave returns a wave on so many cells, all closed.
func NewStateWave[T Word](m *limit.Meter, size int64, steps []Step) *StateWave[T] {
	w := &StateWave[T]{meter: m, marks: limit.Make[marks[T]](m, size)}
	same := func(a, b Effect) bool { return a.usual == b.usual && slices.Equal(a.more, b.more) }
	for _, step := range steps {
		at := slices.IndexFunc(
			w.groups,
			func(g stepGroup) bool { return slices.EqualFunc(g.byClass, step.ByClass, same) },
		)
		if at < 0 {
			at, w.groups = len(w.groups), append(w.groups, stepGroup{byClass: step.ByClass})
		}
		w.groups[at].offsets = append(w.groups[at].offsets, step.Offset)
	}
	return w
}

// Open opens a run of cells, with their classes.
func (w *StateWave[T]) Open(at int32, classes []uint8) {
	run := w.marks[at:][:len(classes)]
	for i, class := range classes {
		run[i] = marks[T]{unseen: ^T(0), class: class}
	}
}

// Seed adds a cell to the current level.
func (w *StateWave[T]) Seed(at int32, states uint64) {
	w.marks[at].unseen &^= T(states)
	w.Cells, w.States = limit.Append(w.meter, w.Cells, at), limit.Append(w.meter, w.States, states)
}

// Advance goes on to the next level.
func (w *StateWave[T]) Advance() {
	cells, states := w.spareCells[:0], w.spareStates[:0]
	for _, group := range w.groups {
		w.meter.Tick(len(w.Cells) * len(group.offsets))
		// A cell is written before it is known to be new, so there is one place to spare.
		room := min(len(w.Cells)*len(group.offsets), len(w.marks)) + 1
		w.landed = limit.Grow(w.meter, w.landed[:0], room)[:room]
		landed := 0
		for offsets := range slices.Chunk(group.offsets, 2) {
			landed = w.pour(offsets[0], offsets[len(offsets)-1], landed)
		}
		cells, states = limit.Grow(w.meter, cells, landed), limit.Grow(w.meter, states, landed)
		count := len(cells)
		count += w.enter(group.byClass, cells[count:][:landed], states[count:][:landed])
		cells, states = cells[:count], states[:count]
	}
	w.Cells, w.spareCells = cells, w.Cells
	w.States, w.spareStates = states, w.States
}

// pour makes two steps, which may be the same, from every cell of the level. It adds to the count cells landed on.
func (w *StateWave[T]) pour(first, second int32, count int) int {
	states, marks, landed := w.States[:len(w.Cells)], w.marks, w.landed
	land := func(to int32, poured T) {
		mark := &marks[to]
		landed[count] = to
		count += int(arith.Truth(mark.poured == 0))
		mark.poured |= poured
	}
	for i, at := range w.Cells {
		land(at+first, T(states[i]))
		land(at+second, T(states[i]))
	}
	return count
}

// enter applies the effects at the first len(cells) cells landed on. It keeps those in which some state is new.
func (w *StateWave[T]) enter(effects []Effect, cells []int32, states []uint64) (count int) {
	marks, states := w.marks, states[:len(cells)]
	for _, at := range w.landed[:len(cells)] {
		mark := &marks[at]
		effect, poured := &effects[mark.class], uint64(mark.poured)
		after := effect.usual[0].apply(poured) | effect.usual[1].apply(poured)
		for j := range effect.more {
			after |= effect.more[j].apply(poured)
		}
		entered := T(after) & mark.unseen
		mark.unseen, mark.poured = mark.unseen&^entered, 0
		cells[count], states[count] = at, uint64(entered)
		count += int(arith.Truth(entered != 0))
	}
	return count
}
