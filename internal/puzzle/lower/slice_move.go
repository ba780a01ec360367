package lower

import (
	"sort"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file turns a move that goes as far as it can see into a plain range. A condition such as
// max([a[j] for j in x+1..k]) < a[x] holds from the k whose slice has one value, up to some k, and never again: a longer
// slice has no lower maximum. That last k is found for each cell by bisection, and the condition is then dropped.

// A sightline is such a condition.
type sightline struct {
	slice *walker
	holds expr.Op    // of the slice's extreme and the limit, in that order
	limit *expr.Expr // it depends on x alone
	near  *expr.Expr // likewise: the index of the value that every slice has
	first *expr.Expr // likewise: the k whose slice has no other
	grows int64      // 1 if the slice grows to the right of near, and -1 if to the left
	step  int64      // of k, as it grows
}

// narrowBySight takes a move whose loops and conditions are lowered.
func (ev *Evaluator) narrowBySight(m *Move) {
	const fewestCells, mostCells = 16, 1 << 16 // with more, a search may well come to few of them
	cells := Numbers(ev.cells)
	isModest := func(e *expr.Expr) bool {
		return expr.Bound(e, ev.vars()).Inside(arith.Range{Lo: -1 << 60, Hi: 1 << 60})
	}
	if ev.isPlain || len(m.Loops) != 1 || len(m.Conds) == 0 || cells.Size() < fewestCells || cells.Size() > mostCells {
		return
	}
	s, ok := sightlineOf(m.Conds[len(m.Conds)-1])
	if !ok || !isModest(s.near) || !isModest(s.first) || !isModest(s.limit) {
		return
	}
	seen := expr.Element(expr.Indexed{Array: ev.countSeen(s, cells)}, expr.Source)
	first := s.first
	last := plus(expr.Binary(expr.Add, first, expr.Binary(expr.Mul, seen, expr.Literal(s.step))), -s.step)
	if s.step < 0 {
		first, last = last, first
	}
	loop := m.Loops[0]
	loop.Lo = expr.Binary(expr.Max, loop.Lo, first)
	loop.Hi = expr.Binary(expr.Min, loop.Hi, last)
	m.Loops = []Loop{loop}
	m.Conds = m.Conds[:len(m.Conds)-1]
}

func sightlineOf(cond *expr.Expr) (s sightline, ok bool) {
	if !cond.Op.IsComparison() {
		return s, false
	}
	extreme := cond.A
	s.holds, s.limit = cond.Op, cond.B
	if cond.B.Op == expr.Opaque {
		extreme = cond.B
		s.holds, s.limit = mirrored[cond.Op], cond.A
	}
	if extreme.Op != expr.Opaque || !s.limit.OnlyUses(expr.UsesX) {
		return s, false
	}
	form, _ := extreme.Data.(*expr.Routine).Form.(reduction)
	isCeiling := form.op == expr.Max && (s.holds == expr.Lt || s.holds == expr.Le)
	isFloor := form.op == expr.Min && (s.holds == expr.Gt || s.holds == expr.Ge)
	if !isCeiling && !isFloor || !form.needsElement || form.list.slicer == nil {
		return s, false
	}
	s.slice = form.list
	near, far := s.slice.lo.Expr, s.slice.hi.Expr
	s.grows = 1
	if near.Uses(expr.UsesK) {
		near, far = far, near
		s.grows = -1
	}
	base, byK, isLinear := expr.SplitK(far)
	if !isLinear || byK.Op != expr.Num || arith.Abs(byK.Val) != 1 || !near.OnlyUses(expr.UsesX) || !base.OnlyUses(expr.UsesX) {
		return s, false
	}
	s.near = plus(near, s.slice.shift)
	s.first = expr.Simplify(expr.Binary(expr.Mul, expr.Binary(expr.Sub, near, base), byK))
	s.step = s.grows * byK.Val
	return s, true
}

// mirrored has the comparison that holds with its sides exchanged.
var mirrored = [...]expr.Op{
	expr.Eq: expr.Eq, expr.Lt: expr.Gt, expr.Le: expr.Ge,
	expr.Ne: expr.Ne, expr.Gt: expr.Lt, expr.Ge: expr.Le,
}

// countSeen returns for each cell the length of the longest slice that meets the condition.
func (ev *Evaluator) countSeen(s sightline, cells arith.Range) *array.Array {
	near, bound := expr.Compile(s.near, ev.vars()), expr.Compile(s.limit, ev.vars())
	indexes := s.slice.slicer.values.Indexes()
	counts := limit.Make[int32](ev.Meter, cells.Size())
	defer limit.Free(ev.Meter, counts)
	env := &expr.Env{Meter: ev.Meter}
	for i := range counts {
		env.V[expr.SlotX] = cells.Lo + int64(i)
		first, firstOutcome := near.Eval(env)
		than, thanOutcome := bound.Eval(env)
		if firstOutcome != expr.OK || thanOutcome != expr.OK || !indexes.Has(first) {
			continue
		}
		room := indexes.Hi - first + 1
		if s.grows < 0 {
			room = first - indexes.Lo + 1
		}
		allowed := s.holds.Allows(than)
		counts[i] = int32(sort.Search(int(room), func(more int) bool {
			return !allowed.Has(s.slice.slicer.join(ev.Meter, arith.Point(first).Including(first+s.grows*int64(more))))
		}))
	}
	return array.Of(ev.Meter, cells.Lo, counts)
}
