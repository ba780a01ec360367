package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// streamTakes is less than the reach engine takes, since a route or a region needs the array afterwards.
const streamTakes = hasCostLimit | hasGrid

// A Stream is the reach engine, fed an array as it is read, so that it need not be kept.
type Stream struct {
	query  *problem.Query
	skip   int64 // values still to come before the start's
	search kernel.ReachStream
}

// NewStream returns nil unless the reach engine applies, with the given array as its
// limits. That array has its indexes, and need have no values.
func NewStream(q *problem.Query, limits *array.Array) *Stream {
	if featuresOf(q)&^streamTakes != 0 {
		return nil
	}
	longest, ok := longestJump(q)
	between := arith.Range{Lo: q.Start.Cell, Hi: q.Goal.Cell}
	if !ok || between.Empty() || longest.Op != expr.Index || longest.Array() != limits {
		return nil
	}
	used, ok := problem.ArrayOn(longest, between)
	if !ok {
		return nil
	}
	return &Stream{query: q, skip: used.First - limits.First, search: kernel.ReachStream{Last: between.Hi - between.Lo}}
}

// Feed takes the next values of the array, none of which is above longest.
func Feed[T array.Element](s *Stream, values []T, longest int64) {
	skipped := min(s.skip, int64(len(values)))
	s.skip -= skipped
	kernel.Feed(&s.search, values[skipped:], longest)
}

// Result returns the answer, once the whole array has been fed.
func (s *Stream) Result() (Result, error) {
	result := unreachable
	if jumps := s.search.Jumps(); jumps >= 0 {
		result = finishReach(s.query, Route{}, uint64(jumps))
	}
	if result.overflows() {
		return Result{}, problem.ErrCostOverflow
	}
	result.Engine = reach.Name
	result.Work = s.search.Last + 1
	return result, nil
}
