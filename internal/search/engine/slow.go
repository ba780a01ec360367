package engine

import (
	"context"
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// Slowness says why a plan may take long, for a user who has been waiting. Another goroutine
// may call it while the plan runs.
func (plan Plan) Slowness() i18n.Text {
	unlimited := limit.NewMeter(context.Background(), limit.Budget{Memory: math.MaxInt64})
	plan.query = plan.query.Problem.Ask(plan.query.Wants, unlimited)
	p := plan.query
	var slowest *problem.Move
	longest := int64(shortRange)
	for _, m := range p.Moves {
		if m.Loop == nil || m.Loop.Join != nil && m.Loop.Join.ByCell || plan.takesWhole(m) {
			continue
		}
		if span := longestSpan(p, m); span >= longest || m.Inner != nil && slowest == nil {
			slowest, longest = m, span
		}
	}
	nodes := term.Grouped(p.Nodes.Size())
	if slowest == nil {
		return i18n.T("it may go through all of %s positions", "%s개의 위치를 모두 살펴봐야 할 수도 있습니다", nodes)
	}
	return i18n.T("%s is tried one by one, up to %s times from each of %s positions",
		"%[1]s을(를) %[3]s개의 위치마다 최대 %[2]s번씩 하나하나 시도합니다", describeMove(p, slowest), term.Grouped(longest), nodes)
}

// takesWhole reports whether the plan handles a move's range without going through it.
func (plan Plan) takesWhole(m *problem.Move) bool {
	switch plan.Engine {
	case &descent, &reach, &sweep:
		return true
	case &skip:
		return newRangeMove(plan.query, m) != nil
	case &segment:
		return segmentMoves(m, arith.All) != nil
	}
	return false
}
