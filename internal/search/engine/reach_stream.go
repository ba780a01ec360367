package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Stream is the reach engine, fed an array as it is read, so that it need not be kept.
type Stream struct {
	query   *problem.Query
	skip    int64 // values still to come before the start's
	reacher kernel.Reacher
}

// NewStream returns nil unless the reach engine applies, with the given array as its
// limits. That has its indexes, and need have no values.
func NewStream(p *problem.Query, limits *array.Array) *Stream {
	if oneRoute(p) != nil || p.Wants != (problem.Wants{}) || len(p.Moves) > 1 {
		return nil
	}
	farthest, ok := rightwardRange(p.Moves[0])
	between := arith.Range{Lo: p.Start.Cell, Hi: p.Goal.Cell}
	if !ok || between.Empty() || farthest.Op != expr.Index || farthest.Array() != limits {
		return nil
	}
	column, ok := problem.Column(farthest, between)
	if !ok {
		return nil
	}
	return &Stream{query: p, skip: column.First - limits.First, reacher: kernel.Reacher{Last: between.Hi - between.Lo}}
}

// Feed takes the next values of the array, none of which is above longest.
func Feed[T array.Element](s *Stream, values []T, longest int64) {
	skipped := min(s.skip, int64(len(values)))
	s.skip -= skipped
	kernel.Feed(&s.reacher, values[skipped:], longest)
}

// Result returns the answer, once the whole array has been fed.
func (s *Stream) Result() (Result, error) {
	result := unreachable
	if jumps := s.reacher.Jumps(); jumps >= 0 {
		result = finishReach(s.query, s.query.Moves[0], Route{}, uint64(jumps))
	}
	if result.Cost == problem.Over {
		return Result{}, problem.ErrCostOverflow
	}
	result.Engine, result.Work = reach.Name, s.reacher.Last+1
	return result, nil
}
