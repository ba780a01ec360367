package engine

import (
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// Where every edge goes both ways, the regions are the sets that the edges merge, and no edge need be stored.

// prepareMerging returns nil unless only the regions are wanted, and every move is a list of such edges.
func prepareMerging(q *problem.Query) runner {
	if !onlyRegions(q) || q.Shared != nil {
		return nil
	}
	oneWay := q.OneWay()
	if oneWay == nil {
		return nil
	}
	expander := batch.NewExpander(oneWay.Ask(q.Wants, q.Meter))
	if expander == nil {
		return nil
	}
	return func(*Trace) Result {
		sets := kernel.NewDisjointSets(q.Meter, q.Cells.Size())
		var from, to []int64 // scratch
		expander.Rows(func(b *batch.Batch) { sets.Merge(b.Mask.Kept(b.From, &from), b.Mask.Kept(b.To, &to), q.Cells.Lo) })
		var sizes []int32
		for start := range q.Starts {
			q.Meter.Tick(1)
			if size := sets.Claim(int32(start - q.Cells.Lo)); size > 0 {
				sizes = limit.Append(q.Meter, sizes, size)
			}
		}
		return Result{Cost: problem.Unreached, Sizes: array.Of(q.Meter, 0, sizes)}
	}
}
