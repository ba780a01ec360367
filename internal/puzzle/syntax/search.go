package syntax

import (
	"fmt"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// A block is a search that is being parsed: the main one, or a named one.
type block struct {
	*Search
	seen  map[string]fault.Place // its statements
	outer *block                 // nil for the main one

	name       token
	parameters []local
}

// search parses NAME, or NAME(PARAMETER in SET, ...), which opens a named search.
func (p *parser) search() {
	const example = "search far(%s in cells)"
	p.needCells(p.last)
	name := p.newName("search fire")
	search := &Search{}
	if p.accept("(") {
		for more := true; more; more = p.accept(",") {
			if p.peek().is(name.text) {
				p.fail(p.peek().pos, i18n.T("%s is the name of the search", "%s은(는) 이 탐색의 이름입니다", name), anotherName())
			}
			search.Parameters = append(search.Parameters, p.variable(example))
		}
		p.expect(")", write(fmt.Sprintf(example, "s")))
	}
	p.block = &block{Search: search, seen: map[string]fault.Place{}, outer: p.block, name: name, parameters: p.locals}
}

// end closes a named search, and declares its name as the array of its costs.
func (p *parser) end() {
	named := p.block
	if named.outer == nil {
		p.fail(p.last.pos, i18n.T("`end` closes no `search`", "`end`로 닫을 `search`가 없습니다"),
			i18n.T("remove it, or open a search above with `search NAME`", "지우거나, 위에서 `search 이름`으로 탐색을 여세요"))
		return
	}
	p.checkHas(p.last.pos, i18n.T("the search %s", "탐색 %s", named.name), "move x + 1", "from 1")
	p.checkSearch(false)
	for _, state := range named.States {
		delete(p.names, state.Name)
	}
	p.block = named.outer
	p.declare(Step{
		Kind: SecondSearch, Pos: named.name.pos, Name: named.name.text,
		Type: Type{}.array(len(p.Cells)), Search: named.Search,
	})
}

// checkSearch checks that the lines of the search being parsed go together.
func (p *parser) checkSearch(countsWays bool) {
	b := p.block
	if b.To != nil && b.To.Which == All && len(b.States) > 0 {
		p.conflict(b.seen["to"], "to all", "state")
	}
	p.checkObjective(countsWays)
	for _, m := range b.Moves {
		cost, isConstant := m.Cost.Constant()
		if !isConstant || cost < 0 && b.Objective.IsSigned() {
			continue
		}
		if err := p.CheckCost(m, cost, countsWays); err != nil {
			p.failWith(err)
		}
	}
}

// state parses NAME in LO..HI = EXPR.
func (p *parser) state() {
	const example = "state keys in 0..3 = 0"
	name := p.newName(example)
	if len(p.block.States) == maxStates {
		p.fail(name.pos, i18n.T("a search may have at most %d states", "한 탐색의 상태는 %d개까지입니다", maxStates),
			i18n.T("keep several flags as the bits of one state", "여러 표시는 상태 하나의 비트로 나타내세요"))
	}
	p.expect("in", write(example))
	state := State{Name: name.text}
	p.checkLowerEnd(example)
	state.Lo = p.integer(p.sum())
	p.expect("..", bothEnds(example))
	state.Hi = p.integer(p.sum())
	p.expect("=", i18n.T("give its value at the start, as in `%s`", "`%s`처럼 출발할 때의 값을 적으세요", example))
	state.Start = p.intExpr()
	value := &Expr{Kind: StateVar, Val: int64(len(p.block.States))}
	p.names[name.text] = declaration{line: name.pos.Line, value: value, block: p.block}
	p.block.States = append(p.block.States, state)
}

func (p *parser) within() { p.block.Within = p.intExpr() }

func (p *parser) from() {
	p.allow(p.where, Here)
	p.block.From = p.ends("from")
}

func (p *parser) to() {
	p.allow(p.where, Here, StateVar)
	if p.isPredeclared("all") {
		p.next()
		p.block.To = &Ends{Which: All, Expr: p.intExpr()}
		return
	}
	p.block.To = new(p.ends("to"))
}

// ends parses EXPR, or `any COND`.
func (p *parser) ends(statement string) Ends {
	isAny := p.accept("any")
	start := p.peek()
	e := p.expr()
	switch varies := e.Uses(Here, StateVar); {
	case varies && !isAny:
		p.fail(start.pos, i18n.T("a condition on `x` needs `any`", "`x`에 대한 조건에는 `any`가 필요합니다"),
			write(statement+" any "+p.since(start)))
	case !isAny:
		return Ends{Which: One, Expr: p.need(e, p.cellType())}
	case !varies && e.Kind == Input:
		p.fail(start.pos, i18n.T("the condition after `any` has no `x` in it", "`any` 뒤의 조건에 `x`가 없습니다"),
			i18n.T("write `%s %s` for one cell, or a condition such as `%[1]s any x in %[2]s`",
				"한 칸이면 `%s %s`, 조건이면 `%[1]s any x in %[2]s`처럼 쓰세요", statement, p.since(start)))
	}
	return Ends{Which: Any, Expr: p.integer(e)}
}
