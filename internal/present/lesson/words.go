package lesson

import (
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file has the phrases that all parts of a lesson share.

func itoa(v int64) string { return strconv.FormatInt(v, 10) }

func (ls *Lesson) cost(cost problem.Cost) string { return ls.names.FormatCost(cost) }

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

var storeNames = [...]i18n.Text{
	engine.Queue:         i18n.T("queue", "큐"),
	engine.Deque:         i18n.T("deque", "덱"),
	engine.Table:         i18n.T("table", "표"),
	engine.PriorityQueue: i18n.T("priority queue", "우선순위 큐"),
}

func (ls *Lesson) storeName() string {
	if ls.method.Textbook == nil {
		return ls.names.Say("waiting cells", "대기 중인 칸")
	}
	return storeNames[ls.method.Textbook.Store].In(ls.lang)
}

// numberName is the word for the number that a step gives a cell.
func (ls *Lesson) numberName() string {
	if ls.floods() {
		return ls.names.Cost()
	}
	return ls.names.RouteCost()
}

// more counts those that are not shown, if there are any.
func (ls *Lesson) more(rest int64) string {
	if rest <= 0 {
		return ""
	}
	return ls.lang.Say("+%s more", "외 %s개", term.Grouped(rest))
}

// cell names a node's cell inside a sentence, as in "cell (2, 3)". In Korean it ends in a consonant.
func (ls *Lesson) cell(node int64) string {
	return ls.position(ls.Problem.Point(ls.Problem.Cell(node)))
}

func (ls *Lesson) position(point []int64) string {
	if len(point) > 1 {
		return ls.lang.Say("cell %s", "%s 칸", problem.FormatPoint(point))
	}
	return ls.names.Say("cell %d", "%d번 칸", point[0])
}

// list names up to most of some nodes, of which there are count in all. Those in one state share its name.
func (ls *Lesson) list(nodes []int64, count int64, most int) string {
	p := ls.Problem
	nodes = first(nodes, max(most, 1))
	var states []string
	cells := map[string][]string{}
	for _, node := range nodes {
		state := ls.names.State(node)
		states = including(states, state)
		cells[state] = append(cells[state], p.FormatCell(p.Cell(node)))
	}
	var groups []string
	for _, state := range states {
		group := strings.Join(cells[state], ", ")
		if state != "" {
			group += " [" + state + "]"
		}
		groups = append(groups, group)
	}
	listed := strings.Join(groups, "; ")
	if rest := count - int64(len(nodes)); rest > 0 {
		return ls.lang.Say("%s and %s more", "%s 외 %s개", listed, term.Grouped(rest))
	}
	return listed
}

// methodName is the method as a textbook calls it.
func (ls *Lesson) methodName() string {
	if ls.method.Textbook == nil {
		return ls.method.Name
	}
	return ls.method.Textbook.Title.In(ls.lang)
}

// whyMethod says why the method is right.
func (ls *Lesson) whyMethod() string {
	why := ls.lang.Say("Method: %s. %s", "방법: %s. %s", ls.methodName(), ls.names.In(ls.method.Why))
	why += ls.names.Bottleneck()
	if ls.Problem.States == nil {
		return why
	}
	return why + ls.names.Say(" The same cell in another state counts as another cell, with a cost of its own.",
		" 같은 칸이라도 상태가 다르면 다른 칸으로 보고, 비용도 따로 적습니다.")
}

// whyFastest says what hop solve does instead, if that differs.
func (ls *Lesson) whyFastest() string {
	if ls.fastest == ls.method || ls.family != nil { // several runs may share the work in ways of their own
		return ""
	}
	return ls.lang.Say("hop solve uses a faster engine, %s. %s", "hop solve는 더 빠른 %s 엔진을 씁니다. %s",
		ls.fastest.Name, ls.names.In(ls.fastest.Why))
}

// opening says where the search starts, and what it must stay ahead of.
func (ls *Lesson) opening() string {
	const maxStarts = 6
	if ls.trace.StartCount == 0 {
		return sentences(ls.aboutFamily(), ls.question()+".")
	}
	starts := ls.list(ls.trace.Starts, ls.trace.StartCount, maxStarts)
	opening := ls.names.Say("The search starts with %s %s at %s.", "%s %s에서 시작합니다. 출발 칸: %s.",
		ls.names.RouteCost(), ls.names.NewTotal(), starts)
	opening = sentences(ls.aboutLayers(), ls.aboutFamily(), opening)
	if hazard := ls.hazard(); hazard != "" {
		return ls.names.Say(
			"First, a search of its own finds when %s reaches each cell; a move must get there sooner. %s",
			"먼저 별도의 탐색으로 %s이(가) 각 칸에 닿는 시각을 구합니다. 그보다 일찍 도착하는 이동만 할 수 있습니다. %s",
			hazard, opening)
	}
	return opening
}

// hazard names what the moves must stay ahead of, such as "the fire", or is empty.
func (ls *Lesson) hazard() string {
	for _, m := range ls.rules().Moves {
		if hazard := ls.names.Hazard(m); hazard != "" {
			return hazard
		}
	}
	return ""
}

// leftOut says what is missing once so many steps have been shown, or nothing.
func (ls *Lesson) leftOut(shown int) string {
	l := ls.lang
	all := term.Grouped(ls.trace.Settled)
	switch {
	case !ls.finished && ls.trace.Settled == 0:
		return l.Say("Left out: the steps, which would take too much time or memory. The %s engine found the answer.",
			"생략한 것: 단계별 진행. 시간이나 메모리가 너무 많이 들어, 답은 %s 엔진으로 구했습니다.", ls.fastest.Name)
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
