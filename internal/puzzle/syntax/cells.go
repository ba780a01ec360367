package syntax

import "github.com/hopline/hopline/internal/base/i18n"

const gridExample = "cells r in 1..n, c in 1..m"

// cells parses LO..HI, or two to four times NAME in LO..HI.
func (p *parser) cells() {
	if p.second().is("in") {
		p.grid()
		return
	}
	p.Cells = []Axis{{Range: p.span("cells 0..n")}}
	// In `cells 1..100,000` the comma parts thousands, which afterStatement reports.
	endsInThousands := p.second().kind == number && len(p.tokens) == 3 // the comma, the number, the end
	if p.peek().is(",") && !endsInThousands {
		p.unexpected(i18n.T("name each axis, as in `%s`", "`%s`처럼 축마다 이름을 붙이세요", gridExample))
	}
}

// grid parses named axes. Each name then stands for that coordinate of x.
func (p *parser) grid() {
	statement := p.last
	here := &Expr{Kind: Here} // its type is known after the last axis
	var axes []Axis
	for more := true; more; more = p.accept(",") {
		name := p.newName(gridExample)
		if len(axes) == maxAxes {
			p.tooManyAxes(name)
		}
		p.expect("in", write(gridExample))
		coordinate := &Expr{Kind: Coordinate, Val: int64(len(axes)), Args: []*Expr{here}}
		axes = append(axes, Axis{Name: name.text, Range: p.span(gridExample)})
		p.names[name.text] = declaration{line: name.pos.Line, value: coordinate}
	}
	if len(axes) == 1 {
		p.fail(statement.pos,
			i18n.T("a line has no named axis: its position is `x`", "직선에는 축 이름이 없고, 위치는 `x`입니다"),
			write("cells 1..n"))
	}
	for _, earlier := range []string{"move", "from", "to", "print"} {
		if pos, ok := p.seen[earlier]; ok {
			p.fail(pos, i18n.T("`%s` comes before the axes are known", "축이 정해지기 전에 `%s`이(가) 나옵니다", earlier),
				moveCellsUp())
		}
	}
	p.Cells = axes
	here.Type = p.cellType()
}
