package lesson

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// A tryRow is the tries of one step that differ only in where they lead.
type tryRow struct {
	move, to  string
	sum       string // that gives the cost there, if there is one
	result    string
	isRefused bool
}

func (r tryRow) cells() []string { return []string{r.move, r.to, r.sum, r.result} }

// maxNumbers is the most numbers in the names of one row's cells.
const maxNumbers = 12

// tryRows lists a step's moves, and then those that are refused.
func (ls *Lesson) tryRows(step engine.Step) (rows []tryRow) {
	const maxRows = 10
	kinds, destinations := groupAlike(step.Tries)
	hidden := triedIn(step)
	for _, kind := range first(kinds, maxRows) {
		count := int64(len(destinations[kind]))
		row := tryRow{
			move:   ls.names.Move(kind.Rule),
			to:     ls.list(destinations[kind], count, maxNumbers/len(ls.Problem.Axes)),
			result: ls.outcomeOf(step, kind),
		}
		if !ls.floods() {
			row.sum = ls.extension(step, kind)
		}
		rows = append(rows, row)
		hidden -= count
	}
	if hidden > 0 {
		rows = append(rows, tryRow{move: "...", to: ls.more(hidden)})
	}
	refused := ls.refusalRows(ls.refusals(step))
	rows = append(rows, first(refused, maxRows)...)
	if rest := len(refused) - maxRows; rest > 0 {
		rows = append(rows, tryRow{move: "...", result: ls.lang.Say("%d more are refused", "못 가는 이동 %d가지 더", rest)})
	}
	return rows
}

// refusalRows has a row for each reason, the most telling first.
func (ls *Lesson) refusalRows(refusals []refusal) (rows []tryRow) {
	refusals = slices.Clone(refusals)
	slices.SortStableFunc(refusals, func(a, b refusal) int { return cmp.Compare(b.check, a.check) })
	var reasons []string
	moves, places := map[string][]string{}, map[string][]string{}
	for _, r := range refusals {
		reasons = including(reasons, r.reason)
		moves[r.reason] = including(moves[r.reason], ls.names.Move(r.rule))
		if r.to != nil {
			places[r.reason] = append(places[r.reason], problem.FormatPoint(r.to))
		}
	}
	some := func(all []string, most int) string {
		return sentences(strings.Join(first(all, most), ", "), ls.more(int64(len(all)-most)))
	}
	const maxMoves = 3
	for _, reason := range reasons {
		to := cmp.Or(some(places[reason], maxNumbers/2/len(ls.Problem.Axes)), "-")
		rows = append(rows, tryRow{move: some(moves[reason], maxMoves), to: to, result: reason, isRefused: true})
	}
	return rows
}

// groupAlike returns the kinds of try in the order met, and where those of each kind lead.
// A kind is a try without the fields that its row does not show.
func groupAlike(tries []engine.Try) (kinds []engine.Try, destinations map[engine.Try][]int64) {
	destinations = map[engine.Try][]int64{}
	for _, try := range tries {
		kind := try
		kind.To = 0
		if try.Outcome != engine.Improved {
			kind.Was = 0
		}
		if destinations[kind] == nil {
			kinds = append(kinds, kind)
		}
		destinations[kind] = append(destinations[kind], try.To)
	}
	return kinds, destinations
}

func (ls *Lesson) outcomeOf(step engine.Step, try engine.Try) string {
	l := ls.lang
	result := ls.outcomeName(try.Outcome)
	switch {
	case try.Outcome == engine.Tied:
		before := new(big.Int).Sub(try.Ways, step.Ways)
		return l.Say("as cheap: ways %s + %s = %s", "같은 비용: 경우 %s + %s = %s",
			picture.FormatWays(before), picture.FormatWays(step.Ways), picture.FormatWays(try.Ways))
	case try.Outcome == engine.Improved:
		result += l.Say(" from %s", " (이전 값 %s)", ls.cost(try.Was))
	}
	switch {
	case !lowers(try):
	case try.Ways != nil:
		result += l.Say(", ways %s", ", 경우 %s", picture.FormatWays(try.Ways))
	case ls.goesToFront(try):
		result += l.Say(", free: to the front", ", 공짜라 앞에")
	case ls.uses(engine.Deque):
		result += l.Say(", to the back", ", 뒤에")
	}
	return result
}

// levelRows sums a search up by cost, under a row of headings. It may be nil.
func (ls *Lesson) levelRows() (rows [][]string) {
	const maxLevels = 16
	if ls.trace.Settled == 0 || ls.inRounds() { // there a step settles nothing
		return nil
	}
	costs := slices.SortedFunc(maps.Keys(ls.trace.Levels), func(a, b problem.Cost) int {
		if ls.Problem.Objective.Prefers(a, b) {
			return -1
		}
		return 1
	})
	add := func(cost, count, spread, sample string) {
		if ls.Problem.IsLine() && !ls.names.IsGraph {
			rows = append(rows, []string{cost, count, spread, sample})
		} else { // the least and greatest node say nothing there
			rows = append(rows, []string{cost, count, sample})
		}
	}
	l := ls.lang
	add(ls.numberName(), ls.names.Say("cells", "칸 수"), l.Say("spread", "범위"), ls.names.Say("first taken", "먼저 꺼낸 칸"))
	rest := ls.trace.Settled
	for _, cost := range first(costs, maxLevels) {
		level := ls.trace.Levels[cost]
		sample := ls.list(level.Sample, level.Count, maxNumbers/2/len(ls.Problem.Axes))
		add(ls.cost(cost), term.Grouped(level.Count), level.Extent.String(), sample)
		rest -= level.Count
	}
	if rest > 0 {
		add(l.Say("others", "그 밖"), term.Grouped(rest), "", "")
	}
	return rows
}
