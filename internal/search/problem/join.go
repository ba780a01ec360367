package problem

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A Join is a condition of the form f(k) == g(x), or several with `or` between
// them, as in an edge list's `u[k] == x`. The values of k are indexed by f once,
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

func (p *Problem) join(m *Move) *Join {
	size := m.Vars.K.Size()
	if size < shortestJoin || size > max(longestJoin, p.LongestList) || m.Inner != nil {
		return nil
	}
	var best *Join
	for i, c := range m.Conds {
		cond := c.Expr
		if cond.Contains(expr.Opaque) {
			continue
		}
		if m.Dest.Expr.OnlyUses(expr.UsesK) {
			cond = cond.Replace(expr.Target, m.Dest.Expr)
		}
		j := &Join{Ks: m.Vars.K, Rest: m.Conds, ByCell: true}
		exact, ok := j.addKeys(m, cond)
		if exact && !c.Bounds.Partial {
			j.Rest = slices.Delete(slices.Clone(m.Conds), i, i+1)
		}
		if ok && (best == nil || j.ByCell && !best.ByCell) {
			best = j
		}
	}
	return best
}

// addKeys adds equalities of which one holds wherever cond does, if there are
// such, and reports whether cond then holds too.
func (j *Join) addKeys(m *Move, cond *expr.Expr) (exact, ok bool) {
	either := func(a, b *expr.Expr) (bool, bool) {
		exactA, okA := j.addKeys(m, a)
		exactB, okB := j.addKeys(m, b)
		return exactA && exactB, okA && okB
	}
	if cond.Op == expr.Eq && cond.B.Op == expr.Abs {
		cond = expr.Binary(expr.Eq, cond.B, cond.A)
	}
	switch {
	case cond.Op == expr.Or, cond.Op == expr.Max && isTruthValue(cond):
		return either(cond.A, cond.B)
	case cond.Op == expr.Eq && cond.A.Op == expr.Abs:
		inner := cond.A.A
		_, ok = either(expr.Binary(expr.Eq, inner, cond.B), expr.Binary(expr.Eq, expr.Unary(expr.Neg, inner), cond.B))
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

func (j *Join) addEquality(m *Move, cond *expr.Expr) bool {
	difference, op := Comparison(cond)
	cell, row, ok := Separate(difference, expr.UsesK)
	if !ok || op != expr.Eq || row.Terms == nil {
		return false
	}
	// cell + row == 0, so one side changes sign; it is best if that leaves x plain.
	f, g := row.Expr(), expr.Simplify(expr.Unary(expr.Neg, cell.Expr()))
	if len(cell.Terms) > 0 && cell.Terms[0].Times > 0 {
		f, g = expr.Simplify(expr.Unary(expr.Neg, f)), cell.Expr()
	}
	key := JoinKey{m.Compile(f), m.Compile(g)}
	line, isLine := cell.Line(expr.X)
	j.ByCell = j.ByCell && isLine && line.Mul != 0
	j.Keys = append(j.Keys, key)
	return !key.Row.Bounds.Wide && !key.Cell.Bounds.Wide
}

// A joinIndex has a grouping for each key.
type joinIndex struct {
	groupings []grouping
	merged    []int32 // scratch
}

// A grouping lists the values of k, less Ks.Lo, by their value of f. Group g is
// members[ends[g]:ends[g+1]], in order.
type grouping struct {
	values  arith.Range     // group g has the value Lo + g, unless hashed
	hashed  map[int64]int32 // the group of each value
	ends    []int32
	members []int32
}

func (g *grouping) find(value int64) []int32 {
	group, ok := int32(value-g.values.Lo), g.values.Has(value)
	if g.hashed != nil {
		group, ok = g.hashed[value]
	}
	if !ok {
		return nil
	}
	return g.members[g.ends[group]:g.ends[group+1]]
}

// groupBy is a counting sort of the join's values of k.
func (q *Query) groupBy(j *Join, f *expr.Func) grouping {
	const none, hashedSize = -1, 32
	g := grouping{values: f.Bounds.Range}
	if g.values.Size() > 4*j.Ks.Size()+q.LongestList {
		g.hashed = map[int64]int32{}
	}
	groupOf := limit.Make[int32](q.Meter, j.Ks.Size())
	defer limit.Free(q.Meter, groupOf)
	for i := range groupOf {
		q.Meter.Tick(1)
		value, defined := q.Eval(f, 0, j.Ks.Lo+int64(i), 0)
		switch {
		case !defined:
			groupOf[i] = none
		case g.hashed == nil:
			groupOf[i] = int32(value - g.values.Lo)
		default:
			if _, known := g.hashed[value]; !known {
				q.Meter.Hold(1, hashedSize)
				g.hashed[value] = int32(len(g.hashed))
			}
			groupOf[i] = g.hashed[value]
		}
	}
	groups := g.values.Size()
	if g.hashed != nil {
		groups = int64(len(g.hashed))
	}
	// Counts go two places ahead: summing moves each to its group's start, and filling to its end.
	g.ends = limit.Make[int32](q.Meter, groups+2)
	for _, group := range groupOf {
		if group != none {
			g.ends[group+2]++
		}
	}
	for i := 1; i < len(g.ends); i++ {
		g.ends[i] += g.ends[i-1]
	}
	g.members = limit.Make[int32](q.Meter, int64(len(groupOf)))
	for i, group := range groupOf {
		if group != none {
			g.members[g.ends[group+1]] = int32(i)
			g.ends[group+1]++
		}
	}
	return g
}

// candidates returns, in order and less Ks.Lo, the values of k in a range that
// meet some key from the cell x. They hold until the next call.
func (q *Query) candidates(j *Join, x int64, ks arith.Range) []int32 {
	index := q.indexes[j]
	if index == nil {
		index = &joinIndex{}
		for i := range j.Keys {
			index.groupings = append(index.groupings, q.groupBy(j, &j.Keys[i].Row))
		}
		if q.indexes == nil {
			q.indexes = map[*Join]*joinIndex{}
		}
		q.indexes[j] = index
	}
	index.merged = index.merged[:0]
	for i := range j.Keys {
		value, defined := q.Eval(&j.Keys[i].Cell, x, 0, 0)
		if !defined {
			continue
		}
		members := index.groupings[i].find(value)
		if ks != j.Ks {
			from, _ := slices.BinarySearch(members, int32(ks.Lo-j.Ks.Lo))
			to, _ := slices.BinarySearch(members, int32(ks.Hi-j.Ks.Lo)+1)
			members = members[from:to]
		}
		if len(j.Keys) == 1 {
			return members
		}
		index.merged = append(index.merged, members...)
	}
	slices.Sort(index.merged)
	return slices.Compact(index.merged)
}
