package lesson

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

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

// moveName returns what a puzzle calls a move in a language, cut to a width.
func moveName(c answer.Case, rule int, l i18n.Lang, width int) string {
	return term.Short(c.Scope.Puzzle.About.Wording(c.Problem.Label(rule)).In(l), width)
}

// runName names a run, as in "back x 99,000".
func runName(c answer.Case, run engine.Run, l i18n.Lang) string {
	name := moveName(c, run.Rule, l, 40)
	if run.Count > 1 {
		name += " x " + term.Grouped(run.Count)
	}
	return name
}

// stateName writes the states at a node, as in "broken 1".
func stateName(c answer.Case, node int64, l i18n.Lang) string {
	var parts []string
	for i, v := range c.Problem.StateValues(node) {
		parts = append(parts, term.Short(c.Scope.Puzzle.About.Wording(c.Problem.StateNames[i]).In(l), 24)+" "+itoa(v))
	}
	return strings.Join(parts, ", ")
}

// nodeName writes a node, as in "(2, 3), broken 1".
func nodeName(c answer.Case, node int64, l i18n.Lang) string {
	name := c.Problem.FormatCell(c.Problem.Cell(node))
	if c.Problem.States != nil {
		name += ", " + stateName(c, node, l)
	}
	return name
}

// RouteRows shows a route for people: a row of headings, and a row for each run.
// If it has more than most runs, those in the middle are left out.
func RouteRows(s answer.Solution, l i18n.Lang, most int) [][]string {
	route := s.Result.Route
	rows := [][]string{
		{l.Say("move", "이동"), l.Say("cell", "칸"), l.Say("cost", "비용"), l.Say("total", "누적")},
		{l.Say("(start)", "(출발)"), nodeName(s.Case, route.Start, l), "", "0"},
	}
	omitted, total := len(route.Runs)-most, problem.Cost(0)
	for i, run := range route.Runs {
		total += run.Cost()
		switch {
		case i < most/2 || i >= most/2+omitted:
			rows = append(rows,
				[]string{runName(s.Case, run, l), nodeName(s.Case, run.To(), l), showCost(run.Cost()), showCost(total)})
		case i == most/2:
			rows = append(rows, []string{l.Say("(%s more rows)", "(%s줄 생략)", term.Grouped(omitted))})
		}
	}
	return rows
}

// Sketch shows a solution in a few lines of text: a small grid with the route on it,
// and about mostRows of the route's runs. It is nil if there is nothing to show.
func Sketch(s answer.Solution, l i18n.Lang, mostRows int) (lines []string) {
	const width, smallGrid = 96, 400
	if len(s.Problem.Axes) > 1 && s.Problem.Cells.Size() <= smallGrid {
		lines = gridView{newSurvey(context.Background(), s, nil, l)}.text(width)
	}
	switch {
	case s.HasRoute() && lines != nil:
		return slices.Concat(lines, []string{""}, term.Table(RouteRows(s, l, mostRows)))
	case s.HasRoute():
		return term.Table(RouteRows(s, l, mostRows))
	case s.Failed() && s.Problem.Goal != nil:
		return append(lines, l.Say("(there is none: the goal cannot be reached)", "(없음: 도착 칸에 갈 수 없습니다)"))
	}
	return lines
}
