package answer

import (
	"math/big"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// Endless returns the error for a cycle that improves a sum for ever. The step is that of a
// named search, or nil for the main one.
func Endless(scope *lower.Scope, p *problem.Problem, cycle engine.Route, step *syntax.Step) error {
	search := &scope.Puzzle.Search
	hint := i18n.T("say what to print then, with a line such as `endless -1`", "그럴 때 출력할 것을 `endless -1` 같은 줄로 적으세요")
	if step != nil {
		search = step.Search
		hint = i18n.T("only the main search may have an `endless` line: rule such cycles out of `%s`",
			"`endless` 줄은 주 탐색에만 쓸 수 있습니다. `%s`에 이런 사이클이 생기지 않게 하세요", step.Name)
	}
	total := new(big.Int)
	for move := range cycle.Moves {
		total.Add(total, big.NewInt(int64(move.Price)))
	}
	return scope.Puzzle.Fault(search.Moves[cycle.Runs[0].Rule].Pos,
		i18n.T("there is no best cost: the cycle %s adds %v to it each time round",
			"최적의 비용이 없습니다. 사이클 %s을(를) 한 바퀴 돌 때마다 비용이 %v만큼 바뀝니다", formatCycle(p, cycle), total),
		hint)
}

// formatCycle writes a cycle as 1 -> 2 -> 1, without the middle of a long one.
func formatCycle(p *problem.Problem, cycle engine.Route) string {
	const shown = 6 // nodes at each end
	var stops []string
	var n int64
	last := cycle.Length()
	for node := range cycle.Nodes {
		switch {
		case n < shown || n > last-shown:
			stops = append(stops, p.Format(node))
		case n == shown:
			stops = append(stops, "...")
		}
		n++
	}
	return strings.Join(stops, " -> ")
}
