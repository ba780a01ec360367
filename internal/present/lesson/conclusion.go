package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// conclusion says why the answer is right.
func (ls *Lesson) conclusion() string {
	conclusion := ls.whyLeast()
	if ls.Result.Found() && ls.Result.Ways != nil {
		conclusion += ls.names.Say(
			" The ways to a cell are the sum of the ways to the cells that lead to it at its least cost; "+
				"for the goal that makes %s.",
			" 어떤 칸까지의 경우의 수는 그 칸에 최소 비용으로 이어지는 칸들의 경우의 수를 더한 값이고, 도착 칸에서는 %s입니다.", picture.FormatWays(ls.Result.Ways))
	}
	return conclusion
}

func (ls *Lesson) whyLeast() string {
	l := ls.names
	result := ls.Result
	cost := ls.cost(result.Cost)
	switch {
	case ls.IsEndless():
		return ls.aboutCycle()
	case picture.CountsRegions(ls.Case):
		return ls.aboutRegions()
	case ls.Problem.Objective != problem.LeastSum && ls.finished && ls.method.Textbook != nil:
		return ls.whyBest()
	case result.Found() && ls.Problem.Targets != nil:
		return l.Say(
			"Every target is reached, each at its least cost. The dearest of them costs %s.",
			"모든 목표 칸에 각각 최소 비용으로 닿았습니다. 그중 가장 큰 비용은 %s입니다.", cost)
	case result.Found() && result.Cost == 0 && ls.Problem.Objective == problem.LeastSum:
		return l.Say("The least cost is 0, and no route can cost less than that.", "최소 비용은 0이며, 그보다 싼 경로는 있을 수 없습니다.")
	case !ls.finished || ls.method.Textbook == nil:
		return ls.byEngine()
	case !result.Found():
		return ls.withoutRoute()
	case ls.uses(engine.Table):
		return l.Say("The least cost is %s. Every move into the goal comes from a cell that the pass had already "+
			"finished, and all of those moves were tried, so nothing cheaper exists.",
			"최소 비용은 %s입니다. 도착 칸으로 들어오는 이동은 모두 이미 확정된 칸에서 출발하고 그 이동을 빠짐없이 살펴보았으므로, 더 싼 경로는 없습니다.", cost)
	}
	return l.Say(
		"The least cost is %[1]s. Cells were taken in order of cost, so every cell that costs less than %[1]s "+
			"was taken before the goal; none of them is a goal, so nothing cheaper exists.",
		"최소 비용은 %[1]s입니다. 비용이 작은 칸부터 꺼냈으므로 비용이 %[1]s보다 작은 칸은 모두 먼저 나왔고, "+
			"그중에 도착 칸이 없었으니 더 싼 경로는 없습니다.", cost)
}

func (ls *Lesson) aboutRegions() string {
	const most = 12
	sizes := ls.Result.Sizes
	if sizes.Len() == 0 {
		return ls.names.Say("No cell is a start, so there are no regions.", "출발할 칸이 없으므로 영역도 없습니다.")
	}
	var shown []string
	for i := range min(sizes.Len(), most) {
		shown = append(shown, itoa(sizes.Nth(i)))
	}
	if sizes.Len() > most {
		shown = append(shown, "...")
	}
	return ls.names.Say("Each start that was still unmarked opened a region, and its search marked all of it. "+
		"That makes %s, with these numbers of cells: %s.",
		"표시가 없는 출발 칸마다 영역을 하나 열고, 그 영역의 모든 칸에 표시했습니다. 모두 %s이고 칸의 수는 차례로 %s입니다.",
		i18n.Count(sizes.Len(), "region", "영역"), strings.Join(shown, ", "))
}

// byEngine is the conclusion when no steps lead to it.
func (ls *Lesson) byEngine() string {
	l := ls.names
	by := ls.method
	if !ls.finished {
		by = ls.fastest
	}
	finding := l.Say("The %s engine finished the search.", "%s 엔진이 탐색을 끝까지 마쳤습니다.", by.Name)
	if ls.Result.Found() {
		finding = l.Say("The %s is %s: the %s engine is exact, and found nothing better.",
			"%s은 %s입니다. 항상 정확한 답을 내는 %s 엔진이 더 나은 경로가 없음을 확인했습니다.",
			l.Best(), ls.cost(ls.Result.Cost), by.Name)
	} else if ls.Failed() {
		finding = l.Say("There is no route: the %s engine is exact, and found none.",
			"경로가 없습니다. 항상 정확한 답을 내는 %s 엔진이 확인했습니다.", by.Name)
	}
	return finding + " " + ls.names.In(by.Why)
}

// withoutRoute is the conclusion when the search ran until nothing was left.
func (ls *Lesson) withoutRoute() string {
	l := ls.names
	t := ls.trace
	if t.Settled == 0 {
		return l.Say("No cell is a start, or even cost 0 is over the limit, so nothing is reached.",
			"출발할 수 있는 칸이 없거나 비용 0조차 한도를 넘으므로, 어느 칸에도 갈 수 없습니다.")
	}
	var nodes []int64
	for _, step := range t.Steps {
		nodes = append(nodes, step.Node)
	}
	slices.Sort(nodes)
	said := l.Say("The search reached %s: %s.", "탐색이 %s에 닿았습니다: %s.",
		l.In(i18n.Count(t.Settled, "cell", "칸")), ls.list(nodes, t.Settled, 2*maxNumbers/len(ls.Problem.Axes)))
	if ls.Problem.Limit == problem.Over {
		said += l.Say(" No move leads from a reached cell to a new one, so nothing was left to take.",
			" 이 칸들에서 새로운 칸으로 가는 이동이 없어 더 꺼낼 칸이 남지 않았습니다.")
	} else {
		said += l.Say(" No move leads from a reached cell to a new one within the cost limit of %d, so "+
			"nothing was left to take.",
			" 비용 한도(%d) 안에서는 이 칸들에서 새로운 칸으로 갈 수 없어 더 꺼낼 칸이 남지 않았습니다.", ls.Problem.Limit)
	}
	switch {
	case ls.Problem.Targets != nil:
		said += l.Say(" Some target was not reached.", " 닿지 못한 목표 칸이 있습니다.")
	case ls.Failed():
		said += l.Say(" The goal was not reached, so there is no route.", " 도착 칸에는 닿지 못했으므로 경로가 없습니다.")
	}
	return said
}
