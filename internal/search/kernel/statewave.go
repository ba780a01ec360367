package kernel

import (
	"math/bits"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

// A Word has a bit for each state of a cell.
type Word interface{ uint16 | uint64 }

// A Rotation adds the same amount to the numbers of some states.
type Rotation struct {
	States uint64
	By     int
}

// An Effect is what a move does to a set of states: the union of its rotations. Few need more than two.
type Effect struct {
	usual [2]Rotation
	more  []Rotation
}

// Add makes a rotation part of the effect.
func (e *Effect) Add(rotation Rotation) {
	for _, rotations := range [][]Rotation{e.usual[:], e.more} {
		for i, known := range rotations {
			if known.By == rotation.By || known.States == 0 {
				rotations[i] = Rotation{known.States | rotation.States, rotation.By}
				return
			}
		}
	}
	e.more = append(e.more, rotation)
}

func (e Effect) equal(f Effect) bool { return e.usual == f.usual && slices.Equal(e.more, f.more) }

func (r *Rotation) apply(states uint64) uint64 { return bits.RotateLeft64(states&r.States, r.By) }

// apply returns the states that some states lead to.
func (e *Effect) apply(states uint64) uint64 {
	after := e.usual[0].apply(states) | e.usual[1].apply(states)
	for i := range e.more {
		after |= e.more[i].apply(states)
	}
	return after
}

// table returns the states that each one leads to.
func (e *Effect) table(states int) []uint64 {
	after := make([]uint64, states)
	for s := range after {
		after[s] = e.apply(1 << s)
	}
	return after
}

// A Transition is an offset, with its effect for each class of the cell that it lands on.
type Transition struct {
	Offset  int32
	ByClass []Effect
}

// A StateWave is a Wave in which all the states that reach a cell together move together.
//
// The effect on a union of states is the union of the effects. So the transitions with the same
// effects first gather their states in the cells that they land on, and each such cell
// then applies its effect once.
type StateWave[T Word] struct {
	Cells  []int32  // those of the current level; one may come once for each group of transitions
	States []uint64 // in which each of them was entered

	meter  *limit.Meter
	groups []transitionGroup
	marks  []marks[T]

	landed, spareCells []int32
	spareStates        []uint64
}

// A transitionGroup is the offsets of the transitions that have the same effects.
type transitionGroup struct {
	offsets []int32
	byClass []Effect
}

// marks is what a StateWave keeps for a cell.
type marks[T Word] struct {
	unseen   T // the states that may still be entered
	arriving T // those gathered here, before the effect
	class    uint8
}

// NewStateWave returns a wave on so many cells, all closed.
func NewStateWave[T Word](m *limit.Meter, size int64, transitions []Transition) *StateWave[T] {
	return &StateWave[T]{meter: m, groups: groupTransitions(transitions), marks: limit.Make[marks[T]](m, size)}
}

func groupTransitions(transitions []Transition) (groups []transitionGroup) {
	for _, t := range transitions {
		sameEffects := func(g transitionGroup) bool { return slices.EqualFunc(g.byClass, t.ByClass, Effect.equal) }
		at := slices.IndexFunc(groups, sameEffects)
		if at < 0 {
			at = len(groups)
			groups = append(groups, transitionGroup{byClass: t.ByClass})
		}
		groups[at].offsets = append(groups[at].offsets, t.Offset)
	}
	return groups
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
	w.Cells = limit.Append(w.meter, w.Cells, at)
	w.States = limit.Append(w.meter, w.States, states)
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
			landed = w.gather(offsets[0], offsets[len(offsets)-1], landed)
		}
		cells = limit.Grow(w.meter, cells, landed)
		states = limit.Grow(w.meter, states, landed)
		count := len(cells)
		count += w.enter(group.byClass, cells[count:][:landed], states[count:][:landed])
		cells, states = cells[:count], states[:count]
	}
	w.Cells, w.spareCells = cells, w.Cells
	w.States, w.spareStates = states, w.States
}

// gather goes by two offsets, which may be the same, from every cell of the level.
// It takes the number of cells landed on so far, and returns the new number.
func (w *StateWave[T]) gather(first, second int32, count int) int {
	states := w.States[:len(w.Cells)]
	marks := w.marks
	landed := w.landed
	land := func(to int32, arriving T) {
		mark := &marks[to]
		landed[count] = to
		count += int(arith.Truth(mark.arriving == 0))
		mark.arriving |= arriving
	}
	for i, at := range w.Cells {
		land(at+first, T(states[i]))
		land(at+second, T(states[i]))
	}
	return count
}

// enter applies the effects at the first len(cells) cells landed on. It keeps those in which some state is new.
func (w *StateWave[T]) enter(effects []Effect, cells []int32, states []uint64) (count int) {
	marks := w.marks
	states = states[:len(cells)]
	for _, at := range w.landed[:len(cells)] {
		mark := &marks[at]
		effect := &effects[mark.class]
		arriving := uint64(mark.arriving)
		after := effect.usual[0].apply(arriving) | effect.usual[1].apply(arriving)
		for j := range effect.more {
			after |= effect.more[j].apply(arriving)
		}
		entered := T(after) & mark.unseen
		mark.unseen &^= entered
		mark.arriving = 0
		cells[count] = at
		states[count] = uint64(entered)
		count += int(arith.Truth(entered != 0))
	}
	return count
}
