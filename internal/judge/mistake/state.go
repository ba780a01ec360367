package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the mistakes in what a route carries, and in the time that it has.

func (d *deriver) states() {
	if d.States != nil && d.slot == mainSearch && d.Objective == syntax.LeastSum {
		d.oneMarkForACell()
	}
	for i, state := range d.States {
		if most, isFixed := state.Hi.Constant(); isFixed && most > 1 { // a set of keys or a heading, and no allowance
			continue
		}
		lower := syntax.Apply(expr.Max, plus(state.Hi, -1), state.Start)
		d.add(of(StateLimitTooHigh, state.Name), func(p *syntax.Puzzle) { p.States[i].Hi = plus(state.Hi, 1) })
		d.add(of(StateLimitTooLow, state.Name), func(p *syntax.Puzzle) { p.States[i].Hi = lower })
	}
	for i, state := range d.States {
		setsIt := func(set syntax.Set) bool { return set.State == i }
		d.add(of(StateNeverChanges, state.Name), func(p *syntax.Puzzle) {
			for j, m := range p.Moves {
				p.Moves[j].Sets = slices.DeleteFunc(slices.Clone(m.Sets), setsIt)
			}
		})
	}
}

func (d *deriver) deadlines() {
	if d.Within != nil {
		d.add(of(WithinTooStrict), func(p *syntax.Puzzle) { p.Within = plus(d.Within, -1) })
		d.add(of(WithinTooGenerous), func(p *syntax.Puzzle) { p.Within = plus(d.Within, 1) })
	}
	if slices.ContainsFunc(d.Moves, func(m syntax.Move) bool { return m.Before != nil }) {
		d.add(of(TieIsSafe), moveDeadlines(noDeadline, 1))
		d.add(of(NoDeadlineIsZero), moveDeadlines(0, 0))
		d.add(of(DeadlinesTooEarly), moveDeadlines(noDeadline, -1))
	}
}

const noDeadline = -1

// moveDeadlines gives the cells that have no deadline another one, and makes the rest later.
func moveDeadlines(forNone, later int64) edit {
	return func(p *syntax.Puzzle) {
		for i, m := range p.Moves {
			if m.Before == nil {
				continue
			}
			hasNone := syntax.Apply(expr.Eq, m.Before, syntax.Literal(noDeadline))
			moved := syntax.Apply(expr.Max, plus(m.Before, later), syntax.Literal(0))
			p.Moves[i].Before = choose(hasNone, syntax.Literal(forNone), moved)
		}
	}
}
