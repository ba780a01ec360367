package lesson

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/engine"
)

var outcomeNames = [...]i18n.Text{
	engine.New:      i18n.T("new", "새 칸"),
	engine.Improved: i18n.T("improved", "더 싸진 칸"),
	engine.Known:    i18n.T("already known", "이미 아는 칸"),
	engine.TooDear:  i18n.T("over the limit", "한도를 넘는 칸"),
	engine.Tied:     i18n.T("as cheap: more ways", "같은 비용: 경우 추가"),
}

// taken names the node of a step with its cost, or its region.
func (ls *Lesson) taken(step engine.Step) string {
	cell := ls.cell(step.Node)
	cost := showCost(step.Cost)
	switch {
	case ls.floods():
		return ls.lang.Say("%s (region %s)", "%s(영역 %s)", cell, cost)
	case step.Ways != nil:
		return ls.lang.Say("%s (cost %s, ways %s)", "%s(비용 %s, 경우 %s)", cell, cost, showWays(step.Ways))
	}
	return ls.lang.Say("%s (cost %s)", "%s(비용 %s)", cell, cost)
}

// sentence tells what a step did, and why.
func (ls *Lesson) sentence(step engine.Step) string {
	told := ls.whyTaken(step)
	if step.Goal {
		told += ls.lang.Say(" It is a goal.", " 도착 칸입니다.")
	}
	if step.Expanded {
		told += " " + ls.effects(step)
	}
	return told
}

func (ls *Lesson) whyTaken(step engine.Step) string {
	l := ls.lang
	taken := ls.taken(step)
	switch {
	case step.Opens:
		return l.Say("The start %s is still unmarked, so it opens a region.",
			"%s에 아직 표시가 없으므로 새 영역을 엽니다.", taken)
	case ls.uses(engine.Table):
		return l.Say("Move on to %s: every move into it has been tried.",
			"%s(으)로 넘어갑니다. 이 칸으로 오는 이동은 모두 살펴보았습니다.", taken)
	case ls.uses(engine.PriorityQueue):
		return l.Say("Take %s, the cheapest that waits.", "대기 중인 칸 가운데 가장 싼 %s을(를) 꺼냅니다.", taken)
	}
	return l.Say("Take %s from the front of the %s.", "%[2]s의 맨 앞에서 %[1]s을(를) 꺼냅니다.", taken, ls.storeName())
}

// effects tells what came of a step's moves.
func (ls *Lesson) effects(step engine.Step) string {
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
	var sentences []string
	for _, tries := range [][]engine.Try{toFront, lowered, tied} {
		if tries != nil {
			sentences = append(sentences, ls.effect(tries))
		}
	}

	l := ls.lang
	switch {
	case sentences != nil:
		return strings.Join(sentences, " ")
	case len(step.Tries) == 0:
		return l.Say("No move leads from it.", "여기서 할 수 있는 이동이 없습니다.")
	case step.Outcomes[engine.TooDear] > 0:
		return l.Say("Its moves find nothing new within the limit.", "한도 안에서 새로 갈 수 있는 칸이 없습니다.")
	}
	return l.Say("Its moves lead only to cells that are known as cheaply, so nothing changes.",
		"갈 수 있는 칸은 모두 이미 같거나 더 싼 비용으로 알려져 있어 달라지는 것이 없습니다.")
}

// effect tells what came of some tries of one kind.
func (ls *Lesson) effect(tries []engine.Try) string {
	const maxMoves, maxCells = 3, 4
	var nodes []int64
	var names []string
	for _, try := range tries {
		nodes = append(nodes, try.To)
		if len(names) < maxMoves {
			names = including(names, ls.names.Move(try.Rule))
		}
	}
	moves := strings.Join(names, ", ")
	cells := ls.list(nodes, int64(len(nodes)), maxCells)

	l := ls.lang
	switch try := tries[0]; {
	case try.Outcome == engine.Tied:
		return l.Say("It reaches %[2]s again at the same cost (by %[1]s), so the ways add up.",
			"%s(으)로 %s에 같은 비용으로 다시 닿았으므로 경우의 수를 더합니다.", moves, cells)
	case ls.floods():
		return l.Say(
			"Its unmarked neighbours join the region and the queue: %s.",
			"표시가 없는 이웃을 이 영역에 넣고 큐에 넣습니다: %s.", cells)
	case ls.goesToFront(try):
		return l.Say("A free move (%s) puts %s at the front: nothing that waits is cheaper.",
			"비용이 없는 이동(%s)으로 닿은 %s은(는) 가장 싸므로 맨 앞에 넣습니다.", moves, cells)
	case ls.uses(engine.Deque):
		return l.Say("A move that costs %[3]s (%[1]s) puts %[2]s at the back, behind all that is cheaper.",
			"비용이 %[3]s인 이동(%[1]s)으로 닿은 %[2]s은(는) 더 싼 칸들의 뒤에 넣습니다.", moves, cells, showCost(try.Price))
	case ls.uses(engine.Queue):
		return l.Say(
			"It reaches %[2]s for the first time (by %[1]s), at cost %[3]s: to the back, behind all that is cheaper.",
			"%s(으)로 %s에 비용 %s(으)로 처음 닿았으므로, 더 싼 칸들의 뒤에 넣습니다.", moves, cells, showCost(try.Cost))
	case ls.uses(engine.Table):
		return l.Say("It reaches %[2]s (by %[1]s) for less than the table says, so the table is updated.",
			"%s(으)로 가면 %s의 비용이 표에 적힌 것보다 싸므로 새로 적습니다.", moves, cells)
	}
	return l.Say("It reaches %[2]s (by %[1]s) for less than was known, and the new cost joins the queue.",
		"%s(으)로 %s까지 더 싸게 갈 수 있으므로 새 비용과 함께 넣습니다.", moves, cells)
}
