package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// finish adds the default print line, and checks what no single line can show.
func (p *parser) finish() {
	end := fault.Place{Line: strings.Count(strings.TrimRight(p.Source, "\n"), "\n") + 1, Col: 1}
	if p.block.outer != nil {
		p.fail(p.block.name.pos, i18n.T("the search %s never ends", "탐색 %s이(가) 끝나지 않습니다", p.block.name),
			i18n.T("add a line `end` after its `from`", "그 탐색의 `from` 뒤에 `end` 줄을 넣으세요"))
	}
	p.checkHas(end, i18n.T("the puzzle", "퍼즐"), "cells 1..n", "move x + 1", "from 1")
	if len(p.Prints) == 0 {
		p.Prints = []Line{{Pos: end, Items: []*Expr{{Kind: Cost, Pos: end}}}}
	}
	for _, line := range p.Prints {
		p.checkPrinted(line)
	}
	if p.PromisesGoal != nil && p.To == nil {
		p.fail(*p.PromisesGoal, noGoal(), write("to n"))
	}
	if p.To != nil && p.To.Which == All && len(p.States) > 0 {
		p.conflict(p.seen["to"], "to all", "state")
	}
	p.checkCosts(p.Moves, p.PrintsAny(Ways))
	for _, check := range p.finalChecks {
		check()
	}
}

// checkHas requires the statement that each example starts with.
func (p *parser) checkHas(end fault.Place, what i18n.Text, examples ...string) {
	for _, example := range examples {
		word, _, _ := strings.Cut(example, " ")
		if _, ok := p.block.seen[word]; !ok {
			p.fail(end, i18n.T("%s ends without a `%s` line", "%s에 `%s` 줄이 없습니다", what, word),
				i18n.T("add a line such as `%s`", "`%s` 같은 줄을 넣으세요", example))
		}
	}
}

// checkCosts checks the costs that are known before the input is.
func (p *parser) checkCosts(moves []Move, countsWays bool) {
	for _, m := range moves {
		cost, isConstant := m.Cost.Constant()
		if !isConstant {
			continue
		}
		if err := p.CheckCost(m, cost, countsWays); err != nil {
			p.failWith(err)
			return
		}
	}
}

// checkPrinted refuses a printed word that the puzzle gives no meaning.
func (p *parser) checkPrinted(line Line) {
	if p.To == nil && line.Uses(Cost, Ways, Route, Moves) {
		p.fail(line.Pos, noGoal(),
			i18n.T("add a line such as `to n`; only `reached`, `costs`, `regions` and `sizes` need none",
				"`to n` 같은 줄을 넣으세요. `reached`, `costs`, `regions`, `sizes`만 도착 칸 없이 쓸 수 있습니다"))
	}
	for _, word := range []string{"ways", "route", "moves"} {
		if p.To != nil && p.To.Which == All && line.Uses(words[word]) {
			p.conflict(line.Pos, word, "to all")
		}
	}
	if !line.Uses(Regions, Sizes) {
		return
	}
	switch {
	case len(p.States) > 0:
		p.conflict(line.Pos, "regions", "state")
	case p.Within != nil:
		p.conflict(line.Pos, "regions", "within")
	case slices.ContainsFunc(p.Moves, func(m Move) bool { return m.Before != nil }):
		p.conflict(line.Pos, "regions", "before")
	}
}

func (p *parser) conflict(pos fault.Place, first, second string) {
	p.fail(pos, i18n.T("`%s` does not go with `%s`", "`%s`은(는) `%s`와(과) 함께 쓸 수 없습니다", first, second), keepOne())
}

func noGoal() i18n.Text {
	return i18n.T("the puzzle has no `to` line", "퍼즐에 `to` 줄이 없습니다")
}
