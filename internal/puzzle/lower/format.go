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

// A formatter appends the text of one value, as the variables now stand.
type formatter func(out []byte) []byte

// Print passes on the text of a printed item, or of each element of a list.
// newRow is set for an element that starts a later row of a grid. The text is
// only valid during the call.
func (ev *Evaluator) Print(item *syntax.Expr, emit func(text []byte, newRow bool)) {
	var text []byte
	switch {
	case !item.Type.IsList:
		emit(ev.formatter(item)(nil), false)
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
	width := shape[len(shape)-1].Size()
	var column int64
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
	bindVariable := loop.at
	var element formatter
	loop.at = func(k *expr.Expr) (operand, *expr.Expr) {
		_, keep := bindVariable(k)
		element = ev.formatter(e.Args[1])
		return operand{}, keep
	}
	var text []byte
	newRow := rowCounter(loop.shape)
	outcome := ev.walk(e, loop).each(ev.Env(), func(tuple) {
		text = element(text[:0])
		emit(text, newRow())
	})
	switch outcome {
	case expr.Undefined:
		ev.exact(undefined(), e.Pos) // aborts
	case expr.TooLarge:
		limit.Abort(ev.TooLarge(e.Pos))
	}
}

func (ev *Evaluator) formatter(e *syntax.Expr) formatter {
	switch e.Kind {
	case syntax.String:
		return func(out []byte) []byte { return append(out, e.Text...) }
	case syntax.If:
		return ev.choiceFormatter(e)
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

// choiceFormatter prints each branch by its own type.
func (ev *Evaluator) choiceFormatter(e *syntax.Expr) formatter {
	cond := expr.Compile(ev.Lower(e.Args[0]), ev.vars())
	switch {
	case cond.Expr.Op == expr.Num && cond.Expr.Val != 0:
		return ev.formatter(e.Args[1])
	case cond.Expr.Op == expr.Num:
		return ev.formatter(e.Args[2])
	}
	then := ev.formatter(e.Args[1])
	otherwise := ev.formatter(e.Args[2])
	env := ev.Env()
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
	const longest = len("-9223372036854775808")
	return strconv.AppendInt(slices.Grow(out, longest), v, 10)
}
