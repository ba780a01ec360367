// Package problem binds a search to one case of a puzzle's input, and brings its
// moves to a normal form, so that engines see shapes and never spellings.
//
// A Problem is immutable. All that a search changes is in a Query, and any number
// of those may share one Problem.
package problem

import (
	"slices"
	"sync"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Problem is a graph that is never built: nodes, moves, starts and goals.
type Problem struct {
	Space
	Moves   []*Move
	Start   Ends
	Goal    *Ends // nil if there is none, and for `to all`
	Targets *Ends // the cells of `to all`; otherwise nil
	Limit   Cost  // dearer routes do not count; Over if all do
	// CountsWays forbids the cost 0, and keeps equal moves apart.
	CountsWays bool
	// LongestList is the length of the input's longest list. Memory in proportion
	// to it is no surprise.
	LongestList int64

	// Shared is set if other cases of the input have the same nodes and moves.
	Shared *Memo

	scope  *lower.Scope // for errors
	source *syntax.Search
}

// A Memo keeps what an engine derives from the moves, for other cases to use.
type Memo struct {
	sync.Mutex
	Value any
}

// New binds a puzzle's own search to the values in scope.
func New(scope *lower.Scope, meter *limit.Meter) (p *Problem, err error) {
	defer limit.Recover(&err)
	puzzle, ev := scope.Puzzle, lower.New(scope, meter)
	p = bind(ev, &puzzle.Search, puzzle.PrintsAny(syntax.Ways))
	p.bindGoal(ev)
	return p, nil
}

// HasFixedMoves reports whether a puzzle's nodes and moves are the same in every case.
func HasFixedMoves(puzzle *syntax.Puzzle) bool {
	var exprs []*syntax.Expr
	for _, axis := range puzzle.Cells {
		exprs = append(exprs, axis.Lo, axis.Hi)
	}
	for _, state := range puzzle.States {
		exprs = append(exprs, state.Lo, state.Hi, state.Start)
	}
	for _, m := range puzzle.Moves {
		exprs = append(exprs, m.Exprs()...)
	}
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
	return !slices.ContainsFunc(exprs, varies)
}

// Like binds another case of a puzzle that HasFixedMoves. The two share their moves.
func (p *Problem) Like(scope *lower.Scope, meter *limit.Meter) (_ *Problem, err error) {
	defer limit.Recover(&err)
	other, ev := *p, lower.New(scope, meter)
	other.scope = scope
	ev.Cells()
	ev.UseStates(p.States)
	other.bindStart(ev)
	other.bindGoal(ev)
	return &other, nil
}

func (p *Problem) bindGoal(ev *lower.Evaluator) {
	switch to := ev.Puzzle.To; {
	case to == nil:
	case to.Which == syntax.All:
		p.Targets = new(p.ends(ev, *to, i18n.Text{}))
	default:
		p.Goal = new(p.ends(ev, *to, i18n.T("the goal", "도착 칸")))
		p.Goal.Single = p.Goal.IsCell && len(p.States) == 0
	}
}

// NewSecond binds a second search, which has no goal.
func NewSecond(scope *lower.Scope, search *syntax.Search, meter *limit.Meter) (p *Problem, err error) {
	defer limit.Recover(&err)
	return bind(lower.New(scope, meter), search, false), nil
}

func bind(ev *lower.Evaluator, search *syntax.Search, countsWays bool) *Problem {
	p := &Problem{Space: newSpace(ev, search), Limit: Over, CountsWays: countsWays, scope: ev.Scope, source: search}
	for _, v := range ev.Values {
		if v.List != nil {
			p.LongestList = max(p.LongestList, int64(v.List.Len()))
		}
	}
	ev.UseStates(p.States)
	for rule, m := range search.Moves {
		for _, lowered := range ev.Moves(m) {
			p.checkConstantCost(rule, lowered)
			p.Moves = append(p.Moves, p.normalize(rule, lowered))
		}
	}
	p.bindStart(ev)
	return p
}

func (p *Problem) bindStart(ev *lower.Evaluator) {
	p.Start = p.ends(ev, p.source.From, i18n.T("the start", "출발 칸"))
	p.Start.Single = p.Start.IsCell
	if p.source.Within == nil {
		return
	}
	within := ev.Int(p.source.Within)
	p.Limit = Cost(max(within, 0))
	if within < 0 { // even staying put costs too much
		p.Start = Ends{}
	}
}

// A Generator yields each move from x, under a rule number of its own choice.
type Generator func(x int64, yield func(rule int, y int64, cost Cost))

// Custom returns a problem whose moves come from Go code. They stay in cells.
func Custom(cells arith.Range, moves Generator, start Ends, goal *Ends) *Problem {
	return &Problem{
		Space: Space{Axes: arith.Box{cells}, Cells: cells, Nodes: cells, perCell: 1},
		Moves: []*Move{{Generator: moves}}, Start: start, Goal: goal, Limit: Over,
	}
}

// Label returns the label of a rule.
func (p *Problem) Label(rule int) string { return p.source.Moves[rule].Label }

// HasGoal reports whether the puzzle has a `to` line.
func (p *Problem) HasGoal() bool { return p.Goal != nil || p.Targets != nil }

// IsLaterCase reports whether the input has a case before this one.
func (p *Problem) IsLaterCase() bool { return p.scope != nil && p.scope.Case > 1 }
