package lesson

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
)

// A tryRow is the tries of one step that differ only in where they lead.
type tryRow struct {
	move, to string
	sum      string // that gives the cost there, if there is one
	result   string
}

func (r tryRow) cells() []string { return []string{r.move, r.to, r.sum, r.result} }

// tryRows lists a step's moves, and then those that lead nowhere from it.
func (ls *Lesson) tryRows(step engine.Step) (rows []tryRow) {
	const (
		maxRows    = 8
		maxNumbers = 8 // in the names of one row's cells
	)
	var tried int64 // the trace may have kept fewer
	for _, count := range step.Outcomes {
		tried += count
	}
	kinds, destinations := groupAlike(step.Tries)
	hidden := tried
	for _, kind := range first(kinds, maxRows) {
		count := int64(len(destinations[kind]))
		row := tryRow{
			move:   ls.names.Move(kind.Rule),
			to:     ls.list(destinations[kind], count, maxNumbers/len(ls.Problem.Axes)),
			result: ls.outcomeOf(step, kind),
		}
		if !ls.floods() {
			row.sum = showCost(step.Cost) + " + " + showCost(kind.Price) + " = " + showCost(kind.Cost)
		}
		rows = append(rows, row)
		hidden -= count
	}
	if hidden > 0 {
		rows = append(rows, tryRow{move: "...", to: ls.lang.Say("%s more", "외 %s개", term.Grouped(hidden))})
	}

	if !step.Expanded || tried > int64(len(step.Tries)) {
		return rows // a rule that has no try here may still lead somewhere
	}
	for rule := range ls.puzzle().Moves {
		isOfRule := func(try engine.Try) bool { return try.Rule == rule }
		if len(rows) < maxRows && !slices.ContainsFunc(kinds, isOfRule) {
			rows = append(rows, tryRow{move: ls.names.Move(rule), to: "-", result: ls.whyNot(rule, step.Node)})
		}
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
	result := outcomeNames[try.Outcome].In(l)
	switch {
	case try.Outcome == engine.Tied:
		before := new(big.Int).Sub(try.Ways, step.Ways)
		return l.Say("as cheap: ways %s + %s = %s", "같은 비용: 경우 %s + %s = %s",
			showWays(before), showWays(step.Ways), showWays(try.Ways))
	case try.Outcome == engine.Improved:
		result += l.Say(" from %s", " (이전 비용 %s)", showCost(try.Was))
	}
	switch {
	case !lowers(try):
	case try.Ways != nil:
		result += l.Say(", ways %s", ", 경우 %s", showWays(try.Ways))
	case ls.goesToFront(try):
		result += l.Say(", free: to the front", ", 공짜라 앞에")
	case ls.uses(engine.Deque):
		result += l.Say(", to the back", ", 뒤에")
	}
	return result
}

// whyNot says why a move leads nowhere from a node.
func (ls *Lesson) whyNot(rule int, node int64) string {
	const maxCondition = 36 // columns
	l := ls.lang
	if y, ok := ls.onlyDestination(rule, node); ok && !ls.Problem.Cells.Has(y) {
		return l.Say("%d is outside the cells %v", "%d은(는) 칸의 범위(%v) 밖", y, ls.Problem.Cells)
	}
	source := ls.puzzle().Moves[rule]
	var needs []string
	if source.If != nil {
		needs = append(needs, term.Short(ls.puzzle().TextOf(source.If), maxCondition))
	}
	if source.Before != nil {
		needs = append(needs, l.Say("to be in time", "제시간에 도착"))
	}
	if source.Sets != nil {
		needs = append(needs, l.Say("a state in range", "범위 안의 상태"))
	}
	if needs == nil {
		return l.Say("leads to no cell from here", "여기서는 갈 칸이 없음")
	}
	return l.Say("not here: it needs %s", "여기서는 불가, 조건: %s", strings.Join(needs, ", "))
}

// onlyDestination returns where a rule points from a node, if that is one position on a line.
func (ls *Lesson) onlyDestination(rule int, node int64) (y int64, ok bool) {
	p := ls.Problem
	at := slices.IndexFunc(p.Moves, func(m *problem.Move) bool { return m.Rule == rule })
	if at < 0 || ls.puzzle().Moves[rule].Loops != nil || len(p.Axes) > 1 {
		return 0, false
	}
	q := ls.query
	err := limit.Try(func() { y, ok = q.Eval(&p.Moves[at].Dest, q.Enter(node), 0, 0) })
	return y, ok && err == nil
}

// levelRows sums a search up by cost, under a row of headings.
func (ls *Lesson) levelRows() (rows [][]string) {
	const (
		maxLevels  = 16
		maxNumbers = 4 // in the names of one level's cells
	)
	add := func(cost, count, spread, sample string) {
		if ls.Problem.IsLine() {
			rows = append(rows, []string{cost, count, spread, sample})
		} else { // the least and greatest node say nothing there
			rows = append(rows, []string{cost, count, sample})
		}
	}
	l := ls.lang
	add(ls.names.Cost(), l.Say("cells", "칸 수"), l.Say("spread", "범위"), l.Say("first taken", "먼저 꺼낸 칸"))
	rest := ls.trace.Settled
	for _, cost := range first(slices.Sorted(maps.Keys(ls.trace.Levels)), maxLevels) {
		level := ls.trace.Levels[cost]
		sample := ls.list(level.Sample, level.Count, maxNumbers/len(ls.Problem.Axes))
		add(showCost(cost), term.Grouped(level.Count), level.Extent.String(), sample)
		rest -= level.Count
	}
	if rest > 0 {
		add(l.Say("others", "그 밖"), term.Grouped(rest), "", "")
	}
	return rows
}
