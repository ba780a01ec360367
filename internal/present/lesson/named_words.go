package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// parameters names those of a named search, as in "s" or "level, s".
func (ls *Lesson) parameters() string {
	var names []string
	for _, parameter := range ls.step().Search.Parameters {
		names = append(names, parameter.Name)
	}
	return strings.Join(names, ", ")
}

// arguments writes the values of a run's parameters, as in "3" or "2, (1, 4)".
func (ls *Lesson) arguments() string {
	var values []string
	rest := ls.run.arguments
	for _, parameter := range ls.step().Search.Parameters {
		width := parameter.Set.Type.Width()
		values = append(values, problem.FormatPoint(rest[:width]))
		rest = rest[width:]
	}
	return strings.Join(values, ", ")
}

// runName tells a run from the others of its search, as in "s = 3".
func (ls *Lesson) runName() string { return ls.parameters() + " = " + ls.arguments() }

// isFromEach reports whether the one parameter of a named search is its start.
func (ls *Lesson) isFromEach() bool {
	search := ls.step().Search
	return len(search.Parameters) == 1 && search.From.Which == syntax.One && search.From.Expr.Kind == syntax.Local
}

// aboutFamily says that the lesson's search is one of several, or nothing.
func (ls *Lesson) aboutFamily() string {
	if ls.family == nil {
		return ""
	}
	count := term.Grouped(ls.family.count)
	switch {
	case ls.family.count == 1:
		return ls.lang.Say("The search is run with %s.", "탐색은 %s일 때 한 번 합니다.", ls.runName())
	case ls.isFromEach():
		return ls.lang.Say("The same search is run from each of %s starts; this is the one with %s.",
			"출발점 %s곳에서 같은 탐색을 한 번씩 합니다. 여기서는 %s일 때를 보여 줍니다.", count, ls.runName())
	}
	return ls.lang.Say("The same search is run for each of %s values; this is the one with %s.",
		"값 %s가지에 대해 같은 탐색을 한 번씩 합니다. 여기서는 %s일 때를 보여 줍니다.", count, ls.runName())
}

// asEarlier tells of a search that another builds on.
func (ls *Lesson) asEarlier() string {
	told := ls.lang.Say("A separate search gives %s. Its result is drawn here: %s.",
		"별도의 탐색으로 구하는 것: %s. 그림은 그 결과입니다: %s.", ls.definition(*ls.step()), ls.outcome())
	if ls.step().Search.Parameters == nil {
		return told
	}
	_, count := ls.whole.Scope.Values[ls.run.slot].Runs.Made()
	return told + ls.lang.Say(" Of its %[2]s runs, this is the one with %[1]s.",
		" 모두 %[2]s번 하는 탐색 중 %[1]s일 때입니다.", ls.runName(), term.Grouped(count))
}

// asOtherRun tells of a run whose steps are not shown.
func (ls *Lesson) asOtherRun() string {
	return ls.lang.Say("The same search, afresh, with %s: %s.", "%s일 때도 처음부터 같은 탐색을 합니다: %s.",
		ls.runName(), ls.outcome())
}

// A result is one entry in a run's row, under its heading.
type result struct{ heading, value string }

// results sums a run up by what the puzzle asks of it.
func (ls *Lesson) results() (results []result) {
	const maxColumns = 12
	say := ls.names.Say
	p := ls.Problem
	costs := ls.Result.Costs
	if costs != nil && !p.Objective.IsSigned() && len(p.Axes) == 1 && p.Cells.Size() <= maxColumns {
		for i := range costs.Len() {
			text := "-"
			if cost := problem.Cost(costs.Nth(i)); cost != problem.Unreached {
				text = ls.cost(cost)
			}
			results = append(results, result{itoa(p.Cells.Lo + int64(i)), text})
		}
	} else if costs != nil && p.Objective == problem.LeastSum {
		results = append(results, result{say("farthest", "가장 먼 곳"), itoa(greatestOf(costs))})
	}
	if ls.Wants.Reached {
		results = append(results, result{say("reached", "닿은 칸"), itoa(ls.Result.Reached)})
	}
	if ls.Wants.Regions {
		results = append(results, result{say("regions", "영역의 수"), itoa(int64(ls.Result.Sizes.Len()))})
	}
	switch {
	case ls.Result.Found():
		results = append(results, result{ls.names.Best(), ls.cost(ls.Result.Cost)})
	case ls.Failed():
		results = append(results, result{ls.names.Best(), "-"})
	}
	return results
}

func greatestOf(costs *array.Array) (greatest int64) {
	for i := range costs.Len() {
		greatest = max(greatest, costs.Nth(i))
	}
	return greatest
}

// familyRows is a table of the runs, under a row of headings. Runs that repeat share a row.
func (ls *Lesson) familyRows() (rows [][]string) {
	runs := ls.family.runs
	if runs == nil {
		return nil
	}
	rows = [][]string{{ls.parameters()}}
	for _, r := range runs[0].results() {
		rows[0] = append(rows[0], r.heading)
	}
	for i, run := range runs {
		if i > 0 && run.repeats(runs[i-1]) {
			last := rows[len(rows)-1]
			from, _, _ := strings.Cut(last[0], "..")
			last[0] = from + ".." + run.arguments()
			continue
		}
		row := []string{run.arguments()}
		for _, r := range run.results() {
			row = append(row, r.value)
		}
		rows = append(rows, row)
	}
	return rows
}

// aboutFamilyRows says how to read that table, and what it lacks.
func (ls *Lesson) aboutFamilyRows() string {
	about := ls.lang.Say("The table has a row for each run, from which the answer is worked out.",
		"표의 한 줄이 탐색 한 번의 결과이며, 답은 이 결과들로 계산합니다.")
	rows := ls.familyRows()
	if rows != nil && slices.Contains(rows[0], itoa(ls.Problem.Cells.Lo)) {
		about += ls.names.Say(" Under each cell's number is its %s; a dash is no route.",
			" 칸 번호 아래의 수는 그 칸까지의 %s이고, 줄표(-)는 경로가 없다는 뜻입니다.", ls.names.Best())
	}
	if rest := ls.family.count - len(ls.family.runs); rest > 0 {
		about += ls.lang.Say(" Left out: %s more runs.", " 생략한 것: 나머지 탐색 %s번.", term.Grouped(rest))
	}
	return about
}

// aboutLayers tells of the searches whose costs the picture has on its cells, but for a hazard's.
func (ls *Lesson) aboutLayers() (told string) {
	for slot, step := range ls.puzzle().Steps {
		if step.Search != nil && !ls.names.IsGraph && picture.Draws(ls.names, slot) && ls.hazard() == "" {
			told += ls.lang.Say("A separate search gives %s. ", "별도의 탐색으로 구하는 것: %s. ", ls.definition(step))
		}
	}
	return told
}
