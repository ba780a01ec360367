package lower

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A formatter appends the text of one value, as the variables now stand.
type formatter func(out []byte) []byte

// A listFormatter passes on the text of each element of a list, as the variables now stand.
type listFormatter func(Emit)

// Print passes on the text of a printed item, or of each element of a list.
func (ev *Evaluator) Print(item *syntax.Expr, emit Emit) {
	if !item.Type.IsList {
		emit(ev.formatter(item)(nil), false)
		return
	}
	ev.listFormatter(item)(emit)
}

// listFormatter formats each element as it goes, where it can, so that elements may be texts,
// or integers of any size.
func (ev *Evaluator) listFormatter(e *syntax.Expr) listFormatter {
	text := []byte{}
	switch {
	case e.Kind == syntax.List:
		var elements []formatter
		for _, element := range e.Args {
			elements = append(elements, ev.formatter(element))
		}
		return func(emit Emit) {
			for _, element := range elements {
				text = element(text[:0])
				emit(text, false)
			}
		}
	case e.Kind == syntax.Moves:
		ev.checkRouteLength(e.Pos, 0)
		return func(emit Emit) {
			for label := range ev.Answer.Moves {
				text = append(text[:0], label...)
				emit(text, false)
			}
		}
	case e.Kind == syntax.Comprehension || e.Kind == syntax.Nested:
		return ev.loopFormatter(e)
	case e.Kind == syntax.Input && ev.isMixed(e): // its stored values have forgotten which are characters
		return ev.listFormatter(ev.Puzzle.Steps[e.Val].Expr)
	}
	list := ev.List(e)
	return func(emit Emit) {
		out := rowWriter{layout: list.layout(), emit: emit}
		for i := range list.Len() {
			text = text[:0]
			for j, column := range list.Columns {
				text = appendValue(appendGap(text, j), column.Nth(i), e.Type)
			}
			out.add(text)
		}
		out.endFullRows()
	}
}

// isMixed reports whether some values of an expression print as characters, and others as numbers.
func (ev *Evaluator) isMixed(e *syntax.Expr) bool {
	if e.Type.Base != syntax.Integer {
		return false
	}
	var values []*syntax.Expr
	switch e.Kind {
	case syntax.List:
		values = e.Args
	case syntax.If:
		values = e.Args[1:]
	case syntax.Comprehension, syntax.Nested:
		values = e.Args[1:2]
	case syntax.Element:
		values = e.Args[:1]
	case syntax.Input:
		step := &ev.Puzzle.Steps[e.Val]
		return step.Kind == syntax.Let && e.Type.IsList && ev.isMixed(step.Expr)
	}
	return slices.ContainsFunc(values, func(v *syntax.Expr) bool { return v.Type.Base == syntax.Character || ev.isMixed(v) })
}

// loopFormatter formats a list with one loop or two.
func (ev *Evaluator) loopFormatter(e *syntax.Expr) listFormatter {
	if !varies(e, nil) {
		ev.prepareSearches(e)
	}
	var element formatter
	var rows rowWalker
	var lines layout
	walkRow := func(row *syntax.Expr) {
		rows.row = ev.walkLoop(row, func() { element = ev.formatterIfNeeded(row.Args[1]) })
	}
	if e.Kind == syntax.Nested {
		ev.checkTwoLoops(e)
		rows.outer = ev.walkLoop(e, func() { walkRow(e.Args[1]) })
	} else {
		walkRow(e)
		lines = rows.row.layout
	}
	text := []byte{}
	return func(emit Emit) {
		out := rowWriter{layout: lines, emit: emit}
		add := func(tuple) {
			text = element(text[:0])
			out.add(text)
		}
		switch rows.each(ev.Env(), add, out.endRow) {
		case expr.Undefined:
			ev.exact(undefined(), e.Pos) // aborts
		case expr.TooLarge:
			limit.Abort(ev.TooLarge(e.Pos))
		}
		out.endFullRows()
	}
}

func (ev *Evaluator) formatter(e *syntax.Expr) formatter {
	switch {
	case e.Kind == syntax.String:
		return func(out []byte) []byte { return append(out, e.Text...) }
	case e.Kind == syntax.If:
		return ev.choiceFormatter(e)
	case e.Kind == syntax.Element && (e.Type.Base == syntax.TextType || ev.isMixed(e)):
		return ev.textElementFormatter(e)
	}
	parts := ev.compile(ev.lower(e)).parts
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

// formatterIfNeeded is to formatter as lowerIfNeeded is to lower.
func (ev *Evaluator) formatterIfNeeded(e *syntax.Expr) (f formatter) {
	err := ev.deferringFaults(e, func() { f = ev.formatter(e) })
	if err == nil {
		return f
	}
	return func([]byte) []byte {
		limit.Abort(err)
		return nil
	}
}

// textElementFormatter formats an element of a list that holds text. Such a list has no
// stored values, so its texts are kept here, and made again only if it varies.
func (ev *Evaluator) textElementFormatter(e *syntax.Expr) formatter {
	source := e.Args[0]
	format := ev.listFormatter(source)
	index := ev.Lower(e.Args[1])
	isFixed := !varies(source, nil)
	var texts []byte
	var ends []int // of each element in texts, after a 0
	return func(out []byte) []byte {
		if ends == nil || !isFixed {
			texts = texts[:0]
			ends = append(ends[:0], 0)
			format(func(text []byte, _ bool) {
				if text != nil { // which an empty row is
					texts = append(limit.Grow(ev.Meter, texts, len(text)), text...)
					ends = limit.Append(ev.Meter, ends, len(texts))
				}
			})
		}
		n := ev.exact(index, e.Pos)
		if last := int64(len(ends) - 1); !n.IsInt64() || n.Int64() < 1 || n.Int64() > last {
			why := i18n.T("the index %v is outside %s[1..%d]", "인덱스 %v은(는) %s[1..%d]의 범위 밖입니다", n, ev.nameOf(source), last)
			ev.exact(undefinedBy(&why), e.Pos) // aborts
		}
		return append(out, texts[ends[n.Int64()-1]:ends[n.Int64()]]...)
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
	then := ev.formatterIfNeeded(e.Args[1])
	otherwise := ev.formatterIfNeeded(e.Args[2])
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
