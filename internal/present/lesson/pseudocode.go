package lesson

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// An action is what one line of a method's pseudocode does. A page lights up the lines whose
// actions a step takes.
type action int

const (
	begin action = iota
	repeat
	take
	stop
	examine
	improve
	pushFront
	pushBack
	addWays
	openRegion
	skip
	refuse
	findCycle
	eachRun
)

// A codeLine is an action in words.
type codeLine struct {
	action action
	indent int
	text   i18n.Text
}

// codeText words a line. Those with the puzzle's own words in them have no others to change.
func (ls *Lesson) codeText(line codeLine) string {
	if line.action == refuse || line.action == eachRun {
		return line.text.In(ls.lang)
	}
	return ls.names.In(line.text)
}

// pseudocode returns the method as a textbook writes it.
func (ls *Lesson) pseudocode() []codeLine {
	code := ls.searchCode()
	if ls.family == nil || code == nil {
		return code
	}
	for i := range code {
		code[i].indent++
	}
	each := i18n.T("for each %s, with nothing marked:", "%s마다, 표시를 모두 지우고:", ls.parameters())
	return slices.Insert(code, 0, codeLine{eachRun, 0, each})
}

// searchCode is the pseudocode of one search.
func (ls *Lesson) searchCode() []codeLine {
	switch {
	case ls.method.Textbook == nil:
		return nil
	case ls.floods():
		return floodCode()
	case ls.Problem.Objective != problem.LeastSum:
		return ls.objectiveCode()
	}
	store := ls.method.Textbook.Store
	code := loopCode(store)
	if store == engine.PriorityQueue || store == engine.Deque {
		stale := i18n.T("if d is not cost[x]: it is stale; skip it", "d가 비용[x]와 다르면: 낡았으니 건너뛴다")
		code = append(code, codeLine{skip, 1, stale})
	}
	if ls.Problem.Goal != nil {
		code = append(code, codeLine{stop, 1, i18n.T("if x is a goal: its cost is final", "x가 도착 칸이면: 비용이 확정된다")})
	}
	code = append(code, codeLine{examine, 1, i18n.T("for each move x → y, costing c:", "비용이 c인 이동 x → y마다:")})
	if hazard := ls.hazard(); hazard != "" {
		late := i18n.T("if %s is at y by then: skip the move", "그때 y에 %s이(가) 닿아 있으면: 건너뛴다", hazard)
		code = append(code, codeLine{refuse, 2, late})
	}
	code = append(code, relaxCode(store)...)
	if ls.Wants.Ways {
		sum := i18n.T("if cost[y] = cost[x] + c: ways[y] += ways[x]", "비용[y] = 비용[x] + c이면: 경우[y] += 경우[x]")
		code = append(code, codeLine{addWays, 2, sum})
	}
	return code
}

func floodCode() []codeLine {
	return []codeLine{
		{begin, 0, i18n.T("for each start, in order:", "출발 칸을 차례로 보면서:")},
		{openRegion, 1, i18n.T("if unmarked: open a region, and push it", "표시가 없으면: 새 영역을 열고 큐에 넣는다")},
		{repeat, 1, i18n.T("while the queue is not empty:", "큐가 빌 때까지:")},
		{take, 2, i18n.T("x = the front of the queue", "x = 큐의 맨 앞")},
		{examine, 2, i18n.T("for each move x → y:", "이동 x → y마다:")},
		{pushBack, 3, i18n.T("if y is unmarked: mark it, and push it", "y에 표시가 없으면: 표시하고 큐에 넣는다")},
	}
}

// loopCode is how a method starts, and takes each node.
func loopCode(store engine.Store) []codeLine {
	if store == engine.Table {
		return []codeLine{
			{begin, 0, i18n.T("cost[start] = 0; all others are infinite", "비용[출발] = 0, 나머지는 무한대")},
			{repeat, 0, i18n.T("go along the cells in order:", "칸을 순서대로 보면서:")},
			{take, 1, i18n.T("x = the next cell that has a cost", "x = 비용이 정해진 다음 칸")},
		}
	}
	next := i18n.T("x = the front of the %s", "x = %s의 맨 앞", storeNames[store])
	switch store {
	case engine.Deque:
		next = i18n.T("take its front: x, with the cost d", "맨 앞을 꺼낸다: x와 그 비용 d")
	case engine.PriorityQueue:
		next = i18n.T("take its best entry: x, with the cost d", "가장 좋은 항목을 꺼낸다: x와 그 비용 d")
	}
	return []codeLine{
		{begin, 0, i18n.T("cost[start] = 0; push the start", "비용[출발] = 0, 출발 칸을 넣는다")},
		{repeat, 0, i18n.T("while the %s is not empty:", "%s이(가) 빌 때까지:", storeNames[store])},
		{take, 1, next},
	}
}

// relaxCode is what a method does with one move.
func relaxCode(store engine.Store) []codeLine {
	cheaper := codeLine{improve, 2, i18n.T("if cost[x] + c < cost[y]: lower cost[y]", "비용[x] + c < 비용[y]이면: 비용[y]를 낮춘다")}
	switch store {
	case engine.Queue:
		return []codeLine{
			{improve, 2, i18n.T("if y is new: cost[y] = cost[x] + c", "y가 처음이면: 비용[y] = 비용[x] + c")},
			{pushBack, 3, i18n.T("push y at the back", "y를 뒤에 넣는다")},
		}
	case engine.Deque:
		return []codeLine{
			cheaper,
			{pushFront, 3, i18n.T("if c = 0: push y at the front", "c = 0이면: y를 앞에 넣는다")},
			{pushBack, 3, i18n.T("otherwise: push y at the back", "아니면: y를 뒤에 넣는다")},
		}
	case engine.PriorityQueue:
		return []codeLine{cheaper, {pushBack, 3, i18n.T("push y with its new cost", "y를 새 비용과 함께 넣는다")}}
	}
	return []codeLine{cheaper}
}

// actionsOf returns what a step did.
func (ls *Lesson) actionsOf(step engine.Step) []action {
	if step.Goal && !ls.Problem.Objective.IsSigned() {
		return []action{stop}
	}
	var actions []action
	if step.Opens {
		actions = append(actions, openRegion)
	}
	isLate := func(r refusal) bool { return r.check == inTime }
	if ls.hazard() != "" && slices.ContainsFunc(ls.refusals(step), isLate) {
		actions = append(actions, refuse)
	}
	for _, try := range step.Tries {
		if try.Ways != nil {
			actions = including(actions, addWays)
		}
		switch {
		case !lowers(try):
		case ls.uses(engine.Table), ls.inRounds():
			actions = including(actions, improve)
		case ls.goesToFront(try):
			actions = including(actions, pushFront)
		default:
			actions = including(actions, pushBack)
		}
	}
	if actions == nil {
		return []action{examine}
	}
	return actions
}
