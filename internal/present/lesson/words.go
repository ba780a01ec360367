package lesson

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

func itoa(v int64) string { return strconv.FormatInt(v, 10) }

func showCost(cost problem.Cost) string { return picture.FormatCost(cost) }

func showWays(ways *big.Int) string {
	const maxDigits = 24
	return term.Short(ways.String(), maxDigits)
}

// The most columns of the texts that come from the puzzle or its input.
const (
	maxTitle  = 60
	maxGiven  = 100
	maxOutput = 70
)

func (ls *Lesson) title() string { return term.Short(statement.Title(ls.puzzle(), ls.lang), maxTitle) }

var storeNames = [...]i18n.Text{
	engine.Queue:         i18n.T("queue", "큐"),
	engine.Deque:         i18n.T("deque", "덱"),
	engine.Table:         i18n.T("table", "표"),
	engine.PriorityQueue: i18n.T("priority queue", "우선순위 큐"),
}

func (ls *Lesson) storeName() string {
	if ls.method.Textbook == nil {
		return ls.lang.Say("waiting cells", "대기 중인 칸")
	}
	return storeNames[ls.method.Textbook.Store].In(ls.lang)
}

// more counts those that wait and are not shown, if there are any.
func (ls *Lesson) more(rest int64) string {
	if rest <= 0 {
		return ""
	}
	return ls.lang.Say("+%s more", "외 %s개", term.Grouped(rest))
}

// cell names a node inside a sentence, as in "cell (2, 3), broken 1".
func (ls *Lesson) cell(node int64) string {
	if ls.Problem.IsLine() {
		return ls.lang.Say("cell %s", "%s번 칸", ls.names.Node(node))
	}
	return ls.lang.Say("cell %s", "칸 %s", ls.names.Node(node))
}

// list names up to most of some nodes, of which there are count in all.
func (ls *Lesson) list(nodes []int64, count int64, most int) string {
	between := ", "
	if ls.Problem.States != nil {
		// A name is then about three times as long, and has commas of its own.
		between = "; "
		most = max(most/3, 1)
	}
	var shown []string
	for _, node := range first(nodes, most) {
		shown = append(shown, ls.names.Node(node))
	}
	if int64(len(shown)) < count {
		shown = append(shown, "...")
	}
	return strings.Join(shown, between)
}

// question says where the route is to go, and names the input's integers.
func (ls *Lesson) question() string {
	question := ls.lang.Say("From %s to %s", "%s에서 %s까지", ls.origin(), ls.destination())
	if picture.CountsRegions(ls.Case) {
		question = ls.lang.Say("Which cells are joined", "서로 이어진 칸 찾기")
	}
	var given []string
	for slot, step := range ls.puzzle().Steps {
		if step.Kind == syntax.ReadValue && step.Type.Base == syntax.Integer {
			given = append(given, step.Name+" = "+itoa(ls.Scope.Values[slot].Int))
		}
	}
	if given != nil {
		question += " (" + term.Short(strings.Join(given, ", "), maxGiven) + ")"
	}
	return question
}

func (ls *Lesson) origin() string {
	if start := ls.Problem.Start; start.IsCell {
		return ls.position(start.Cell)
	}
	return ls.lang.Say("any start", "출발 칸 중 하나")
}

func (ls *Lesson) destination() string {
	switch p := ls.Problem; {
	case p.Targets != nil:
		return ls.lang.Say("every target", "모든 목표 칸")
	case p.Goal == nil:
		return ls.lang.Say("everywhere", "갈 수 있는 모든 칸")
	case p.Goal.IsCell:
		return ls.position(p.Goal.Cell)
	}
	return ls.lang.Say("any goal", "도착 칸 중 하나")
}

func (ls *Lesson) position(cell int64) string {
	if len(ls.Problem.Axes) > 1 {
		return ls.Problem.FormatCell(cell)
	}
	return ls.lang.Say("%d", "%d번 칸", cell)
}

// whyMethod says why the method is right.
func (ls *Lesson) whyMethod() string {
	name := ls.method.Name
	if ls.method.Textbook != nil {
		name += " (" + ls.method.Textbook.Title.In(ls.lang) + ")"
	}
	return ls.lang.Say("Method: %s. %s", "방법: %s. %s", name, ls.method.Why)
}

// whyFastest says what hop solve does instead.
func (ls *Lesson) whyFastest() string {
	if ls.fastest == ls.method {
		return ls.lang.Say("hop solve uses the same engine.", "hop solve도 같은 엔진을 씁니다.")
	}
	return ls.lang.Say("hop solve uses a faster engine, %s. %s", "hop solve는 더 빠른 %s 엔진을 씁니다. %s",
		ls.fastest.Name, ls.fastest.Why)
}

// opening says where the search starts.
func (ls *Lesson) opening() string {
	const maxStarts = 6
	if ls.trace.StartCount == 0 {
		return ls.question() + "."
	}
	starts := ls.list(ls.trace.Starts, ls.trace.StartCount, maxStarts)
	return ls.lang.Say("The search starts with cost 0 at %s.", "비용 0으로 출발하는 칸: %s.", starts)
}

// outcome is the answer in a phrase.
func (ls *Lesson) outcome() string {
	switch {
	case ls.Result.Found():
		return ls.lang.Say("least cost %s", "최소 비용 %s", showCost(ls.Result.Cost))
	case ls.Failed():
		return ls.lang.Say("no route", "경로 없음")
	case picture.CountsRegions(ls.Case):
		return i18n.Count(ls.Result.Sizes.Len(), "region", "영역").In(ls.lang)
	}
	return ls.lang.Say("least cost of every cell", "모든 칸의 최소 비용")
}

// printed says what the puzzle prints, and from what.
func (ls *Lesson) printed() string {
	if ls.Output == nil {
		return ""
	}
	const enoughBytes = 1000
	start := strings.TrimSuffix(string(first(ls.Output, enoughBytes)), "\n")
	output := term.Short(strings.ReplaceAll(start, "\n", " / "), maxOutput)
	var formulas []string
	for _, line := range ls.Lines() {
		for _, item := range line.Items {
			if text := ls.puzzle().TextOf(item); text != "" && item.Kind != syntax.String {
				formulas = append(formulas, text)
			}
		}
	}
	if ls.Failed() || formulas == nil || slices.Equal(formulas, []string{"cost"}) {
		return ls.lang.Say("Output: %s", "출력: %s", output)
	}
	return ls.lang.Say("Output (%s): %s", "출력(%s): %s", term.Short(strings.Join(formulas, " / "), maxOutput), output)
}

// leftOut says what is missing once so many steps have been shown, or nothing.
func (ls *Lesson) leftOut(shown int) string {
	l := ls.lang
	all := term.Grouped(ls.trace.Settled)
	switch {
	case ls.method.Textbook == nil:
		return l.Say(
			"Left out: the steps. This engine does not go cell by cell; without --engine, one that does is shown.",
			"생략한 것: 단계별 진행. 이 엔진은 한 칸씩 진행하지 않습니다. --engine을 빼면 한 칸씩 진행하는 방법을 보여 줍니다.")
	case !ls.finished:
		return l.Say("Left out: every step after step %s. This method was stopped after %s steps, for the time or "+
			"memory that it takes, and the %s engine found the answer.",
			"생략한 것: %s단계 이후의 모든 단계. 이 방법은 시간이나 메모리가 너무 많이 들어 %s단계에서 멈추었고, 답은 %s 엔진으로 구했습니다.",
			term.Grouped(shown), all, ls.fastest.Name)
	case int64(shown) < ls.trace.Settled:
		return l.Say("Left out: steps %s to %s, which are too many to go through.",
			"생략한 것: %s단계부터 %s단계까지. 하나씩 보기에는 너무 많습니다.", term.Grouped(shown+1), all)
	}
	return ""
}
