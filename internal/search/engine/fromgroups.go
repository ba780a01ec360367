package engine

import (
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// FromGroups answers a search from each group of a query's starts, by one search back from the goals (kernel.Nearest).
// It takes O(e + n log C) time, however many groups there are.
//
// startKey gives the group of a start x. If goalKey is not nil, a group may not end at a goal whose key is its own.
// A cell whose key is undefined is no start, or no goal. The result has the least cost of each group that has a route.
// It is nil if the moves cannot be listed, or a key cannot be evaluated everywhere without a fault.
//
// Like the methods of its query, it stops by limit.Abort.
func FromGroups(q *problem.Query, startKey, goalKey *expr.Expr) map[int64]int64 {
	const takes = hasManyStarts | hasManyGoals | hasCostLimit | hasGrid | hasVaryingLists | hasNoMoves
	if featuresOf(q)&^takes != 0 || !canList(q) {
		return nil
	}
	vars := expr.Vars{X: q.Cells}
	isSafe := func(key *expr.Expr) bool { return key == nil || expr.Vectorize(key, vars) != nil }
	expander := batch.NewExpander(q)
	if expander == nil || !isSafe(startKey) || !isSafe(goalKey) {
		return nil
	}
	nearest := listEdges(q, expander).Reversed(q.Meter).NewNearest(q.Meter)
	eachWithKey(q, q.Goal, goalKey, nearest.Seed)
	nearest.Run()

	costs := map[int64]int64{}
	eachWithKey(q, &q.Start, startKey, func(start int32, group int64) {
		cost := nearest.Cost(start)
		if goalKey != nil {
			cost = nearest.CostOutside(start, group)
		}
		if cost == kernel.NoCost || problem.Cost(cost) > q.Limit {
			return
		}
		if least, isKnown := costs[group]; !isKnown || int64(cost) < least {
			costs[group] = int64(cost)
		}
	})
	return costs
}

// eachWithKey visits the offset of each cell of some ends whose key is defined. Without a key, all have 0.
func eachWithKey(q *problem.Query, ends *problem.Ends, key *expr.Expr, visit func(offset int32, key int64)) {
	if key == nil {
		key = expr.Literal(0)
	}
	keyOf := expr.Compile(key, expr.Vars{X: q.Cells})
	q.EachCell(ends, func(cell int64) bool {
		q.Meter.Tick(1)
		if value, isDefined := q.Eval(&keyOf, cell, 0, 0); isDefined {
			visit(int32(cell-q.Cells.Lo), value)
		}
		return true
	})
}
