package engine

import (
	"context"
	"math"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// Slowness says why a plan may take long, for a user who has been waiting. Another goroutine
// may call it while the plan runs.
func (plan Plan) Slowness() i18n.Text {
	// The plan's own query and meter belong to the goroutine that runs it.
	unlimited := limit.NewMeter(context.Background(), limit.Budget{Memory: math.MaxInt64})
	q := plan.query.Problem.Ask(plan.query.Wants, unlimited)

	nodes := term.Grouped(q.Nodes.Size())
	slowest, tries := plan.slowestMove(q)
	if slowest == nil {
		return i18n.T("it may go through all of %s positions", "%s개의 위치를 모두 살펴봐야 할 수도 있습니다", nodes)
	}
	return i18n.T("%s is tried one by one, up to %s times from each of %s positions",
		"%[1]s을(를) %[3]s개의 위치마다 최대 %[2]s번씩 하나하나 시도합니다",
		describeMove(q, slowest), term.Grouped(tries), nodes)
}

// slowestMove returns the move with the longest range that the engine goes through, or nil if all are short.
func (e *Engine) slowestMove(q *problem.Query) (slowest *problem.Move, tries int64) {
	tries = shortRange
	for _, m := range q.Moves {
		if !scansRange(m) || e.takesWhole != nil && e.takesWhole(q, m) {
			continue
		}
		span := longestSpan(q, m)
		if span >= tries || m.Inner != nil && slowest == nil {
			slowest, tries = m, span
		}
	}
	return slowest, tries
}

// everyMove is the takesWhole of an engine that never goes through a range.
func everyMove(*problem.Query, *problem.Move) bool { return true }
