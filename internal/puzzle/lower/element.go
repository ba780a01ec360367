package lower

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// element lowers an element of an array.
func (ev *Evaluator) element(e *syntax.Expr) operand {
	list := ev.List(e.Args[0])
	name := ev.nameOf(e.Args[0])
	indexes := e.Args[1:]
	index := ev.lower(indexes[0])
	for _, arg := range indexes[1:] {
		index = operand{parts: append(slices.Clip(index.parts), ev.Lower(arg))}
	}
	if kind := indexes[0].Kind; len(indexes) == 1 && (kind == syntax.Here || kind == syntax.There) {
		ev.checkCoverage(e, name, list.Shape)
	}
	return list.at(name, ev.position(index, name, list.Shape))
}

// position returns where an index falls in the columns of an array.
func (ev *Evaluator) position(index operand, name string, shape arith.Box) *expr.Expr {
	if len(shape) <= 1 {
		return index.parts[0]
	}
	if number := ev.cellNumber(index); number != nil && slices.Equal(shape, ev.cells) {
		return number // so g[y] on a grid takes no division
	}
	why := i18n.T("the index is outside %s[%s]", "인덱스가 %s[%s]의 범위 밖입니다", name, shapeText(shape))
	return expr.Guarded(Pack(index.parts, shape), inside(index.parts, shape), &why)
}

// nameOf returns the name of an array, for messages.
func (ev *Evaluator) nameOf(e *syntax.Expr) string {
	if e.Kind == syntax.Input {
		return ev.Puzzle.Steps[e.Val].Name
	}
	return "costs"
}

// checkCoverage refuses a[x] and a[y] unless a has a value for every cell.
func (ev *Evaluator) checkCoverage(e *syntax.Expr, name string, shape arith.Box) {
	if !shape.Covers(ev.Cells()) {
		ev.fail(e.Pos, i18n.T("%s[%s] does not cover the cells %s", "%s[%s]이(가) 칸의 범위(%s)를 다 덮지 못합니다",
			name, shapeText(shape), shapeText(ev.cells)),
			i18n.T("give the array and `cells` the same range, or shift the index, as in `a[x-1]`",
				"배열과 `cells`의 범위를 같게 하거나, `a[x-1]`처럼 인덱스를 옮기세요"))
	}
}

// A shapeText prints as 1..3, 1..4.
type shapeText arith.Box

func (s shapeText) String() string {
	var ranges []string
	for _, r := range s {
		ranges = append(ranges, fmt.Sprint(r))
	}
	return strings.Join(ranges, ", ")
}
