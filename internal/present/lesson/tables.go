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

// tryRows lists a step's moves, with like ones on one row: the move, where it leads, the
// sum that gives the cost there, and what came of it.
func (ls *Lesson) tryRows(step engine.Step) (rows [][]string) {
	const mostRows, mostCells = 8, 8
	var kinds []engine.Try
	nodes := map[engine.Try][]int64{}
	for _, try := range step.Tries {
		kind := try
		kind.To = 0
		if try.Outcome != engine.Improved {
			kind.Was = 0
		}
		if nodes[kind] == nil {
			kinds = append(kinds, kind)
		}
		nodes[kind] = append(nodes[kind], try.To)
	}

	var hidden int64
	for _, count := range step.Outcomes {
		hidden += count
	}
	isWhole := hidden == int64(len(step.Tries))
	for _, kind := range kinds[:min(len(kinds), mostRows)] {
		count, sum := int64(len(nodes[kind])), ""
		if !ls.floods() {
			sum = showCost(step.Cost) + " + " + showCost(kind.Price) + " = " + showCost(kind.Cost)
		}
		to := ls.list(nodes[kind], count, mostCells/len(ls.Problem.Axes))
		rows = append(rows, []string{ls.label(kind.Rule), to, sum, ls.outcomeOf(step, kind)})
		hidden -= count
	}
	if hidden > 0 {
		rows = append(rows, []string{"...", ls.l.Say("%s more", "외 %s개", term.Grouped(hidden)), "", ""})
	}
	for rule := range ls.puzzle().Moves {
		isTried := slices.ContainsFunc(kinds, func(t engine.Try) bool { return t.Rule == rule })
		if step.Expanded && isWhole && !isTried && len(rows) < mostRows {
			rows = append(rows, []string{ls.label(rule), "-", "", ls.whyNot(rule, step.Node)})
		}
	}
	return rows
}

func (ls *Lesson) outcomeOf(step engine.Step, try engine.Try) string {
	l, result := ls.l, outcomeNames[try.Outcome].In(ls.l)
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
	case ls.uses(engine.Deque) && try.Price == 0:
		result += l.Say(", free: to the front", ", 공짜라 앞에")
	case ls.uses(engine.Deque):
		result += l.Say(", to the back", ", 뒤에")
	}
	return result
}

// whyNot says why a move leads nowhere from a node.
func (ls *Lesson) whyNot(rule int, node int64) string {
	l, p, source := ls.l, ls.Problem, ls.puzzle().Moves[rule]
	at := slices.IndexFunc(p.Moves, func(m *problem.Move) bool { return m.Rule == rule })
	if at >= 0 && source.Loops == nil && len(p.Axes) == 1 {
		var y int64
		var isDefined bool
		_ = limit.Try(func() { y, isDefined = ls.query.Eval(&p.Moves[at].Dest, ls.query.Enter(node), 0, 0) })
		if isDefined && !p.Cells.Has(y) {
			return l.Say("%d is outside the cells %v", "%d은(는) 칸의 범위(%v) 밖", y, p.Cells)
		}
	}
	var needs []string
	if source.If != nil {
		needs = append(needs, term.Short(ls.puzzle().TextOf(source.If), 36))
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

// levelRows sums a search up by cost, under a row of headings.
func (ls *Lesson) levelRows() [][]string {
	const most = 16
	l := ls.l
	rows := [][]string{{ls.costName(), l.Say("cells", "칸 수"), l.Say("spread", "범위"), l.Say("first taken", "먼저 꺼낸 칸")}}
	costs := slices.Sorted(maps.Keys(ls.trace.Levels))
	rest := ls.trace.Settled
	for _, cost := range costs[:min(len(costs), most)] {
		level := ls.trace.Levels[cost]
		sample := ls.list(level.Sample, level.Count, 4/len(ls.Problem.Axes))
		rows = append(rows, []string{showCost(cost), term.Grouped(level.Count), level.Extent.String(), sample})
		rest -= level.Count
	}
	if rest > 0 {
		rows = append(rows, []string{l.Say("others", "그 밖"), term.Grouped(rest), "", ""})
	}
	for i := range rows {
		if !ls.Problem.IsLine() { // the least and greatest node say nothing there
			rows[i] = slices.Delete(rows[i], 2, 3)
		}
	}
	return rows
}
