package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// searchStatements are those that only a search can have. `cells` is not one.
var searchStatements = []string{"move", "from", "to", "state", "within", "minimize", "maximize", "else", "endless"}

// finish adds what a file may leave out, and checks what no single line can show.
func (p *parser) finish() {
	if p.block.outer != nil {
		p.fail(p.block.name.pos, i18n.T("the search %s never ends", "탐색 %s이(가) 끝나지 않습니다", p.block.name),
			i18n.T("add a line `end` after its `from`", "그 탐색의 `from` 뒤에 `end` 줄을 넣으세요"))
	}
	if p.Reference != nil {
		p.checkReference()
	}
	if p.needsMainSearch() {
		p.finishMainSearch()
	} else {
		p.From = Ends{Which: Any, Expr: Literal(0)}
	}
	for _, check := range p.finalChecks {
		check()
	}
	for _, e := range p.Exprs() {
		p.noteAsked(e)
	}
}

// checkReference refuses a second source of answers.
func (p *parser) checkReference() {
	for _, statement := range append([]string{"print"}, searchStatements...) {
		if pos, ok := p.seen[statement]; ok {
			p.conflict(pos, statement, "reference")
		}
	}
	if p.PromisesGoal != nil {
		p.conflict(*p.PromisesGoal, "require route", "reference")
	}
}

// needsMainSearch reports whether the file has begun a main search, asks about one, or says nothing without one.
func (p *parser) needsMainSearch() bool {
	hasBegun := slices.ContainsFunc(searchStatements, func(statement string) bool {
		_, ok := p.seen[statement]
		return ok
	})
	isAskedAbout := p.PrintsAny(answerWords...) || p.PromisesGoal != nil
	saysNothing := p.Prints == nil && p.Reference == nil && p.ReadNames() == nil
	return hasBegun || isAskedAbout || saysNothing
}

func (p *parser) finishMainSearch() {
	end := p.lastLine()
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
	if p.Endless != nil && !p.Objective.IsSigned() {
		p.fail(p.seen["endless"],
			i18n.T("no cycle can improve this search's cost", "이 탐색에서는 사이클을 돌아도 비용이 나아지지 않습니다"),
			i18n.T("`endless` goes with `minimize signed sum` or `maximize sum`",
				"`endless`는 `minimize signed sum`이나 `maximize sum`과 함께 씁니다"))
	}
	p.checkSearch(p.PrintsAny(Ways))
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

// checkPrinted refuses a printed word that the puzzle gives no meaning.
func (p *parser) checkPrinted(line Line) {
	if p.To == nil && line.Uses(Cost, Ways, Route, Moves) {
		p.fail(line.Pos, noGoal(),
			i18n.T("add a line such as `to n`; `cost`, `ways`, `route` and `moves` need one",
				"`to n` 같은 줄을 넣으세요. `cost`, `ways`, `route`, `moves`는 도착 칸이 있어야 쓸 수 있습니다"))
	}
	for _, word := range []string{"ways", "route", "moves"} {
		if p.To != nil && p.To.Which == All && line.Uses(words[word]) {
			p.conflict(line.Pos, word, "to all")
		}
	}
	if line.Uses(Regions, Sizes, Region) {
		p.checkHasRegions(line.Pos, &p.Search)
	}
}

// checkHasRegions refuses a search in which what a cell leads to depends on how it was reached.
func (p *parser) checkHasRegions(pos fault.Place, search *Search) {
	switch {
	case len(search.States) > 0:
		p.conflict(pos, "regions", "state")
	case search.Within != nil:
		p.conflict(pos, "regions", "within")
	case search.hasDeadline():
		p.conflict(pos, "regions", "before")
	}
}

func (p *parser) conflict(pos fault.Place, first, second string) {
	p.fail(pos, i18n.T("`%s` does not go with `%s`", "`%s`은(는) `%s`와(과) 함께 쓸 수 없습니다", first, second), keepOne())
}

func noGoal() i18n.Text {
	return i18n.T("the puzzle has no `to` line", "퍼즐에 `to` 줄이 없습니다")
}
