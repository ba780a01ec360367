package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A CellTest evaluates conditions on x alone for whole runs of cells. It belongs to
// one goroutine.
type CellTest struct {
	q     *Query
	conds []expr.Func

	// The quickest way that applies is set: a table on the cell's value in one array,
	// or batches. Otherwise it goes cell by cell.
	values  *array.Array
	table   [256]uint8
	vectors []*expr.Vector
	mask    expr.Mask

	flags []uint8 // scratch
}

// NewCellTest returns the test that all of some conditions are defined and hold.
func (q *Query) NewCellTest(conds []*expr.Expr) *CellTest {
	t, vars := &CellTest{q: q}, expr.Vars{X: q.Cells}
	for _, cond := range conds {
		t.conds = append(t.conds, expr.Compile(cond, vars))
		t.vectors = append(t.vectors, expr.Vectorize(cond, vars))
	}
	if slices.Contains(t.vectors, nil) {
		t.vectors = nil
		return t
	}
	if key, values := q.KeyOf(conds, expr.UsesX); key != nil {
		t.values = values
		for v := range values.Values.Each {
			holds := func(cond *expr.Expr) bool {
				value, outcome := expr.Exact(WithKey(cond, key, v), &q.env)
				return outcome == expr.OK && value != 0
			}
			t.table[uint8(v)] = uint8(
				arith.Truth(!slices.ContainsFunc(conds, func(c *expr.Expr) bool { return !holds(c) })),
			)
		}
	}
	return t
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
	values, ok := Column(key.Replace(expr.Target, expr.Source), p.Cells)
	if !ok || values.Values.Size() > 256 {
		return nil, nil
	}
	return key, values
}

func usesBesides(e, key *expr.Expr, end expr.Slots) bool {
	if !e.Uses(end) || e.Equal(key) {
		return false
	}
	return e.A == nil || usesBesides(e.A, key, end) || usesBesides(e.B, key, end) || usesBesides(e.C, key, end)
}

// WithKey returns e with a value in place of an element.
func WithKey(e, key *expr.Expr, v int64) *expr.Expr {
	return e.Rewrite(func(n *expr.Expr) *expr.Expr {
		if key != nil && n.Equal(key) {
			return expr.Literal(v)
		}
		return nil
	})
}

// Fill sets out to 1 for the cells from first on that pass, and to 0 for the others.
func (t *CellTest) Fill(out []uint8, first int64) {
	q := t.q
	q.Meter.Tick(len(out)/16 + 1)
	switch {
	case t.values != nil:
		t.values.Translate(out, int(first-q.Cells.Lo), &t.table)
	case t.vectors != nil || t.conds == nil:
		for chunk := range slices.Chunk(out, expr.Lanes) {
			t.mask.Reset(len(chunk))
			vars := []expr.Column{expr.Ramp(first)}
			for _, cond := range t.vectors {
				t.mask.Require(cond.Eval(vars, &t.mask))
			}
			first += int64(copy(chunk, t.mask.Flags()))
		}
	default:
		for i := range out {
			q.Meter.Tick(1)
			out[i] = uint8(arith.Truth(q.Holds(t.conds, first+int64(i), 0, 0)))
		}
	}
}
