package lesson

import (
	"context"
	"slices"
	"strconv"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// maxRouteRows is how many runs of a route a lesson lists.
const maxRouteRows = 130

// RouteRows shows a route for people: a row of headings, and a row for each run.
// If it has more than most runs, those in the middle are left out.
func RouteRows(s answer.Solution, l i18n.Lang, most int) [][]string {
	names := picture.NewNames(s.Case, l)
	route := s.Result.Route
	total := s.CostOfStaying()
	rows := [][]string{
		{l.Say("move", "이동"), names.Say("cell", "칸"), l.Say("cost", "비용"), l.Say("total", "누적")},
		{l.Say("(start)", "(출발)"), names.Node(route.Start), "", strconv.FormatInt(total, 10)},
	}
	omitted := len(route.Runs) - most
	firstOmitted := most / 2
	for i, run := range route.Runs {
		var cost int64
		cost, total = s.CostsAfter(total, run)
		switch {
		case i < firstOmitted || i >= firstOmitted+omitted:
			costs := []string{strconv.FormatInt(cost, 10), strconv.FormatInt(total, 10)}
			rows = append(rows, append([]string{names.Run(run), names.Node(run.To())}, costs...))
		case i == firstOmitted:
			rows = append(rows, []string{l.Say("(%s more rows)", "(%s줄 생략)", term.Grouped(omitted))})
		}
	}
	return rows
}

// Sketch shows a solution in a few lines of text: a small grid with the route on it,
// and about mostRows of the route's runs. It is nil if there is nothing to show.
func Sketch(s answer.Solution, l i18n.Lang, mostRows int) (lines []string) {
	const (
		width     = 96
		smallGrid = 400 // cells
	)
	if len(s.Problem.Axes) > 1 && s.Problem.Cells.Size() <= smallGrid {
		lines = picture.New(context.Background(), s, engine.Trace{}, l).(picture.Grid).Text(width)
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
