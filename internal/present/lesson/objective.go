package lesson

import (
	"math/big"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file has what differs when a search wants something other than the least sum of prices
// that are not negative: a signed sum, a greatest sum, or a bottleneck.

// priceName is the word for what one move adds to a route.
func priceName(names picture.Names) string {
	if objective := names.Case.Problem.Objective; objective.IsBottleneck() || objective.Maximizes() {
		return names.Lang.Say("value", "값")
	}
	return names.Lang.Say("cost", "비용")
}

// extension writes how a try's cost comes from its step's.
func (ls *Lesson) extension(step engine.Step, try engine.Try) string {
	from, price := ls.cost(step.Cost), ls.cost(try.Price)
	formula := from + " + " + price
	switch magnitude, isNegative := strings.CutPrefix(price, "-"); {
	case ls.Problem.Objective == problem.LeastMax:
		formula = "max(" + from + ", " + price + ")"
	case ls.Problem.Objective == problem.GreatestMin:
		formula = "min(" + from + ", " + price + ")"
	case isNegative:
		formula = from + " - " + magnitude
	}
	return formula + " = " + ls.cost(try.Cost)
}

// objectiveCode is the pseudocode for an objective other than the least sum.
func (ls *Lesson) objectiveCode() []codeLine {
	objective := ls.Problem.Objective
	extended := i18n.T("best[x] + c", "값[x] + c")
	switch objective {
	case problem.LeastMax:
		extended = i18n.T("max(best[x], c)", "max(값[x], c)")
	case problem.GreatestMin:
		extended = i18n.T("min(best[x], c)", "min(값[x], c)")
	}
	better := "<"
	if objective.Maximizes() {
		better = ">"
	}
	start := i18n.T("best[start] = %s; no other has a value yet", "값[출발] = %s, 나머지는 아직 값이 없다", ls.names.NewTotal())
	moves := i18n.T("for each move x → y, of value c:", "값이 c인 이동 x → y마다:")
	relax := i18n.T("if %s %s best[y]: keep it", "%s %s 값[y]이면: 새로 적는다", extended, better)

	switch {
	case objective.IsBottleneck():
		code := []codeLine{
			{begin, 0, i18n.T("best[start] = %s; push the start", "값[출발] = %s, 출발 칸을 넣는다", ls.names.NewTotal())},
			{repeat, 0, i18n.T("while the priority queue is not empty:", "우선순위 큐가 빌 때까지:")},
			{take, 1, i18n.T("take its best entry: x, with the value d", "가장 좋은 항목을 꺼낸다: x와 그 값 d")},
			{skip, 1, i18n.T("if d is not best[x]: it is stale; skip it", "d가 값[x]와 다르면: 낡았으니 건너뛴다")},
		}
		if ls.Problem.Goal != nil {
			code = append(code, codeLine{stop, 1, i18n.T("if x is a goal: its value is final", "x가 도착 칸이면: 값이 확정된다")})
		}
		push := i18n.T("push y with its new value", "y를 새 값과 함께 넣는다")
		return append(code, codeLine{examine, 1, moves}, codeLine{improve, 2, relax}, codeLine{pushBack, 3, push})
	case ls.inRounds():
		return []codeLine{
			{begin, 0, start},
			{repeat, 0, i18n.T("repeat, until a round changes nothing:", "바뀌는 것이 없을 때까지 라운드를 되풀이한다:")},
			{take, 1, i18n.T("for each x changed since its last turn:", "지난 차례 뒤로 값이 바뀐 x마다:")},
			{examine, 2, moves},
			{improve, 3, relax},
			{findCycle, 0, i18n.T("if it never ends: a cycle improves without end", "끝나지 않으면: 값을 끝없이 개선하는 사이클이 있다")},
		}
	}
	return []codeLine{
		{begin, 0, start},
		{repeat, 0, i18n.T("for each x, after all that lead to it:", "x로 오는 칸을 모두 처리한 x마다:")},
		{examine, 1, moves},
		{improve, 2, relax},
	}
}

// whyBest is the conclusion of a method for an objective other than the least sum.
func (ls *Lesson) whyBest() string {
	say := ls.names.Say
	var why string
	switch {
	case ls.inRounds():
		why = say("The last round changed nothing, so no move can improve any %s, and no cycle does.",
			"마지막 라운드에서 바뀐 것이 없으므로 어떤 이동으로도 %s이 나아지지 않고, 그런 사이클도 없습니다.", ls.names.RouteCost())
	case ls.uses(engine.Table):
		why = say("Each cell was taken after all that lead to it, and every move was tried, so no route does better.",
			"각 칸을 그 칸으로 오는 칸을 모두 처리한 뒤에 처리했고 모든 이동을 살펴보았으므로, 더 나은 경로는 없습니다.")
	default:
		why = say("Cells were taken best first, and going on never improves a route, so no route does better.",
			"좋은 칸부터 꺼냈고 더 간다고 경로가 나아지는 일은 없으므로, 더 나은 경로는 없습니다.")
	}
	switch {
	case ls.Result.Found():
		return say("The %s is %s. %s", "%s은 %s입니다. %s", ls.names.Best(), ls.cost(ls.Result.Cost), why)
	case ls.Failed():
		return say("No move leads from a reached cell to a new one, and the goal was not reached, so there is no route.",
			"닿은 칸에서 새로운 칸으로 가는 이동이 없고 도착 칸에는 닿지 못했으므로, 경로가 없습니다.")
	}
	return why
}

// aboutCycle is the conclusion when a sum has no best.
func (ls *Lesson) aboutCycle() string {
	const maxStops = 10
	cycle := ls.Result.Cycle
	var stops []string
	for node := range cycle.Nodes {
		if len(stops) == maxStops {
			stops = append(stops, "...", stops[0])
			break
		}
		stops = append(stops, ls.list([]int64{node}, 1, 1))
	}
	change := new(big.Int)
	for _, run := range cycle.Runs {
		change.Add(change, new(big.Int).Mul(big.NewInt(int64(run.Price)), big.NewInt(run.Count)))
	}
	return ls.names.Say(
		"There is no %s. Going back from each cell to the one that last improved it leads round the cycle %s, "+
			"which adds %v each time. A program can also tell by counting: with n cells, round n still changes something.",
		"%s이 없습니다. 각 칸에서 그 값을 마지막으로 고친 칸을 거슬러 가면 사이클(%s)이 나오는데, 한 바퀴마다 %v씩 더해집니다. "+
			"칸이 n개일 때 n번째 라운드에서도 값이 바뀌는지를 보아도 알 수 있습니다.",
		ls.names.Best(), strings.Join(stops, " -> "), change)
}
