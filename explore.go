package hopline

import (
	"context"
	"errors"
	"iter"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/generic"
	"github.com/hopline/hopline/internal/search/problem"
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
	// cost from a state to a goal, or the route found may not be the cheapest. Of
	// states that look equally good, the one with the least estimate is taken first.
	Estimate func(S) int64
}

// An Outcome is what Explore found.
type Outcome[S comparable] struct {
	Status Status
	Cost   int64       // the least cost; -1 if the goal is unreachable or there is none
	Route  []S         // one least-cost route, from a start to a goal
	Costs  map[S]int64 // of every state reached, if there is no goal
	Work   int64       // about the number of moves tried, even if the budget ran out
}

// Explore finds a least-cost route from any start to any goal, in memory that
// follows the states reached. Equal costs need no hint: it is then a breadth-first
// search. Of the options, it reads MaxMemory and MaxWork, and ignores the others.
//
// For a limit of cost, routes to other states, what was found before a budget ran
// out, or many searches in the same memory, see Searcher.
func Explore[S comparable](ctx context.Context, space Space[S], options *Options) (Outcome[S], error) {
	var s Searcher[S]
	outcome, err := s.Explore(ctx, space, options)
	if err != nil || space.Goal != nil {
		return outcome, err
	}
	if outcome.Costs, err = s.searcher.Costs(); err != nil {
		return s.failure(err)
	}
	outcome.Work = s.searcher.Work()
	return outcome, nil
}

// A Searcher explores as Explore does, and keeps its tables. They answer questions
// about the last search, however it ended, and the next search uses them again, so
// that one no larger than an earlier one allocates nothing. They count towards
// MaxMemory.
//
// The zero Searcher is ready to use. It runs one search at a time, and must not be
// copied after the first.
type Searcher[S comparable] struct {
	searcher *generic.Searcher[S]
}

// Explore is the function Explore, but for two things. The outcome has no Costs,
// since Settled has them, and its Route holds only until the next search.
func (s *Searcher[S]) Explore(ctx context.Context, space Space[S], options *Options) (Outcome[S], error) {
	return s.explore(ctx, space, generic.NoLimit, options)
}

// ExploreWithin is Searcher.Explore for the routes that cost at most maxCost. A
// goal that is farther is Unreachable. With no goal, it settles all within that cost,
// even in an endless space.
func (s *Searcher[S]) ExploreWithin(
	ctx context.Context, space Space[S], maxCost int64, options *Options,
) (Outcome[S], error) {
	if maxCost < 0 { // even staying put costs too much
		space.Starts = nil
	}
	return s.explore(ctx, space, problem.Cost(max(maxCost, 0)), options)
}

func (s *Searcher[S]) explore(
	ctx context.Context, space Space[S], within problem.Cost, options *Options,
) (Outcome[S], error) {
	if space.Moves == nil {
		s.searcher = nil // so that no answer about an earlier search passes for this one's
		return Outcome[S]{}, errors.New("hopline: a Space needs Moves")
	}
	if s.searcher == nil {
		s.searcher = generic.NewSearcher[S]()
	}
	route, cost, err := s.searcher.Search(ctx, generic.Space[S](space), within, options.orZero().budget())
	if err != nil {
		return s.failure(err)
	}
	outcome := Outcome[S]{Status: Found, Cost: cost, Route: route, Work: s.searcher.Work()}
	if space.Goal != nil && route == nil {
		outcome.Status = Unreachable
	}
	return outcome, nil
}

func (s *Searcher[S]) failure(err error) (Outcome[S], error) {
	if limit.Reached(err) {
		return Outcome[S]{Status: OutOfBudget, Work: s.searcher.Work()}, publicError(err)
	}
	return Outcome[S]{}, err
}

// Settled yields each state whose least cost the last search found, with that cost,
// in the order that it met them. If a goal or a budget ended the search, those are
// the states that it had got to.
//
// An Estimate that can fall by more than a move costs still leads to a cheapest
// goal, but the cost of another state may then be above its least.
func (s *Searcher[S]) Settled() iter.Seq2[S, int64] {
	return func(yield func(S, int64) bool) {
		if s.searcher != nil {
			s.searcher.Settled(yield)
		}
	}
}

// RouteTo returns a route from a start to one of the Settled states, and that state's
// cost. The route is the caller's to keep. For any other state it returns nil and -1.
func (s *Searcher[S]) RouteTo(state S) (route []S, cost int64) {
	if s.searcher == nil {
		return nil, -1
	}
	return s.searcher.RouteTo(state)
}
