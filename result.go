package hopline

import (
	"iter"
	"math/big"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Status says how a search ended. The zero Status comes with any error other
// than ErrOutOfBudget.
type Status int

const (
	// Found means that a route reaches the goal, or that there is no goal.
	Found Status = iota + 1
	// Unreachable means that the search was complete, and no route reaches the goal.
	Unreachable
	// OutOfBudget means that the answer is not known. It comes with ErrOutOfBudget.
	OutOfBudget
	// Endless means that a cycle improves the cost for ever, so that there is no best. It comes only
	// from a puzzle that has an endless line; for any other that is a *PuzzleError.
	Endless
)

func (s Status) String() string {
	switch s {
	case Found:
		return "found"
	case Unreachable:
		return "unreachable"
	case OutOfBudget:
		return "out of budget"
	case Endless:
		return "endless"
	}
	return "no answer"
}

// A Result is the answer to one case.
type Result struct {
	Status Status
	Cost   int64  // the best cost; -1 if the goal is unreachable or there is none, though a signed sum may be -1 too
	Engine string // the algorithm of the main search; "none" if the puzzle has only named ones
	Work   int64  // about the number of moves tried; releases may count differently

	// These describe one least-cost route, if Options.Route is set or the puzzle
	// prints it. It leaves from Origin, and has no moves if that is a goal.
	Origin Position
	// On a line with no state, Start is the origin's cell and Route has the moves.
	// Route folds evenly spaced moves; Positions gives every stop.
	Start int64
	Route []Run
	// On a grid or with states, Steps has the moves instead.
	Steps []Step

	// These are set if the puzzle prints them.
	Ways    *big.Int
	Reached int64
	Costs   []int64 // of every cell in order, the last axis fastest; -1 where there is none
	Sizes   []int64 // of the regions, in the order that they are opened

	// Output is what the puzzle prints, with its line ends.
	Output string
}

// A Run is one move made Count times, over the same distance and at the same
// cost each time. A route of 10^17 steps is a few runs.
type Run struct {
	Move     string // the label
	From, To int64  // the ends of the whole run
	Count    int64
	Cost     int64 // the sum of its moves' costs
}

// A Position is where a route is: a cell, and the states that it carries.
type Position struct {
	Point []int64          // one coordinate for each axis, so one on a line
	State map[string]int64 // by name; nil if the puzzle has none
}

// A Step is one move on a grid or with states.
type Step struct {
	Move string // the label
	To   Position
	Cost int64
}

// Positions yields the route's origin, and where each move lands. It yields
// nothing if the result has no route.
func (r Result) Positions() iter.Seq[Position] {
	return func(yield func(Position) bool) {
		if r.Origin.Point == nil || !yield(r.Origin) {
			return
		}
		for _, step := range r.Steps {
			if !yield(step.To) {
				return
			}
		}
		for _, run := range r.Route {
			shift := int64(arith.Distance(run.From, run.To) / uint64(run.Count))
			if run.To < run.From {
				shift = -shift
			}
			for i := range run.Count {
				if !yield(Position{Point: []int64{run.From + (i+1)*shift}}) {
					return
				}
			}
		}
	}
}

// resultOf is newResult for a caller that the meter cannot unwind.
func resultOf(m *limit.Meter, s answer.Solution, label func(rule int) string) (result Result, err error) {
	if err := limit.Try(func() { result = newResult(m, s, label) }); err != nil {
		return failed(err)
	}
	return result, nil
}

// newResult counts what it allocates on m.
func newResult(m *limit.Meter, s answer.Solution, label func(rule int) string) Result {
	r := s.Result
	result := Result{
		Status:  Found,
		Cost:    int64(r.Cost),
		Engine:  r.Engine,
		Work:    r.Work,
		Ways:    r.Ways,
		Reached: r.Reached,
		Sizes:   ints(m, r.Sizes),
		Output:  string(s.Output),
	}
	m.Hold(int64(len(result.Output)), 1)
	if r.Costs != nil && s.Scope.Puzzle.PrintsAny(syntax.Costs) { // `reach` needs them too
		result.Costs = ints(m, r.Costs)
	}
	switch {
	case s.Failed():
		result.Status = Unreachable
	case s.IsEndless():
		result.Status = Endless
	}
	if s.HasRoute() {
		result.setRoute(m, &s.Problem.Space, r.Route, label)
	}
	return result
}

func (r *Result) setRoute(m *limit.Meter, space *problem.Space, route engine.Route, label func(rule int) string) {
	position := func(node int64) Position { return Position{space.Point(space.Cell(node)), space.NamedStates(node)} }
	r.Origin = position(route.Start)
	if space.IsLine() {
		r.Start = route.Start
		r.Route = limit.Grow(m, r.Route, len(route.Runs))
		for _, run := range route.Runs {
			r.Route = append(r.Route, Run{label(run.Rule), run.From, run.To(), run.Count, int64(run.Cost())})
		}
		return
	}
	const positionSize = 256
	for move := range route.Moves {
		m.Hold(1, positionSize)
		r.Steps = limit.Append(m, r.Steps, Step{label(move.Rule), position(move.To()), int64(move.Price)})
	}
}

func ints(m *limit.Meter, values *array.Array) []int64 {
	if values == nil {
		return nil
	}
	m.Hold(int64(values.Len()), 8)
	return values.Ints()
}
