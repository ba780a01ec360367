package problem

import (
	"slices"
	"sync"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lets the cases of one input share their moves, and what engines make of them.

// HasFixedMoves reports whether a puzzle's nodes and moves are the same in every case.
func HasFixedMoves(puzzle *syntax.Puzzle) bool {
	isFixed := make([]bool, len(puzzle.Steps))
	varies := func(e *syntax.Expr) bool {
		for n := range e.Walk {
			if n.Kind == syntax.Case || n.Kind == syntax.Input && !isFixed[n.Val] {
				return true
			}
		}
		return false
	}
	for slot, step := range puzzle.Steps {
		isFixed[slot] = step.Kind == syntax.Let && !varies(step.Expr)
	}
	return !slices.ContainsFunc(graphExprs(puzzle), varies)
}

// graphExprs returns the expressions that decide a puzzle's nodes and moves.
func graphExprs(puzzle *syntax.Puzzle) (exprs []*syntax.Expr) {
	for _, axis := range puzzle.Cells {
		exprs = append(exprs, axis.Lo, axis.Hi)
	}
	return append(exprs, puzzle.GraphExprs()...)
}

// Like binds another case of a puzzle that HasFixedMoves. The two share their moves.
func (p *Problem) Like(scope *lower.Scope, meter *limit.Meter) (*Problem, error) {
	other := *p
	other.scope = scope
	return other.bindEnds(meter)
}

// WithEnds binds a search that has the same states and moves, such as another run of
// a named search that HasOneGraph. The two share their moves.
func (p *Problem) WithEnds(search *syntax.Search, meter *limit.Meter) (*Problem, error) {
	other := *p
	other.source = search
	other.to = search.To
	return other.bindEnds(meter)
}

// bindEnds gives a copy of a problem its own start, limit and goal, and returns it.
func (p *Problem) bindEnds(meter *limit.Meter) (_ *Problem, err error) {
	defer limit.Recover(&err)
	ev := lower.New(p.scope, meter)
	ev.Cells()
	ev.UseStates(p.States)
	if err := p.bindStart(ev); err != nil {
		return nil, err
	}
	if err := p.bindGoal(ev); err != nil {
		return nil, err
	}
	return p, nil
}

// IsLaterCase reports whether the input has a case before this one.
func (p *Problem) IsLaterCase() bool { return p.scope != nil && p.scope.Case > 1 }

// A Memo keeps what an engine derives from the moves, for other cases to use.
// Goroutines may share it. A nil Memo keeps nothing.
type Memo struct {
	mu    sync.Mutex
	value any
}

// Load returns what was stored last, or nil.
func (m *Memo) Load() any {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.value
}

// Store replaces what the Memo keeps.
func (m *Memo) Store(value any) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.value = value
}
