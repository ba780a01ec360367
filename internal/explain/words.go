package explain

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// labelWidth is how much of a move's label a view shows.
const labelWidth = 24

func itoa(v int64) string { return strconv.FormatInt(v, 10) }

func showCost(cost problem.Cost) string {
	switch cost {
	case problem.Unreached:
		return "-"
	case problem.Over:
		return ">2^63"
	}
	return itoa(int64(cost))
}

func (ls *Lesson) label(rule int) string { return term.Short(ls.Problem.Label(rule), labelWidth) }

func (ls *Lesson) title() string {
	puzzle := ls.Problem.Puzzle
	title := puzzle.About.Title.In(ls.l)
	if title == "" {
		title = strings.TrimSuffix(filepath.Base(puzzle.File), ".hop")
	}
	return term.Short(title, 60)
}

// question names the input's integers, and where the route is to go.
func (ls *Lesson) question() string {
	p, l := ls.Problem, ls.l
	var given []string
	for slot, step := range p.Puzzle.Steps {
		if step.Kind == syntax.ReadInt {
			given = append(given, step.Name+" = "+itoa(p.Values[slot].Int))
		}
	}
	from, to := l.Say("any start", "출발 칸 중 하나"), l.Say("any goal", "도착 칸 중 하나")
	if p.Start.Single {
		from = l.Say("%d", "%d번 칸", p.Start.Cell)
	}
	if p.Goal != nil && p.Goal.Single {
		to = l.Say("%d", "%d번 칸", p.Goal.Cell)
	}
	question := l.Say("From %s to %s", "%s에서 %s까지", from, to)
	if p.Goal == nil {
		question = l.Say("From %s to everywhere", "%s에서 갈 수 있는 모든 칸까지", from)
	}
	if given != nil {
		question += " (" + term.Short(strings.Join(given, ", "), 100) + ")"
	}
	return question
}

// outcome is the answer in a phrase.
func (ls *Lesson) outcome() string {
	switch {
	case ls.Result.Found():
		return ls.l.Say("least cost %s", "최소 비용 %s", showCost(ls.Result.Cost))
	case ls.Failed():
		return ls.l.Say("no route", "경로 없음")
	}
	return ls.l.Say("least cost of every cell", "모든 칸의 최소 비용")
}

// printed says what the puzzle prints, if that is short.
func (ls *Lesson) printed() string {
	if ls.Lines == nil {
		return ""
	}
	output := strings.ReplaceAll(strings.TrimSuffix(answer.Output([]answer.Solution{ls.Solution}), "\n"), "\n", " / ")
	return ls.l.Say("Output: %s", "출력: %s", term.Short(output[:min(len(output), 1000)], 70))
}

// A store is what a textbook method keeps its waiting cells in.
type store struct{ method, name i18n.Text }

var stores = map[string]store{
	"bfs":      {i18n.Text{En: "breadth-first search", Ko: "너비 우선 탐색"}, i18n.Text{En: "queue", Ko: "큐"}},
	"deque":    {i18n.Text{En: "0-1 breadth-first search", Ko: "0-1 너비 우선 탐색"}, i18n.Text{En: "deque", Ko: "덱"}},
	"dp":       {i18n.Text{En: "dynamic programming", Ko: "동적 계획법"}, i18n.Text{En: "table", Ko: "표"}},
	"dijkstra": {i18n.Text{En: "Dijkstra's algorithm", Ko: "다익스트라 알고리즘"}, i18n.Text{En: "priority queue", Ko: "우선순위 큐"}},
}

func (ls *Lesson) store() string  { return stores[ls.method.Name].name.In(ls.l) }
func (ls *Lesson) byTable() bool  { return ls.method.Name == "dp" }
func (ls *Lesson) twoEnded() bool { return ls.method.Name == "deque" }

// methodNotes says why the method is right, and what hop solve does instead.
func (ls *Lesson) methodNotes() []string {
	l, name := ls.l, ls.method.Name
	if ls.method.Textbook {
		name += " (" + stores[name].method.In(l) + ")"
	}
	notes := []string{l.Say("Method: %s. %s", "방법: %s. %s", name, ls.method.Why.In(l))}
	if ls.fastest == ls.method {
		return append(notes, l.Say("hop solve uses the same engine.", "hop solve도 같은 엔진을 씁니다."))
	}
	return append(notes, l.Say("hop solve uses a faster engine, %s. %s", "hop solve는 더 빠른 %s 엔진을 씁니다. %s", ls.fastest.Name, ls.fastest.Why.In(l)))
}

// conclusion says why nothing cheaper exists, or why the search ran dry.
func (ls *Lesson) conclusion() string {
	l, result := ls.l, ls.Result
	cost := showCost(result.Cost)
	switch {
	case result.Found() && result.Cost == 0:
		return l.Say("The least cost is 0, and no route can cost less than that.", "최소 비용은 0이며, 그보다 싼 경로는 있을 수 없습니다.")
	case !ls.finished || !ls.method.Textbook:
		return ls.conclusionByEngine()
	case !result.Found():
		return ls.conclusionWithoutRoute()
	case ls.byTable():
		return l.Say("The least cost is %s. Every move into the goal comes from a cell that the pass had already finished, and all of those moves were tried, so nothing cheaper exists.",
			"최소 비용은 %s입니다. 도착 칸으로 들어오는 이동은 모두 이미 확정된 칸에서 출발하고 그 이동을 빠짐없이 살펴보았으므로, 더 싼 경로는 없습니다.", cost)
	}
	return l.Say("The least cost is %[1]s. Cells were taken in order of cost, so every cell that costs less than %[1]s was taken before the goal; none of them is a goal, so nothing cheaper exists.",
		"최소 비용은 %[1]s입니다. 비용이 작은 칸부터 꺼냈으므로 비용이 %[1]s보다 작은 칸은 모두 먼저 나왔고, 그중에 도착 칸이 없었으니 더 싼 경로는 없습니다.", cost)
}

func (ls *Lesson) conclusionByEngine() string {
	l, by := ls.l, ls.method
	if !ls.finished {
		by = ls.fastest
	}
	finding := l.Say("The %s engine finished the search.", "%s 엔진이 탐색을 끝까지 마쳤습니다.", by.Name)
	if ls.Result.Found() {
		finding = l.Say("The least cost is %s: the %s engine is exact, and found nothing cheaper.",
			"최소 비용은 %s입니다. 항상 정확한 답을 내는 %s 엔진이 더 싼 경로가 없음을 확인했습니다.", showCost(ls.Result.Cost), by.Name)
	} else if ls.Failed() {
		finding = l.Say("There is no route: the %s engine is exact, and found none.", "경로가 없습니다. 항상 정확한 답을 내는 %s 엔진이 확인했습니다.", by.Name)
	}
	return finding + " " + by.Why.In(l)
}

func (ls *Lesson) conclusionWithoutRoute() string {
	l, t := ls.l, ls.trace
	if t.Settled == 0 {
		return l.Say("No cell is a start, or even cost 0 is over the limit, so nothing is reached.", "출발할 수 있는 칸이 없거나 비용 0조차 한도를 넘으므로, 어느 칸에도 갈 수 없습니다.")
	}
	var cells []int64
	for _, step := range t.Steps {
		cells = append(cells, step.Cell)
	}
	slices.Sort(cells)
	said := l.Say("The search reached %[1]s: %[3]s.", "탐색이 닿은 칸은 %[2]s개입니다: %[3]s.", term.Count(t.Settled, "cell"), term.Grouped(t.Settled), listCells(cells, t.Settled, 20))
	if ls.Problem.Limit == problem.Over {
		said += l.Say(" No move leads from a reached cell to a new one, so nothing was left to take.", " 이 칸들에서 새로운 칸으로 가는 이동이 없어 더 꺼낼 칸이 남지 않았습니다.")
	} else {
		said += l.Say(" No move leads from a reached cell to a new one within the cost limit of %d, so nothing was left to take.",
			" 비용 한도(%d) 안에서는 이 칸들에서 새로운 칸으로 갈 수 없어 더 꺼낼 칸이 남지 않았습니다.", ls.Problem.Limit)
	}
	if ls.Failed() {
		said += l.Say(" The goal was not reached, so there is no route.", " 도착 칸에는 닿지 못했으므로 경로가 없습니다.")
	}
	return said
}

// listCells lists at most most of some cells, of which there are count in all.
func listCells(cells []int64, count int64, most int) string {
	var shown []string
	for _, cell := range cells[:min(len(cells), most)] {
		shown = append(shown, itoa(cell))
	}
	if int64(len(shown)) < count {
		shown = append(shown, "...")
	}
	return strings.Join(shown, ", ")
}

// leftOut says what a view that has shown some steps does not show, or nothing.
func (ls *Lesson) leftOut(shown int) string {
	l, all := ls.l, term.Grouped(ls.trace.Settled)
	switch {
	case !ls.method.Textbook:
		return l.Say("Left out: the steps. This engine does not go cell by cell; without --engine, one that does is shown.",
			"생략한 것: 단계별 진행. 이 엔진은 한 칸씩 진행하지 않습니다. --engine을 빼면 한 칸씩 진행하는 방법을 보여 줍니다.")
	case !ls.finished:
		return l.Say("Left out: every step after step %s. This method was stopped after %s steps, for the time or memory that it takes, and the %s engine found the answer.",
			"생략한 것: %s단계 이후의 모든 단계. 이 방법은 시간이나 메모리가 너무 많이 들어 %s단계에서 멈추었고, 답은 %s 엔진으로 구했습니다.", term.Grouped(shown), all, ls.fastest.Name)
	case int64(shown) < ls.trace.Settled:
		return l.Say("Left out: steps %s to %s, which are too many to go through.", "생략한 것: %s단계부터 %s단계까지. 하나씩 보기에는 너무 많습니다.", term.Grouped(shown+1), all)
	}
	return ""
}

// stepSentence tells a step in one sentence.
func (ls *Lesson) stepSentence(step engine.Step) string {
	l, cost := ls.l, showCost(step.Cost)
	taken := l.Say("Take cell %d (cost %s) from the %s", "%[3]s에서 %[1]d번 칸(비용 %[2]s)을 꺼내", step.Cell, cost, ls.store())
	if ls.byTable() {
		taken = l.Say("Move on to cell %d (cost %s)", "%d번 칸(비용 %s)으로 넘어가", step.Cell, cost)
	}
	var found []string
	for outcome, count := range step.Outcomes {
		if count > 0 {
			found = append(found, l.Say("%s %s", "%[2]s %[1]s개", term.Grouped(count), outcomeNames[outcome].In(l)))
		}
	}
	switch {
	case !step.Expanded && step.Goal:
		return taken + l.Say(": it is the goal.", " 보니 도착 칸입니다.")
	case found == nil:
		return taken + l.Say(": no move leads from it.", " 보니 할 수 있는 이동이 없습니다.")
	}
	return taken + l.Say(" and try its moves: %s.", " 이동을 살펴봅니다: %s.", strings.Join(found, ", "))
}

var outcomeNames = [...]i18n.Text{
	engine.New:      {En: "new", Ko: "새 칸"},
	engine.Improved: {En: "improved", Ko: "더 싸진 칸"},
	engine.Known:    {En: "already known", Ko: "이미 아는 칸"},
	engine.TooDear:  {En: "over the limit", Ko: "한도를 넘는 칸"},
}
