package answer

import (
	"strconv"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// RunLabel names a run for people, as in "back x 99,000".
func RunLabel(p *problem.Problem, run engine.Run) string {
	label := term.Short(p.Label(run.Rule), 40)
	if run.Count > 1 {
		label += " x " + term.Grouped(run.Count)
	}
	return label
}

// RouteRows shows a route for people: a row of headings, and a row for each run.
// If it has more than most runs, those in the middle are left out.
func RouteRows(p *problem.Problem, route engine.Route, l i18n.Lang, most int) [][]string {
	itoa := func(v int64) string { return strconv.FormatInt(v, 10) }
	rows := [][]string{
		{l.Say("move", "이동"), l.Say("cell", "칸"), l.Say("cost", "비용"), l.Say("total", "누적")},
		{l.Say("(start)", "(출발)"), itoa(route.Start), "", "0"},
	}
	omitted, total := len(route.Runs)-most, int64(0)
	for i, run := range route.Runs {
		total += int64(run.Cost())
		switch {
		case i < most/2 || i >= most/2+omitted:
			rows = append(rows, []string{RunLabel(p, run), itoa(run.To()), itoa(int64(run.Cost())), itoa(total)})
		case i == most/2:
			rows = append(rows, []string{l.Say("(%s more rows)", "(%s줄 생략)", term.Grouped(omitted))})
		}
	}
	return rows
}
