package lower

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// element lowers an element of an array, or of another list.
func (ev *Evaluator) element(e *syntax.Expr) operand {
	source, indexes := e.Args[0], e.Args[1:]
	name := ev.nameOf(source)
	index := ev.lower(indexes[0])
	for _, arg := range indexes[1:] {
		index = operand{parts: append(slices.Clip(index.parts), ev.Lower(arg))}
	}
	if varies(source, nil) {
		shape := ev.shapeOfVarying(source)
		n := ev.position(index, name, shape)
		if len(shape) == 1 {
			n = expr.Binary(expr.Sub, n, expr.Literal(shape[0].Lo))
		}
		list := ev.whole(source)
		element := ev.nthOfWhole(list, n, e.Type.Width())
		if source.Kind == syntax.OfSearch {
			withForm(element.parts[0], elementOfRun{call: list.call, word: source.Word(), n: n})
		}
		return element
	}
	list, undefined := ev.indexable(source)
	if list == nil {
		return repeated(undefined, e.Type)
	}
	isByCell := len(indexes) == 1 && (indexes[0].Kind == syntax.Here || indexes[0].Kind == syntax.There)
	if isByCell && source.Type.Indexes > 0 {
		ev.checkCoverage(e, name, list.Shape)
	}
	return list.at(name, ev.position(index, name, list.Shape))
}

// indexable computes a list that does not vary, with its indexes as its Shape. If it has no
// value, the second result has none for the same reason.
func (ev *Evaluator) indexable(e *syntax.Expr) (*List, *expr.Expr) {
	result := ev.compute(e)
	if result.list != nil && e.Type.Indexes == 0 {
		return result.list.fromOne(), nil
	}
	return result.list, result.undefined
}

// shapeOfVarying returns the indexes of a list that varies. The only such arrays are those of
// a search. Any other list starts at 1, and its end is checked as it is indexed.
func (ev *Evaluator) shapeOfVarying(e *syntax.Expr) arith.Box {
	if e.Type.Indexes > 0 {
		return ev.Cells()
	}
	return arith.Box{{Lo: 1, Hi: MaxList}}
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

// nameOf returns the name of a list, for messages.
func (ev *Evaluator) nameOf(e *syntax.Expr) string {
	if e.Kind == syntax.Input {
		return ev.Puzzle.Steps[e.Val].Name
	}
	const longest = 40
	return term.Short(ev.Puzzle.TextOf(e), longest)
}

// checkCoverage refuses a[x] unless a has a value for every cell that the move can leave, and a[y]
// likewise. A function may test its argument first, so there the array need only lie within the cells.
func (ev *Evaluator) checkCoverage(e *syntax.Expr, name string, shape arith.Box) {
	if shape.Covers(ev.Cells()) {
		return
	}
	index := e.Args[1]
	needed := ev.endsOfMove(index.Kind)
	isCovered := needed.Size() == 0 || shape.Covers(needed)
	if !isCovered && !(index.IsPassed() && ev.cells.Covers(shape)) {
		ev.fail(e.Pos, i18n.T("%s[%s] does not cover the cells %s", "%s[%s]이(가) 칸의 범위(%s)를 다 덮지 못합니다",
			name, shapeText(shape), shapeText(ev.cells)),
			i18n.T("give the array and `cells` the same range, or shift the index, as in `a[x-1]`",
				"배열과 `cells`의 범위를 같게 하거나, `a[x-1]`처럼 인덱스를 옮기세요"))
	}
}

// endsOfMove returns a box that holds every x, or every y, of the move being lowered. Outside
// the clauses of a move that is all the cells.
func (ev *Evaluator) endsOfMove(end syntax.Kind) arith.Box {
	box := slices.Clone(ev.Cells())
	if ev.shifts == nil {
		return box
	}
	for i, shift := range ev.shifts() {
		if end == syntax.Here {
			shift = expr.Unary(expr.Neg, shift)
		}
		// This end is the other, which is a cell, plus the shift.
		other := expr.Variable(expr.FirstVar, box[i])
		box[i] = box[i].Meet(expr.Bound(expr.Binary(expr.Add, other, shift), ev.moveVars).Range)
	}
	return box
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
