package syntax

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
)

// stepLists are the predeclared lists of steps to a cell's neighbours.
var stepLists = []string{"sides", "around", "knight"}

// Steps returns a predeclared list of steps on the given number of axes, in
// increasing order.
func Steps(name string, axes int) *Expr {
	list := &Expr{Kind: List, Text: name, Type: Type{}.list()}
	if axes > 1 {
		list.Type = Type{Base: PointType, Axes: axes}.list()
	}
	candidates := make(arith.Box, axes)
	for i := range candidates {
		candidates[i] = arith.Range{Lo: -2, Hi: 2}
	}
	for number := range candidates.Size() {
		if step := candidates.Point(number); isStepOf(name, step) {
			list.Args = append(list.Args, PointOf(step))
		}
	}
	list.size = len(list.Args) * (axes + 1)
	return list
}

// isStepOf reports whether a predeclared list has a step, whose coordinates are in -2..2.
func isStepOf(name string, step []int64) bool {
	var axesMoved [3]int // by how far
	for _, d := range step {
		axesMoved[arith.Abs(d)]++
	}
	ones, twos := axesMoved[1], axesMoved[2]
	switch name {
	case "sides":
		return ones == 1 && twos == 0
	case "around":
		return ones > 0 && twos == 0
	case "knight":
		return ones == 1 && twos == 1
	}
	return false
}

func (p *parser) stepList(t token) *Expr {
	p.needCells(t)
	if p.failed() {
		return invalid()
	}
	list := Steps(t.text, len(p.Cells))
	if len(list.Args) == 0 {
		p.fail(t.pos, i18n.T("%s needs two axes", "%s에는 축이 두 개 필요합니다", t), write("cells r in 1..n, c in 1..m"))
	}
	return list
}
