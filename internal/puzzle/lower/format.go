package lower

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A format appends the text of one value.
type format func(out []byte) []byte

// Print passes on the text of a printed item, or of each element of a list.
// newRow is set for an element that starts a later row of a grid. The text is
// only valid during the call.
func (ev *Evaluator) Print(item *syntax.Expr, emit func(text []byte, newRow bool)) {
	var text []byte
	switch {
	case !item.Type.IsList:
		emit(ev.format(item)(nil), false)
	case item.Kind == syntax.List:
		for _, element := range item.Args {
			ev.Print(element, emit)
		}
	case item.Kind == syntax.Moves:
		ev.checkRouteLength(item.Pos, 0)
		for label := range ev.Answer.Moves {
			text = append(text[:0], label...)
			emit(text, false)
		}
	case item.Kind == syntax.Comprehension:
		ev.printComprehension(item, emit)
	default:
		list := ev.List(item)
		newRow := rowCounter(list.Shape)
		for i := range list.Len() {
			text = text[:0]
			for j, column := range list.Columns {
				text = appendValue(appendGap(text, j), column.Nth(i), item.Type)
			}
			emit(text, newRow())
		}
	}
}

// rowCounter returns a function to call for each element, which reports whether
// that one starts a later row.
func rowCounter(shape arith.Box) func() bool {
	if len(shape) < 2 {
		return func() bool { return false }
	}
	width, column := shape[len(shape)-1].Size(), int64(0)
	return func() bool {
		column++
		if column <= width {
			return false
		}
		column = 1
		return true
	}
}

// printComprehension formats each element as it goes, so that elements may be
// texts, or integers of any size.
func (ev *Evaluator) printComprehension(e *syntax.Expr, emit func([]byte, bool)) {
	loop := ev.filtered(e)
	bound := loop.at
	var element format
	loop.at = func(k *expr.Expr) (operand, *expr.Expr) {
		_, keep := bound(k)
		element = ev.format(e.Args[1])
		return operand{}, keep
	}
	var text []byte
	newRow := rowCounter(loop.shape)
	switch ev.walk(e, loop).each(ev.Env(), func(tuple) {
		text = element(text[:0])
		emit(text, newRow())
	}) {
	case expr.Undefined:
		ev.exact(undefined(), e.Pos)
	case expr.TooLarge:
		limit.Abort(ev.TooLarge(e.Pos))
	}
}

func (ev *Evaluator) format(e *syntax.Expr) format {
	switch e.Kind {
	case syntax.String:
		return func(out []byte) []byte { return append(out, e.Text...) }
	case syntax.If:
		return ev.formatChoice(e)
	}
	var parts []expr.Func
	for _, part := range ev.lower(e).parts {
		parts = append(parts, expr.Compile(part, ev.vars()))
	}
	env := ev.Env()
	return func(out []byte) []byte {
		for i := range parts {
			out = appendGap(out, i)
			if v, outcome := parts[i].Eval(env); outcome == expr.OK {
				out = appendValue(out, v, e.Type)
			} else {
				out = ev.exact(parts[i].Expr, e.Pos).Append(out, 10)
			}
		}
		return out
	}
}

// formatChoice prints each branch by its own type.
func (ev *Evaluator) formatChoice(e *syntax.Expr) format {
	cond := expr.Compile(ev.Lower(e.Args[0]), ev.vars())
	if cond.Expr.Op == expr.Num {
		return ev.format(e.Args[2-arith.Truth(cond.Expr.Val != 0)])
	}
	then, otherwise, env := ev.format(e.Args[1]), ev.format(e.Args[2]), ev.Env()
	return func(out []byte) []byte {
		v, outcome := cond.Eval(env)
		if outcome != expr.OK {
			v = int64(ev.exact(cond.Expr, e.Pos).Sign())
		}
		if v != 0 {
			return then(out)
		}
		return otherwise(out)
	}
}

func appendGap(out []byte, coordinate int) []byte {
	if coordinate > 0 {
		return append(out, ' ')
	}
	return out
}

func appendValue(out []byte, v int64, t syntax.Type) []byte {
	if t.Base == syntax.Character {
		return utf8.AppendRune(out, rune(v))
	}
	return strconv.AppendInt(slices.Grow(out, 20), v, 10)
}
