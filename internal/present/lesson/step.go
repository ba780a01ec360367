package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file tells what one step did, in sentences.

// outcomeName says what a try did for its destination.
func (ls *Lesson) outcomeName(outcome engine.Outcome) string {
	names := [...]i18n.Text{
		engine.New:      i18n.T("new", "새 칸"),
		engine.Improved: i18n.T("improved", "더 싸진 칸"),
		engine.Known:    i18n.T("already known", "이미 아는 칸"),
		engine.TooDear:  i18n.T("over the limit", "한도를 넘는 칸"),
		engine.Tied:     i18n.T("as cheap: more ways", "같은 비용: 경우 추가"),
	}
	if ls.Problem.Objective != problem.LeastSum {
		names[engine.Improved] = i18n.T("improved", "나아진 칸")
		names[engine.Known] = i18n.T("no better", "나아지지 않음")
	}
	if ls.floods() {
		names[engine.New] = i18n.T("joins the region", "영역에 추가")
		names[engine.Known] = i18n.T("already marked", "이미 표시됨")
	}
	return ls.names.In(names[outcome])
}

// facts says what is known of a step's node besides its cell, as in "at night; cost 3".
func (ls *Lesson) facts(step engine.Step) string {
	facts := ls.numberName() + " " + ls.cost(step.Cost)
	if step.Ways != nil {
		facts += ls.lang.Say(", ways %s", ", 경우 %s", picture.FormatWays(step.Ways))
	}
	if ls.Problem.States != nil {
		return ls.names.State(step.Node) + "; " + facts
	}
	return facts
}

// sentence tells what a step did, and why.
func (ls *Lesson) sentence(step engine.Step) string {
	told := []string{ls.whyTaken(step)}
	switch {
	case ls.inRounds(): // a goal is no end there
	case step.Goal:
		told = append(told, ls.names.Say("It is a goal.", "도착 칸입니다."))
	case ls.HasRoute() && ls.Problem.Cell(step.Node) == ls.Problem.Cell(ls.Result.Route.End()):
		told = append(told, ls.names.Say("In this state it is no goal.", "이 상태로는 도착한 것이 아닙니다."))
	}
	if step.Expanded {
		told = append(told, ls.effects(step)...)
	}
	if refusals := ls.refusals(step); slices.ContainsFunc(refusals, refusal.isSurprising) {
		r := refusals[slices.IndexFunc(refusals, refusal.isSurprising)]
		told = append(told, ls.lang.Say("It cannot go to %s%s: %s.", "%s에는 갈 수 없습니다%s: %s.",
			ls.position(r.to), ls.inBrackets([]int{r.rule}), r.reason))
	}
	return strings.Join(told, " ")
}

func (ls *Lesson) whyTaken(step engine.Step) string {
	say := ls.names.Say
	cell := ls.cell(step.Node)
	facts := ls.facts(step)
	switch {
	case step.Opens:
		return say("The next unmarked start is %s, so it opens %s.", "아직 표시가 없는 %s에서 %s을(를) 엽니다.", cell, facts)
	case ls.inRounds() && step.Round == 1:
		return say("Round 1 tries the moves from each start. Take %s (%s).",
			"1라운드에서는 출발 칸의 이동을 살펴봅니다. %s을 꺼냅니다(%s).", cell, facts)
	case ls.inRounds():
		return say("Round %d: take %s (%s), whose moves have not been tried at that cost.",
			"%d라운드: 값이 바뀐 뒤로 아직 이동을 살펴보지 않은 %s을 꺼냅니다(%s).", step.Round, cell, facts)
	case ls.Problem.Objective.IsBottleneck():
		return say("Take %s (%s), the best that waits.", "대기 중인 것 가운데 가장 좋은 %s을 꺼냅니다(%s).", cell, facts)
	case ls.uses(engine.Table):
		return say("Move on to %s (%s): every move into it has been tried.",
			"%s으로 넘어갑니다(%s). 이 칸으로 오는 이동은 모두 살펴보았습니다.", cell, facts)
	case ls.uses(engine.PriorityQueue):
		return say("Take %s (%s), the cheapest that waits.", "대기 중인 것 가운데 가장 싼 %s을 꺼냅니다(%s).", cell, facts)
	}
	return say("Take %s (%s) from the front of the %s.", "%[3]s의 맨 앞에서 %[1]s을 꺼냅니다(%[2]s).", cell, facts, ls.storeName())
}

// skipSentence tells why a stale entry is thrown away.
func (ls *Lesson) skipSentence(entry engine.QueueEntry) string {
	return ls.names.Say(
		"Take %s (%s), and skip it: this entry is stale. The cell has since been finished, at %s %s.",
		"%s을 꺼냈지만(%s) 낡은 항목이므로 건너뜁니다. 이 칸은 그 뒤에 찾은 더 나은 값으로 이미 확정되었습니다(%s %s).",
		ls.cell(entry.Node), ls.facts(engine.Step{Arrival: entry.Arrival}), ls.numberName(), ls.cost(entry.Best))
}

// effects tells what came of a step's moves.
func (ls *Lesson) effects(step engine.Step) (sentences []string) {
	var toFront, lowered, tied []engine.Try
	for _, try := range step.Tries {
		switch {
		case ls.goesToFront(try):
			toFront = append(toFront, try)
		case lowers(try):
			lowered = append(lowered, try)
		case try.Outcome == engine.Tied:
			tied = append(tied, try)
		}
	}
	for _, tries := range [][]engine.Try{toFront, lowered, tied} {
		if tries != nil {
			sentences = append(sentences, ls.effect(tries))
		}
	}
	if sentences == nil {
		return []string{ls.noEffect(step)}
	}
	return sentences
}

func (ls *Lesson) noEffect(step engine.Step) string {
	say := ls.names.Say
	switch {
	case len(step.Tries) == 0:
		return say("No move leads from it.", "여기서 할 수 있는 이동이 없습니다.")
	case ls.floods():
		return say("It has no unmarked neighbour.", "표시가 없는 이웃이 없습니다.")
	case step.Outcomes[engine.TooDear] > 0:
		return say("Its moves find nothing new within the limit.", "한도 안에서 새로 갈 수 있는 칸이 없습니다.")
	}
	return say("Its moves find no better way to any cell, so nothing changes.",
		"어느 칸으로도 더 나은 길을 찾지 못해 달라지는 것이 없습니다.")
}

// effect tells what came of some tries of one kind. In Korean a name from the puzzle stands in
// brackets or before a noun, since the particle after it could not be chosen.
func (ls *Lesson) effect(tries []engine.Try) string {
	const maxCells = 6
	var nodes []int64
	var rules []int
	for _, try := range tries {
		nodes = including(nodes, try.To)
		rules = including(rules, try.Rule)
	}
	moves := ls.inBrackets(rules)
	cells := ls.list(nodes, int64(len(nodes)), maxCells)

	say := ls.names.Say
	switch try := tries[0]; {
	case try.Outcome == engine.Tied:
		return say("It reaches %[2]s again at the same cost%[1]s, so the ways add up.",
			"%[2]s에 같은 비용으로 다시 닿았으므로%[1]s 경우의 수를 더합니다.", moves, cells)
	case ls.floods():
		return say("Its unmarked neighbours join the region and the queue: %s.",
			"표시가 없는 이웃을 이 영역에 넣고 큐에 넣습니다: %s.", cells)
	case ls.inRounds():
		return say("It improves %[2]s%[1]s, whose moves must now be tried.",
			"%[2]s에 가는 더 나은 길을 찾았으므로%[1]s 그곳의 이동을 다시 살펴보아야 합니다.", moves, cells)
	case ls.goesToFront(try):
		return say("A free move%s puts %s at the front: nothing that waits is cheaper.",
			"%[2]s에는 비용 없이 닿았으므로%[1]s 맨 앞에 넣습니다.", moves, cells)
	case ls.uses(engine.Deque):
		return say("A move that costs %[3]s%[1]s puts %[2]s at the back.",
			"%[2]s에는 비용을 %[3]s만큼 더 내고 닿았으므로%[1]s 맨 뒤에 넣습니다.", moves, cells, ls.cost(try.Price))
	case ls.uses(engine.Queue):
		return say("It reaches %[2]s for the first time%[1]s, at cost %[3]s: to the back of the queue.",
			"%[2]s에 비용 %[3]s(으)로 처음 닿았으므로%[1]s 큐의 맨 뒤에 넣습니다.", moves, cells, ls.cost(try.Cost))
	case ls.uses(engine.Table):
		return say("It improves the %[3]s of %[2]s%[1]s in the table.",
			"%[2]s에 가는 더 나은 길을 찾았으므로%[1]s 표에 %[3]s을 새로 적습니다.", moves, cells, ls.numberName())
	}
	return say("It improves the %[3]s of %[2]s%[1]s, and pushes each new %[3]s.",
		"%[2]s에 가는 더 나은 길을 찾았으므로%[1]s 새 %[3]s과 함께 넣습니다.", moves, cells, ls.numberName())
}

// inBrackets names some rules in an aside, or says nothing if the puzzle has only one.
func (ls *Lesson) inBrackets(rules []int) string {
	const most = 8
	if len(ls.rules().Moves) == 1 {
		return ""
	}
	var names []string
	for _, rule := range first(rules, most) {
		names = append(names, ls.names.Move(rule))
	}
	if rest := len(rules) - most; rest > 0 {
		names = append(names, ls.lang.Say("%d more", "외 %d개", rest))
	}
	return ls.lang.Say(" (%s)", "(%s)", ls.names.List(names))
}
