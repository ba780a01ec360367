package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A Join is a condition of the form f(k) == g(x), or several with `or` between
// them, as in an edge list's `u[k] == x`. The values of k, the rows, are indexed by f once,
// so a cell finds its own in O(1) time each, and never scans the list.
type Join struct {
	Keys []JoinKey
	Ks   arith.Range // all that the loop can take
	// Rest are the conditions that the index does not settle.
	Rest []expr.Func
	// ByCell says that no two cells share a value of any g, so all the cells
	// together try each k at most once for each key.
	ByCell bool
}

// A JoinKey is one equality: Row is f, and Cell is g.
type JoinKey struct{ Row, Cell expr.Func }

const (
	// shortestJoin is how many values of k are quicker to index than to try.
	shortestJoin = 8
	// longestJoin is how many may be indexed, if the input has no longer list.
	longestJoin = 1 << 22
)

// join returns the first of a move's conditions that is a join, or better the first that is ByCell; or nil.
func (p *Problem) join(m *Move) *Join {
	rows := m.Vars.K.Size()
	if rows < shortestJoin || rows > max(longestJoin, p.LongestList) || m.Inner != nil {
		return nil
	}
	var best *Join
	for i := range m.Conds {
		j := m.joinOn(i)
		if j != nil && (best == nil || j.ByCell && !best.ByCell) {
			best = j
		}
	}
	return best
}

// joinOn returns the ith condition as a join, or nil.
func (m *Move) joinOn(i int) *Join {
	cond := m.Conds[i].Expr
	if isOpaque(cond) {
		return nil
	}
	if m.Dest.Expr.OnlyUses(expr.UsesK) {
		cond = cond.Replace(expr.Target, m.Dest.Expr)
	}
	j := &Join{Ks: m.Vars.K, Rest: m.Conds, ByCell: true}
	exact, ok := j.addKeys(m, cond)
	if !ok {
		return nil
	}
	if exact && !m.Conds[i].Bounds.Partial {
		j.Rest = slices.Delete(slices.Clone(m.Conds), i, i+1)
	}
	return j
}

// addKeys adds equalities of which one holds wherever cond does, and reports in ok whether there are such.
// They are exact if cond in turn holds wherever one of them does.
func (j *Join) addKeys(m *Move, cond *expr.Expr) (exact, ok bool) {
	if cond.Op == expr.Eq && cond.B.Op == expr.Abs {
		cond = expr.Binary(expr.Eq, cond.B, cond.A)
	}
	switch {
	case cond.Op == expr.Or, cond.Op == expr.Max && isTruthValue(cond):
		return j.addEither(m, cond.A, cond.B)
	case cond.Op == expr.Eq && cond.A.Op == expr.Abs: // not exact, since the other side may be negative
		inner := cond.A.A
		asIs := expr.Binary(expr.Eq, inner, cond.B)
		negated := expr.Binary(expr.Eq, expr.Unary(expr.Neg, inner), cond.B)
		_, ok = j.addEither(m, asIs, negated)
		return false, ok
	case cond.Op == expr.And:
		keys := len(j.Keys)
		for _, part := range []*expr.Expr{cond.A, cond.B} {
			if _, ok := j.addKeys(m, part); ok {
				return false, true
			}
			j.Keys = j.Keys[:keys]
		}
		return false, false
	}
	ok = j.addEquality(m, cond)
	return ok, ok
}

// addEither is addKeys for `a or b`.
func (j *Join) addEither(m *Move, a, b *expr.Expr) (exact, ok bool) {
	exactA, okA := j.addKeys(m, a)
	exactB, okB := j.addKeys(m, b)
	return exactA && exactB, okA && okB
}

// addEquality adds cond as a key, and reports whether it is one whose sides fit in 64 bits.
func (j *Join) addEquality(m *Move, cond *expr.Expr) bool {
	difference, op := Comparison(cond)
	cell, row, ok := Separate(difference, expr.UsesK)
	if !ok || op != expr.Eq || row.Terms == nil {
		return false
	}
	// cell + row == 0, so one side changes sign; it is best if that leaves x plain.
	f, g := row.Expr(), cell.Expr()
	if len(cell.Terms) > 0 && cell.Terms[0].Times > 0 {
		f = expr.Simplify(expr.Unary(expr.Neg, f))
	} else {
		g = expr.Simplify(expr.Unary(expr.Neg, g))
	}
	key := JoinKey{Row: m.Compile(f), Cell: m.Compile(g)}
	j.Keys = append(j.Keys, key)
	line, isLine := cell.Line(expr.X)
	j.ByCell = j.ByCell && isLine && line.Mul != 0
	return !key.Row.Bounds.Wide && !key.Cell.Bounds.Wide
}

// RowSources returns, for each key of a join, the cell that a row leaves, as an expression of k. It returns
// nil unless the move is a join, and each key has x itself on its other side, give or take a sign and a constant.
func (m *Move) RowSources() (cells []*expr.Expr) {
	if !m.IsJoin() {
		return nil
	}
	for _, key := range m.Loop.Join.Keys {
		line, ok := expr.Linear(key.Cell.Expr).Line(expr.X)
		if !ok || arith.Abs(line.Mul) != 1 {
			return nil
		}
		shifted := expr.Binary(expr.Sub, key.Row.Expr, expr.Literal(line.Add))
		cells = append(cells, expr.Simplify(expr.Binary(expr.Mul, shifted, expr.Literal(line.Mul))))
	}
	return cells
}

// OneWay returns the problem with each edge in only one of its directions, if every move is a
// list of edges that always go both ways; and otherwise nil. Only its moves mean anything.
func (p *Problem) OneWay() *Problem {
	if p.States != nil {
		return nil
	}
	oneWay := *p
	oneWay.Moves = nil
	for _, m := range p.Moves {
		if !m.goesBothWays() {
			return nil
		}
		move, loop, join := *m, *m.Loop, *m.Loop.Join
		join.Keys = join.Keys[:1]
		loop.Join = &join
		move.Loop = &loop
		oneWay.Moves = append(oneWay.Moves, &move)
	}
	return &oneWay
}

// goesBothWays reports whether each row of a join has two ends that lead to each other, or else gives no edge at all.
func (m *Move) goesBothWays() bool {
	ends := m.RowSources()
	if len(ends) != 2 || !m.Plain || m.Dest.Bounds.Partial || m.Cost.Bounds.Partial {
		return false
	}
	parts := []*expr.Expr{m.Loop.Lo.Expr, m.Loop.Hi.Expr}
	for _, cond := range m.Loop.Join.Rest {
		parts = append(parts, cond.Expr)
	}
	seesDirection := func(e *expr.Expr) bool { return !e.OnlyUses(expr.UsesK) }
	leads := func(from, to *expr.Expr) bool {
		miss := expr.Linear(expr.Binary(expr.Sub, m.Dest.Expr.Replace(expr.Source, from), to))
		counts := func(t expr.Term) bool { return t.Times != 0 }
		return miss.Const == 0 && !slices.ContainsFunc(miss.Terms, counts) && !expr.Bound(from, m.Vars).Partial
	}
	return !slices.ContainsFunc(parts, seesDirection) && leads(ends[0], ends[1]) && leads(ends[1], ends[0])
}
