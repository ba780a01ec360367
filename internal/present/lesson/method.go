package lesson

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/search/engine"
)

// An act is one line of a method's pseudocode.
type act uint8

const (
	begin act = iota
	repeat
	take
	stop
	examine
	improve
	pushFront
	pushBack
	addWays
	openRegion
)

// A codeLine is an act in words.
type codeLine struct {
	act    act
	indent int
	text   i18n.Text
}

var storeNames = [...]i18n.Text{
	engine.Queue:         i18n.T("queue", "큐"),
	engine.Deque:         i18n.T("deque", "덱"),
	engine.Table:         i18n.T("table", "표"),
	engine.PriorityQueue: i18n.T("priority queue", "우선순위 큐"),
}

// uses reports whether the method keeps its waiting nodes in a store.
func (ls *Lesson) uses(store engine.Store) bool {
	return ls.method.Textbook != nil && ls.method.Textbook.Store == store
}

func (ls *Lesson) storeName() string {
	if ls.method.Textbook == nil {
		return ls.l.Say("waiting cells", "대기 중인 칸")
	}
	return storeNames[ls.method.Textbook.Store].In(ls.l)
}

// floods reports whether the method marks regions, so that the costs in its trace are their numbers.
func (ls *Lesson) floods() bool {
	return ls.uses(engine.Queue) && ls.countsRegions() && ls.trace.StartCount == 0
}

var floodCode = []codeLine{
	{begin, 0, i18n.T("for each start, in order:", "출발 칸을 차례로 보면서:")},
	{openRegion, 1, i18n.T("if unmarked: open a region, and push it", "표시가 없으면: 새 영역을 열고 큐에 넣는다")},
	{repeat, 1, i18n.T("while the queue is not empty:", "큐가 빌 때까지:")},
	{take, 2, i18n.T("x = the front of the queue", "x = 큐의 맨 앞")},
	{examine, 2, i18n.T("for each move x → y:", "이동 x → y마다:")},
	{pushBack, 3, i18n.T("if y is unmarked: mark it, and push it", "y에 표시가 없으면: 표시하고 큐에 넣는다")},
}

// pseudocode returns the method as a textbook writes it.
func (ls *Lesson) pseudocode() []codeLine {
	if ls.method.Textbook == nil {
		return nil
	}
	if ls.floods() {
		return floodCode
	}
	store := storeNames[ls.method.Textbook.Store]
	first := codeLine{begin, 0, i18n.T("cost[start] = 0; push the start", "비용[출발] = 0, 출발 칸을 넣는다")}
	loop := codeLine{repeat, 0, i18n.T("while the %s is not empty:", "%s이(가) 빌 때까지:", store)}
	next := codeLine{take, 1, i18n.T("x = the front of the %s", "x = %s의 맨 앞", store)}
	cheaper := codeLine{improve, 2, i18n.T("if cost[x] + c < cost[y]: lower cost[y]", "비용[x] + c < 비용[y]이면: 비용[y]를 낮춘다")}
	var relax []codeLine
	switch ls.method.Textbook.Store {
	case engine.Queue:
		relax = []codeLine{
			{improve, 2, i18n.T("if y is new: cost[y] = cost[x] + c", "y가 처음이면: 비용[y] = 비용[x] + c")},
			{pushBack, 3, i18n.T("push y at the back", "y를 뒤에 넣는다")},
		}
	case engine.Deque:
		relax = []codeLine{
			cheaper,
			{pushFront, 3, i18n.T("if c = 0: push y at the front", "c = 0이면: y를 앞에 넣는다")},
			{pushBack, 3, i18n.T("otherwise: push y at the back", "아니면: y를 뒤에 넣는다")},
		}
	case engine.PriorityQueue:
		next.text = i18n.T("x = its cheapest entry that is not stale", "x = 낡지 않은 항목 중 가장 싼 것")
		relax = []codeLine{cheaper, {pushBack, 3, i18n.T("push y with its new cost", "y를 새 비용과 함께 넣는다")}}
	case engine.Table:
		first.text = i18n.T("cost[start] = 0; all others are infinite", "비용[출발] = 0, 나머지는 무한대")
		loop.text = i18n.T("go along the cells in order:", "칸을 순서대로 보면서:")
		next.text = i18n.T("x = the next cell that has a cost", "x = 비용이 정해진 다음 칸")
		relax = []codeLine{cheaper}
	}

	lines := []codeLine{first, loop, next}
	if ls.Problem.Goal != nil {
		lines = append(lines, codeLine{stop, 1, i18n.T("if x is a goal: its cost is final", "x가 도착 칸이면: 비용이 확정된다")})
	}
	lines = append(lines, codeLine{examine, 1, i18n.T("for each move x → y, costing c:", "비용이 c인 이동 x → y마다:")})
	lines = append(lines, relax...)
	if ls.Wants.Ways {
		lines = append(
			lines,
			codeLine{
				addWays,
				2,
				i18n.T("if cost[y] = cost[x] + c: ways[y] += ways[x]", "비용[y] = 비용[x] + c이면: 경우[y] += 경우[x]"),
			},
		)
	}
	return lines
}

// actsOf returns what a step did.
func (ls *Lesson) actsOf(step engine.Step) []act {
	if step.Goal {
		return []act{stop}
	}
	var acts []act
	if step.Opens {
		acts = append(acts, openRegion)
	}
	for _, try := range step.Tries {
		if try.Ways != nil {
			acts = including(acts, addWays)
		}
		switch {
		case !lowers(try):
		case ls.uses(engine.Table):
			acts = including(acts, improve)
		case ls.uses(engine.Deque) && try.Price == 0:
			acts = including(acts, pushFront)
		default:
			acts = including(acts, pushBack)
		}
	}
	if acts == nil {
		return []act{examine}
	}
	return acts
}

func lowers(try engine.Try) bool { return try.Outcome == engine.New || try.Outcome == engine.Improved }

// methodNotes says why the method is right, and what hop solve does instead.
func (ls *Lesson) methodNotes() []string {
	l, name := ls.l, ls.method.Name
	if ls.method.Textbook != nil {
		name += " (" + ls.method.Textbook.Title.In(l) + ")"
	}
	notes := []string{l.Say("Method: %s. %s", "방법: %s. %s", name, ls.method.Why)}
	if ls.fastest == ls.method {
		return append(notes, l.Say("hop solve uses the same engine.", "hop solve도 같은 엔진을 씁니다."))
	}
	return append(notes, l.Say("hop solve uses a faster engine, %s. %s", "hop solve는 더 빠른 %s 엔진을 씁니다. %s",
		ls.fastest.Name, ls.fastest.Why))
}
