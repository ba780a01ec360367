package hopline

import (
	"context"
	"errors"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/generic"
)

// A Space is a search over states of your own type. Equal states are the same
// place, so a state must equal itself: it holds no NaN.
type Space[S comparable] struct {
	Starts []S
	// Goal reports whether a route may end at a state. If it is nil, Explore finds
	// the least cost of every state that can be reached.
	Goal func(S) bool
	// Moves calls move once for each move from a state. Costs are not negative. When
	// the budget runs out, move does not return, but unwinds Moves with a panic that
	// Explore recovers.
	Moves func(from S, move func(to S, cost int64))
	// Estimate, if set, makes the search A*. It must never be more than the least
	// cost from a state to a goal, or the route found may not be the cheapest.
	Estimate func(S) int64
}

// An Outcome is what Explore found.
type Outcome[S comparable] struct {
	Status Status
	Cost   int64       // the least cost; -1 if the goal is unreachable or there is none
	Route  []S         // one least-cost route, from a start to a goal
	Costs  map[S]int64 // of every state reached, if there is no goal
	Work   int64       // about the number of moves tried
}

// Explore finds a least-cost route from any start to any goal, in memory that
// follows the states reached. Equal costs need no hint: it is then a breadth-first
// search. Of the options, it reads MaxMemory and MaxWork.
func Explore[S comparable](ctx context.Context, space Space[S], options *Options) (Outcome[S], error) {
	if space.Moves == nil {
		return Outcome[S]{}, errors.New("hopline: a Space needs Moves")
	}
	meter := limit.NewMeter(ctx, options.orZero().budget())
	found, err := generic.Search(generic.Space[S](space), meter)
	outcome := Outcome[S]{Status: Found, Cost: found.Cost, Route: found.Route, Costs: found.Costs, Work: meter.Work()}
	switch {
	case limit.Reached(err):
		return Outcome[S]{Status: OutOfBudget}, publicError(err)
	case err != nil:
		return Outcome[S]{}, err
	case space.Goal != nil && found.Route == nil:
		outcome.Status = Unreachable
	}
	return outcome, nil
}
