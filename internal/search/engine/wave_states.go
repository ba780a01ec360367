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
// destination through one array, what a move does to all the states is a few masks and
// rotations for each value of that array, which are tabulated first.

const maxStateBits = 64

func prepareStates(w *waveSearch) (runner, *i18n.Text) {
	if w.StatesPerCell() > maxStateBits || w.Wants.Route || !w.Meter.Fits(w.size, 8+w.StatesPerCell()/2) {
		return nil, reason("with states it needs at most 64 of them, and finds no route",
			"상태는 64가지까지만 다루고, 상태가 있으면 경로는 구하지 못합니다")
	}
	var exprs []*expr.Expr
	for _, m := range w.moves {
		if m.Before != nil {
			return nil, onDestinationOnly()
		}
		exprs = append(exprs, m.Offset.Conds...)
		for _, set := range m.Sets {
			exprs = append(exprs, set.Value.Expr)
		}
	}
	key, classes := w.KeyOf(exprs, expr.UsesY)
	unknown := expr.UsesX
	if key == nil {
		unknown |= expr.UsesY
	}
	if slices.ContainsFunc(exprs, func(e *expr.Expr) bool { return e.Uses(unknown) || e.Contains(expr.Opaque) }) {
		return nil, onDestinationOnly()
	}
	return func(*Trace) Result {
		steps := w.tabulate(key, classes)
		if w.StatesPerCell() <= 16 {
			return runStates[uint16](w, steps, classes)
		}
		return runStates[uint64](w, steps, classes)
	}, nil
}

// tabulate returns a step for each offset. A class is a value of the key, less the least.
func (w *waveSearch) tabulate(key *expr.Expr, classes *array.Array) (steps []kernel.Step) {
	values := arith.Point(0)
	if key != nil {
		values = classes.Values
	}
	var known [][]kernel.Turn // of the last move: a loop makes many that differ only in their offset
	for i, m := range w.moves {
		if i == 0 || !sameEffect(m, w.moves[i-1]) {
			known = nil
			for v := range values.Each {
				known = append(known, w.turns(m, key, v))
			}
		}
		at := slices.IndexFunc(steps, func(s kernel.Step) bool { return s.Offset == w.offsets[i] })
		if at < 0 {
			at = len(steps)
			steps = append(steps, kernel.Step{Offset: w.offsets[i], ByClass: make([]kernel.Effect, values.Size())})
		}
		for class, turns := range known {
			for _, turn := range turns {
				steps[at].ByClass[class].Add(turn)
			}
		}
	}
	return steps
}

func sameEffect(a, b *problem.Move) bool {
	sameSet := func(s, t problem.Set) bool { return s.State == t.State && s.Value.Expr.Equal(t.Value.Expr) }
	return slices.EqualFunc(a.Offset.Conds, b.Offset.Conds, (*expr.Expr).Equal) &&
		slices.EqualFunc(a.Sets, b.Sets, sameSet)
}

// turns returns what a move onto a cell of one class does to each state.
func (w *waveSearch) turns(m *problem.Move, key *expr.Expr, v int64) (turns []kernel.Turn) {
	var conds []expr.Func
	for _, cond := range m.Offset.Conds {
		conds = append(conds, m.Compile(problem.WithKey(cond, key, v)))
		if conds[len(conds)-1].Bounds.Never() {
			return nil
		}
	}
	fixed := *m
	fixed.Sets = slices.Clone(m.Sets)
	for i, set := range m.Sets {
		fixed.Sets[i].Value = m.Compile(problem.WithKey(set.Value.Expr, key, v))
	}
	for state := range w.StatesPerCell() {
		w.Meter.Tick(1)
		if !w.Holds(conds, w.Enter(state), 0, 0) {
			continue
		}
		if next, ok := w.NextState(&fixed); ok {
			turns = append(turns, kernel.Turn{States: 1 << state, By: int(next - state)})
		}
	}
	return turns
}

func runStates[T kernel.Word](w *waveSearch, steps []kernel.Step, values *array.Array) Result {
	front := kernel.NewStateWave[T](w.Meter, w.size, steps)
	var toClass [256]uint8
	if values != nil {
		for v := range values.Values.Each {
			toClass[uint8(v)] = uint8(v - values.Values.Lo)
		}
	}
	classes := limit.Make[uint8](w.Meter, w.axes[len(w.axes)-1].Size())
	w.eachRow(func(at int32, cell int64, width int) {
		w.Meter.Tick(width/16 + 1)
		if values != nil {
			values.Translate(classes, int(cell-w.Cells.Lo), &toClass)
		}
		front.Open(at, classes)
	})
	for start := range w.Starts {
		front.Seed(w.index(w.Cell(start)), 1<<w.FirstState)
	}
	if w.Wants.Costs || w.Wants.Reached {
		w.levels = limit.Make[int32](w.Meter, w.size)
	}
	isGoal := w.goalTest()

	result := unreachable
	for level, cost := int32(0), problem.Cost(0); len(front.Cells) > 0 && cost <= w.Limit; level++ {
		for i := 0; w.levels != nil && i < len(front.Cells); i++ {
			if at := front.Cells[i]; w.levels[at] == 0 {
				w.levels[at] = level + 1
				w.reached++
			}
		}
		if !result.Found() && isGoal(front.Cells, front.States) {
			result.Cost = cost
		}
		if result.Found() && !w.Exhaustive() {
			break
		}
		front.Advance()
		cost = cost.Plus(w.price)
	}
	return w.finish(result)
}

// goalTest returns whether a level holds a goal. It tries the states only in the cells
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
	possible := w.mark(w.Query, slices.DeleteFunc(problem.Conjuncts(w.Goal.Cond[0].Expr), usesState))
	return func(cells []int32, states []uint64) bool {
		for i, at := range cells {
			for rest := states[i] * uint64(possible[at]); rest != 0; rest &= rest - 1 {
				w.Meter.Tick(1)
				if w.IsGoal(w.Node(w.cell(at), int64(bits.TrailingZeros64(rest)))) {
					return true
				}
			}
		}
		return false
	}
}
