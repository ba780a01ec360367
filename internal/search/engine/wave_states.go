package engine

import (
	"math/bits"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// With states, a cell holds a word with a bit for each. If the moves depend on the
// destination through one element such as g[y], the key, then what a move does to all the
// states is a few masks and rotations for each value of the key, which are tabulated first.
// A cell's class is its value of the key, less the least.

func (w *waveSearch) prepareStates() (runner, *i18n.Text) {
	const mostStates = 64
	bytesPerCell := 8 + w.StatesPerCell()/2
	if w.StatesPerCell() > mostStates || w.Wants.Route || !w.Meter.Fits(w.size, bytesPerCell) {
		return nil, reason("with states it needs at most 64 of them, and finds no route",
			"상태는 64가지까지만 다루고, 상태가 있으면 경로는 구하지 못합니다")
	}
	var exprs []*expr.Expr
	for _, m := range w.moves {
		if m.Before != nil {
			return nil, needsDestinationOnly()
		}
		exprs = append(exprs, m.Offset.Conds...)
		for _, set := range m.Sets {
			exprs = append(exprs, set.Value.Expr)
		}
	}
	key, keyValues := w.KeyOf(exprs, expr.UsesY)
	unknown := expr.UsesX // to a table on the key and the states
	if key == nil {
		unknown |= expr.UsesY
	}
	if slices.ContainsFunc(exprs, func(e *expr.Expr) bool { return e.Uses(unknown) || e.Contains(expr.Opaque) }) {
		return nil, needsDestinationOnly()
	}
	return func(*Trace) Result {
		transitions := w.tabulate(key, keyValues)
		if run := w.leanRunner(transitions); run != nil {
			return run(keyValues)
		}
		if w.StatesPerCell() <= 16 {
			return runStates[uint16](w, transitions, keyValues)
		}
		return runStates[uint64](w, transitions, keyValues)
	}, nil
}

// tabulate returns a transition for each different offset.
func (w *waveSearch) tabulate(key *expr.Expr, keyValues *array.Array) (transitions []kernel.Transition) {
	values := arith.Point(0)
	if key != nil {
		values = keyValues.Values
	}
	var byClass [][]kernel.Rotation // kept for the next move, since a loop makes many that differ only in offset
	for i, m := range w.moves {
		if i == 0 || !sameEffect(m, w.moves[i-1]) {
			byClass = nil
			for v := range values.Each {
				byClass = append(byClass, w.rotations(m, key, v))
			}
		}
		offset := w.offsets[i]
		at := slices.IndexFunc(transitions, func(t kernel.Transition) bool { return t.Offset == offset })
		if at < 0 {
			at = len(transitions)
			effects := make([]kernel.Effect, values.Size())
			transitions = append(transitions, kernel.Transition{Offset: offset, ByClass: effects})
		}
		for class, rotations := range byClass {
			for _, rotation := range rotations {
				transitions[at].ByClass[class].Add(rotation)
			}
		}
	}
	return transitions
}

func sameEffect(a, b *problem.Move) bool {
	sameSet := func(s, t problem.Set) bool { return s.State == t.State && s.Value.Expr.Equal(t.Value.Expr) }
	return sameConds(a, b) && slices.EqualFunc(a.Sets, b.Sets, sameSet)
}

// rotations returns what a move does to each state, when it lands on a cell whose key is v.
func (w *waveSearch) rotations(m *problem.Move, key *expr.Expr, v int64) (rotations []kernel.Rotation) {
	var conds []expr.Func
	for _, cond := range m.Offset.Conds {
		compiled := m.Compile(problem.WithKey(cond, key, v))
		if compiled.Bounds.Never() {
			return nil
		}
		conds = append(conds, compiled)
	}
	keyed := *m
	keyed.Sets = slices.Clone(m.Sets)
	for i, set := range m.Sets {
		keyed.Sets[i].Value = m.Compile(problem.WithKey(set.Value.Expr, key, v))
	}
	for state := range w.StatesPerCell() {
		w.Meter.Tick(1)
		x := w.Enter(state) // the first cell's node in that state; any cell would do
		if !w.Holds(conds, x, 0, 0) {
			continue
		}
		if next, ok := w.NextState(&keyed); ok {
			rotations = append(rotations, kernel.Rotation{States: 1 << state, By: int(next - state)})
		}
	}
	return rotations
}

func runStates[T kernel.Word](w *waveSearch, transitions []kernel.Transition, keyValues *array.Array) Result {
	front := kernel.NewStateWave[T](w.Meter, w.size, transitions)
	w.classify(keyValues, front.Open)
	for start := range w.Starts {
		front.Seed(w.index(w.Cell(start)), 1<<w.FirstState)
	}
	hasGoal := w.goalTest()
	return w.runStateLevels(
		func() []int32 { return front.Cells },
		front.Advance,
		func(cells []int32) bool { return hasGoal(cells, front.States) })
}

// runStateLevels advances a front a level at a time, and looks at the cells of each.
func (w *waveSearch) runStateLevels(front func() []int32, advance func(), hasGoal func(cells []int32) bool) Result {
	if w.Wants.Costs || w.Wants.Reached {
		w.levels = limit.Make[int32](w.Meter, w.size)
	}
	result := unreachable
	cost := problem.Cost(0)
	for level := int32(0); cost <= w.Limit; level++ {
		cells := front()
		if len(cells) == 0 {
			break
		}
		if w.levels != nil {
			w.noteNewCells(cells, level)
		}
		if !result.Found() && hasGoal(cells) {
			result.Cost = cost
		}
		if result.Found() && !w.Exhaustive() {
			break
		}
		advance()
		cost = cost.Plus(w.price)
	}
	return w.finish(result)
}

// classify passes on the classes of each row. With no key, all are 0.
func (w *waveSearch) classify(keyValues *array.Array, useRow func(at int32, classes []uint8)) {
	var toClass [256]uint8 // by the low byte of a value
	if keyValues != nil {
		for v := range keyValues.Values.Each {
			toClass[uint8(v)] = uint8(v - keyValues.Values.Lo)
		}
	}
	classes := limit.Make[uint8](w.Meter, w.width())
	w.eachRow(func(at int32, cell int64) {
		w.Meter.Tick(len(classes)/cellsPerTick + 1)
		if keyValues != nil {
			keyValues.Translate(classes, int(cell-w.Cells.Lo), &toClass)
		}
		useRow(at, classes)
	})
}

// noteNewCells notes the cells of a level that were not reached before, in any state.
func (w *waveSearch) noteNewCells(cells []int32, level int32) {
	for _, at := range cells {
		if w.levels[at] == 0 {
			w.levels[at] = level + 1
			w.reached++
		}
	}
}

// goalTest returns a test of whether a level holds a goal. That tries the states only in the cells
// that the parts of the condition without a state allow.
func (w *waveSearch) goalTest() func(cells []int32, states []uint64) bool {
	switch {
	case w.Goal == nil:
		return func([]int32, []uint64) bool { return false }
	case w.Goal.IsCell:
		goal := w.index(w.Goal.Cell)
		return func(cells []int32, _ []uint64) bool { return slices.Contains(cells, goal) }
	}
	usesState := func(e *expr.Expr) bool { return !e.OnlyUses(expr.UsesX) }
	onCell := slices.DeleteFunc(problem.Conjuncts(w.Goal.Cond[0].Expr), usesState)
	possible := w.mark(w.Query, onCell)
	return func(cells []int32, states []uint64) bool {
		for i, at := range cells {
			for rest := states[i] * uint64(possible[at]); rest != 0; rest &= rest - 1 {
				w.Meter.Tick(1)
				state := int64(bits.TrailingZeros64(rest))
				if w.IsGoal(w.Node(w.cell(at), state)) {
					return true
				}
			}
		}
		return false
	}
}
