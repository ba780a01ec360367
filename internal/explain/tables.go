package explain

import (
	"maps"
	"slices"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/engine"
)

// tryRows lists a step's moves, with like ones on one row: the label, the cells,
// the cost by this move, and what came of it.
func (ls *Lesson) tryRows(step engine.Step) (rows [][]string) {
	const mostRows, mostCells = 8, 8
	l := ls.l
	var kinds []engine.Try
	cells := map[engine.Try][]int64{}
	for _, try := range step.Tries {
		kind := try
		if kind.To = 0; try.Outcome != engine.Improved {
			kind.Was = 0
		}
		if cells[kind] == nil {
			kinds = append(kinds, kind)
		}
		cells[kind] = append(cells[kind], try.To)
	}
	var hidden int64
	for _, count := range step.Outcomes {
		hidden += count
	}
	for _, kind := range kinds[:min(len(kinds), mostRows)] {
		result := outcomeNames[kind.Outcome].In(l)
		if kind.Outcome == engine.Improved {
			result += l.Say(" from %s", " (이전 비용 %s)", showCost(kind.Was))
		}
		switch {
		case !ls.twoEnded() || kind.Outcome > engine.Improved:
		case kind.Price == 0:
			result += l.Say(", to the front", ", 덱의 앞에")
		default:
			result += l.Say(", to the back", ", 덱의 뒤에")
		}
		count := int64(len(cells[kind]))
		rows = append(rows, []string{ls.label(kind.Rule), listCells(cells[kind], count, mostCells), showCost(kind.Cost), result})
		hidden -= count
	}
	if hidden > 0 {
		rows = append(rows, []string{"...", l.Say("%s more", "외 %s개", term.Grouped(hidden)), "", ""})
	}
	return rows
}

// levelRows sums a search up by cost, under a row of headings.
func (ls *Lesson) levelRows() [][]string {
	const most = 16
	l := ls.l
	rows := [][]string{{l.Say("cost", "비용"), l.Say("cells", "칸 수"), l.Say("spread", "범위"), l.Say("first taken", "먼저 꺼낸 칸")}}
	costs := slices.Sorted(maps.Keys(ls.trace.Levels))
	rest := ls.trace.Settled
	for _, cost := range costs[:min(len(costs), most)] {
		level := ls.trace.Levels[cost]
		rows = append(rows, []string{showCost(cost), term.Grouped(level.Count), level.Extent.String(), listCells(level.Sample, level.Count, 4)})
		rest -= level.Count
	}
	if rest > 0 {
		rows = append(rows, []string{l.Say("others", "그 밖"), term.Grouped(rest), "", ""})
	}
	return rows
}
