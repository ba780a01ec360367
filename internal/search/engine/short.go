package engine

import (
	"github.com/hopline/hopline/internal/search/problem"
)

// SolveIfShort searches node by node, with nothing set up, for about as long as a quicker engine takes to mark
// every node. It reports whether that was enough. It is for one of many searches that may end near their starts.
func SolveIfShort(q *problem.Query) (result Result, hasEnded bool) {
	const nodesPerTick = 8
	if q.Exhaustive() || featuresOf(q)&^searchTakes != 0 || q.Wants != (problem.Wants{}) || q.HasJoin() {
		return Result{}, false
	}
	trial := q.Ask(q.Wants, q.Meter.Trial(min(q.Nodes.Size(), denseNodes)/nodesPerTick))
	run := func(*Trace) Result { return runDijkstra(newSearch(trial, nil, false)) }
	result, err := Plan{&dijkstra, trial, run}.Run(nil)
	q.Meter.Tick(int(trial.Meter.Work()))
	return result, err == nil // any fault comes again in the full search
}
