package engine

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/problem"
)

// features is a set of things that a query may have, and that an engine gets wrong unless it was written for them.
//
// The query with none asks for the least cost from one cell of a line to another, by moves that are plain arithmetic.
// Whatever else a puzzle comes to be able to say gets a feature here and a line in featuresOf. Every engine is then
// refused it, until that engine adds it to its takes.
type features uint32

const (
	// What is wanted, besides the least cost.
	wantsRoute features = 1 << iota
	wantsWays
	wantsReached
	wantsCosts
	wantsRegions
	wantsOnlyRegions // so that no cost need be found at all

	// Where routes start and end.
	hasManyStarts // or none
	hasManyGoals  // counted in nodes, so one cell with states is many
	hasNoGoal
	hasTargets   // `to all`
	hasCostLimit // `within`

	// The nodes and the moves.
	hasGrid
	hasStates
	hasDeadlines
	hasInnerLoops
	hasVaryingLists // or any other expression that analysis cannot see into
	hasGoMoves      // they come from a function
	hasNoMoves

	// The objective, where it is not the least sum of prices that are not negative.
	hasSignedSum  // the least or the greatest
	hasBottleneck // the least maximum, or the greatest minimum
)

// These sets shorten the declarations. A new feature joins one only if every engine that names the set takes it.
const (
	wantsEveryCell  = wantsReached | wantsCosts
	anyEnds         = hasManyStarts | hasManyGoals | hasNoGoal | hasTargets
	otherObjectives = hasSignedSum | hasBottleneck
	// richMoves is all that keeps problem.Problem.AllPlain from holding for a puzzle.
	richMoves = hasStates | hasDeadlines | hasInnerLoops | hasVaryingLists | hasNoMoves
)

// featuresOf returns the features that a query has.
func featuresOf(q *problem.Query) features {
	has := wantsRoute.when(q.Wants.Route) |
		wantsWays.when(q.Wants.Ways) |
		wantsReached.when(q.Wants.Reached) |
		wantsCosts.when(q.Wants.Costs) |
		wantsRegions.when(q.Wants.Regions) |
		wantsOnlyRegions.when(onlyRegions(q)) |
		hasManyStarts.when(!q.Start.Single) |
		hasManyGoals.when(q.Goal != nil && !q.Goal.Single) |
		hasNoGoal.when(!q.HasGoal()) |
		hasTargets.when(q.Targets != nil) |
		hasCostLimit.when(q.Limit < problem.Over) |
		hasGrid.when(len(q.Axes) > 1) |
		hasStates.when(q.States != nil) |
		hasNoMoves.when(len(q.Moves) == 0) |
		objectiveFeature(q.Objective)
	for _, m := range q.Moves {
		has |= hasDeadlines.when(m.Before != nil) |
			hasInnerLoops.when(m.Inner != nil) |
			hasVaryingLists.when(m.Opaque) |
			hasGoMoves.when(m.Generator != nil)
	}
	return has
}

func objectiveFeature(o problem.Objective) features {
	return hasSignedSum.when(o.IsSigned()) | hasBottleneck.when(o.IsBottleneck())
}

func onlyRegions(q *problem.Query) bool {
	return q.Wants.Regions && !q.HasGoal() && !q.Wants.Reached && !q.Wants.Costs
}

// when returns f if cond holds, and otherwise the empty set.
func (f features) when(cond bool) features {
	if cond {
		return f
	}
	return 0
}

// hasAny reports whether the two sets have a feature in common.
func (f features) hasAny(other features) bool { return f&other != 0 }

// refusal returns the planner's own words for refusing some features, or nil if there are none.
func refusal(refused features) *i18n.Text {
	switch {
	case refused == 0:
		return nil
	case refused.hasAny(otherObjectives):
		return reason("it does not take this puzzle's `minimize` or `maximize` line",
			"이 퍼즐의 `minimize`나 `maximize` 줄을 다루지 못합니다")
	case refused.hasAny(wantsEveryCell):
		return reason("it does not visit every cell, which `reached` and `costs` need",
			"`reached`와 `costs`를 구하려면 모든 칸을 방문해야 하는데, 이 엔진은 그러지 않습니다")
	case refused.hasAny(anyEnds):
		return reason("it needs one start and one goal", "출발 칸과 도착 칸이 하나씩이어야 합니다")
	case refused.hasAny(richMoves):
		return reason("it needs moves with no state, deadline, inner loop or list that varies",
			"상태, 시한, 겹친 반복, 칸마다 달라지는 리스트가 없는 이동이어야 합니다")
	case refused.hasAny(wantsWays):
		return reason("it does not count `ways`", "`ways`를 세지 못합니다")
	}
	return reason("the puzzle has a feature that it does not take", "이 엔진이 다루지 않는 기능이 퍼즐에 있습니다")
}

// lack returns the planner's words for a query that is missing what an engine needs.
func lack(missing features) *i18n.Text {
	switch missing {
	case hasSignedSum:
		return reason("it is for `minimize signed sum` and `maximize sum`",
			"`minimize signed sum`이나 `maximize sum`이 있는 퍼즐에만 씁니다")
	case hasBottleneck:
		return reason("it is for `minimize max` and `maximize min`", "`minimize max`나 `maximize min`이 있는 퍼즐에만 씁니다")
	}
	return reason("the puzzle lacks a feature that it needs", "이 엔진에 필요한 기능이 퍼즐에 없습니다")
}
