package lesson

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// maxRouteRows is how many runs of a route a lesson lists.
const maxRouteRows = 130

// routeRows lists the lesson's route or its cycle, if it has either.
func (ls *Lesson) routeRows() [][]string {
	if !ls.HasRoute() && !ls.IsEndless() {
		return nil
	}
	return RouteRows(ls.Solution, ls.lang, maxRouteRows)
}

// RouteRows shows a route for people, or else the cycle that there is no best for: a row of
// headings, and a row for each run. If it has more than most runs, those in the middle are left out.
func RouteRows(s answer.Solution, l i18n.Lang, most int) [][]string {
	names := picture.NewNames(s.Case, l)
	route := s.Result.Route
	from := l.Say("(start)", "(출발)")
	if s.IsEndless() {
		route = *s.Result.Cycle
		from = l.Say("(cycle)", "(사이클)")
	}
	headings := []string{l.Say("move", "이동"), names.Say("cell", "칸"), priceName(names), l.Say("total", "누적")}
	if s.Problem.Objective.IsBottleneck() {
		headings[3] = names.RouteCost()
	}
	total := names.NewTotal()
	rows := [][]string{headings, {from, names.Node(route.Start), "", total.String()}}
	omitted := len(route.Runs) - most
	firstOmitted := most / 2
	for i, run := range route.Runs {
		total = total.After(run)
		switch {
		case i < firstOmitted || i >= firstOmitted+omitted:
			rows = append(rows, []string{names.Run(run), names.Node(run.To()), names.RunCost(run), total.String()})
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
	if s.Scope.Puzzle.HasSearch() && len(s.Problem.Axes) > 1 && s.Problem.Cells.Size() <= smallGrid {
		lines = picture.New(context.Background(), s, engine.Trace{}, l).(picture.Grid).Text(width)
	}
	hasRows := s.HasRoute() || s.IsEndless()
	switch {
	case hasRows && lines != nil:
		return slices.Concat(lines, []string{""}, term.Table(RouteRows(s, l, mostRows)))
	case hasRows:
		return term.Table(RouteRows(s, l, mostRows))
	case s.Failed() && s.Problem.Goal != nil:
		return append(lines, l.Say("(there is none: the goal cannot be reached)", "(없음: 도착 칸에 갈 수 없습니다)"))
	}
	return lines
}
