// Package problem binds a search to one case of a puzzle's input, and brings its
// moves to a normal form, so that engines see shapes and never spellings.
//
// In a move, x is the cell that it leaves, y the cell that it lands on, and k the variable
// of its outermost `for`. A price is what one move costs, and a cost is a route's: their sum,
// unless the Objective says otherwise.
//
// A Problem is immutable. All that a search changes is in a Query, and any number
// of those may share one Problem.
package problem

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Problem is a graph that is never built: nodes, moves, starts and goals.
type Problem struct {
	Space
	Objective Objective
	Moves     []*Move
	Start     Ends
	Goal      *Ends // nil if there is none, and for `to all`
	Targets   *Ends // the cells of `to all`; otherwise nil
	Limit     Cost  // dearer routes do not count; Over if all do
	// CountsWays forbids the cost 0, and keeps equal moves apart.
	CountsWays bool
	// LongestList is the length of the input's longest list. Memory in proportion
	// to it is no surprise.
	LongestList int64

	// Shared is set if other cases of the input have the same nodes and moves.
	Shared *Memo

	scope  *lower.Scope // for errors
	source *syntax.Search
	to     *syntax.Ends
}

// A Spec is one search of a puzzle, before it is bound to an input.
type Spec struct {
	Search     *syntax.Search
	To         *syntax.Ends // nil for no goal
	Objective  Objective
	CountsWays bool
}

// New binds a puzzle's main search to the values in scope.
func New(scope *lower.Scope, meter *limit.Meter) (*Problem, error) {
	spec := specOf(&scope.Puzzle.Search)
	spec.CountsWays = scope.Puzzle.PrintsAny(syntax.Ways)
	return Bind(scope, spec, meter)
}

// NewNamed binds a named search, whose parameters have been given their values.
func NewNamed(scope *lower.Scope, search *syntax.Search, meter *limit.Meter) (*Problem, error) {
	return Bind(scope, specOf(search), meter)
}

func specOf(search *syntax.Search) Spec {
	return Spec{Search: search, To: search.To, Objective: Objective(search.Objective)}
}

// Bind binds any search to the values in scope.
func Bind(scope *lower.Scope, spec Spec, meter *limit.Meter) (_ *Problem, err error) {
	defer limit.Recover(&err)
	if spec.Objective != LeastSum && spec.needsLeastSum() {
		return nil, fault.New(fault.Puzzle,
			"`minimize` and `maximize` do not go with `ways`, `before`, `within` or `to all`",
			"`minimize`와 `maximize`는 `ways`, `before`, `within`, `to all`과 함께 쓸 수 없습니다")
	}
	ev := lower.New(scope, meter)
	p, err := bind(ev, spec)
	if err != nil {
		return nil, err
	}
	if err := p.bindGoal(ev); err != nil {
		return nil, err
	}
	return p, nil
}

// needsLeastSum reports whether the search has a part that no other objective gives a meaning.
func (s Spec) needsLeastSum() bool {
	hasDeadline := slices.ContainsFunc(s.Search.Moves, func(m syntax.Move) bool { return m.Before != nil })
	hasTargets := s.To != nil && s.To.Which == syntax.All
	return s.CountsWays || hasDeadline || hasTargets || s.Search.Within != nil
}

// bind makes all of a problem but its goal.
func bind(ev *lower.Evaluator, spec Spec) (*Problem, error) {
	search := spec.Search
	space, err := newSpace(ev, search)
	if err != nil {
		return nil, err
	}
	p := &Problem{
		Space:      space,
		Objective:  spec.Objective,
		Limit:      Over,
		CountsWays: spec.CountsWays,
		scope:      ev.Scope,
		source:     search,
		to:         spec.To,
	}
	for _, v := range ev.Values {
		if v.List != nil {
			p.LongestList = max(p.LongestList, int64(v.List.Len()))
		}
	}
	ev.UseStates(p.States)
	for rule, statement := range search.Moves {
		for _, lowered := range ev.Moves(statement) {
			if err := p.checkConstantCost(statement, lowered.Cost); err != nil {
				return nil, err
			}
			p.Moves = append(p.Moves, p.normalize(rule, lowered))
		}
	}
	if err := p.bindStart(ev); err != nil {
		return nil, err
	}
	return p, nil
}

// checkConstantCost refuses a bad cost that the input alone decides, even if the
// move is never made.
func (p *Problem) checkConstantCost(statement syntax.Move, cost *expr.Expr) error {
	varies := cost.Op != expr.Num || statement.Cost.Uses(syntax.Here, syntax.There, syntax.Local, syntax.StateVar)
	if varies || p.Objective.IsSigned() {
		return nil
	}
	if err := p.scope.Puzzle.CheckCost(statement, cost.Val, p.CountsWays); err != nil {
		return err
	}
	return nil
}

// A Generator yields each move from x, under a rule number of its own choice.
type Generator func(x int64, yield func(rule int, y int64, cost Cost))

// Custom returns a problem whose moves come from Go code. They stay in cells.
func Custom(cells arith.Range, moves Generator, start Ends, goal *Ends) *Problem {
	return &Problem{
		Space: Space{Axes: arith.Box{cells}, Cells: cells, Nodes: cells, perCell: 1},
		Moves: []*Move{{Generator: moves}},
		Start: start,
		Goal:  goal,
		Limit: Over,
	}
}

// Label returns the label of a rule.
func (p *Problem) Label(rule int) string { return p.source.Moves[rule].Label }

// HasGoal reports whether the puzzle has a `to` line.
func (p *Problem) HasGoal() bool { return p.Goal != nil || p.Targets != nil }

// HasJoin reports whether some move is a join.
func (p *Problem) HasJoin() bool { return slices.ContainsFunc(p.Moves, (*Move).IsJoin) }

// AllPlain reports whether there are moves, and all of them are Plain.
func (p *Problem) AllPlain() bool {
	return len(p.Moves) > 0 && !slices.ContainsFunc(p.Moves, func(m *Move) bool { return !m.Plain })
}

// CostIsValid reports whether a cost is provably never an error.
func (p *Problem) CostIsValid(cost *expr.Expr, vars expr.Vars) bool {
	return expr.Bound(cost, vars).Inside(p.allowedPrices())
}

func (p *Problem) allowedPrices() arith.Range {
	if p.Objective.IsSigned() {
		return arith.All
	}
	return arith.Range{Lo: arith.Truth(p.CountsWays), Hi: math.MaxInt64}
}
