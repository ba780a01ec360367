package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file finds where an expression is just an array of the input, so that an engine can read that directly.

// maxKeys is how many values a key may have: their low bytes then tell them apart.
const maxKeys = 256

// ArrayOn returns the values of e on some cells, with no copy, if e is a[x+c]
// and is defined on all of them.
func ArrayOn(e *expr.Expr, cells arith.Range) (*array.Array, bool) {
	if e.Op != expr.Index {
		return nil, false
	}
	values := e.Array()
	line, ok := expr.Linear(e.A).Line(expr.X)
	if !ok || line.Mul != 1 || line.Into(values.Indexes(), cells) != cells {
		return nil, false
	}
	return values.Slice(arith.Range{Lo: line.At(cells.Lo), Hi: line.At(cells.Hi)}), true
}

// KeyOf returns the one element, such as g[y], through which some expressions depend on
// an end of a move, with its value for each cell. It returns nil if there is no such
// element, or if the low bytes of its values do not tell them apart.
func (p *Problem) KeyOf(exprs []*expr.Expr, end expr.Slots) (key *expr.Expr, values *array.Array) {
	for _, e := range exprs {
		e.Rewrite(func(n *expr.Expr) *expr.Expr {
			if key == nil && n.Op == expr.Index && n.Slots() == end {
				key = n
			}
			return nil
		})
	}
	if key == nil || slices.ContainsFunc(exprs, func(e *expr.Expr) bool { return usesBesides(e, key, end) }) {
		return nil, nil
	}
	values, ok := ArrayOn(key.Replace(expr.Target, expr.Source), p.Cells)
	if !ok || values.Values.Size() > maxKeys {
		return nil, nil
	}
	return key, values
}

// usesBesides reports whether e depends on an end of a move other than through key.
func usesBesides(e, key *expr.Expr, end expr.Slots) bool {
	if !e.Uses(end) || e.Equal(key) {
		return false
	}
	isLeaf := e.A == nil
	return isLeaf || usesBesides(e.A, key, end) || usesBesides(e.B, key, end) || usesBesides(e.C, key, end)
}

// WithKey returns e with a value in place of a key, which may be nil.
func WithKey(e, key *expr.Expr, v int64) *expr.Expr { return replaceKey(e, key, expr.Literal(v)) }

func replaceKey(e, key, value *expr.Expr) *expr.Expr {
	return e.Rewrite(func(n *expr.Expr) *expr.Expr {
		if key != nil && n.Equal(key) {
			return value
		}
		return nil
	})
}
