package hopline

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// ErrOutOfBudget is wrapped by the error of a search that was stopped by its
// context, Options.MaxMemory or Options.MaxWork. The context's own error is
// wrapped too.
var ErrOutOfBudget = errors.New("hopline: out of budget")

// A Status says how a search ended. The zero Status comes with any error other
// than ErrOutOfBudget.
type Status int

const (
	// Found means that a route reaches the goal, or that there is no goal.
	Found Status = iota + 1
	// Unreachable means that the search was complete, and no route reaches the goal.
	Unreachable
	// OutOfBudget means that nothing is known. It comes with ErrOutOfBudget.
	OutOfBudget
)

func (s Status) String() string {
	switch s {
	case Found:
		return "found"
	case Unreachable:
		return "unreachable"
	case OutOfBudget:
		return "out of budget"
	}
	return "no answer"
}

// A Result is the answer to one case.
type Result struct {
	Status Status
	Cost   int64  // the least cost; -1 if the goal is unreachable or there is none
	Engine string // the algorithm that was used
	Work   int64  // about the number of moves tried; releases may count differently

	// Route is one least-cost route, if Options.Route is set or the puzzle prints
	// it. It leaves from Start, and is empty if that is a goal.
	Start int64
	Route []Run

	// These are set if the puzzle prints them.
	Ways    *big.Int
	Reached int64
	Costs   []int64 // of every cell in order, -1 where there is none

	// Output is what the puzzle prints, with its line ends.
	Output string
}

// A Run is one move made Count times, over the same distance and at the same
// cost each time. A route of 10^17 steps is a few runs.
type Run struct {
	Move     string // the label
	From, To int64  // the ends of the whole run
	Count    int64
	Cost     int64 // of the whole run
}

// newResult counts what it allocates on m.
func newResult(m *limit.Meter, r engine.Result, label func(rule int) string) Result {
	result := Result{Status: Unreachable, Cost: int64(r.Cost), Engine: r.Engine, Work: r.Work,
		Start: r.Route.Start, Ways: r.Ways, Reached: r.Reached}
	if r.Found() {
		result.Status = Found
	}
	result.Route = limit.Grow(m, result.Route, len(r.Route.Runs))
	for _, run := range r.Route.Runs {
		result.Route = append(result.Route, Run{label(run.Rule), run.From, run.To(), run.Count, int64(run.Cost())})
	}
	result.Costs = limit.Grow(m, result.Costs, len(r.Costs))
	for _, cost := range r.Costs {
		result.Costs = append(result.Costs, int64(cost))
	}
	return result
}

func puzzleResult(s answer.Solution) Result {
	result := newResult(s.Problem.Meter, s.Result, s.Problem.Label)
	if !s.Failed() {
		result.Status = Found
	}
	result.Output = string(s.AppendTo(nil))
	s.Problem.Meter.Hold(int64(len(result.Output)), 1)
	return result
}

func budgetError(err error) error {
	if limit.Reached(err) {
		return fmt.Errorf("%w: %w", ErrOutOfBudget, err)
	}
	return err
}

// withinBudget runs a search, and gives one that was cut short its status.
func withinBudget(search func() (Result, error)) (result Result, err error) {
	defer func() {
		if limit.Reached(err) {
			result, err = Result{Status: OutOfBudget}, budgetError(err)
		}
	}()
	defer limit.Recover(&err)
	return search()
}
