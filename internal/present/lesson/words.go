package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// labelWidth is how much of a move's name a view shows.
const labelWidth = 24

func (s *survey) label(rule int) string  { return moveName(s.Case, rule, s.l, labelWidth) }
func (s *survey) name(node int64) string { return nodeName(s.Case, node, s.l) }
func (s *survey) title() string          { return term.Short(statement.Title(s.puzzle(), s.l), 60) }

// cell names a node inside a sentence, as in "cell (2, 3), broken 1".
func (s *survey) cell(node int64) string {
	if s.Problem.IsLine() {
		return s.l.Say("cell %s", "%s번 칸", s.name(node))
	}
	return s.l.Say("cell %s", "칸 %s", s.name(node))
}

// list names at most most of some nodes, of which there are count in all.
func (s *survey) list(nodes []int64, count int64, most int) string {
	between := ", "
	if s.Problem.States != nil {
		between, most = "; ", max(most/3, 1)
	}
	var shown []string
	for _, node := range nodes[:min(len(nodes), most)] {
		shown = append(shown, s.name(node))
	}
	if int64(len(shown)) < count {
		shown = append(shown, "...")
	}
	return strings.Join(shown, between)
}

func (s *survey) partName(isStart, isGoal bool) string {
	switch {
	case isStart && isGoal:
		return s.l.Say("both", "둘 다")
	case isStart:
		return s.l.Say("start", "출발")
	case isGoal:
		return s.l.Say("goal", "도착")
	}
	return ""
}

func (s *survey) costName() string {
	if s.countsRegions() {
		return s.l.Say("region", "영역")
	}
	return s.l.Say("cost", "비용")
}

func (s *survey) costCaption() string {
	if s.countsRegions() {
		return s.l.Say("Each cell shows the number of its region.", "각 칸의 수는 그 칸이 속한 영역의 번호입니다.")
	}
	return s.l.Say("Each cell shows its least cost from the start.", "각 칸에 출발 칸에서부터의 최소 비용을 적었습니다.")
}

// question names the input's integers, and where the route is to go.
func (s *survey) question() string {
	p, l := s.Problem, s.l
	from, to := l.Say("any start", "출발 칸 중 하나"), l.Say("any goal", "도착 칸 중 하나")
	place := func(cell int64) string {
		if len(p.Axes) > 1 {
			return p.FormatCell(cell)
		}
		return l.Say("%d", "%d번 칸", cell)
	}
	if p.Start.IsCell {
		from = place(p.Start.Cell)
	}
	switch {
	case p.Targets != nil:
		to = l.Say("every target", "모든 목표 칸")
	case p.Goal == nil:
		to = l.Say("everywhere", "갈 수 있는 모든 칸")
	case p.Goal.IsCell:
		to = place(p.Goal.Cell)
	}
	question := l.Say("From %s to %s", "%s에서 %s까지", from, to)
	if s.countsRegions() {
		question = l.Say("Which cells are joined", "서로 이어진 칸 찾기")
	}

	var given []string
	for slot, step := range s.puzzle().Steps {
		if step.Kind == syntax.ReadValue && step.Type.Base == syntax.Integer {
			given = append(given, step.Name+" = "+itoa(s.Scope.Values[slot].Int))
		}
	}
	if given != nil {
		question += " (" + term.Short(strings.Join(given, ", "), 100) + ")"
	}
	return question
}

// outcome is the answer in a phrase.
func (s *survey) outcome() string {
	switch {
	case s.Result.Found():
		return s.l.Say("least cost %s", "최소 비용 %s", showCost(s.Result.Cost))
	case s.Failed():
		return s.l.Say("no route", "경로 없음")
	case s.countsRegions():
		return i18n.Count(s.Result.Sizes.Len(), "region", "영역").In(s.l)
	}
	return s.l.Say("least cost of every cell", "모든 칸의 최소 비용")
}

// printed says what the puzzle prints, and from what.
func (s *survey) printed() string {
	if s.Output == nil {
		return ""
	}
	start := strings.TrimSuffix(string(s.Output[:min(len(s.Output), 1000)]), "\n")
	output := term.Short(strings.ReplaceAll(start, "\n", " / "), 70)
	var formulas []string
	for _, line := range s.Lines() {
		for _, item := range line.Items {
			if text := s.puzzle().TextOf(item); text != "" && item.Kind != syntax.String {
				formulas = append(formulas, text)
			}
		}
	}
	if s.Failed() || formulas == nil || slices.Equal(formulas, []string{"cost"}) {
		return s.l.Say("Output: %s", "출력: %s", output)
	}
	return s.l.Say("Output (%s): %s", "출력(%s): %s", term.Short(strings.Join(formulas, " / "), 70), output)
}

// leftOut says what a view that has shown some steps does not show, or nothing.
func (ls *Lesson) leftOut(shown int) string {
	l, all := ls.l, term.Grouped(ls.trace.Settled)
	switch {
	case ls.method.Textbook == nil:
		return l.Say(
			"Left out: the steps. This engine does not go cell by cell; without --engine, one that does is shown.",
			"생략한 것: 단계별 진행. 이 엔진은 한 칸씩 진행하지 않습니다. --engine을 빼면 한 칸씩 진행하는 방법을 보여 줍니다.",
		)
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
