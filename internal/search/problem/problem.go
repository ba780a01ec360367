// Package problem binds a puzzle to one case of its input, and brings its moves
// to a normal form, so that engines see shapes and never spellings.
package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Problem is one search to be done. It belongs to one goroutine, and its
// methods report faults by limit.Abort.
type Problem struct {
	*expr.Scope
	Cells arith.Range
	Moves []*Move
	Start Place
	Goal  *Place // nil if there is none
	Limit Cost   // dearer routes do not count; Over if all do
	Wants Wants

	env expr.Env
}

// Wants lists what an engine must find besides the least cost.
type Wants struct{ Route, Ways, Reached, Costs bool }

// Exhaustive reports whether the search must go on past the goal.
func (w Wants) Exhaustive() bool { return w.Reached || w.Costs }

// New binds a puzzle to the values in scope.
func New(scope *expr.Scope) (p *Problem, err error) {
	defer limit.Recover(&err)
	puzzle := scope.Puzzle
	p = &Problem{Scope: scope, Limit: Over, Wants: Wants{
		Route:   puzzle.Lists(syntax.RouteList) || puzzle.Lists(syntax.MoveList),
		Ways:    puzzle.PrintsWord(syntax.Ways),
		Reached: puzzle.PrintsWord(syntax.Reached),
		Costs:   puzzle.Lists(syntax.CostList),
	}}
	p.Cells = arith.Range{Lo: p.value(puzzle.Cells.Lo), Hi: p.value(puzzle.Cells.Hi)}
	if p.Cells.Empty() {
		return nil, puzzle.Fault(puzzle.Cells.Lo.Pos, "there must be a cell for every legal input", "the cells %v are empty for this input", p.Cells)
	}
	for rule, m := range puzzle.Moves {
		p.checkCoverage(m.Exprs()...)
		p.bindMove(rule, m)
	}
	p.Start = p.place("start", puzzle.From)
	if puzzle.To != nil {
		p.Goal = new(p.place("goal", *puzzle.To))
	}
	if puzzle.Within != nil {
		within := p.value(puzzle.Within)
		if p.Limit = Cost(max(within, 0)); within < 0 { // even staying put costs too much
			p.Start = Place{All: arith.None.Each, Has: arith.None.Has}
		}
	}
	return p, nil
}

// A Generator yields each move from x, under a rule number of its own choice.
type Generator func(x int64, yield func(rule int, y int64, cost Cost))

// Custom returns a problem whose moves come from Go code. They stay in cells.
func Custom(meter *limit.Meter, cells arith.Range, moves Generator, start Place, goal *Place) *Problem {
	return &Problem{Scope: &expr.Scope{Meter: meter}, Cells: cells, Moves: []*Move{{Generator: moves}}, Start: start, Goal: goal, Limit: Over}
}

// Label returns the label of a rule of the puzzle.
func (p *Problem) Label(rule int) string { return p.Puzzle.Moves[rule].Label }

// LongestArray returns the length of the input's longest array.
func (p *Problem) LongestArray() int64 {
	longest := 0
	for _, v := range p.Values {
		if v.Array != nil {
			longest = max(longest, v.Array.Len())
		}
	}
	return int64(longest)
}

func (p *Problem) value(e *syntax.Expr) int64 {
	v, err := p.Int(e)
	if err != nil {
		limit.Abort(err)
	}
	return v
}

// checkCoverage refuses a[x] and a[y] unless a has a value for every cell.
func (p *Problem) checkCoverage(exprs ...*syntax.Expr) {
	for _, e := range exprs {
		for n := range e.Walk {
			if n.Op != syntax.Index || !slices.Contains([]syntax.Op{syntax.X, syntax.Y}, n.A.Op) {
				continue
			}
			if indexes := p.Values[n.Val].Array.Indexes(); !indexes.Covers(p.Cells) {
				limit.Abort(p.Puzzle.Fault(n.Pos, "give the array and `cells` the same range, or shift the index, as in `a[x-1]`",
					"%s[%v] does not cover the cells %v", p.Puzzle.Steps[n.Val].Name, indexes, p.Cells))
			}
		}
	}
}
